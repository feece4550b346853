//go:build e2e

package e2e

import (
	"bytes"
	"net/http"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// requestsByTrace splits a capture into one request for each trace, in the order the traces first appear.
func requestsByTrace(t *testing.T, path string) (ids []string, requests map[string]ptrace.Traces) {
	requests = map[string]ptrace.Traces{}
	for _, line := range readCapture(t, path) {
		td, err := (&ptrace.JSONUnmarshaler{}).UnmarshalTraces(line)
		require.NoError(t, err)
		for _, rs := range td.ResourceSpans().All() {
			for _, ss := range rs.ScopeSpans().All() {
				for _, span := range ss.Spans().All() {
					id := span.TraceID().String()
					if _, ok := requests[id]; !ok {
						ids, requests[id] = append(ids, id), ptrace.NewTraces()
					}
					resource := requests[id].ResourceSpans().AppendEmpty()
					rs.Resource().CopyTo(resource.Resource())
					scope := resource.ScopeSpans().AppendEmpty()
					ss.Scope().CopyTo(scope.Scope())
					span.CopyTo(scope.Spans().AppendEmpty())
				}
			}
		}
	}
	return ids, requests
}

func TestLedgerTracesADiscountBackToTheBadWriteAcrossRestarts(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "ledger.db")
	traces, requests := requestsByTrace(t, "testdata/traces/strands-py/renewal-unfaithful.otlp.jsonl.gz")
	require.Len(t, traces, 3)
	for _, id := range traces {
		c := startCollector(t, []string{"BATONDIFF_LEDGER=" + path}, "--set=extensions.ui.endpoint="+freeAddr(t))
		body, err := (&ptrace.ProtoMarshaler{}).MarshalTraces(requests[id])
		require.NoError(t, err)
		resp, err := http.Post("http://"+c.httpAddr+"/v1/traces", "application/x-protobuf", bytes.NewReader(body))
		require.NoError(t, err)
		resp.Body.Close()
		require.Equal(t, http.StatusOK, resp.StatusCode)
		c.stop()
	}
	ask := func(args ...string) string {
		out, err := exec.Command(binary(t), append([]string{"ledger", "--db", path}, args...)...).CombinedOutput()
		require.NoError(t, err, "%s", out)
		return string(out)
	}
	assert.Regexp(t, `(?s)discount_percent = 20.*Root cause: support \(unfaithful_write.*support wrote memory_write\(ACC-30418\).*unhappy with pricing`, ask("why", traces[2]))
	assert.Regexp(t, `renewal +acted +`+traces[2]+` +create_offer`, ask("impact", traces[0]))
	assert.Contains(t, ask("touched", "acc-30418"), "3 agents touched")
	assert.Contains(t, ask("verify"), "Intact")
}
