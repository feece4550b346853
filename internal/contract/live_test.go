package contract_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/record"
)

func spansOf(td ptrace.Traces) ptrace.SpanSlice {
	return td.ResourceSpans().At(0).ScopeSpans().At(0).Spans()
}

func TestABudgetFiresOnceWhileTheRunIsGoing(t *testing.T) {
	whole := tell(t, trip).Traces()[0]
	early := ptrace.NewTraces()
	whole.CopyTo(early)
	calls := 0
	spansOf(early).RemoveIf(func(s ptrace.Span) bool {
		isCall := strings.HasPrefix(s.Name(), "chat")
		if isCall {
			calls++
		}
		return !isCall || calls > 3
	})

	e, now := engine.New(options(t, "budget: {model_calls: 2}")), today
	feed := func(td ptrace.Traces) (kinds []record.Kind) {
		e.Add(assemble.TakeTraces(dialect.NewReader(), td), now)
		for range 15 {
			now = now.Add(time.Second)
			for _, r := range e.Advance(now) {
				if r.Finding != nil && r.Finding.Flagged() {
					kinds = append(kinds, r.Finding.Kind)
				}
			}
		}
		return kinds
	}
	assert.Equal(t, []record.Kind{record.BudgetExceeded}, feed(early))
	require.Equal(t, 1, e.Stats().Open)
	assert.Empty(t, feed(whole))
	assert.Zero(t, e.Stats().Open)
}

func TestWhatCannotBeSeenIsNoPass(t *testing.T) {
	traces := tell(t, relay(job, "It is ready.")).Traces()
	for _, s := range spansOf(traces[0]).All() {
		s.Attributes().RemoveIf(func(key string, _ pcommon.Value) bool {
			return strings.HasSuffix(key, ".messages") || strings.HasSuffix(key, "_instructions") || strings.HasSuffix(key, ".arguments") || strings.HasSuffix(key, ".result")
		})
	}
	c := engine.Analyze(options(t, "agents: {\"*\": , clerk: {tools: []}}\n"+forDriver(`needs: [dock]
unchanged: [weight_kg]
never: [job_id]
max_confidence_gain: 0.1
schema: {type: object}
conditions: [{name: content, require: 'handoff.sent["dock"] == nil'}, {name: shape, require: 'handoff.from == "planner"'}]`)), traces, nil)[0]

	var judged []string
	for _, use := range c.Contracts {
		if use.Unchecked == "" {
			judged = append(judged, use.Name)
		}
	}
	assert.Len(t, c.Contracts, 8)
	assert.Equal(t, []string{"clerk calls only its listed tools", "driver requires shape"}, judged, "these two need no content")
	assert.Equal(t, []string{"error unauthorized_call/tool get_job by clerk"}, flagged(c))
}
