package lexicon

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"sync/atomic"

	"github.com/zeebo/xxh3"
)

// key is a short spelling itself, with its length in the last byte, or the hash of a longer one.
type key struct{ low, high uint64 }

const (
	keyBytes    = 16
	lengthShift = 56
	recentBits  = 14
)

// Texts repeat few words often, so a fixed table spares nearly all folding and stemming.
var recent [1 << recentBits]atomic.Pointer[Word]

func (k key) slot() *atomic.Pointer[Word] {
	const spread = 0x9e3779b97f4a7c15
	return &recent[(k.low^bits.RotateLeft64(k.high, 29))*spread>>(64-recentBits)]
}

func keyOf(spelling string) key {
	if len(spelling) >= keyBytes {
		hash := xxh3.HashString128(spelling)
		return key{hash.Lo, hash.Hi | keyBytes<<lengthShift}
	}
	k := key{high: uint64(len(spelling)) << lengthShift}
	for i := range min(len(spelling), 8) {
		k.low |= uint64(spelling[i]) << (8 * i)
	}
	for i := 8; i < len(spelling); i++ {
		k.high |= uint64(spelling[i]) << (8 * (i - 8))
	}
	return k
}

// Find returns what is known about a word as it is written. The result is shared and read-only.
func Find(spelling string) *Word {
	k := keyOf(spelling)
	if w := k.slot().Load(); w != nil && w.spelling == k {
		return w
	}
	w := lists().word(Fold(spelling))
	w.spelling, w.Unit = k, cmp.Or(w.Unit, lists().currencies[spelling])
	k.slot().Store(w)
	return w
}

// Leading is a quick Find for the run of lower-case ASCII letters that text starts with. It gives
// nil for a run that is empty, fills the text, or has not been found lately. Where a word ends is
// too hard for a processor to predict, so it looks at eight bytes at a time, without a branch.
func Leading(text *[keyBytes]byte) (w *Word, size int) {
	low, high := binary.LittleEndian.Uint64(text[:]), binary.LittleEndian.Uint64(text[8:])
	size = lowerCaseBytes(low)
	size = (size + lowerCaseBytes(high)&-(size>>3)) & (keyBytes - 1)
	k := key{low & firstBytes[size].low, high&firstBytes[size].high | uint64(size)<<lengthShift}
	if w = k.slot().Load(); w == nil || w.spelling != k || size == 0 {
		return nil, 0
	}
	return w, size
}

// lowerCaseBytes counts the letters from a to z that eight bytes start with.
func lowerCaseBytes(eight uint64) int {
	const each, top = 0x0101010101010101, 0x8080808080808080
	ascii := eight &^ top
	fromA, pastZ := ascii+(0x80-'a')*each, ascii+(0x7f-'z')*each
	return bits.TrailingZeros64((^fromA|pastZ|eight)&top) >> 3
}

// firstBytes holds a mask for each length.
var firstBytes = func() (masks [keyBytes]key) {
	for n := range masks {
		masks[n] = key{1<<(8*n) - 1, 1<<(8*max(n-8, 0)) - 1}
	}
	return masks
}()
