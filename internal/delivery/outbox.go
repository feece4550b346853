package delivery

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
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
	// RequestBytes keeps a request well under the 4 MiB that a gRPC receiver takes by default.
	RequestBytes   = 2 << 20
	requestRecords = 256
	queuedRequests = 4096

	firstRetry = 250 * time.Millisecond
	lastRetry  = 5 * time.Second
)

var errFull = errors.New("too many wait for the next consumer")

// OutboxSettings is what a processor gives its Outbox.
type OutboxSettings struct {
	Next            consumer.Traces
	TenantAttribute string
	MaxBytes        int64
	// Patience is how long one request may hold up Close. It is given up within twice that.
	Patience time.Duration
	Clock    clockwork.Clock
	Logger   *zap.Logger
	// Lost counts the spans that were given up.
	Lost metric.Int64Counter
}

// Outbox sends a processor's records on as added spans, and tries again for as long as they are refused.
// The exporter helper's queue does not fit: it would resend spans that the next consumer already owns.
type Outbox struct {
	set   OutboxSettings
	room  *semaphore.Weighted
	queue chan request
	// bytes is what waits or is being sent, and done counts the requests that have left.
	bytes, done atomic.Int64
	refused     atomic.Bool

	lasts           context.Context
	giveUp          context.CancelFunc
	closing, closed chan struct{}
}

type request struct {
	records []record.Record
	spans   ptrace.Traces
	bytes   int64
}

// NewOutbox returns an Outbox that empties its queue from Start on.
func NewOutbox(set OutboxSettings) *Outbox {
	lasts, giveUp := context.WithCancel(context.Background())
	return &Outbox{
		set: set, room: semaphore.NewWeighted(set.MaxBytes), queue: make(chan request, queuedRequests),
		lasts: lasts, giveUp: giveUp, closing: make(chan struct{}), closed: make(chan struct{}),
	}
}

// Put queues records, and waits for room, so that a result is never made only to be dropped.
func (o *Outbox) Put(records []record.Record) {
	o.split(records, func(r request) {
		if err := o.room.Acquire(o.lasts, r.bytes); err != nil {
			o.lose(r.spans.SpanCount(), err)
			return
		}
		o.bytes.Add(r.bytes)
		o.queue <- r
	})
}

// Offer is Put for the path of a user's batch, which must not wait for room. The records go out before it
// returns, unless the next consumer is refusing. They then join the queue, or are lost if that is full.
func (o *Outbox) Offer(ctx context.Context, records []record.Record) {
	o.split(records, func(r request) {
		if !o.refused.Load() && o.try(ctx, &r) {
			return
		}
		if !o.room.TryAcquire(r.bytes) {
			o.lose(r.spans.SpanCount(), errFull)
			return
		}
		o.bytes.Add(r.bytes)
		o.queue <- r
	})
}

// split makes requests. A chain's spans are laid out best when they are written together.
func (o *Outbox) split(records []record.Record, use func(request)) {
	for len(records) > 0 {
		n := min(len(records), requestRecords)
		for n < len(records) && records[n].ChainID == records[n-1].ChainID {
			n++
		}
		o.fit(records[:n], use)
		records = records[n:]
	}
}

func (o *Outbox) fit(records []record.Record, use func(request)) {
	spans := record.TenantSpans(records, o.set.TenantAttribute)
	size := new(ptrace.ProtoMarshaler).TracesSize(spans) + record.WholeBytes(spans)
	if half := len(records) / 2; size > RequestBytes && half > 0 {
		o.fit(records[:half], use)
		o.fit(records[half:], use)
		return
	}
	// In memory, spans take about twice their size on the wire, and their records as much again as that size.
	// With the least charge, a request that has room also has a place in the queue.
	least := o.set.MaxBytes/queuedRequests + 1
	use(request{records: records, spans: spans, bytes: min(max(3*int64(size), least), o.set.MaxBytes)})
}

// Start sends what is queued, until Close.
func (o *Outbox) Start() {
	go func() {
		defer close(o.closed)
		for {
			select {
			case r := <-o.queue:
				o.send(r)
			case <-o.closing:
				for len(o.queue) > 0 {
					o.send(<-o.queue)
				}
				return
			}
		}
	}()
}

func (o *Outbox) send(r request) {
	defer o.done.Add(1)
	defer o.bytes.Add(-r.bytes)
	defer o.room.Release(r.bytes)
	waits := backoff.ExponentialBackOff{InitialInterval: firstRetry, Multiplier: 2, MaxInterval: lastRetry}
	for o.lasts.Err() == nil {
		if o.try(o.lasts, &r) {
			return
		}
		select {
		case <-o.set.Clock.After(waits.NextBackOff()):
		case <-o.lasts.Done():
		}
	}
	o.lose(r.spans.SpanCount(), o.lasts.Err())
}

// try reports whether the request is done with: taken, or refused for good.
func (o *Outbox) try(ctx context.Context, r *request) bool {
	spans := r.spans.SpanCount()
	err := o.set.Next.ConsumeTraces(ctx, r.spans)
	if err == nil || consumererror.IsPermanent(err) {
		if o.refused.Store(false); err != nil {
			o.lose(spans, err)
		}
		return true
	}
	if !o.refused.Swap(true) {
		o.set.Logger.Warn("The next consumer refused added spans; they will be sent again", zap.Error(err))
	}
	// The next consumer owns what it was given, even if it refused it.
	r.spans = record.TenantSpans(r.records, o.set.TenantAttribute)
	return false
}

func (o *Outbox) lose(spans int, err error) {
	o.set.Lost.Add(context.Background(), int64(spans))
	o.set.Logger.Error("Added spans were lost", zap.Int("spans", spans), zap.Error(err))
}

// Bytes is about how much memory the queue holds.
func (o *Outbox) Bytes() int { return int(o.bytes.Load()) }

// Close calls finish, which may still put records, and waits for as long as the next consumer keeps taking them.
func (o *Outbox) Close(ctx context.Context, finish func()) {
	defer o.giveUp()
	defer context.AfterFunc(ctx, o.giveUp)()
	watch := o.set.Clock.NewTicker(o.set.Patience)
	defer watch.Stop()
	go func() {
		defer close(o.closing)
		finish()
	}()
	for sending := o.sending(); ; {
		select {
		case <-o.closed:
			return
		case <-watch.Chan():
			before := sending
			if sending = o.sending(); sending != 0 && sending == before {
				o.giveUp()
			}
		}
	}
}

// sending numbers the request that is being sent, from 1. It is 0 when none waits.
func (o *Outbox) sending() int64 {
	if o.bytes.Load() == 0 {
		return 0
	}
	return o.done.Load() + 1
}
