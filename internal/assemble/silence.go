package assemble

import (
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/step"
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

// FirstCall is when the trace's first model call began. It is zero if there is none.
func (t *Trace) FirstCall() (first time.Time) {
	for i := range t.Steps {
		if s := &t.Steps[i]; s.Kind == step.Model && (first.IsZero() || s.Start.Before(first)) {
			first = s.Start
		}
	}
	return first
}
