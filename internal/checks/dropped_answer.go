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

// incompleteAnswer checks the last hop: the user asked about something, the last agent was told
// its value, and the answer has neither the subject nor the value.
func incompleteAnswer(p *Pass, request *facts.Set) {
	t := p.Final()
	if t == nil || t.Unseen != nil || len(request.Docs) != 1 || t.Reply.Text == "" || t.Reply.Language != request.Docs[0].Language {
		return
	}
	told, learned := facts.NewSet(), facts.NewSet()
	for _, e := range t.Log {
		if e.Kind == chain.Said {
			told.Add(e.Doc)
		} else if !e.Produced() && !request.Holds(e.Doc) {
			learned.Add(e.Doc)
		}
	}
	told.Add(t.Reply)
	if owns(told) || t.Reply.Language == lexicon.Other {
		return
	}
	for s := range request.Statements() {
		for _, subject := range facts.Topic(s.Tokens) {
			if told.Mentions(subject) || subject.Tags.Has(lexicon.Action|lexicon.Lookup|lexicon.Need|lexicon.Relative) || !asksAbout(s, subject) {
				continue
			}
			if v := untold(subject, request, learned, told); v != nil {
				reportUntold(p, t, strings.ToLower(s.Quote(subject)), v)
				return
			}
		}
	}
}

// asksAbout reports whether the word follows a question's start or a verb such as "tell" or "find".
func asksAbout(s *facts.Statement, subject facts.Token) bool {
	if s.Tags.Has(facts.Question) {
		return true
	}
	return slices.ContainsFunc(s.Tokens, func(t facts.Token) bool { return t.Start < subject.Start && t.Tags.Has(lexicon.Asking) })
}

// untold returns a value that was found for the subject, unless the answer gives any of them.
func untold(subject facts.Token, request, learned, told *facts.Set) *facts.Value {
	var found *facts.Value
	if !learned.Mentions(subject) {
		return nil
	}
	for s := range learned.Statements() {
		if !facts.Holds(s.KeyTokens, subject) && !facts.Holds(s.Tokens, subject) {
			continue
		}
		for i := range s.Values {
			v := &s.Values[i]
			if !v.Distinctive() || request.Has(v) || !about(v, subject) {
				continue
			}
			if diff.Survives(diff.Fact{Statement: s, Value: v}, told) {
				return nil
			}
			if !s.Listed {
				found = v
			}
		}
	}
	return found
}

// about reports whether the subject names the value: as its key, beside it, or in a sentence with few others.
func about(v *facts.Value, subject facts.Token) bool {
	return facts.Holds(v.Label(), subject) || len(v.In.Values) <= 3 && facts.Holds(v.In.Tokens, subject)
}

func reportUntold(p *Pass, t *diffed.Turn, subject string, v *facts.Value) {
	if p.earlier(func(f *Finding) bool { return f.Fact.Value != nil && f.Fact.Value.Equal(v) }) != nil {
		return
	}
	p.Report(Finding{Turn: t, Finding: record.Finding{
		Kind: record.DroppedField, Reason: "requested", Field: subject, Quoted: true, Before: v.In.String(), FailureMode: disobeyedTask,
		Message:  fmt.Sprintf("the user asked for %s and %s had it, but its answer leaves it out", subject, t.Agent),
		NextStep: fmt.Sprintf("Tell %s in its prompt to answer every part of the request.", t.Agent),
	}})
}
