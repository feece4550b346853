package facts

import (
	"iter"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/lexicon"
)

// Set is several texts, searched as one. Its zero value is empty.
type Set struct {
	Docs []*Doc

	tags lexicon.Tags
	// statements and mostValues count those of all texts, and of the text with the most.
	statements, mostValues int
	// index is nil as long as the texts are searched one by one.
	*index
}

// index has parts that are built when first needed, and cover Docs up to the count beside each.
type index struct {
	members  map[*Doc]bool
	values   map[lexicon.Stem][]*Value
	valuesOf int
	stems    StemSet
	stemsOf  int
	fields   map[lexicon.Stem][]*Statement
	fieldsOf int
}

// NewSet returns a set of the texts.
func NewSet(docs ...*Doc) *Set {
	s := &Set{Docs: make([]*Doc, 0, 4)}
	for _, d := range docs {
		s.Add(d)
	}
	return s
}

// Add puts a text in the set, once.
func (s *Set) Add(d *Doc) {
	if s.Holds(d) {
		return
	}
	s.Docs, s.tags = append(s.Docs, d), s.tags|d.Tags
	s.statements, s.mostValues = s.statements+len(d.Statements), max(s.mostValues, len(d.Values))
	if s.index != nil {
		s.members[d] = true
	} else if len(s.Docs) > fewDocs || s.statements > fewStatements || s.mostValues > fewValues {
		s.index = &index{members: map[*Doc]bool{}, values: map[lexicon.Stem][]*Value{}, fields: map[lexicon.Stem][]*Statement{}}
		for _, member := range s.Docs {
			s.members[member] = true
		}
	}
}

// Holds reports whether the very same text is in the set.
func (s *Set) Holds(d *Doc) bool {
	if s.index != nil {
		return s.members[d]
	}
	return slices.Contains(s.Docs, d)
}

// Tags returns the union of the texts' tags.
func (s *Set) Tags() lexicon.Tags { return s.tags }

// Statements yields the statements of all texts.
func (s *Set) Statements() iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) {
		for _, d := range s.Docs {
			for i := range d.Statements {
				if !yield(&d.Statements[i]) {
					return
				}
			}
		}
	}
}

// Values yields the values of all texts, the latest text first.
func (s *Set) Values() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for _, d := range slices.Backward(s.Docs) {
			for i := range d.Values {
				if !yield(&d.Values[i]) {
					return
				}
			}
		}
	}
}

// Few texts are searched one by one, since each keeps an index of its own for every set that it is in.
// So are few statements in all, and few values in one text.
const (
	fewDocs       = 12
	fewStatements = 192
	fewValues     = 128
)

// Mentions reports whether any text holds the word.
func (s *Set) Mentions(t Token) bool {
	if len(s.Docs) <= fewDocs {
		return slices.ContainsFunc(s.Docs, func(d *Doc) bool { return d.Mentions(t) })
	}
	for ; s.stemsOf < len(s.Docs); s.stemsOf++ {
		for _, own := range s.Docs[s.stemsOf].tokens {
			s.stems.AddToken(own)
		}
	}
	return s.stems.HasToken(t)
}

// Count returns how many of the words the set mentions.
func (s *Set) Count(words []Token) (n int) {
	for _, t := range words {
		if s.Mentions(t) {
			n++
		}
	}
	return n
}

// Spells reports whether a code stands anywhere in the texts, whatever marks and spaces it holds there.
func (s *Set) Spells(code string) bool {
	return code != "" && slices.ContainsFunc(s.Docs, func(d *Doc) bool { return strings.Contains(d.spelling(), code) })
}

// Fields returns the statements whose key has the same words as that of the given one.
func (s *Set) Fields(like *Statement) (found []*Statement) {
	if s.index == nil {
		for own := range s.Statements() {
			if own.keyID == like.keyID && len(own.KeyTokens) > 0 {
				found = append(found, own)
			}
		}
		return found
	}
	for ; s.fieldsOf < len(s.Docs); s.fieldsOf++ {
		for own := range s.Docs[s.fieldsOf].All() {
			if len(own.KeyTokens) > 0 {
				s.fields[own.keyID] = append(s.fields[own.keyID], own)
			}
		}
	}
	return s.fields[like.keyID]
}

// KeyID is equal for keys of the same words, in any order and style: loss_date and dateOfLoss.
func (s *Statement) KeyID() lexicon.Stem { return s.keyID }

func keyID(key []Token) (id lexicon.Stem) {
	for _, t := range key {
		if !t.Tags.Has(lexicon.Stop) || len(key) == 1 {
			id += t.Stem
		}
	}
	return id
}
