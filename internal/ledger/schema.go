package ledger

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// migrations[n] takes the format from version n to n+1. A released one is never edited. None may
// change an entry's hashed columns, and one that adds look-ups or tallies must
// leave the older records to Reindex, as startLists does: a collector cannot wait for it.
var migrations = []func(txn, backend) error{createTables, startLists}

var errNoLedger = errors.New("it holds no batondiff ledger")

func createTables(t txn, b backend) error {
	for _, statement := range []string{
		`CREATE TABLE ledger_format (version BIGINT NOT NULL)`,
		`INSERT INTO ledger_format VALUES (0)`,
		`CREATE TABLE ledger_entries (
			seq ` + b.seqType + ` PRIMARY KEY, stored_at BIGINT NOT NULL, bytes_so_far BIGINT NOT NULL,
			kind TEXT NOT NULL, identity TEXT NOT NULL UNIQUE, seal TEXT NOT NULL, hash TEXT NOT NULL,
			outline TEXT NOT NULL, salt TEXT NOT NULL, record TEXT NOT NULL)`,
		`CREATE TABLE ledger_lookups (
			key BIGINT NOT NULL, at BIGINT NOT NULL, seq BIGINT NOT NULL, PRIMARY KEY (key, at, seq)) ` + b.clustered,
		`CREATE TABLE ledger_tallies (
			key ` + b.seqType + ` PRIMARY KEY, topic TEXT NOT NULL, labels TEXT NOT NULL,
			n BIGINT NOT NULL, first_at BIGINT NOT NULL, last_at BIGINT NOT NULL)`,
		`CREATE INDEX ledger_tallies_by_topic ON ledger_tallies (topic, n)`,
	} {
		if err := t.exec(statement); err != nil {
			return err
		}
	}
	return nil
}

// startLists begins the look-ups of listKeys, for the records to come.
func startLists(t txn, _ backend) error {
	if err := t.exec(`ALTER TABLE ledger_format ADD COLUMN listed_after BIGINT NOT NULL DEFAULT 0`); err != nil {
		return err
	}
	return t.exec(`UPDATE ledger_format SET listed_after = (SELECT COALESCE(MAX(seq), 0) FROM ledger_entries)`)
}

// withFormat returns the transaction with what it must know of the format. A reader may find version 1.
func (t txn) withFormat() (txn, error) {
	var err error
	if t.format, err = t.version(); err != nil || t.format == 1 {
		t.listedAfter = forever
		return t, err
	}
	return t, t.tx.QueryRowContext(t.ctx, `SELECT listed_after FROM ledger_format`).Scan(&t.listedAfter)
}

// prepare brings the format up to date, unless the ledger is only read.
func (l *Ledger) prepare(ctx context.Context, mode Mode) error {
	version, err := snapshot(ctx, l, l.storedVersion)
	switch {
	case err != nil:
		return err
	case version == 0 && mode != Create:
		return errNoLedger
	case version > len(migrations):
		return versionError(version)
	}
	if mode != ReadOnly && l.backend.claim != nil {
		if err := l.backend.claim(ctx, l.db); err != nil {
			return err
		}
	}
	if version == len(migrations) || mode == ReadOnly {
		return nil
	}
	return l.exclusive(ctx, func(t txn) error {
		// Another collector may have got here first.
		version, err := l.storedVersion(t)
		if err != nil {
			return err
		}
		if version > len(migrations) {
			return versionError(version)
		}
		for _, migrate := range migrations[version:] {
			if err := migrate(t, l.backend); err != nil {
				return err
			}
		}
		return t.exec(`UPDATE ledger_format SET version = $1`, len(migrations))
	})
}

// storedVersion is zero for a database in which a ledger can be made.
func (l *Ledger) storedVersion(t txn) (int, error) {
	tables, err := column[string](t, l.backend.tables)
	switch {
	case err != nil:
		return 0, err
	case slices.Contains(tables, "ledger_format"):
		return t.version()
	case len(tables) > 0 && !l.backend.shared:
		return 0, errNoLedger
	}
	return 0, nil
}

func (t txn) version() (int, error) {
	versions, err := column[int](t, `SELECT version FROM ledger_format WHERE version > 0`)
	if err != nil {
		return 0, err
	}
	if len(versions) != 1 {
		return 0, errors.New("the table ledger_format is damaged")
	}
	return versions[0], nil
}

func versionError(version int) error {
	return fmt.Errorf("its format is version %d and this release reads up to %d: upgrade batondiff", version, len(migrations))
}
