// Package history finds what only many chains can show: changes from what is normal, and faults
// that travel through shared memory. It takes the records of the handoff processor and gives more.
package history

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// History is what has been learnt. It is not safe for concurrent use.
type History struct {
	cfg Config

	chains  *table[*recentChain]
	prompts *table[*prompts]
	fields  *table[*field]
	habits  *table[*habit]
	notes   *table[*note]
	routes  *table[*routes]
	tools   *table[*tool]
	runs    *table[*run]
	index   *table[*postings]
	// wordings hold the user's content, and so are never stored.
	wordings *table[*wording]
	// waiting says when each run that has not been examined is due.
	waiting map[string]time.Time

	out []record.Record
}

// New returns a History that has seen nothing.
func New(cfg Config) *History {
	percent := cfg.MaxMemoryMiB << 20 / 100
	return &History{
		cfg:      cfg,
		chains:   newTable[*recentChain](8 * percent),
		prompts:  newTable[*prompts](3 * percent),
		fields:   newTable[*field](15 * percent),
		routes:   newTable[*routes](5 * percent),
		habits:   newTable[*habit](7 * percent),
		notes:    newTable[*note](7 * percent),
		runs:     newTable[*run](34 * percent),
		tools:    newTable[*tool](2 * percent),
		wordings: newTable[*wording](4 * percent),
		index:    newTable[*postings](15 * percent),
		waiting:  map[string]time.Time{},
	}
}

// Stats says how full a History is.
type Stats struct {
	// Bytes estimates the memory held.
	Bytes int
	// Evictions counts the entries that were forgotten to stay within the budget.
	Evictions int
}

// Stats returns the present figures.
func (h *History) Stats() Stats {
	total := h.wordings.stats()
	for _, t := range h.tables() {
		s := t.stats()
		total.Bytes, total.Evictions = total.Bytes+s.Bytes, total.Evictions+s.Evictions
	}
	return total
}

// Pass takes the records of one batch. It returns those that are to go on in another form, which it
// has also put into the slice, and the records that it adds.
func (h *History) Pass(records []record.Record, now time.Time) (revised, added []record.Record) {
	revised = slices.Concat(h.takeWordings(records), h.Revise(records))
	added = h.Add(records, now)
	return append(revised, h.flag(records)...), added
}

// Add learns from records and returns the changes from normal that they show. A record that it has
// seen counts for nothing. Findings about shared memory come later, from Advance or Flush.
func (h *History) Add(records []record.Record, now time.Time) []record.Record {
	h.addAll(slices.SortedStableFunc(slices.Values(records), inOrder), now.Add(h.cfg.Lateness))
	return h.take()
}

func (h *History) addAll(records []record.Record, due time.Time) {
	doubted := map[string][]string{}
	for _, r := range records {
		if weighedDrop(r.Finding) {
			doubted[r.Finding.HandoffID] = append(doubted[r.Finding.HandoffID], r.Finding.Field)
		}
	}
	for _, r := range records {
		h.add(r, doubted[r.ID()], due)
	}
}

// inOrder puts records in order of time, and a chain's summary after its handoffs.
func inOrder(a, b record.Record) int {
	place := func(r record.Record) (time.Time, int) {
		switch {
		case r.Handoff != nil:
			return r.Handoff.Time, 0
		case r.Finding != nil:
			return r.Finding.Time, 0
		case r.Summary != nil:
			return r.Summary.End, 1
		}
		return time.Time{}, 0
	}
	timeA, rankA := place(a)
	timeB, rankB := place(b)
	return cmp.Or(timeA.Compare(timeB), rankA-rankB)
}

// add takes one record. For a handoff, doubted names the fields whose loss the checks weighed.
func (h *History) add(r record.Record, doubted []string, due time.Time) {
	c := getOrNew(h.chains, r.ChainID)
	if !c.first(r.ID()) {
		return
	}
	at := placeOf(r)
	switch {
	case r.Handoff != nil && r.Handoff.Kind != storeKind:
		c.Edges = append(c.Edges, edgeOf(r.Handoff))
		h.watchPrompt(at, c, r.Handoff.From, r.Handoff.Sender, r.Handoff.Time)
		h.watchFields(at, c, r.Handoff, doubted)
	case r.Finding != nil && spoilsWrite(r.Finding):
		c.Faults = append(c.Faults, originOf(*r.Finding))
	case r.Summary != nil:
		h.join(c, r.Summary)
		for _, t := range r.Summary.Turns {
			h.watchPrompt(at, c, t.Agent, sideOf(&t), t.Start)
		}
		h.watchRoutes(at, c, r.Summary)
		h.watchTools(at, c, r.Summary)
		h.watchNotes(at, c, r.Summary)
	}
	h.chains.put(r.ChainID, c)
	h.file(at, c, r.Summary, due)
}

// place is the chain that a result is added to.
type place struct {
	Chain  string `json:"chain"`
	Trace  string `json:"trace"`
	Tenant string `json:"tenant,omitempty"`
}

func placeOf(r record.Record) place {
	return place{Chain: r.ChainID, Trace: r.TraceID, Tenant: r.Tenant}
}

// key keeps tenants apart.
func (p place) key(parts ...string) string { return record.ID(append(parts, p.Tenant)...) }

func (p place) record() record.Record {
	return record.Record{Version: record.Version, ChainID: p.Chain, TraceID: p.Trace, Tenant: p.Tenant}
}

func sideOf(t *record.Turn) record.Side {
	return record.Side{TraceID: t.TraceID, SpanID: t.SpanID, Service: t.Service, Environment: t.Environment, Owner: t.Owner, Prompt: t.Prompt}
}

// report completes a finding as the user's choices say, adds it to the results and returns it.
func (h *History) report(at place, f record.Finding) record.Finding {
	f.Class = cmp.Or(f.Class, record.Quality)
	f.Fingerprint = cmp.Or(f.Fingerprint, record.Fingerprint(f))
	if chosen := h.cfg.Checks[f.Kind]; chosen == off {
		f.Severity = record.Info
		return f
	} else if chosen != "" && (f.Severity != record.Info || f.Kind == record.PromptChanged) {
		f.Severity = chosen
	}
	if h.cfg.MuteReason != nil {
		f.Muted = h.cfg.MuteReason(f)
	}
	r := at.record()
	r.Finding = &f
	h.out = append(h.out, r)
	return f
}

func (h *History) take() []record.Record {
	out := h.out
	h.out = nil
	h.noteFlags(out)
	return out
}

// accepted reports whether the user takes a change, which the finding stands for, for the new normal.
func (h *History) accepted(at place, c *change, f record.Finding) bool {
	f.Fingerprint = cmp.Or(f.Fingerprint, record.Fingerprint(f))
	return h.cfg.Accepts != nil && h.cfg.Accepts(at.Tenant, f) ||
		slices.ContainsFunc(h.cfg.Accept, func(id string) bool { return strings.EqualFold(id, c.name()) })
}

// reportEnd says that the change which a finding stands for is over.
func (h *History) reportEnd(at place, f record.Finding, proof string) {
	f.ID, f.Severity, f.Reason, f.Before = record.ID(f.ID, record.Ended), record.Info, record.Ended, ""
	f.Message = proof + ", as before the change"
	h.report(at, f)
}

// follow makes a finding the consequence of a standing change, unless the user hears of no such change.
func (h *History) follow(f *record.Finding, c *change, cause record.Finding) {
	if chosen := h.cfg.Checks[cause.Kind]; chosen != off && chosen != record.Info {
		f.CausedBy, f.CauseFingerprint = c.ID, record.Fingerprint(cause)
	}
}

// Run returns the records of saved traces as a new History revises them, together with what it adds.
// It goes by the chains' own times, so the order of the records does not matter.
func Run(cfg Config, records []record.Record) []record.Record {
	h, revised := New(cfg), map[string]record.Record{}
	records = slices.Clone(records)
	h.takeWordings(records)
	var added []record.Record
	for _, c := range record.Fold(records) {
		added = append(added, h.Advance(c.Start)...)
		own := c.Records()
		for _, r := range h.Revise(own) {
			revised[r.ID()] = r
		}
		h.addAll(own, c.End.Add(cfg.Lateness))
	}
	for i, r := range records {
		if next, ok := revised[r.ID()]; ok {
			records[i].Summary, records[i].Handoff, records[i].Finding = next.Summary, next.Handoff, next.Finding
		}
	}
	return slices.Concat(records, added, h.Flush())
}
