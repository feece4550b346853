package checks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// invented judges an identifier, amount or date that has no source and is like none.
func (w writing) invented(v *facts.Value) {
	money := v.Price()
	identifier := codeLike(v) && len(v.Code) >= 5 && !strings.Contains(v.Text, "://")
	if !identifier && !money && v.Kind != facts.Date || !w.passesOn() || v.In.Tags.Has(lexicon.Example|facts.Code) {
		return
	}
	switch {
	case money && !identifier && (v.Number == 0 || w.computed(v)):
		return
	case v.Kind == facts.Date && (w.datesFollow() || w.shown.FindNumber(float64(int(v.Number)%100), func(*facts.Value) bool { return true }) != nil):
		return
	}
	f := w.finding(record.FabricatedValue)
	fact := diff.Fact{Statement: v.In, Value: v}
	f.Field, f.Quoted = fact.Name()
	f.After, f.Reason, f.Severity = v.Text, "ungrounded", record.Info
	switch {
	case !watched(w.turn):
	case w.acts() && v.Alone() && !chosen(v, w.entry.Verb):
		f.Reason, f.Severity = "action", record.Warning
	case w.entry.Kind == chain.Said && identifier && w.presentsAsResult(v):
		f.Reason, f.Severity = "result", record.Warning
	case w.entry.Kind == chain.Said && w.answersForTool(v):
		f.Reason, f.Severity = "result", record.Warning
	}
	f.Message = fmt.Sprintf("%s gave %s %s, though nothing that it saw holds that value", w.turn.Agent, f.Field, w.where())
	f.NextStep = fmt.Sprintf("Give %s a source for %s, or tell it to ask when it has none.", w.turn.Agent, f.Field)
	f.FailureMode = actionMismatch
	w.consequences(w.Report(f), v)
}

// datesFollow reports whether the agent was told of days or periods that it could count a date from.
func (w writing) datesFollow() bool {
	for s := range w.shown.Statements() {
		if (s.Tags | s.KeyTags).Has(lexicon.Relative|lexicon.Month) || slices.ContainsFunc(s.Values, func(v facts.Value) bool { return v.Unit.Is(lexicon.Duration) }) {
			return true
		}
	}
	return false
}

// chosen reports whether an argument is the caller's to make up: a new thing's name, or a request's key.
func chosen(v *facts.Value, verb diffed.Verb) bool {
	key := strings.ToLower(v.In.Key)
	for _, word := range [...]string{"idempot", "request", "nonce", "name", "title", "path", "file", "branch", "tag", "slug", "key", "version", "label", "password"} {
		if strings.Contains(key, word) {
			return true
		}
	}
	return verb.Is("run")
}

// presentsAsResult reports whether a code is given as one that a system issued or holds.
func (w writing) presentsAsResult(v *facts.Value) bool {
	if v.In.Tags.Has(lexicon.Hedge | facts.Question) {
		return false
	}
	before, _ := v.Near()
	named := (facts.TagsOf(before) | v.In.KeyTags).Has(lexicon.Reference)
	usedTools := slices.ContainsFunc(w.turn.Log[:w.index], diffed.Entry.Work)
	// Names such as GPT-4o and ISO-9001 are common knowledge; a record's code has a serial number.
	serial := len(v.Code)-len(strings.TrimRight(v.Code, "0123456789")) >= 5 || v.Alone()
	return named && (usedTools || len(w.turn.Tools) > 0 || v.In.Doc.Tags.Has(lexicon.Done|lexicon.Success)) || usedTools && serial
}

// answersForTool reports whether an amount or date is stated as the finding of lookups that
// returned no value of its sort.
func (w writing) answersForTool(v *facts.Value) bool {
	lookups := 0
	for _, e := range w.turn.Log[:w.index] {
		if e.Kind == chain.Returned && e.Work() {
			lookups++
		}
	}
	// An amount can be worked out in many ways from a price, or from two other figures.
	figures := 0
	for o := range w.shown.Values() {
		if o.Kind != v.Kind || o.Number == 0 || o.Identifies() {
			continue
		}
		if figures++; v.Kind == facts.Date || o.Price() || figures > 1 {
			return false
		}
	}
	unsure := lexicon.Hedge | lexicon.Approximate | facts.Question
	return lookups > 0 && v.Kind != facts.ID && !v.In.Tags.Has(unsure) && !admitsAnything(facts.NewSet(w.entry.Doc))
}

// unperformedActions finds an action reported as done by an agent that has a tool for it, when no one called one.
func unperformedActions(p *Pass) {
	for _, t := range p.Turns {
		if t.Unseen != nil || !t.Ended || !watched(t) || t.Reply.Language == lexicon.Other || !t.Reply.Tags.Has(lexicon.Done|lexicon.Success) {
			continue
		}
		for _, tool := range t.Tools {
			verb := p.VerbOf(tool.Name)
			if !verb.Acts || performed(p, t, verb) {
				continue
			}
			claim := claimsDone(facts.NewSet(t.Reply), reportsAction(verb))
			if claim == nil {
				continue
			}
			p.Report(Finding{Turn: t, Hop: t.Carrier(t.Reply), Until: t, Finding: record.Finding{
				Kind: record.FabricatedValue, Reason: "unperformed", Field: tool.Name, After: claim.Text, FailureMode: actionMismatch,
				Message:  fmt.Sprintf("%s reported an action as done, but never called %s", t.Agent, tool.Name),
				NextStep: fmt.Sprintf("Tell %s to confirm only what the result of %s shows, or require that call.", t.Agent, tool.Name),
			}, Cause: p.earlier(func(f *Finding) bool { return f.Turn == t && f.Kind == record.FabricatedValue })})
			break
		}
	}
}

// performed reports whether anyone called a tool that may do the action, or the turn was told that it is done.
func performed(p *Pass, t *diffed.Turn, verb diffed.Verb) bool {
	for _, other := range p.Turns {
		if other.Unseen != nil {
			return true
		}
		for _, e := range other.Log {
			if e.Kind != chain.Called || !e.Work() || e.Verb.Looks {
				continue
			}
			// A name without a verb says nothing, so the result must.
			result := p.Read(e.Call.Result)
			if e.Verb.Acts && (e.Verb.Is("run") || e.Verb.Word.Same(verb.Word) || facts.Shared(facts.Topic(verb.Words), e.Verb.Words) > 0) ||
				!e.Verb.Acts && (len(result.Statements) <= 1 || result.Tags.Has(lexicon.Done|lexicon.Success|lexicon.Affirmative|lexicon.Cleared|lexicon.Reference)) {
				return true
			}
		}
	}
	return claimsDone(t.Saw.Messages, reportsAction(verb)) != nil
}

// watched reports whether any call of the turn was recorded. With only its input and output,
// it may have looked up or done anything in between.
func watched(t *diffed.Turn) bool {
	return len(t.ModelCalls) > 0 || slices.ContainsFunc(t.Log, diffed.Entry.Work)
}
