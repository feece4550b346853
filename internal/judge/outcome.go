package judge

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"
	"go.uber.org/zap"
)

// Outcome is what became of a question. All but Judged mean "not judged".
type Outcome string

// The outcomes.
const (
	Judged      Outcome = "judged"
	Blind       Outcome = "unseen"
	QueueFull   Outcome = "queue_full"
	OverBudget  Outcome = "over_budget"
	Throttled   Outcome = "throttled"
	Unavailable Outcome = "unavailable"
	TimedOut    Outcome = "timeout"
	Refused     Outcome = "refused"
	BadReply    Outcome = "bad_reply"
	Stopped     Outcome = "shutdown"
)

var outcomes = []Outcome{Judged, Blind, QueueFull, OverBudget, Throttled, Unavailable, TimedOut, Refused, BadReply, Stopped}

// failure is why a question was not judged. Its detail holds no content and no secret.
type failure struct {
	outcome Outcome
	detail  string
	// passing failures are worth another try, and billed ones may have cost tokens.
	passing, billed bool
	retryAfter      time.Duration
}

func (f *failure) Error() string { return string(f.outcome) + ": " + f.detail }

func badReply(why string) *failure {
	return &failure{outcome: BadReply, detail: "its reply cannot be used: " + why, billed: true}
}

var stopped = &failure{outcome: Stopped, detail: "batondiff stopped before the answer came"}

// Stats are a judge's running totals.
type Stats struct {
	Questions                 map[Outcome]int
	InputTokens, OutputTokens int
}

// NotJudged counts the questions that gave no result.
func (s Stats) NotJudged() (n int) {
	for _, count := range s.Questions {
		n += count
	}
	return n - s.Questions[Judged]
}

func (s Stats) String() string {
	text := fmt.Sprintf("The judge answered %d of %d questions, for %d tokens in and %d out.",
		s.Questions[Judged], s.Questions[Judged]+s.NotJudged(), s.InputTokens, s.OutputTokens)
	var causes []string
	for _, outcome := range outcomes {
		if n := s.Questions[outcome]; n > 0 && outcome != Judged {
			causes = append(causes, fmt.Sprint(n, " ", outcome))
		}
	}
	if len(causes) > 0 {
		text += " Not judged: " + strings.Join(causes, ", ") + "."
	}
	return text
}

// tally counts every outcome, and logs the first of each sort.
type tally struct {
	logger            *zap.Logger
	questions, tokens metric.Int64Counter

	mu    sync.Mutex
	stats Stats
}

func newTally(telemetry component.TelemetrySettings) (*tally, error) {
	meter := telemetry.MeterProvider.Meter("github.com/batondiff/batondiff/processor/handoffprocessor")
	questions, questionsErr := meter.Int64Counter("otelcol_processor_handoff_judge_questions",
		metric.WithUnit("{question}"), metric.WithDescription("Questions for the judge, by outcome. All but judged gave no result."))
	tokens, tokensErr := meter.Int64Counter("otelcol_processor_handoff_judge_tokens",
		metric.WithUnit("{token}"), metric.WithDescription("Tokens that the judge's endpoint reported."))
	if err := errors.Join(questionsErr, tokensErr); err != nil {
		return nil, err
	}
	t := &tally{logger: telemetry.Logger, questions: questions, tokens: tokens, stats: Stats{Questions: map[Outcome]int{}}}
	// A counter that first appears above zero shows no rate.
	for _, outcome := range outcomes {
		t.measure(outcome, 0)
	}
	return t, nil
}

func (t *tally) measure(outcome Outcome, n int) {
	t.questions.Add(context.Background(), int64(n), metric.WithAttributes(attribute.String("outcome", string(outcome))))
}

// count notes what became of n questions. A nil failure means that they were judged.
func (t *tally) count(f *failure, n int) {
	outcome := Judged
	if f != nil {
		outcome = f.outcome
	}
	t.measure(outcome, n)
	t.mu.Lock()
	defer t.mu.Unlock()
	if f != nil && t.stats.Questions[outcome] == 0 {
		t.logger.Warn("The judge gave no result: "+f.detail+". More of the same are only counted.", zap.String("outcome", string(outcome)))
	}
	t.stats.Questions[outcome] += n
}

func (t *tally) spend(u usage) {
	t.tokens.Add(context.Background(), int64(u.Input), metric.WithAttributes(attribute.String("gen_ai.token.type", "input")))
	t.tokens.Add(context.Background(), int64(u.Output), metric.WithAttributes(attribute.String("gen_ai.token.type", "output")))
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stats.InputTokens += u.Input
	t.stats.OutputTokens += u.Output
}

// Stats returns the totals so far.
func (j *Judge) Stats() Stats {
	j.tally.mu.Lock()
	defer j.tally.mu.Unlock()
	stats := j.tally.stats
	stats.Questions = maps.Clone(stats.Questions)
	return stats
}
