package record

import (
	"hash/maphash"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
)

// ResendsRemembered is how many records a ResendFilter knows. An older one counts as new again.
const ResendsRemembered = 100_000

// ResendFilter remembers the records that it was given. It is safe for concurrent use.
type ResendFilter struct {
	seed maphash.Seed
	seen *lru.Cache[uint64, struct{}]
}

// NewResendFilter returns a ResendFilter that knows no record.
func NewResendFilter() *ResendFilter {
	seen, _ := lru.New[uint64, struct{}](ResendsRemembered) // fails only for a size below one
	return &ResendFilter{seed: maphash.MakeSeed(), seen: seen}
}

// Fresh removes, in place, the records that the filter has been given before.
func (f *ResendFilter) Fresh(records []Record) []Record {
	return slices.DeleteFunc(records, func(r Record) bool {
		known, _ := f.seen.ContainsOrAdd(maphash.Comparable(f.seed, [2]string{r.TraceID, r.ID()}), struct{}{})
		return known
	})
}
