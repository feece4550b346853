package record

import "slices"

// abridgedFields is how many rows fit an attribute of a span.
const abridgedFields = 24

// Abridge returns what a backend may keep of a record. Only a flagged finding has anything of the user's content,
// and only a poor score its reasoning. A diff has names and fates, and a summary no turns.
func (r Record) Abridge() Record {
	switch {
	case r.Summary != nil:
		s := *r.Summary
		s.Turns, s.Topics, s.Prompts, s.Scores = nil, nil, nil, mapped(s.Scores, Score.Abridge)
		s.Session = Value{}
		s.Contracts = mapped(s.Contracts, ContractUse.redacted)
		r.Summary = &s
	case r.Handoff != nil:
		r.Handoff = new(r.Handoff.abridge())
	case r.Finding == nil || r.Finding.Flagged() && r.Finding.Edit == nil:
		return r
	case r.Finding.Flagged():
		r.Finding = new(*r.Finding)
		r.Finding.Edit = r.Finding.Edit.withoutDiff()
	default:
		// Notes are many, and these are most of their size.
		r.Finding = new(r.Finding.Redacted())
		r.Finding.Evidence, r.Finding.NextStep = nil, ""
	}
	r.Abridged = true
	return r
}

func (h Handoff) abridge() Handoff {
	rows := make([]Field, 0, min(len(h.Fields), abridgedFields))
	for _, f := range h.Fields {
		row := Field{Name: f.Name, Fate: f.Fate, InTransit: f.InTransit, Flagged: f.Flagged}
		if !f.Quoted && len(rows) < abridgedFields && !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	h.Fields, h.Omitted = rows, h.Omitted+len(h.Fields)-len(rows)
	return h
}

// Abridge returns the score without its reasoning, which quotes the run, unless the score is poor.
func (s Score) Abridge() Score {
	if s.Poor {
		return s
	}
	return s.redacted()
}
