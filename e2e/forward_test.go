//go:build e2e

package e2e

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// claimsTrace loses prior_fraud_flag between intake, summarizer and recommender.
const claimsTrace = "testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz"

func postOK(t *testing.T, url, contentType string, body []byte) {
	t.Helper()
	response, err := http.Post(url, contentType, bytes.NewReader(body))
	require.NoError(t, err)
	response.Body.Close()
	require.Equal(t, http.StatusOK, response.StatusCode)
}

func TestAHugeRequestReachesABackendWithTheUsualLimit(t *testing.T) {
	t.Parallel()
	const spans = 60
	traces := ptrace.NewTraces()
	scope := traces.ResourceSpans().AppendEmpty().ScopeSpans().AppendEmpty()
	for range spans {
		scope.Spans().AppendEmpty().Attributes().PutStr("prompt", strings.Repeat("x", 1<<20))
	}
	body, err := new(ptrace.ProtoMarshaler).MarshalTraces(traces)
	require.NoError(t, err)

	backend := startSink(t)
	c := startCollector(t, backend.forward())
	postOK(t, "http://"+c.httpAddr+"/v1/traces", "application/x-protobuf", body)
	require.Eventually(t, func() bool { return backend.traces.SpanCount() == spans }, patience, poll)
}

func TestEverySignalIsForwardedOverHTTPWithItsHeaders(t *testing.T) {
	t.Parallel()
	var keys sync.Map
	backend := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		keys.Store(r.URL.Path, r.Header.Get("X-Key"))
	}))
	defer backend.Close()
	c := startCollector(t, []string{"BATONDIFF_FORWARD=" + backend.URL + "/otlp/v1/traces", "BATONDIFF_FORWARD_HEADERS=x-key=a%20b"})
	requests := map[string]string{
		"/v1/traces":  `{"resourceSpans":[{"scopeSpans":[{"spans":[{"name":"work"}]}]}]}`,
		"/v1/logs":    `{"resourceLogs":[{"scopeLogs":[{"logRecords":[{"severityText":"INFO"}]}]}]}`,
		"/v1/metrics": `{"resourceMetrics":[{"scopeMetrics":[{"metrics":[{"name":"calls","gauge":{"dataPoints":[{"asInt":"1"}]}}]}]}]}`,
	}
	for route, body := range requests {
		postOK(t, "http://"+c.httpAddr+route, "application/json", []byte(body))
	}
	c.stop()
	for route := range requests {
		key, _ := keys.Load("/otlp" + route)
		assert.Equal(t, "a b", key, route)
	}
}

func TestAClosedStandardOutputDoesNotStopForwarding(t *testing.T) {
	t.Parallel()
	backend := startSink(t)
	c := &collector{httpAddr: freeAddr(t)}
	cmd := exec.Command("bash", "-c", `exec "$@" > >(true)`, "bash", binary(t),
		"--set=receivers.otlp.protocols.grpc.endpoint="+freeAddr(t), "--set=receivers.otlp.protocols.http.endpoint="+c.httpAddr)
	cmd.Env = append(cmd.Environ(), backend.forward()...)
	c.process = startProcess(t, cmd, c.httpAddr)
	c.send(claimsTrace)
	require.Eventually(t, func() bool { return strings.Contains(c.output(), "Cannot print findings") }, patience, poll)
	c.stop()
	assert.Len(t, backend.chains(), 1)
}
