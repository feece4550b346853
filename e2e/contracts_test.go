//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestContractsWalkThrough runs the commands of the example's README as they are written there.
func TestContractsWalkThrough(t *testing.T) {
	readme, err := os.ReadFile(repoPath(t, "examples/contracts/README.md"))
	require.NoError(t, err)
	blocks := func(language string) (texts []string) {
		for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(readme), -1) {
			texts = append(texts, block[1])
		}
		return texts
	}
	dir := t.TempDir()
	require.NoError(t, os.Symlink(filepath.Dir(binary(t)), filepath.Join(dir, "bin")))
	require.NoError(t, os.Symlink(repoPath(t, "examples"), filepath.Join(dir, "examples")))
	shell := func(command string, status int) string {
		var stderr strings.Builder
		cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
		cmd.Dir, cmd.Stderr = dir, &stderr
		stdout, _ := cmd.Output()
		require.Equal(t, status, cmd.ProcessState.ExitCode(), "%s\n%s%s", command, stdout, &stderr)
		return string(stdout)
	}

	steps := blocks("sh")
	require.Len(t, steps, 4)
	shell(steps[0], 0)
	assert.Contains(t, shell(steps[1], 0), "3 chains: 0 flagged\n6 handoffs: 6 checked")
	failure := shell(steps[2], 1)
	incidental := regexp.MustCompile(`yaml:\d+|\b[0-9a-f]{8}\b`)
	assert.Contains(t, incidental.ReplaceAllString(failure, "_"), incidental.ReplaceAllString(blocks("text")[0], "_"))
	assert.Equal(t, 1, strings.Count(failure, "FAILED"), failure)
	assert.Regexp(t, `delivery_window; dispatcher never saw it, unlike in the baseline \(summarizer's prompt changed from \w+ to \w+\)`, shell(steps[3], 1))

	shell("bin/batondiff check edited.jsonl", 0)
	shell("bin/batondiff check --contracts examples/contracts/complete.yaml good.jsonl", 0)
}

func TestContractsAreReloadedLive(t *testing.T) {
	contracts := writeTemp(t, "contracts.yaml", "agents: {intake: }\n")
	config := writeTemp(t, "collector.yaml", `
receivers: {otlp: {protocols: {grpc: , http: }}}
processors: {handoff: {contracts: `+contracts+`}}
connectors: {findings: }
exporters: {report: }
service:
  pipelines:
    traces: {receivers: [otlp], processors: [handoff], exporters: [findings]}
    traces/findings: {receivers: [findings], exporters: [report]}
`)
	c := startCollector(t, nil, "--config", config)
	await := func(text string) {
		require.Eventually(t, func() bool { return strings.Contains(c.output(), text) }, patience, poll, text)
	}
	save := func(content string) { require.NoError(t, os.WriteFile(contracts, []byte(content), 0o600)) }

	save("agents: {'*': {owner: claims-team}}\ncontracts: [{receiver: recommender, needs: prior_fraud_flag}]\n")
	await("Reloaded the contracts file")
	save("agents:\n  intake: {onwer: x}\n")
	await("contracts.yaml:2: unknown key")

	c.send("testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz")
	await("error dropped_field prior_fraud_flag (contract; owner: claims-team)")
	c.stop()
	assert.NotContains(t, c.output(), "unregistered_agent")
	assert.NotContains(t, c.output(), "warning dropped_field")
}
