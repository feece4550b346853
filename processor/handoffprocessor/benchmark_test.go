package handoffprocessor

import (
	"slices"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/loadgen"
)

const tracesPerRequest = 10

func eachLoad(b *testing.B, run func(*testing.B, loadgen.Source)) {
	recordings, err := loadgen.ReadRecordings(b.Context(), "../../testdata/traces/*-*/*.otlp.jsonl.gz")
	require.NoError(b, err)
	b.Run("agents", func(b *testing.B) { run(b, loadgen.Agents(1, loadgen.MessageBytes)) })
	b.Run("recorded", func(b *testing.B) { run(b, loadgen.Recorded(1, recordings)) })
	b.Run("plain", func(b *testing.B) { run(b, loadgen.Plain(1)) })
}

// BenchmarkForwarding is all the time by which the processor delays a request.
func BenchmarkForwarding(b *testing.B) {
	eachLoad(b, func(b *testing.B, source loadgen.Source) {
		h := &handoff{reader: dialect.NewReader(), inbox: newInbox(clockwork.NewRealClock(), engine.DefaultMaxBytes)}
		requests := []ptrace.Traces{}
		for range 16 {
			requests = append(requests, source(tracesPerRequest))
		}
		var delays []time.Duration
		for b.Loop() {
			start := time.Now()
			_, _ = h.processTraces(b.Context(), requests[len(delays)%len(requests)])
			delays = append(delays, time.Since(start))
			h.inbox.drain(func(assemble.Batch, time.Time) {})
		}
		slices.Sort(delays)
		b.ReportMetric(float64(delays[len(delays)/2].Microseconds()), "p50-µs")
		b.ReportMetric(float64(delays[len(delays)*99/100].Microseconds()), "p99-µs")
	})
}

// BenchmarkAnalysis is all the work for a request, from taking it to writing the added spans,
// at 250 traces a second.
func BenchmarkAnalysis(b *testing.B) {
	eachLoad(b, func(b *testing.B, source loadgen.Source) {
		reader, now := dialect.NewReader(), time.Now()
		e := engine.New(engine.Options{Reader: reader})
		b.ReportAllocs()
		b.ResetTimer()
		for range b.N {
			b.StopTimer()
			td := source(tracesPerRequest)
			now = now.Add(40 * time.Millisecond)
			b.StartTimer()
			e.Add(assemble.TakeTraces(reader, td), now)
			record.ToSpans(e.Advance(now))
		}
		record.ToSpans(e.Flush(now))
	})
}
