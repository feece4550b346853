package facts

import (
	"math"
	"strings"
	"sync"
	"unsafe"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/zeebo/xxh3"
)

const (
	standingBytes    = 4 << 20
	maxStandingBytes = 32 << 10
)

// standing holds the texts that are shared by all chains.
var standing = struct {
	sync.Mutex
	docs  *simplelru.LRU[string, *Doc]
	bytes int
	// seen holds the hashes of texts that came once. One that holds a request's values never comes again.
	seen [1024]uint64
}{}

func init() {
	standing.docs, _ = simplelru.NewLRU(math.MaxInt, func(_ string, d *Doc) { standing.bytes -= d.bytes() }) // fails only for a size below one
}

// ReadStanding is Read for a text that is likely the same in many chains, such as instructions.
// One that comes again is read once more, and then shared for as long as it keeps coming.
func ReadStanding(text string) *Doc {
	if len(text) > maxStandingBytes {
		return Read(text)
	}
	d, again := findStanding(text)
	switch {
	case d != nil:
		return d
	case !again:
		return Read(text)
	}
	d = ReadShared(strings.Clone(text))
	standing.Lock()
	defer standing.Unlock()
	standing.docs.Remove(d.Text)
	standing.docs.Add(d.Text, d)
	for standing.bytes += d.bytes(); standing.bytes > standingBytes; {
		standing.docs.RemoveOldest()
	}
	return d
}

// ReadShared is Read for a Doc that several goroutines may use: with its indexes built, nothing changes it any more.
func ReadShared(text string) *Doc {
	d := Read(text)
	d.wordIndex()
	d.valueIndex()
	d.spelled()
	return d
}

func findStanding(text string) (d *Doc, again bool) {
	standing.Lock()
	defer standing.Unlock()
	if d, ok := standing.docs.Get(text); ok {
		return d, true
	}
	hash := xxh3.HashString(text)
	seen := &standing.seen[hash%uint64(len(standing.seen))]
	again, *seen = *seen == hash, hash
	return nil, again
}

// bytes allows for the indexes, and for the room that slices keep spare.
func (d *Doc) bytes() int {
	held := unsafe.Sizeof(*d) + uintptr(len(d.Statements))*unsafe.Sizeof(Statement{}) +
		uintptr(len(d.tokens))*unsafe.Sizeof(Token{}) + uintptr(len(d.Values))*unsafe.Sizeof(Value{})
	return 3 * (int(held) + len(d.Text))
}
