package wording

import (
	"slices"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// Claim is a clause or a yes-or-no field: some words, affirmed or denied.
type Claim struct {
	*facts.Statement
	Clause, Words []facts.Token
	Denied        bool
	// scope holds the words that a denial applies to, and poles those that have an opposite.
	scope []facts.Token
	poles []lexicon.Sense
}

// ClaimsIn returns the first plain assertions of some statements.
func ClaimsIn(statements []*facts.Statement) (claims []Claim) {
	const most, longest = 200, 16
	for s, clause := range clausesOf(slices.Values(statements)) {
		if s.Listed || s.Empty() || s.Tags.Has(facts.Question|facts.Heading) || s.Doc.Language == lexicon.Other {
			continue
		}
		c, tags := Claim{Statement: s, Clause: clause, Words: facts.Topic(clause)}, facts.TagsOf(clause)
		if value, isFlag := s.Bool(); isFlag {
			c.Words, c.Denied = facts.Topic(s.KeyTokens), value == s.KeyTags.Has(lexicon.Negation)
			c.scope = c.Words
		} else if at := slices.IndexFunc(clause, func(t facts.Token) bool { return t.Tags.Has(lexicon.Negation) && !t.Tags.Has(lexicon.Pole) }); at >= 0 {
			if c.Denied, c.scope = true, facts.Topic(clause[at+1:]); len(c.scope) == 0 {
				c.scope = facts.Topic(s.KeyTokens, clause[:at])
			}
			c.scope = c.scope[:min(len(c.scope), 3)]
		}
		if len(s.Tokens) <= 3 && s.Key != "" {
			c.Words = facts.Topic(s.KeyTokens, c.Words[:len(c.Words):len(c.Words)])
		}
		for _, t := range clause {
			if t.Tags.Has(lexicon.Pole) {
				c.poles = append(c.poles, s.Sense(t))
			}
		}
		if !tags.Has(lexicon.Condition|lexicon.Hedge|lexicon.Example) && len(c.Words)+len(c.poles) > 0 && len(c.Words) <= longest {
			if claims = append(claims, c); len(claims) == most {
				break
			}
		}
	}
	return claims
}

// sides reports whether two claims hold the same word of some pair, and whether they hold words that exclude each other.
func (c Claim) sides(other Claim) (same, opposed bool) {
	for _, a := range c.poles {
		for _, b := range other.poles {
			same, opposed = same || a.Group == b.Group && a.Side == b.Side, opposed || a.Group == b.Group && a.Side != b.Side
		}
	}
	return same, opposed && !same
}

// Opposes reports whether one claim has the opposite word of the other, or denies what that affirms.
func (c Claim) Opposes(other Claim) bool {
	_, opposed := c.sides(other)
	return opposed != (c.Denied != other.Denied)
}

// Contradicts finds the known claim that says the opposite in most of the same words, and weighs how surely it does.
func (c Claim) Contradicts(known, written []Claim) (source Claim, e checks.Evidence, found bool) {
	most, agreeing := 0, 0
	for _, other := range known {
		same, opposed := c.sides(other)
		shared := 2 * facts.Shared(c.Words, other.Words)
		if same || opposed {
			shared++
		}
		if !c.Opposes(other) {
			agreeing = max(agreeing, shared)
		} else if shared > most {
			source, most = other, shared
		}
	}
	denial, affirmation := c, source
	if source.Denied {
		denial, affirmation = source, c
	}
	_, opposed := c.sides(source)
	shared := facts.Shared(c.Words, source.Words)
	if most == 0 || agreeing > most || !opposed && facts.Shared(denial.scope, affirmation.Words) == 0 || shared == 0 && len(known) > 24 {
		return source, nil, false
	}
	_, isFlag := source.Bool()
	// A key is a word or two. A long clause may deny it in any words, and a mere synonym may be about anything.
	if isFlag && source.Denied && len(c.Words) > 2*len(source.Words) {
		return source, nil, false
	}
	if isFlag && !opposed && shared == 1 && c.Doc.Language == lexicon.English && !slices.ContainsFunc(c.Words, func(t facts.Token) bool {
		return slices.ContainsFunc(source.Words, func(key facts.Token) bool { return key.Root == t.Root })
	}) {
		return source, nil, false
	}
	const qualifies = lexicon.Failure | lexicon.Request | lexicon.Restriction | lexicon.Waiting | lexicon.Cleared | lexicon.Negation | lexicon.Duty | lexicon.Risk
	e.For(opposed, "it has the opposite word")
	e.For(!opposed && facts.Shared(denial.scope, affirmation.Words) == len(denial.scope), "all that one denies, the other affirms")
	e.Degree(float64(shared)/float64(max(len(c.Words), 1)), "its words are those of the source")
	e.Degree(float64(shared)/float64(max(len(source.Words), 1)), "it has the source's words")
	e.Telling(shared > 0 && agreeing < most && (shared == len(c.Words) && shared > 1 || shared == len(source.Words) && len(c.Words) <= 2*shared), "it copies the source but for the negation")
	e.For(shared >= 2, "the two share several words")
	e.For(source.Denied, "a negation is lost")
	e.For(isFlag, "the source is a yes or no")
	e.Against(agreeing == most, "another source agrees with it")
	e.Against(agreeing > 0, "another source may agree with it")
	e.Against(!opposed && (affirmation.Tags&^facts.TagsOf(denial.Words)).Has(qualifies), "the affirming sentence is itself qualified")
	e.Against(facts.TagsOf(denial.Clause).Has(lexicon.Failure), "the denial is about an attempt")
	e.Against(len(c.Values) > 0 && len(source.Values) > 0 && !c.Values[0].Equal(&source.Values[0]), "the two are about different values")
	e.Against(slices.ContainsFunc(written, func(own Claim) bool {
		return !own.Opposes(source) && 2*facts.Shared(source.Words, own.Words) > len(source.Words)
	}), "the text also says what the source says")
	return source, e, true
}
