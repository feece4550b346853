package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const (
	ownerOnly = 0o600
	// lockWait is how long a connection waits for another's lock.
	lockWait = 20 * time.Second
)

var sqlite = backend{
	read:      sql.TxOptions{ReadOnly: true},
	tables:    `SELECT name FROM sqlite_master WHERE type = 'table'`,
	claim:     useWriteAheadLog,
	clustered: "WITHOUT ROWID",
	seqType:   "INTEGER",
	// SQLite does this only for the last connection, which may be the page's. A copy of the file would then lack records.
	leave: `PRAGMA wal_checkpoint(PASSIVE)`,
	scrub: emptyWriteAheadLog,
}

func openSQLite(ctx context.Context, path string, opts Options) (*sql.DB, error) {
	if errNoSQLite != nil {
		return nil, errNoSQLite
	}
	mode := opts.Mode
	if strings.Contains(path, "://") || strings.Contains(path, "password=") {
		return nil, errors.New("expected the path of a file or a postgres:// URL")
	}
	if err := prepareFile(path, mode); err != nil {
		return nil, err
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	settings := url.Values{"mode": {"ro"}, "_pragma": {fmt.Sprintf("busy_timeout(%d)", lockWait.Milliseconds()), "cache_size(-16384)"}}
	if mode != ReadOnly {
		settings.Set("mode", "rw")
		settings.Set("_txlock", "immediate")
		settings["_pragma"] = append(settings["_pragma"],
			"synchronous(FULL)", "secure_delete(ON)", "journal_size_limit(16777216)")
	}
	db, err := connect(path, settings)
	if err != nil || mode != ReadOnly || !opts.AcceptCopy || !lacksSideFiles(ctx, db, path) {
		return db, err
	}
	// No writer has the file open, so the locks that need those files can be done without.
	if _, err := os.Stat(path + "-wal"); err == nil {
		settings.Set("vfs", "unix-none")
		settings.Set("_pragma", "locking_mode(EXCLUSIVE)") // It must come before any that reads.
	} else {
		settings.Set("immutable", "1")
	}
	db.Close()
	return connect(path, settings)
}

func connect(path string, settings url.Values) (*sql.DB, error) {
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return sql.Open("sqlite", (&url.URL{Scheme: "file", Path: path, RawQuery: settings.Encode()}).String())
}

// lacksSideFiles reports whether a reader failed to make the files that SQLite needs beside a ledger.
func lacksSideFiles(ctx context.Context, db *sql.DB, path string) bool {
	if _, err := db.ExecContext(ctx, `PRAGMA schema_version`); err == nil {
		return false
	}
	_, walErr := os.Stat(path + "-wal")
	_, shmErr := os.Stat(path + "-shm")
	return walErr != nil || shmErr != nil
}

// prepareFile makes a new file private before SQLite, whose side files copy its mode, writes to it.
func prepareFile(path string, mode Mode) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist) && mode == Create:
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, ownerOnly)
		if err != nil {
			return err
		}
		return file.Close()
	case errors.Is(err, os.ErrNotExist):
		return fmt.Errorf("%s does not exist", path)
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file", path)
	case info.Size() == 0 && mode == Create:
		return os.Chmod(path, ownerOnly)
	}
	return nil
}

// useWriteAheadLog tries again by itself: of two connections that switch at once, SQLite refuses one without waiting.
func useWriteAheadLog(ctx context.Context, db *sql.DB) error {
	_, err := backoff.Retry(ctx, func() (sql.Result, error) {
		result, err := db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		if err != nil && !isBusy(err) {
			err = backoff.Permanent(err)
		}
		return result, err
	}, backoff.WithBackOff(backoff.NewConstantBackOff(10*time.Millisecond)), backoff.WithMaxElapsedTime(lockWait))
	return err
}

func emptyWriteAheadLog(ctx context.Context, db *sql.DB) error {
	var busy, pages, moved int
	if err := db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &pages, &moved); err != nil {
		return err
	}
	if busy != 0 {
		return errors.New("another process is reading the ledger")
	}
	return nil
}
