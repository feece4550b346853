package engine

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/record"
)

func liveHeap() int {
	runtime.GC()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return int(m.HeapAlloc)
}

func TestTheBudgetHoldsUnderFloods(t *testing.T) {
	endless := newScript(0)
	for name, tc := range map[string]struct {
		turns, textBytes int
		script           func(i int) *script
	}{
		"rootless traces":       {250, 30_000, newScript},
		"small rootless traces": {2500, 10, newScript},
		"one endless trace":     {250, 30_000, func(int) *script { return endless }},
	} {
		t.Run(name, func(t *testing.T) {
			before := liveHeap()
			r := newRig(Options{MaxBytes: smallBudget})
			var tokens int64
			count := func(records []record.Record) {
				for _, s := range summaries(records) {
					tokens += s.Tokens.Input
				}
			}
			for i := range tc.turns {
				turn := tc.script(i).agent("worker", fmt.Sprint(i, strings.Repeat("x", tc.textBytes)), "Done.")()
				turn.top().SetParentSpanID(pcommon.SpanID{9})
				r.send(turn)
				count(r.Advance(r.now))
				require.LessOrEqual(t, r.Stats().Bytes, r.budget.Chains+r.budget.Released)
			}
			assert.Less(t, liveHeap()-before, smallBudget/2, "the estimate is far below what is really held")
			assert.Positive(t, r.Stats().Evicted)
			count(r.Flush(r.now))
			assert.EqualValues(t, 100*tc.turns, tokens, "every turn is in exactly one summary")
		})
	}
}
