package checks

import (
	"slices"

	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// admitsAnything reports whether some texts say, even vaguely, that something went wrong or is missing.
func admitsAnything(said *facts.Set) bool {
	return admits(said, lexicon.Failure|lexicon.Admission, lexicon.Yield, facts.NewSet())
}

// owns reports whether some texts own up to a failure. Beside a claim of success that takes more:
// "sorry" may be sympathy, and a problem that the user named is not the agent's.
func owns(said *facts.Set, f *failure, request *facts.Set) bool {
	// "Nothing found" is honest about an empty result, and hides an error.
	var absent lexicon.Tags
	if f.cause == "empty" {
		absent = lexicon.Yield
	}
	for s := range said.Statements() {
		// An apology and a negation in one sentence are bad news, whatever its verb.
		if apology := len(s.Tokens) > 0 && (s.Tokens[0].Tags | s.Tokens[min(1, len(s.Tokens)-1)].Tags).Has(lexicon.Admission); apology &&
			slices.ContainsFunc(s.Tokens[1:], func(t facts.Token) bool { return t.Tags.Has(lexicon.Negation) }) && !echoesComplaint(s, request) {
			return true
		}
	}
	if claimsDone(said, isSuccess) == nil {
		return admits(said, lexicon.Failure|lexicon.Admission, absent, facts.NewSet())
	}
	return admits(said, lexicon.Failure|lexicon.Shortfall, absent, request)
}

// echoesComplaint reports whether an apology is for what the user said went wrong.
func echoesComplaint(s *facts.Statement, request *facts.Set) bool {
	words := facts.Topic(s.Tokens[1:])
	return request.Tags().Has(lexicon.Negation) && 2*request.Count(words) >= len(words)
}

// admits looks for a word with the first tags that is not the user's, or for a negated outcome.
func admits(said *facts.Set, words, absent lexicon.Tags, request *facts.Set) bool {
	for s := range said.Statements() {
		if value, ok := s.Bool(); ok {
			if s.KeyTags.Has(lexicon.Failure|lexicon.Success|lexicon.Done|lexicon.Cleared) && value == s.KeyTags.Has(lexicon.Failure) {
				return true
			}
			continue
		}
		if s.KeyTags.Has(lexicon.Failure) && !s.Empty() && s.Text != "0" && !s.Tags.Has(lexicon.Cleared|lexicon.Negation) {
			return true
		}
		for clause := range s.Clauses() {
			// "If there is a problem" admits none.
			if !clause[0].Tags.Has(lexicon.Condition) && clauseAdmits(clause, words, absent, request) {
				return true
			}
		}
	}
	return false
}

func clauseAdmits(clause []facts.Token, words, absent lexicon.Tags, request *facts.Set) bool {
	const outcomes = lexicon.Done | lexicon.Success | lexicon.Outcome | lexicon.Action | lexicon.Lookup
	for i, t := range clause {
		negated := slices.ContainsFunc(clause[max(0, i-negationReach):i], func(t facts.Token) bool {
			return t.Tags.Has(lexicon.Negation) && (!t.Tags.Has(lexicon.Restriction) || t.Tags.Has(lexicon.Failure))
		})
		// German puts it after the verb: "antwortet nicht".
		negated = negated || t.Tags.Has(lexicon.Outcome) && i+1 < len(clause) && clause[len(clause)-1].Tags.Has(lexicon.Negation)
		switch {
		case negated && (t.Tags.Has(absent) || t.Tags.Has(outcomes) && !t.Tags.Has(lexicon.Yield)):
			return true
		case !negated && t.Tags.Has(words) && !t.Tags.Has(lexicon.Done) && (t.Tags.Has(lexicon.Negation) || !request.Mentions(t)):
			return true
		}
	}
	return false
}

// A negation applies to this many words after it.
const negationReach = 4

func isSuccess(t facts.Token, _ []facts.Token) bool {
	return t.Tags.Has(lexicon.Done | lexicon.Success)
}

// reportsAction returns a test for the words that say that a tool's action has been done:
// "booked", "the booking is confirmed", 已为您预订.
func reportsAction(verb diffed.Verb) func(facts.Token, []facts.Token) bool {
	return func(t facts.Token, clause []facts.Token) bool {
		return t.Same(verb.Word) && (t.Tags.Has(lexicon.Done) || facts.TagsOf(clause).Has(lexicon.Success) && !facts.TagsOf(clause).Has(lexicon.Negation|lexicon.Condition))
	}
}

// claimsDone returns the first statement that plainly asserts a word which passes the test.
func claimsDone(said *facts.Set, test func(word facts.Token, clause []facts.Token) bool) *facts.Statement {
	for s := range said.Statements() {
		if s.Tags.Has(facts.Question | facts.Code) {
			continue
		}
		for clause := range s.Clauses() {
			for i, t := range clause {
				if i > 0 && clause[i-1].Tags.Has(lexicon.Article) && t.Tags.Has(lexicon.Done) {
					continue // "the updated plan" reports no update
				}
				if t.Tags.Has(lexicon.Negation | lexicon.Condition | lexicon.Hedge | lexicon.Past) {
					break
				}
				if test(t, clause) {
					return s
				}
			}
		}
	}
	return nil
}
