package contract

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

// What a budget can limit, by its key in the file.
const (
	unitTokens     = "tokens"
	unitCost       = "cost"
	unitTurns      = "turns"
	unitModelCalls = "model_calls"
)

// limit is one line of a budget.
type limit struct {
	*Clause
	unit string
	most float64
}

func (b Budget) of(unit string) float64 {
	switch unit {
	case unitTokens:
		return b.Tokens
	case unitCost:
		return b.Cost
	case unitTurns:
		return b.Turns
	}
	return b.ModelCalls
}

// Plus adds what two steps spent.
func (b Budget) Plus(more Budget) Budget {
	return Budget{b.Tokens + more.Tokens, b.Cost + more.Cost, b.Turns + more.Turns, b.ModelCalls + more.ModelCalls}
}

func (c compiler) limits(subject string, at At[Budget]) (limits []limit) {
	b := at.Value
	for _, unit := range []string{unitTokens, unitCost, unitTurns, unitModelCalls} {
		if l := (limit{unit: unit, most: b.of(unit)}); l.most > 0 {
			l.Clause = c.clause(at.Line, "%s stays within %s", subject, l.amount(l.most))
			limits = append(limits, l)
		}
	}
	if b.Cost > 0 && len(c.File.Prices) == 0 {
		c.add(at.Line, "a cost budget needs prices, and none are built in; add prices: {MODEL: {input: 2.5, output: 10}}, for a million tokens")
	}
	return limits
}

// HasBudget reports whether the request or any agent has one.
func (r *Rules) HasBudget() bool {
	return r != nil && (len(r.budget) > 0 || slices.ContainsFunc(slices.Collect(maps.Values(r.agents)), func(a *registered) bool { return len(a.budget) > 0 }))
}

// passedBy allows for the error of adding up prices.
func (l limit) passedBy(spent float64) bool { return spent > l.most*(1+1e-12) }

func (l limit) amount(x float64) string {
	if l.unit == unitCost {
		return "a cost of " + rounded(x)
	}
	return rounded(x) + " " + strings.ReplaceAll(l.unit, "_", " ")
}

// expense is the start of a turn, a model call, or what a turn used beyond its recorded calls.
type expense struct {
	turn              *diff.Turn
	at                step.Ref
	when              time.Time
	turns, modelCalls float64
	model             string
	tokens            step.Tokens
}

func expensesOf(turns []*diff.Turn) []expense {
	var list []expense
	for _, t := range turns {
		if t.Continues == nil && !t.Refused {
			list = append(list, expense{turn: t, at: t.Ref, when: t.Start, turns: 1})
		}
		rest := expense{turn: t, at: t.Ref, when: t.End, tokens: t.Tokens}
		for _, call := range t.ModelCalls {
			list = append(list, expense{turn: t, at: call.Ref, when: call.End, modelCalls: 1, model: call.Model, tokens: call.Tokens})
			rest.model = call.Model
			rest.tokens = step.Tokens{Input: max(0, rest.tokens.Input-call.Tokens.Input), Output: max(0, rest.tokens.Output-call.Tokens.Output)}
		}
		if rest.tokens != (step.Tokens{}) {
			list = append(list, rest)
		}
	}
	slices.SortStableFunc(list, func(a, b expense) int { return a.when.Compare(b.when) })
	return list
}

func (v *review) checkBudgets() {
	for _, l := range v.budget {
		v.spend(l, "the request", v.Turns)
	}
	var agents []string
	turns := map[string][]*diff.Turn{}
	for _, t := range v.Turns {
		if turns[t.Agent] == nil {
			agents = append(agents, t.Agent)
		}
		turns[t.Agent] = append(turns[t.Agent], t)
	}
	for _, agent := range agents {
		if entry := v.registered(agent); entry != nil {
			for _, l := range entry.budget {
				v.spend(l, agent, turns[agent])
			}
		}
	}
}

var (
	noTokenCounts = &step.Blind{Why: "a model call has no token counts", Fix: "have the SDK record usage, which streamed calls often leave out"}
	noPrice       = &step.Blind{Why: "a model has no price", Fix: "add it under prices; `batondiff agents` lists the models"}
)

// spend reports the expense that passes a limit, at once: no later span can undo it.
func (v *review) spend(l limit, spender string, turns []*diff.Turn) {
	v.applied(l.Clause)
	var spent float64
	var tokens int64
	for _, e := range expensesOf(turns) {
		amount, blind := v.measure(e, l.unit)
		if blind != nil {
			v.unchecked(l.Clause, blind)
		}
		tokens += e.tokens.Input + e.tokens.Output
		if spent += amount; l.passedBy(spent) {
			v.overspent(l, e, fmt.Sprintf("%s reached %s, over its budget of %s", spender, l.amount(spent), rounded(l.most)), tokens)
			return
		}
	}
}

func (v *review) measure(e expense, unit string) (float64, *step.Blind) {
	switch {
	case unit == unitTurns:
		return e.turns, nil
	case e.turns > 0:
		return 0, hiddenCalls(e.turn)
	case unit == unitModelCalls:
		return e.modelCalls, nil
	case e.tokens == step.Tokens{}:
		if uncounted(e.turn) {
			return 0, noTokenCounts
		}
		return 0, nil
	case unit == unitTokens:
		return float64(e.tokens.Input + e.tokens.Output), nil
	}
	if cost, ok := v.Cost(e.model, record.Tokens(e.tokens)); ok {
		return cost, nil
	}
	return 0, noPrice
}

// uncounted reports whether a model answered in a turn that records no tokens at all.
func uncounted(t *diff.Turn) bool {
	for _, call := range t.ModelCalls {
		if call.Failure == nil {
			return t.Tokens == step.Tokens{}
		}
	}
	return false
}

// Spent returns what some turns count against a budget. Tokens is zero when they cannot all be counted.
func Spent(turns []*diff.Turn) (spent Budget) {
	for _, e := range expensesOf(turns) {
		spent.Turns += e.turns
		spent.ModelCalls += e.modelCalls
		spent.Tokens += float64(e.tokens.Input + e.tokens.Output)
	}
	if slices.ContainsFunc(turns, func(t *diff.Turn) bool { return uncounted(t) || t.Remote }) {
		spent.Tokens = 0
	}
	return spent
}

// WholeRequest is the reason of a finding about the budget that all agents share.
const WholeRequest = "request"

func (r *Rules) breachOf(l limit) record.Finding {
	f := record.Finding{Kind: record.BudgetExceeded, Reason: "agent", Field: l.unit, Contract: l.Name}
	if slices.Contains(r.budget, l) {
		f.Reason, f.Field = WholeRequest, "request."+l.unit
	}
	return f
}

func (v *review) overspent(l limit, e expense, message string, tokens int64) {
	f := checks.Finding{Turn: e.turn, At: e.at, When: e.when, Immediate: true, Finding: v.breachOf(l)}
	f.Tokens, f.Message = tokens, message
	f.NextStep = fmt.Sprintf("Cap the rounds or the history of %s, or raise the budget.", e.turn.Agent)
	// One runaway passes several limits.
	f.Cause = v.cause(func(other *checks.Finding) bool {
		return other.Kind == record.BudgetExceeded && (other.Agent == e.turn.Agent || other.Reason == WholeRequest) && !other.Time.After(e.when)
	})
	reported := v.broken(l.Clause, f)
	v.explain(reported, func(other *checks.Finding) bool {
		return other.Kind == record.BudgetExceeded && other.Cause == nil && other.Time.After(e.when) && (other.Agent == e.turn.Agent || other.Reason == WholeRequest)
	})
}
