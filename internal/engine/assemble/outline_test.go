package assemble

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.opentelemetry.io/collector/pdata/pcommon"
)

func TestRecentHoldsExactlyTheLatestOutlines(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	ring := NewRecent(2 * pageSlots * slotBytes)
	traceID := func(n int) pcommon.TraceID { return pcommon.TraceID{byte(n), byte(n >> 8)} }
	const traces = 1000
	var all []Outline
	for _, total := range []int{10, pageSlots + 1, 2 * pageSlots, 7*pageSlots + 3} {
		for len(all) < total {
			all = append(all, Outline{Trace: traceID(rng.IntN(traces)), Start: pcommon.Timestamp(len(all))})
			ring.Add(all[len(all)-1:])
		}
		want := map[pcommon.TraceID][]Outline{}
		for _, o := range slices.Backward(all[max(0, total-2*pageSlots):]) {
			want[o.Trace] = append(want[o.Trace], o)
		}
		for n := range traces {
			assert.Equal(t, want[traceID(n)], slices.Collect(ring.Of(traceID(n))))
		}
	}
}
