package engine

import (
	"slices"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/engine/assemble"
)

// Add digests a batch that came at now. Records that it forces out come with the next Advance.
func (e *Engine) Add(b assemble.Batch, now time.Time) {
	if b.AfterGap {
		e.distrustUntil = now.Add(e.opts.Timing.Lateness)
		for _, r := range listed(&e.open) {
			r.lose(overloaded)
		}
	}
	e.read(b.Items, now)
	e.read(e.responses.placed(), now)
	for rest := b.Outlines; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Trace == rest[0].Trace && rest[n].Shed == rest[0].Shed {
			n++
		}
		e.place(rest[:n], now)
		rest = rest[n:]
	}
	e.relieve(now)
}

func (e *Engine) read(items []assemble.Item, now time.Time) {
	var touched []*trace
	for _, item := range items {
		if item.Trace.IsEmpty() {
			e.responses.hold(item)
			continue
		}
		t := e.traces[item.Trace]
		if t == nil {
			if e.archive.Get(item.Trace).Knows(item.Outline()) {
				continue
			}
			t = e.begin(item.Trace, now)
		}
		if len(t.unread) == 0 {
			touched = append(touched, t)
		}
		t.unread = append(t.unread, item)
	}

	changes := make([]change, len(touched))
	e.parallel(len(touched), func(i int) {
		t, c := touched[i], &changes[i]
		c.firstStep = len(t.Steps)
		c.crash = guarded(func() { e.readTrace(t, c) })
	})
	for i, t := range touched {
		t.unread = nil
		e.responses.add(t, t.Steps[changes[i].firstStep:])
		e.note(t, changes[i], now)
	}
	for _, t := range touched {
		e.enforceLimits(t, now)
	}
}

// change is what a batch did to a trace.
type change struct {
	firstStep  int
	read, shed int
	oversized  bool
	crash      []byte
}

func (e *Engine) readTrace(t *trace, c *change) {
	if t.run.loss == nil {
		t.Expect(t.unread)
	}
	for _, item := range t.unread {
		oversized := item.Size > e.budget.Span
		switch {
		// A run that cannot be checked any more is not worth reading, which is what relieves an overload.
		case oversized || t.run.loss == overloaded:
			if t.Place(item.Outline()) {
				c.shed++
				c.oversized = c.oversized || oversized
			}
		case t.Read(e.opts.Reader, e.opts.TenantAttribute, item):
			c.read++
		}
	}
}

// place takes outlines of one trace that are all shed or all plain.
func (e *Engine) place(outlines []assemble.Outline, now time.Time) {
	id, shed := outlines[0].Trace, outlines[0].Shed
	t := e.traces[id]
	if t == nil && !shed {
		e.recent.Add(outlines)
		return
	}
	if t == nil {
		if earlier := e.archive.Get(id); !slices.ContainsFunc(outlines, func(o assemble.Outline) bool { return !earlier.Knows(o) }) {
			return
		}
		t = e.begin(id, now)
	}
	c := change{firstStep: len(t.Steps)}
	for _, o := range outlines {
		switch placed := t.Place(o); {
		case placed && shed:
			c.shed++
		case placed:
			c.read++
		}
	}
	e.note(t, c, now)
	e.enforceLimits(t, now)
}

// begin starts a run for a trace that has shown its first sign of an agent.
func (e *Engine) begin(id pcommon.TraceID, now time.Time) *trace {
	t := &trace{Trace: assemble.NewTrace(id, e.archive.Get(id))}
	t.run = &run{traces: []*trace{t}, slot: unscheduled, lastArrival: now, unseenSince: now}
	e.traces[id] = t
	for o := range e.recent.Of(id) {
		t.Place(o)
	}
	e.file(t.run)
	return t
}

// note brings a run's state up to date with a change to one of its traces.
func (e *Engine) note(t *trace, c change, now time.Time) {
	r := t.run
	e.stats.Shed += c.shed
	switch {
	case c.crash != nil:
		r.crashed(c.crash)
	case c.oversized:
		r.lose(oversizedSpan)
	case c.shed > 0:
		r.lose(overloaded)
	case c.read == 0:
		e.weigh(r)
		return
	case now.Before(e.distrustUntil):
		r.lose(overloaded)
	}
	if r.closed || t.Earlier != nil && r.published.empty() {
		e.stats.Late += c.read + c.shed
	}

	t.changed = true
	settled := now.Add(-e.opts.Timing.Grace)
	t.arrivals = slices.DeleteFunc(t.arrivals, func(a arrival) bool { return !a.at.After(settled) })
	if n := len(t.arrivals); n == 0 || !t.arrivals[n-1].at.Equal(now) {
		t.arrivals = append(t.arrivals, arrival{from: c.firstStep, at: now})
	}
	if t.Rooted() && !t.rootSeen {
		t.rootSeen = true
		// The end of a run does not wait for the back-off, and a run that is about to close needs no interim analysis.
		r.analysedSize, r.unseenSince = 0, now
		e.ended = append(e.ended, t)
	}
	e.wake(r, now)
}
