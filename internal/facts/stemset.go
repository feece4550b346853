package facts

import "github.com/batondiff/batondiff/internal/facts/lexicon"

// StemSet is a set of stems; its zero value is empty.
type StemSet map[lexicon.Stem]bool

// Add reports whether the stem is new.
func (s *StemSet) Add(stem lexicon.Stem) bool {
	if *s == nil {
		*s = StemSet{}
	}
	before := len(*s)
	(*s)[stem] = true
	return len(*s) > before
}

// Has reports whether the stem is in the set.
func (s *StemSet) Has(stem lexicon.Stem) bool { return (*s)[stem] }
