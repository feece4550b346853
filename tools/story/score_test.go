package story

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/record"
)

var wrongAccount = Story{Expect: []Fault{{Kind: record.MutatedValue, Agent: "clerk", Match: []string{"ac-12"}}}}

func found(change func(*record.Finding)) []record.Chain {
	finding := record.Finding{Kind: record.MutatedValue, Severity: record.Warning, Agent: "clerk", After: "AC-12"}
	change(&finding)
	return []record.Chain{{Findings: []record.Finding{finding}}}
}

func TestScore(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*record.Finding)
		want   Counts
	}{
		"right":               {func(*record.Finding) {}, Counts{1, 1, 1, 1, 1}},
		"same family":         {func(f *record.Finding) { f.Kind = record.FabricatedValue }, Counts{1, 1, 1, 1, 1}},
		"other agent":         {func(f *record.Finding) { f.Agent = "boss" }, Counts{1, 1, 0, 1, 1}},
		"other kind":          {func(f *record.Finding) { f.Kind = record.Loop }, Counts{1, 0, 0, 1, 0}},
		"other value":         {func(f *record.Finding) { f.After = "AC-99" }, Counts{1, 0, 0, 1, 0}},
		"info":                {func(f *record.Finding) { f.Severity = record.Info }, Counts{1, 0, 0, 0, 0}},
		"consequence":         {func(f *record.Finding) { f.CausedBy = "1" }, Counts{1, 1, 1, 0, 0}},
		"another consequence": {func(f *record.Finding) { f.CausedBy, f.After = "1", "" }, Counts{1, 0, 0, 0, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			score := wrongAccount.Score(found(test.change))
			var tally Tally
			tally.Add(score)
			assert.Equal(t, test.want, tally.Counts)
			assert.Equal(t, test.want.Blamed == 1, score.Perfect())
		})
	}
}

func TestTallyCountsHealthyStoriesAndFamilies(t *testing.T) {
	alert := found(func(f *record.Finding) { f.Kind = record.FabricatedValue })
	var tally Tally
	tally.Add(Story{}.Score(nil))
	tally.Add(Story{}.Score(alert))
	tally.Add(wrongAccount.Score(alert))

	counts := Counts{Faults: 1, Caught: 1, Blamed: 1, Alerts: 2, Right: 1}
	assert.Equal(t, Tally{
		Stories: 3, Healthy: 2, HealthyFlagged: 1,
		Counts: counts, Kinds: map[record.Kind]*Counts{record.MutatedValue: &counts},
	}, tally)
	assert.False(t, Story{}.Score(alert).Perfect())
}
