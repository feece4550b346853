package contract_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/engine"
)

// pipeline is a run of n turns, each of which looks an item up and passes it on.
func pipeline(n int) string {
	var run strings.Builder
	run.WriteString("request: Please weigh the items.\nturns:\n")
	for i := range n {
		item := fmt.Sprintf(`{"item_id": "IT-%06d", "weight": %d}`, i, 100+i)
		fmt.Fprintf(&run, "- {agent: agent%d, steps: [{call: get_item, args: {page: %d}, result: %s}, {say: %q}]}\n", i%7, i, item, item)
	}
	return run.String()
}

func TestManyBreachesOfOneLineLeaveRoomForAnother(t *testing.T) {
	c := analyze(t, `
contracts:
  - {receiver: "*", order: [{first: approve}]}
  - {receiver: auditor, never: [weight]}
mutes: [{condition: 'finding.reason == "order"', reason: known, expires: 2031-01-01}]
`, pipeline(120)+"- {agent: auditor, steps: [{say: Noted.}]}\n")
	require.Len(t, c.Contracts, 2)
	assert.Equal(t, "auditor never sees weight", c.Contracts[1].Name)
	assert.Empty(t, c.Contracts[1].Unchecked)
	assert.Len(t, c.Contracts[1].Findings, 1)
}

// BenchmarkGrowth reports how much more a chain of ten times the turns costs under each sort of clause.
func BenchmarkGrowth(b *testing.B) {
	for name, clause := range map[string]string{
		"needs":     "needs: [item_id], unchanged: [weight]",
		"never":     "never: [item_id, passport]",
		"order":     "order: [{first: approve}]",
		"condition": "conditions: [{name: small, require: 'chain.tokens > Len(chain.tools)'}]",
	} {
		b.Run(name, func(b *testing.B) {
			opts := options(b, "contracts: [{receiver: '*', "+clause+"}]")
			var spent [2]time.Duration
			for b.Loop() {
				for i, turns := range []int{200, 2000} {
					traces := tell(b, pipeline(turns)).Traces()
					start := time.Now()
					engine.Analyze(opts, traces, nil)
					spent[i] += time.Since(start)
				}
			}
			b.ReportMetric(float64(spent[1])/float64(spent[0]), "x/10x")
		})
	}
}
