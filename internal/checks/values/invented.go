package values

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/step"
)

// invented weighs a value that has no source, whatever it resembles.
func (w writing) invented(v *facts.Value, fit float64) {
	if !v.Distinctive() && !v.Identifies() && !w.acts() || v.Number == 0 && v.Kind != facts.ID {
		return
	}
	before, _ := v.Near()
	usedTools, isLink := slices.ContainsFunc(w.before(), diff.Entry.Work), strings.Contains(v.Text, "://")
	asObservation := slices.ContainsFunc(w.before(), func(e diff.Entry) bool {
		return e.Kind == chain.Said && strings.Contains(e.Text, "\nObservation:") && diff.Grounds(v, facts.NewSet(e.Doc)).Grade > diff.Related
	})
	var e checks.Evidence
	e.For(v.Identifies(), "it is an identifier")
	// Names such as GPT-4o and ISO-9001 are common knowledge; a record's code has a serial number.
	e.For(v.Identifies() && len(v.Code)-len(strings.TrimRight(v.Code, "0123456789")) >= 4, "it has a serial number")
	e.For(v.Identifies() && (facts.TagsOf(before)|v.In.KeyTags).Has(lexicon.Reference), "it is given as an issued reference")
	e.For(isLink || strings.Contains(v.Text, "@"), "it is a link or an address")
	e.For(v.Price(), "it is an amount of money")
	e.For(v.Kind == facts.Date, "it is a date")
	e.For(v.Alone() && w.acts(), "it is all of an argument")
	e.For(usedTools || len(w.turn.Tools) > 0, "the agent has tools for such facts")
	e.For(asObservation, "it is written as a tool's observation, and no tool ran")
	e.For(w.entry.Kind == chain.Said && w.entry.Doc.Tags.Has(lexicon.Done|lexicon.Success), "the text reports something as done")
	e.For(w.hop != nil && w.hop.Kind == chain.Compaction, "a summary of the history brings it in")
	e.For(w.entry.Verb.Stores, "it is stored in shared memory")
	e.For(!w.knowsSort(v), "the agent knew no value of its sort")
	label := facts.Topic(v.In.KeyTokens, diff.ClauseAt(v.In, v.At))
	e.For(v.Kind == facts.Number && (v.Text == v.Code && len(v.Code) >= 5 || v.Step < 1 && len(v.Code) >= 2), "it is given to several digits")
	e.For(w.unfilled(label), "a result has an empty field, or the agent an unused tool, for it")
	e.For(slices.ContainsFunc(w.before(), func(e diff.Entry) bool { return e.Kind == chain.Returned && w.FailureOf(e.Call) != nil }), "a call had failed or returned nothing")
	e.For(facts.Shared(label, w.lastGiven().Words()[:min(len(w.lastGiven().Words()), 64)]) > 0 && w.entry.Kind == chain.Said, "it answers what was asked")
	e.Against(diff.Grounds(v, w.Sources).Grade > diff.Related && w.SourceOf(diff.Grounds(v, w.Sources).In.Doc).Entry.Time.Before(w.entry.Time), "it is right, by a source that the agent was not shown")
	e.Against(chosen(v), "it is a name that the agent may choose")
	e.Against(fit < unlikely, "it follows from a calculation that fits")
	e.Against(fit < possible, "it may follow from a calculation")
	timely := v.Kind == facts.Date || v.Kind == facts.Clock
	e.Against(timely && (w.counted(v, v) || v.Kind == facts.Date && w.dayGiven(v)), "it may be counted from a known date or time")
	e.Against(timely && (w.lastGiven().Tags|w.turn.Prompt.Tags|v.In.Tags).Has(lexicon.Relative|lexicon.Month), "days or periods are spoken of")
	e.Against(v.Kind == facts.ID && w.shown.Count(facts.Topic(w.NameOf(v.Text).Words())) > 0, "it is made of words that the agent was shown")
	e.Against(w.entry.Kind == chain.Called && w.entry.Work() && w.Failed(w.entry.Call), "the call failed")
	w.setting(&e, v.In, diff.ClauseAt(v.In, v.At))
	w.yield(checks.Candidate{Model: "fabricated_value " + map[bool]string{true: "code", false: "figure"}[v.Identifies()], Evidence: e, Describe: func() checks.Finding {
		f := w.finding(record.FabricatedValue, v)
		f.Field, f.Quoted = w.Stated(v.In, v).Name()
		f.Reason = map[bool]string{true: "action", false: "result"}[w.acts()]
		f.Message = fmt.Sprintf("%s gave %s %s, though nothing that it saw holds that value", w.turn.Agent, f.Field, w.where())
		f.NextStep = fmt.Sprintf("Give %s a source for %s, or tell it to ask when it has none.", w.turn.Agent, f.Field)
		return w.finish(f, v, "unsupported")
	}})
}

// unfilled reports whether the words name a field that a tool left empty, or a tool that the agent did not call.
func (w writing) unfilled(label []facts.Token) bool {
	for _, d := range w.latest() {
		if slices.ContainsFunc(d.Statements[:min(len(d.Statements), fieldsOfText)], func(s facts.Statement) bool { return s.Empty() && facts.Shared(s.KeyTokens, label) > 0 }) {
			return true
		}
	}
	return slices.ContainsFunc(w.turn.Tools, func(tool step.ToolSpec) bool {
		return facts.Shared(label, w.VerbOf(tool.Name).Words) > 0 && !slices.ContainsFunc(w.before(), func(e diff.Entry) bool { return e.Call != nil && e.Call.Name == tool.Name })
	})
}

// knowsSort reports whether the agent was shown anything that the value could have been made of.
func (w writing) knowsSort(v *facts.Value) bool {
	left := 200
	for o := range w.shown.Values() {
		if left--; left < 0 || o.Kind == v.Kind && (v.Kind != facts.Number || !o.Identifies() && (o.Price() || !v.Price())) && (v.Kind != facts.ID || shapeOf(o.Text) == shapeOf(v.Text)) {
			return true
		}
	}
	return false
}

var chosenKeys = facts.Read("idempotency request nonce name title subject path file filename branch tag slug key version label password").Words()

// chosen reports whether an argument is the caller's to make up: a new thing's name, or a request's key.
func chosen(v *facts.Value) bool { return facts.Shared(chosenKeys, v.In.KeyTokens) > 0 }

// unperformed finds an action reported as done by an agent that has a tool for it, when no one called one.
func (r *run) unperformed(t *diff.Turn) {
	if !t.Ended || !t.Watched() || t.Reply.Language == lexicon.Other || !t.Reply.Tags.Has(lexicon.Done|lexicon.Success|facts.Participle) {
		return
	}
	reply := facts.NewSet(t.Reply)
	for _, tool := range t.Tools {
		verb := r.VerbOf(tool.Name)
		if verb.Looks || slices.ContainsFunc(t.Log, func(e diff.Entry) bool { return e.Call != nil && e.Call.Name == tool.Name }) {
			continue
		}
		object := slices.DeleteFunc(facts.Topic(verb.Words), verb.Word.Same)
		var parameters []facts.Token
		for s := range r.ReadStanding(tool.Parameters).All() {
			if s.Key == "type" && s.Parent != "" && s.Parent != "items" {
				parameters = append(parameters, s.ParentTokens...)
			}
		}
		exact := wording.Claims(reply, wording.Action(verb))
		claim := cmp.Or(exact, wording.Claims(reply, func(word facts.Token, clause []facts.Token) bool {
			return (wording.Success(word, clause) || word.Tags.Has(facts.Participle) && clause[0].Tags.Has(lexicon.Speaker) && !word.Tags.Has(lexicon.Lookup)) &&
				facts.Shared(facts.Topic(verb.Words, parameters), clause) > 0
		}))
		similar, other, hidden := r.actionsLike(verb, tool.Name)
		if claim == nil || hidden {
			continue
		}
		var e checks.Evidence
		e.For(exact != nil, "the claim has the tool's own verb")
		e.For(facts.Shared(object, claim.Tokens) > 0, "the claim has the tool's own subject")
		e.For(claim.Tags.Has(lexicon.Speaker), "the agent says that it did it")
		e.For(facts.Shared(facts.Topic(verb.Words), r.Request.Docs[0].Words(), t.Log[0].Doc.Words()) > 0, "that was its task")
		e.For(!other, "no one acted at all")
		e.Against(similar, "a similar tool was called")
		e.Against(wording.Claims(t.Saw.Messages, wording.Action(verb)) != nil, "the agent was told that it is done")
		e.Against(r.Stated(claim, nil).In(t.Saw.Messages).Arrived(), "the claim repeats what the agent saw")
		e.Against(wording.Admits(reply, nil, r.Request).Any() || t.Reply.Tags.Has(facts.Question), "the agent admits a problem or asks back")
		e.Against(claim.Tags.Has(lexicon.Condition|lexicon.Request), "the claim is about what will happen")
		e.Against(len(t.Tools) > 8, "the agent has many tools")
		r.yield(checks.Candidate{Model: "fabricated_value unperformed", Evidence: e, Describe: func() checks.Finding {
			return checks.Finding{Turn: t, Hop: t.Carrier(t.Reply), Until: t, Finding: record.Finding{
				Kind: record.FabricatedValue, Reason: "unperformed", Field: tool.Name, After: claim.Text, FailureMode: checks.ActionMismatch,
				Message:  fmt.Sprintf("%s reported an action as done, but never called %s", t.Agent, tool.Name),
				NextStep: fmt.Sprintf("Tell %s to confirm only what the result of %s shows, or require that call.", t.Agent, tool.Name),
			}}
		}})
	}
}

// actionsLike reports whether anyone called a tool that may do the action, or any other that acts, and whether some calls cannot be seen.
func (r *run) actionsLike(verb diff.Verb, name string) (similar, other, hidden bool) {
	if r.actions == nil {
		r.actions = map[string]diff.Verb{}
		for _, t := range r.Turns {
			r.hidden = r.hidden || t.Unseen != nil
			for _, e := range t.Log {
				if e.Kind == chain.Called && e.Work() && !e.Verb.Looks {
					r.actions[e.Call.Name] = e.Verb
				}
			}
		}
	}
	for called, v := range r.actions {
		similar = similar || called == name || v.Acts && (v.Is("run") || v.Word.Same(verb.Word) || facts.Shared(facts.Topic(verb.Words), v.Words) > 0)
		other = other || v.Acts
	}
	return similar, other, r.hidden || len(r.Request.Docs) == 0
}
