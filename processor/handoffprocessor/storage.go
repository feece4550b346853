package handoffprocessor

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/extension/xextension/storage"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/record"
)

// Saved chains are numbered from 0, without gaps.
func chainKey(n int) string { return "chain/" + strconv.Itoa(n) }

// resume takes up the chains that were running at the last shutdown, and empties the storage.
func (h *handoff) resume(ctx context.Context, host component.Host) error {
	extension, ok := host.GetExtensions()[*h.cfg.Storage].(storage.Extension)
	if !ok {
		return fmt.Errorf("storage names %q, which is not a storage extension of this service", h.cfg.Storage)
	}
	client, err := extension.GetClient(ctx, component.KindProcessor, h.id, "")
	if err != nil {
		return fmt.Errorf("opening the storage: %w", err)
	}
	var deletes []*storage.Operation
	for n := 0; ; n++ {
		data, err := client.Get(ctx, chainKey(n))
		if err != nil {
			return errors.Join(fmt.Errorf("reading the storage: %w", err), client.Close(ctx))
		}
		if data == nil {
			break
		}
		if err := h.engine.Resume(data, h.clock.Now()); err != nil {
			h.logger.Warn("A saved chain was not resumed", zap.Error(err))
		}
		deletes = append(deletes, storage.DeleteOperation(chainKey(n)))
	}
	if err := client.Batch(ctx, deletes...); err != nil {
		return errors.Join(fmt.Errorf("emptying the storage: %w", err), client.Close(ctx))
	}
	h.storage = client
	return nil
}

// finish gives the last records, and saves the running chains if there is a storage.
func (h *handoff) finish(ctx context.Context) []record.Record {
	now := h.inbox.drain(h.engine.Add)
	if h.storage == nil {
		return h.engine.Flush(now)
	}
	saved := 0
	records, err := h.engine.Suspend(now, func(chain []byte) error {
		saved++
		return h.storage.Set(ctx, chainKey(saved-1), chain)
	})
	if err = errors.Join(err, h.storage.Close(ctx)); err != nil {
		h.logger.Error("Not every running chain was saved; the others were analysed as they stood", zap.Error(err))
	}
	return records
}
