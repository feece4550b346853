package historyprocessor

import (
	"context"
	"errors"
	"slices"
	"sync"

	"go.opentelemetry.io/collector/consumer/consumererror"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/otel/metric"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	requestRecords = 200
	maxWaiting     = 10_000
)

var errNotTaken = errors.New("the next consumer did not take them in time")

// outbox holds results until the next consumer takes them. Its failures never fail a user's batch.
type outbox struct {
	consume         func(context.Context, ptrace.Traces) error
	tenantAttribute string
	logger          *zap.Logger
	lost            metric.Int64Counter

	mu      sync.Mutex
	waiting []record.Record
}

func (o *outbox) put(ctx context.Context, records []record.Record) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.waiting = append(o.waiting, records...)
	if extra := len(o.waiting) - maxWaiting; extra > 0 {
		o.waiting = slices.Delete(o.waiting, maxWaiting, len(o.waiting))
		o.lose(ctx, extra, errNotTaken)
	}
}

func (o *outbox) take() []record.Record {
	o.mu.Lock()
	defer o.mu.Unlock()
	records := o.waiting
	o.waiting = nil
	return records
}

// send stops at the first refusal, and keeps the rest for the next call.
func (o *outbox) send(ctx context.Context) {
	for records := o.take(); len(records) > 0; {
		request := records[:min(len(records), requestRecords)]
		switch err := o.consume(ctx, record.TenantSpans(request, o.tenantAttribute)); {
		case consumererror.IsPermanent(err):
			o.lose(ctx, len(request), err)
		case err != nil:
			o.put(ctx, records)
			return
		}
		records = records[len(request):]
	}
}

// drain is the last send.
func (o *outbox) drain(ctx context.Context) {
	o.send(ctx)
	if left := len(o.take()); left > 0 {
		o.lose(ctx, left, errNotTaken)
	}
}

func (o *outbox) lose(ctx context.Context, records int, err error) {
	o.lost.Add(ctx, int64(records))
	o.logger.Error("Added spans were lost", zap.Int("spans", records), zap.Error(err))
}
