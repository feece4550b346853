package guard

import (
	"math"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/jonboulle/clockwork"
)

type sized interface{ bytes() int }

// table keeps the most recently changed entries within a budget, and knows which are not stored yet.
type table[T sized] struct {
	entries         *simplelru.LRU[string, entry[T]]
	clock           clockwork.Clock
	bytes, maxBytes int
	changed         map[string]bool
}

type entry[T sized] struct {
	Value   T         `json:"value"`
	Changed time.Time `json:"changed"`
	size    int
}

func newTable[T sized](maxBytes int, clock clockwork.Clock) *table[T] {
	t := &table[T]{clock: clock, maxBytes: maxBytes, changed: map[string]bool{}}
	t.entries, _ = simplelru.NewLRU(math.MaxInt, func(key string, e entry[T]) { // The size is positive.
		t.bytes -= e.size
		t.changed[key] = true
	})
	return t
}

// get returns nil for a key that is not there. Whoever changes the value must put it again.
func (t *table[T]) get(key string) T {
	e, _ := t.entries.Peek(key)
	return e.Value
}

func (t *table[T]) put(key string, value T) {
	t.add(key, entry[T]{Value: value, Changed: t.clock.Now()})
	t.changed[key] = true
}

func (t *table[T]) add(key string, e entry[T]) {
	old, _ := t.entries.Peek(key)
	e.size = len(key) + e.Value.bytes()
	t.bytes += e.size - old.size
	for t.entries.Add(key, e); t.bytes > t.maxBytes; {
		t.entries.RemoveOldest()
	}
}

// expire drops what has not changed for some time.
func (t *table[T]) expire(after time.Duration) {
	for _, e, ok := t.entries.GetOldest(); ok && t.clock.Since(e.Changed) > after; _, e, ok = t.entries.GetOldest() {
		t.entries.RemoveOldest()
	}
}

// takeChanged returns the keys that were put or dropped since it was last called.
func (t *table[T]) takeChanged() map[string]bool {
	changed := t.changed
	t.changed = map[string]bool{}
	return changed
}
