package incident

import (
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

// verdict is what a run that has no finding of a fault says about it.
type verdict int

const (
	// silent: the run could not have shown the fault.
	silent verdict = iota
	held
	// lapsed: the field was lost or the tool failed, though nothing was flagged.
	lapsed
)

// judge reads a run in which the incident's agent took part.
func (in *tracked) judge(r *run) verdict {
	switch {
	case !r.shows(in.Agent, in.Kind):
		return silent
	case in.Loose, in.Finding.Guarded():
		return held
	}
	return in.judgeSubject(r)
}

// judgeSubject asks for the very field, tool or store that the fault is about.
func (in *tracked) judgeSubject(r *run) verdict {
	switch family(in.Kind) {
	case record.DroppedField:
		return r.carried(in.Agent, in.Receivers, in.Field)
	case record.SwallowedError:
		return r.served(in.Agent, in.Field)
	case record.MutatedValue:
		return heldIf(r.mentions(in.Field))
	case record.ContractViolation:
		return heldIf(slices.ContainsFunc(r.Contracts, func(use record.ContractUse) bool {
			return use.Name == in.Finding.Contract && use.Unchecked == ""
		}))
	case record.LowScore:
		return heldIf(slices.ContainsFunc(r.Scores, func(s record.Score) bool { return s.Name == in.Field && !s.Poor }))
	case record.UnfaithfulWrite, record.Contradiction, record.StaleOverwrite, record.UnauthorizedWrite:
		return heldIf(slices.ContainsFunc(r.Turns, func(t record.Turn) bool {
			return t.Agent == in.Agent && slices.ContainsFunc(t.Accesses, func(a record.Access) bool { return a.Operation != record.Read })
		}))
	}
	return held
}

// subjectless reports whether even a run with the fault has no row, call or value that names its subject.
func (in *tracked) subjectless(bad *run) bool {
	switch family(in.Kind) {
	case record.DroppedField, record.MutatedValue:
		return in.Quoted || in.judgeSubject(bad) == silent
	case record.SwallowedError:
		return in.judgeSubject(bad) == silent
	}
	return false
}

func heldIf(condition bool) verdict {
	if condition {
		return held
	}
	return silent
}

// shows reports whether enough of an agent's work was checked to find a fault of some kind.
func (r *run) shows(agent string, kind record.Kind) bool {
	switch {
	case r.Unchecked != "":
		return false
	case kind == record.BudgetExceeded, kind == record.UnauthorizedCall, kind == record.UnregisteredAgent:
		return true // These need no content.
	}
	return !slices.ContainsFunc(r.Gaps, func(g record.Gap) bool { return g.Agent == "" || g.Agent == agent }) &&
		!slices.ContainsFunc(r.Handoffs, func(h record.Handoff) bool { return !h.Checked && (h.From == agent || h.To == agent) })
}

// carried says whether a field that an agent had reached those who had been missing it.
func (r *run) carried(agent string, receivers []string, field string) (v verdict) {
	for _, h := range r.Handoffs {
		if h.From != agent || !slices.Contains(receivers, h.To) {
			continue
		}
		for _, row := range h.Fields {
			switch {
			case row.Name != field || row.Fate == record.Added:
			case row.Fate != record.Dropped:
				return held
			default:
				v = lapsed
			}
		}
	}
	return v
}

// served goes by an agent's last call of a tool, as a retry may cure a failure.
func (r *run) served(agent, tool string) (v verdict) {
	for _, t := range r.Turns {
		for _, call := range t.Tools {
			switch {
			case t.Agent != agent || call.Name != tool:
			case call.Failed:
				v = lapsed
			default:
				v = held
			}
		}
	}
	return v
}

func (r *run) mentions(field string) bool {
	named := func(values []record.Value) bool {
		return slices.ContainsFunc(values, func(v record.Value) bool { return v.Name == field })
	}
	return slices.ContainsFunc(r.Handoffs, func(h record.Handoff) bool {
		return slices.ContainsFunc(h.Fields, func(row record.Field) bool { return row.Name == field })
	}) || slices.ContainsFunc(r.Turns, func(t record.Turn) bool {
		return named(t.Given) || named(t.Said) || slices.ContainsFunc(t.Tools, func(c record.ToolCall) bool { return named(c.Arguments) })
	})
}
