//go:build e2e

package e2e

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// TestMain keeps every collector, however it is started, out of the user's own state folder and off the page's port.
func TestMain(m *testing.M) {
	os.Setenv("BATONDIFF_STATE", "none")
	os.Setenv("BATONDIFF_UI", "localhost:0")
	os.Exit(m.Run())
}

var build = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("make", "-C", "..", "build").CombinedOutput()
})

// binary returns the path of bin/batondiff, built once for all tests.
func binary(t *testing.T) string {
	t.Helper()
	out, err := build()
	require.NoError(t, err, "%s", out)
	return repoPath(t, "bin/batondiff")
}

// collector is a running batondiff.
type collector struct {
	*process
	grpcAddr, httpAddr string
}

// startCollector runs batondiff with env added to the environment. Without --config among args it
// runs the default configuration. Either way the receiver named otlp is moved to free ports, and the
// collector's own metrics are off unless args --set their level. Its state folder is new unless env names one.
func startCollector(t *testing.T, env []string, args ...string) *collector {
	t.Helper()
	return startProgram(t, binary(t), env, args...)
}

// startProgram is startCollector for another build.
func startProgram(t *testing.T, program string, env []string, args ...string) *collector {
	t.Helper()
	c := &collector{grpcAddr: freeAddr(t), httpAddr: freeAddr(t)}
	cmd := exec.Command(program, append([]string{
		"--set=receivers.otlp.protocols.grpc.endpoint=" + c.grpcAddr,
		"--set=receivers.otlp.protocols.http.endpoint=" + c.httpAddr,
		"--set=service.telemetry.metrics.level=none",
	}, args...)...)
	cmd.Env = append(append(os.Environ(), "BATONDIFF_STATE="+t.TempDir()), env...)
	cmd.Dir = t.TempDir()
	c.process = startProcess(t, cmd, c.grpcAddr, c.httpAddr)
	return c
}

// send posts each request of a capture, such as testdata/sdks/strands/faulty.otlp.jsonl.gz, as it was recorded.
func (c *collector) send(path string) {
	c.t.Helper()
	route := "/v1/traces"
	if strings.Contains(path, ".logs.") {
		route = "/v1/logs"
	}
	for _, request := range readCapture(c.t, path) {
		resp, err := http.Post("http://"+c.httpAddr+route, "application/json", bytes.NewReader(request))
		require.NoError(c.t, err)
		resp.Body.Close()
		require.Equal(c.t, http.StatusOK, resp.StatusCode)
	}
}

// runExample runs examples/python with args, exporting to the collector.
func (c *collector) runExample(env []string, args ...string) {
	c.t.Helper()
	cmd := exec.CommandContext(c.t.Context(), repoPath(c.t, "examples/python"), args...)
	cmd.Env = append(append(cmd.Environ(), "OTEL_EXPORTER_OTLP_ENDPOINT=http://"+c.httpAddr), env...)
	out, err := cmd.CombinedOutput()
	require.NoError(c.t, err, "%s", out)
}

// readCapture returns the OTLP/JSON requests in a gzipped file of the repository.
func readCapture(t *testing.T, path string) [][]byte {
	t.Helper()
	file, err := os.Open(repoPath(t, path))
	require.NoError(t, err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	require.NoError(t, err)
	lines, err := io.ReadAll(unzipped)
	require.NoError(t, err)
	return bytes.Split(bytes.TrimSpace(lines), []byte("\n"))
}
