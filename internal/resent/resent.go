// Package resent lets a reader of added spans act once on a record that arrives several times.
package resent

import (
	"hash/maphash"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/batondiff/batondiff/internal/record"
)

// Remembered is how many records a Filter knows. An older one counts as new again.
const Remembered = 100_000

// Filter remembers the records that it was given. It is safe for concurrent use.
type Filter struct {
	seed maphash.Seed
	seen *lru.Cache[uint64, struct{}]
}

// NewFilter returns a Filter that knows no record.
func NewFilter() *Filter {
	seen, _ := lru.New[uint64, struct{}](Remembered) // fails only for a size below one
	return &Filter{seed: maphash.MakeSeed(), seen: seen}
}

// Fresh removes, in place, the records that the filter has been given before.
func (f *Filter) Fresh(records []record.Record) []record.Record {
	return slices.DeleteFunc(records, func(r record.Record) bool {
		known, _ := f.seen.ContainsOrAdd(maphash.Comparable(f.seed, [2]string{r.TraceID, r.ID()}), struct{}{})
		return known
	})
}
