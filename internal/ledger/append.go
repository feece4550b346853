package ledger

import (
	"context"
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

// What an entry and a look-up take in a database beyond their text, with the slack of its pages.
const (
	textPercent    = 145
	entryOverhead  = 700
	lookupOverhead = 40
)

// Append stores the records that are not stored yet and returns how many those were.
// After an error any number of them may be stored, and all can safely be given again.
func (l *Ledger) Append(ctx context.Context, records []record.Record) (int, error) {
	added := 0
	for batch := range slices.Chunk(records, pageSize) {
		n, err := l.appendBatch(ctx, batch)
		if err != nil {
			return added, fmt.Errorf("append to the ledger: %w", err)
		}
		added += n
	}
	return added, nil
}

func (l *Ledger) appendBatch(ctx context.Context, batch []record.Record) (added int, err error) {
	entries := make([]entry, len(batch))
	for i, r := range batch {
		if entries[i], err = newEntry(r); err != nil {
			return 0, err
		}
	}
	err = l.write(ctx, func(t txn) error {
		known, err := t.knownIdentities(entries)
		if err != nil {
			return err
		}
		tail, err := l.tail(t)
		if err != nil {
			return err
		}
		var records []stored
		var lookups []lookup
		for i, e := range entries {
			if known[e.identity] {
				continue
			}
			known[e.identity] = true
			s := stored{Record: batch[i], seq: tail.last.seq + 1}
			own := lookupsOf(s)
			tail.add(e, len(own))
			records, lookups = append(records, s), append(lookups, own...)
		}
		added = len(records)
		return t.retally(records, +1, func() error {
			if err := tail.store(t); err != nil {
				return err
			}
			return t.addLookups(lookups)
		})
	})
	return added, err
}

func (t txn) knownIdentities(entries []entry) (map[string]bool, error) {
	known := map[string]bool{}
	for chunk := range slices.Chunk(entries, 100) {
		args := make([]any, len(chunk))
		for i, e := range chunk {
			args[i] = e.identity
		}
		found, err := column[string](t, `SELECT identity FROM ledger_entries WHERE identity IN (`+placeholders(0, len(args))+`)`, args...)
		if err != nil {
			return nil, err
		}
		for _, identity := range found {
			known[identity] = true
		}
	}
	return known, nil
}

// tail links new entries to the end of the chain.
type tail struct {
	last entry
	now  int64
	rows [][]any
}

func (l *Ledger) tail(t txn) (*tail, error) {
	last, err := t.last()
	return &tail{last: last, now: l.clock.Now().UnixMilli()}, err
}

func (c *tail) add(e entry, lookups int) {
	e.seq, e.storedAt = c.last.seq+1, c.now
	e.bytesSoFar = c.last.bytesSoFar + int64((len(e.outline)+len(e.record))*textPercent/100+entryOverhead+lookups*lookupOverhead)
	e.hash = e.computeHash(c.last.head())
	c.last, c.rows = e, append(c.rows, e.columns())
}

func (c *tail) store(t txn) error {
	return t.insert(`INSERT INTO ledger_entries (`+entryColumns+`)`, c.rows, "")
}

func (l *Ledger) appendNote(t txn, kind string, note any) error {
	e, err := newNote(kind, note)
	if err != nil {
		return err
	}
	return l.appendEntry(t, e)
}

// appendEntry is for an entry that has no look-ups.
func (l *Ledger) appendEntry(t txn, e entry) error {
	tail, err := l.tail(t)
	if err != nil {
		return err
	}
	tail.add(e, 0)
	return tail.store(t)
}
