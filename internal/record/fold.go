package record

import (
	"cmp"
	"slices"
)

// Records splits a chain into the records that its added spans carry.
func (c Chain) Records() []Record {
	base := Record{Version: Version, ChainID: c.ID, Tenant: c.Tenant}
	if len(c.TraceIDs) > 0 {
		base.TraceID = c.TraceIDs[0]
	}
	records := make([]Record, 0, len(c.Handoffs)+len(c.Findings)+1)
	for i := range c.Handoffs {
		r := base
		r.Handoff = &c.Handoffs[i]
		records = append(records, r)
	}
	for i := range c.Findings {
		r := base
		r.Finding = &c.Findings[i]
		records = append(records, r)
	}
	base.Summary = &c.Summary
	return append(records, base)
}

// Fold puts records together again: each counts once, a summary gives way to the revision that
// supersedes it, and joined chains become one. Chains come in order of their start.
func Fold(records []Record) []Chain {
	home := chainHomes(records)
	chains := map[string]*Chain{}
	seen := map[string]bool{}
	for _, r := range records {
		if r.Summary != nil {
			for _, old := range r.Summary.Supersedes {
				seen[old] = true
			}
		}
	}
	for _, r := range records {
		id := home(r.ChainID)
		c := chains[id]
		if c == nil {
			c = &Chain{Summary: Summary{ID: id, TraceIDs: []string{r.TraceID}}, Tenant: r.Tenant, Handoffs: []Handoff{}, Findings: []Finding{}}
			chains[id] = c
		}
		if seen[r.ID()] {
			continue
		}
		seen[r.ID()] = true
		switch {
		case r.Summary != nil:
			c.Summary = *r.Summary
		case r.Handoff != nil:
			c.Handoffs = append(c.Handoffs, *r.Handoff)
		case r.Finding != nil:
			c.Findings = append(c.Findings, *r.Finding)
		}
	}
	folded := make([]Chain, 0, len(chains))
	for _, c := range chains {
		c.Settle()
		folded = append(folded, *c)
	}
	slices.SortFunc(folded, func(a, b Chain) int { return cmp.Or(a.Start.Compare(b.Start), cmp.Compare(a.ID, b.ID)) })
	return folded
}

// ID identifies the record, and is the id of the span that carries it.
func (r Record) ID() string {
	switch {
	case r.Summary != nil:
		return r.Summary.Revision
	case r.Handoff != nil:
		return r.Handoff.ID
	case r.Finding != nil:
		return r.Finding.ID
	}
	return ""
}

// Settle orders handoffs and findings by time, and derives the root cause from the findings.
func (c *Chain) Settle() {
	slices.SortFunc(c.Handoffs, func(a, b Handoff) int { return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.ID, b.ID)) })
	slices.SortFunc(c.Findings, CompareFindings)
	c.RootCause = FindRootCause(c.Findings)
	c.Flagged = c.RootCause != nil
}

// chainHomes maps a chain's id to that of the chain it was joined into, or to itself.
func chainHomes(records []Record) func(string) string {
	chainOf := map[string]string{}
	for _, r := range records {
		if r.Summary != nil {
			chainOf[r.Summary.Revision] = r.ChainID
		}
	}
	joinedInto := map[string]string{}
	home := func(id string) string {
		for joinedInto[id] != "" {
			id = joinedInto[id]
		}
		return id
	}
	for _, r := range records {
		if r.Summary == nil {
			continue
		}
		for _, old := range r.Summary.Supersedes {
			if from, to := home(cmp.Or(chainOf[old], old)), home(r.ChainID); from != to {
				joinedInto[from] = to
			}
		}
	}
	return home
}
