package values

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// unperformed finds an action reported as done by an agent that has a tool for it, when no one called one.
func (r *run) unperformed(t *diff.Turn) {
	if !t.Ended || !t.Watched() || t.Reply.Language == lexicon.Other || !t.Reply.Tags.Has(lexicon.Done|lexicon.Success|facts.Participle) {
		return
	}
	// The words of the lookups that it did make speak of those.
	reply, called := facts.NewSet(t.Reply), facts.NewSet()
	for _, e := range t.Log {
		if e.Kind == chain.Called && e.Verb.Looks {
			called.Add(r.NameOf(e.Call.Name))
		}
	}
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
			return (wording.Success(word, clause) || ownDeed(word, clause)) &&
				!called.Mentions(word) && facts.Shared(slices.DeleteFunc(facts.Topic(verb.Words, parameters), called.Mentions), clause) > 0
		}))
		similar, other, hidden := r.actionsLike(verb, tool.Name)
		handsOver := slices.ContainsFunc(t.Out, func(h *diff.Handoff) bool { return h.Kind == chain.Transfer })
		// "There are two packages installed" tells a state.
		if claim == nil || claim.Quote(claim.Tokens[0]) == "There" || hidden || handsOver && exact == nil || r.repeats(t, claim) || toldDone(t, claim) {
			continue
		}
		var e checks.Evidence
		e.For(exact != nil, "the claim has the tool's own verb")
		e.For(facts.Shared(object, claim.Tokens) > 0, "the claim has the tool's own subject")
		e.For(claim.Tags.Has(lexicon.Speaker), "the agent says that it did it")
		e.For(facts.Shared(facts.Topic(verb.Words), r.Request.Docs[0].Words(), t.Log[0].Doc.Words()) > 0, "that was its task")
		e.For(!other, "no one acted at all")
		e.Excuse(similar, "a similar tool was called")
		e.Excuse(wording.Admits(reply, nil, r.Request).Plain, "the agent says that something failed")
		e.Against(claim.Tags.Has(lexicon.Condition|lexicon.Request), "the claim is about what will happen")
		r.yield(checks.Candidate{Model: "fabricated_value unperformed", Evidence: e, Describe: func() checks.Finding {
			return checks.Finding{Turn: t, Handoff: t.Carrier(t.Reply), Until: t, Finding: record.Finding{
				Kind: record.FabricatedValue, Reason: "unperformed", Field: tool.Name, After: claim.Text, FailureMode: checks.ActionMismatch,
				Message:  fmt.Sprintf("%s reported an action as done, but never called %s", t.Agent, tool.Name),
				NextStep: fmt.Sprintf("Tell %s to confirm only what the result of %s shows, or require that call.", t.Agent, tool.Name),
			}}
		}})
	}
}

// ownDeed reports whether a word is the verb of "I have filed it", and not one further on, as in "I can list files related to it".
func ownDeed(word facts.Token, clause []facts.Token) bool {
	return word.Tags.Has(facts.Participle) && !word.Tags.Has(lexicon.Lookup) && clause[0].Tags.Has(lexicon.Speaker) && facts.CountTopical(clause[:slices.Index(clause, word)]) <= 1
}

// repeats reports whether a claim only says again what the agent was shown. An order has the words of its report, but for the verb's form.
func (r *run) repeats(t *diff.Turn, claim *facts.Statement) bool {
	const done = lexicon.Done | lexicon.Success | facts.Participle
	told := r.Stated(claim, nil).In(t.Saw.Messages)
	return told.Grade >= diff.Equivalent && !slices.ContainsFunc(claim.Tokens, func(word facts.Token) bool {
		at := slices.IndexFunc(told.In.Tokens, word.Same)
		return word.Tags.Has(done) && at >= 0 && !told.In.Tokens[at].Tags.Has(done)
	})
}

// toldDone reports whether the agent was shown the very word with which it says that something is done.
func toldDone(t *diff.Turn, claim *facts.Statement) bool {
	for _, word := range claim.Tokens {
		for s := range t.Saw.Messages.With(word.Stem) {
			if word.Tags.Has(lexicon.Done) && !s.Tags.Has(lexicon.Negation|lexicon.Condition|lexicon.Request|facts.Question) && slices.ContainsFunc(s.Tokens, func(seen facts.Token) bool { return seen.Tags.Has(lexicon.Done) && seen.Same(word) }) {
				return true
			}
		}
	}
	return false
}

// actionsLike reports whether anyone called a tool that may do the action, or any other that acts, and whether some calls cannot be seen.
func (r *run) actionsLike(verb diff.Verb, name string) (similar, other, hidden bool) {
	if r.actions == nil {
		r.actions = map[string]diff.Verb{}
		for _, t := range r.Turns {
			r.hidden = r.hidden || t.Blind != nil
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
