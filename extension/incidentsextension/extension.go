package incidentsextension

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/extension"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/state"
)

// saveEvery bounds what a crash can lose.
const saveEvery = time.Second

type incidentsExtension struct {
	id      component.ID
	cfg     *Config
	clock   clockwork.Clock
	logger  *zap.Logger
	tracker *incident.Tracker
	saving  delivery.Loop

	mu sync.Mutex
	// entries is nil while nothing can be stored.
	entries *state.Entries
}

func newExtension(set extension.Settings, cfg *Config, clock clockwork.Clock) *incidentsExtension {
	return &incidentsExtension{id: set.ID, cfg: cfg, clock: clock, logger: set.Logger, tracker: incident.New(clock)}
}

// Incidents is how incident.Shared finds the tracker.
func (e *incidentsExtension) Incidents() *incident.Tracker { return e.tracker }

// Dependencies makes the storage start first and stop last.
func (e *incidentsExtension) Dependencies() []component.ID {
	if e.cfg.Storage == nil {
		return nil
	}
	return []component.ID{*e.cfg.Storage}
}

func (e *incidentsExtension) Start(ctx context.Context, host component.Host) error {
	for id := range host.GetExtensions() {
		if id.Type() == e.id.Type() && id != e.id {
			return fmt.Errorf("a collector has one set of incidents, so remove %s or %s", id, e.id)
		}
	}
	if e.cfg.Storage == nil {
		e.logger.Info("Incidents and mutes end with the process, as the incidents extension has no storage")
	} else if err := e.restore(ctx, host); err != nil {
		return err
	}
	e.saving.Start(e.clock, saveEvery, func(ctx context.Context) { _ = e.save(ctx) })
	return nil
}

func (e *incidentsExtension) restore(ctx context.Context, host component.Host) error {
	entries, err := state.OpenEntries(ctx, host, *e.cfg.Storage, component.KindExtension, e.id)
	if err != nil {
		return err
	}
	e.tracker.SaveWith(func() error {
		e.mu.Lock()
		stored := e.entries != nil
		e.mu.Unlock()
		if !stored {
			return errors.New("the collector cannot store its incidents; its log says why")
		}
		return e.save(context.Background())
	})
	stored, err := entries.All(ctx)
	damaged := 0
	if err == nil {
		damaged, err = e.tracker.Restore(stored)
	}
	if damaged > 0 {
		e.logger.Warn("Damaged entries of the stored incidents were left out", zap.Int("entries", damaged), zap.Stringer("storage", e.cfg.Storage))
	}
	if err != nil {
		// Forwarding matters more, and a later release's state must not be overwritten.
		e.logger.Warn("The stored incidents cannot be read. They are left as they are, and this collector starts with none and keeps none",
			zap.String("cure", "Run the release that wrote them, or delete their file from the state folder"), zap.Stringer("storage", e.cfg.Storage), zap.Error(err))
		return entries.Close(ctx)
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.entries = entries
	return nil
}

func (e *incidentsExtension) save(ctx context.Context) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.entries == nil {
		return nil
	}
	failing := e.entries.Failing()
	err := e.entries.Save(ctx, e.tracker.Changes)
	if err != nil && !failing {
		e.logger.Error("The incidents could not be stored; this will be tried again every second", zap.Error(err))
	}
	return err
}

// Shutdown comes after that of every pipeline, so what they have told is stored too.
func (e *incidentsExtension) Shutdown(ctx context.Context) error {
	e.saving.Stop()
	e.tracker.Flush()
	err := e.save(ctx)
	e.mu.Lock()
	defer e.mu.Unlock()
	err, e.entries = errors.Join(err, e.entries.Close(ctx)), nil
	return err
}
