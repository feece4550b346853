package gate

import (
	"fmt"
	"math"
	"slices"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

// toolUse counts the runs in which an agent called a tool, and those that ended with it failing.
type toolUse struct {
	runs, failed int
	// failure is the first of those.
	failure record.ToolOutcome
}

type agentTool struct{ agent, tool string }

func toolUses(chains []record.Chain) (uses map[agentTool]toolUse, failing []agentTool) {
	uses = map[agentTool]toolUse{}
	for _, c := range chains {
		for _, o := range c.ToolOutcomes() {
			key := agentTool{o.Turn.Agent, o.Last.Name}
			use := uses[key]
			if use.runs++; o.Last.Failed {
				if use.failed++; use.failed == 1 {
					use.failure, failing = o, append(failing, key)
				}
			}
			uses[key] = use
		}
	}
	return uses, failing
}

// CompareTools fails for each tool that always fails and never did in the baseline, or that fails significantly more often.
func (v *Verdict) CompareTools(baseline []record.Chain, rules *contract.Rules) {
	before, _ := toolUses(baseline)
	after, failing := toolUses(v.chains)
	bar := math.Log(float64(max(len(before), 1)) / significance)
	for _, key := range failing {
		was, now := before[key], after[key]
		broken := was.runs > 0 && was.failed == 0 && now.failed == now.runs
		if !broken && incident.Surprise(now.failed, now.runs, was.failed, was.runs) <= bar {
			continue
		}
		f := now.failure.Failure()
		f.ID = record.ID(string(f.Kind), f.TraceID, f.SpanID)
		f.Message = fmt.Sprintf("%s failed for %s in %d of %s of the baseline, and in %d of %d now (%s)",
			key.tool, key.agent, was.failed, report.Count(was.runs, "run"), now.failed, now.runs, f.Reason)
		f.Muted = rules.MuteReason(f)
		if name := faultName(f); !slices.ContainsFunc(v.Cases, func(c Case) bool { return c.Name == name }) {
			v.add(Case{Name: name, Status: Failed, Allowed: f.Muted != "", Finding: &f})
		}
	}
}
