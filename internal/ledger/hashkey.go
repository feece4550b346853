package ledger

import (
	"errors"
	"os"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/state"
)

// ErrWrongKey means that a value cannot be looked up, because the ledger's hashes were made with another key.
var ErrWrongKey = errors.New("the ledger's values were hashed with another key than the one given " +
	"(BATONDIFF_HASH_KEY, hash_key in the configuration, or else the file beside the ledger whose name ends in .key)")

// ErrNeedsKey is for a writer to PostgreSQL that was given no key.
var ErrNeedsKey = errors.New("a PostgreSQL ledger needs BATONDIFF_HASH_KEY, the same for every collector and command; " +
	"make one with `openssl rand -hex 32`")

// KeyFile is where a SQLite ledger has its hash key, unless the user gives one.
func KeyFile(path string) string { return path + ".key" }

// hashers returns those that the ledger's records may have been hashed with, and counts the chains of other keys.
// It refuses keys under which nothing would ever be found.
func (l *Ledger) hashers(t txn) (hashers []record.Hasher, others int64, err error) {
	hashers = append(slices.Clone(l.given), record.Hasher{})
	if l.keyFile != "" {
		// It is read each time, since a writer may make it after this reader has started.
		if key, err := state.ReadKey(l.keyFile); err == nil {
			hashers = append(hashers, record.Hasher{Key: key})
		} else if !errors.Is(err, os.ErrNotExist) && len(l.given) == 0 {
			return nil, 0, err
		}
	}
	tallies, err := t.largest(topicKey, pageSize)
	var known, given, keyed int64
	for _, chains := range tallies {
		id := chains.labels[0]
		made := func(h record.Hasher) bool { return h.ID() == id }
		if id == "" || slices.ContainsFunc(hashers, made) {
			known += chains.n
		} else {
			others += chains.n
		}
		if slices.ContainsFunc(l.given, made) {
			given += chains.n
		} else if id != "" && !made(record.Hasher{}) {
			keyed += chains.n
		}
	}
	if err == nil && (known == 0 && others > 0 || len(l.given) > 0 && given == 0 && keyed > 0) {
		err = ErrWrongKey
	}
	return hashers, others, err
}
