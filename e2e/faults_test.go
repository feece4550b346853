//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/loadgen"
	"github.com/batondiff/batondiff/internal/record"
)

// faultRig is a backend, a source of runs that each lose one field, and a configuration between them.
type faultRig struct {
	t       *testing.T
	backend *loadgen.Sink
	runs    loadgen.Source
	config  string
}

func newFaultRig(t *testing.T) *faultRig {
	backend, err := loadgen.NewSink()
	require.NoError(t, err)
	t.Cleanup(backend.Close)
	recordings, err := loadgen.ReadRecordings(t.Context(), repoPath(t, "testdata/traces/cases/r27-attributes.otlp.jsonl.gz"))
	require.NoError(t, err)
	return &faultRig{t: t, backend: backend, runs: loadgen.Recorded(1, recordings), config: writeTemp(t, "faults.yaml", fmt.Sprintf(`
receivers: {otlp: {protocols: {grpc: {}, http: {}}}}
processors: {handoff: {}}
exporters:
  otlp_grpc:
    endpoint: %q
    tls: {insecure: true}
    compression: none
    sending_queue: {block_on_overflow: true}
    retry_on_failure: {initial_interval: 100ms, max_interval: 500ms, max_elapsed_time: 0}
extensions: {file_storage: {directory: %q}}
service:
  extensions: [file_storage]
  pipelines: {traces: {receivers: [otlp], processors: [handoff], exporters: [otlp_grpc]}}
`, backend.Endpoint, t.TempDir()))}
}

func (r *faultRig) start(settings ...string) *collector {
	args := []string{"--config", r.config}
	for _, setting := range settings {
		args = append(args, "--set="+setting)
	}
	return startCollector(r.t, nil, args...)
}

func (r *faultRig) send(c *collector, source loadgen.Source, runs int) (spans int) {
	spans, err := loadgen.Send(r.t.Context(), c.grpcAddr, loadgen.Load{Source: source, Traces: runs, PerRequest: 50})
	require.NoError(r.t, err)
	return spans
}

// alerts counts the findings that the backend got, resent ones too.
func (r *faultRig) alerts() (n int) {
	for _, rec := range r.backend.Received().Records {
		if rec.Finding != nil && rec.Finding.Alerts() {
			n++
		}
	}
	return n
}

func (r *faultRig) assertReceived(spans, runs int) {
	received := r.backend.Received()
	assert.Equal(r.t, spans, received.Spans)
	assert.Equal(r.t, runs, r.alerts())
	assert.Len(r.t, record.Fold(received.Records), runs)
}

func TestSIGTERMWithManyChainsOpenLosesNothing(t *testing.T) {
	t.Parallel()
	const runs = 5000
	r := newFaultRig(t)
	c := r.start("processors.handoff={max_memory_mib: 1024, timing: {grace: 1h, lateness: 1h, idle: 1h}}")
	spans := r.send(c, r.runs, runs)
	require.Zero(t, r.alerts(), "the chains should still be open")
	c.stop()
	r.assertReceived(spans, runs)
}

func TestARestartInMidChainStillFindsTheFault(t *testing.T) {
	t.Parallel()
	r, spans := newFaultRig(t), 0
	run := r.runs(1)
	var ends []uint64
	for span := range loadgen.Spans(run) {
		ends = append(ends, uint64(span.EndTimestamp()))
	}
	slices.Sort(ends)
	for _, firstHalf := range []bool{true, false} {
		half := ptrace.NewTraces()
		run.CopyTo(half)
		for _, rs := range half.ResourceSpans().All() {
			for _, ss := range rs.ScopeSpans().All() {
				ss.Spans().RemoveIf(func(span ptrace.Span) bool { return uint64(span.EndTimestamp()) < ends[len(ends)/2] != firstHalf })
			}
		}
		require.Zero(t, r.alerts(), "half of the run should not show the fault")
		c := r.start("processors.handoff.storage=file_storage")
		spans += r.send(c, func(int) ptrace.Traces { return half }, 1)
		c.stop()
	}
	r.assertReceived(spans, 1)
}

func TestAKilledCollectorLosesNoAcknowledgedSpan(t *testing.T) {
	t.Parallel()
	const persistent = "exporters.otlp_grpc.sending_queue.storage=file_storage"
	r := newFaultRig(t)
	r.backend.Refuse(true)
	c := r.start(persistent)
	spans := r.send(c, r.runs, 200)
	c.kill()

	r.backend.Refuse(false)
	r.start(persistent)
	require.Eventually(t, func() bool { return r.backend.Received().Spans >= spans }, patience, poll)
}

func TestABackendThatRefusesGetsEverythingInTheEnd(t *testing.T) {
	t.Parallel()
	const runs = 50
	r := newFaultRig(t)
	r.backend.Refuse(true)
	// The user's one request fills the queue, so the exporter refuses the added spans too.
	c := r.start("exporters.otlp_grpc.sending_queue={queue_size: 1, block_on_overflow: false}")
	spans := r.send(c, r.runs, runs)
	require.Eventually(t, func() bool { return strings.Contains(c.output(), "refused added spans") }, patience, poll)

	r.backend.Refuse(false)
	require.Eventually(t, func() bool { return r.alerts() >= runs }, patience, poll)
	c.stop()
	r.assertReceived(spans, runs)
}
