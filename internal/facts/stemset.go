package facts

import (
	"math/bits"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// StemSet is a set of stems; its zero value is empty. Stems are hashes already, which makes a bare
// table several times faster than a map.
type StemSet struct {
	slots []lexicon.Stem
	count int
}

// Len returns the number of stems.
func (s *StemSet) Len() int { return s.count }

func slotsFor(n int) int { return 1 << bits.Len(uint(2*max(n, 8))) }

func (s *StemSet) grow(n int) {
	old := s.slots
	s.slots = make([]lexicon.Stem, slotsFor(n))
	for _, stem := range old {
		if stem != 0 {
			*s.slot(stem) = stem
		}
	}
}

// Add reports whether the stem is new.
func (s *StemSet) Add(stem lexicon.Stem) bool {
	if 2*(s.count+1) >= len(s.slots) {
		s.grow(s.count + 1)
	}
	slot := s.slot(stem)
	if *slot == stem {
		return false
	}
	*slot = stem
	s.count++
	return true
}

// Has reports whether the stem is in the set.
func (s *StemSet) Has(stem lexicon.Stem) bool { return s.count > 0 && *s.slot(stem) != 0 }

func (s *StemSet) slot(stem lexicon.Stem) *lexicon.Stem {
	mask := uint32(len(s.slots) - 1)
	for i := uint32(stem) >> 1; ; i++ {
		if slot := &s.slots[i&mask]; *slot == stem || *slot == 0 {
			return slot
		}
	}
}
