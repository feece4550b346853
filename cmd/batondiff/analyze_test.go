package main

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	droppedTrace   = "../../testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz"
	cleanTrace     = "../../testdata/traces/strands-py/claims-clean.otlp.jsonl.gz"
	noContentTrace = "../../testdata/traces/strands-py/airline-clean-nocontent.otlp.jsonl.gz"
)

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func analyzedChains(t *testing.T, stdin string, args ...string) []record.Chain {
	t.Helper()
	result := runCommand(t, stdin, append([]string{"analyze", "--format", "json"}, args...)...)
	require.Zero(t, result.status, result.stderr)
	var document struct{ Chains []record.Chain }
	require.NoError(t, json.Unmarshal([]byte(result.stdout), &document))
	return document.Chains
}

func TestAnalyzeIgnoresTheOrderAndSourceOfFiles(t *testing.T) {
	piped, err := os.ReadFile(cleanTrace)
	require.NoError(t, err)
	chains := analyzedChains(t, "", droppedTrace, cleanTrace)
	require.Len(t, chains, 2)
	assert.Equal(t, []string{"intake", "summarizer", "recommender"}, chains[0].Agents)
	assert.Equal(t, chains, analyzedChains(t, string(piped), "-", droppedTrace, droppedTrace))
}

func TestAnalyzeTextNamesTheFieldAndExitsWithZero(t *testing.T) {
	result := runCommand(t, "", "analyze", droppedTrace, cleanTrace)
	assert.Zero(t, result.status)
	assert.Contains(t, result.stdout, "  summarizer → recommender\n    warning dropped_field prior_fraud_flag")
	assert.Contains(t, result.stdout, "2 chains: 1 flagged\n4 handoffs: 4 checked\n")
	assert.NotContains(t, result.stdout, "\x1b")
}

func TestAnalyzeTakesSettingsFromACollectorConfig(t *testing.T) {
	t.Setenv("DROPS", "error")
	config := tempFile(t, "collector.yaml", `
exporters: {not_compiled_in: {key: "${env:NOT_SET}"}}
processors:
  handoff/agents:
    evidence: none
    checks: {dropped_field: "${env:DROPS}", confidence_escalation: off}
`)
	findings := slices.DeleteFunc(analyzedChains(t, "", "--config", config, droppedTrace)[0].Findings, func(f record.Finding) bool { return !f.Flagged() })
	require.Len(t, findings, 1)
	assert.Equal(t, record.Error, findings[0].Severity)
	assert.Empty(t, findings[0].Before)
}

func TestAConfigIsReadOnceSoThatItMayBeAPipe(t *testing.T) {
	var reads atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		reads.Add(1)
		_, _ = io.WriteString(w, "processors: {handoff: {evidence: none}}")
	}))
	defer server.Close()
	result := runCommand(t, "", "check", "--config", server.URL, "--baseline", cleanTrace, cleanTrace)
	assert.Zero(t, result.status, result.stderr)
	assert.EqualValues(t, 1, reads.Load())
}

func TestAnalyzeRefusesBadInput(t *testing.T) {
	config := func(yaml string) []string {
		return []string{"--config", tempFile(t, "collector.yaml", yaml), cleanTrace}
	}
	for want, args := range map[string][]string{
		"name at least one file":       {},
		"absent.json: ":                {cleanTrace, "absent.json"},
		"notes.txt:1: not traces":      {tempFile(t, "notes.txt", "hello")},
		"choose from text, json, html": {"--format", "xml", cleanTrace},
		"unknown flag":                 {"--formt", "json", cleanTrace},
		`neither "handoff" nor`:        config("receivers: {otlp: {}}"),
		"invalid keys: evidnce":        config("processors: {handoff: {evidnce: none}}"),
		`evidence is "some"`:           config("processors: {handoff/a: {evidence: some}}"),
		"has handoff/a and handoff/":   config("processors: {handoff/a: {}, handoff/b: {}}"),
	} {
		result := runCommand(t, "", append([]string{"analyze"}, args...)...)
		assert.Equal(t, exitBadInput, result.status, want)
		assert.Contains(t, result.stderr, want)
		assert.Empty(t, result.stdout, want)
	}
}

func TestProgressAppearsOnlyOnLongWork(t *testing.T) {
	var out strings.Builder
	clock := clockwork.NewFakeClock()
	bar := &progressBar{out: &out, clock: clock, next: clock.Now().Add(progressDelay)}
	bar.update("reading", 1, 2048)
	bar.clear()
	assert.Empty(t, out.String())

	clock.Advance(progressDelay)
	bar.update("reading", 1024, 2048)
	bar.update("reading", 1025, 2048)
	bar.clear()
	assert.Equal(t, eraseLine+"reading [===============               ] 1.0 KiB of 2.0 KiB"+eraseLine, out.String())
}
