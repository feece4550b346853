package facts

import (
	"iter"
	"math"
	"math/bits"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// index lists, under each key, the places of a text's statements or values, the last first.
// Keys are hashes already, and every word of every message passes through here, so it is a bare table.
type index struct {
	// slots holds the table, and after it the earlier places of keys that have several.
	slots []slot
	size  uint32
}

type slot struct {
	key lexicon.Stem
	// next is where in slots the key's previous place is, or 0.
	at, next int32
}

func newIndex(keys int) index {
	size := 1 << bits.Len(uint(keys))
	return index{make([]slot, size, size+keys), uint32(size)}
}

func (x *index) slot(key lexicon.Stem) *slot {
	for i := uint32(key) >> 1; ; i++ {
		if s := &x.slots[i&(x.size-1)]; s.key == key || s.key == 0 {
			return s
		}
	}
}

func (x *index) add(key lexicon.Stem, at int) {
	switch s := x.slot(key); {
	case s.key == 0:
		s.key, s.at = key, int32(at)
	case s.at != int32(at):
		earlier := *s
		s.at, s.next = int32(at), int32(len(x.slots))
		x.slots = append(x.slots, earlier)
	}
}

func (x *index) has(key lexicon.Stem) bool { return x.slot(key).key != 0 }

func (x *index) places(key lexicon.Stem) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for s := x.slot(key); s.key != 0 && yield(s.at) && s.next != 0; {
			s = &x.slots[s.next]
		}
	}
}

// wordIndex has each statement under the stems and concepts of its words, its key's included.
func (d *Doc) wordIndex() *index {
	if d.words.size == 0 {
		count := 0
		d.eachWord(func(lexicon.Stem, int) { count++ })
		d.words = newIndex(count)
		d.eachWord(d.words.add)
	}
	return &d.words
}

func (d *Doc) eachWord(visit func(lexicon.Stem, int)) {
	for i := range d.Statements {
		s := &d.Statements[i]
		for _, tokens := range [...][]Token{s.ParentTokens, s.KeyTokens, s.Tokens} {
			for j := range tokens {
				if visit(tokens[j].Stem, i); tokens[j].Concept != 0 {
					visit(tokens[j].Concept, i)
				}
			}
		}
	}
}

// valueIndex has each value under its readings, and each number also under its first digits.
func (d *Doc) valueIndex() *index {
	if d.values.size == 0 {
		d.values = newIndex(4 * len(d.Values))
		for i := range d.Values {
			v := &d.Values[i]
			for _, key := range v.keys() {
				if key != 0 {
					d.values.add(key, i)
				}
			}
			if v.Kind == Number || v.Kind == Clock {
				d.values.add(roughKey(v.Kind, leadingDigits(v.Kind, v.Number)), i)
			}
		}
	}
	return &d.values
}

// keys returns what another spelling of the value shares with it. Unused ones are zero.
func (v *Value) keys() (keys [3]lexicon.Stem) {
	keys[0] = v.Identity()
	if v.Other != v.Number {
		keys[1] = readingKey(v.Kind, v.Other)
	}
	if v.Kind == Number && len(v.Code) >= 4 {
		keys[2] = lexicon.Literal(v.Code)
	}
	return keys
}

// leadingDigits returns a number's first two, whatever its size. Zero and all times have 0.
func leadingDigits(kind Kind, number float64) int {
	const spread = 1e-9
	if number = math.Abs(number); kind != Number || number == 0 || math.IsInf(number, 0) {
		return 0
	}
	return int(number*math.Pow10(1-int(math.Floor(math.Log10(number)+spread))) + spread)
}

// roughKey stands for leading digits, of which 10 follows 99.
func roughKey(kind Kind, leading int) lexicon.Stem {
	const rough = 8
	if leading > 0 {
		leading = (leading+80)%90 + 10
	}
	return readingKey(kind+rough, float64(leading))
}
