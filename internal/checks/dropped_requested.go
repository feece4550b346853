package checks

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// requested finds the code of something that the user asked to have used, when the agent that acts never gets it.
func (d drops) requested(f diff.Fact) *loss {
	if f.Value == nil || f.Value.Kind != facts.ID || f.Listed {
		return nil
	}
	actor := d.actor()
	if actor == nil || !actor.Acted() || !misses(actor, f) || d.usedByTool(f) || d.servedElsewhere(f) {
		return nil
	}
	before, _ := f.Value.Near()
	name := facts.Topic(before)
	if f.IsField() {
		if name = facts.Topic(f.KeyTokens); len(name) == 0 {
			name = facts.Topic(f.ParentTokens)
		}
	}
	name = name[max(0, len(name)-2):]
	for s := range d.request.Statements() {
		own := s == f.Statement
		if len(name) > 0 && s.Tags.Has(lexicon.Request) && (len(name) == 2 || own && asksToUse(s, f.Value)) && sideBySide(name, s.Tokens) {
			return &loss{reason: "requested", missedBy: actor}
		}
	}
	return nil
}

func asksToUse(s *facts.Statement, v *facts.Value) bool {
	for _, t := range slices.Backward(s.Tokens[:v.At]) {
		if t.Tags.Has(lexicon.Need | lexicon.Request) {
			return true
		}
		if t.Tags.Has(facts.Break | facts.Valued) {
			break
		}
	}
	return false
}

// lostWishes finds a clause in which the user asks for something, of which nothing reaches the
// agent that acts and nothing is done by another.
func (d drops) lostWishes() {
	actor := d.actor()
	if actor == nil || !actor.Acted() || d.hop.Kind == chain.Return || actor.Unseen != nil {
		return
	}
	for s := range d.request.Statements() {
		if s.Tags.Has(facts.Question) || !s.Tags.Has(lexicon.Request|lexicon.Restriction) || actor.Saw.Messages.Holds(s.Doc) {
			continue
		}
		for _, wish := range wishes(s) {
			f := diff.Fact{Statement: wish}
			if diff.Survives(f, d.hop.Held) && d.vanished(wish) && !d.usedByTool(f) {
				doubtful := d.choseFor(wish) || echoes(actor.Wrote(), f)
				d.report(diff.Row{Fact: f, Fate: record.Dropped}, loss{reason: "requested", missedBy: actor, doubtful: doubtful})
			}
		}
	}
}

// wishes returns the clauses of a sentence that ask for something, each as a statement.
func wishes(s *facts.Statement) []*facts.Statement {
	var found []*facts.Statement
	asking := false
	for clause := range s.Clauses() {
		tags := facts.TagsOf(clause)
		asking = asking || tags.Has(lexicon.Request|lexicon.Restriction)
		if asking && (len(facts.Topic(clause)) >= 2 || tags.Has(facts.Valued)) && !tags.Has(lexicon.Lookup) {
			found = append(found, s.Part(clause))
		}
	}
	return found
}

// vanished reports whether nothing of a wish shows in what any agent downstream, or any later one that acts, saw.
func (d drops) vanished(wish *facts.Statement) bool {
	// Names of places and things are often passed on as codes, so only plain words count.
	words := slices.DeleteFunc(ownWords(wish, d.request), func(t facts.Token) bool { return t.Tags.Has(facts.Capital) && wish.Doc.Language != lexicon.German })
	values := slices.DeleteFunc(slices.Clone(wish.Values), func(v facts.Value) bool { return !v.Distinctive() })
	for i := range values {
		changed := func(f *Finding) bool { return f.Fact.Value != nil && f.Fact.Value.Equal(&values[i]) }
		if d.usedByTool(diff.Fact{Statement: wish, Value: &values[i]}) || d.earlier(changed) != nil {
			return false
		}
	}
	if len(values) == 0 && (len(words) < 2 || !sameLanguage(wish.Doc, d.hop.Passed) || isTheTask(wish)) {
		return false
	}
	for _, t := range d.Turns {
		if t == d.hop.Sender || !slices.Contains(d.downstream, t) && (!t.Acted() || t.Start.Before(d.hop.Sender.Start)) {
			continue
		}
		seesValue := slices.ContainsFunc(values, func(v facts.Value) bool { return t.Saw.Sees(diff.Fact{Statement: wish, Value: &v}) })
		if t.Unseen != nil || seesValue || 3*t.Saw.Messages.Count(words) > len(words) {
			return false
		}
	}
	return true
}

// isTheTask tells the main request, which every agent puts in its own words, from a condition added to it.
func isTheTask(wish *facts.Statement) bool {
	if wish.Tags.Has(lexicon.Restriction | lexicon.Negation) {
		return false
	}
	for s := range wish.Doc.All() {
		for _, t := range s.Tokens {
			if s.Text == wish.Text && t.Start >= wish.Tokens[0].Start {
				return true
			}
			if t.Tags.Has(lexicon.Request | lexicon.Action) {
				return false
			}
		}
	}
	return true
}

// choseFor reports whether the sender had options before it, and may have met the wish by its choice.
func (d drops) choseFor(wish *facts.Statement) bool {
	words := facts.Topic(wish.Tokens)
	return slices.ContainsFunc(d.hop.Before(), func(e diffed.Entry) bool {
		return e.Kind == chain.Returned && e.Work() && slices.ContainsFunc(e.Doc.Statements, func(s facts.Statement) bool {
			return s.Listed && len(wish.Values) > 0 || facts.Shared(words, s.KeyTokens, s.Tokens) > 0
		})
	})
}

// ownWords returns the topical words that set a statement apart from the rest of some texts.
func ownWords(s *facts.Statement, among *facts.Set) []facts.Token {
	return slices.DeleteFunc(facts.Topic(s.KeyTokens, s.Tokens), func(t facts.Token) bool {
		if t.Tags.Has(lexicon.Action | lexicon.Need) {
			return true
		}
		for other := range among.Statements() {
			if other.Text != s.Text && (facts.Holds(other.Tokens, t) || other.Key != s.Key && facts.Holds(other.KeyTokens, t)) {
				return true
			}
		}
		return false
	})
}

// sameLanguage reports whether words of a text can be expected to recur in the others.
func sameLanguage(d *facts.Doc, others *facts.Set) bool {
	return d.Language != lexicon.Other && slices.ContainsFunc(others.Docs, func(o *facts.Doc) bool { return o.Language == d.Language })
}
