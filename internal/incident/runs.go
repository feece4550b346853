package incident

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// A run weighs as much as it has rows, values and findings, each of some 200 bytes.
	recentWeight = 64 << 10
	keptWeight   = 64 << 10
	// keptFor bounds how long a sample holds the user's values.
	keptFor = 30 * 24 * time.Hour
)

// run is a chain as far as its records have come.
type run struct {
	record.Chain
	closed bool
	// counted has the incidents that have counted the run, with true for those that it showed.
	counted map[string]bool
	weight  int
	// samples is how many incidents show it, the first of them from keptAt.
	samples int
	keptAt  time.Time
}

// actor is an agent in one place.
type actor struct {
	Tenant string `json:"tenant,omitempty"`
	record.Scope
	Agent string `json:"agent"`
}

// actors gives each agent of the run with its prompt. An abridged run has them only on its handoffs.
func (r *run) actors() map[actor]string {
	prompts := map[actor]string{}
	for _, h := range r.Handoffs {
		if h.Kind != "store" { // Its writer ran in another chain.
			prompts[actor{r.Tenant, h.Sender.Scope(), h.From}] = h.Sender.Prompt
			prompts[actor{r.Tenant, h.Receiver.Scope(), h.To}] = h.Receiver.Prompt
		}
	}
	for _, t := range r.Turns {
		prompts[actor{r.Tenant, t.Scope(), t.Agent}] = t.Prompt
	}
	return prompts
}

func (r *run) sample() *Sample { return &Sample{ChainID: r.ID, TraceID: r.TraceIDs[0], Time: r.End} }

func (r *run) weigh() int {
	const perRecord = 4
	weight := perRecord * (1 + len(r.Findings) + len(r.Handoffs) + len(r.Turns))
	for _, h := range r.Handoffs {
		weight += len(h.Fields)
	}
	for _, t := range r.Turns {
		weight += len(t.Given) + len(t.Said) + perRecord*len(t.Accesses)
		for _, call := range t.Tools {
			weight += 1 + len(call.Arguments)
		}
	}
	return weight
}

func (r *run) chain() record.Chain {
	c := r.Chain
	c.Handoffs, c.Findings = slices.Clone(c.Handoffs), slices.Clone(c.Findings)
	c.Settle()
	return c
}

// runs holds the recent runs, for the records that are still to come, and those that incidents show as samples.
type runs struct {
	recent *simplelru.LRU[string, *run]
	weight int
	kept   map[string]*run
	// changed has the ids of the kept runs that must be stored again or deleted.
	changed map[string]bool
}

func newRuns() *runs {
	rs := &runs{kept: map[string]*run{}, changed: map[string]bool{}}
	rs.recent, _ = simplelru.NewLRU(recentWeight, func(_ string, r *run) { rs.weight -= r.weight }) // It fails only for a size below one.
	return rs
}

// add joins records to their run. The run is whole unless its earlier records have been forgotten.
func (rs *runs) add(records []record.Record) (r *run, whole bool) {
	first := records[0]
	r, known := rs.recent.Peek(first.ChainID)
	if !known {
		r, known = rs.kept[first.ChainID]
	}
	if !known {
		r = &run{counted: map[string]bool{}}
		r.ID, r.TraceIDs, r.Tenant = first.ChainID, []string{first.TraceID}, first.Tenant
	}
	rs.recent.Remove(r.ID)
	whole = true
	for _, rec := range records {
		switch {
		case rec.Handoff != nil:
			r.Handoffs = append(r.Handoffs, *rec.Handoff)
		case rec.Finding != nil:
			r.Findings = append(r.Findings, *rec.Finding)
		case rec.Summary != nil:
			whole = r.closed || len(rec.Summary.Supersedes) == 0
			rs.close(r, *rec.Summary)
		}
	}
	r.weight = r.weigh()
	rs.weight += r.weight
	rs.recent.Add(r.ID, r)
	for rs.weight > recentWeight && rs.recent.Len() > 1 {
		rs.recent.RemoveOldest()
	}
	if rs.kept[r.ID] != nil {
		rs.changed[r.ID] = true
	}
	return r, whole
}

// close gives a run its summary, and the records of the chains that were joined into it.
func (rs *runs) close(r *run, s record.Summary) {
	for _, id := range s.Supersedes {
		if joined, ok := rs.recent.Peek(id); ok {
			r.Handoffs, r.Findings = append(r.Handoffs, joined.Handoffs...), append(r.Findings, joined.Findings...)
			for incident, bad := range joined.counted {
				r.counted[incident] = r.counted[incident] || bad
			}
			rs.recent.Remove(id)
		}
	}
	if s.ID = r.ID; len(s.TraceIDs) == 0 {
		s.TraceIDs = r.TraceIDs
	}
	r.Summary, r.closed = s, true
}

func (rs *runs) keep(r *run, now time.Time) {
	if r.samples++; rs.kept[r.ID] == nil {
		rs.kept[r.ID], r.keptAt, rs.changed[r.ID] = r, now, true
	}
}

func (rs *runs) release(id string) {
	if r := rs.kept[id]; r != nil {
		if r.samples--; r.samples <= 0 {
			rs.forget(r)
		}
	}
}

func (rs *runs) forget(r *run) {
	delete(rs.kept, r.ID)
	r.samples, rs.changed[r.ID] = 0, true
}

// prune forgets the samples that are too old, and then the oldest of too many.
func (rs *runs) prune(now time.Time) {
	newestFirst := slices.SortedFunc(maps.Values(rs.kept), func(a, b *run) int { return cmp.Or(b.keptAt.Compare(a.keptAt), b.End.Compare(a.End)) })
	weight := 0
	for _, r := range newestFirst {
		if weight+r.weight > keptWeight || now.Sub(r.keptAt) > keptFor {
			rs.forget(r)
		} else {
			weight += r.weight
		}
	}
}
