package engine

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/record"
)

const smallBudget = 16 << 20

func TestAChainClosedEarlyKeepsWhatIsCertainAndSaysSo(t *testing.T) {
	r := newRig(Options{})
	r.send(newScript(0).faultyVisit()[:4])
	r.evict(listed(&r.open), r.now)
	chains := r.finish()
	require.Len(t, chains, 1)
	assert.Equal(t, closedEarly.Why, chains[0].Unchecked)
	require.Len(t, chains[0].Handoffs, 1)
	assert.True(t, chains[0].Handoffs[0].Checked)
	assert.True(t, chains[0].Flagged)
}

func TestATurnWhoseStartWasReleasedIsNotChecked(t *testing.T) {
	r, s := newRig(Options{}), newScript(0)
	all := s.plain(s.agentOf("reception", s.chat("Book Rex.", "Looking."), s.chat("Go on.", "Rex is due.")), s.agent("scheduler", "Rex is due.", "Booked."))()
	r.send(all[:1])
	r.wait(time.Hour)
	r.send(all)
	chains := r.finish()
	require.Len(t, chains, 2)
	later := chains[0]
	if len(later.Handoffs) == 0 {
		later = chains[1]
	}
	require.Len(t, later.Handoffs, 1)
	assert.Equal(t, partReleased.Why, later.Handoffs[0].Why)
	assert.EqualValues(t, 300, chains[0].Tokens.Input+chains[1].Tokens.Input)
	assert.Positive(t, r.Stats().Late)
}

func TestWhatTheEngineCouldNotReadIsUnchecked(t *testing.T) {
	for name, tc := range map[string]struct {
		send func(*rig, spans)
		why  string
	}{
		"all shed": {func(r *rig, s spans) { r.Add(r.take(s).Shed(1), r.now) }, overloaded.Why},
		"the first span shed": {func(r *rig, s spans) {
			r.Add(r.take(s[:1]).Shed(1), r.now)
			r.send(s[1:])
		}, overloaded.Why},
		"one span shed": {func(r *rig, s spans) {
			r.send(s[1:])
			r.Add(r.take(s[:1]).Shed(1), r.now)
		}, overloaded.Why},
		"a gap before": {func(r *rig, s spans) {
			r.Add(assemble.Batch{AfterGap: true}, r.now)
			r.send(s)
		}, overloaded.Why},
		"a gap after": {func(r *rig, s spans) {
			r.send(s)
			r.Add(assemble.Batch{AfterGap: true}, r.now)
		}, overloaded.Why},
		"a huge span": {func(r *rig, s spans) {
			spanOf(s[0]).Attributes().PutStr("gen_ai.input.messages", strings.Repeat("x", smallBudget/8))
			r.send(s)
		}, oversizedSpan.Why},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(Options{MaxBytes: smallBudget})
			tc.send(r, newScript(0).visit())
			chains := record.Fold(r.wait(time.Minute))
			require.Len(t, chains, 1)
			assert.Equal(t, tc.why, chains[0].Unchecked)
			assert.Empty(t, chains[0].Findings)
			for _, h := range chains[0].Handoffs {
				assert.False(t, h.Checked)
			}

			r.send(newScript(1).visit())
			after := record.Fold(r.wait(time.Minute))
			require.Len(t, after, 1)
			assert.Empty(t, after[0].Unchecked)
		})
	}
}

func TestShedCopiesOfKnownSpansCostNothing(t *testing.T) {
	r, visit := newRig(Options{}), newScript(0).visit()
	r.send(visit)
	r.Add(r.take(visit).Shed(1), r.now)
	require.Len(t, r.wait(time.Hour), 2)
	r.Add(r.take(visit).Shed(1), r.now)
	chains := r.finish()
	require.Len(t, chains, 1)
	assert.Empty(t, chains[0].Unchecked)
}

func TestAPanicCostsOneChain(t *testing.T) {
	var stacks [][]byte
	r := newRig(Options{OnPanic: func(stack []byte) { stacks = append(stacks, stack) }})
	broken := newScript(0)
	r.send(broken.visit())
	r.send(newScript(1).at(time.Minute).visit())
	r.Advance(r.now)
	built := r.traces[broken.trace].run.built
	built.Turns = append(built.Turns, nil)

	chains := record.Fold(r.wait(time.Minute))
	require.Len(t, chains, 2)
	assert.Equal(t, internalError.Why, chains[0].Unchecked)
	assert.Equal(t, []string{"reception>scheduler"}, hops(chains[1]))
	assert.Equal(t, 1, r.Stats().Panics)
	assert.Len(t, stacks, 1)
}

func TestMalformedTracesAreHarmless(t *testing.T) {
	for name, spoil := range map[string]func(spans){
		"a parent cycle":  func(s spans) { s.top().SetParentSpanID(spanOf(s[0]).SpanID()) },
		"its own parent":  func(s spans) { spanOf(s[1]).SetParentSpanID(spanOf(s[1]).SpanID()) },
		"a zero span id":  func(s spans) { spanOf(s[1]).SetSpanID(pcommon.SpanID{}) },
		"a zero trace id": func(s spans) { spanOf(s[1]).SetTraceID(pcommon.TraceID{}) },
		"no times":        func(s spans) { spanOf(s[1]).SetStartTimestamp(0); spanOf(s[1]).SetEndTimestamp(0) },
		"a clock far off": func(s spans) { spanOf(s[1]).SetStartTimestamp(1<<63 + 5) },
		"invalid UTF-8":   func(s spans) { spanOf(s[1]).Attributes().PutStr("gen_ai.agent.name", "rec\xffption") },
	} {
		t.Run(name, func(t *testing.T) {
			r, visit := newRig(Options{}), newScript(0).visit()
			spoil(visit)
			r.send(visit)
			r.wait(time.Hour)
			chains := r.finish()
			require.Len(t, chains, 1)
			assert.False(t, chains[0].Flagged)
			assert.Zero(t, r.Stats().Panics)
			assert.Empty(t, r.traces)
		})
	}
}
