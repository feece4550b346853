package historyprocessor

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/processor"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/history"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/state"
	"github.com/batondiff/batondiff/processor/historyprocessor/internal/metadata"
)

const (
	// tick is how often waiting chains are examined, and changes stored.
	tick = time.Second
	// outboxBytes holds some thousands of results while the next consumer refuses them.
	outboxBytes = 64 << 20
)

type historyProcessor struct {
	id        component.ID
	cfg       *Config
	clock     clockwork.Clock
	logger    *zap.Logger
	telemetry *metadata.TelemetryBuilder
	outbox    *delivery.Outbox
	contracts *contract.Source
	// store is nil without a storage extension.
	store *state.Entries
	// incidents is nil without the extension.
	incidents *incident.Tracker
	abridged  record.AbridgedWarning

	mu      sync.Mutex
	history *history.History
	// reported is what the metrics have been told so far.
	reported history.Stats

	stop    context.CancelFunc
	stopped sync.WaitGroup
}

func newProcessor(set processor.Settings, cfg *Config, next consumer.Traces, clock clockwork.Clock) (*historyProcessor, error) {
	contracts, err := contract.Open(cfg.Contracts, clock, set.Logger)
	if err != nil {
		return nil, err
	}
	telemetry, err := metadata.NewTelemetryBuilder(set.TelemetrySettings)
	if err != nil {
		return nil, err
	}
	p := &historyProcessor{
		id: set.ID, cfg: cfg, clock: clock, logger: set.Logger, telemetry: telemetry,
		contracts: contracts,
		outbox: delivery.NewOutbox(delivery.OutboxSettings{
			Next: next, TenantAttribute: cfg.TenantAttribute, MaxBytes: outboxBytes, Patience: delivery.ShutdownGrace / 2,
			Clock: clock, Logger: set.Logger, Lost: telemetry.ProcessorHistoryAddedSpansLost,
		}),
	}
	muting := *cfg
	muting.MuteReason = func(f record.Finding) string { return contracts.Rules().MuteReason(f) }
	muting.Accepts = func(tenant string, f record.Finding) bool {
		return p.incidents != nil && p.incidents.Accepts(tenant, f)
	}
	p.history = history.New(muting)
	return p, nil
}

// processTraces sends results ahead of the batch, so that they are there when its chains are shown.
func (p *historyProcessor) processTraces(ctx context.Context, td ptrace.Traces) (ptrace.Traces, error) {
	var revised, results []record.Record
	records := record.FromSpans(td)
	p.abridged.Check(p.logger, "History learns nothing from them, and checks nothing in them", records)
	if records = slices.DeleteFunc(records, func(r record.Record) bool { return r.Abridged }); len(records) > 0 {
		results = p.update(ctx, func(h *history.History) (added []record.Record) {
			revised, added = h.Pass(records, p.clock.Now())
			return added
		})
	}
	td = record.Withheld(record.Rewrite(td, revised))
	if p.incidents != nil && len(records) > 0 {
		// Incidents need both in the order of the runs.
		p.incidents.Add(append(record.FromSpans(td), results...))
	}
	p.outbox.Offer(ctx, results)
	return td, nil
}

func (p *historyProcessor) update(ctx context.Context, change func(*history.History) []record.Record) []record.Record {
	p.mu.Lock()
	defer p.mu.Unlock()
	results := change(p.history)
	now := p.history.Stats()
	p.telemetry.ProcessorHistoryBytesHeld.Add(ctx, int64(now.Bytes-p.reported.Bytes))
	p.telemetry.ProcessorHistoryEvictions.Add(ctx, int64(now.Evictions-p.reported.Evictions))
	p.reported = now
	return results
}

func (p *historyProcessor) start(ctx context.Context, host component.Host) error {
	p.incidents = incident.Shared(host.GetExtensions())
	if p.cfg.Storage != nil {
		var err error
		if p.store, err = state.OpenEntries(ctx, host, *p.cfg.Storage, component.KindProcessor, p.id); err != nil {
			return err
		}
		if err := p.restore(ctx); err != nil {
			return err
		}
	}
	running, stop := context.WithCancel(context.Background())
	p.stop = stop
	p.outbox.Start()
	p.stopped.Go(func() { p.contracts.Watch(running) })
	// The two are apart so that a stuck exporter does not keep the state from being stored.
	p.everyTick(running, func(ctx context.Context) {
		p.outbox.Put(p.update(ctx, func(h *history.History) []record.Record { return h.Advance(p.clock.Now()) }))
	})
	p.everyTick(running, func(ctx context.Context) { _ = p.save(ctx) })
	return nil
}

func (p *historyProcessor) everyTick(running context.Context, work func(context.Context)) {
	ticker := p.clock.NewTicker(tick)
	p.stopped.Go(func() {
		defer ticker.Stop()
		for {
			select {
			case <-ticker.Chan():
				work(context.WithoutCancel(running))
			case <-running.Done():
				return
			}
		}
	})
}

// shutdown examines the chains that wait, sends what they show, and stores the state.
func (p *historyProcessor) shutdown(ctx context.Context) error {
	defer p.telemetry.Shutdown()
	stop := p.stop
	if stop == nil {
		return p.store.Close(ctx)
	}
	p.stop = nil
	p.outbox.Close(ctx, func() {
		stop()
		p.stopped.Wait()
		p.outbox.Put(p.update(ctx, (*history.History).Flush))
	})
	return errors.Join(p.save(ctx), p.store.Close(ctx))
}
