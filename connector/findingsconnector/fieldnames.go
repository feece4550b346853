package findingsconnector

import (
	"slices"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// recurringRuns is in how many runs a name must occur before it is taken for a schema's.
	recurringRuns = 3
	// rememberedNames bounds each of the two tables.
	rememberedNames = 10_000
)

// fieldNames decides which names may be labels. A key of a JSON map may be a user's name, and no erasure reaches a metric.
type fieldNames struct {
	declared []string
	// young has the runs of each name that has not recurred yet. It is apart so that a flood of names evicts no known one.
	young *simplelru.LRU[string, []string]
	known *simplelru.LRU[string, struct{}]
}

func newFieldNames(declared []string) *fieldNames {
	n := &fieldNames{declared: declared}
	// They fail only for a size below one.
	n.young, _ = simplelru.NewLRU[string, []string](rememberedNames, nil)
	n.known, _ = simplelru.NewLRU[string, struct{}](rememberedNames, nil)
	return n
}

// label counts a run that has the name, and returns the name or what stands for it.
func (n *fieldNames) label(name, chainID string) string {
	if _, known := n.known.Get(name); known || name == "" || slices.Contains(n.declared, name) {
		return name
	}
	runs, _ := n.young.Get(name)
	if !slices.Contains(runs, chainID) {
		runs = append(runs, chainID)
	}
	if len(runs) < recurringRuns {
		n.young.Add(name, runs)
		return record.HiddenName
	}
	n.young.Remove(name)
	n.known.Add(name, struct{}{})
	return name
}

// keylessKinds have a tool, an agent or a word of ours as their field.
var keylessKinds = []record.Kind{
	record.ConfidenceEscalation, record.SwallowedError, record.EmptyResponse, record.Loop, record.BudgetExceeded,
	record.UnauthorizedCall, record.UnregisteredAgent, record.PromptChanged, record.RoutingShift, record.LowScore,
}

// labelOf is label for a finding's field.
func (n *fieldNames) labelOf(f record.Finding, chainID string) string {
	if n.allows(f) {
		return f.Field
	}
	return n.label(f.Field, chainID)
}

// allows counts no run. A field that breaks a contract was declared there, and one from a baseline has recurred.
func (n *fieldNames) allows(f record.Finding) bool {
	return f.Contract != "" || f.Kind == record.FieldDrift || f.Reason == "baseline" || slices.Contains(keylessKinds, f.Kind) ||
		slices.Contains(n.declared, f.Field) || n.known.Contains(f.Field)
}
