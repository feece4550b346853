package judge_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/processor"
	"go.opentelemetry.io/otel/sdk/metric/metricdata"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/judge/judgetest"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/processor/handoffprocessor"
)

const (
	patience = time.Minute
	poll     = 20 * time.Millisecond
)

// pipeline is the handoff processor with a judge, as a collector runs it.
type pipeline struct {
	processor.Traces
	server    *judgetest.Server
	sink      consumertest.TracesSink
	telemetry *componenttest.Telemetry
	logged    *observer.ObservedLogs
}

func startPipeline(t *testing.T, reply judgetest.Reply) *pipeline {
	p := &pipeline{server: judgetest.NewServer(t, reply), telemetry: componenttest.NewTelemetry()}
	factory := handoffprocessor.NewFactory()
	cfg := factory.CreateDefaultConfig()
	require.NoError(t, confmap.NewFromStringMap(map[string]any{
		"timing::grace": "10ms",
		"judge":         map[string]any{"endpoint": p.server.Endpoint, "model": "m", "api_key": "hush", "sampling_percentage": 100, "queue_size": 2, "timeout": "1h"},
	}).Unmarshal(cfg))
	set := processor.Settings{TelemetrySettings: p.telemetry.NewTelemetrySettings()}
	require.NoError(t, set.ID.UnmarshalText([]byte("handoff")))
	core, logged := observer.New(zap.InfoLevel)
	set.Logger, p.logged = zap.New(core), logged
	var err error
	p.Traces, err = factory.CreateTraces(t.Context(), set, cfg, &p.sink)
	require.NoError(t, err)
	require.NoError(t, p.Start(t.Context(), componenttest.NewNopHost()))
	t.Cleanup(func() { require.NoError(t, p.Shutdown(context.Background())) })
	return p
}

func (p *pipeline) chains() []record.Chain {
	var records []record.Record
	for _, td := range p.sink.AllTraces() {
		records = append(records, record.FromSpans(td)...)
	}
	return record.Fold(records)
}

func (p *pipeline) notJudged(t *testing.T) (n int64) {
	counted, err := p.telemetry.GetMetric("otelcol_processor_handoff_judge_questions")
	require.NoError(t, err)
	for _, point := range counted.Data.(metricdata.Sum[int64]).DataPoints {
		if outcome, _ := point.Attributes.Value("outcome"); outcome.AsString() != string(judge.Judged) {
			n += point.Value
		}
	}
	return n
}

func TestSpansAndFindingsFlowWhateverTheJudgeDoes(t *testing.T) {
	for name, reply := range map[string]judgetest.Reply{
		"429":       judgetest.Status(http.StatusTooManyRequests, "50"),
		"500":       judgetest.Status(http.StatusInternalServerError, ""),
		"hang":      judgetest.Hangs,
		"cut":       judgetest.Breaks,
		"malformed": judgetest.Says("{{{"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const chains = 20
			p := startPipeline(t, reply)
			for i, td := range tracesOf(t, chains, faulty) {
				require.NoError(t, p.ConsumeTraces(t.Context(), td))
				require.Contains(t, p.sink.AllTraces(), td, "a batch has gone on by the time that the call returns")
				if i == 0 {
					require.Eventually(t, func() bool { return len(p.server.Calls()) > 0 }, patience, poll)
				}
			}
			require.Eventually(t, func() bool { return len(p.chains()) == chains }, patience, poll)
			require.NoError(t, p.Shutdown(t.Context()))
			for _, c := range p.chains() {
				assert.Equal(t, record.DroppedField, c.RootCause.Kind)
				assert.Empty(t, c.Scores)
			}
			assert.EqualValues(t, chains, p.notJudged(t))
			assert.Equal(t, 1, p.logged.FilterMessageSnippet("will be sent to http://127.0.0.1").Len())
			assert.Zero(t, p.logged.FilterMessageSnippet("hush").Len())
		})
	}
}

func TestScoresAreEvaluationEventsThatAreNotReadAgain(t *testing.T) {
	p := startPipeline(t, judgetest.Grades(map[string]int{"helpfulness": 2}))
	require.NoError(t, p.ConsumeTraces(t.Context(), traceOf(t, 0, healthy)))
	require.Eventually(t, func() bool { return len(p.chains()) == 1 && p.chains()[0].Flagged }, patience, poll)

	var events []map[string]any
	for _, td := range p.sink.AllTraces() {
		for _, span := range spansOf(td).All() {
			for _, event := range span.Events().All() {
				if event.Name() == "gen_ai.evaluation.result" {
					events = append(events, event.Attributes().AsRaw())
				}
			}
		}
	}
	assert.Len(t, events, 4)
	assert.Contains(t, events, map[string]any{
		"gen_ai.evaluation.name": "helpfulness", "gen_ai.evaluation.score.value": 0.25, "gen_ai.evaluation.score.label": "fail",
		"gen_ai.evaluation.explanation": judgetest.Reasoning, "batondiff.agent": "clerk", "batondiff.judge": "m",
	})
	assert.Empty(t, engine.Analyze(engine.Options{}, p.sink.AllTraces(), nil)[0].Scores)
}

// An answer may come while a later span has revised the chain, and another span may come after it.
func TestAChainThatReopensIsJudgedAndCountedOnce(t *testing.T) {
	release := make(chan struct{})
	p := startPipeline(t, func(w http.ResponseWriter, r *http.Request, call judgetest.Call) {
		<-release
		judgetest.Grades(map[string]int{"helpfulness": 1})(w, r, call)
	})
	td := traceOf(t, 0, healthy)
	withScore := func(name string) ptrace.Traces {
		late := ptrace.NewTraces()
		span, root := late.ResourceSpans().AppendEmpty().ScopeSpans().AppendEmpty().Spans().AppendEmpty(), spansOf(td).At(spansOf(td).Len()-1)
		span.SetTraceID(root.TraceID())
		span.SetParentSpanID(root.SpanID())
		span.SetSpanID([8]byte([]byte(name)))
		event := span.Events().AppendEmpty()
		event.SetName("gen_ai.evaluation.result")
		event.Attributes().PutStr("gen_ai.evaluation.name", name)
		return late
	}
	await := func(scores int) {
		require.Eventually(t, func() bool { return len(p.chains()) == 1 && len(p.chains()[0].Scores) == scores }, patience, poll)
	}
	require.NoError(t, p.ConsumeTraces(t.Context(), td))
	await(0)
	require.NoError(t, p.ConsumeTraces(t.Context(), withScore("earlier one")))
	await(1)
	close(release)
	await(5)
	require.NoError(t, p.ConsumeTraces(t.Context(), withScore("later one")))
	await(6)

	var chains, flagged, scores int
	for _, added := range p.sink.AllTraces() {
		for _, r := range record.FromSpans(added) {
			if s := r.Summary; s != nil {
				chains, flagged, scores = chains+s.Increase.Chains, flagged+s.Increase.Flagged, scores+len(s.Increase.Scores)
			}
		}
	}
	assert.Equal(t, []int{1, 1, 6, 1}, []int{chains, flagged, scores, len(p.server.Calls())})
}
