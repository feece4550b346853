package guardextension

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/extension"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/endpoint"
	"github.com/batondiff/batondiff/internal/guard"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
	"github.com/batondiff/batondiff/internal/state"
)

// saveEvery bounds what a crash can lose.
const saveEvery = time.Second

type guardExtension struct {
	set       extension.Settings
	cfg       *Config
	clock     clockwork.Clock
	contracts *contract.Source
	guard     *guard.Guard

	server       *http.Server
	stopWatching context.CancelFunc
	running      sync.WaitGroup
	saving       delivery.Loop

	mu sync.Mutex
	// entries is nil while nothing can be stored.
	entries *state.Entries
}

func newExtension(set extension.Settings, cfg *Config, clock clockwork.Clock) (*guardExtension, error) {
	contracts, err := contract.Open(cfg.Contracts, clock, set.Logger)
	if err != nil {
		return nil, err
	}
	recognizer, err := sharedmem.NewRecognizer(cfg.Memory, set.TelemetrySettings)
	if err != nil {
		return nil, err
	}
	g := guard.New(guard.Options{Contracts: contracts, Memory: recognizer, Trial: cfg.Trial}, clock)
	return &guardExtension{set: set, cfg: cfg, clock: clock, contracts: contracts, guard: g, stopWatching: func() {}}, nil
}

// ObserveRecords is how the handoff processor tells the guard of its findings.
func (e *guardExtension) ObserveRecords(records []record.Record) { e.guard.Observe(records) }

// Dependencies makes the storage start first and stop last.
func (e *guardExtension) Dependencies() []component.ID {
	if e.cfg.Storage == nil {
		return nil
	}
	return []component.ID{*e.cfg.Storage}
}

func (e *guardExtension) Start(ctx context.Context, host component.Host) error {
	if e.cfg.Storage != nil {
		if err := e.restore(ctx, host); err != nil {
			return err
		}
	}
	if e.contracts == nil {
		e.set.Logger.Warn("The guard has no contracts file, so it refuses only paused agents and stale writes")
	}
	if e.cfg.Trial {
		e.set.Logger.Warn("The guard is in trial, so it refuses nothing")
	}
	watching, stop := context.WithCancel(context.Background())
	e.stopWatching = stop
	e.running.Go(func() { e.contracts.Watch(watching) })
	e.saving.Start(e.clock, saveEvery, func(ctx context.Context) { _ = e.save(ctx) })
	return e.serve(ctx, host)
}

// serve does without the guard if it cannot listen, since the user's telemetry matters more. Hooks then refuse by themselves.
func (e *guardExtension) serve(ctx context.Context, host component.Host) (err error) {
	api := guard.API(e.guard, func() error { return e.save(context.Background()) }, e.set.Logger)
	if e.server, err = e.cfg.Server.ToServer(ctx, host.GetExtensions(), e.set.TelemetrySettings, endpoint.Restrict(string(e.cfg.Token), api)); err != nil {
		return err
	}
	listener, err := e.cfg.Server.ToListener(ctx)
	if err != nil {
		e.set.Logger.Error("The guard is not served; everything else goes on", zap.Error(err))
		return nil
	}
	e.set.Logger.Info("Serving the guard", zap.Stringer("address", listener.Addr()), zap.Bool("trial", e.cfg.Trial))
	e.running.Go(func() {
		if err := e.server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			e.set.Logger.Error("The guard is no longer served", zap.Error(err))
		}
	})
	return nil
}

func (e *guardExtension) restore(ctx context.Context, host component.Host) error {
	entries, err := state.OpenEntries(ctx, host, *e.cfg.Storage, component.KindExtension, e.set.ID)
	if err != nil {
		return err
	}
	stored, err := entries.All(ctx)
	damaged := 0
	if err == nil {
		damaged, err = e.guard.Restore(stored)
	}
	if damaged > 0 {
		e.set.Logger.Warn("Damaged entries of the guard's state were left out", zap.Int("entries", damaged))
	}
	if err != nil {
		e.set.Logger.Error("The guard's state cannot be read. It is left as it is, and the guard starts with no pauses and stores nothing",
			zap.String("cure", "Run the release that wrote it, or delete its file from the state folder"), zap.Error(err))
		return entries.Close(ctx)
	}
	e.entries = entries
	return nil
}

var errNotStored = errors.New("the guard cannot store its state; the collector's log says why")

func (e *guardExtension) save(ctx context.Context) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.entries == nil {
		if e.guard.Changes(); e.cfg.Storage != nil {
			return errNotStored
		}
		return nil
	}
	failing := e.entries.Failing()
	err := e.entries.Save(ctx, e.guard.Changes)
	if err != nil && !failing {
		e.set.Logger.Error("The guard's state could not be stored; this will be tried again every second", zap.Error(err))
	}
	return err
}

// Shutdown cuts off requests. A hook that gets no answer refuses.
func (e *guardExtension) Shutdown(ctx context.Context) (err error) {
	if e.server != nil {
		err = e.server.Close()
	}
	e.stopWatching()
	e.running.Wait()
	e.saving.Stop()
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.entries != nil {
		err, e.entries = errors.Join(err, e.entries.Save(ctx, e.guard.Changes), e.entries.Close(ctx)), nil
	}
	return err
}
