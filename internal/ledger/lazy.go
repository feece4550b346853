package ledger

import (
	"cmp"
	"context"
	"errors"
	"sync"
)

// defaultPath is the ledger of a component whose configuration names none.
const defaultPath = "batondiff.db"

// Target checks a component's path and dsn options and returns what to open.
func Target(path, dsn string) (string, error) {
	switch {
	case path != "" && dsn != "":
		return "", errors.New("set path or dsn, not both")
	case IsDSN(path):
		return "", errors.New("a postgres:// URL belongs in dsn, not in path")
	case dsn != "" && !IsDSN(dsn):
		return "", errors.New("dsn must be a postgres:// URL")
	}
	return cmp.Or(dsn, path, defaultPath), nil
}

// Lazy opens a ledger when it is first needed, for components that must start while it is down.
type Lazy struct {
	target string
	opts   Options

	mu     sync.Mutex
	ledger *Ledger
}

// NewLazy opens nothing yet.
func NewLazy(target string, opts Options) *Lazy { return &Lazy{target: target, opts: opts} }

// Get returns the ledger, trying again to open it if that has failed so far.
func (z *Lazy) Get(ctx context.Context) (*Ledger, error) {
	z.mu.Lock()
	defer z.mu.Unlock()
	var err error
	if z.ledger == nil {
		z.ledger, err = Open(ctx, z.target, z.opts)
	}
	return z.ledger, err
}

// Close closes the ledger if it was opened.
func (z *Lazy) Close() error {
	z.mu.Lock()
	defer z.mu.Unlock()
	if z.ledger == nil {
		return nil
	}
	return z.ledger.Close()
}
