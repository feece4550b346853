package guard

import (
	"cmp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// plan is one step as the chain that it would make.
type plan struct {
	Request
	rules *contract.Rules
	chain *diff.Chain

	// call is that of a tool.
	call     *chain.Call
	uses     sharedmem.Uses
	accesses []access
	// cut marks a write of which accesses has only a part.
	cut bool

	// sender is empty for an agent that no other leads to. receiver is nil unless its input is judged.
	sender   string
	receiver *diff.Turn
	// forgotten is a field that the receiver must never see, and whose value is no longer held.
	forgotten *knownField
	// firstWords are the user's, if the step starts the run.
	firstWords *source

	// objection is what the rules refuse, and doubt what they cannot judge. Without a Kind there is none.
	objection, doubt Answer
}

func (g *Guard) plan(req Request) *plan {
	rules := g.opts.Contracts.Rules()
	if req.Tool != "" {
		// What the checks take for a transfer is one here too.
		how, target := dialect.Steering(req.Tool, cmp.Or(text(req.Arguments), "{}"))
		if how != step.Transfer || target == "" || len(target) > maxNameBytes {
			return g.planCall(req, rules, false)
		}
		req.Tool, req.To, req.Kind = "", target, chain.Transfer
	}
	return g.planHandoff(req, rules)
}

// planCall reads the arguments and the result only of a call that uses shared memory.
func (g *Guard) planCall(req Request, rules *contract.Rules, done bool) *plan {
	call := &chain.Call{Name: req.Tool, Arguments: cmp.Or(text(req.Arguments), "{}")}
	how, _ := dialect.Steering(call.Name, call.Arguments)
	call.Control = how != step.Work
	if done {
		call.Result, call.ResultSeen = text(req.Result), given(req.Result)
		if message := text(req.Error); message != "" && message != "false" {
			call.Failure = &step.Failure{Message: message}
		}
	}
	turn := &chain.Turn{Agent: req.Agent, Entries: []chain.Entry{{Kind: chain.Called, Call: call}}}
	p := &plan{Request: req, rules: rules, call: call, chain: diff.New(&chain.Chain{Turns: []*chain.Turn{turn}})}
	p.uses = g.opts.Memory.Find(p.chain)
	t := p.chain.Turns[0]
	uses := slices.DeleteFunc(slices.Clone(p.uses[t]), func(u sharedmem.Use) bool { return u.Failed || u.Operation != record.Read })
	for _, change := range p.uses.Changes(t) {
		uses, p.cut = append(uses, change.Use), p.cut || change.Cut
	}
	for i, a := range (sharedmem.Uses{t: uses}).Accesses(p.chain, t, g.hasher) {
		p.accesses = append(p.accesses, accessOf(uses[i], a))
	}
	return p
}

// planHandoff is for a handoff, and for a call of a model, which may start the turn that one led to.
func (g *Guard) planHandoff(req Request, rules *contract.Rules) *plan {
	p := &plan{Request: req, rules: rules}
	receiver := &chain.Turn{Agent: cmp.Or(req.To, req.Agent), Instructions: req.Instructions}
	held, first := g.recall(p, receiver.Agent)
	var inputs []string
	judged, _ := rules.HasFieldsFor(p.sender, receiver.Agent)
	if judged = judged && given(req.Input); judged {
		inputs = req.inputs(rules)
	}
	for _, input := range inputs {
		receiver.Entries = append(receiver.Entries, chain.Entry{Kind: chain.Given, Text: input})
	}
	c := &chain.Chain{Turns: []*chain.Turn{receiver}}
	if p.sender != "" {
		sender := &chain.Turn{Agent: p.sender}
		if judged {
			sender.Entries = held
		}
		c.Turns = []*chain.Turn{sender, receiver}
		c.Handoffs = []*chain.Handoff{{From: sender, To: receiver, Kind: p.Kind, Had: sender.Entries, Sent: inputs}}
	}
	if p.chain = diff.New(c); judged {
		p.receiver = p.chain.Of(receiver)
	}
	if first {
		words := strings.Join(req.inputs(rules), "\n\n")
		p.firstWords = &source{text: words, fields: rules.FieldsIn(words)}
	}
	return p
}

// recall fills in what the run so far says of a handoff. It returns what tools and the user gave, and whether the step starts the run.
func (g *Guard) recall(p *plan, receiver string) (held []chain.Entry, first bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	r := g.runs.get(p.TraceID)
	switch {
	case p.To != "":
		p.sender, p.Kind = p.Agent, r.kindOf(p.Agent, p.To, cmp.Or(p.Kind, chain.Transfer))
	case p.startsTurn():
		p.sender, p.Kind = r.senderTo(p.Agent), chain.Sequence
	}
	kept := g.sources.get(p.TraceID)
	_, forbidden := p.rules.HasFieldsFor(p.sender, receiver)
	p.forgotten = r.forgotten(forbidden, kept)
	return kept.entries(), p.startsTurn() && p.sender == ""
}

// source is a finished call's result, with the contracts' fields that it gives.
func (p *plan) source() source {
	fields := p.rules.FieldsIn(p.call.Result)
	if len(fields) == 0 || p.chain.Failed(p.call) {
		return source{}
	}
	return source{tool: p.Tool, text: p.call.Result, fields: fields}
}

// expense is what the step is sure to count against a budget.
func (p *plan) expense() (e contract.Budget) {
	if p.Model != "" {
		e.ModelCalls = 1
	}
	if p.startsTurn() {
		e.Turns = 1
	}
	return e
}

// judge asks the rules. What is too large to be judged is refused, or padding would get anything through.
func (p *plan) judge() {
	outlook := p.rules.Foresee(p.chain, p.uses, p.receiver)
	broken := slices.DeleteFunc(outlook.Broken, func(f record.Finding) bool {
		return p.Model != "" && f.Kind == record.UnregisteredAgent && f.Agent != p.Agent // The sender's turn is over.
	})
	switch {
	case len(broken) > 0:
		p.objection = p.object(broken)
	case outlook.CutWrite:
		p.objection = Answer{Kind: record.UnauthorizedWrite, Reason: "this write is too large to be checked. Write fewer records and fields in one call, and nest them less deeply."}
	case p.receiver != nil && p.receiver.Blind != nil:
		p.objection = p.onHop(Answer{Kind: record.ContractViolation, Field: "input"}, "the input of "+p.receiver.Agent+" is nested too deeply to be checked", "flatten it")
	case p.receiver != nil && p.forgotten != nil:
		p.objection = p.objectToForgotten()
	case len(outlook.Unclear) > 0:
		f := outlook.Unclear[0]
		p.doubt = Answer{Outcome: record.Allowed, Kind: f.Kind, Field: f.Field, Contract: f.Contract, Reason: f.Message}
		if p.receiver != nil {
			p.doubt.From, p.doubt.To = p.sender, p.receiver.Agent
		}
	case p.cut:
		p.doubt = Answer{Outcome: record.Allowed, Kind: record.StaleOverwrite, Reason: "this write is too large to be checked in full"}
	}
}
