package contract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts/prompt"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// Check holds a chain to the rules, and returns the clauses that applied. It runs after the
// default checks, whose findings on the same faults it replaces.
func (r *Rules) Check(p *checks.Pass, memoryUses sharedmem.Uses) []record.ContractUse {
	if r == nil {
		return nil
	}
	v := r.review(p)
	v.checkRegistry()
	v.checkBudgets()
	v.checkContracts()
	v.checkWrites(memoryUses)

	var uses []record.ContractUse
	for _, use := range v.uses {
		uses = append(uses, *use)
	}
	slices.SortFunc(uses, func(a, b record.ContractUse) int { return cmp.Compare(a.Name, b.Name) })
	return uses
}

// review is one chain being held to the rules.
type review struct {
	*Rules
	*checks.Pass
	uses map[*Clause]*record.ContractUse
	// answers and doers keep what would otherwise be sought in the whole chain for each of its turns.
	answers map[reading]answer
	doers   map[string][]*diff.Turn
	// planned marks a step that is yet to be taken. cutWrite is set once a write was too large for a rule that may forbid it.
	planned, cutWrite bool
}

func (r *Rules) review(p *checks.Pass) *review {
	return &review{
		Rules: r, Pass: p,
		uses: map[*Clause]*record.ContractUse{}, answers: map[reading]answer{}, doers: map[string][]*diff.Turn{},
	}
}

// applied notes that a clause had something to judge.
func (v *review) applied(c *Clause) *record.ContractUse {
	if v.uses[c] == nil {
		v.uses[c] = &record.ContractUse{Name: c.Name}
	}
	return v.uses[c]
}

func (v *review) unchecked(c *Clause, why *step.Blind) {
	if use := v.applied(c); use.Unchecked == "" {
		use.Unchecked, use.Fix = why.Why, why.Fix
	}
}

// A line that one chain breaks this often has made its point.
const maxBreaches = 100

// broken reports an error against a clause. One fault may break several clauses, and is one finding.
func (v *review) broken(c *Clause, f checks.Finding) *checks.Finding {
	f.Severity, f.Contract = record.Error, c.Name
	if len(v.applied(c).Findings) == maxBreaches {
		return f.Complete()
	}
	agent, _ := v.Agent(f.Turn.Agent)
	if c.Habit != nil {
		f.Severity, agent.Prompts = record.Warning, c.Habit.Prompts[f.Turn.Agent]
	}
	f.Message += promptNote(f.Turn, agent.Prompts)
	// Of two clauses that one drop breaks, the declared one comes first and names it.
	if twin := v.cause(func(other *checks.Finding) bool {
		return other.Contract != "" && f.Kind == record.DroppedField && other.Kind == f.Kind && other.Handoff == f.Handoff && other.Field == f.Field
	}); twin != nil {
		f.Reason = twin.Reason
	}
	reported := v.Report(f)
	if use := v.applied(c); !slices.Contains(use.Findings, reported.ID) {
		use.Findings = append(use.Findings, reported.ID)
	}
	return reported
}

// promptNote points at the likeliest cause of a fault: a prompt that is not known to be good.
func promptNote(t *diff.Turn, known Names) string {
	if len(known) == 0 {
		return ""
	}
	if version := prompt.Version(t.PromptVersion, t.Instructions); version != "" && !Allows(known, version) {
		return fmt.Sprintf(" (%s's prompt changed from %s to %s)", t.Agent, strings.Join(known, " or "), version)
	}
	return ""
}

func (v *review) first(test func(*checks.Finding) bool) *checks.Finding {
	if i := slices.IndexFunc(v.Findings, test); i >= 0 {
		return v.Findings[i]
	}
	return nil
}

// cause returns the first flagged finding that passes the test, or nil.
func (v *review) cause(test func(*checks.Finding) bool) *checks.Finding {
	return v.first(func(f *checks.Finding) bool { return f.Flagged() && test(f) })
}

// replace removes the default findings that say what f says. What followed from them follows from f.
func (v *review) replace(f *checks.Finding, same func(*checks.Finding) bool) {
	gone := map[*checks.Finding]bool{}
	v.Findings = slices.DeleteFunc(v.Findings, func(old *checks.Finding) bool {
		gone[old] = old.Contract == "" && same(old)
		return gone[old]
	})
	for gone[f.Cause] {
		f.Cause = f.Cause.Cause
	}
	v.explain(f, func(other *checks.Finding) bool { return gone[other.Cause] })
}

// explain makes f the cause of the findings that pass the test, so that one fault stays one alert.
func (v *review) explain(f *checks.Finding, follows func(*checks.Finding) bool) {
	for _, other := range v.Findings {
		if follows(other) && !descends(f, other) {
			other.Cause = f
		}
	}
	for _, other := range v.Findings {
		if other.Cause != nil || other == f {
			other.CausedBy = ""
			for c := other.Cause; c != nil; c = c.Cause {
				other.CausedBy = c.ID
			}
		}
	}
}

// descends reports whether f is the other finding or follows from it.
func descends(f, other *checks.Finding) bool {
	for ; f != nil; f = f.Cause {
		if f.ID == other.ID {
			return true
		}
	}
	return false
}

// delivery is one turn of a receiver, held to one clause.
type delivery struct {
	*review
	clause *Clause
	turn   *diff.Turn
	// handoffs are the handoffs to the turn that the contract covers.
	handoffs []*diff.Handoff
}

// deliver holds a turn to those of its clauses that are wanted.
func (v *review) deliver(t *diff.Turn, wanted func(term) bool) {
	for _, k := range v.contracts {
		if !Match(k.receiver, t.Agent) {
			continue
		}
		handoffs := slices.DeleteFunc(slices.Clone(t.In), func(h *diff.Handoff) bool { return !Allows(k.from, h.Sender.Agent) })
		for _, c := range k.clauses {
			if wanted(c) && (len(handoffs) > 0 || !c.onHandoff && k.from == nil) {
				c.judge(&delivery{v, c.Clause, t, handoffs})
			}
		}
	}
}

func (v *review) checkContracts() {
	for _, t := range v.Turns {
		v.deliver(t, func(term) bool { return true })
	}
	// A receiver whose spans never came is known only from the handoff to it.
	traced := make(map[*diff.Turn]bool, len(v.Turns))
	for _, t := range v.Turns {
		traced[t] = true
	}
	for _, h := range v.Handoffs {
		if h.Blind == nil || traced[h.Receiver] {
			continue
		}
		for _, k := range v.contracts {
			if Match(k.receiver, h.Receiver.Agent) && Allows(k.from, h.Sender.Agent) {
				for _, c := range k.clauses {
					v.unchecked(c.Clause, h.Blind)
				}
			}
		}
	}
}

// violation starts a finding that blames a handoff's sender, or the receiver when the handoff is nil.
func (d *delivery) violation(h *diff.Handoff, reason, field string) checks.Finding {
	f := checks.Finding{Turn: d.turn, Handoff: h, Finding: record.Finding{Kind: record.ContractViolation, Reason: reason, Field: field}}
	if h != nil {
		f.Turn = h.Sender
	}
	return f
}
