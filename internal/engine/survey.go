package engine

import (
	"slices"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/engine/join"
)

// maxChainTraces is how many traces are joined into one chain. The next one starts another.
const maxChainTraces = 64

// survey builds the chains of runs and joins those that belong together. It returns the runs that
// then hold their traces, each once.
func (e *Engine) survey(runs []*run) []*run {
	var members []*trace
	for _, r := range runs {
		if !r.gone() {
			members = append(members, r.traces[0])
		}
	}
	var fresh []*join.Clues
	for _, r := range e.build(runsOf(members)) {
		for _, t := range r.traces {
			if t.indexed != t.clues {
				e.index.Replace(t.indexed, t.clues)
				if t.indexed = t.clues; t.clues != nil {
					fresh = append(fresh, t.clues)
				}
			}
		}
	}
	for _, j := range e.index.Joins(fresh) {
		e.join(j)
	}
	return e.build(runsOf(members))
}

func runsOf(traces []*trace) []*run {
	var runs []*run
	seen := map[*run]bool{}
	for _, t := range traces {
		if !seen[t.run] {
			seen[t.run], runs = true, append(runs, t.run)
		}
	}
	return runs
}

// build makes the chains and the clues that are out of date.
func (e *Engine) build(runs []*run) []*run {
	stale := slices.DeleteFunc(slices.Clone(runs), func(r *run) bool { return r.surveyed || r.loss == internalError })
	e.parallel(len(stale), func(i int) {
		r := stale[i]
		r.surveyed = true
		if stack := guarded(func() { e.buildRun(r) }); stack != nil {
			r.crashed(stack)
		}
	})
	return runs
}

func (e *Engine) buildRun(r *run) {
	r.built = r.build(&e.responses)
	for _, t := range r.traces {
		if !t.changed {
			continue
		}
		// Clues come from the trace alone, so that they do not depend on which joins came first.
		alone := r.built
		if len(r.traces) > 1 {
			alone = chain.Build(t.Steps, t.Logs, nil)
		}
		t.clues, t.changed = join.Gather(t.Trace, alone, e.follow), false
	}
}

func (e *Engine) follow(link step.Ref) step.Ref {
	return e.recent.Follow(link, func(id pcommon.TraceID) bool { return e.traces[id] != nil })
}

// join puts the two traces of j into one run, which then has something new.
func (e *Engine) join(j chain.Join) {
	from, to := e.traces[j.From.Trace], e.traces[j.To.Trace]
	r, other := from.run, to.run
	if slices.Contains(r.joins, j) {
		return
	}
	moment := latest(r.lastArrival, other.lastArrival)
	if r != other {
		// A run that cannot be checked would only blind the one that it joins.
		if len(r.traces)+len(other.traces) > maxChainTraces || r.loss != nil || other.loss != nil {
			return
		}
		e.unfile(other)
		for _, t := range other.traces {
			t.run = r
		}
		r.traces, r.joins = append(r.traces, other.traces...), append(r.joins, other.joins...)
		r.published.absorb(other.published)
		other.traces, other.joinedInto = nil, r
	}
	// More spans can show a better join between the same two traces.
	r.joins = append(slices.DeleteFunc(r.joins, func(old chain.Join) bool {
		return old.From.Trace == j.From.Trace && old.To.Trace == j.To.Trace
	}), j)
	from.Need(j.From.Span)
	to.Need(j.To.Span)
	r.analysedSize = 0
	e.wake(r, moment)
}

// awaitsPartner reports whether a trace names another that has not been joined to it.
func (r *run) awaitsPartner() bool {
	return len(r.joins) == 0 && r.traces[0].clues.Continues()
}
