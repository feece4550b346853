package diff

import (
	"math"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// value looks for a typed value: by the value itself, then by the field's name.
func (s *search) value() {
	judged := 0
	for v := range s.texts.Alike(s.Value) {
		equal, found := v.Equal(s.Value), s.named.Grade+s.loose.Grade > Absent
		// Only a key can be given another value, so only then is it worth looking on for the value under its name.
		if judged == maxCandidates || found && (!equal || s.named.Grade > Absent && s.named.Value != s.Value || s.Form == facts.Prose && judged > 0) {
			break
		}
		switch {
		case v == s.Value:
		case equal || s.converted(v):
			s.equalValue(v)
			judged++
		case v.Approximates(s.Value):
			s.nearValue(v)
			judged++
		}
	}
	for _, n := range s.allNames() {
		if s.Keyed() || s.Form == facts.Labelled {
			s.each(n.core[:min(len(n.core), 1)], s.otherValues)
		}
	}
	if s.named.Grade+s.loose.Grade == Absent {
		s.spelledValue()
	}
}

// Grounds looks for where a value that a model wrote may have come from, whatever it is called
// there: Equivalent is the same value, and Related one that it rounds or is a part of.
func Grounds(v *facts.Value, in *facts.Set) (m Match) {
	for o := range in.Alike(v) {
		if o != v && o.Equal(v) {
			return Match{Grade: Equivalent, In: o.In, Value: o}
		}
		if o != v && m.Grade == Absent && v.Approximates(o) {
			m = Match{Grade: Related, Cover: 1, In: o.In, Value: o}
		}
	}
	if m.Grade == Absent && (v.Kind == facts.ID && len(v.Code) >= 3 && !strings.Contains(v.Text, "@") || v.Kind == facts.Number && len(v.Code) >= 4 && v.Text == v.Code) {
		for s, whole := range in.Spellings(v.Code) {
			if m = (Match{Grade: Related, In: s}); whole {
				return Match{Grade: Equivalent, In: s}
			}
		}
	}
	// A code may be a known number with its prefix put back.
	if serial := v.Code[len(strings.TrimRight(v.Code, "0123456789")):]; m.Grade == Absent && v.Kind == facts.ID && len(serial) >= 4 {
		for s := range in.With(lexicon.Literal(serial)) {
			return Match{Grade: Related, Cover: 1, In: s}
		}
	}
	return m
}

// converted allows a change of unit its rounding.
func (s *search) converted(v *facts.Value) bool {
	return v.Unit != nil && s.Value.Unit != nil && !v.Unit.Same(s.Value.Unit) && len(v.Code) >= 3 && v.Approximates(s.Value) && v.Number*s.Value.Number > 0
}

func (s *search) equalValue(v *facts.Value) {
	m := Match{Grade: Equivalent, In: v.In, Value: v}
	called, owner := s.naming(v), s.ownerAt(v.In, v.At)
	if v.Alone() && called == exactly {
		called = s.keyNaming(v.In)
	}
	before, _ := v.Near()
	switch {
	case owner == anothers, called < exactly && s.siblingNamed(v), called == unnamed && owner != own && s.coincides(v):
	case len(before) > 0 && negator(before[len(before)-1]):
		s.relate(v.In, v, 0)
	case called >= qualified || owner == own && (called == partly || unlikely(v)):
		if v.Number == s.Value.Number && v.Unit.Same(s.Value.Unit) || v.Kind == facts.ID {
			m.Grade = Exact
		}
		s.keep(&s.named, m)
	case unlikely(v) && (v.Identifies() || !s.Keyed() || !s.hasTwin()), called == partly:
		s.keep(&s.loose, m)
	case v.Distinctive() || owner == own:
		s.relate(v.In, v, 1)
	}
}

// coincides reports whether a short number in another tool's result has nothing but its digits in common with the field.
func (s *search) coincides(v *facts.Value) bool {
	return v.Kind == facts.Number && len(v.Code) <= 3 && (v.Unit == nil || s.Value.Unit == nil) && s.chain.text(v.In.Doc).Origin == Tool && v.In.Doc != s.Doc && !v.Identifies() &&
		len(v.In.Doc.Values) > shortList
}

// unlikely reports whether a value would hardly stand in a text by chance.
func unlikely(v *facts.Value) bool {
	return v.Distinctive() && (v.Kind != facts.Number || len(v.Code) >= 3 || v.Unit != nil && math.Abs(v.Number) > 1)
}

// siblingNamed reports whether a value stands under the name of another field of the same text.
func (s *search) siblingNamed(v *facts.Value) bool {
	if !s.Keyed() || s.texts == s.chain.earlier {
		return false
	}
	source, found := search{Field: s.Field, texts: facts.NewSet(s.Doc)}, false
	source.each(v.Label(), func(sibling *facts.Statement) {
		// "claimed" is short for amount_claimed rather than for prior_claims_count, when it has the amount.
		short := facts.Shared(v.Label(), s.KeyTokens) == len(v.Label()) && facts.Shared(sibling.KeyTokens, v.In.KeyTokens, v.In.Tokens) < len(sibling.KeyTokens)
		other := typedValue(sibling)
		found = found || other != nil && !short && other.Kind == v.Kind && sibling.KeyID() != s.KeyID() && sibling.Listed == s.Listed &&
			nameOf(sibling.Key, sibling.KeyTokens).of(v) > max(partly, s.naming(v)) && (!v.Identifies() || !other.Equal(v))
	})
	return found
}

// hasTwin reports whether another field of the same record has the same value, so that the value alone says neither.
func (s *search) hasTwin() bool {
	for twin := range facts.NewSet(s.Doc).Alike(s.Value) {
		if twin != s.Value && twin.Alone() && twin.In.Group == s.Group && twin.In.KeyID() != s.KeyID() && twin.Equal(s.Value) {
			return true
		}
	}
	return false
}

// nearValue judges the same number rounded, or with another sign.
func (s *search) nearValue(v *facts.Value) {
	called, signed := s.naming(v), v.Number*s.Value.Number < 0
	digits := len(strings.Trim(v.Code, "0"))
	switch {
	case s.ownerAt(v.In, v.At) == anothers, called < exactly && s.siblingNamed(v), s.knownAsItIs(v), called == unnamed && s.coincides(v):
	case signed && called == exactly && v.Alone():
		s.change(Match{In: v.In, Value: v})
	case !signed && (called >= qualified || called == partly && v.Unit != nil && v.Unit.Same(s.Value.Unit)) && s.texts != s.chain.earlier:
		s.change(Match{In: v.In, Value: v, Rounded: true})
	case called >= partly, digits >= 3, digits == 2 && (v.Unit != nil || len(v.Code) > 2), v.Unit != nil && v.In.Tags.Has(lexicon.Approximate):
		s.relate(v.In, v, 1)
	}
}

// knownAsItIs reports whether a source gave the very value, which is then no rounding or alteration of this field.
func (s *search) knownAsItIs(v *facts.Value) bool {
	if s.texts == s.chain.earlier {
		return false
	}
	for known := range s.chain.Sources.Alike(v) {
		if known.Equal(v) && (known.In.KeyID() == s.KeyID() || !s.Keyed() || !known.Alone()) {
			return true
		}
	}
	return false
}

// otherValues looks in a statement with a word of the field's name for another value of it.
func (s *search) otherValues(in *facts.Statement) {
	// What is older than a mention of the right value, or of another, cannot outweigh it.
	if s.named.Grade > Absent && !s.later(Match{In: in}, s.named) || s.outdated(in) {
		return
	}
	if len(in.Values) == 0 && in.Whole && !in.Empty() && s.keyNaming(in) == exactly {
		s.relate(in, nil, likely) // "renewal date: next spring"
	}
	for i := range in.Values[:min(len(in.Values), maxCandidates)] {
		v := &in.Values[i]
		sameSort := v.Kind == s.Value.Kind && (v.Unit == nil || s.Value.Unit == nil || v.Unit.Dimension == s.Value.Unit.Dimension) ||
			v.Alone() && v.Identifies() && s.Value.Identifies()
		// "packs" counts things, of which "pack_kg" is the size.
		_, after := v.Near()
		counts := s.Value.Unit != nil && v.Unit == nil && (len(after) > 0 && after[0].Topical() || v.Alone() && strings.HasSuffix(in.Key, "s") && !strings.Contains(s.Key, in.Key))
		if !sameSort || counts || v.Equal(s.Value) || v.Approximates(s.Value) || s.naming(v) < exactly || v.Alone() && s.keyNaming(in) < exactly {
			continue
		}
		owner := s.ownerAt(in, v.At)
		switch {
		case owner == anothers, owner == nobodys && (s.Listed || in.Listed || s.knownAsItIs(v)):
		case !v.Alone() && (facts.TagsOf(ClauseAt(in, v.At)) | in.Tags&facts.Question).Has(unasserted|lexicon.Negation), in.Tags.Has(facts.Code):
			s.relate(in, v, 0)
		default:
			s.change(Match{In: in, Value: v})
		}
	}
}

// spelledValue finds an identifier with other marks in it, inside a longer one, or by its number alone.
func (s *search) spelledValue() {
	const shortest = 4
	code := s.Value.Code
	if len(code) < shortest || strings.Contains(s.Value.Text, "@") || s.Value.Kind != facts.ID && (s.Value.Kind != facts.Number || s.Value.Text != code || len(code) == shortest) {
		return
	}
	for in, whole := range s.texts.Spellings(code) {
		if !whole {
			s.relate(in, nil, 0)
		} else if !slices.ContainsFunc(in.Values, func(v facts.Value) bool { return v.Equal(s.Value) }) {
			s.keep(&s.loose, Match{Grade: Equivalent, In: in})
		}
	}
	serial := code[len(strings.TrimRight(code, "0123456789")):]
	for _, part := range [...]string{serial, code[len(code)-shortest:]} {
		if len(part) < shortest || part == code {
			continue
		}
		for in := range s.texts.With(lexicon.Literal(part)) {
			s.relate(in, nil, likely)
			return
		}
	}
}
