package record

import (
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// The conventions' names for an evaluator's score.
const (
	EvaluationEvent    = "gen_ai.evaluation.result"
	AttrEvaluationName = "gen_ai.evaluation.name"
)

// addScores gives each new score of the judge an event. Other evaluators have sent their own.
func addScores(span ptrace.Span, s *Summary) {
	for _, score := range s.NewScores() {
		if score.Judge != "" {
			event := span.Events().AppendEmpty()
			event.SetName(EvaluationEvent)
			event.SetTimestamp(span.EndTimestamp())
			PutScore(event.Attributes(), score.Abridge())
		}
	}
}

// PutScore writes the attributes of an EvaluationEvent.
func PutScore(attrs pcommon.Map, s Score) {
	putText(attrs, AttrEvaluationName, s.Name)
	if s.Value != nil {
		attrs.PutDouble("gen_ai.evaluation.score.value", *s.Value)
	}
	putText(attrs, "gen_ai.evaluation.score.label", s.Label)
	putText(attrs, "gen_ai.evaluation.explanation", s.Explanation)
	putText(attrs, AttrAgent, s.Agent)
	putText(attrs, prefix+"judge", s.Judge)
}
