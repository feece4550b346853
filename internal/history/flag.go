package history

import (
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

// noteFlags remembers the warnings that history raises, for their chains' summaries.
func (h *History) noteFlags(out []record.Record) {
	for _, r := range out {
		if r.Finding == nil || !r.Finding.Flagged() {
			continue
		}
		c := getOrNew(h.chains, r.ChainID)
		c.stand(*r.Finding)
		if c.Raised = true; c.Summed && c.CountedBy == "" {
			r.Finding.FlagsChain, c.CountedBy = true, r.Finding.ID
		}
		h.chains.put(r.ChainID, c)
	}
}

// flag brings summaries into agreement with those warnings, so that a flagged chain says so and is counted once.
// It returns the records that it changed.
func (h *History) flag(records []record.Record) (changed []record.Record) {
	for i, r := range records {
		if r.Summary == nil {
			continue
		}
		c, s := getOrNew(h.chains, r.ChainID), *r.Summary
		if c.Raised {
			s.RootCause = c.rootCause(s.RootCause)
			s.Flagged = s.RootCause != nil
		}
		if c.Summed = true; s.Flagged && c.CountedBy == "" {
			c.CountedBy = s.Revision
		}
		if c.CountedBy != s.Revision {
			s.Increase.Flagged = 0
		} else if s.Flagged && !r.Summary.Flagged {
			s.Increase.Flagged = 1
		}
		h.chains.put(r.ChainID, c)
		if s.RootCause != r.Summary.RootCause || s.Increase.Flagged != r.Summary.Increase.Flagged {
			records[i].Summary = &s
			changed = append(changed, records[i])
		}
	}
	return changed
}

// rootCause weighs the one that the checks found, if any, against history's warnings.
func (c *recentChain) rootCause(found *record.RootCause) *record.RootCause {
	cause := record.FindRootCause(c.Standing)
	if found != nil && (cause == nil || cause.FindingID == found.FindingID ||
		!slices.ContainsFunc(c.Standing, func(f record.Finding) bool { return f.ID == found.FindingID })) {
		return found
	}
	return cause
}
