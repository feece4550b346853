package incident

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/flow"
	"github.com/batondiff/batondiff/internal/record"
)

// storeCountsEvery is long because every run changes the flow, and the counts of each incident of its agents.
const storeCountsEvery = 5 * time.Minute

// Flow returns the shares in which fields arrive, over all the handoffs that the tracker was given.
func (t *Tracker) Flow() *flow.Table { return t.flow }

// Flush makes the next Changes hold the flow and the clean runs too, however lately they were stored.
func (t *Tracker) Flush() {
	defer t.lock()()
	t.storeCountsAt = time.Time{}
}

// Held returns the recent runs, and the older ones that are samples, each newest first.
// A run that is no sample has the values of its flagged findings only, and its session.
func (t *Tracker) Held() (recent, older []record.Chain) {
	unlock := t.lock()
	isSample := map[string]bool{}
	for _, r := range t.runs.recent.Values() {
		recent, isSample[r.ID] = append(recent, r.chain()), t.runs.kept[r.ID] != nil
	}
	for _, r := range t.runs.kept {
		if !isSample[r.ID] {
			older = append(older, r.chain())
		}
	}
	unlock()
	for i, c := range recent {
		if !isSample[c.ID] {
			recent[i] = onlyFlaggedValues(c)
			recent[i].Session = c.Session
		}
	}
	newestFirst := func(a, b record.Chain) int { return cmp.Or(b.Start.Compare(a.Start), cmp.Compare(a.ID, b.ID)) }
	slices.SortFunc(recent, newestFirst)
	slices.SortFunc(older, newestFirst)
	return recent, older
}
