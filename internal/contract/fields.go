package contract

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

// needs holds when the field arrives, even with another value.
func (d *delivery) needs(field *diff.Term, optional bool) {
	d.arrival(field, optional, d.Follow(field, d.turn, d.handoffs))
}

// unchanged holds only on an exact or equivalent match.
func (d *delivery) unchanged(field *diff.Term, optional bool) {
	if t := d.Follow(field, d.turn, d.handoffs); t.Grade == diff.Changed {
		d.changed(field, t)
	} else {
		d.arrival(field, optional, t)
	}
}

func (d *delivery) arrival(field *diff.Term, optional bool, t diff.Trail) {
	d.applied(d.clause)
	switch {
	case t.Blind != nil:
		d.unchecked(d.clause, t.Blind)
	case t.Field == nil && !optional:
		d.missing(field)
	case t.Field == nil:
	case t.Grade == diff.Related && d.clause.Habit != nil: // A baseline shows what is usual, and promises nothing.
	case t.Grade == diff.Related:
		d.unclear(field, t.Match, fmt.Sprintf("if those words state it, list them under the aliases of %s; if not, have %s pass it on under its name", field.Name, t.Handoff.Sender.Agent))
	case t.Grade == diff.Absent:
		d.dropped(field, t)
	}
}

// unclear marks a line as not checked, because the receiver saw something that may or may not be the field.
func (d *delivery) unclear(field *diff.Term, m diff.Match, fix string) {
	if use := d.applied(d.clause); use.Unchecked == "" {
		use.Unchecked, use.Fix = fmt.Sprintf("%s saw words related to %s, which may or may not state it", d.turn.Agent, field.Name), fix
		use.Found = record.Excerpt(m.In.String())
	}
}

// about reports whether a default finding is about the field.
func about(f *checks.Finding, field *diff.Term, source *diff.Field) bool {
	return f.Field == field.Name || f.About != nil && (field.Names(f.About.Statement) || checks.SameField(f.About, source))
}

func (d *delivery) dropped(field *diff.Term, t diff.Trail) {
	h, sender := t.Handoff, t.Handoff.Sender.Agent
	reason, missed := "contract", d.turn.Agent+" needs it and never saw it"
	if d.clause.Habit != nil {
		reason, missed = "baseline", d.turn.Agent+" never saw it, unlike in the baseline"
	}
	f := checks.Finding{Turn: h.Sender, Handoff: h, About: t.Field, Finding: record.Finding{
		Kind: record.DroppedField, Reason: reason, Field: field.Name, Before: t.Field.Wording(), FailureMode: checks.Withheld,
		Message:  fmt.Sprintf("%s had %s; %s", sender, field.Name, missed),
		NextStep: fmt.Sprintf("Tell %s in its prompt to always pass on %s, or add it to its output schema.", sender, field.Name),
	}}
	if t.Field.In(h.Passed).Grade >= diff.Changed {
		f.FailureMode = checks.LostHistory
		f.Message = fmt.Sprintf("%s passed on %s; %s", sender, field.Name, missed)
		f.NextStep = fmt.Sprintf("Check the code or filter that builds the input of %s from the output of %s.", h.Receiver.Agent, sender)
	}
	if h.Kind == chain.Sequence || h.Kind == chain.Transfer {
		f.Until = d.turn
	}
	f.Cause = d.cause(func(other *checks.Finding) bool {
		return other.Kind == record.EmptyResponse && other.Turn == h.Sender || other.Kind == record.DroppedField && other.Handoff == h && other.Contract != ""
	})
	reported := d.broken(d.clause, f)
	d.replace(reported, func(old *checks.Finding) bool {
		return old.Kind == record.DroppedField && (old.Handoff == h || old.Field == field.Name && old.Handoff != nil) && about(old, field, t.Field) ||
			old.Kind == record.MutatedValue && old.Turn == h.Sender && about(old, field, t.Field)
	})
	// What one handoff loses is one fault, and an agent that knows less is surer.
	d.explain(reported, func(other *checks.Finding) bool {
		overconfident := other.Kind == record.ConfidenceEscalation || other.Reason == reasonConfidence
		return other.Cause == nil && ((other.Kind == record.DroppedField || other.Reason == "missing") && other.Handoff == h || overconfident && slices.Contains(h.Downstream(), other.Turn))
	})
}

func (d *delivery) missing(field *diff.Term) {
	h := d.handoffs[len(d.handoffs)-1]
	f := d.violation(h, "missing", field.Name)
	f.Message = fmt.Sprintf("%s needs %s, and no agent before it had that field", d.turn.Agent, field.Name)
	f.NextStep = fmt.Sprintf("Have %s fetch or write %s. If it goes by another name, list that under aliases; if some requests lack it, mark it optional.", h.Sender.Agent, field.Name)
	if d.clause.Habit != nil {
		f.Kind, f.Reason = record.DroppedField, "baseline"
		f.Message = fmt.Sprintf("%s got %s in every run of the baseline, and here no agent before it had that field", d.turn.Agent, field.Name)
		f.NextStep = fmt.Sprintf("Check that %s, or an agent before it, still fetches or writes %s.", h.Sender.Agent, field.Name)
	}
	// A failed lookup or an empty answer upstream takes every field with it.
	f.Cause = d.cause(func(other *checks.Finding) bool {
		upstream := other.Turn != d.turn && other.Time.Compare(h.Time) <= 0
		return upstream && (other.Kind == record.EmptyResponse || other.Kind == record.SwallowedError) || other.Handoff == h && other.Contract != ""
	})
	d.broken(d.clause, f)
}

func (d *delivery) changed(field *diff.Term, t diff.Trail) {
	f := d.violation(t.Handoff, "changed", field.Name)
	f.About, f.Before, f.After, f.Until = t.Field, t.Field.Wording(), t.Wording(), d.turn
	f.Message = fmt.Sprintf("%s needs %s unchanged, and it changed between %s and %s", d.turn.Agent, field.Name, t.Handoff.Sender.Agent, t.Handoff.Receiver.Agent)
	f.NextStep = fmt.Sprintf("Pass %s by code or structured output, so that %s does not retype it.", field.Name, t.Handoff.Sender.Agent)
	same := func(old *checks.Finding) bool {
		wrongValue := old.Kind == record.MutatedValue || old.Kind == record.FabricatedValue || old.Kind == record.DroppedField
		return wrongValue && old.Turn == t.Handoff.Sender && (about(old, field, t.Field) || old.After != "" && old.After == t.Wording())
	}
	if old := d.cause(same); old != nil && old.Contract == "" {
		f.Cause, f.Reached = old.Cause, old.Reached
	}
	d.replace(d.broken(d.clause, f), same)
}

// never quotes nothing: the value is one that the user wants in fewer places.
func (d *delivery) never(field *diff.Term) {
	d.applied(d.clause)
	m := d.Exposure(field, d.turn)
	var entry diff.Entry
	exposed := m.Grade >= diff.Changed
	if at := slices.IndexFunc(d.turn.Log, func(e diff.Entry) bool { return exposed && e.Doc == m.In.Doc && !e.Produced() }); at >= 0 {
		entry = d.turn.Log[at]
	}
	if m.Grade == diff.Related {
		d.unclear(field, m, fmt.Sprintf("mask or remove what is left of %s; if those words state it, list them under its aliases", field.Name))
		d.applied(d.clause).Found = ""
	}
	var h *diff.Handoff
	if exposed && (entry.Kind != chain.Returned || !entry.Work()) && len(d.turn.In) > 0 {
		carrier := slices.IndexFunc(d.turn.In, func(in *diff.Handoff) bool { return in.Passed.Holds(entry.Doc) })
		h = d.turn.In[max(carrier, 0)]
	}
	if !exposed || h != nil && !slices.Contains(d.handoffs, h) {
		if blind := cmp.Or(d.turn.Blind, diff.Hidden(d.handoffs)); blind != nil {
			d.unchecked(d.clause, blind)
		}
		return
	}
	f := d.violation(h, "forbidden", field.Name)
	source := "its input"
	switch {
	case h != nil:
		source = "the handoff from " + h.Sender.Agent
	case entry.Call != nil:
		source, f.At, f.When = "the result of "+entry.Call.Name, entry.Ref, entry.Time
	}
	f.Until = d.turn
	f.Message = fmt.Sprintf("%s must never see %s, and got it in %s", d.turn.Agent, field.Name, source)
	f.NextStep = fmt.Sprintf("Remove %s from %s by code, not by a prompt.", field.Name, source)
	d.broken(d.clause, f)
}
