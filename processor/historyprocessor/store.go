package historyprocessor

import (
	"bytes"
	"context"
	"fmt"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/extension/xextension/storage"
	"go.uber.org/zap"
)

// store is the state's place in a storage extension.
type store struct {
	client storage.Client
	// unsaved is a batch that failed. No newer changes are taken until it is stored, which bounds it.
	unsaved map[string][]byte
}

func openStore(ctx context.Context, host component.Host, extension, processor component.ID) (*store, error) {
	provider, ok := host.GetExtensions()[extension].(storage.Extension)
	if !ok {
		return nil, fmt.Errorf("storage names %q, which is not a storage extension under service::extensions", extension)
	}
	client, err := provider.GetClient(ctx, component.KindProcessor, processor, "")
	if err != nil {
		return nil, fmt.Errorf("opening storage %q: %w", extension, err)
	}
	return &store{client: client}, nil
}

func (s *store) close(ctx context.Context) error {
	if s == nil || s.client == nil {
		return nil
	}
	client := s.client
	s.client = nil
	return client.Close(ctx)
}

func (p *historyProcessor) restore(ctx context.Context) error {
	walker, ok := p.store.client.(storage.Walker)
	if !ok {
		return fmt.Errorf("storage %q cannot list its keys; state and file_storage can", p.cfg.Storage)
	}
	stored := map[string][]byte{}
	err := walker.Walk(ctx, func(key string, value []byte) ([]*storage.Operation, error) {
		stored[key] = bytes.Clone(value)
		return nil, nil
	})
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
		err, p.store = p.store.close(ctx), nil
	}
	return err
}

// save stores what has changed. It is never called from two goroutines at once.
func (p *historyProcessor) save(ctx context.Context) error {
	s := p.store
	if s == nil {
		return nil
	}
	failing := s.unsaved != nil
	err := s.write(ctx)
	if err == nil {
		p.mu.Lock()
		s.unsaved = p.history.Changes()
		p.mu.Unlock()
		err = s.write(ctx)
	}
	if err != nil {
		p.telemetry.ProcessorHistoryStorageFailures.Add(ctx, 1)
		if !failing {
			p.logger.Error("The state could not be stored; this will be tried again every second", zap.Error(err))
		}
	}
	return err
}

func (s *store) write(ctx context.Context) error {
	var ops []*storage.Operation
	for key, value := range s.unsaved {
		if value == nil {
			ops = append(ops, storage.DeleteOperation(key))
		} else {
			ops = append(ops, storage.SetOperation(key, value))
		}
	}
	if len(ops) > 0 {
		if err := s.client.Batch(ctx, ops...); err != nil {
			return fmt.Errorf("storing the state: %w", err)
		}
	}
	s.unsaved = nil
	return nil
}
