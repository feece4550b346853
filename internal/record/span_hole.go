package record

import (
	"encoding/json"

	"go.opentelemetry.io/collector/pdata/ptrace"
)

const holeKey = prefix + "hole"

// PutHole makes a batch of added spans tell of those that were lost before it.
func PutHole(added ptrace.Traces, hole Hole) {
	if data, err := json.Marshal(hole); err == nil {
		added.ResourceSpans().At(0).ScopeSpans().At(0).Scope().Attributes().PutStr(holeKey, string(data))
	}
}

// Holes reads back what PutHole wrote.
func Holes(td ptrace.Traces) (holes []Hole) {
	for _, rs := range td.ResourceSpans().All() {
		for _, ss := range rs.ScopeSpans().All() {
			var hole Hole
			if data, ok := ss.Scope().Attributes().Get(holeKey); ok && IsAdded(ss.Scope()) && json.Unmarshal([]byte(data.Str()), &hole) == nil {
				holes = append(holes, hole)
			}
		}
	}
	return holes
}
