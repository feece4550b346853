//go:build e2e

package e2e

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/loadgen"
)

var tierRuns = flag.Int("tier-runs", 0, "measure the CPU time of each tier over this many runs")

// TestCostOfEachTier gives the figures in docs/performance.md. It fails only if a run was not analysed in full.
func TestCostOfEachTier(t *testing.T) {
	if *tierRuns == 0 {
		t.Skip("a measurement: set -tier-runs")
	}
	runs := *tierRuns
	recordings, err := loadgen.ReadRecordings(t.Context(), repoPath(t, "testdata/traces/*/claims-*.otlp.jsonl.gz"))
	require.NoError(t, err)
	// Routing by trace id parts the traces of an unlinked run, and a run without content costs too little.
	recordings = slices.DeleteFunc(recordings, func(r loadgen.Recording) bool {
		return strings.Contains(r.Path, "-unlinked.") || strings.Contains(r.Path, "-nocontent.")
	})
	d := startTiers(t, 1)
	sidecar := d.startSidecar()
	spans, err := loadgen.Send(t.Context(), sidecar.grpcAddr, loadgen.Load{Source: loadgen.Recorded(1, recordings), Traces: runs, PerRequest: 10, PerSecond: 75})
	require.NoError(t, err)
	sidecar.stop()
	d.stop()
	require.Equal(t, spans, len(d.backend.arrivals(false)))
	chains := d.backend.chains()
	require.Equal(t, runs, len(chains))
	for _, c := range chains {
		require.Empty(t, c.Unchecked)
	}

	var sizer ptrace.ProtoMarshaler
	var allBytes, addedBytes int
	for _, td := range d.backend.traces.AllTraces() {
		addedBytes += sizer.TracesSize(record.AddedSpans(td))
		allBytes += sizer.TracesSize(td)
	}
	t.Logf("%d runs; each has %.1f spans of %d bytes in all, and gets %.1f added spans of %d bytes", runs,
		float64(spans)/float64(runs), (allBytes-addedBytes)/runs, float64(len(d.backend.arrivals(true)))/float64(runs), addedBytes/runs)

	// A second history gets what a gateway sends it, as fast as it takes that.
	tap := startSink(t)
	gateway := d.start("scale-gateway", "--set=exporters.otlp_grpc/history.endpoint="+tap.addr)
	_, err = loadgen.Send(t.Context(), gateway.grpcAddr, loadgen.Load{Source: loadgen.Recorded(1, recordings), Traces: runs, PerRequest: 10, PerSecond: 75})
	require.NoError(t, err)
	gateway.stop()
	added := tap.traces.AllTraces()
	alone := d.start("scale-history", "--set=exporters.prometheus.endpoint="+freeAddr(t),
		"--set=exporters.nop={}", "--set=service.pipelines.traces/findings.exporters=[nop]")
	began := time.Now()
	_, err = loadgen.Send(t.Context(), alone.grpcAddr, loadgen.Load{Traces: len(added), PerRequest: 1, Source: func(int) (next ptrace.Traces) {
		next, added = added[0], added[1:]
		return next
	}})
	require.NoError(t, err)
	alone.stop()
	t.Logf("history without the ledger took %.0f chains a second", float64(runs)/time.Since(began).Seconds())

	for tier, c := range map[string]*collector{"sidecar": sidecar, "gateway": d.gateways[0], "history": d.history, "history without the ledger": alone} {
		cpu := c.cmd.ProcessState.UserTime() + c.cmd.ProcessState.SystemTime()
		t.Logf("%s: %v a run, %v a span", tier, cpu/time.Duration(runs), cpu/time.Duration(spans))
	}
}
