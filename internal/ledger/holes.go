package ledger

import (
	"context"
	"fmt"

	"github.com/batondiff/batondiff/internal/record"
)

// NoteHoles records that records are missing. A hole that is noted already is skipped.
func (l *Ledger) NoteHoles(ctx context.Context, holes []record.Hole) error {
	for _, hole := range holes {
		e, err := newNote(kindHole, hole)
		if err != nil {
			return err
		}
		e.identity = digest(kindHole, e.outline)[:32]
		err = l.write(ctx, func(t txn) error {
			if known, err := t.knownIdentities([]entry{e}); err != nil || len(known) > 0 {
				return err
			}
			return l.appendEntry(t, e)
		})
		if err != nil {
			return fmt.Errorf("note a hole in the ledger: %w", err)
		}
	}
	return nil
}
