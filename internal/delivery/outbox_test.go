package delivery

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/otel/metric"
	"go.opentelemetry.io/otel/metric/noop"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/record"
)

type lostSpans struct {
	noop.Int64Counter
	n atomic.Int64
}

func (l *lostSpans) Add(_ context.Context, n int64, _ ...metric.AddOption) { l.n.Add(n) }

func oneRecord(n int) []record.Record {
	id := fmt.Sprintf("%016x", n+1)
	return []record.Record{{Version: record.Version, ChainID: id, TraceID: id + id, Summary: &record.Summary{ID: id, Revision: id}}}
}

// startOutbox has room for a few records. In a synctest bubble the real clock is a fake one.
func startOutbox(t *testing.T, consume consumer.ConsumeTracesFunc) (*Outbox, *lostSpans) {
	next, err := consumer.NewTraces(consume)
	require.NoError(t, err)
	lost := &lostSpans{}
	o := NewOutbox(OutboxSettings{Next: next, MaxBytes: 16 << 10, Patience: ShutdownGrace, Clock: clockwork.NewRealClock(), Logger: zap.NewNop(), Lost: lost})
	o.Start()
	return o, lost
}

func TestAnOutboxOutlastsRefusalsAndOnlyOfferLosesRecords(t *testing.T) {
	const records = 100
	for name, waits := range map[string]bool{"put": true, "offer": false} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var taken []string
				back := time.Now().Add(time.Hour)
				o, lost := startOutbox(t, func(_ context.Context, td ptrace.Traces) error {
					id := record.FromSpans(td)[0].ChainID
					td.ResourceSpans().RemoveIf(func(ptrace.ResourceSpans) bool { return true })
					if time.Now().Before(back) {
						return errors.New("the queue is full")
					}
					taken = append(taken, id)
					return nil
				})
				for n := range records {
					if waits {
						o.Put(oneRecord(n))
					} else {
						o.Offer(t.Context(), oneRecord(n))
					}
				}
				assert.Equal(t, waits, !time.Now().Before(back), "whether it waited for the consumer")
				time.Sleep(time.Until(back))
				o.Close(t.Context(), func() {})
				assert.NotEmpty(t, taken)
				assert.IsIncreasing(t, taken)
				assert.EqualValues(t, records-len(taken), lost.n.Load())
				assert.Equal(t, waits, len(taken) == records)
				assert.Zero(t, o.Bytes())
			})
		})
	}
}

func TestClosingAnOutboxWaitsForASlowConsumerAndNotForAStuckOne(t *testing.T) {
	const records = 20
	for delay, wantLost := range map[time.Duration]int{ShutdownGrace / 2: 0, time.Hour: records} {
		synctest.Test(t, func(t *testing.T) {
			o, lost := startOutbox(t, func(ctx context.Context, _ ptrace.Traces) error {
				select {
				case <-time.After(delay):
				case <-ctx.Done():
				}
				return ctx.Err()
			})
			start := time.Now()
			o.Close(t.Context(), func() {
				for n := range records {
					o.Put(oneRecord(n))
				}
			})
			assert.EqualValues(t, wantLost, lost.n.Load())
			if wantLost > 0 {
				assert.LessOrEqual(t, time.Since(start), 2*ShutdownGrace)
			}
		})
	}
}
