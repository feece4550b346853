package diff

import (
	"slices"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// ownership says whose record a statement is about, as seen from one field.
type ownership uint8

const (
	nobodys ownership = iota
	own
	anothers
)

// contested reports whether other records have a field like this one.
func (f *Field) contested() bool {
	r := f.Owner()
	return r != nil && r.ID != nil && r.Peers != nil && len(r.Peers.Records) > 1 && r.ID != f.Statement
}

// ownerAt finds the record named nearest before a token, else after it, else in the object, row or entry around it.
func (f *Field) ownerAt(s *facts.Statement, at int) ownership {
	if !f.contested() {
		return nobodys
	}
	if who, sure := f.nearestOwner(s, at); who != nobodys {
		if !sure {
			return nobodys
		}
		return who
	}
	for _, label := range [...][]facts.Token{s.KeyTokens, s.ParentTokens} {
		if who := f.ownerIn(label); who != nobodys {
			return who
		}
	}
	if s.Form == facts.Prose && s.Group == 0 {
		return nobodys
	}
	const reach = 16
	all, found := s.Doc.Statements, nobodys
	for i := max(0, s.Place()-reach); i < min(len(all), s.Place()+reach); i++ {
		if other := &all[i]; other.Group == s.Group && other != s && (other.Whole || other.Form == facts.Prose && i < s.Place()) {
			if who := f.ownerIn(other.Tokens); found != nobodys && who != nobodys && who != found {
				return nobodys
			} else if who != nobodys {
				found = who
			}
		}
	}
	return found
}

// nearestOwner is not sure when two records are named in a row, as in "A and B cost 1 and 2", or when a
// value stands between them in one clause and the statement puts values first.
func (f *Field) nearestOwner(s *facts.Statement, at int) (who ownership, sure bool) {
	const reach = 24
	if at >= len(s.Tokens) {
		return nobodys, false
	}
	clause := ClauseAt(s, at)
	end := slices.Index(s.Tokens[at:min(len(s.Tokens), at+reach+1)], clause[len(clause)-1]) + at + 1
	stop := at + 1 + slices.IndexFunc(s.Tokens[at+1:end], func(t facts.Token) bool { return t.Tags.Has(facts.Valued) && f.ownerIn([]facts.Token{t}) == nobodys })
	if stop == at {
		stop = end
	}
	after := f.ownerIn(s.Tokens[at+1 : stop])
	if f.ownerIn(s.Tokens[max(0, at-reach):at]) == nobodys {
		return after, true
	}
	for from := at - 1; from >= max(0, at-reach); from-- {
		if who = f.ownerIn(s.Tokens[from:at]); who == nobodys {
			continue
		}
		earlier := s.Tokens[max(0, from-3):from]
		paired := f.ownerIn(earlier) != nobodys && f.ownerIn(earlier) != who && !facts.TagsOf(earlier).Has(facts.Valued)
		valueFirst := len(s.Values) > 1 && s.Values[0].At < from && !s.Values[0].Identifies() && f.ownerIn(s.Tokens[:s.Values[0].At]) == nobodys
		if valueFirst && after != nobodys {
			return after, true
		}
		return who, !paired && !facts.TagsOf(s.Tokens[from:at]).Has(lexicon.Contrast)
	}
	return after, true
}

// ownerIn looks for the field's own record among some tokens, then for its peers.
func (f *Field) ownerIn(tokens []facts.Token) ownership {
	r := f.Owner()
	if len(tokens) == 0 {
		return nobodys
	}
	if r.calledIn(tokens) {
		return own
	}
	peers := r.Peers.Records
	if len(peers) > fewRecords {
		// Too many to ask each, but an identifier finds its record.
		for _, t := range tokens {
			for s := range f.chain.Sources.With(t.Stem) {
				if other := f.chain.text(s.Doc).recordOf(s); t.Tags.Has(facts.Valued) && other.ID == s && other.Peers == r.Peers {
					return anothers
				}
				break
			}
		}
		return nobodys
	}
	if slices.ContainsFunc(peers, func(peer *Record) bool { return peer != r && peer.calledIn(tokens) }) {
		return anothers
	}
	return nobodys
}

// calledIn reports whether some tokens hold one of the record's handles, or a word of its name that no peer has.
func (r *Record) calledIn(tokens []facts.Token) bool {
	return slices.ContainsFunc(r.ownWords(), func(t facts.Token) bool { return holdsRoot(tokens, t) }) ||
		slices.ContainsFunc(r.Handles(), func(handle *facts.Statement) bool {
			return !slices.ContainsFunc(handle.Tokens, func(t facts.Token) bool { return !holdsRoot(tokens, t) })
		})
}

func (r *Record) ownWords() []facts.Token {
	if r.words != nil || len(r.Peers.Records) > fewRecords {
		return r.words
	}
	r.words = []facts.Token{}
	for _, handle := range r.Handles() {
		for _, t := range handle.Tokens {
			shared := slices.ContainsFunc(r.Peers.Records, func(peer *Record) bool {
				return peer != r && slices.ContainsFunc(peer.Statements[:min(len(peer.Statements), fewRecords)], func(s facts.Statement) bool { return holdsRoot(s.Tokens, t) })
			})
			if t.Tags.Has(facts.Capital) && t.Tags&lexicon.Wording == 0 && t.End-t.Start > 3 && len(handle.Tokens) <= 3 && !shared {
				r.words = append(r.words, t)
			}
		}
	}
	return r.words
}
