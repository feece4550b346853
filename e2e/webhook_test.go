//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

// Each of the connector's outputs, and the webhook, keeps a queue in the same storage.
const storedQueues = `
receivers: {otlp: {protocols: {grpc: , http: }}}
extensions: {file_storage: {directory: %q}}
connectors: {findings: {sending_queue: {storage: file_storage}}}
exporters:
  nop:
  webhook: {endpoint: %q, secret: %q, group_wait: 0s, sending_queue: {storage: file_storage}}
service:
  extensions: [file_storage]
  pipelines:
    traces: {receivers: [otlp], exporters: [findings]}
    traces/findings: {receivers: [findings], exporters: [webhook]}
    logs: {receivers: [findings], exporters: [nop]}
    metrics: {receivers: [findings], exporters: [nop]}
`

func TestStoredIncidentSurvivesACrash(t *testing.T) {
	t.Parallel()
	var refusedID, takenID atomic.Value
	var recovered atomic.Bool
	hook := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if recovered.Load() {
			takenID.Store(r.Header.Get("webhook-id"))
			return
		}
		refusedID.Store(r.Header.Get("webhook-id"))
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer hook.Close()
	args := []string{"--config", writeTemp(t, "storage.yaml", fmt.Sprintf(storedQueues, t.TempDir(), hook.URL, webhookSecret))}

	c := startCollector(t, nil, args...)
	c.sendTraces(record.ToSpans([]record.Record{{
		Version: record.Version, TraceID: strings.Repeat("ab", 16),
		Finding: &record.Finding{ID: record.ID("loop"), Kind: record.Loop, Severity: record.Warning},
	}}))
	require.Eventually(t, func() bool { return refusedID.Load() != nil }, patience, poll)
	c.kill()

	recovered.Store(true)
	startCollector(t, nil, args...)
	require.Eventually(t, func() bool { return takenID.Load() == refusedID.Load() }, patience, poll)
}
