// Package ledger keeps records in an append-only, hash-linked table, in SQLite or PostgreSQL,
// and answers questions about them. docs/ledger.md describes the stored format.
//
// The entries are the only truth. Look-ups and tallies are derived from them in the same
// transaction, are checked by Verify, and can be rebuilt by Reindex.
package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/record"
)

// ErrNotFound means that the ledger holds nothing with the id that was asked for.
var ErrNotFound = errors.New("not in the ledger")

// Mode says what may be done to a ledger.
type Mode int

// The modes of opening.
const (
	// ReadOnly changes nothing.
	ReadOnly Mode = iota
	// ReadWrite needs a ledger that exists.
	ReadWrite
	// Create makes the ledger if there is none.
	Create
)

// Options say how to open a ledger.
type Options struct {
	Mode Mode
	// Keys are the hash keys that the user gave, for questions about a value. That of KeyFile is tried too.
	Keys []string
	// AcceptCopy lets a reader open a SQLite file in a folder that it cannot write to. It then sees no later change.
	AcceptCopy bool
	// Clock dates the entries. Nil is the real clock.
	Clock clockwork.Clock
}

// Ledger is safe for concurrent use, also by several processes.
type Ledger struct {
	db       *sql.DB
	backend  backend
	given    []record.Hasher
	keyFile  string
	clock    clockwork.Clock
	writable bool
}

// backend holds what differs between the databases.
type backend struct {
	read, write sql.TxOptions
	// lock makes a write transaction the only one, where beginning it has not.
	lock string
	// tables lists the names of the tables that the connection sees.
	tables string
	// shared is true if the ledger may stand beside tables of others.
	shared bool
	// claim sets up a database for writing, once it is known not to be another program's.
	claim func(context.Context, *sql.DB) error
	// clustered ends the definition of a table that is nothing but its primary key.
	clustered string
	// seqType is the type of a 64-bit primary key.
	seqType string
	// leave is a writer's last statement.
	leave string
	// scrub removes erased values from the database's own files, as far as that can be done.
	scrub func(context.Context, *sql.DB) error
}

// IsDSN reports whether target names a PostgreSQL database rather than a file.
func IsDSN(target string) bool {
	target = strings.ToLower(target)
	return strings.HasPrefix(target, "postgres://") || strings.HasPrefix(target, "postgresql://")
}

// Open opens the SQLite file or the postgres:// URL that target names.
func Open(ctx context.Context, target string, opts Options) (*Ledger, error) {
	l := &Ledger{clock: opts.Clock}
	for _, key := range opts.Keys {
		if key != "" {
			l.given = append(l.given, record.Hasher{Key: key})
		}
	}
	if l.clock == nil {
		l.clock = clockwork.NewRealClock()
	}
	var err error
	name := target
	if IsDSN(target) {
		name, l.backend = "in PostgreSQL", postgres // The URL may hold a password.
		l.db, err = openPostgres(target)
	} else {
		l.backend, l.keyFile = sqlite, KeyFile(target)
		l.db, err = openSQLite(ctx, target, opts)
	}
	if err != nil {
		return nil, fmt.Errorf("open the ledger: %w", err)
	}
	l.db.SetMaxOpenConns(8)
	if err := l.prepare(ctx, opts.Mode); err != nil {
		return nil, errors.Join(fmt.Errorf("open the ledger %s: %w", name, err), l.Close())
	}
	l.writable = opts.Mode != ReadOnly
	return l, nil
}

// Close releases the database.
func (l *Ledger) Close() error {
	if l.writable && l.backend.leave != "" {
		_, _ = l.db.Exec(l.backend.leave) // Nothing is lost without it.
	}
	return l.db.Close()
}

// txn is one transaction and the context that it lives in.
type txn struct {
	ctx context.Context
	tx  *sql.Tx
	// format is the version. The entries up to listedAfter are from before version 2, and not in its part of the index.
	format      int
	listedAfter int64
}

// read runs f on one snapshot of the ledger.
func read[T any](ctx context.Context, l *Ledger, f func(txn) (T, error)) (T, error) {
	return snapshot(ctx, l, func(t txn) (result T, err error) {
		if t, err = t.withFormat(); err != nil {
			return result, err
		}
		return f(t)
	})
}

func snapshot[T any](ctx context.Context, l *Ledger, f func(txn) (T, error)) (T, error) {
	tx, err := l.db.BeginTx(ctx, &l.backend.read)
	if err != nil {
		var none T
		return none, err
	}
	defer tx.Rollback() //nolint:errcheck // Nothing was changed.
	return f(txn{ctx: ctx, tx: tx})
}

// write runs f as the only writer, unless a later release has changed the format meanwhile.
func (l *Ledger) write(ctx context.Context, f func(txn) error) error {
	return l.exclusive(ctx, func(t txn) error {
		t, err := t.withFormat()
		if err != nil {
			return err
		}
		if t.format > len(migrations) {
			return versionError(t.format)
		}
		return f(t)
	})
}

func (l *Ledger) exclusive(ctx context.Context, f func(txn) error) error {
	tx, err := l.db.BeginTx(ctx, &l.backend.write)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It does nothing after a commit.
	t := txn{ctx: ctx, tx: tx}
	if l.backend.lock != "" {
		if err := t.exec(l.backend.lock); err != nil {
			return err
		}
	}
	if err := f(t); err != nil {
		return err
	}
	return tx.Commit()
}
