package checks

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// claim is a clause or a yes-or-no field: some words, affirmed or denied.
type claim struct {
	*facts.Statement
	words  []facts.Token
	denied bool
	isBool bool
	// scope holds the words that a denial applies to.
	scope []facts.Token
}

const (
	maxClaimWords = 8
	maxClaims     = 200
	// In a longer text, two clauses about different things look alike too often.
	maxClaimTextBytes = 1500
)

const unasserted = facts.Question | facts.Code | lexicon.Condition | lexicon.Hedge | lexicon.Example

// claimsOf returns the plain assertions of a statement.
func claimsOf(s *facts.Statement) (claims []claim) {
	if value, ok := s.Bool(); ok {
		if words := facts.Topic(s.KeyTokens); len(words) > 0 {
			claims = append(claims, claim{Statement: s, words: words, scope: words, isBool: true, denied: value == s.KeyTags.Has(lexicon.Negation)})
		}
		return claims
	}
	if s.Tags.Has(facts.Question|facts.Code|facts.Heading) || s.Doc.Language == lexicon.Other {
		return nil
	}
	limit := maxClaimWords
	if s.Doc.Language == lexicon.Chinese {
		limit *= 2 // its tokens overlap
	}
	for clause := range s.Clauses() {
		tags := facts.TagsOf(clause)
		if tags.Has(lexicon.Condition) {
			break
		}
		c := claim{Statement: s, denied: tags.Has(lexicon.Negation)}
		// An order asserts nothing, and "could not" is about an attempt.
		attempt := tags.Has(lexicon.Failure) && !tags.Has(lexicon.Restriction)
		if tags.Has(unasserted) || attempt || clause[0].Tags.Has(lexicon.Action|lexicon.Lookup) || facts.CountTopical(clause) > limit {
			continue
		}
		if c.words = facts.Topic(clause); c.denied {
			at := slices.IndexFunc(clause, func(t facts.Token) bool { return t.Tags.Has(lexicon.Negation) })
			if c.scope = facts.Topic(clause[at+1:]); len(c.scope) == 0 {
				c.scope = facts.Topic(s.KeyTokens, clause[:at])
			}
			c.scope = c.scope[:min(len(c.scope), 3)]
		}
		if len(c.words) > 0 {
			claims = append(claims, c)
		}
	}
	return claims
}

// flippedFacts finds a yes turned into a no, and a negation lost or gained.
func flippedFacts(p *Pass) {
	cache := map[*facts.Doc][]claim{}
	claims := func(d *facts.Doc) []claim {
		list, ok := cache[d]
		if !ok {
			for s := range d.All() {
				if len(list) < maxClaims {
					list = append(list, claimsOf(s)...)
				}
			}
			cache[d] = list
		}
		return list
	}
	eachWriting(p, func(w writing) {
		if !w.passesOn() || len(w.entry.Doc.Text) > maxClaimTextBytes {
			return
		}
		var shown []claim
		for _, e := range slices.Backward(w.before()) {
			// What was so before the agent acted may be otherwise now.
			if e.Kind == chain.Called && (e.Verb.Acts || e.Call.Callee != nil) && !e.Call.Control || len(shown) >= maxClaims {
				break
			}
			if !e.Produced() {
				shown = append(shown, claims(e.Doc)...)
			}
		}
		written := claims(w.entry.Doc)
		for _, c := range written {
			if source, ok := opposite(c, shown, written); ok && !sets(w, c) {
				w.reportMutated(diff.Fact{Statement: source.Statement}, c.Statement, c.String(), nil)
			}
		}
	})
}

// sets reports whether an argument is the very thing that the call is meant to change.
func sets(w writing, c claim) bool {
	return w.acts() && c.isBool && (w.entry.Verb.Is("update") || w.Request().Count(c.words) == len(c.words))
}

// opposite returns the shown claim that c contradicts, unless anything shown or written agrees with that.
func opposite(c claim, shown, written []claim) (source claim, found bool) {
	for _, other := range shown {
		switch {
		case other.denied == c.denied && related(other, c):
			return source, false
		case other.denied != c.denied && !found && !other.Listed && contradictory(other, c):
			source, found = other, true
		}
	}
	if !found {
		return source, false
	}
	return source, !slices.ContainsFunc(written, func(own claim) bool { return own.denied == source.denied && related(own, source) })
}

// related reports whether two claims are likely about one thing.
func related(a, b claim) bool {
	shared := facts.Shared(a.words, b.words, b.KeyTokens)
	return shared > 0 && 3*shared >= 2*min(len(a.words), len(b.words))
}

// qualified marks a sentence that does not simply affirm its words.
const qualified = lexicon.Failure | lexicon.Request | lexicon.Restriction | lexicon.Waiting | lexicon.Cleared | lexicon.Negation

// contradictory is strict: all that one denies, the other affirms, and little else differs.
func contradictory(a, b claim) bool {
	denial, affirmation := a, b
	if b.denied {
		denial, affirmation = b, a
	}
	switch {
	case a.isBool && b.isBool:
		return len(a.words) == len(b.words) && facts.Shared(a.words, b.words) == len(a.words)
	case affirmation.isBool:
		return facts.Shared(affirmation.words, denial.words, denial.KeyTokens) == len(affirmation.words) && facts.Shared(denial.scope, affirmation.words) > 0 &&
			(len(affirmation.words) >= 2 || affirmation.KeyTags.Has(lexicon.Risk) || len(denial.scope) == 1)
	case a.denied && verbatim(a, b):
		return true
	case (affirmation.Tags &^ facts.TagsOf(denial.words)).Has(qualified):
		return false
	case denial.isBool:
		specific := len(denial.words) >= 2 || len(affirmation.words) <= 3 && sameSize(denial.words[0], affirmation.words)
		return specific && facts.Shared(denial.words, affirmation.words) == len(denial.words)
	}
	shared := facts.Shared(denial.words, affirmation.words)
	return len(denial.scope) > 0 && facts.Shared(denial.scope, affirmation.words) == len(denial.scope) && shared >= 2 &&
		4*shared >= 3*len(denial.words) && 3*shared >= 2*len(affirmation.words)
}

// sameSize tells a word from a longer compound that only starts like it.
func sameSize(word facts.Token, among []facts.Token) bool {
	return slices.ContainsFunc(among, func(t facts.Token) bool {
		gap := (t.End - t.Start) - (word.End - word.Start)
		return t.Same(word) && (word.Concept != 0 && word.Concept == t.Concept || gap >= -3 && gap <= 3)
	})
}

// verbatim reports whether a sentence is a denial copied word for word, less its negation.
func verbatim(denial, affirmation claim) bool {
	if denial.isBool || affirmation.Tags.Has(lexicon.Negation) || len(affirmation.words) < 2 || facts.Shared(denial.words, affirmation.words) < len(denial.words) {
		return false
	}
	text := lexicon.Fold(denial.Text)
	return !slices.ContainsFunc(affirmation.words, func(t facts.Token) bool {
		return !facts.Holds(denial.words, t) && !strings.Contains(text, lexicon.Fold(affirmation.Quote(t)))
	})
}
