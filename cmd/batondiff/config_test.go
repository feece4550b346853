package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/confmap"
)

func TestDefaultConfigIsValidWithEverySettingAndSoIsItsPrint(t *testing.T) {
	for name, env := range map[string]map[string]string{
		"nothing set": {},
		"SQLite":      {"BATONDIFF_LEDGER": filepath.Join(t.TempDir(), "my ledger.db")},
		"PostgreSQL":  {"BATONDIFF_LEDGER": "postgres://batondiff:hunter2@db/ledger", "BATONDIFF_HOST": "0.0.0.0"},
		"guard":       {"BATONDIFF_GUARD": "4320", "BATONDIFF_HOST": "0.0.0.0", "BATONDIFF_GUARD_TOKEN": "hunter2"},
		"shared page": {"BATONDIFF_LEDGER": filepath.Join(t.TempDir(), "l.db"), "BATONDIFF_HOST": "0.0.0.0", "BATONDIFF_UI_TOKEN": "hunter2", "BATONDIFF_HASH_KEY": "0123"},
		"gRPC":        {"BATONDIFF_FORWARD": "jaeger:4317", "BATONDIFF_HOST": "0.0.0.0"},
		"alerts": {
			"BATONDIFF_WEBHOOK": "https://example.com/hunter2", "BATONDIFF_WEBHOOK_SECRET": "hunter2=", "BATONDIFF_METRICS": "8889", "BATONDIFF_UI": ":14319",
			"BATONDIFF_CONTRACTS": "../../examples/contracts/complete.yaml", "BATONDIFF_TRACE_URL": "http://localhost:16686/trace/{trace_id}",
		},
		"unsigned": {"BATONDIFF_WEBHOOK": "http://localhost:8787/$hunter2"},
		"Slack":    {"BATONDIFF_WEBHOOK": "https://hooks.slack.com/services/T0/B0/hunter2"},
		"HTTP":     {"BATONDIFF_FORWARD": " https://example.com/otlp\r", "BATONDIFF_FORWARD_HEADERS": "a=hunter2", "BATONDIFF_HOST": "::"},
	} {
		t.Run(name, func(t *testing.T) {
			for key, value := range env {
				t.Setenv(key, value)
			}
			result := runCommand(t, "", "validate")
			assert.Zero(t, result.status, result.stderr)
			assertPrintIsValid(t)
		})
	}
}

func assertPrintIsValid(t *testing.T, args ...string) string {
	t.Helper()
	printed := runCommand(t, "", append([]string{"print-config"}, args...)...)
	require.Zero(t, printed.status, printed.stderr)
	assert.NotContains(t, printed.stdout, "hunter2")
	result := runCommand(t, "", "validate", "--config", "yaml:"+printed.stdout)
	assert.Zero(t, result.status, result.stderr)
	return printed.stdout
}

func TestPrintConfigKeepsReferencesAndHidesOtherSecrets(t *testing.T) {
	printed := assertPrintIsValid(t, "--set", "extensions.ui.token=${env:NOT_SET:-hunter2}", "--set", "processors.handoff.evidence=none",
		"--set", "exporters.otlp_http={endpoint: 'http://tempo:4318', headers: [{name: key, value: hunter2}]}")
	assert.Contains(t, printed, "hash_key: ${env:BATONDIFF_HASH_KEY:-}")
	assert.Contains(t, printed, "evidence: none")
	assert.Contains(t, printed, "name: key")
	assert.Contains(t, runCommand(t, "", "print-config", "--mode", "redacted").stdout, "max_series: 2000")
}

func TestVariablesThatCannotBeReadAreNamed(t *testing.T) {
	for _, name := range []string{"BATONDIFF_WEBHOOK", "BATONDIFF_METRICS", "BATONDIFF_UI", "BATONDIFF_GUARD"} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, "true")
			result := runCommand(t, "", "validate")
			assert.Equal(t, exitBadInput, result.status)
			assert.Contains(t, result.stderr, name+": want")
		})
	}
}

func TestAConfigurationWithoutThemGetsIncidentsAndItsMutesForHistory(t *testing.T) {
	conf, err := resolve(t.Context(), `yaml:{processors: {handoff: {contracts: c.yaml}, history: {storage: file_storage}},
		service: {extensions: [file_storage], pipelines: {traces: {processors: [handoff, history], exporters: [findings]}}}}`)
	require.NoError(t, err)
	assert.Equal(t, "c.yaml", conf.Get("processors::history::contracts"))
	assert.Equal(t, "file_storage", conf.Get("extensions::incidents::storage"))
	assert.Equal(t, []any{"file_storage", "incidents"}, conf.Get("service::extensions"))
}

func TestALoneSetChangesTheDefaultConfig(t *testing.T) {
	assert.Zero(t, runCommand(t, "", "validate", "--set", "service.telemetry.logs.level=warn").status)
	assert.Contains(t, runCommand(t, "", "validate", "--set", "receivers.otlp.typo=1").stderr, "typo")
}

func TestSettingsReachTheConfigAsText(t *testing.T) {
	const awkward = `a"b: ${env:HOME} #$$`
	env := map[string]string{"BATONDIFF_FORWARD": "jaeger", "BATONDIFF_FORWARD_HEADERS": "key=" + awkward}
	d, err := readDefaults(func(name string) string { return env[name] })
	require.NoError(t, err)
	resolver, err := confmap.NewResolver(resolverSettings("yaml:" + d.yaml()))
	require.NoError(t, err)
	conf, err := resolver.Resolve(t.Context())
	require.NoError(t, err)
	assert.Equal(t, awkward, conf.Get("exporters::"+grpcForwarder+"::headers::key"))
}

func TestExampleConfigsAreValid(t *testing.T) {
	examples, err := filepath.Glob("../../config/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, examples)
	for _, example := range examples {
		t.Run(filepath.Base(example), func(t *testing.T) {
			result := runCommand(t, "", "validate", "--config", example)
			assert.Zero(t, result.status, result.stderr)
			assertPrintIsValid(t, "--config", example)
		})
	}
}

func TestReplacingTheListOfExtensionsKeepsTheState(t *testing.T) {
	result := runCommand(t, "", "print-config", "--mode=redacted", "--set=extensions.health_check={}", "--set=service.extensions=[health_check]")
	assert.Regexp(t, `- health_check\s+- state\s+- incidents`, result.stdout, result.stderr)
}

func TestOnlyAHistoryTierGetsValuesUnasked(t *testing.T) {
	for _, c := range []struct {
		connector, exporters string
		want                 any
	}{
		{"", "otlp_grpc/history", true},
		{"", "otlp_grpc/history, otlp_grpc/jaeger", nil},
		{"", "otlp_grpc", nil},
		{"{traces: {include_values: false}}", "otlp_grpc/history", false},
	} {
		conf, err := resolve(t.Context(), "yaml:{connectors: {findings: "+c.connector+" }, service: {pipelines: {traces/out: {receivers: [findings], exporters: ["+c.exporters+"]}}}}")
		require.NoError(t, err)
		assert.Equal(t, c.want, conf.Get(includeValuesKey("findings")), c)
	}
}

func TestAStateBesideTheLedgerIsUsedOrTakenOver(t *testing.T) {
	ledger := filepath.Join(t.TempDir(), "ledger.db")
	settings := func(setting string) [2]string {
		directory, takeOver := stateSettings(setting, ledger)
		return [2]string{directory, takeOver}
	}
	assert.Equal(t, [2]string{"", ""}, settings(""))
	require.NoError(t, os.Mkdir(ledger+".state", 0o700))
	assert.Equal(t, [2]string{ledger + ".state", ""}, settings(""))
	assert.Equal(t, [2]string{"new", ledger + ".state"}, settings("new"))
}
