package state

import (
	"bytes"
	"context"
	"fmt"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/extension/xextension/storage"
)

// Entries is a component's place in a storage extension. It is not safe for concurrent use.
type Entries struct {
	client storage.Client
	walker storage.Walker
	// unsaved is a batch that failed. No newer changes are taken until it is stored, which bounds it.
	unsaved map[string][]byte
}

// OpenEntries opens those of the component with some kind and id.
func OpenEntries(ctx context.Context, host component.Host, extension component.ID, kind component.Kind, id component.ID) (*Entries, error) {
	provider, ok := host.GetExtensions()[extension].(storage.Extension)
	if !ok {
		return nil, fmt.Errorf("storage names %q, which is not a storage extension under service::extensions", extension)
	}
	client, err := provider.GetClient(ctx, kind, id, "")
	if err != nil {
		return nil, fmt.Errorf("opening storage %q: %w", extension, err)
	}
	walker, ok := client.(storage.Walker)
	if !ok {
		_ = client.Close(ctx) // It has not been used.
		return nil, fmt.Errorf("storage %q cannot list its keys; state and file_storage can", extension)
	}
	return &Entries{client: client, walker: walker}, nil
}

// All reads every entry.
func (e *Entries) All(ctx context.Context) (map[string][]byte, error) {
	all := map[string][]byte{}
	err := e.walker.Walk(ctx, func(key string, value []byte) ([]*storage.Operation, error) {
		all[key] = bytes.Clone(value)
		return nil, nil
	})
	return all, err
}

// Failing reports whether the last Save failed.
func (e *Entries) Failing() bool { return e.unsaved != nil }

// Save stores what failed before, and then the changes, in which a nil value is a deletion.
func (e *Entries) Save(ctx context.Context, changes func() map[string][]byte) error {
	if err := e.write(ctx); err != nil {
		return err
	}
	e.unsaved = changes()
	return e.write(ctx)
}

func (e *Entries) write(ctx context.Context) error {
	var ops []*storage.Operation
	for key, value := range e.unsaved {
		if value == nil {
			ops = append(ops, storage.DeleteOperation(key))
		} else {
			ops = append(ops, storage.SetOperation(key, value))
		}
	}
	if len(ops) > 0 {
		if err := e.client.Batch(ctx, ops...); err != nil {
			return fmt.Errorf("storing the state: %w", err)
		}
	}
	e.unsaved = nil
	return nil
}

// Close may be called on nil, and more than once.
func (e *Entries) Close(ctx context.Context) error {
	if e == nil || e.client == nil {
		return nil
	}
	client := e.client
	e.client = nil
	return client.Close(ctx)
}
