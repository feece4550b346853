package memory

import (
	"maps"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

var conjunctions = setOf("and so because y porque und weil")

// clause is the reach of one negation.
type clause struct {
	*sentence
	tokens []facts.Token
	// words are its topical ones, and denied those of them that follow a negation.
	words, denied []facts.Token
	tags          lexicon.Tags
	// affirms and denies split its terms in the same way.
	terms, affirms, denies terms
}

// sentence is a statement, read for comparison.
type sentence struct {
	*facts.Statement
	// words include those of the key.
	words   []facts.Token
	terms   terms
	clauses []*clause
}

// passage is one or more texts, read for comparison.
type passage struct {
	sentences []*sentence
	clauses   []*clause
	set       facts.Set
	tags      lexicon.Tags
	// terms are all that it holds, and affirms and denies those in its assertions.
	terms, affirms, denies terms
}

func newPassage() *passage { return &passage{terms: terms{}, affirms: terms{}, denies: terms{}} }

func (p *passage) add(d *facts.Doc, sentences []*sentence) {
	p.set.Add(d)
	p.tags |= d.Tags
	for _, s := range sentences {
		p.sentences, p.clauses = append(p.sentences, s), append(p.clauses, s.clauses...)
		maps.Copy(p.terms, s.terms)
		for _, c := range s.clauses {
			maps.Copy(p.affirms, c.affirms)
			maps.Copy(p.denies, c.denies)
		}
	}
}

func sentencesOf(d *facts.Doc) (sentences []*sentence) {
	for statement := range d.All() {
		s := &sentence{Statement: statement, words: facts.Topic(statement.KeyTokens, statement.Tokens)}
		key := strings.Join(nameWords(s.Key), " ")
		s.terms = termsIn(key + " " + s.Text)
		if value, ok := s.Bool(); ok {
			s.clauses = []*clause{s.flag(value != s.KeyTags.Has(lexicon.Negation))}
		} else {
			s.split()
		}
		sentences = append(sentences, s)
	}
	return sentences
}

// flag reads a yes-or-no field as a claim of its name.
func (s *sentence) flag(affirmed bool) *clause {
	c := &clause{sentence: s, tokens: s.Tokens, words: facts.Topic(s.KeyTokens), terms: s.terms, affirms: s.terms}
	if !affirmed {
		c.tags, c.denied, c.affirms, c.denies = lexicon.Negation, c.words, nil, s.terms
	}
	return c
}

func (s *sentence) split() {
	for tokens := range s.Clauses() {
		start := 0
		for i := 1; i <= len(tokens); i++ {
			if i == len(tokens) || tokens[i].Tags.Has(lexicon.Stop) && conjunctions[s.Quote(tokens[i])] {
				s.clauses, start = append(s.clauses, s.clause(tokens[start:i])), i
			}
		}
	}
}

func (s *sentence) clause(tokens []facts.Token) *clause {
	c := &clause{sentence: s, tokens: tokens, words: facts.Topic(tokens), tags: facts.TagsOf(tokens), terms: termsIn(s.Quote(tokens...))}
	c.affirms = c.terms
	at := slices.IndexFunc(tokens, func(t facts.Token) bool {
		return t.Tags.Has(lexicon.Negation) || c.terms.has(refusalMarker) && t != tokens[len(tokens)-1] && termsIn(s.Quote(t)).has(refusalMarker)
	})
	if at < 0 {
		return c
	}
	scope := tokens[at+1:]
	// In "the card was declined at the till", it is the card that is denied.
	if at > 0 && tokens[at-1].Tags.Has(lexicon.Stop) && strings.HasSuffix(s.Quote(tokens[at]), "ed") && !tokens[at-1].Tags.Has(lexicon.Speaker) {
		scope = tokens[:at]
	}
	c.tags, c.denied, c.denies = c.tags|lexicon.Negation, facts.Topic(scope), termsIn(s.Quote(scope...))
	// "Declined" is a negation and a term of its own.
	c.affirms = maps.Clone(c.terms)
	maps.DeleteFunc(c.affirms, func(t term, _ bool) bool { return c.denies[t] })
	if len(c.denied) == 0 {
		c.denied = c.words
	}
	return c
}

// asserts reports whether the clause says that something is so.
func (c *clause) asserts() bool {
	return !c.Tags.Has(facts.Question|facts.Code) && !c.tags.Has(lexicon.Hedge|lexicon.Condition|lexicon.Example) && !c.terms.has(doubtMarker)
}

func (c *clause) text() string {
	if _, isFlag := c.Bool(); isFlag || len(c.clauses) == 1 {
		return c.String()
	}
	return c.Quote(c.tokens...)
}

// plain returns the words that are in no list of poles or labels: what the clause applies those to.
func (c *clause) plain() []facts.Token {
	return slices.DeleteFunc(slices.Clone(c.words), func(t facts.Token) bool {
		return !slices.Contains(c.Tokens, t) || len(termsIn(c.Quote(t)).in(opposites, choices, labels)) > 0
	})
}
