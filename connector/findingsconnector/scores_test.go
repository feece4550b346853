package findingsconnector

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

// scoredTwice is a summary with an evaluator's score, and the revision that adds the judge's.
func scoredTwice() []record.Record {
	first := flaggedChain("a").Summary
	first.Scores = []record.Score{{ID: "1", Name: "stars", Value: new(4.0)}}
	first.Increase.Scores = []string{"1"}
	second := first
	second.Revision, second.Supersedes, second.Increase = record.ID("revised"), []string{first.Revision}, record.Increase{Scores: []string{"2"}}
	second.Scores = append(second.Scores, record.Score{ID: "2", Name: "helpfulness", Value: new(0.25), Poor: true, Judge: "m", Explanation: "It names penicillin."})
	return append(record.Chain{Summary: first}.Records(), record.Chain{Summary: second}.Records()...)
}

func TestEachScoreCountsOnce(t *testing.T) {
	m := newMeter(t, 100)
	m.send(scoredTwice()...)
	m.send(scoredTwice()...)
	assert.Subset(t, m.settled(), map[string]float64{
		"chains": 1,
		"scores poor=false gen_ai.evaluation.name=stars":                      1,
		"scores judge=m poor=true gen_ai.evaluation.name=helpfulness":         1,
		"score.value[0 1 0 0 0 0] judge=m gen_ai.evaluation.name=helpfulness": 0.25,
	})
}

func TestTheJudgesScoresAreEventsWithReasoningOnRequest(t *testing.T) {
	for _, include := range []bool{false, true} {
		logs := logsOf(t, map[string]any{"logs::include_values": include}, scoredTwice())
		require.Len(t, logs, 1)
		require.Equal(t, 1, logs[0].LogRecordCount())
		event := events(logs[0]).At(0)
		assert.Equal(t, "gen_ai.evaluation.result", event.EventName())
		assert.Equal(t, 0.25, event.Attributes().AsRaw()["gen_ai.evaluation.score.value"])
		_, explained := event.Attributes().Get("gen_ai.evaluation.explanation")
		assert.Equal(t, include, explained)
	}
}
