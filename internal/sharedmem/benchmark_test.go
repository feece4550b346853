package sharedmem

import (
	"testing"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/record"
)

// BenchmarkWithoutMemory is what most chains pay for this package.
func BenchmarkWithoutMemory(b *testing.B) {
	var calls []*chain.Call
	for _, name := range []string{"get_claim", "lookupPolicy", "search_flights", "create_support_ticket"} {
		calls = append(calls, &chain.Call{Name: name, Arguments: `{"claim_id": "CLM-1"}`, Result: `{"status": "open"}`})
	}
	c := turnOf("Go on.", calls...)
	b.ReportAllocs()
	for b.Loop() {
		(*Recognizer)(nil).Find(c).Accesses(c, c.Turns[0], record.Hasher{})
	}
}
