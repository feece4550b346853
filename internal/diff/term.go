package diff

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
)

// Term is what a user calls a field: a name and its aliases. It may be used from several goroutines.
type Term struct {
	Name      string
	spellings []spelling
}

// spelling is one of a term's names. A dotted one also has the ids of its last two parts.
type spelling struct {
	name
	// flag is the name as a field that is true.
	flag               *facts.Statement
	whole, parent, key uint32
}

// NewTerm reports false when a name holds no word.
func NewTerm(main string, aliases ...string) (*Term, bool) {
	t := &Term{Name: main}
	for _, text := range append([]string{main}, aliases...) {
		flag := asFlag(text)
		if len(flag.KeyTokens) == 0 {
			return t, false
		}
		s := spelling{name: nameOf(flag.Key, flag.KeyTokens), flag: flag, whole: uint32(flag.KeyID())}
		if parts := strings.Split(text, "."); len(parts) > 1 {
			s.parent, s.key = uint32(asFlag(parts[len(parts)-2]).KeyID()), uint32(asFlag(parts[len(parts)-1]).KeyID())
		}
		t.spellings = append(t.spellings, s)
	}
	return t, true
}

func asFlag(name string) *facts.Statement {
	return &facts.ReadShared("{" + strconv.Quote(name) + ":true}").Statements[0]
}

// Key is equal for terms whose main names are spellings of one.
func (t *Term) Key() uint32 { return t.spellings[0].whole }

// Names reports whether a statement is the field, or lies directly inside it.
func (t *Term) Names(s *facts.Statement) bool {
	parent := uint32(facts.KeyID(s.ParentTokens))
	return len(s.KeyTokens) > 0 && (t.isKey(s) || slices.ContainsFunc(t.spellings, func(n spelling) bool { return parent == n.whole && s.Form != facts.Prose }))
}

// isKey tells the field itself from one inside it.
func (t *Term) isKey(s *facts.Statement) bool {
	key := uint32(s.KeyID())
	return slices.ContainsFunc(t.spellings, func(n spelling) bool {
		// A plural is the same key, and "weighting" is not "weight".
		return key == n.whole && strings.HasSuffix(s.Key, "ing") == strings.HasSuffix(n.flag.Key, "ing") || key == n.whole && len(s.KeyTokens) > 1 || key == n.key && n.key != 0 && uint32(facts.KeyID(s.ParentTokens)) == n.parent
	})
}

// labels reports whether one of the names stands with a value in prose: "the claim id is X".
func (t *Term) labels(v *facts.Value) bool {
	before, _ := v.Near()
	return !v.Alone() && !v.Spelled && slices.ContainsFunc(t.spellings, func(n spelling) bool {
		words := n.words
		if len(words) == 1 {
			words = n.flag.KeyTokens // "member" alone is not member_since
		}
		return n.of(v) >= qualified && facts.Shared(words, before) == len(words)
	})
}

// places yields where some texts give the field, the latest first.
func (t *Term) places(texts *facts.Set) iter.Seq[place] {
	return func(yield func(place) bool) {
		for i, n := range t.spellings {
			word := n.flag.KeyTokens[len(n.flag.KeyTokens)-1]
			if len(n.core) > 0 {
				word = n.core[len(n.core)-1]
			}
			own := Term{spellings: t.spellings[i : i+1]}
			for s := range texts.With(word.Stem) {
				if own.Names(s) {
					if !yield(place{s, typedValue(s)}) {
						return
					}
					continue
				}
				for j := range s.Values {
					if v := &s.Values[j]; own.labels(v) && !yield(place{s, v}) {
						return
					}
				}
			}
		}
	}
}

// field returns what stands at a place as a field that also goes by the term's names.
func (t *Term) field(c *Chain, at place) *Field {
	f := c.Stated(at.Statement, at.value)
	if t.isKey(at.Statement) || !f.Keyed() {
		f.names, f.aliased = slices.Clip(f.allNames()), true
		for _, n := range t.spellings {
			f.names = append(f.names, n.name)
		}
	}
	return f
}

// TermsIn reads a text, and returns a test of whether it gives a field.
func TermsIn(text string) func(*Term) bool {
	texts := facts.NewSet(facts.Read(text))
	return func(t *Term) bool {
		for range t.places(texts) {
			return true
		}
		return false
	}
}
