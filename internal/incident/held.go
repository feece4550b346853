package incident

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// storeCountsEvery is long because every run changes the flow, and the counts of each incident of its agents.
const storeCountsEvery = 5 * time.Minute

// Flow returns the shares in which fields arrive, over all the handoffs that the tracker was given.
func (t *Tracker) Flow() *Flow { return t.flow }

// Flush makes the next Changes hold the flow and the clean runs too, however lately they were stored.
func (t *Tracker) Flush() {
	defer t.lock()()
	t.storeCountsAt = time.Time{}
}

// Held returns the recent runs, and the older ones that are samples, each newest first. They are for
// searching: one that is shown must pass through Showable.
func (t *Tracker) Held() (recent, older []record.Chain) {
	defer t.lock()()
	for _, r := range t.runs.recent.Values() {
		recent = append(recent, r.chain())
	}
	for _, r := range t.runs.kept {
		if !t.runs.recent.Contains(r.ID) {
			older = append(older, r.chain())
		}
	}
	newestFirst := func(a, b record.Chain) int { return cmp.Or(b.Start.Compare(a.Start), cmp.Compare(a.ID, b.ID)) }
	slices.SortFunc(recent, newestFirst)
	slices.SortFunc(older, newestFirst)
	return recent, older
}

// Showable leaves a run that is no sample only its session and the values of its flagged findings.
func (t *Tracker) Showable(c record.Chain) record.Chain {
	unlock := t.lock()
	isSample := t.runs.kept[c.ID] != nil
	unlock()
	if isSample {
		return c
	}
	shown := onlyFlaggedValues(c)
	shown.Session = c.Session
	return shown
}
