//go:build e2e

package e2e

import (
	"errors"
	"flag"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/tools/loadgen"
)

var outage = flag.Duration("outage", 4*time.Second, "how long a backend is down, slow or refusing")

// faultRig is config/sidecar.yaml between a backend and a source of runs that each lose one field.
type faultRig struct {
	t       *testing.T
	backend *sink
	runs    loadgen.Source
	storage string
}

// newFaultRig leaves the backend down until it is told to listen.
func newFaultRig(t *testing.T) *faultRig {
	recordings, err := loadgen.ReadRecordings(t.Context(), repoPath(t, "testdata/traces/cases/r27-attributes.otlp.jsonl.gz"))
	require.NoError(t, err)
	return &faultRig{t: t, backend: &sink{addr: freeAddr(t)}, runs: loadgen.Recorded(1, recordings), storage: t.TempDir()}
}

func (r *faultRig) start(args ...string) *collector {
	return startCollector(r.t, []string{"BACKEND_ENDPOINT=" + r.backend.addr, "BATONDIFF_STATE=" + r.storage}, append(args,
		"--config", repoPath(r.t, "config/sidecar.yaml"), "--set=extensions.health_check.endpoint="+freeAddr(r.t))...)
}

func (r *faultRig) send(c *collector, runs int) (spans int) {
	spans, err := loadgen.Send(r.t.Context(), c.grpcAddr, loadgen.Load{Source: r.runs, Traces: runs, PerRequest: 10})
	require.NoError(r.t, err)
	return spans
}

func (r *faultRig) alerts() (n int) {
	for _, c := range r.backend.chains() {
		for _, f := range c.Findings {
			if f.Alerts() {
				n++
			}
		}
	}
	return n
}

// assertReceivedOnce checks that every span came, with a chain and an alert for each run, and nothing twice.
func (r *faultRig) assertReceivedOnce(spans, runs int) {
	received, alerts, repeats := len(r.backend.arrivals(false)), r.alerts(), r.backend.repeats()
	r.t.Logf("%d of %d spans, %d of %d findings, %d spans twice", received, spans, alerts, runs, repeats)
	assert.Equal(r.t, spans, received, "spans")
	assert.Equal(r.t, runs, alerts, "findings")
	assert.Equal(r.t, runs, len(r.backend.chains()), "chains")
	assert.Zero(r.t, repeats, "spans that came twice")
}

func TestSIGTERMWithManyChainsOpenLosesNothing(t *testing.T) {
	t.Parallel()
	const runs = 5000
	r, own := newFaultRig(t), telemetry(freeAddr(t))
	r.backend.listen(t)
	c := r.start(append(own.args(t), "--set=processors.handoff={max_memory_mib: 1024, timing: {grace: 1h, lateness: 1h, idle: 1h}}")...)
	spans := r.send(c, runs)
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		assert.EqualValues(t, runs, own.sum(t, "otelcol_processor_handoff_chains_open"))
	}, patience, poll)
	require.Empty(t, r.backend.arrivals(true))
	signalled := time.Now()
	c.stop()
	t.Logf("stopped in %v", time.Since(signalled).Round(100*time.Millisecond))
	r.assertReceivedOnce(spans, runs)
}

func TestARestartInMidChainStillFindsTheFault(t *testing.T) {
	t.Parallel()
	r := newFaultRig(t)
	r.backend.listen(t)
	run := r.runs(1)
	before, after := cutAfter(run, run.SpanCount()/2-1)
	for _, half := range []ptrace.Traces{before, after} {
		require.Zero(t, r.alerts(), "half of the run should not show the fault")
		c := r.start("--set=processors.handoff.storage=state")
		c.sendTraces(half)
		c.stop()
	}
	r.backend.awaitSpans(t, run.SpanCount())
	assert.Equal(t, 1, r.alerts())
	t.Logf("%d spans twice", r.backend.repeats())
}

func TestAKilledCollectorLosesNoAcknowledgedSpan(t *testing.T) {
	t.Parallel()
	r := newFaultRig(t)
	c := r.start()
	spans := r.send(c, 500)
	c.kill()

	r.backend.listen(t)
	r.start()
	r.backend.awaitSpans(t, spans)
	t.Logf("all %d spans, %d twice", spans, r.backend.repeats())
}

func TestAStopWhileTheBackendIsDownLosesNothing(t *testing.T) {
	t.Parallel()
	const runs = 100
	r := newFaultRig(t)
	c := r.start()
	spans := r.send(c, runs)
	c.stop()

	r.backend.listen(t)
	r.start()
	r.backend.awaitSpans(t, spans)
	require.Eventually(t, func() bool { return r.alerts() >= runs }, patience, poll)
	r.assertReceivedOnce(spans, runs)
}

func TestABackendInTroubleGetsEverythingInTheEnd(t *testing.T) {
	t.Parallel()
	// Longer than the exporter's default timeout, after which it would send again what the backend goes on to store.
	const slowAnswer = 6 * time.Second
	refuse := func() error { return errors.New("try again later") }
	var wg sync.WaitGroup
	defer wg.Wait()
	for name, trouble := range map[string]struct {
		answer func() error // Without one, nothing listens.
		args   []string
	}{
		"down":     {},
		"refusing": {answer: refuse},
		"slow":     {answer: func() error { time.Sleep(slowAnswer); return nil }},
		// The sender has to wait.
		"down with a full queue": {args: []string{"--set=exporters.otlp_grpc.sending_queue={sizer: requests, queue_size: 2, batch: {sizer: bytes}}"}},
	} {
		// The cases mostly wait, so they share one of the slots of -parallel.
		wg.Go(func() {
			t.Run(name, func(t *testing.T) {
				r := newFaultRig(t)
				c := r.start(trouble.args...)
				over := time.Now().Add(*outage)
				r.backend.gate = func() error {
					if time.Now().Before(over) && trouble.answer != nil {
						return trouble.answer()
					}
					return nil
				}
				load := loadgen.Load{Source: r.runs, Traces: int(20 * outage.Seconds()), PerRequest: 10, PerSecond: 20}
				var spans int
				sent := make(chan error, 1)
				go func() {
					var err error
					spans, err = loadgen.Send(t.Context(), c.grpcAddr, load)
					sent <- err
				}()
				if trouble.answer == nil {
					awaitOutput(t, c.process, "Will retry")
					time.Sleep(time.Until(over))
				}
				r.backend.listen(t)
				require.NoError(t, <-sent)
				r.backend.awaitSpans(t, spans)
				require.Eventually(t, func() bool { return r.alerts() >= load.Traces }, patience, time.Second)
				t.Logf("caught up %v after the trouble ended", time.Since(over).Round(time.Second))
				c.stop()
				r.assertReceivedOnce(spans, load.Traces)
			})
		})
	}
}

func TestAddedSpansThatAFullQueueRefusesAreSentAgain(t *testing.T) {
	t.Parallel()
	const runs = 10
	r := newFaultRig(t)
	// The user's one request fills the queue.
	c := r.start("--set=exporters.otlp_grpc.sending_queue={sizer: requests, queue_size: 1, block_on_overflow: false, batch: {sizer: bytes}}")
	spans := r.send(c, runs)
	awaitOutput(t, c.process, "refused added spans")

	r.backend.listen(t)
	require.Eventually(t, func() bool { return r.alerts() >= runs }, patience, poll)
	c.stop()
	r.assertReceivedOnce(spans, runs)
}
