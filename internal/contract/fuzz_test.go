package contract_test

import (
	"errors"
	"os"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/engine"
)

// FuzzParse requires that a file is either refused with a list of mistakes, or can be held against a run.
func FuzzParse(f *testing.F) {
	complete, err := os.ReadFile("../../examples/contracts/complete.yaml")
	require.NoError(f, err)
	f.Add(complete)
	for _, seed := range []string{
		"agents:\n  clerk: &same {tools: t, budget: {turns: 1}}\n  '*': {<<: *same}\n",
		"contracts: [{receiver: driver, from: '*', needs: [{field: a.b, aliases: [c]}], unchanged: weight, never: job_id, order: [{first: clerk}]}]",
		"contracts: [{receiver: planner, max_confidence_gain: 0.1, schema: {required: [a], properties: {weight: {$ref: '#'}}}}]",
		`contracts: [{receiver: '*', conditions: [{name: n, when: 'chain.turns > 1', require: 'Len(handoff.sent) < handoff.had["weight"]'}]}]`,
		`mutes: [{condition: 'finding.kind != handoff.sender.owner', reason: r, expires: 4 July 2031}]`,
	} {
		f.Add([]byte(seed))
	}
	traces := tell(f, relay(`{"job_id": "J-20417", "weight": 40, "hazardous": true}`, "Job J-20417 weighs 45. Confidence: 0.9")).Traces()
	f.Fuzz(func(t *testing.T, content []byte) {
		rules, err := contract.Parse("f.yaml", content, clockwork.NewFakeClockAt(today))
		if err != nil {
			mistakes, ok := errors.AsType[*contract.Mistakes](err)
			require.True(t, ok, err)
			require.NotEmpty(t, mistakes.List)
			for _, m := range mistakes.List {
				require.NotEmpty(t, m.Message)
				require.LessOrEqual(t, m.Line, len(content)+1)
			}
			return
		}
		chains := engine.Analyze(engine.Options{Analysis: analysis.Options{Contracts: contract.Fixed(rules)}}, traces, nil)
		require.Len(t, chains, 1)
		require.Empty(t, chains[0].Unchecked, "the engine turns a panic into an unchecked chain")
		clauses := map[string]bool{}
		for _, c := range rules.Clauses {
			clauses[c.Name] = true
		}
		for _, use := range chains[0].Contracts {
			require.Contains(t, clauses, use.Name)
		}
	})
}
