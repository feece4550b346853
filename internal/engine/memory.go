package engine

import (
	"time"
)

// maxChainSpans is how many spans and log records one chain holds. A longer run is analysed in parts.
const maxChainSpans = 50_000

// weigh brings the memory that is booked for a run up to date.
func (e *Engine) weigh(r *run) {
	bytes := r.published.bytes()
	for _, t := range r.traces {
		bytes += t.Bytes() + t.clues.Bytes()
	}
	if r.closed {
		e.closedBytes += bytes - r.bytes
	} else {
		e.openBytes += bytes - r.bytes
	}
	r.bytes = bytes
}

// enforceLimits ends a run that has grown too large, so that it cannot push out all the others.
func (e *Engine) enforceLimits(t *trace, now time.Time) {
	if r := t.run; !r.gone() && (r.bytes > e.budget.Chain || r.size() > maxChainSpans) {
		e.evict([]*run{r}, now)
	}
}

// relieve gets under the budget: closed chains go first, then the open ones that are longest quiet.
func (e *Engine) relieve(now time.Time) {
	for {
		excess := e.openBytes + e.closedBytes - e.budget.Chains
		switch {
		case e.closed.Len() > 0 && (excess > 0 || e.closedBytes > max(e.budget.Closed, e.budget.Easy-e.openBytes)):
			e.release(e.closed.Front().Value.(*run))
		case excess > 0:
			var oldest []*run
			for el := e.open.Front(); el != nil && excess > 0; el = el.Next() {
				r := el.Value.(*run)
				oldest = append(oldest, r)
				excess -= r.bytes
			}
			e.evict(oldest, now)
		default:
			return
		}
	}
}

func (e *Engine) evict(runs []*run, now time.Time) {
	for _, r := range e.examine(runs, now, underPressure) {
		e.stats.Evicted++
		e.release(r)
	}
}

// release lets go of a closed run's content.
func (e *Engine) release(r *run) {
	e.unfile(r)
	for _, t := range r.traces {
		delete(e.traces, t.ID)
		e.responses.forget(t)
		e.index.Replace(t.indexed, nil)
		if !r.published.empty() {
			e.archive.Put(t.Trace)
		}
	}
	r.traces = nil
}

// gone reports whether the run has been released, or joined into another.
func (r *run) gone() bool { return r.traces == nil }
