package engine

import (
	"container/heap"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/engine/assemble"
)

const (
	// busyGraces is how many grace periods a run that is never quiet waits for an analysis.
	busyGraces = 2
	// restPerSpan spaces the analyses of a run that has not grown by half since the last one.
	// A long run thus costs time in proportion to its length, not to its length squared.
	restPerSpan = 100 * time.Millisecond
)

// wake opens a run that has something new since a moment.
func (e *Engine) wake(r *run, moment time.Time) {
	e.unfile(r)
	r.closed, r.built, r.surveyed = false, nil, false
	r.lastArrival = latest(r.lastArrival, moment)
	if r.unseenSince.IsZero() {
		r.unseenSince = moment
	}
	e.file(r)
}

// file puts a run at the end of its list, and on the agenda.
func (e *Engine) file(r *run) {
	if r.closed {
		r.place = e.closed.PushBack(r)
	} else {
		r.place = e.open.PushBack(r)
	}
	e.weigh(r)
	e.schedule(r)
}

func (e *Engine) unfile(r *run) {
	if r.closed {
		e.closed.Remove(r.place)
		e.closedBytes -= r.bytes
	} else {
		e.open.Remove(r.place)
		e.openBytes -= r.bytes
	}
	r.bytes = 0
	if r.slot != unscheduled {
		heap.Remove(&e.agenda, r.slot)
	}
}

func (e *Engine) schedule(r *run) {
	if r.due = e.dueAt(r); !r.closed && r.analysedAt.Before(r.namesDue) {
		r.due = earliest(r.due, r.namesDue)
	}
	if r.slot == unscheduled {
		heap.Push(&e.agenda, r)
	} else {
		heap.Fix(&e.agenda, r.slot)
	}
}

// dueAt is when an open run is next looked at, or a closed one released.
func (e *Engine) dueAt(r *run) time.Time {
	timing := e.opts.Timing
	switch {
	case r.closed:
		return r.analysedAt.Add(timing.Idle)
	case r.unseenSince.IsZero():
		return r.lastArrival.Add(r.patience)
	case e.replaying:
		return r.lastArrival.Add(timing.Grace)
	}
	due := earliest(r.lastArrival.Add(timing.Grace), r.unseenSince.Add(busyGraces*timing.Grace))
	if size := r.size(); 2*size < 3*r.analysedSize {
		rested := r.analysedAt.Add(time.Duration(size) * restPerSpan)
		due = latest(due, earliest(rested, r.lastArrival.Add(max(r.patience, timing.Lateness))))
	}
	return due
}

// patience is how long a run must be quiet before the absence of something proves anything.
func (e *Engine) patience(r *run) time.Duration {
	switch progress := r.progress(); {
	case r.loss == overloaded && !slices.ContainsFunc(r.traces, func(t *trace) bool { return !t.Rooted() }):
		return e.opts.Timing.Grace
	case progress == assemble.Running:
		return e.opts.Timing.Idle
	case progress == assemble.Straggling || awaitsMore(r.built) || r.awaitsPartner():
		return e.opts.Timing.Lateness
	}
	return e.opts.Timing.Grace
}

// awaitsMore reports whether logs or another process may yet fill a hole in the chain.
func awaitsMore(c *chain.Chain) bool {
	return c != nil && (slices.ContainsFunc(c.Turns, func(t *chain.Turn) bool { return !t.Ended || t.Blind != nil || t.Hosted }) ||
		slices.ContainsFunc(c.Handoffs, func(h *chain.Handoff) bool { return h.Blind != nil }))
}

func earliest(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
