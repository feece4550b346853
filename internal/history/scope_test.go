package history

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

var (
	production = record.Scope{Service: "claims", Environment: "production"}
	staging    = record.Scope{Service: "claims", Environment: "staging"}
	loans      = record.Scope{Service: "loans", Environment: "production"}
)

func TestBaselinesAreKeptApartByServiceAndEnvironment(t *testing.T) {
	traffic := newTraffic(DefaultConfig(), 0)
	traffic.scope, traffic.shares = production, []float64{1}
	traffic.run(200)
	traffic.usePrompt("v2")
	traffic.survival["region"], traffic.shares = 0, []float64{0, 1}
	for _, traffic.scope = range []record.Scope{staging, loans, {}} {
		assert.Empty(t, traffic.run(100), traffic.scope)
	}
	traffic.scope = production
	findings := traffic.run(10)
	for _, kind := range []record.Kind{record.PromptChanged, record.FieldDrift, record.DroppedField, record.RoutingShift} {
		require.NotEmpty(t, ofKind(findings, kind), kind)
		assert.Equal(t, production, ofKind(findings, kind)[0].Scope(), kind)
	}
}

// The keys and values are as commit 0289182 wrote them.
func releasedState() map[string][]byte {
	return map[string][]byte{
		"v1/field/2aa4716ed660e3f8ktmpcspkgs25": []byte(`{"value":{"baseline":{"runs":200,"hits":0}},"used":598}`),
		"v1/route/ec6765b675dcecd9":             []byte(`{"value":{"runs":200,"routes":[{"to":"specialist-0","baseline":{"runs":200,"hits":200}}]},"used":200}`),
		"v1/prompt/a38df8556fe8e37c":            []byte(`{"value":{"versions":[{"name":"v1","runs":200,"reported":true}],"newest":"v1","novelty":0,"steady":200},"used":200}`),
	}
}

func TestAStoredBaselineSeedsEachServiceThatShowsItsHop(t *testing.T) {
	cfg, stored := DefaultConfig(), releasedState()
	traffic := newTraffic(cfg, 0)
	traffic.usePrompt("v2")
	traffic.survival["region"], traffic.shares = 0, []float64{0, 1}
	for _, traffic.scope = range []record.Scope{production, staging, loans} {
		traffic.restart(t, cfg, stored)
		findings := traffic.run(5)
		require.Len(t, ofKind(findings, record.FieldDrift), 1, traffic.scope)
		assert.Contains(t, ofKind(findings, record.FieldDrift)[0].Message, "100% of 200 runs")
		assert.Len(t, ofKind(findings, record.RoutingShift), 1, traffic.scope)
		// Versions were kept apart by service already.
		assert.Equal(t, traffic.scope != loans, len(ofKind(findings, record.PromptChanged)) == 1, traffic.scope)
	}
	traffic.restart(t, cfg, stored)
	assert.Subset(t, stored, releasedState(), "a seed is not changed by what grows from it")
}

func TestMemoryIsNotSharedBetweenEnvironments(t *testing.T) {
	for second, wanted := range map[string]int{"production": 1, "": 1, "staging": 0} {
		var records []record.Record
		for i, turn := range []record.Turn{{Agent: "sales", Environment: "production"}, {Agent: "billing", Environment: second}} {
			turn.Accesses = []record.Access{{
				ID: turn.Agent, Operation: record.Write, Time: epoch.AddDate(0, 0, i), Entity: record.Value{Hash: "customer"},
				Values: []record.Value{{Name: "plan"}}, Cells: []record.Cell{{Slot: "plan", Meaning: turn.Agent}},
			}}
			records = append(records, record.Record{ChainID: turn.Agent, Summary: &record.Summary{ID: turn.Agent, Revision: turn.Agent, Turns: []record.Turn{turn}}})
		}
		assert.Len(t, findingsOf(Run(DefaultConfig(), records)), wanted, second)
	}
}
