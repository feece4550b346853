package ledgerexporter

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/collector/extension/xextension/storage"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
)

const upkeepEvery = time.Minute

type ledgerExporter struct {
	id     component.ID
	cfg    *Config
	ledger *ledger.Lazy
	holes  *holes
	clock  clockwork.Clock
	logger *zap.Logger
	// waiting counts the spans that were queued and are not stored yet.
	waiting delivery.Backlog
	// announced is true once the user has been told that retention removes records.
	announced bool
	abridged  record.AbridgedWarning
	// incidents is nil without the extension. The page needs them even if nothing alerts.
	incidents *incident.Tracker

	stop    context.CancelFunc
	running sync.WaitGroup
}

func newExporter(ctx context.Context, set exporter.Settings, cfg *Config, clock clockwork.Clock) (exporter.Traces, error) {
	target, err := ledger.Target(cfg.Path, string(cfg.DSN))
	if err != nil {
		return nil, err
	}
	e := &ledgerExporter{
		id: set.ID, cfg: cfg, ledger: ledger.NewLazy(target, ledger.Options{Mode: ledger.Create, Clock: clock}),
		holes: &holes{clock: clock, store: storage.NewNopClient()}, clock: clock, logger: set.Logger,
	}
	limit := delivery.NewShutdownLimit(clock)
	queued, err := exporterhelper.NewTraces(ctx, set, cfg, delivery.Bound(limit, e.push),
		exporterhelper.WithCapabilities(consumer.Capabilities{}),
		exporterhelper.WithStart(e.start), exporterhelper.WithShutdown(delivery.BoundShutdown(limit, e.shutdown)),
		exporterhelper.WithTimeout(cfg.Timeout), exporterhelper.WithQueue(cfg.Queue), exporterhelper.WithRetry(cfg.Retry),
	)
	return front{queued, e, limit}, err
}

// front stands before the queue.
type front struct {
	exporter.Traces
	e     *ledgerExporter
	limit *delivery.ShutdownLimit
}

// ConsumeTraces queues only the added spans, so that a stored queue never holds the user's own.
func (f front) ConsumeTraces(ctx context.Context, td ptrace.Traces) error {
	added := record.AddedSpans(td)
	spans := added.SpanCount()
	if spans == 0 {
		return nil
	}
	if f.e.incidents != nil {
		f.e.incidents.Add(record.FromSpans(added))
	}
	record.Enclose(added)
	f.e.waiting.Add(spans)
	err := f.Traces.ConsumeTraces(ctx, added)
	if err != nil {
		f.e.waiting.Add(-spans)
	}
	if errors.Is(err, exporterhelper.ErrQueueIsFull) {
		f.e.holes.overflowed(spans)
	}
	return err
}

func (front) Capabilities() consumer.Capabilities { return consumer.Capabilities{} }

// Shutdown keeps a database that hangs from holding up the collector's exit.
func (f front) Shutdown(ctx context.Context) error {
	return f.limit.Shutdown(ctx, func(ctx context.Context) error {
		// A stored queue would leave even the last chains of an orderly stop for the next start.
		if f.e.storage() != nil {
			f.limit.Await(func() bool { return f.e.waiting.Len() == 0 })
		}
		return f.Traces.Shutdown(ctx)
	})
}

func (e *ledgerExporter) storage() *component.ID {
	if queue := e.cfg.Queue.Get(); queue != nil {
		return queue.StorageID
	}
	return nil
}

// start does not wait for the database: without it, the user's traces must still be forwarded.
func (e *ledgerExporter) start(ctx context.Context, host component.Host) error {
	e.incidents = incident.Shared(host.GetExtensions())
	if id := e.storage(); id != nil {
		// The queue itself names an extension that is missing.
		if extension, ok := host.GetExtensions()[*id].(storage.Extension); ok {
			store, err := extension.GetClient(ctx, component.KindExporter, e.id, "holes")
			if err != nil {
				return err
			}
			e.holes.open(ctx, store)
		}
	}
	ctx, e.stop = context.WithCancel(context.Background())
	e.running.Go(func() {
		for {
			if err := e.upkeep(ctx); err != nil && ctx.Err() == nil {
				e.logger.Error("The ledger cannot be written; records wait in the queue until it can", zap.Error(err))
			}
			select {
			case <-ctx.Done():
				return
			case <-e.clock.After(upkeepEvery):
			}
		}
	})
	return nil
}

func (e *ledgerExporter) upkeep(ctx context.Context) error {
	if err := e.holes.tell(ctx, e.noteHoles); err != nil {
		return err
	}
	l, err := e.ledger.Get(ctx)
	if err != nil {
		return err
	}
	limits := e.cfg.Retention
	removed, err := l.Prune(ctx, ledger.Retention{MaxAge: limits.MaxAge, MaxBytes: limits.MaxSizeMiB << 20})
	if removed > 0 && !e.announced {
		e.announced = true
		e.logger.Warn("Retention is deleting the ledger's oldest records, and will go on without further warning. "+
			"To keep them, raise retention.max_age and retention.max_size_mib of the ledger exporter, or set them to 0",
			zap.Int("records", removed), zap.Stringer("max_age", limits.MaxAge), zap.Int64("max_size_mib", limits.MaxSizeMiB))
	}
	return err
}

func (e *ledgerExporter) noteHoles(ctx context.Context, holes []record.Hole) error {
	if len(holes) == 0 {
		return nil
	}
	l, err := e.ledger.Get(ctx)
	if err != nil {
		return err
	}
	return l.NoteHoles(ctx, holes)
}

func (e *ledgerExporter) push(ctx context.Context, td ptrace.Traces) error {
	l, err := e.ledger.Get(ctx)
	if err != nil {
		return err
	}
	if err := l.NoteHoles(ctx, record.Holes(td)); err != nil {
		return err
	}
	records := record.FromSpans(td)
	e.abridged.Check(e.logger, "The ledger keeps them without values, so it cannot show their diffs or look a value up", records)
	if _, err := l.Append(ctx, records); err != nil {
		return err
	}
	e.waiting.Add(-td.SpanCount())
	return nil
}

func (e *ledgerExporter) shutdown(ctx context.Context) error {
	if e.stop == nil {
		return nil
	}
	e.stop()
	e.running.Wait()
	if left := e.waiting.Len(); left > 0 {
		e.logger.Warn("The ledger did not take everything in time. The rest is kept only if sending_queue has a storage on a disk", zap.Int("spans", left))
	}
	if err := e.holes.tell(ctx, e.noteHoles); err != nil && e.storage() == nil {
		e.logger.Error("The ledger has missed records, and could not be told", zap.Error(err))
	}
	return errors.Join(e.holes.close(context.WithoutCancel(ctx)), e.ledger.Close())
}
