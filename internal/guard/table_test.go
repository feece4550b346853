package guard

import (
	"fmt"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
)

func TestATableKeepsWhatChangedLastWithinItsBudget(t *testing.T) {
	const budget = 10_000
	runs := newTable[*run](budget, clockwork.NewFakeClock())
	busy := &run{}
	for i := range 1000 {
		runs.put(fmt.Sprint(i), &run{})
		busy.part(fmt.Sprint(i % 5))
		runs.put("busy", busy)
	}
	held := 0
	for _, key := range runs.entries.Keys() {
		held += len(key) + runs.get(key).bytes()
	}
	assert.Equal(t, held, runs.bytes)
	assert.InDelta(t, budget-250, held, 250)
	assert.Same(t, busy, runs.get("busy"))
	assert.Nil(t, runs.get("0"))
}
