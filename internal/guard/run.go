package guard

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/record"
)

// maxAgents bounds a run. Further agents count against the request's budget only.
const maxAgents = 256

// run is what is known of one trace. A nil run is one of which nothing is.
type run struct {
	spending
	// Agents are under their folded names.
	Agents map[string]*part `json:"agents,omitempty"`
	// Last is the agent that last finished a step.
	Last string `json:"last,omitempty"`
	// Known are the contracts' fields that a tool or the user has given.
	Known []knownField `json:"known,omitempty"`
	// Reads are in order of their reports, and Reading holds those that have only begun.
	Reads   []read    `json:"reads,omitempty"`
	Reading []reading `json:"reading,omitempty"`
}

// spending is that of a request or of one agent.
type spending struct {
	Spent contract.Budget `json:"spent,omitzero"`
	// Passed is a budget that the spans show to be passed.
	Passed *passed `json:"passed,omitempty"`
}

type passed struct {
	Reason   string `json:"reason"`
	Field    string `json:"field"`
	Contract string `json:"contract"`
}

// part is one agent's part in a run.
type part struct {
	spending
	// Awaited is the agent whose handoff it has yet to start on.
	Awaited string `json:"awaited,omitempty"`
	// ChosenBy is the agent that transferred to it, and HandedBack those that it has returned to.
	ChosenBy   string   `json:"chosen_by,omitempty"`
	HandedBack []string `json:"handed_back,omitempty"`
}

func (r *run) orNew() *run {
	if r == nil {
		return &run{}
	}
	return r
}

// peek returns a copy of an agent's part.
func (r *run) peek(agent string) part {
	if r == nil || r.Agents[fold(agent)] == nil {
		return part{}
	}
	return *r.Agents[fold(agent)]
}

func (r *run) part(agent string) *part {
	if p := r.Agents[fold(agent)]; p != nil {
		return p
	}
	p := &part{}
	if r.Agents == nil {
		r.Agents = map[string]*part{}
	}
	if len(r.Agents) < maxAgents {
		r.Agents[fold(agent)] = p
	}
	return p
}

func (r *run) bytes() int {
	const runBytes, partBytes, readBytes, fieldBytes = 400, 250, 200, 100
	n := runBytes + (len(r.Reading)+len(r.Known))*fieldBytes
	for name := range r.Agents {
		n += partBytes + 2*len(name)
	}
	for _, read := range r.Reads {
		n += readBytes + len(read.Values)*fieldBytes
	}
	return n
}

func (r *run) spend(agent string, amount contract.Budget) {
	own := r.part(agent)
	r.Spent, own.Spent = r.Spent.Plus(amount), own.Spent.Plus(amount)
}

func (r *run) notePassed(f record.Finding) {
	spender := &r.spending
	if f.Reason != contract.WholeRequest {
		spender = &r.part(f.Agent).spending
	}
	spender.Passed = &passed{f.Reason, f.Field, f.Contract}
}

// overspent refuses a step that would pass a budget, and any once one is passed. A handoff would start its receiver's turn.
func (r *run) overspent(p *plan) (Answer, bool) {
	if f, over := r.over(p.rules, p.Agent, p.expense()); over {
		return againstSpending(f, p.Agent), true
	}
	if p.To != "" && p.Kind != chain.Return {
		if f, over := r.over(p.rules, p.To, contract.Budget{Turns: 1}); over {
			return againstSpending(f, p.To), true
		}
	}
	return Answer{}, false
}

func (r *run) over(rules *contract.Rules, agent string, more contract.Budget) (record.Finding, bool) {
	all, own := r.orNew().spending, r.peek(agent).spending
	for _, seen := range []*passed{all.Passed, own.Passed} {
		// A budget that has been raised since has another name.
		if seen != nil && rules != nil && slices.ContainsFunc(rules.Clauses, func(c *contract.Clause) bool { return c.Name == seen.Contract }) {
			return record.Finding{Reason: seen.Reason, Field: seen.Field, Contract: seen.Contract}, true
		}
	}
	return rules.Overspent(agent, own.Spent.Plus(more), all.Spent.Plus(more))
}

// kindOf takes an agent's first transfer back to the one that chose it for a return, as the checks do.
func (r *run) kindOf(from, to string, asked chain.HandoffKind) chain.HandoffKind {
	if sender := r.peek(from); asked == chain.Transfer && sender.ChosenBy == fold(to) && !slices.Contains(sender.HandedBack, fold(to)) {
		return chain.Return
	}
	return asked
}

func (r *run) handOver(p *plan) {
	sender, receiver := r.part(p.Agent), r.part(p.To)
	switch receiver.Awaited = p.Agent; {
	case p.Kind == chain.Transfer:
		receiver.ChosenBy = fold(p.Agent)
	case p.Kind == chain.Return && sender.ChosenBy == fold(p.To) && !slices.Contains(sender.HandedBack, fold(p.To)):
		sender.HandedBack, receiver.ChosenBy = append(sender.HandedBack, fold(p.To)), ""
	}
}

// senderTo is the agent that handed off to one, or in a fixed graph the one that worked last.
func (r *run) senderTo(agent string) string {
	if awaited := r.peek(agent).Awaited; awaited != "" {
		return awaited
	}
	if r == nil || fold(r.Last) == fold(agent) {
		return ""
	}
	return r.Last
}
