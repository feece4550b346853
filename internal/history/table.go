package history

import (
	"math"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// entry is a value of a table.
type entry interface {
	// bytes estimates the memory that the entry holds.
	bytes() int
	// proven reports whether the entry is worth keeping ahead of newer ones.
	proven() bool
}

// rowBytes is what a row costs beside its value: its key, and its place in a list and in two maps.
const rowBytes = 280

type row[V entry] struct {
	Value V `json:"value"`
	// Used orders rows by their last change.
	Used uint64 `json:"used"`

	bytes  int
	stored bool
}

// table is a map under a byte budget. A flood of new keys evicts other new keys before it evicts
// proven ones, so that it cannot wipe out what took long to learn.
type table[V entry] struct {
	budget       int
	fresh, known tier[V]
	clock        uint64
	evictions    int
	// changed holds the keys to store or delete. It is nil unless the state is stored.
	changed map[string]bool
}

type tier[V entry] struct {
	*simplelru.LRU[string, *row[V]]
	bytes int
}

func newTable[V entry](budget int) *table[V] {
	t := &table[V]{budget: budget}
	t.fresh.LRU, _ = simplelru.NewLRU[string, *row[V]](math.MaxInt, nil) // fails only for a size below one
	t.known.LRU, _ = simplelru.NewLRU[string, *row[V]](math.MaxInt, nil)
	return t
}

func (t *table[V]) find(key string) (*row[V], *tier[V]) {
	if r, ok := t.known.Get(key); ok {
		return r, &t.known
	}
	r, _ := t.fresh.Get(key)
	return r, &t.fresh
}

// get returns nil for an unknown key. A value that is changed must be put back.
func (t *table[V]) get(key string) (value V) {
	if r, _ := t.find(key); r != nil {
		return r.Value
	}
	return value
}

func (t *table[V]) put(key string, value V) {
	r, from := t.find(key)
	if r == nil {
		// A key that waits to be deleted is still in storage.
		r = &row[V]{stored: t.changed[key]}
	}
	from.bytes -= r.bytes
	t.clock++
	r.Value, r.Used = value, t.clock
	if t.tierOf(value) != from {
		from.Remove(key)
	}
	if t.changed != nil {
		t.changed[key] = true
	}
	t.insert(key, r)
}

func (t *table[V]) tierOf(value V) *tier[V] {
	if value.proven() {
		return &t.known
	}
	return &t.fresh
}

func (t *table[V]) insert(key string, r *row[V]) {
	to := t.tierOf(r.Value)
	r.bytes = rowBytes + r.Value.bytes()
	to.bytes += r.bytes
	to.Add(key, r)
	for t.bytes() > t.budget {
		from := &t.known
		if t.fresh.bytes > t.budget/4 {
			from = &t.fresh
		}
		oldest, _, _ := from.GetOldest()
		t.remove(oldest)
		t.evictions++
	}
}

func (t *table[V]) remove(key string) {
	r, from := t.find(key)
	if r == nil {
		return
	}
	from.Remove(key)
	from.bytes -= r.bytes
	if r.stored {
		t.changed[key] = true
	} else {
		delete(t.changed, key)
	}
}

func (t *table[V]) bytes() int { return t.fresh.bytes + t.known.bytes }

func (t *table[V]) stats() Stats { return Stats{Bytes: t.bytes(), Evictions: t.evictions} }

// getOrNew is get, with an empty value for an unknown key.
func getOrNew[T any, V interface {
	*T
	entry
}](t *table[V], key string) V {
	if value := t.get(key); value != nil {
		return value
	}
	return new(T)
}

// stringsBytes estimates a list of ids or names.
func stringsBytes(list []string) int {
	n := 16 * cap(list)
	for _, s := range list {
		n += len(s)
	}
	return n
}
