package page

import (
	"fmt"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// safeguard is what would stop a fault from being released again.
type safeguard struct {
	// Line goes under Key in the contracts file.
	Key, Line string
	// Contract is the line that has found the fault already.
	Contract string
	// Baseline is true if only a comparison with good runs can.
	Baseline bool
}

// safeguardOf takes its limits from a good run, which may be nil.
func safeguardOf(in incident.Incident, good *traced) safeguard {
	f := in.Finding
	onHop := in.From != "" && in.To != "" && in.Field != "" && !in.Quoted && f.Reason != "whole"
	// An optional field must arrive only in the runs that have it, as the incident counts them.
	carries := func(term string) safeguard {
		return safeguard{Key: "contracts", Line: fmt.Sprintf("  - receiver: %q\n    from: %q\n    %s: [{field: %q, optional: true}]", in.To, in.From, term, in.Field)}
	}
	switch {
	case f.Contract != "":
		return safeguard{Contract: f.Contract}
	case onHop && (in.Kind == record.DroppedField || in.Kind == record.FieldDrift):
		return carries("needs")
	case onHop && in.Kind == record.MutatedValue:
		return carries("unchanged")
	case in.Kind == record.ConfidenceEscalation && gainOf(f) >= 0.1:
		// Healthy runs gain a little too, so the limit is set near the fault.
		return safeguard{Key: "contracts", Line: fmt.Sprintf("  - receiver: %q\n    max_confidence_gain: %.2f  # two thirds of this fault's", in.Agent, gainOf(f)*2/3)}
	case in.Kind == record.Loop && good != nil && good.Tokens.Input > 0:
		return safeguard{Key: "budget", Line: fmt.Sprintf("  tokens: %d  # twice those of the good run", 2*(good.Tokens.Input+good.Tokens.Output))}
	}
	return safeguard{Baseline: true}
}

// gainOf is how far a finding's agent stood above the one before it.
func gainOf(f record.Finding) float64 {
	for i := len(f.Series) - 1; i > 0; i-- {
		if f.Series[i].Agent == f.Agent {
			return f.Series[i].Confidence - f.Series[i-1].Confidence
		}
	}
	return 0
}
