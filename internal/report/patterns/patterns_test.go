package patterns

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report/patterns/patternstest"
)

func TestThreePlantedCausesComeFirst(t *testing.T) {
	chains := engine.Analyze(engine.Options{}, patternstest.Mix(t, 1, 1000, true), nil)
	report := Find(chains)
	t.Log("\n" + report.Text())
	require.Equal(t, 1000, report.Chains)
	require.Len(t, report.Patterns, 3)
	leading := map[Kind]Pattern{}
	for _, p := range report.Patterns {
		leading[p.Traits[0].Kind] = p
		assert.Len(t, p.Examples, maxExamples)
	}

	dropped := leading[Prompt]
	assert.Equal(t, "triage runs prompt version v2, and triage has the finding dropped_field support_tier", dropped.Title)
	assert.Equal(t, record.Quality, dropped.Class)
	assert.Contains(t, dropped.Recommendation, "Add to the prompt of triage: “Always pass on support_tier")
	assert.Contains(t, dropped.Recommendation, "Version v1")
	assert.Contains(t, dropped.Contracts, `- {receiver: "billing", from: "triage", needs: ["support_tier"]}`)
	_, err := contract.Parse("contracts.yaml", []byte("contracts:\n"+strings.Join(dropped.Contracts, "\n")), clockwork.NewFakeClock())
	assert.NoError(t, err)

	denied := leading[Error]
	assert.Equal(t, []Trait{{Kind: Error, Agent: "shipping", Name: "track_parcel", Detail: "denied"}}, denied.Traits)
	assert.Equal(t, record.Infrastructure, denied.Class)
	assert.Contains(t, denied.Recommendation, "Grant shipping the permission to call track_parcel")

	misrouted := leading[Request]
	assert.Equal(t, `the request mentions "refund", and triage hands over to sales`, misrouted.Title)
	assert.Contains(t, misrouted.Recommendation, `Send requests that mention "refund" to billing, not to sales.`)

	slices.Reverse(chains)
	assert.Equal(t, report, Find(chains), "the order does not matter")
}

func TestAHealthyMixHasNoPattern(t *testing.T) {
	chains := engine.Analyze(engine.Options{}, patternstest.Mix(t, 2, 1000, false), nil)
	report := Find(chains)
	assert.Empty(t, report.Patterns)
	assert.InDelta(t, 30, report.Unexplained, 20, "the evaluator's noise")

	// The same chains, made bad at random in many ways and at many rates.
	random, alarms := rand.New(rand.NewPCG(3, 0)), 0
	for trial := range 100 {
		for i := range chains {
			chains[i].Scores, chains[i].Flagged = nil, random.Float64() < 0.01+float64(trial)/250
		}
		alarms += min(1, len(Find(chains).Patterns))
	}
	t.Logf("%d false alarms in 100 trials", alarms)
	assert.LessOrEqual(t, alarms, 1)
}

// repeated gives n chains of one agent, of which the first bad are flagged.
func repeated(n, bad int, turn record.Turn, topics ...string) (chains []record.Chain) {
	for i := range n {
		id := record.ID(fmt.Sprint(i, turn, topics))
		chains = append(chains, record.Chain{Summary: record.Summary{
			ID: id, TraceIDs: []string{id}, Agents: []string{turn.Agent}, Turns: []record.Turn{turn}, Topics: topics, Flagged: i < bad,
		}})
	}
	return chains
}

func onModel(agent, model string) record.Turn {
	return record.Turn{Agent: agent, Usage: []record.Usage{{Agent: agent, Model: model}}}
}

func TestAModelIsBlamedOnlyBesideTheSameAgentsOthers(t *testing.T) {
	healthy := repeated(200, 2, onModel("clerk", "large"))
	report := Find(slices.Concat(healthy, repeated(40, 20, onModel("clerk", "small"))))
	require.Len(t, report.Patterns, 1)
	assert.Equal(t, "clerk does better on large than on small: move it there.", report.Patterns[0].Recommendation)
	assert.Equal(t, Share{Bad: 20, Chains: 40}, report.Patterns[0].With)

	assert.Empty(t, Find(slices.Concat(healthy, repeated(40, 20, onModel("writer", "small")), repeated(40, 20, onModel("writer", "tiny")))).Patterns)
}

func TestWordingsOfOneMisroutedRequestAreOnePattern(t *testing.T) {
	to := func(desk string, n, bad int, word string) []record.Chain {
		chains := repeated(n, bad, record.Turn{Agent: desk}, word)
		for i := range chains {
			chains[i].Handoffs = []record.Handoff{{From: "router", To: desk, Checked: true}}
		}
		return chains
	}
	report := Find(slices.Concat(to("vet", 900, 0, "cat"), to("dentist", 100, 0, "tooth"), to("dentist", 100, 0, "molar"), to("vet", 30, 30, "tooth"), to("vet", 20, 20, "molar")))
	require.Len(t, report.Patterns, 1)
	assert.Equal(t, 50, report.Patterns[0].With.Bad)
	assert.Contains(t, report.Patterns[0].Recommendation, `"molar" or "tooth" to dentist, not to vet`)
}

func TestSummarySaysWhyThereIsNoPattern(t *testing.T) {
	clerk := record.Turn{Agent: "clerk"}
	assert.Equal(t, "No chain could be compared.\n", Find(nil).Text())
	assert.Contains(t, Find(repeated(9, 9, clerk)).Text(), "no healthy chain")
	blind := repeated(4, 0, clerk)
	blind[0].Handoffs = []record.Handoff{{Why: "content capture is off"}}
	assert.Equal(t, "Flagged or low-scoring: 0 of 3 chains. Left out because their content could not be checked: 1.", Find(blind).Summary())
}

func TestNamesFromTracesCannotSteerATerminal(t *testing.T) {
	report := Find(slices.Concat(repeated(50, 0, onModel("clerk", "large")), repeated(20, 20, onModel("clerk", "\x1b[2Jsmall\n"))))
	require.Len(t, report.Patterns, 1)
	assert.NotContains(t, report.Text(), "\x1b")
}
