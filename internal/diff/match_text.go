package diff

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// short looks for a key's value of a few words, such as a name or a status.
func (s *search) short() {
	words := without(s.Tokens, func(t facts.Token) bool { return t.Tags.Has(lexicon.Stop | facts.Valued) })
	if len(words)+len(s.Values) == 0 {
		words = s.Tokens
	}
	s.eachLike(words, shortTokens, func(in *facts.Statement) { s.shortIn(in, words) })
	for _, n := range s.allNames() {
		s.each(n.core[:min(len(n.core), 1)], func(in *facts.Statement) { s.otherText(in, n, words) })
	}
	if code := facts.CodeOf(s.Text); s.named.Grade+s.loose.Grade == Absent && len(s.Values) > 1 {
		for in, whole := range s.texts.Spellings(code) {
			if whole {
				s.keep(&s.loose, Match{Grade: Equivalent, In: in})
			}
		}
	}
}

// eachLike visits the few statements that have most of some words and of the field's values, the latest first among equals.
func (s *search) eachLike(words []facts.Token, most int, visit func(*facts.Statement)) {
	const enoughWords, enoughValues = 8, 4
	type vote struct {
		in    *facts.Statement
		count int
	}
	votes := make([]vote, 0, maxCandidates)
	add := func(in *facts.Statement) {
		if at := slices.IndexFunc(votes, func(v vote) bool { return v.in == in }); at >= 0 {
			votes[at].count++
		} else if in != s.Statement {
			votes = append(votes, vote{in, 1})
		}
	}
	for i := range s.Values[:min(len(s.Values), enoughValues)] {
		left := most
		for v := range s.texts.Alike(&s.Values[i]) {
			if left--; left < 0 || !v.Equal(&s.Values[i]) && len(votes) > 0 {
				break
			} else if v.Equal(&s.Values[i]) {
				add(v.In)
			}
		}
	}
	for _, word := range words[:min(len(words), enoughWords)] {
		left := maxCandidates / 4
		for in := range s.texts.With(word.Meaning()) {
			if left--; left < 0 {
				break
			}
			add(in)
		}
	}
	for range min(len(votes), most) {
		best := &votes[0]
		for i := range votes {
			if votes[i].count > best.count {
				best = &votes[i]
			}
		}
		best.count = 0
		visit(best.in)
	}
}

func (s *search) valuesIn(in *facts.Statement) (found int) {
	for i := range s.Values {
		for j := range in.Values[:min(len(in.Values), maxCandidates)] {
			if in.Values[j].Equal(&s.Values[i]) {
				found++
				break
			}
		}
	}
	return found
}

func (s *search) shortIn(in *facts.Statement, words []facts.Token) {
	found, at := s.valuesIn(in), 0
	for _, word := range words {
		if i := slices.IndexFunc(in.Tokens, func(t facts.Token) bool { return t.Root == word.Root }); i >= 0 {
			found, at = found+1, i
		} else if !in.Whole || in.Form != facts.Structured {
			found += one(holdsRoot(in.KeyTokens, word))
		}
	}
	total := len(words) + len(s.Values)
	if len(in.Tokens) == 0 || s.ownerAt(in, at) == anothers {
		return
	}
	clause, keyed := ClauseAt(in, at), s.keyNaming(in)
	called := keyed > unnamed || slices.ContainsFunc(s.allNames(), func(n name) bool { return facts.Shared(n.core, in.Tokens, in.ParentTokens) > 0 })
	denied := slices.ContainsFunc(clause, func(t facts.Token) bool {
		return t.Tags.Has(lexicon.Negation) && !facts.Holds(s.Tokens, t) && t.Start < in.Tokens[at].Start && in.Tokens[at].Start-t.End < 24
	}) && !s.Tags.Has(lexicon.Negation) && !s.KeyTags.Has(lexicon.Restriction|lexicon.Negation)
	switch {
	case found < total:
		if total > 1 || len(words) == 1 && facts.Holds(in.Tokens, words[0]) {
			s.relate(in, nil, s.cover(in, words))
		}
	case denied:
		s.relate(in, nil, 0)
	case keyed < exactly && s.siblingKeyed(in):
	case keyed >= qualified && in.Text == s.Text:
		s.keep(&s.named, Match{Grade: Exact, In: in})
	case called && !in.Tags.Has(facts.Question):
		s.keep(&s.named, Match{Grade: Equivalent, In: in})
	case s.KeyTags.Has(lexicon.Risk) && len(words) < 3:
		s.relate(in, nil, 1) // the drug's name does not say that it is an allergy
	case s.speaksForItself(words):
		s.keep(&s.loose, Match{Grade: Equivalent, In: in})
	default:
		s.relate(in, nil, likely)
	}
}

func one(when bool) int {
	if when {
		return 1
	}
	return 0
}

// speaksForItself is true of a name or a rare word, and false of "open" or "high", which need their key.
func (s *search) speaksForItself(words []facts.Token) bool {
	const rareLetters = 7
	if len(words) != 1 || len(s.Values) > 0 {
		return true
	}
	listed := words[0].Tags&lexicon.Wording != 0
	return !listed && (words[0].Tags.Has(facts.Capital) || words[0].End-words[0].Start >= rareLetters && !strings.HasSuffix(s.Text, "ed"))
}

// siblingKeyed reports whether a statement's key is that of another field of the same record.
func (s *search) siblingKeyed(in *facts.Statement) (found bool) {
	if len(in.KeyTokens) == 0 || !in.Whole || s.texts == s.chain.earlier {
		return false
	}
	source := search{Field: s.Field, texts: facts.NewSet(s.Doc)}
	source.each(in.KeyTokens[:1], func(sibling *facts.Statement) {
		found = found || sibling.Group == s.Group && sibling.KeyID() == in.KeyID() && sibling.KeyID() != s.KeyID() && len(sibling.Tokens) <= shortTokens
	})
	return found
}

// otherText looks in a statement with a word of the field's name for another value of it.
func (s *search) otherText(in *facts.Statement, n name, words []facts.Token) {
	stated := in.Tokens
	if s.outdated(in) {
		return
	}
	if !in.Whole || s.keyNaming(in) < exactly {
		if stated = s.predicate(in, n); stated == nil {
			if otherKey := in.Form == facts.Structured && in.Whole && in.KeyID() == s.KeyID(); !otherKey && n.by(facts.Topic(in.KeyTokens, in.Tokens)) >= qualified || s.KeyTags.Has(lexicon.Risk) && facts.Shared(n.core, in.KeyTokens, in.Tokens) > 0 {
				s.relate(in, nil, 0)
			}
			return
		}
	}
	owner := s.ownerAt(in, 0)
	switch {
	case in.Empty(), owner == anothers, owner == nobodys && (s.Listed || in.Listed):
	case len(words) > 0 && !slices.ContainsFunc(words, func(t facts.Token) bool { return !holdsRoot(stated, t) }) && s.valuesIn(in) == len(s.Values):
	case len(words) == 0 && s.valuesIn(in) > 0, s.ofNamesake(in):
	case s.itemOfList(in):
		// A list that lacks the item says so. A sentence may hold it in other words.
		if in.Form != facts.Structured {
			s.relate(in, nil, 0)
		}
	case len(stated) > shortTokens, len(s.Tokens) > 3 && len(s.Values) == 0, in.Doc.Language != s.Doc.Language && len(s.Values) == 0:
		s.relate(in, nil, max(likely, s.cover(in, words))) // it may be put in other words
	default:
		s.change(Match{In: in})
	}
}

// ofNamesake reports whether a statement gives the value of another object's field of the same key, as a customer's name is no companion's.
func (s *search) ofNamesake(in *facts.Statement) bool {
	all := s.Doc.Statements
	return facts.Shared(s.ParentTokens, in.ParentTokens) == 0 && slices.ContainsFunc(all[max(0, s.Place()-fewRecords):min(len(all), s.Place()+fewRecords)], func(other facts.Statement) bool {
		return other.Key == s.Key && other.Parent != s.Parent && len(other.Tokens) > 0 && facts.Shared(other.Tokens, in.Tokens) == len(other.Tokens)
	})
}

// itemOfList reports whether a statement gives another item of the field's own list.
func (s *search) itemOfList(in *facts.Statement) bool {
	all := s.Doc.Statements
	return slices.ContainsFunc(all[max(0, s.Place()-shortList):min(len(all), s.Place()+shortList)], func(item facts.Statement) bool {
		return item.Key == s.Key && item.Text != s.Text && len(item.Tokens) > 0 && holdsRoot(in.Tokens, item.Tokens[0])
	})
}

// predicate returns what a sentence gives as the name's value, if it has the shape of the field's: "allergic to latex", "the tier is Silver".
func (s *search) predicate(in *facts.Statement, n name) []facts.Token {
	at := slices.IndexFunc(in.Tokens, func(t facts.Token) bool { return t.Stem == n.core[len(n.core)-1].Stem })
	if at < 0 || in.Tags.Has(facts.Question|facts.Code) || len(s.Values) > 0 || len(s.Tokens) == 0 {
		return nil
	}
	clause := ClauseAt(in, at)
	rest := clause[slices.Index(clause, in.Tokens[at])+1:]
	if len(rest) < 2 || len(rest) > 4 || !rest[0].Tags.Has(lexicon.Stop) || facts.TagsOf(clause).Has(unasserted|lexicon.Negation) || facts.Shared(n.core, clause) < len(n.core) {
		return nil
	}
	named := s.Tokens[0].Tags.Has(facts.Capital) && rest[1].Tags.Has(facts.Capital) && holdsRoot(copulas, rest[0])
	if named || s.KeyTags.Has(lexicon.Risk) && holdsRoot(towards, rest[0]) && rest[1].Topical() && !rest[1].Tags.Has(lexicon.Lookup|lexicon.Action) {
		return rest[1:]
	}
	return nil
}

var towards = facts.Read("to gegen").Words()

const nearlyAll = 0.8

// sentence looks for a longer text, which is proved only by nearly all its words.
func (s *search) sentence() {
	const likeliest, longest = 3, 48
	words := facts.Topic(s.Tokens[:min(len(s.Tokens), longest)])
	s.eachLike(slices.Concat(Risks(s.KeyTokens), words), likeliest, func(in *facts.Statement) {
		cover := s.cover(in, words)
		switch {
		case strings.Contains(in.Text, s.Wording()):
			s.keep(&s.named, Match{Grade: Exact, In: in})
		case cover >= nearlyAll && len(words)+len(s.Values) > 1 && s.valuesIn(in) == len(s.Values) && in.Tags.Has(lexicon.Negation) == s.Tags.Has(lexicon.Negation):
			s.keep(&s.named, Match{Grade: Equivalent, In: in})
		case cover > 0:
			s.relate(in, nil, cover)
		}
	})
}

// cover is the share of the field's words and values that a statement holds. A word elsewhere in the
// same text counts for less, and a limit that is no longer put as one for half.
func (s *search) cover(in *facts.Statement, words []facts.Token) float64 {
	const elsewhere, unlimited, sameRisk = 0.4, 0.45, 0.4
	found, total := float64(s.valuesIn(in)), float64(len(words)+len(s.Values))
	for _, word := range words {
		switch {
		case facts.Holds(in.Tokens, word) || facts.Holds(in.KeyTokens, word):
			found++
		case in.Doc.Mentions(word):
			found += elsewhere
		}
	}
	cover, tags := found/max(total, 1), in.Tags|in.KeyTags|facts.TagsOf(in.ParentTokens)
	if s.Tags.Has(lexicon.Restriction) && s.Tags.Has(lexicon.Negation) && !tags.Has(Caveat) {
		cover *= unlimited
	}
	if tags.Has(lexicon.Risk) && facts.Shared(Risks(s.KeyTokens, s.Tokens), in.KeyTokens, in.Tokens) > 0 {
		cover = max(cover, sameRisk*float64(1+one(in.Doc.Language != s.Doc.Language)))
	}
	return cover
}

// Risks returns the tokens of the lists that name a risk, each once.
func Risks(lists ...[]facts.Token) (risks []facts.Token) {
	for _, tokens := range lists {
		for _, t := range tokens {
			if t.Tags.Has(lexicon.Risk) && !facts.Holds(risks, t) {
				risks = append(risks, t)
			}
		}
	}
	return risks
}
