package history

import (
	"encoding/json"

	"github.com/batondiff/batondiff/internal/record"
)

// keyIn keeps services and environments apart, as well as tenants.
func (p place) keyIn(s record.Scope, parts ...string) string {
	return p.key(append(parts, "in", s.Service, s.Environment)...)
}

// seeded is getOrNew, but a new entry starts as a copy of the seed, if there is one.
// Seeds are the baselines that were stored before scopes were kept apart.
func seeded[T any, V interface {
	*T
	entry
}](t *table[V], key string, seedKey func() string) V {
	if value := t.get(key); value != nil {
		return value
	}
	value := new(T)
	if seed := t.get(seedKey()); seed != nil {
		data, _ := json.Marshal(seed) // It was read from JSON.
		_ = json.Unmarshal(data, value)
	}
	return value
}

// apart reports whether two turns are known to run in different environments, which share no memory.
func apart(a, b string) bool { return a != "" && b != "" && a != b }
