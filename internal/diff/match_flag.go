package diff

import (
	"slices"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// flag looks for a yes or no: under its key, or as a claim in the words of its key.
func (s *search) flag() {
	value, _ := s.Bool()
	for _, n := range s.allNames() {
		if len(n.core) == 0 {
			continue
		}
		holds := value != n.negated
		s.each(n.core, func(in *facts.Statement) {
			if s.ownerAt(in, 0) == anothers && (in.Key != "" || s.ownerIn(in.Tokens) != own) {
				return
			}
			stated, sure := n.claimIn(in)
			// A key may add the name of what it is about.
			if yes, isFlag := in.Bool(); !sure && isFlag && n.byKey(in) == qualified && s.aboutOwnRecord(n, in.KeyTokens) {
				stated, sure = yes != nameOf(in.Key, in.KeyTokens).negated, true
			}
			switch {
			case !sure:
				s.relate(in, nil, s.flagCover(n, in, holds))
			case stated != holds && (!s.Listed && !in.Listed || s.ownerAt(in, 0) == own):
				s.change(Match{In: in})
			case stated == holds && in.KeyID() == s.KeyID():
				s.keep(&s.named, Match{Grade: Exact, In: in})
			case stated == holds:
				s.keep(&s.named, Match{Grade: Equivalent, In: in})
			}
		})
	}
}

// aboutOwnRecord reports whether all that a key adds to the name stands among the values of the field's own object.
func (s *search) aboutOwnRecord(n name, key []facts.Token) bool {
	all := s.Doc.Statements
	around := all[max(0, s.Place()-fewRecords):min(len(all), s.Place()+fewRecords)]
	return !slices.ContainsFunc(key, func(t facts.Token) bool {
		return !t.Tags.Has(lexicon.Stop) && !holdsRoot(n.words, t) && !slices.ContainsFunc(around, func(o facts.Statement) bool { return o.Group == s.Group && holdsRoot(o.Tokens, t) })
	})
}

// flagCover counts a word that only shares its concept for less, unless it is in another language, and the opposite for little.
func (s *search) flagCover(n name, in *facts.Statement, holds bool) (cover float64) {
	const byConcept, translated, opposite = 0.4, 0.8, 0.4
	at := -1
	for _, word := range n.core {
		found := slices.IndexFunc(in.Tokens, word.Same)
		switch at = max(at, found); {
		case holdsStem(in.Tokens, word) || holdsStem(in.KeyTokens, word):
			cover++
		case found < 0 && !facts.Holds(in.KeyTokens, word):
		case in.Doc.Language != lexicon.English:
			cover += translated
		default:
			cover += byConcept
		}
	}
	tags := in.Tags
	if at >= 0 {
		tags = facts.TagsOf(ClauseAt(in, at))
	}
	if holds && !n.negated && tags.Has(lexicon.Negation|lexicon.Cleared) && !tags.Has(lexicon.Restriction) && cover == float64(len(n.core)) || n.negated && !holds && !tags.Has(Caveat) {
		cover *= opposite
	}
	return cover / float64(len(n.core))
}

// Caveat holds the tags of the words with which a limit or a warning is put.
const Caveat = lexicon.Risk | lexicon.Restriction | lexicon.Negation | lexicon.Duty

// claimIn reports whether a statement says that what the name says is so, and whether it says either.
func (n name) claimIn(s *facts.Statement) (stated, sure bool) {
	if s.Tags.Has(facts.Question|facts.Code|facts.Heading) || len(s.Tokens) == 0 {
		return false, false
	}
	if key := nameOf(s.Key, s.KeyTokens); n.by(key.words) == exactly || n.synonymous(key) {
		first := s.Tokens[0].Tags
		stated = first.Has(lexicon.Affirmative) || affirms(s.Tokens[0])
		denied := first.Has(lexicon.Negative) || first.Has(lexicon.Negation|lexicon.Cleared) && len(s.Tokens) <= 2 || s.Empty()
		alone := len(s.Tokens) == 1 || s.Tokens[1].Tags.Has(facts.Break) || denied
		return stated != key.negated, alone && stated != denied && s.Text != "null"
	}
	for clause := range s.Clauses() {
		if stated, sure = n.claimedBy(clause); sure {
			return stated, true
		}
	}
	return false, false
}

// synonymous reports whether two names differ only in general words that mean the same, as "prior" and "previous" do.
func (n name) synonymous(other name) bool {
	return len(n.words) == len(other.words) && n.by(other.words) >= qualified && facts.Shared(n.words, other.words) == len(n.words)
}

// states are the words that say no more of a flag than that it is set.
var states = facts.Read("set raised present active enabled on applies exists true yes record file place noted required").Words()

func affirms(t facts.Token) bool { return holdsRoot(states, t) }

// claimedBy wants the name's words side by side, as what the clause comes to: "has a fraud flag" is a
// claim, and "the fraud flag policy" and "check the fraud flag" are none.
func (n name) claimedBy(clause []facts.Token) (stated, sure bool) {
	first, last, negations := -1, -1, 0
	for i, t := range clause {
		switch {
		case holdsRoot(n.words, t) || t.Tags.Has(lexicon.Risk) && holdsStem(n.words, t):
			if last = i; first < 0 {
				first = i
			}
		case t.Tags.Has(lexicon.Negation | lexicon.Negative):
			negations++
		case t.Tags.Has(unasserted | lexicon.Lookup | lexicon.Past | lexicon.Cleared):
			return false, false
		}
	}
	if first < 0 || !n.within(clause[first:last+1]) || negations > 1 {
		return false, false
	}
	if rest := clause[last+1:]; len(rest) > 0 && !n.closedBy(rest) {
		return false, false
	}
	for i, t := range clause[:first] {
		modifies := i == first-1 && t.Topical() && !t.Tags.Has(facts.Capital) && i > 0 && clause[i-1].Tags.Has(lexicon.Article)
		// "A chapter on legal hold" only names a subject, and "is on legal hold" is a claim.
		subject := i > 0 && i >= first-2 && holdsRoot(concerning, t) && clause[i-1].Topical()
		if modifies || subject || t.Tags.Has(lexicon.Action|lexicon.Done|lexicon.Request|lexicon.Need) && !negator(t) {
			return false, false
		}
	}
	// "Charge the card" is an order, whatever a flag of that name says.
	order := first == 0 && clause[0].Tags.Has(lexicon.Action) && last > 0 && clause[1].Tags.Has(lexicon.Article)
	return negations == 0, !order
}

// within reports whether a run of tokens holds the name, most of its general words too, and nothing else of substance.
func (n name) within(run []facts.Token) bool {
	for _, t := range run {
		if !t.Tags.Has(lexicon.Stop|lexicon.Negation) && !holdsStem(n.words, t) {
			return false
		}
	}
	return !slices.ContainsFunc(n.core, func(t facts.Token) bool { return !holdsStem(run, t) }) && 2*facts.Shared(n.words, run) > len(n.words)
}

// closedBy reports whether what follows the name leaves it the point of its clause: "is set", "on the account".
func (n name) closedBy(rest []facts.Token) bool {
	for i, t := range rest {
		switch {
		case i == 0 && holdsRoot(places, t):
			return !facts.TagsOf(rest).Has(lexicon.Done|lexicon.Negation) && facts.CountTopical(rest) <= 1
		case !t.Tags.Has(lexicon.Stop|lexicon.Negation|lexicon.Negative|facts.Valued) && !affirms(t):
			return false
		}
	}
	return true
}

var (
	places     = facts.Read("on in at for since").Words()
	concerning = facts.Read("on about of for into to regarding").Words()
)

func holdsStem(tokens []facts.Token, word facts.Token) bool {
	for i := range tokens {
		if tokens[i].Stem == word.Stem {
			return true
		}
	}
	return false
}
