package lexicon

import (
	"cmp"
	"strings"
	"sync/atomic"

	"github.com/zeebo/xxh3"
)

// Texts repeat few words often, so a fixed table spares nearly all folding and stemming.
var recent [1 << 14]atomic.Pointer[Word]

// Find returns what is known about a word as it is written. The result is shared and read-only.
func Find(spelling string) *Word {
	slot := &recent[xxh3.HashString(spelling)%uint64(len(recent))]
	if w := slot.Load(); w != nil && w.spelling == spelling {
		return w
	}
	w := lists().word(Fold(spelling))
	if w.Unit = cmp.Or(w.Unit, lists().currencies[spelling]); len(spelling) <= 2*longestListed {
		w.spelling = strings.Clone(spelling)
		slot.Store(w)
	}
	return w
}
