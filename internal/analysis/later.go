package analysis

import (
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/record"
)

// Later applies the user's choices to findings that came after their chain's analysis, as the judge's do.
// A low score is taken to follow from the first fault, among the earlier findings or these.
func (opts Options) Later(earlier, later []record.Finding) []record.Finding {
	wrapped := make([]*checks.Finding, len(later))
	for i, f := range later {
		wrapped[i] = &checks.Finding{Finding: f}
	}
	var out []record.Finding
	cause, rules := record.FindRootCause(earlier), opts.Contracts.Rules()
	for _, f := range withSeverities(wrapped, opts.Severities) {
		agent, _ := rules.Agent(f.Agent)
		f.Owner, f.Muted = agent.Owner, rules.MuteReason(f.Finding)
		if cause != nil && f.Kind == record.LowScore {
			f.CausedBy = cause.FindingID
		}
		if out = append(out, f.Finding); cause == nil {
			cause = record.FindRootCause(out)
		}
	}
	return out
}
