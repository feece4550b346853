//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
)

// jaeger is a real Jaeger with an in-memory store.
type jaeger struct {
	otlpAddr, queryAddr string
}

func startJaeger(t *testing.T) jaeger {
	t.Helper()
	path, err := exec.LookPath("jaeger")
	require.NoError(t, err, `put Jaeger on PATH: PATH="$(.ci/install):$PATH"`)
	j := jaeger{otlpAddr: freeAddr(t), queryAddr: freeAddr(t)}
	config := writeTemp(t, "jaeger.yaml", fmt.Sprintf(`
receivers:
  otlp: {protocols: {grpc: {endpoint: %q}}}
exporters:
  jaeger_storage_exporter: {trace_storage: memory}
extensions:
  jaeger_storage: {backends: {memory: {memory: {max_traces: 1000}}}}
  jaeger_query: {storage: {traces: memory}, http: {endpoint: %q}, grpc: {endpoint: %q}}
service:
  extensions: [jaeger_storage, jaeger_query]
  telemetry: {metrics: {level: none}, logs: {level: warn}}
  pipelines:
    traces: {receivers: [otlp], exporters: [jaeger_storage_exporter]}
`, j.otlpAddr, j.queryAddr, freeAddr(t)))
	cmd := exec.Command(path, "--config", config)
	// Jaeger would otherwise export traces of its own queries to port 4317.
	cmd.Env = append(cmd.Environ(), "OTEL_TRACES_SAMPLER=always_off")
	startProcess(t, cmd, j.otlpAddr, j.queryAddr)
	return j
}

func (j jaeger) forward() []string { return []string{"BATONDIFF_FORWARD=grpc://" + j.otlpAddr} }

type jaegerTrace struct {
	TraceID string
	Spans   []jaegerSpan
}

type jaegerSpan struct {
	SpanID, OperationName string
	References            []struct{ SpanID string }
	Warnings              []string
	Tags                  []struct {
		Key   string
		Value any
	}
}

func (s jaegerSpan) tag(key string) any {
	for _, tag := range s.Tags {
		if tag.Key == key {
			return tag.Value
		}
	}
	return nil
}

// search makes the request that the search form of Jaeger's UI makes.
func (j jaeger) search(t require.TestingT, query url.Values) []jaegerTrace {
	resp, err := http.Get("http://" + j.queryAddr + "/api/traces?" + query.Encode())
	require.NoError(t, err)
	defer resp.Body.Close()
	require.Equal(t, http.StatusOK, resp.StatusCode)
	var body struct{ Data []jaegerTrace }
	require.NoError(t, json.NewDecoder(resp.Body).Decode(&body))
	return body.Data
}
