package gate

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/record"
)

// refunds makes a run for each letter: w calls a tool that works, f one that fails, and r one that works on a retry.
func refunds(runs string) (chains []record.Chain) {
	works, fails := record.ToolCall{Name: "refund"}, record.ToolCall{Name: "refund", Failed: true, Cause: "denied"}
	for _, run := range runs {
		calls := map[rune][]record.ToolCall{'w': {works}, 'f': {fails}, 'r': {fails, works}}[run]
		chains = append(chains, record.Chain{Summary: record.Summary{Turns: []record.Turn{{Agent: "support", Tools: calls}}}})
	}
	return chains
}

func TestAToolThatFailsMoreThanInTheBaselineFailsTheGate(t *testing.T) {
	for _, tc := range []struct {
		baseline, candidate string
		passes              bool
	}{
		{"w", "f", false},
		{"wwwwwwwwwwwwwwwwwwwf", "fffffffwww", false},
		{"wwwww", "wwwwf", true},
		{"wwwww", "rrrrr", true},
		{"fffff", "fffff", true},
		{"-", "fffff", true},
	} {
		v := Judge(refunds(tc.candidate), nil, Options{})
		v.CompareTools(refunds(tc.baseline), nil)
		if assert.Equal(t, tc.passes, v.Passed, tc) && !tc.passes {
			assert.Equal(t, "tool_failure refund in support", v.Cases[len(v.Cases)-1].Name)
		}
	}
}
