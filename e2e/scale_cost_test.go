//go:build e2e

package e2e

import (
	"flag"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/loadgen"
)

var tierRuns = flag.Int("tier-runs", 0, "measure the CPU time of each tier over this many runs")

// TestCostOfEachTier gives the figures in docs/scaling.md. It fails only if a run was not analysed in full.
func TestCostOfEachTier(t *testing.T) {
	if *tierRuns == 0 {
		t.Skip("a measurement: set -tier-runs")
	}
	recordings, err := loadgen.ReadRecordings(t.Context(), repoPath(t, "testdata/traces/*/claims-*.otlp.jsonl.gz"))
	require.NoError(t, err)
	d := startTiers(t, 1)
	sidecar := d.startSidecar()
	load := loadgen.Load{Source: loadgen.Recorded(1, recordings), Traces: *tierRuns, PerRequest: 10, PerSecond: 25}
	spans, err := loadgen.Send(t.Context(), sidecar.grpcAddr, load)
	require.NoError(t, err)
	sidecar.stop()
	d.stop()
	require.Len(t, d.arrivals(false), spans)
	chains := len(d.backend.chains())
	require.GreaterOrEqual(t, chains, *tierRuns)
	require.NotContains(t, d.gateways[0].output(), "overloaded")

	t.Logf("%d runs, %d chains, %d spans, %d added spans", *tierRuns, chains, spans, len(d.arrivals(true)))
	for tier, c := range map[string]*collector{"sidecar": sidecar, "gateway": d.gateways[0], "history": d.history} {
		cpu := c.cmd.ProcessState.UserTime() + c.cmd.ProcessState.SystemTime()
		t.Logf("%s: %v a run, %v a span", tier, cpu/time.Duration(*tierRuns), cpu/time.Duration(spans))
	}
}
