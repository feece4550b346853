package assemble

import (
	"slices"
	"time"
)

// Silence is the longest time between two moments that no span within them accounts for.
func (t *Trace) Silence(from, to time.Time) (longest time.Duration) {
	type interval struct{ start, end time.Time }
	var busy []interval
	add := func(start, end time.Time) {
		// A span that also covers one of the two moments is only the wrapper of what happened.
		if !start.Before(from) && !end.After(to) {
			busy = append(busy, interval{start, end})
		}
	}
	for i := range t.Steps {
		add(t.Steps[i].Start, t.Steps[i].End)
	}
	for _, o := range t.aside {
		add(o.Start.AsTime(), o.End.AsTime())
	}
	slices.SortFunc(busy, func(a, b interval) int { return a.start.Compare(b.start) })
	for _, b := range append(busy, interval{to, to}) {
		longest = max(longest, b.start.Sub(from))
		if b.end.After(from) {
			from = b.end
		}
	}
	return longest
}
