package record

import (
	"slices"
	"strings"
	"time"
)

// Score is one evaluator's verdict on a chain, or on one agent's part in it. It never changes once emitted.
type Score struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Value runs from 0 to 1 for the judge. Another evaluator has its own scale, or gives only a Label.
	Value *float64 `json:"value,omitempty"`
	Label string   `json:"label,omitempty"`
	Poor  bool     `json:"poor,omitempty"`
	// Explanation is the evaluator's reasoning, which is as private as the user's values.
	Explanation string `json:"explanation,omitempty"`
	// Judge is the model that batondiff asked. It is empty for a score that came with the traces.
	Judge string `json:"judge,omitempty"`

	// Agent, TraceID and SpanID say whose work was scored.
	Agent   string    `json:"agent,omitempty"`
	TraceID string    `json:"trace_id"`
	SpanID  string    `json:"span_id"`
	Time    time.Time `json:"time"`
}

// NewScores returns the scores that no earlier revision of the summary held.
func (s Summary) NewScores() []Score {
	return slices.DeleteFunc(slices.Clone(s.Scores), func(score Score) bool { return !slices.Contains(s.Increase.Scores, score.ID) })
}

const explanationRunes = 600

// Explanation shortens an evaluator's reasoning. The result shares no memory with the text it came from.
func Explanation(text string) string {
	runes := []rune(strings.Join(strings.Fields(text[:min(len(text), 8*explanationRunes)]), " "))
	if len(runes) > explanationRunes {
		return string(runes[:explanationRunes]) + "…"
	}
	return string(runes)
}

func (s Score) redacted() Score {
	s.Explanation = ""
	return s
}
