package ledgerexporter

import (
	"context"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/patience"
)

const pruneEvery = time.Minute

type ledgerExporter struct {
	ledger    *ledger.Lazy
	retention ledger.Retention
	clock     clockwork.Clock
	logger    *zap.Logger

	stop    context.CancelFunc
	running sync.WaitGroup
}

func newExporter(ctx context.Context, set exporter.Settings, cfg *Config, clock clockwork.Clock) (exporter.Traces, error) {
	target, err := ledger.Target(cfg.Path, string(cfg.DSN))
	if err != nil {
		return nil, err
	}
	e := &ledgerExporter{
		ledger:    ledger.NewLazy(target, ledger.Options{Mode: ledger.Create, Clock: clock}),
		retention: ledger.Retention{MaxAge: cfg.Retention.MaxAge, MaxBytes: cfg.Retention.MaxSizeMiB << 20},
		clock:     clock, logger: set.Logger, stop: func() {},
	}
	limit := patience.NewLimit(clock)
	queued, err := exporterhelper.NewTraces(ctx, set, cfg, patience.Bound(limit, e.push),
		exporterhelper.WithCapabilities(consumer.Capabilities{}),
		exporterhelper.WithStart(e.start), exporterhelper.WithShutdown(e.shutdown),
		exporterhelper.WithTimeout(cfg.Timeout), exporterhelper.WithQueue(cfg.Queue), exporterhelper.WithRetry(cfg.Retry),
	)
	return bounded{queued, limit}, err
}

// bounded keeps a database that hangs from holding up the collector's exit.
type bounded struct {
	exporter.Traces
	limit *patience.Limit
}

func (b bounded) Shutdown(ctx context.Context) error { return b.limit.Shutdown(ctx, b.Traces.Shutdown) }

// start does not wait for the database: without it, the user's traces must still be forwarded.
func (e *ledgerExporter) start(context.Context, component.Host) error {
	ctx, stop := context.WithCancel(context.Background())
	e.stop = stop
	e.running.Go(func() {
		for {
			if err := e.prune(ctx); err != nil && ctx.Err() == nil {
				e.logger.Error("The ledger cannot be written; records wait in the queue until it can", zap.Error(err))
			}
			select {
			case <-ctx.Done():
				return
			case <-e.clock.After(pruneEvery):
			}
		}
	})
	return nil
}

func (e *ledgerExporter) prune(ctx context.Context) error {
	l, err := e.ledger.Get(ctx)
	if err != nil {
		return err
	}
	removed, err := l.Prune(ctx, e.retention)
	if removed > 0 {
		e.logger.Debug("Removed records past their retention", zap.Int("records", removed))
	}
	return err
}

func (e *ledgerExporter) push(ctx context.Context, td ptrace.Traces) error {
	records := emit.Records(td)
	if len(records) == 0 {
		return nil
	}
	l, err := e.ledger.Get(ctx)
	if err != nil {
		return err
	}
	_, err = l.Append(ctx, records)
	return err
}

func (e *ledgerExporter) shutdown(context.Context) error {
	e.stop()
	e.running.Wait()
	return e.ledger.Close()
}
