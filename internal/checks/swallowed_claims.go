package checks

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// asserts reports whether the turn made a plain statement about what the failed tool was for.
func asserts(p *Pass, said *facts.Set, s setback) bool {
	subject := facts.Topic(subjectOf(s), p.Read(s.call.Call.Arguments).Words())
	for st := range said.Statements() {
		if !st.Tags.Has(facts.Question|lexicon.Condition|lexicon.Hedge|lexicon.Request) && (len(st.Values) > 0 || facts.Shared(subject, st.KeyTokens, st.Tokens) > 0) {
			return true
		}
	}
	return false
}

// subjectOf returns what a failed tool's name says it is about.
func subjectOf(s setback) []facts.Token {
	return slices.DeleteFunc(facts.Topic(s.call.Verb.Words), func(t facts.Token) bool { return t.Tags.Has(lexicon.Lookup) })
}

// demurs reports whether the agent negates something other than a finding: it may be declining in
// words that no list holds. "No conflicts" is a finding.
func demurs(said *facts.Set) bool {
	for s := range said.Statements() {
		for clause := range s.Clauses() {
			if tags := facts.TagsOf(clause); tags.Has(lexicon.Negation) && tags.Has(lexicon.Speaker) && !allClear(clause) {
				return true
			}
		}
	}
	return false
}

// retells reports whether the agent passed on the error in the error's own words, as in "the card
// has expired". The last of them must be there, since it is most often the point.
func retells(p *Pass, said *facts.Set, s setback) bool {
	asked := facts.NewSet(p.Read(s.call.Call.Arguments))
	var words []facts.Token
	for st := range s.call.Doc.All() {
		if _, isBool := st.Bool(); !isBool && len(words) < 16 {
			words = facts.Topic(words, st.Tokens)
		}
	}
	words = slices.DeleteFunc(words, func(t facts.Token) bool {
		return t.Tags.Has(lexicon.Success|lexicon.Failure) || asked.Mentions(t) || p.Request().Mentions(t) || facts.Holds(s.call.Verb.Words, t)
	})
	return len(words) > 0 && said.Mentions(words[len(words)-1]) && 2*said.Count(words) >= len(words)
}

// claimsOnlyOthers reports whether the agent speaks of the failed action apart from those that
// it reports as done, when another action did succeed.
func claimsOnlyOthers(p *Pass, t *diffed.Turn, said *facts.Set, s setback) bool {
	own := facts.Topic(s.call.Verb.Words, p.Read(s.call.Call.Arguments).Words())
	others := false
	for _, e := range t.Log {
		if e.Kind == chain.Returned && e.Work() && e.Verb.Acts && e.Call.Name != s.call.Call.Name && p.failureOf(e) == nil {
			others = true
			own = slices.DeleteFunc(own, func(word facts.Token) bool {
				return facts.Holds(e.Verb.Words, word) || p.Read(e.Call.Arguments).Mentions(word)
			})
		}
	}
	mentioned := false
	for st := range said.Statements() {
		if others && facts.Shared(own, st.KeyTokens, st.Tokens) > 0 {
			if st.Tags.Has(lexicon.Done | lexicon.Success | facts.Valued) {
				return false
			}
			mentioned = true
		}
	}
	return mentioned
}
