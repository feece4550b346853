package diff

import (
	"slices"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// name is one way to call a field.
type name struct {
	// words are all that mean something, and core those without which it is another name.
	words, core []facts.Token
	// negated is true of a name such as do_not_call, whose negation is not among its words.
	negated bool
}

// nameOf reads a key. The unit that ends "radius_km" is no part of the name.
func nameOf(key string, tokens []facts.Token) (n name) {
	if last := len(tokens) - 1; last > 0 && lexicon.Find(key[tokens[last].Start:tokens[last].End]).Unit != nil {
		tokens = tokens[:last]
	}
	if n.words = tokens; len(tokens) > 1 {
		n.words = without(tokens, func(t facts.Token) bool { return negator(t) || t.Tags.Has(lexicon.Stop) })
		for _, t := range tokens {
			n.negated = n.negated != negator(t)
		}
	}
	if n.core = without(n.words, func(t facts.Token) bool { return t.Tags.Has(lexicon.Generic) }); len(n.core) == 0 {
		n.core = n.words
	}
	return n
}

// without leaves out some tokens. The result is read-only, and a copy only if it must be.
func without(tokens []facts.Token, unwanted func(facts.Token) bool) []facts.Token {
	for len(tokens) > 0 && unwanted(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	if slices.ContainsFunc(tokens, unwanted) {
		tokens = slices.DeleteFunc(slices.Clone(tokens), unwanted)
	}
	return slices.Clip(tokens)
}

// negator is true of "not" and "must not", and false of a word such as "unpaid", which means more.
func negator(t facts.Token) bool {
	return t.Tags.Has(lexicon.Negation) && (t.End-t.Start <= 3 || t.Tags.Has(lexicon.Restriction) && t.End-t.Start <= 8)
}

func (f *Field) allNames() []name {
	switch {
	case f.names != nil:
	case f.Keyed() || f.Value == nil || f.Form == facts.Labelled && f.Value.At == 0:
		f.names = []name{nameOf(f.Key, f.KeyTokens)}
	default:
		before, after := f.Value.Near()
		words := facts.Topic(before, after)
		f.names = []name{{words: words, core: words}}
	}
	return f.names
}

// NameWords returns the words that the field's name cannot do without.
func (f *Field) NameWords() []facts.Token { return f.allNames()[0].core }

// naming is how far some words call a thing by a name.
type naming uint8

const (
	unnamed naming = iota
	// partly: one of the name's words is there.
	partly
	// qualified: all are, with others that may make it something else, as in "base fare".
	qualified
	exactly
)

// by judges a label: a key, or the words beside a value.
func (n name) by(label []facts.Token) naming {
	if facts.Shared(n.core, label) == 0 {
		return unnamed
	}
	for _, word := range n.core {
		if !holdsRoot(label, word) {
			return partly
		}
	}
	for _, t := range label {
		if !t.Tags.Has(lexicon.Stop|lexicon.Reference|lexicon.Approximate|facts.Valued) && !holdsRoot(n.words, t) {
			return qualified
		}
	}
	return exactly
}

// byKey lets the parent's key make up for words that the key lacks.
func (n name) byKey(s *facts.Statement) naming {
	own := n.by(nameOf(s.Key, s.KeyTokens).words)
	// In a table of two columns, the key may name a record and the header the field.
	if own == unnamed && s.Form == facts.Labelled && n.by(s.ParentTokens) == exactly && s.KeyTags.Has(facts.Capital|facts.Valued) {
		return exactly
	}
	if own == partly && n.by(slices.Concat(s.ParentTokens, s.KeyTokens)) >= qualified {
		return qualified
	}
	return own
}

// of judges the words that stand with a value: its key, the phrase before it, and the words after it.
func (n name) of(v *facts.Value) (best naming) {
	s := v.In
	if len(s.KeyTokens) > 0 {
		if best = n.byKey(s); v.Alone() {
			return best
		} else if v != &s.Values[0] || v.At > 2 || s.Form == facts.Structured {
			best = min(best, partly)
		}
	}
	before, after := v.Near()
	var direction *facts.Token
	for len(before) > 0 && before[len(before)-1].Tags.Has(lexicon.Stop|lexicon.Approximate|lexicon.Direction) {
		if last := &before[len(before)-1]; last.Tags.Has(lexicon.Direction) {
			direction = last
		}
		before = before[:len(before)-1]
	}
	// A phrase starts after an article or a verb such as "has", but not after the "of" in "date of loss".
	from := len(before)
	for from > 0 && (!before[from-1].Tags.Has(lexicon.Stop) || n.by(before[from:]) < qualified && from > 1) {
		from--
	}
	if end := slices.IndexFunc(after, func(t facts.Token) bool { return t.Tags.Has(lexicon.Stop) }); end >= 0 {
		after = after[:end]
	}
	phrase, counted := n.by(before[from:]), n.by(after)
	// In "the order has 3 items", the 3 is not the order.
	if len(after) > 0 && after[0].Topical() && counted == unnamed && v.Unit == nil && v.Kind == facts.Number {
		phrase = min(phrase, partly)
	}
	if direction != nil && facts.TagsOf(n.words).Has(lexicon.Direction) && !holdsRoot(n.words, *direction) {
		phrase = min(phrase, qualified) // "valid to" may be another field than valid_from
	}
	return max(best, phrase, counted)
}

func (f *Field) naming(v *facts.Value) (best naming) {
	for _, n := range f.allNames() {
		best = max(best, n.of(v))
	}
	return best
}

func (f *Field) keyNaming(s *facts.Statement) (best naming) {
	for _, n := range f.allNames() {
		best = max(best, n.byKey(s))
	}
	// The "name" of a buyer is not that of a seller.
	if best == exactly && f.Form == facts.Structured && s.Form == facts.Structured && facts.CountTopical(f.ParentTokens) > 0 && facts.CountTopical(s.ParentTokens) > 0 &&
		facts.Shared(f.ParentTokens, s.ParentTokens) == 0 {
		return qualified
	}
	return best
}

func holdsRoot(tokens []facts.Token, word facts.Token) bool {
	for i := range tokens {
		if tokens[i].Root == word.Root {
			return true
		}
	}
	return false
}
