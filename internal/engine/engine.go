// Package engine decides when a chain is analysed and what of the result is new, under a memory
// budget. It reads no clock: the live processor gives it wall time, and Replay event time.
package engine

import (
	"container/heap"
	"container/list"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/engine/join"
	"github.com/batondiff/batondiff/internal/facts/prompt"
	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/record"
)

// Engine is driven by one goroutine, and spreads reading and analysis over all cores itself.
type Engine struct {
	opts   Options
	budget Budget

	traces    map[pcommon.TraceID]*trace
	recent    *assemble.Recent
	archive   *assemble.Archive
	index     join.Index
	responses responses

	agenda agenda
	// open and closed list the runs from the longest quiet to the latest.
	open, closed           list.List
	openBytes, closedBytes int
	// ended holds the traces whose root has come since the last Advance.
	ended []*trace
	// distrustUntil is how long after a gap in the input any run may have lost spans to it.
	distrustUntil time.Time
	// replaying turns interim analysis off, since no one waits for an early finding.
	replaying bool

	// awaited holds the cases that are with the judge.
	awaited map[*judge.Case]awaited

	prompts *prompt.Sampler

	out   []record.Record
	stats Stats
}

// Stats are the engine's gauges and running totals.
type Stats struct {
	// Open counts the chains that are not closed, and Bytes the memory that the engine holds.
	Open, Bytes int
	// Evicted counts the chains that the budget or a limit closed early.
	Evicted int
	// Late counts the spans and log records that came after their chain had closed.
	Late int
	// Shed counts the spans and log records that were not read.
	Shed   int
	Panics int
}

// New returns an engine that holds nothing.
func New(opts Options) *Engine {
	opts = opts.withDefaults()
	budget := NewBudget(opts.MaxBytes)
	return &Engine{
		opts: opts, budget: budget, traces: map[pcommon.TraceID]*trace{}, awaited: map[*judge.Case]awaited{},
		responses: responses{traces: map[string]*trace{}}, prompts: prompt.NewSampler(),
		recent: assemble.NewRecent(budget.Recent), archive: assemble.NewArchive(budget.Released),
	}
}

// Stats returns the present figures.
func (e *Engine) Stats() Stats {
	s := e.stats
	s.Open, s.Bytes = e.open.Len(), e.openBytes+e.closedBytes+e.recent.Bytes()+e.archive.Bytes()
	return s
}

// Advance analyses the chains that are due, and returns the records that are new.
func (e *Engine) Advance(now time.Time) []record.Record {
	var ended, due []*run
	for _, t := range e.ended {
		ended = append(ended, t.run)
	}
	e.ended = nil
	// A trace that has ended is offered for joining at once, before its partner closes alone.
	e.survey(ended)

	for len(e.agenda) > 0 && !e.agenda[0].due.After(now) {
		if r := heap.Pop(&e.agenda).(*run); r.closed {
			e.release(r)
		} else {
			due = append(due, r)
		}
	}
	e.examine(due, now, onSchedule)
	e.relieve(now)
	return e.Reviews()
}

// Flush closes every open chain as it stands, and returns the records that are new.
func (e *Engine) Flush(now time.Time) []record.Record {
	e.ended = nil
	e.examine(listed(&e.open), now, atTheEnd)
	return e.take()
}

func (e *Engine) take() []record.Record {
	out := e.out
	e.out = nil
	return out
}

func listed(l *list.List) []*run {
	runs := make([]*run, 0, l.Len())
	for el := l.Front(); el != nil; el = el.Next() {
		runs = append(runs, el.Value.(*run))
	}
	return runs
}
