// Package trail follows a field that the user has named through a chain, under any of its names.
package trail

import (
	"slices"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// Field is a name and its aliases. It may be used from several goroutines.
type Field struct {
	Name  string
	names []name
}

// name is one way to write a field.
type name struct {
	// whole is the spelling of all of it. A dotted name also has that of its last two parts.
	whole, parent, key string
	words              []facts.Token
}

// NewField reports false when a name holds no word.
func NewField(main string, aliases ...string) (*Field, bool) {
	f := &Field{Name: main}
	for _, text := range append([]string{main}, aliases...) {
		var n name
		if n.whole, n.words = readName(text); n.whole == "" {
			return f, false
		}
		if parts := strings.Split(text, "."); len(parts) > 1 {
			n.parent, _ = readName(parts[len(parts)-2])
			n.key, _ = readName(parts[len(parts)-1])
		}
		f.names = append(f.names, n)
	}
	return f, true
}

func readName(text string) (spelled string, words []facts.Token) {
	for s := range facts.Read("{" + strconv.Quote(text) + ":0}").All() {
		return spelling(s.Key, s.KeyTokens), meaningful(s.KeyTokens)
	}
	return "", nil
}

func meaningful(tokens []facts.Token) []facts.Token {
	words := slices.DeleteFunc(slices.Clone(tokens), func(t facts.Token) bool { return t.Tags.Has(lexicon.Stop) })
	if len(words) == 0 {
		return slices.Clone(tokens)
	}
	return words
}

// spelling is equal for loss_date, "Date of loss" and lossDates. Stems would not do: they take
// prescriber for prescription, and a contract's findings are errors.
func spelling(key string, tokens []facts.Token) string {
	var words []string
	for _, t := range meaningful(tokens) {
		for word := range strings.FieldsFuncSeq(lexicon.Fold(key[t.Start:t.End]), isSeparator) {
			if stem, ok := strings.CutSuffix(word, "ies"); ok {
				word = stem + "y"
			}
			words = append(words, strings.TrimSuffix(word, "s"))
		}
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

func isSeparator(r rune) bool { return strings.ContainsRune(" _-./", r) }

// Key is equal for fields whose main names are spellings of one.
func (f *Field) Key() string { return f.names[0].whole }

// Names reports whether a statement is the field, or lies directly inside it.
func (f *Field) Names(s *facts.Statement) bool {
	if s.Key == "" {
		return false
	}
	key, parent := spelling(s.Key, s.KeyTokens), spelling(s.Parent, s.ParentTokens)
	return slices.ContainsFunc(f.names, func(n name) bool { return n.fits(key, parent) })
}

func (n name) fits(key, parent string) bool {
	return key == n.whole || parent == n.whole || n.key != "" && key == n.key && parent == n.parent
}

// labelled returns the values in prose that one of the names stands next to: "the claim id is X".
func (f *Field) labelled(d *facts.Doc) (found []diff.Fact) {
	for _, n := range f.names {
		if !d.Mentions(n.words[0]) {
			continue
		}
		for i := range d.Values {
			v := &d.Values[i]
			if before, _ := v.Near(); !v.Alone() && !v.Spelled && n.endsIn(before) {
				found = append(found, diff.Fact{Statement: v.In, Value: v})
			}
		}
	}
	return found
}

// endsIn reports whether the name is the last thing that some tokens say.
func (n name) endsIn(tokens []facts.Token) bool {
	said := slices.DeleteFunc(slices.Clone(tokens), func(t facts.Token) bool { return t.Tags.Has(lexicon.Stop | lexicon.Approximate) })
	return n.standsIn(said[max(0, len(said)-len(n.words)):])
}

func (n name) standsIn(tokens []facts.Token) bool {
	for _, word := range n.words {
		if !slices.ContainsFunc(tokens, func(t facts.Token) bool { return t.Stem == word.Stem }) {
			return false
		}
	}
	return true
}

// mention returns the first sentence that speaks of the field, a question aside.
func (f *Field) mention(docs []*facts.Doc) *facts.Statement {
	for _, d := range docs {
		for _, n := range f.names {
			if !d.Mentions(n.words[0]) {
				continue
			}
			for s := range d.All() {
				if !s.Tags.Has(facts.Question) && n.standsIn(s.Tokens) {
					return s
				}
			}
		}
	}
	return nil
}

// keyed is a statement with the spelling of its key and of what holds it.
type keyed struct {
	*facts.Statement
	key, parent string
}

// index lists a text's fields under their own spelling and their parent's.
type index map[string][]keyed

func newIndex(d *facts.Doc) index {
	x := index{}
	for s := range d.All() {
		if s.Key == "" {
			continue
		}
		k := keyed{s, spelling(s.Key, s.KeyTokens), spelling(s.Parent, s.ParentTokens)}
		x[k.key] = append(x[k.key], k)
		if k.parent != "" && k.parent != k.key {
			x[k.parent] = append(x[k.parent], k)
		}
	}
	return x
}

// stated returns the statements of a text that are the field, or lie directly inside it.
func (t *Trails) stated(f *Field, d *facts.Doc) (found []*facts.Statement) {
	x := t.indexes[d]
	if x == nil {
		x = newIndex(d)
		t.indexes[d] = x
	}
	for _, n := range f.names {
		candidates := x[n.whole]
		if len(candidates) == 0 && n.key != "" {
			candidates = x[n.key]
		}
		for _, k := range candidates {
			if n.fits(k.key, k.parent) {
				found = append(found, k.Statement)
			}
		}
	}
	return found
}
