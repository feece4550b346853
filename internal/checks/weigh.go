package checks

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

// A check that finds more than this in a chain has found one deeper problem, which the first ones show.
const maxWarnings, maxNotes = 100, 20

// Weigh runs the checks, causes before their consequences, scores their candidates, and makes one alert of each fault.
func Weigh(facts Facts, checks []Check, sensitivity Sensitivity) *Pass {
	scorer, pass := Fitted(), &Pass{Chain: facts.Chain}
	for _, check := range checks {
		var warnings, notes []*Finding
		check(facts, func(c Candidate) {
			model, score := scorer[c.Model], 0.0
			if c.Model != "" {
				if c.Doubts != nil && model.noteworthy(model.Score(c.Evidence)) && c.Doubts(&c.Evidence) {
					return
				}
				if score = model.Score(c.Evidence); !model.noteworthy(score) {
					return
				}
			}
			list, limit, severity := &notes, maxNotes, record.Info
			if score >= sensitivity.Threshold() || c.Model == "" && !c.Excused {
				list, limit, severity = &warnings, maxWarnings, record.Warning
			}
			if len(*list) < limit {
				f := c.Describe()
				f.Severity, f.Score, f.Evidence = severity, math.Round(100*score)/100, model.explain(c.Evidence)
				*list = append(*list, f.Complete())
			}
		})
		// Of what goes wrong at one time, the surest finding leads. A loop cannot wait for a surer.
		slices.SortStableFunc(warnings, func(a, b *Finding) int {
			if a.Kind == record.Loop {
				return 0
			}
			return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(b.Score, a.Score))
		})
		for _, f := range slices.Concat(warnings, notes) {
			pass.merge(f)
		}
	}
	pass.linkInventions()
	return pass
}

// merge adds a finding unless an earlier one says the same, and links it to its cause.
func (p *Pass) merge(f *Finding) {
	if p.byID[f.ID] != nil || slices.ContainsFunc(p.Findings, func(old *Finding) bool { return (old.Flagged() || !f.Flagged()) && repeats(f, old) }) {
		return
	}
	if i := slices.IndexFunc(p.Findings, func(old *Finding) bool { return old.Flagged() && follows(f, old) }); i >= 0 {
		cause := p.Findings[i]
		if f.follow(cause); f.Flagged() && f.Reason == "stated" && cause.Kind == record.DroppedField && cause.Handoff != nil && cause.Handoff.Receiver == f.Turn {
			cause.Message += ", and " + Rise(f.Series)
		}
	}
	p.add(f)
	if f.Then != nil && f.Flagged() && (f.Cause == nil || f.Kind == record.EmptyResponse) {
		for _, next := range f.Then() {
			next.Cause, next.Score = f, f.Score
			p.Report(next)
		}
	}
}

func wrongValue(f *Finding) bool {
	return f.Kind == record.MutatedValue || f.Kind == record.FabricatedValue || f.Kind == record.UnfaithfulWrite
}

// SameField reports whether two fields, either of which may be nil, are one, or restate one value or risk.
func SameField(a, b *diff.Field) bool {
	switch {
	case a == nil || b == nil:
		return false
	case a.Value != nil && b.Value != nil:
		return a.Value.Equal(b.Value)
	}
	return a.Doc == b.Doc && a.Place() == b.Place() || slices.ContainsFunc(diff.Risks(a.KeyTokens, a.Tokens), b.Holds)
}

func repeats(f, old *Finding) bool {
	switch {
	case f.Kind == record.DroppedField && old.Kind == record.DroppedField:
		return f.Field == old.Field || SameField(f.About, old.About)
	case f.Kind == record.DroppedField:
		// A wrong value in a field's place is the same fault.
		return wrongValue(old) && SameField(f.About, old.About) && (old.Turn == f.Turn || f.Handoff == nil)
	case f.Kind == record.UnfaithfulWrite && old.Kind == f.Kind:
		return f.At == old.At && (f.Field == old.Field || old.Reason == "value" || len(f.Path) == 0)
	case wrongValue(f):
		return wrongValue(old) && old.Turn == f.Turn && (old.After == f.After || old.At == f.At && SameField(f.About, old.About))
	case f.Kind == record.Loop:
		return old.Kind == f.Kind && (old.Reason == "agents" || old.Turn == f.Turn)
	}
	return f.Kind == old.Kind && f.Turn == old.Turn && f.Field == old.Field
}

func follows(f, old *Finding) bool {
	silenced := old.Kind == record.EmptyResponse
	switch {
	case f.Kind == record.DroppedField:
		// What one handoff loses is one fault, as is all that goes missing with an empty answer or a hidden failure.
		return old.Kind == f.Kind && old.Handoff == f.Handoff && old.Turn == f.Turn || old.Turn == f.Turn && (silenced || old.Kind == record.SwallowedError)
	case f.Kind == record.ConfidenceEscalation:
		// An agent that knows less is surer.
		lost := old.Kind == record.DroppedField && (old.Turn == f.Turn || old.Handoff != nil && slices.Contains(old.Handoff.Downstream(), f.Turn))
		return lost || old.Kind == f.Kind && (old.Turn == f.Turn || f.Handoff != nil && old.Turn == f.Handoff.Sender)
	case wrongValue(f):
		// A second wrong value is most often worked out from the first.
		return old.Turn == f.Turn && old.Kind != record.Loop || old.Handoff != nil && old.Handoff.Receiver == f.Turn && (silenced || wrongValue(old))
	case f.Kind == record.SwallowedError:
		return silenced && old.Handoff != nil && old.Handoff.Receiver == f.Turn || old.Kind == f.Kind && old.Turn == f.Turn
	}
	return silenced && f.Kind == old.Kind && old.Agent == f.Agent
}

// linkInventions puts a value that an agent made up down to the loss that left it without the right one.
func (p *Pass) linkInventions() {
	for _, f := range p.Findings {
		if !wrongValue(f) || f.Cause != nil {
			continue
		}
		i := slices.IndexFunc(p.Findings, func(lost *Finding) bool {
			return lost.Kind == record.DroppedField && lost.Alerts() && lost.Handoff != nil && lost.Handoff.Receiver == f.Turn && lost.Handoff.Kind != chain.Return
		})
		if i < 0 {
			continue
		}
		for _, later := range p.Findings {
			if later == f || later.CausedBy == f.ID {
				later.Cause, later.CausedBy = cmp.Or(later.Cause, p.Findings[i]), p.Findings[i].ID
			}
		}
	}
}

// Rise says how a confidence rose.
func Rise(series []record.Point) string {
	short := func(p record.Point) float64 { return math.Round(p.Confidence*100) / 100 }
	return fmt.Sprintf("confidence rose from %v to %v with no new evidence", short(series[0]), short(series[len(series)-1]))
}
