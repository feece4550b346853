package historyprocessor

import (
	"context"

	"go.uber.org/zap"
)

func (p *historyProcessor) restore(ctx context.Context) error {
	stored, err := p.store.All(ctx)
	damaged := 0
	if err == nil {
		damaged, err = p.history.Restore(stored)
	}
	if damaged > 0 {
		p.telemetry.ProcessorHistoryStorageFailures.Add(ctx, 1)
		p.logger.Warn("Damaged entries of the stored state were left out", zap.Int("entries", damaged), zap.Stringer("storage", p.cfg.Storage))
	}
	if err != nil {
		// Forwarding matters more than baselines, and a later release's state must not be overwritten.
		p.telemetry.ProcessorHistoryStorageFailures.Add(ctx, 1)
		p.logger.Warn("The stored state cannot be read. It is left as it is, and this collector has no baselines and keeps none",
			zap.String("cure", "Run the release that wrote it, or delete its file from the state folder"), zap.Stringer("storage", p.cfg.Storage), zap.Error(err))
		err, p.store = p.store.Close(ctx), nil
	}
	return err
}

// save stores what has changed. It is never called from two goroutines at once.
func (p *historyProcessor) save(ctx context.Context) error {
	if p.store == nil {
		return nil
	}
	failing := p.store.Failing()
	err := p.store.Save(ctx, func() map[string][]byte {
		p.mu.Lock()
		defer p.mu.Unlock()
		return p.history.Changes()
	})
	if err != nil {
		p.telemetry.ProcessorHistoryStorageFailures.Add(ctx, 1)
		if !failing {
			p.logger.Error("The state could not be stored; this will be tried again every second", zap.Error(err))
		}
	}
	return err
}
