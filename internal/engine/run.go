package engine

import (
	"container/list"
	"slices"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/engine/join"
	"github.com/batondiff/batondiff/internal/judge"
)

// run is the traces of one chain, and where their analysis stands.
type run struct {
	traces []*trace
	joins  []chain.Join
	// built is the chain of the present steps, once survey has made it.
	built    *chain.Chain
	surveyed bool
	// loss says why the run cannot be checked.
	loss *step.Blind
	// crash is the stack of a panic that has not been reported yet.
	crash []byte

	lastArrival time.Time
	// unseenSince is when the oldest span that no analysis has seen came. It is zero if there is none.
	unseenSince time.Time
	// analysedAt and analysedSize describe the last analysis, and patience is how long it chose to wait.
	analysedAt   time.Time
	analysedSize int
	patience     time.Duration
	// analysedNews is the analysis.Options.News of the last interim analysis.
	analysedNews int
	// namesDue is until when findings wait for their agent's name.
	namesDue  time.Time
	closed    bool
	published published
	// review is the judge's case between analysis and publishing. joinedInto is where its answers go after a join.
	review     *judge.Case
	joinedInto *run

	bytes int
	due   time.Time
	// slot is the run's place in the agenda, and place the one in the list of open or closed runs.
	slot  int
	place *list.Element
}

// trace is a digest and what the engine notes about it.
type trace struct {
	*assemble.Trace
	run *run
	// unread is the items that wait for the next parallel read.
	unread []assemble.Item
	// clues are out of date while changed is set. indexed are those that the index holds.
	clues, indexed *join.Clues
	changed        bool
	// rootSeen is set once the root's arrival has been acted on.
	rootSeen bool
	// arrivals says when the steps came. Only those of the last grace period are kept.
	arrivals []arrival
}

// arrival says that the steps from this index on came at this time.
type arrival struct {
	from int
	at   time.Time
}

func (r *run) size() int {
	n := 0
	for _, t := range r.traces {
		n += t.Size()
	}
	return n
}

func (r *run) progress() assemble.Progress {
	p := assemble.Whole
	for _, t := range r.traces {
		p = max(p, t.Progress())
	}
	return p
}

// build makes the run's chain.
func (r *run) build(rs *responses) *chain.Chain {
	if len(r.traces) == 1 {
		return chain.Build(rs.withHistory(r, r.traces[0].Steps), r.traces[0].Logs, nil)
	}
	return r.buildSettled(rs, r.lastArrival)
}

// buildSettled makes the chain as it stood at a moment, with the children that have come since.
// A span that came later is left out, because its children may be just behind it.
func (r *run) buildSettled(rs *responses, moment time.Time) *chain.Chain {
	var steps []step.Step
	var logs []step.Log
	for _, t := range r.traces {
		steps, logs = append(steps, t.settled(moment)...), append(logs, t.Logs...)
	}
	c := chain.Build(rs.withHistory(r, steps), logs, r.joins)
	if c != nil {
		r.stateBases(c)
	}
	return c
}

func (t *trace) settled(moment time.Time) []step.Step {
	i := slices.IndexFunc(t.arrivals, func(a arrival) bool { return a.at.After(moment) })
	if i < 0 {
		return t.Steps
	}
	cut := t.arrivals[i].from
	children := map[pcommon.SpanID][]step.Step{}
	for _, s := range t.Steps[cut:] {
		children[s.Parent] = append(children[s.Parent], s)
	}
	steps := slices.Clip(t.Steps[:cut])
	for n := 0; n < len(steps); n++ {
		steps = append(steps, children[steps[n].Ref.Span]...)
	}
	return steps
}

// stateBases gives a handoff between two traces the basis of their join, on which all else rests.
func (r *run) stateBases(c *chain.Chain) {
	for _, h := range c.Handoffs {
		from, to := h.From.Ref.Trace, h.To.Ref.Trace
		for _, j := range r.joins {
			if j.From.Trace == from && j.To.Trace == to || j.From.Trace == to && j.To.Trace == from {
				h.Basis = j.Basis
			}
		}
	}
}

// agenda is a heap of runs by when they are due.
type agenda []*run

func (a agenda) Len() int           { return len(a) }
func (a agenda) Less(i, j int) bool { return a[i].due.Before(a[j].due) }

func (a agenda) Swap(i, j int) {
	a[i], a[j] = a[j], a[i]
	a[i].slot, a[j].slot = i, j
}

func (a *agenda) Push(x any) {
	r := x.(*run)
	r.slot = len(*a)
	*a = append(*a, r)
}

func (a *agenda) Pop() any {
	last := len(*a) - 1
	r := (*a)[last]
	(*a)[last], r.slot = nil, unscheduled
	*a = (*a)[:last]
	return r
}

const unscheduled = -1
