//go:build e2e

package e2e

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
)

func TestValuesReachTheLedgerAndNotTheBackend(t *testing.T) {
	const claim = "CLM-2026-04817"
	for name, run := range map[string]func(t *testing.T, db string) *sink{
		"behind a batch processor": func(t *testing.T, db string) *sink {
			backend := startSink(t)
			c := startCollector(t, append(backend.forward(), "BATONDIFF_LEDGER="+db), "--set=extensions.ui.endpoint="+freeAddr(t),
				"--set=processors.batch={}", "--set=service.pipelines.traces.processors=[handoff, batch, history]")
			c.send(cleanClaimCapture)
			c.stop()
			return backend
		},
		"on another tier": func(t *testing.T, db string) *sink {
			d := &tiers{t: t, backend: startSink(t)}
			// This history sends the gateway's spans to the backend too.
			d.history = d.start("scale-history", "--set=exporters.prometheus.endpoint="+freeAddr(t), "--set=exporters.ledger.path="+db,
				"--set=service.pipelines.traces/backend.processors=[]")
			d.gateways = append(d.gateways, d.start("scale-gateway"))
			d.gateways[0].send(cleanClaimCapture)
			d.stop()
			return d.backend
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := filepath.Join(t.TempDir(), "ledger.db")
			backend := run(t, db)
			require.Len(t, backend.chains(), 1)
			for _, td := range backend.traces.AllTraces() {
				assert.NotContains(t, asJSON(t, new(ptrace.JSONMarshaler).MarshalTraces, record.AddedSpans(td)), claim)
			}
			why, err := exec.Command(binary(t), "ledger", "why", backend.chains()[0].TraceIDs[0], "--db", db).CombinedOutput()
			require.NoError(t, err, "%s", why)
			assert.Contains(t, string(why), claim)
		})
	}
}
