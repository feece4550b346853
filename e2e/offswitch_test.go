//go:build e2e

package e2e

import (
	"net"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func portOf(t *testing.T, addr string) string {
	_, port, err := net.SplitHostPort(addr)
	require.NoError(t, err)
	return port
}

// The application verifies the signature with the specification's Python library.
func TestWebhookStopsALoopingAgent(t *testing.T) {
	t.Parallel()
	env := []string{"OFFSWITCH_PORT=" + portOf(t, freeAddr(t)), "WEBHOOK_SECRET=" + webhookSecret}
	c := startCollector(t, env, "--config", repoPath(t, "examples/offswitch/collector.yaml"))

	app := exec.CommandContext(t.Context(), repoPath(t, "examples/python"), "strands", "-m", "offswitch")
	app.Env = append(append(app.Environ(), env...), "OTEL_EXPORTER_OTLP_ENDPOINT=http://"+c.httpAddr)
	out, err := app.CombinedOutput()
	require.NoError(t, err, "%s", out)
	t.Logf("%s", out)
	assert.Regexp(t, `(?s)batondiff: \S+ called search_parts \d+ times with the same result, burning \d+ tokens.*stopped after \d+ model calls`, string(out))
}
