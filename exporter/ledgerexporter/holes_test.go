package ledgerexporter

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/exporter/exportertest"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

func holesOf(t *testing.T, path string) []record.Hole {
	l, err := ledger.Open(t.Context(), path, ledger.Options{})
	require.NoError(t, err)
	defer l.Close()
	v, err := l.Verify(t.Context(), ledger.Head{})
	require.NoError(t, err)
	require.Nil(t, v.Fault)
	return v.Holes
}

func TestAFullQueueLeavesAHole(t *testing.T) {
	path, clock := filepath.Join(t.TempDir(), "ledger.db"), clockwork.NewFakeClockAt(ledgertest.Start)
	require.NoError(t, os.Mkdir(path, 0o700))
	e := started(t, clock, map[string]any{"path": path, "sending_queue::sizer": "requests", "sending_queue::queue_size": 1})
	require.NoError(t, clock.BlockUntilContext(t.Context(), 1))
	spans := record.ToSpans(ledgertest.Renewal("C-1042", ledgertest.Start).Records())
	require.NoError(t, e.ConsumeTraces(t.Context(), spans))
	for range 2 {
		clock.Advance(time.Second)
		require.Error(t, e.ConsumeTraces(t.Context(), spans))
	}
	require.NoError(t, os.Remove(path))
	require.NoError(t, e.Shutdown(t.Context()))
	want := record.Hole{Cause: causeOverflow, From: ledgertest.Start.Add(time.Second), To: ledgertest.Start.Add(2 * time.Second), Spans: 2 * spans.SpanCount()}
	assert.Equal(t, []record.Hole{want}, holesOf(t, path))
}

func TestAHoleFromUpstreamIsNotedOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ledger.db")
	hole := record.Hole{Cause: "a queue was full", From: ledgertest.Start, To: ledgertest.Start, Spans: 7}
	spans := record.ToSpans(ledgertest.Renewal("C-1042", ledgertest.Start).Records())
	record.PutHole(spans, hole)
	e := started(t, clockwork.NewFakeClock(), map[string]any{"path": path})
	for range 2 {
		require.NoError(t, e.ConsumeTraces(t.Context(), spans))
	}
	require.NoError(t, e.Shutdown(t.Context()))
	assert.Equal(t, []record.Hole{hole}, holesOf(t, path))
}

func TestTheFirstDeletionIsAnnounced(t *testing.T) {
	path, clock := filepath.Join(t.TempDir(), "ledger.db"), clockwork.NewFakeClock()
	factory := newFactory(clock)
	set := exportertest.NewNopSettings(factory.Type())
	core, warnings := observer.New(zap.WarnLevel)
	set.Logger = zap.New(core)
	e, err := factory.CreateTraces(t.Context(), set, configured(t, map[string]any{"path": path, "retention::max_age": "1s"}))
	require.NoError(t, err)
	require.NoError(t, e.Start(t.Context(), componenttest.NewNopHost()))
	for _, customer := range []string{"C-1", "C-2"} {
		records := ledgertest.Renewal(customer, ledgertest.Start).Records()
		require.NoError(t, clock.BlockUntilContext(t.Context(), 1))
		require.NoError(t, e.ConsumeTraces(t.Context(), record.ToSpans(records)))
		awaitRecords(t, path, len(records))
		clock.Advance(upkeepEvery)
		awaitRecords(t, path, 0)
	}
	require.NoError(t, e.Shutdown(t.Context()))
	require.Equal(t, 1, warnings.Len())
	assert.Contains(t, warnings.All()[0].Message, "retention.max_age")
}
