// Package analysis turns one chain into its record: diffs, findings and root cause.
// The result depends on the chain alone, never on the order in which its spans came.
package analysis

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/confidence"
	"github.com/batondiff/batondiff/internal/checks/dropped"
	"github.com/batondiff/batondiff/internal/checks/empty"
	"github.com/batondiff/batondiff/internal/checks/guarded"
	"github.com/batondiff/batondiff/internal/checks/loop"
	"github.com/batondiff/batondiff/internal/checks/swallowed"
	"github.com/batondiff/batondiff/internal/checks/unfaithful"
	"github.com/batondiff/batondiff/internal/checks/values"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/judge/score"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// Off is the severity of a kind of finding that the user has turned off.
const Off record.Severity = "off"

// Options are the user's choices.
type Options struct {
	Hasher record.Hasher
	// Severities replaces the severity of a kind's warnings and errors. Off removes the kind.
	Severities  map[record.Kind]record.Severity
	Sensitivity checks.Sensitivity
	// Memory knows only the built-in memory tools when it is nil.
	Memory *sharedmem.Recognizer
	// Scores says which values of an evaluator's score are poor.
	Scores score.Limits
	// Contracts is nil when the user has none.
	Contracts *contract.Source
	// Observe, if set, is shown each closed chain after its checks, possibly from several goroutines.
	Observe func(*checks.Pass)
}

// Checks are those that need no configuration, causes before their consequences.
var Checks = []checks.Check{loop.Check, empty.Check, swallowed.Check, values.Check, unfaithful.Check, dropped.Check, confidence.Check}

// Read returns the facts that the checks share.
func (opts Options) Read(c *chain.Chain) checks.Facts {
	read := diff.New(c)
	return checks.Facts{Chain: read, Memory: opts.Memory.Find(read)}
}

// Run analyses a chain. Until it is closed, more spans are expected, and the result holds only
// the handoffs and findings that they cannot change.
func Run(c *chain.Chain, closed bool, opts Options) record.Chain {
	facts := opts.Read(c)
	pass, uses := checks.Weigh(facts, Checks, opts.Sensitivity), facts.Memory
	scores := opts.Scores.Check(pass)
	rules := opts.Contracts.Rules()
	applied := rules.Check(pass, uses)
	guarded.Report(pass)
	findings := withSeverities(pass.Findings, opts.Severities)
	for _, f := range findings {
		f.Finding = f.In(scopeOf(c, f.Agent))
	}
	rules.Mute(pass, findings)
	if closed && opts.Observe != nil {
		opts.Observe(pass)
	}
	if !closed {
		findings = slices.DeleteFunc(findings, func(f *checks.Finding) bool { return !settled(f, c) })
	}

	w := newWriter(pass.Chain, uses, opts.Hasher)
	out := record.Chain{Summary: w.summary()}
	for _, f := range findings {
		out.Findings = append(out.Findings, f.Finding)
	}
	out.Handoffs = slices.Grow(out.Handoffs, len(pass.Handoffs))
	for _, h := range pass.Handoffs {
		// A later turn may yet miss one of a handoff's fields, so its record waits until it is needed.
		if closed || slices.ContainsFunc(findings, func(f *checks.Finding) bool { return f.Handoff == h }) {
			out.Handoffs = append(out.Handoffs, w.handoff(h, findings))
		}
	}
	cover(&out, pass.Chain)
	out.Scores = scores
	out.Contracts = applied
	rules.Annotate(&out)
	out.Settle()
	return out
}

// scopeOf is that of an agent's first turn, or of the chain's if the agent has none.
func scopeOf(c *chain.Chain, agent string) record.Scope {
	if len(c.Turns) == 0 {
		return record.Scope{}
	}
	t := c.Turns[max(0, slices.IndexFunc(c.Turns, func(t *chain.Turn) bool { return t.Agent == agent }))]
	return record.Scope{Service: t.Service, Environment: t.Environment}
}

// withSeverities applies the user's choices. A finding whose cause no longer alerts stands alone.
func withSeverities(findings []*checks.Finding, severities map[record.Kind]record.Severity) []*checks.Finding {
	// A contract's dropped_field is the user's own rule, and no business of the check of that name.
	declared := func(f *checks.Finding) bool { return f.Contract != "" && f.Kind == record.DroppedField }
	findings = slices.DeleteFunc(findings, func(f *checks.Finding) bool { return severities[f.Kind] == Off && !declared(f) })
	alerting := map[string]bool{}
	for _, f := range findings {
		if chosen, ok := severities[f.Kind]; ok && f.Severity != record.Info && !declared(f) {
			f.Severity = chosen
		}
		alerting[f.ID] = f.Severity != record.Info
	}
	for _, f := range findings {
		if !alerting[f.CausedBy] {
			f.CausedBy = ""
		}
	}
	return findings
}

// settled reports whether a finding's evidence is complete while its chain is still open.
func settled(f *checks.Finding, c *chain.Chain) bool {
	if f.CausedBy != "" && !settled(f.Cause, c) {
		return false
	}
	if f.Immediate {
		return true
	}
	if f.Severity == record.Info || f.Until == nil && !c.Ended {
		return false
	}
	if f.Until == nil {
		return !slices.ContainsFunc(c.Turns, func(t *chain.Turn) bool { return !t.Ended || t.Blind != nil })
	}
	return f.Until.Ended && f.Turn.Ended
}

// News counts what can settle a finding in an open chain: its end, what ended turns hold, the guard's verdicts,
// the repeats that may be a loop, and under a budget any call. While it stays the same, Run is not worth its cost.
func (opts Options) News(c *chain.Chain) int {
	news, budgeted := len(c.Verdicts), opts.Contracts.Rules().HasBudget()
	if c.Ended {
		news++
	}
	seen := map[[2]string]bool{}
	count := func(agent, tool string) {
		if key := [2]string{agent, tool}; seen[key] {
			news++
		} else {
			seen[key] = true
		}
	}
	for _, t := range c.Turns {
		if count(t.Agent, ""); t.Ended || budgeted {
			news += 1 + len(t.Entries) + len(t.ModelCalls)
		}
		for _, e := range t.Entries {
			if e.Kind == chain.Returned {
				count(t.Agent, e.Call.Name)
			}
		}
	}
	return news
}
