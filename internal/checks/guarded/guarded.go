// Package guarded makes findings of what the guard refused, would have refused, or could not decide.
package guarded

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

const maxFindings = 100

// wording takes the agent and the field.
type wording struct{ attempt, next string }

var wordings = map[record.Kind]wording{
	record.UnauthorizedCall:  {"%s's call of %s", "Take %[2]s away from %[1]s, or allow it in the registry."},
	record.UnregisteredAgent: {"a step of %[1]s, which is not in the registry", "Add %[1]s under agents, with its owner."},
	record.UnauthorizedWrite: {"%s's write of %s", "Tell %s not to write %s in this way, or allow it under writes."},
	record.StaleOverwrite:    {"%s's write of %s from an old read", "Have %s read %s again just before it writes."},
	record.DroppedField:      {"%s's handoff without %s", "Tell %s in its prompt to always pass on %s."},
	record.ContractViolation: {"%s's handoff, for its contract on %s", "Have code, not %s's model, decide how %s is passed on."},
	record.BudgetExceeded:    {"a step of %s past the budget of %s", "Cap the rounds or the history of %[1]s, or raise the budget."},
	record.Paused:            {"a step of %[1]s, which is paused", "When it may go on, run: batondiff resume %[1]s"},
}

// Report adds one finding for each rule that an agent ran into. It runs after all other checks.
func Report(p *checks.Pass) {
	seen := map[string]bool{}
	for _, v := range p.Source.Verdicts {
		f, ok := describe(p, v)
		if !ok || seen[f.ID] || len(seen) == maxFindings {
			continue
		}
		if seen[f.ID] = true; v.Outcome == record.Trial || f.Kind == record.BudgetExceeded {
			followFault(p, f)
		}
		if v.Outcome == record.Prevented && v.Model != "" && strings.EqualFold(v.Turn.Agent, v.Agent) {
			excuseStopped(p, f.Turn)
		}
		p.Findings = append(p.Findings, f)
	}
}

func describe(p *checks.Pass, v chain.Verdict) (*checks.Finding, bool) {
	kind, agent := record.Kind(v.Kind), cmp.Or(v.From, v.Agent, v.Turn.Agent)
	if kind == record.UnregisteredAgent || kind == record.Paused {
		agent = cmp.Or(v.To, agent)
	}
	said := record.Finding{Kind: kind, Reason: v.Outcome, Field: v.Field, Quoted: v.Quoted, From: v.From, To: v.To, Contract: v.Contract, After: v.Reason}
	words, known := wordings[kind]
	subject := cmp.Or(v.Field, "something")
	attempt := fmt.Sprintf(words.attempt, agent, subject)
	switch said.NextStep = fmt.Sprintf(words.next, agent, subject); {
	case kind == record.GuardUnavailable && (v.Outcome == record.Prevented || v.Outcome == record.Allowed):
		said.Class, said.Field, said.NextStep = record.Infrastructure, "", "Check that the collector runs with the guard on, and that the hook has its address and token."
		said.Message = fmt.Sprintf("the guard gave %s no answer, and the step was %s", agent, v.Outcome)
	case !known:
		return nil, false
	case v.Outcome == record.Prevented:
		said.Message = "prevented: the guard refused " + attempt
	case v.Outcome == record.Trial:
		said.Message = "in trial: the guard would have refused " + attempt
	case v.Outcome == record.Allowed:
		said.Severity, said.NextStep = record.Info, ""
		said.Message = fmt.Sprintf("the guard allowed a step of %s that it could not judge, as to %s", agent, subject)
	default:
		return nil, false
	}
	// Whoever paused an agent knows of it.
	if kind == record.Paused {
		said.Severity = record.Info
	}
	f := checks.Finding{Finding: said, Turn: p.Of(v.Turn), At: v.Ref, When: v.Time, Immediate: v.Outcome == record.Prevented}.Complete()
	// The agent's own span, and with it its name, may come later or never.
	f.Agent = agent
	f.ID, f.Fingerprint = record.ID("guard", f.TraceID, f.Reason, v.Kind, agent, f.To, f.Field), record.Fingerprint(f.Finding)
	return f, true
}

// followFault keeps one fault one alert: a trial follows from the fault that it let happen, and a stop from the budget that was passed.
func followFault(p *checks.Pass, f *checks.Finding) {
	i := slices.IndexFunc(p.Findings, func(other *checks.Finding) bool {
		return other.Flagged() && !other.Guarded() && other.Kind == f.Kind && (f.Contract != "" && other.Contract == f.Contract || f.Contract == "" && other.Agent == f.Agent)
	})
	if i >= 0 {
		f.Cause, f.CausedBy = p.Findings[i], cmp.Or(p.Findings[i].CausedBy, p.Findings[i].ID)
	}
}

// excuseStopped removes the findings that only say that a turn which the guard ended gave no answer.
func excuseStopped(p *checks.Pass, t *diff.Turn) {
	p.Findings = slices.DeleteFunc(p.Findings, func(f *checks.Finding) bool {
		lostAnswer := f.Kind == record.DroppedField && f.Contract == "" && (f.Handoff == nil || f.Handoff.Kind != chain.Delegate)
		return f.Turn == t && !f.Guarded() && (lostAnswer || f.Kind == record.EmptyResponse) || f.Kind == record.SwallowedError && f.At == t.Ref
	})
}
