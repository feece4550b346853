package handoffprocessor

import (
	"context"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/extension/xextension/storage"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/processor"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/state"
	"github.com/batondiff/batondiff/processor/handoffprocessor/internal/metadata"
)

// tick is how often the engine looks for chains that have gone quiet.
const tick = 250 * time.Millisecond

// passingKey serves all processors that were given no key, for as long as the process lives.
var passingKey = sync.OnceValue(state.NewKey)

// handoff is the processor in a traces pipeline. The data path only fills the inbox; one goroutine
// drives the engine from it, and another empties the outbox.
type handoff struct {
	id        component.ID
	cfg       *Config
	logger    *zap.Logger
	clock     clockwork.Clock
	reader    *dialect.Reader
	contracts *contract.Source
	telemetry *metadata.TelemetryBuilder

	inbox  *inbox
	engine *engine.Engine
	outbox *delivery.Outbox
	// judge is nil unless one is configured.
	judge *judge.Judge
	// storage is nil unless one is configured.
	storage storage.Client
	// observers are the extensions that want its records, as the guard does.
	observers []recordObserver
	// reported is what the metrics have been told so far.
	reported engine.Stats

	stop    context.CancelFunc
	stopped sync.WaitGroup
}

type recordObserver interface{ ObserveRecords([]record.Record) }

func newHandoff(set processor.Settings, cfg *Config, next consumer.Traces, clock clockwork.Clock) (*handoff, error) {
	opts, err := cfg.Options(set.TelemetrySettings)
	if err != nil {
		return nil, err
	}
	telemetry, err := metadata.NewTelemetryBuilder(set.TelemetrySettings)
	if err != nil {
		return nil, err
	}
	if cfg.HashKey == "" {
		opts.Analysis.Hasher.Key = passingKey()
	}
	opts.OnBlind = (&adviser{logger: set.Logger, given: map[blindSpot]bool{}}).advise
	opts.OnPanic = func(stack []byte) {
		set.Logger.Error("The analysis of one chain failed; its spans were forwarded", zap.ByteString("stack", stack))
	}
	if cfg.Judge.HasValue() {
		if opts.Judge, err = judge.New(*cfg.Judge.Get(), cfg.Scores, set.TelemetrySettings, clock); err != nil {
			return nil, err
		}
	}
	budget := engine.NewBudget(opts.MaxBytes)
	inbox := newInbox(clock, budget.Inbox)
	opts.Behind = inbox.piling
	return &handoff{
		id: set.ID, cfg: cfg, logger: set.Logger, clock: clock, reader: opts.Reader, contracts: opts.Analysis.Contracts, telemetry: telemetry,
		inbox: inbox, engine: engine.New(opts), judge: opts.Judge,
		outbox: delivery.NewOutbox(delivery.OutboxSettings{
			Next: next, TenantAttribute: cfg.TenantAttribute, MaxBytes: int64(budget.Outbox), Patience: delivery.ShutdownGrace,
			Clock: clock, Logger: set.Logger, Lost: telemetry.ProcessorHandoffAddedSpansLost,
		}),
	}, nil
}

func (h *handoff) processTraces(_ context.Context, td ptrace.Traces) (ptrace.Traces, error) {
	h.inbox.put(assemble.TakeTraces(h.reader, td))
	return td, nil
}

func (h *handoff) start(ctx context.Context, host component.Host) error {
	if h.cfg.HashKey == "" {
		h.logger.Info("There is no hash_key, so one is made for this run. Its hashes match none from before a restart or from another collector")
	}
	if h.cfg.Storage != nil {
		if err := h.resume(ctx, host); err != nil {
			return err
		}
	}
	if h.judge != nil {
		if err := h.judge.Start(context.WithoutCancel(ctx), host.GetExtensions()); err != nil {
			return err
		}
	}
	for _, extension := range host.GetExtensions() {
		if o, ok := extension.(recordObserver); ok {
			h.observers = append(h.observers, o)
		}
	}
	running, stop := context.WithCancel(context.Background())
	h.stop = stop
	h.outbox.Start()
	ticker := h.clock.NewTicker(tick)
	h.stopped.Go(func() { h.contracts.Watch(running) })
	h.stopped.Go(func() {
		defer ticker.Stop()
		h.analyse(context.WithoutCancel(running), ticker.Chan(), running.Done())
	})
	return nil
}

func (h *handoff) analyse(ctx context.Context, ticks <-chan time.Time, stop <-chan struct{}) {
	for {
		select {
		case <-h.inbox.wake:
			// Chains close on ticks alone, so that their spans leave in few requests.
			h.inbox.drain(h.engine.Add)
		case <-ticks:
			h.publish(ctx, h.engine.Advance(h.inbox.drain(h.engine.Add)))
		case <-stop:
			h.publish(ctx, h.finish(ctx))
			if h.judge != nil {
				// A shutdown does not wait for a model. What it has answered already still goes out.
				h.judge.Stop()
				h.publish(ctx, h.engine.Reviews())
			}
			return
		}
	}
}

func (h *handoff) publish(ctx context.Context, records []record.Record) {
	h.report(ctx, records)
	for _, o := range h.observers {
		o.ObserveRecords(records)
	}
	h.outbox.Put(records)
}

// shutdown analyses what is open, and waits for as long as the next consumer keeps taking the results.
func (h *handoff) shutdown(ctx context.Context) error {
	defer h.telemetry.Shutdown()
	stop := h.stop
	if stop == nil {
		return nil
	}
	h.stop = nil
	h.inbox.closing.Store(true)
	h.outbox.Close(ctx, func() {
		stop()
		h.stopped.Wait()
	})
	return nil
}
