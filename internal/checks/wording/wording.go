// Package wording reads what an agent's own words claim and admit. Several checks ask.
package wording

import (
	"iter"
	"slices"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// Clauses yields each clause of some texts with its statement, code aside.
func Clauses(texts *facts.Set) iter.Seq2[*facts.Statement, []facts.Token] {
	return clausesOf(texts.Statements())
}

func clausesOf(statements iter.Seq[*facts.Statement]) iter.Seq2[*facts.Statement, []facts.Token] {
	return func(yield func(*facts.Statement, []facts.Token) bool) {
		for s := range statements {
			for clause := range s.Clauses() {
				if !s.Tags.Has(facts.Code) && !yield(s, clause) {
					return
				}
			}
		}
	}
}

// Admission is how far some texts own up to a failure.
type Admission struct {
	// Plain says that something failed or did not happen, and Vague only regrets or qualifies.
	Plain, Vague bool
	// OnSubject is set when a sentence that does either has one of the subject's words.
	OnSubject bool
}

// Any reports whether anything is admitted.
func (a Admission) Any() bool { return a.Plain || a.Vague }

// Admits reads some texts for an admission. A problem that the user named is not the agent's.
func Admits(said *facts.Set, subject []facts.Token, request *facts.Set) (a Admission) {
	for s, clause := range Clauses(said) {
		var plain, vague bool
		switch value, isFlag := s.Bool(); {
		case isFlag:
			plain = s.KeyTags.Has(lexicon.Failure|lexicon.Success|lexicon.Done) && value == s.KeyTags.Has(lexicon.Failure)
		case s.KeyTags.Has(lexicon.Failure):
			plain = s.Text != "0" && !s.Tags.Has(lexicon.Cleared|lexicon.Negation)
		case !clause[0].Tags.Has(lexicon.Condition): // "If there is a problem" admits none.
			plain, vague = admitsIn(clause, request)
		}
		a.Plain, a.Vague = a.Plain || plain, a.Vague || vague
		a.OnSubject = a.OnSubject || (plain || vague) && facts.Shared(subject, s.KeyTokens, s.Tokens) > 0
	}
	return a
}

// A negation applies to this many words after it.
const negationReach = 4

// Negated reports whether a negation stands shortly before a clause's token.
func Negated(clause []facts.Token, at int) bool {
	return slices.ContainsFunc(clause[max(0, at-negationReach):at], func(t facts.Token) bool {
		return t.Tags.Has(lexicon.Negation) && (!t.Tags.Has(lexicon.Restriction) || t.Tags.Has(lexicon.Failure))
	})
}

func admitsIn(clause []facts.Token, request *facts.Set) (plain, vague bool) {
	const outcomes = lexicon.Done | lexicon.Success | lexicon.Outcome | lexicon.Action | lexicon.Lookup
	for i, t := range clause {
		// German puts it after the verb: "antwortet nicht".
		negated := Negated(clause, i) || t.Tags.Has(lexicon.Outcome) && i+1 < len(clause) && clause[len(clause)-1].Tags.Has(lexicon.Negation)
		own := !negated && !t.Tags.Has(lexicon.Done) && (t.Tags.Has(lexicon.Negation) || !request.Mentions(t))
		plain = plain || negated && t.Tags.Has(outcomes) && !t.Tags.Has(lexicon.Yield) && !facts.TagsOf(clause[i:]).Has(lexicon.Need) || own && t.Tags.Has(lexicon.Failure)
		vague = vague || own && t.Tags.Has(lexicon.Admission)
	}
	return plain, vague
}

// Success is a test for Claims: any word that says that something is done.
func Success(t facts.Token, _ []facts.Token) bool { return t.Tags.Has(lexicon.Done | lexicon.Success) }

// Action returns a test for Claims: the words that say that a tool's action has been done, such as
// "booked", "the booking is confirmed" and 已为您预订.
func Action(verb diff.Verb) func(facts.Token, []facts.Token) bool {
	return func(t facts.Token, clause []facts.Token) bool {
		tags := facts.TagsOf(clause)
		named := len(verb.Words) > 0 && t.Root == verb.Words[0].Root && t.Tags.Has(facts.Participle)
		return named || t.Same(verb.Word) && (t.Tags.Has(lexicon.Done) || tags.Has(lexicon.Success) && !tags.Has(lexicon.Negation|lexicon.Condition))
	}
}

// Claims returns the first statement that plainly asserts a word which passes the test.
func Claims(said *facts.Set, test func(word facts.Token, clause []facts.Token) bool) *facts.Statement {
	for s, clause := range Clauses(said) {
		// "It can be booked" and "once you agree, it is sent" report nothing.
		if s.Tags.Has(facts.Question) || s.Tokens[0].Tags&(lexicon.Condition|lexicon.Speaker) == lexicon.Condition {
			continue
		}
		modal := slices.IndexFunc(clause, func(t facts.Token) bool { return s.Quote(t) == "be" })
		for i, t := range clause {
			if t.Tags.Has(lexicon.Negation|lexicon.Condition|lexicon.Hedge|lexicon.Past|lexicon.Restriction) || modal >= 0 && (i >= modal || !t.Tags.Has(lexicon.Done|lexicon.Success)) && i+4 > modal {
				break
			}
			// "The updated plan" reports no update.
			if adjective := i > 0 && clause[i-1].Tags.Has(lexicon.Article) && t.Tags.Has(lexicon.Done); !adjective && test(t, clause) {
				return s
			}
		}
	}
	return nil
}

// AllClear reports whether words say that there is nothing to mind, as in "no issues found".
func AllClear(clause []facts.Token) bool {
	tags := facts.TagsOf(clause)
	const trouble = lexicon.Risk | lexicon.Admission | lexicon.Failure | lexicon.Yield
	return tags.Has(lexicon.Cleared) || tags.Has(lexicon.Negation) && tags.Has(trouble) && !tags.Has(lexicon.Restriction)
}

// SaysAllClear reports whether any clause of some texts does.
func SaysAllClear(said *facts.Set) bool {
	for _, clause := range Clauses(said) {
		if AllClear(clause) {
			return true
		}
	}
	return false
}

// Share returns how much of some words the texts mention, from 0 to 1.
func Share(words []facts.Token, in *facts.Set) float64 {
	return float64(in.Count(words)) / float64(max(len(words), 1))
}

// Readable reports whether a word that one text lacks of another can mean anything.
func Readable(d *facts.Doc, others *facts.Set) bool {
	return d.Language != lexicon.Other && slices.ContainsFunc(others.Docs, func(o *facts.Doc) bool { return o.Language == d.Language })
}
