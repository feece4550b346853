package handoffprocessor

import (
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/tools/loadgen"
)

func TestAStalledInboxShedsInStagesAndAccountsForEverySpan(t *testing.T) {
	const maxBytes, requests = 2 << 20, 100
	in := newInbox(clockwork.NewFakeClock(), maxBytes)
	batch := assemble.TakeTraces(dialect.NewReader(), loadgen.Agents(1, 100)(5))
	for range requests {
		in.put(batch)
	}
	held, vanished := in.stats()
	assert.LessOrEqual(t, held, maxBytes+maxBytes/4)

	spans, stages := vanished, map[string]bool{}
	in.drain(func(b assemble.Batch, _ time.Time) {
		spans += len(b.Items) + len(b.Outlines)
		switch {
		case b.AfterGap:
			stages["a gap"] = true
		case len(b.Outlines) == 0:
			stages["whole"] = true
		case len(b.Items) > 0:
			stages["some traces shed"] = true
			assert.Zero(t, len(b.Items)%20, "a trace is shed whole or not at all")
		default:
			stages["all traces shed"] = true
		}
	})
	assert.Equal(t, requests*len(batch.Items), spans)
	assert.Len(t, stages, 4, "%v", stages)
	held, _ = in.stats()
	assert.Zero(t, held)
}

func TestABacklogDoesNotMakeAChainLookQuiet(t *testing.T) {
	clock := clockwork.NewFakeClock()
	in, began := newInbox(clock, 1<<20), clock.Now()
	in.put(assemble.Batch{Outlines: make([]assemble.Outline, 1)})
	assert.Equal(t, began, in.drain(func(assemble.Batch, time.Time) { clock.Advance(time.Minute) }))
}
