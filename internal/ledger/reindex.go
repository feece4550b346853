package ledger

import "context"

// Reindex derives the look-ups and tallies from the entries again. Writers wait meanwhile.
func (l *Ledger) Reindex(ctx context.Context) error { return l.write(ctx, txn.reindex) }

func (t txn) reindex() error {
	t.listedAfter = 0
	if err := t.exec(`UPDATE ledger_format SET listed_after = 0`); err != nil {
		return err
	}
	for _, table := range []string{"ledger_lookups", "ledger_tallies"} {
		if err := t.exec(`DELETE FROM ` + table); err != nil {
			return err
		}
	}
	if err := t.scanRecords(func(page []stored) error { return t.addLookups(lookupsOfAll(page)) }); err != nil {
		return err
	}
	// Only now do the look-ups tell which summaries are superseded.
	return t.scanRecords(func(page []stored) error {
		counts := tallies{}
		if err := t.countCurrent(counts, page, +1); err != nil {
			return err
		}
		return t.addTallies(counts)
	})
}
