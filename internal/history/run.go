package history

import (
	"encoding/json"
	"slices"
	"time"
	"unsafe"

	"github.com/batondiff/batondiff/internal/record"
)

// Caps on one run, which bound the time that it takes to examine.
const (
	maxAccesses = 512
	maxActions  = 128
	maxLinks    = 1024
)

// run is a chain that used shared memory.
type run struct {
	At    place     `json:"at"`
	Start time.Time `json:"start"`
	// Turns hold only accesses and actions.
	Turns  turns    `json:"turns"`
	Edges  []edge   `json:"edges,omitempty"`
	Faults []origin `json:"faults,omitempty"`
	// Due is when the run is examined, and zero once it has been.
	Due time.Time `json:"due,omitzero"`

	// Sources are the ids of the writes that it read, and Taints its bad writes by id.
	Sources []string         `json:"sources,omitempty"`
	Taints  map[string]taint `json:"taints,omitempty"`
	// Reported holds the ids of what has gone out, which a second examination must not repeat.
	Reported map[string]bool `json:"reported,omitempty"`
}

type turns []record.Turn

// MarshalJSON keeps the user's values off the disk.
func (t turns) MarshalJSON() ([]byte, error) {
	return json.Marshal(record.Record{Summary: &record.Summary{Turns: t}}.Redacted().Summary.Turns)
}

// memoryTurns returns the turns that used shared memory or acted, or nil if none used it.
func memoryTurns(s *record.Summary) (kept turns) {
	if s == nil || !slices.ContainsFunc(s.Turns, func(t record.Turn) bool { return len(t.Accesses) > 0 }) {
		return nil
	}
	accesses, actions := 0, 0
	for _, t := range s.Turns {
		slim := record.Turn{Agent: t.Agent, Service: t.Service, Environment: t.Environment, Owner: t.Owner, TraceID: t.TraceID, SpanID: t.SpanID, Prompt: t.Prompt}
		for _, a := range t.Accesses {
			if accesses < maxAccesses && !slices.ContainsFunc(a.Cells, func(c record.Cell) bool { return c.Value < 0 || c.Value >= len(a.Values) }) {
				accesses++
				slim.Accesses = append(slim.Accesses, a)
			}
		}
		for _, call := range t.Tools {
			if actions < maxActions && call.Action && !call.Failed && !slices.ContainsFunc(t.Accesses, func(a record.Access) bool { return a.Tool == call.Name }) {
				actions++
				call.Gave, call.Got = nil, nil
				slim.Tools = append(slim.Tools, call)
			}
		}
		if len(slim.Accesses)+len(slim.Tools) > 0 {
			kept = append(kept, slim)
		}
	}
	return kept
}

// file brings a chain's run up to date with the records that have come, and makes it wait.
func (h *History) file(at place, c *recentChain, s *record.Summary, due time.Time) {
	r, used := h.runs.get(at.Chain), memoryTurns(s)
	if r == nil && used == nil {
		return
	}
	if r == nil {
		r = new(run)
	}
	if used != nil {
		r.At, r.Start, r.Turns = at, s.Start, used
		for _, id := range s.Supersedes {
			if joined := h.runs.get(id); joined != nil && joined != r {
				for reported := range joined.Reported {
					r.first(reported)
				}
				h.runs.remove(id)
			}
		}
		for _, s := range r.sites() {
			h.post(s)
		}
	}
	r.Edges, r.Faults = union(r.Edges, c.Edges), union(r.Faults, c.Faults)
	if r.Due.IsZero() {
		r.Due, h.waiting[at.Chain] = due, due
	}
	h.runs.put(at.Chain, r)
}

// first reports whether the run has not given a result with this id before.
func (r *run) first(id string) bool {
	if r.Reported[id] {
		return false
	}
	if r.Reported == nil {
		r.Reported = map[string]bool{}
	}
	r.Reported[id] = true
	return true
}

// site is an access, and where it was made.
type site struct {
	*record.Access
	turn *record.Turn
	run  *run
}

// sites returns the run's accesses in order of time.
func (r *run) sites() []site {
	var sites []site
	for i := range r.Turns {
		for j := range r.Turns[i].Accesses {
			sites = append(sites, site{&r.Turns[i].Accesses[j], &r.Turns[i], r})
		}
	}
	slices.SortStableFunc(sites, func(a, b site) int { return a.Time.Compare(b.Time) })
	return sites
}

func (r *run) site(id string) (site, bool) {
	for i := range r.Turns {
		for j := range r.Turns[i].Accesses {
			if a := &r.Turns[i].Accesses[j]; a.ID == id {
				return site{a, &r.Turns[i], r}, true
			}
		}
	}
	return site{}, false
}

// reaches reports whether what happened at one site can have been known to a turn by a given time.
func (r *run) reaches(from site, to *record.Turn, by time.Time) bool {
	if from.Time.After(by) {
		return false
	}
	reached := map[string]bool{from.turn.SpanID: true}
	for grew := true; grew && !reached[to.SpanID]; {
		grew = false
		for _, e := range r.Edges {
			if reached[e.FromSpan] && !reached[e.ToSpan] && !e.Time.Before(from.Time) && !e.Time.After(by) {
				reached[e.ToSpan], grew = true, true
			}
		}
	}
	return reached[to.SpanID]
}

func (r *run) proven() bool {
	return slices.ContainsFunc(r.Turns, func(t record.Turn) bool {
		return slices.ContainsFunc(t.Accesses, func(a record.Access) bool { return a.Operation != record.Read })
	})
}

func (r *run) bytes() int {
	const idsBytes, reportedBytes = 128, 64
	n := int(unsafe.Sizeof(*r)) + idsBytes + edgesBytes(r.Edges) + len(r.Faults)*originBytes + stringsBytes(r.Sources) + len(r.Reported)*reportedBytes
	for _, t := range r.Taints {
		n += originBytes + cap(t.Path)*(int(unsafe.Sizeof(record.PathStep{}))+idsBytes)
	}
	for _, t := range r.Turns {
		n += int(unsafe.Sizeof(t)) + idsBytes + len(t.Agent)
		for _, a := range t.Accesses {
			n += int(unsafe.Sizeof(a)) + idsBytes + len(a.Entity.Excerpt) + valuesBytes(a.Values) + cap(a.Cells)*(int(unsafe.Sizeof(record.Cell{}))+32) + stringsBytes(a.Pieces)
		}
		for _, call := range t.Tools {
			n += int(unsafe.Sizeof(call)) + idsBytes + valuesBytes(call.Arguments)
		}
	}
	return n
}

func valuesBytes(values []record.Value) int {
	n := cap(values) * int(unsafe.Sizeof(record.Value{}))
	for _, v := range values {
		n += len(v.Name) + len(v.Excerpt) + len(v.Hash)
	}
	return n
}
