package stateextension

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/extension/xextension/storage"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/state"
)

// retryAfter spares a full disk from being offered a whole queue with every request.
const retryAfter = 10 * time.Second

// client holds in memory what it cannot write, since an exporter whose queue fails forwards nothing.
// Its owner's own limits bound that memory.
type client struct {
	clock  clockwork.Clock
	faults faults

	mu sync.Mutex
	// file is nil when there is none to be had.
	file *state.File
	// unwritten lies over the file. A nil value is a deletion.
	unwritten map[string][]byte
	// endFault is set while writing fails, and retryAt is then the time of the next try.
	endFault func(context.Context)
	retryAt  time.Time
}

var _ storage.Walker = (*client)(nil)

func (c *client) Get(ctx context.Context, key string) ([]byte, error) {
	get := storage.GetOperation(key)
	err := c.Batch(ctx, get)
	return get.Value, err
}

func (c *client) Set(ctx context.Context, key string, value []byte) error {
	return c.Batch(ctx, storage.SetOperation(key, value))
}

func (c *client) Delete(ctx context.Context, key string) error {
	return c.Batch(ctx, storage.DeleteOperation(key))
}

func (c *client) Batch(ctx context.Context, ops ...*storage.Operation) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, op := range ops {
		switch op.Type {
		case storage.Get:
			op.Value = c.get(ctx, op.Key)
		case storage.Set:
			c.unwritten[op.Key] = append([]byte{}, op.Value...)
		case storage.Delete:
			c.delete(op.Key)
		}
	}
	if !c.clock.Now().Before(c.retryAt) {
		c.write(ctx)
	}
	return nil
}

func (c *client) get(ctx context.Context, key string) []byte {
	if value, ok := c.unwritten[key]; ok || c.file == nil {
		return slices.Clone(value)
	}
	value, err := c.file.Get(key)
	if err != nil {
		c.fail(ctx, err)
	}
	return value
}

// delete remembers a deletion only if the file needs it, or a queue's would pile up for as long as the disk is full.
func (c *client) delete(key string) {
	_, inMemory := c.unwritten[key]
	delete(c.unwritten, key)
	if c.file == nil {
		return
	}
	if inMemory {
		if stored, _ := c.file.Get(key); stored == nil {
			return
		}
	}
	c.unwritten[key] = nil
}

func (c *client) write(ctx context.Context) {
	if c.file == nil || len(c.unwritten) == 0 {
		return
	}
	if err := c.file.Write(c.unwritten); err != nil {
		c.fail(ctx, err)
		return
	}
	clear(c.unwritten)
	if c.endFault != nil {
		c.endFault(ctx)
		c.endFault = nil
	}
}

func (c *client) fail(ctx context.Context, err error) {
	c.retryAt = c.clock.Now().Add(retryAfter)
	if c.endFault == nil {
		c.endFault = c.faults.begin(ctx, err)
	}
}

func (c *client) Walk(ctx context.Context, visit storage.WalkFunc) error {
	var later []*storage.Operation
	all := c.all(ctx)
	for _, key := range slices.Sorted(maps.Keys(all)) {
		ops, err := visit(key, all[key])
		if later = append(later, ops...); errors.Is(err, storage.SkipAll) {
			break
		} else if err != nil {
			return err
		}
	}
	return c.Batch(ctx, later...)
}

func (c *client) all(ctx context.Context) map[string][]byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	all := map[string][]byte{}
	if c.file != nil {
		var err error
		if all, err = c.file.All(); err != nil {
			c.fail(ctx, err)
		}
	}
	maps.Copy(all, c.unwritten)
	maps.DeleteFunc(all, func(_ string, value []byte) bool { return value == nil })
	return all
}

// Close logs its failures, as every other method does.
func (c *client) Close(ctx context.Context) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.file == nil {
		return nil
	}
	if c.write(ctx); len(c.unwritten) > 0 {
		c.faults.logger.Error("The latest changes could not be written to the state folder, and are lost", zap.String("folder", c.faults.folder))
	}
	if err := c.file.Close(); err != nil {
		c.faults.logger.Warn("A file of the state folder may still hold deleted values", zap.String("folder", c.faults.folder), zap.Error(err))
	}
	c.file = nil
	return nil
}
