package facts

import (
	"iter"
	"slices"
	"sort"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// Set is several texts, searched as one. Its zero value is empty.
type Set struct {
	Docs []*Doc

	tags lexicon.Tags
	// catalogue is nil in a set of few texts.
	*catalogue
}

// catalogue says where each text stands in a set, and which of those up to indexed hold a key.
type catalogue struct {
	places  map[*Doc]int
	holders map[lexicon.Stem][]*Doc
	indexed int
}

// Up to this many texts are asked one by one.
const fewDocs = 24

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
	if s.catalogue != nil {
		s.places[d] = len(s.Docs) - 1
	} else if len(s.Docs) > fewDocs {
		s.catalogue = &catalogue{places: map[*Doc]int{}, holders: map[lexicon.Stem][]*Doc{}}
		for i, member := range s.Docs {
			s.places[member] = i
		}
	}
}

// SoFar returns the set as it is now, at no cost. The result must not be added to.
func (s *Set) SoFar() *Set { return &Set{slices.Clip(s.Docs), s.tags, s.catalogue} }

// Holds reports whether the very same text is in the set.
func (s *Set) Holds(d *Doc) bool {
	if s.catalogue == nil {
		return slices.Contains(s.Docs, d)
	}
	place, known := s.places[d]
	return known && place < len(s.Docs)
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

// mayHold returns the texts that are worth asking for a key.
func (s *Set) mayHold(key lexicon.Stem) []*Doc {
	if s.catalogue == nil {
		return s.Docs
	}
	for ; s.indexed < len(s.Docs); s.indexed++ {
		d := s.Docs[s.indexed]
		for _, x := range [...]*index{d.wordIndex(), d.valueIndex()} {
			for _, slot := range x.slots[:x.size] {
				if slot.key != 0 {
					s.holders[slot.key] = append(s.holders[slot.key], d)
				}
			}
		}
	}
	docs := s.holders[key]
	return docs[:sort.Search(len(docs), func(i int) bool { return !s.Holds(docs[i]) })]
}

// With yields the statements that hold a stem or a concept, in a key or anywhere else, the latest first.
func (s *Set) With(word lexicon.Stem) iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) {
		for _, d := range slices.Backward(s.mayHold(word)) {
			for at := range d.wordIndex().places(word) {
				if !yield(&d.Statements[at]) {
					return
				}
			}
		}
	}
}

// Mentions reports whether any text holds the word.
func (s *Set) Mentions(t Token) bool {
	if s.catalogue != nil {
		return len(s.mayHold(t.Stem)) > 0 || t.Concept != 0 && len(s.mayHold(t.Concept)) > 0
	}
	return slices.ContainsFunc(s.Docs, func(d *Doc) bool { return d.Mentions(t) })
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

func (s *Set) valuesWith(key lexicon.Stem, yield func(*Value) bool) bool {
	limit := maxAlike
	for _, d := range slices.Backward(s.mayHold(key)) {
		for at := range d.valueIndex().places(key) {
			if limit--; limit < 0 {
				return true
			}
			if !yield(&d.Values[at]) {
				return false
			}
		}
	}
	return true
}

// Among more values than this with the same digits, one more proves nothing.
const maxAlike = 64

// Alike yields the values that may be v in another spelling, unit or zone, or rounded: those with
// its digits first, and the latest first. It may yield one twice.
func (s *Set) Alike(v *Value) iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for _, key := range v.keys() {
			if key != 0 && !s.valuesWith(key, yield) {
				return
			}
		}
		roughly := func(digits int) bool {
			return s.valuesWith(roughKey(v.Kind, digits), yield) &&
				(digits == 0 || s.valuesWith(roughKey(v.Kind, digits+1), yield) && s.valuesWith(roughKey(v.Kind, digits-1), yield))
		}
		own := leadingDigits(v.Kind, v.Number)
		if v.Kind != Number && (v.Kind != Clock || v.Unit == nil) || !roughly(own) || v.Kind == Clock || v.Unit == nil {
			return
		}
		for _, unit := range v.Unit.Siblings() {
			for converted := range v.Unit.Conversions(v.Number, unit) {
				if digits := leadingDigits(Number, converted); digits != own && !roughly(digits) {
					return
				}
			}
		}
	}
}
