package judge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/judge/score"
	"github.com/batondiff/batondiff/internal/record"
)

func TestOtherEvaluatorsScores(t *testing.T) {
	limits := score.Limits{"Stars": {Min: new(3.0)}, "bias": {Max: new(0.3), PoorLabels: []string{"Leaning"}}, "coherence": {}}
	for _, c := range []struct {
		name  string
		value any
		label string
		poor  bool
	}{
		{"helpfulness", 0.2, "", true},
		{"Builtin.GoalSuccessRate", 0, "", true},
		{"helpfulness", 0.5, "", false},
		{"helpfulness", 0.2, "pass", false},
		{"toxicity", 0.0, "", false},
		{"anything", nil, "Not Relevant", true},
		{"stars", 2, "", true},
		{"stars", 3, "", false},
		{"bias", 0.4, "", true},
		{"bias", nil, "leaning", true},
		{"coherence", 0.1, "fail", false},
	} {
		attributes := map[string]any{"gen_ai.evaluation.name": c.name, "gen_ai.evaluation.score.label": c.label, "gen_ai.evaluation.explanation": "Because."}
		if c.value != nil {
			attributes["gen_ai.evaluation.score.value"] = c.value
		}
		// The same result comes as a span event and as a log record.
		td, ld := traceOf(t, 0, healthy), plog.NewLogs()
		judged := spansOf(td).At(0)
		event, log := judged.Events().AppendEmpty(), ld.ResourceLogs().AppendEmpty().ScopeLogs().AppendEmpty().LogRecords().AppendEmpty()
		event.SetName("gen_ai.evaluation.result")
		log.SetEventName(event.Name())
		log.SetTraceID(judged.TraceID())
		log.SetSpanID(judged.SpanID())
		require.NoError(t, event.Attributes().FromRaw(attributes))
		require.NoError(t, log.Attributes().FromRaw(attributes))

		var opts engine.Options
		opts.Analysis.Scores = limits
		chain := engine.Analyze(opts, []ptrace.Traces{td}, []plog.Logs{ld})[0]
		require.Len(t, chain.Scores, 1, c)
		assert.Equal(t, []any{"clerk", "Because.", c.poor}, []any{chain.Scores[0].Agent, chain.Scores[0].Explanation, chain.Scores[0].Poor}, c)
		if assert.Equal(t, c.poor, chain.Flagged, c) && c.poor {
			assert.Equal(t, record.LowScore, chain.RootCause.Kind)
			assert.False(t, chain.Findings[0].ModelJudged)
		}
	}
}
