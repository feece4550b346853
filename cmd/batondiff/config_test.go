package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/confmap"
)

func TestDefaultConfigIsValidWithEverySetting(t *testing.T) {
	for name, env := range map[string]map[string]string{
		"nothing set": {},
		"SQLite":      {"BATONDIFF_LEDGER": filepath.Join(t.TempDir(), "my ledger.db")},
		"PostgreSQL":  {"BATONDIFF_LEDGER": "postgres://batondiff@db/ledger", "BATONDIFF_HOST": "0.0.0.0"},
		"shared page": {"BATONDIFF_LEDGER": filepath.Join(t.TempDir(), "l.db"), "BATONDIFF_HOST": "0.0.0.0", "BATONDIFF_UI_TOKEN": "1234567890123456", "BATONDIFF_HASH_KEY": "0123"},
		"gRPC":        {"BATONDIFF_FORWARD": "jaeger:4317", "BATONDIFF_HOST": "0.0.0.0"},
		"HTTP":        {"BATONDIFF_FORWARD": " https://example.com/otlp\r", "BATONDIFF_FORWARD_HEADERS": "a=b", "BATONDIFF_HOST": "::"},
	} {
		t.Run(name, func(t *testing.T) {
			for key, value := range env {
				t.Setenv(key, value)
			}
			result := runCommand(t, "", "validate")
			assert.Zero(t, result.status, result.stderr)
		})
	}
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
		})
	}
}

func TestReplacingTheListOfExtensionsKeepsTheState(t *testing.T) {
	result := runCommand(t, "", "print-config", "--set=extensions.health_check={}", "--set=service.extensions=[health_check]")
	assert.Regexp(t, `- health_check\s+- state`, result.stdout, result.stderr)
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
