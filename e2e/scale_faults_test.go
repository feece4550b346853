//go:build e2e

package e2e

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/loadgen"
)

// halfDoneRuns are copies of a faulty and a healthy run, each cut in two at a random moment.
type halfDoneRuns struct {
	before, after ptrace.Traces
	faulty        map[string]bool
}

const runsOfEachKind = 100

func newHalfDoneRuns(t *testing.T) halfDoneRuns {
	recordings, err := loadgen.ReadRecordings(t.Context(), repoPath(t, "testdata/traces/strands-py/claims-*.gz"))
	require.NoError(t, err)
	runs := halfDoneRuns{ptrace.NewTraces(), ptrace.NewTraces(), map[string]bool{}}
	rng := rand.New(rand.NewPCG(1, 2))
	// In turn, since one kind after the other would be a drift of its own.
	for range runsOfEachKind {
		for _, recording := range recordings {
			run := recording.Copy(rng, time.Now())
			cut := rng.IntN(run.SpanCount() - 1)
			pauseAfter(run, cut)
			before, after := cutAfter(run, cut)
			runs.faulty[traceOf(run)] = strings.Contains(recording.Path, "claims-dropped")
			before.ResourceSpans().MoveAndAppendTo(runs.before.ResourceSpans())
			after.ResourceSpans().MoveAndAppendTo(runs.after.ResourceSpans())
		}
	}
	return runs
}

// pauseAfter stretches a run that has just ended, so that it is waiting after its nth span all through the test.
func pauseAfter(run ptrace.Traces, n int) {
	pause := endOf(run, n)
	move := func(at pcommon.Timestamp) pcommon.Timestamp {
		if at <= pause {
			return at - pcommon.Timestamp(time.Minute)
		}
		return at + pcommon.Timestamp(10*time.Minute)
	}
	for span := range loadgen.Spans(run) {
		span.SetStartTimestamp(move(span.StartTimestamp()))
		span.SetEndTimestamp(move(span.EndTimestamp()))
	}
}

func TestAChangeOfGatewaysInMidRunCostsOnlyAnalysis(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(d *tiers, sidecar *collector, rest ptrace.Traces){
		"one dies and comes back": func(d *tiers, sidecar *collector, rest ptrace.Traces) {
			dead := d.gateways[0]
			dead.kill()
			sidecar.sendTraces(rest)
			awaitOutput(d.t, sidecar.process, "Will retry")
			d.gateways[0] = d.replace(dead, "scale-gateway")
		},
		"one stops in good order": func(d *tiers, _ *collector, rest ptrace.Traces) {
			d.gateways[0].stop()
			d.gateways = d.gateways[1:]
			d.startSidecar().sendTraces(rest)
		},
		"one dies for good": func(d *tiers, _ *collector, rest ptrace.Traces) {
			d.gateways[0].kill()
			d.gateways = d.gateways[1:]
			d.startSidecar().sendTraces(rest)
		},
		"one joins": func(d *tiers, _ *collector, rest ptrace.Traces) {
			d.gateways = append(d.gateways, d.start("scale-gateway"))
			d.startSidecar().sendTraces(rest)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, runs := startTiers(t, 3), newHalfDoneRuns(t)
			sidecar := d.startSidecar()
			sidecar.sendTraces(runs.before)
			d.backend.awaitSpans(t, runs.before.SpanCount())
			change(d, sidecar, runs.after)
			d.backend.awaitSpans(t, runs.before.SpanCount()+runs.after.SpanCount())
			d.stop()

			var found, unchecked int
			for _, c := range d.backend.chains() {
				switch {
				case !runs.faulty[c.TraceIDs[0]]:
					assert.False(t, c.Flagged, "a healthy run was flagged: %v", c.Findings)
				case slices.ContainsFunc(c.Findings, func(f record.Finding) bool { return f.Kind == record.DroppedField && f.Flagged() }):
					found++
				case c.Revision != "": // It has a summary.
					assert.False(t, c.FullyChecked(), "a faulty run of %v passed for healthy", c.Agents)
					unchecked++
				}
			}
			// A run leaves no chain if all its agents' spans were on a gateway that died.
			t.Logf("of %d faulty runs, %d were found, %d are unchecked and %d left no chain", runsOfEachKind, found, unchecked, runsOfEachKind-found-unchecked)
			assert.Greater(t, found, runsOfEachKind*2/3, "one gateway of three must not cost more than its share")
			if !strings.Contains(name, "dies") {
				assert.Equal(t, runsOfEachKind, found+unchecked, "a planned change must leave no fault without a sign")
			}
		})
	}
}

func TestHistoryCatchesUpAfterBeingDown(t *testing.T) {
	t.Parallel()
	const runs = 50
	recordings, err := loadgen.ReadRecordings(t.Context(), repoPath(t, claimsTrace))
	require.NoError(t, err)
	d := startTiers(t, 1)
	d.history.kill()
	spans, err := loadgen.Send(t.Context(), d.gateways[0].grpcAddr, loadgen.Load{Source: loadgen.Recorded(1, recordings), Traces: runs, PerRequest: 10})
	require.NoError(t, err)
	d.backend.awaitSpans(t, spans)
	require.Eventually(t, func() bool { return countFlagged(d.backend.chains()) == runs }, patience, poll)
	awaitOutput(t, d.gateways[0].process, "Will retry")

	metrics := telemetry(freeAddr(t))
	d.replace(d.history, "scale-history", "--set=exporters.prometheus.endpoint="+string(metrics), "--set=connectors.findings.metrics.interval=1s")
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		assert.EqualValues(t, runs, metrics.sum(t, "batondiff_chains_flagged"))
	}, patience, poll)
}
