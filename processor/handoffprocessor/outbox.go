package handoffprocessor

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/consumer/consumererror"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/otel/metric"
	"go.uber.org/zap"
	"golang.org/x/sync/semaphore"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// A request stays well under the 4 MiB that a gRPC receiver takes by default.
	requestRecords = 256
	requestBytes   = 2 << 20
	queuedRequests = 4096

	firstRetry = 250 * time.Millisecond
	lastRetry  = 5 * time.Second
)

// outbox sends added spans on in batches, and tries again for as long as they are refused.
// When it is full the engine waits, so that a result is never made only to be dropped.
type outbox struct {
	next            consumer.Traces
	tenantAttribute string
	clock           clockwork.Clock
	logger          *zap.Logger
	lost            metric.Int64Counter

	maxBytes int64
	room     *semaphore.Weighted
	queue    chan request
	// bytes is what waits or is being sent, and done counts the requests that have left.
	bytes, done atomic.Int64
}

type request struct {
	records []record.Record
	spans   ptrace.Traces
	bytes   int64
}

func (o *outbox) put(ctx context.Context, records []record.Record) {
	for len(records) > 0 {
		// A chain's spans are laid out best when they are written together.
		n := min(len(records), requestRecords)
		for n < len(records) && records[n].ChainID == records[n-1].ChainID {
			n++
		}
		o.enqueue(ctx, records[:n])
		records = records[n:]
	}
}

func (o *outbox) enqueue(ctx context.Context, records []record.Record) {
	spans := record.TenantSpans(records, o.tenantAttribute)
	size := new(ptrace.ProtoMarshaler).TracesSize(spans) + record.WholeBytes(spans)
	if half := len(records) / 2; size > requestBytes && half > 0 {
		o.enqueue(ctx, records[:half])
		o.enqueue(ctx, records[half:])
		return
	}
	// In memory, spans take about twice their size on the wire, and their records as much again as that size.
	r := request{records: records, spans: spans, bytes: min(3*int64(size), o.maxBytes)}
	if err := o.room.Acquire(ctx, r.bytes); err != nil {
		o.lose(ctx, spans.SpanCount(), err)
		return
	}
	o.bytes.Add(r.bytes)
	o.queue <- r
}

// run returns when the queue has been closed and is empty.
func (o *outbox) run(ctx context.Context) {
	for r := range o.queue {
		spans := r.spans.SpanCount()
		if err := o.send(ctx, r); err != nil {
			o.lose(ctx, spans, err)
		}
		o.room.Release(r.bytes)
		o.bytes.Add(-r.bytes)
		o.done.Add(1)
	}
}

func (o *outbox) send(ctx context.Context, r request) error {
	for wait := firstRetry; ctx.Err() == nil; wait = min(2*wait, lastRetry) {
		lending, endLoan := record.Lend(ctx, r.spans, r.records)
		err := o.next.ConsumeTraces(lending, r.spans)
		endLoan()
		if err == nil || consumererror.IsPermanent(err) {
			return err
		}
		if wait == firstRetry {
			o.logger.Warn("The next consumer refused added spans; they will be sent again", zap.Error(err))
		}
		// The next consumer owns what it was given, even if it refused it.
		r.spans = record.TenantSpans(r.records, o.tenantAttribute)
		select {
		case <-o.clock.After(wait):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

func (o *outbox) lose(ctx context.Context, spans int, err error) {
	o.lost.Add(context.WithoutCancel(ctx), int64(spans))
	o.logger.Error("Added spans were lost", zap.Int("spans", spans), zap.Error(err))
}

// sending numbers the request that is being sent, from 1. It is 0 when none waits.
func (o *outbox) sending() int64 {
	if o.bytes.Load() == 0 {
		return 0
	}
	return o.done.Load() + 1
}
