package ledger

import (
	"context"
	"fmt"
	"time"
)

// Retention limits a ledger. A zero limit is none.
type Retention struct {
	// MaxAge counts from when a record was stored.
	MaxAge   time.Duration
	MaxBytes int64
}

// retentionNote says that all entries up to one were removed, and keeps that one's hash for the next to link to.
type retentionNote struct {
	Through int64  `json:"through"`
	Hash    string `json:"hash"`
}

// Prune removes the oldest entries until the rest are within the limits, and returns how many records went.
func (l *Ledger) Prune(ctx context.Context, limits Retention) (int, error) {
	removed := 0
	for {
		var records []stored
		err := l.write(ctx, func(t txn) error {
			entries, err := l.expired(t, limits)
			if err != nil {
				return err
			}
			// Notes alone are left, or each removal would leave a note for the next to remove.
			if records, err = decode(entries); err != nil || len(records) == 0 {
				return err
			}
			return l.remove(t, entries[len(entries)-1].head(), records)
		})
		if err != nil {
			return removed, fmt.Errorf("prune the ledger: %w", err)
		}
		if len(records) == 0 {
			return removed, nil
		}
		removed += len(records)
	}
}

// expired returns the entries at the start of the ledger that are past a limit, with at most a page of records.
func (l *Ledger) expired(t txn, limits Retention) ([]entry, error) {
	last, err := t.last()
	if err != nil {
		return nil, err
	}
	cutoff := l.clock.Now().Add(-limits.MaxAge).UnixMilli()
	var entries []entry
	for after, records := int64(0), 0; ; {
		page, err := t.entries(`WHERE seq > $1 ORDER BY seq LIMIT 50`, after)
		if err != nil || len(page) == 0 {
			return entries, err
		}
		for _, e := range page {
			tooOld := limits.MaxAge > 0 && e.storedAt < cutoff
			tooMuch := limits.MaxBytes > 0 && last.bytesSoFar-e.bytesSoFar >= limits.MaxBytes
			if records == pageSize || (!tooOld && !tooMuch) {
				return entries, nil
			}
			if e.holdsRecord() {
				records++
			}
			entries, after = append(entries, e), e.seq
		}
	}
}

func (l *Ledger) remove(t txn, through Head, records []stored) error {
	if err := l.appendNote(t, kindRetention, retentionNote{Through: through.Seq, Hash: through.Hash}); err != nil {
		return err
	}
	return t.retally(records, -1, func() error {
		if err := t.removeLookups(lookupsOfAll(records)); err != nil {
			return err
		}
		return t.exec(`DELETE FROM ledger_entries WHERE seq <= $1`, through.Seq)
	})
}
