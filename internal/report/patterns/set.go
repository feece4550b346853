package patterns

import (
	"iter"
	"math"
	"math/bits"

	"github.com/batondiff/batondiff/internal/incident"
)

// set holds chains by their index. Sets that meet have the same length.
type set []uint64

func newSet(chains int) set { return make(set, (chains+63)/64) }

func (s set) add(i int) { s[i/64] |= 1 << (i % 64) }

func (s set) combine(other set, op func(a, b uint64) uint64) set {
	out := make(set, len(s))
	for i := range s {
		out[i] = op(s[i], other[i])
	}
	return out
}

func (s set) and(other set) set { return s.combine(other, func(a, b uint64) uint64 { return a & b }) }
func (s set) or(other set) set  { return s.combine(other, func(a, b uint64) uint64 { return a | b }) }
func (s set) without(other set) set {
	return s.combine(other, func(a, b uint64) uint64 { return a &^ b })
}

func (s set) size() int { return s.shared(s) }

func (s set) shared(other set) (n int) {
	for i := range s {
		n += bits.OnesCount64(s[i] & other[i])
	}
	return n
}

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Share counts chains, and the bad ones among them.
type Share struct {
	Bad    int `json:"bad"`
	Chains int `json:"chains"`
}

// Percent is the bad share, rounded.
func (s Share) Percent() int { return int(math.Round(100 * s.rate())) }

func (s Share) rate() float64 { return float64(s.Bad) / float64(max(s.Chains, 1)) }

func (s Share) minus(part Share) Share { return Share{s.Bad - part.Bad, s.Chains - part.Chains} }

// surprise says how unlikely it is that a part which was drawn from the whole at random holds so many of its bad chains.
func surprise(part, whole Share) float64 {
	rest := whole.minus(part)
	return incident.Surprise(part.Bad, part.Chains, rest.Bad, rest.Chains)
}
