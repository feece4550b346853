// Package ledgertest makes records for the tests of the ledger and of what reads it.
package ledgertest

import (
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// Start is a time at which stories may begin.
var Start = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)

// Value is a value hashed with the default key.
func Value(name, text string) record.Value {
	return record.Value{Name: name, Excerpt: text, Hash: record.Hasher{}.Sum(text)}
}

// Story is three chains, an hour apart, that meet only in shared memory.
type Story struct{ Support, Scoring, Renewal record.Chain }

// Records returns the story's 8 records.
func (s Story) Records() []record.Record {
	return slices.Concat(s.Support.Records(), s.Scoring.Records(), s.Renewal.Records())
}

// Renewal tells how support stores a billing error as unhappiness with pricing, scoring derives a
// risk from that, and renewal has outreach send a discount.
func Renewal(customer string, start time.Time) Story {
	id := Value("customer_id", customer)
	note, risk := Value("content", "unhappy with pricing"), Value("churn_risk", "high")

	support := NewChain(customer+"/support", start, "support")
	support.Turns[0].Given = []record.Value{id, Value("ticket", "charged twice, wants a refund")}
	noted := Access(&support, record.Write, id, note)
	unfaithful := record.Finding{
		ID: record.ID("finding", noted.ID), Kind: record.UnfaithfulWrite, Severity: record.Warning, Class: record.Quality,
		Agent: "support", Service: "crm", Field: "content", Before: "charged twice, wants a refund", After: note.Excerpt,
		Message: "support stored content that nothing it saw supports", NextStep: "Correct the stored value.",
		TraceID: support.TraceIDs[0], SpanID: noted.SpanID, Time: noted.Time,
	}
	unfaithful.Fingerprint = record.Fingerprint(unfaithful)
	support.Findings = []record.Finding{unfaithful}
	support.Settle()

	scoring := NewChain(customer+"/scoring", start.Add(time.Hour), "scoring")
	scoring.Turns[0].Given = []record.Value{id, note}
	Access(&scoring, record.Read, id, note)
	scored := Access(&scoring, record.Write, id, risk)
	scoring.Handoffs = []record.Handoff{storeHandoff(support.Turns[0], scoring.Turns[0], noted)}

	renewal := NewChain(customer+"/renewal", start.Add(2*time.Hour), "renewal", "outreach")
	planner, sender := &renewal.Turns[0], &renewal.Turns[1]
	planner.Given, planner.Said = []record.Value{id, risk}, []record.Value{id, Value("discount", "20%")}
	Access(&renewal, record.Read, id, risk)
	sender.Given = planner.Said
	sender.Tools = []record.ToolCall{{
		Name: "send_discount", SpanID: record.ID(sender.SpanID, "send"), Time: sender.Start.Add(time.Second), Action: true, Arguments: planner.Said,
	}}
	renewal.Handoffs = []record.Handoff{
		storeHandoff(scoring.Turns[0], *planner, scored),
		Handoff(*planner, *sender, Kept(id), Kept(planner.Said[1])),
	}
	// The last finding only informs, so a root cause can come from nowhere but the first chain.
	changed := record.Finding{
		ID: record.ID("finding", sender.SpanID), Kind: record.PromptChanged, Severity: record.Info, Class: record.Quality, Agent: "outreach",
		Message: "outreach has a new prompt", TraceID: sender.TraceID, SpanID: sender.SpanID, Time: sender.Start,
	}
	changed.Fingerprint = record.Fingerprint(changed)
	renewal.Findings = []record.Finding{changed}
	return Story{support, scoring, renewal}
}

// NewChain is a chain in a trace of its own, in which the agents take ten seconds each.
func NewChain(name string, start time.Time, agents ...string) record.Chain {
	id := record.ID("chain", name, start.String())
	trace := id + record.ID("trace", id)
	c := record.Chain{Summary: record.Summary{
		ID: id, Revision: id, KeyID: record.Hasher{}.ID(), TraceIDs: []string{trace}, RootSpanID: record.ID("root", id), Start: start, End: start,
	}}
	for _, agent := range agents {
		tokens := record.Tokens{Input: 700, Output: 90}
		turn := record.Turn{
			Agent: agent, Service: "crm", Owner: "team-" + agent, TraceID: trace, SpanID: record.ID(id, agent, c.End.String()),
			Start: c.End, End: c.End.Add(10 * time.Second), Prompt: "v1",
			Usage: []record.Usage{{Agent: agent, Model: "small", Tokens: tokens, Cost: 0.002}},
		}
		if !slices.Contains(c.Agents, agent) {
			c.Agents = append(c.Agents, agent)
		}
		c.Turns, c.End = append(c.Turns, turn), turn.End
		c.Tokens.Input, c.Tokens.Output = c.Tokens.Input+tokens.Input, c.Tokens.Output+tokens.Output
	}
	return c
}

// Access adds a read or write to a chain's first turn, a second after the one before.
func Access(c *record.Chain, op record.Operation, entity record.Value, values ...record.Value) record.Access {
	turn := &c.Turns[0]
	at := turn.Start.Add(time.Duration(len(turn.Accesses)+1) * time.Second)
	a := record.Access{Operation: op, Tool: string(op) + "_memory", SpanID: record.ID(turn.SpanID, at.String()), Time: at, Entity: entity, Values: values}
	a.ID = record.ID("access", a.SpanID)
	turn.Accesses = append(turn.Accesses, a)
	turn.Tools = append(turn.Tools, record.ToolCall{Name: a.Tool, SpanID: a.SpanID, Time: at, Arguments: []record.Value{entity}})
	return a
}

// Kept is the field of a value that arrived unchanged.
func Kept(v record.Value) record.Field {
	return record.Field{Name: v.Name, Fate: record.Kept, Before: v.Excerpt, Hash: v.Hash}
}

// Handoff is a checked handoff between two turns.
func Handoff(from, to record.Turn, fields ...record.Field) record.Handoff {
	return record.Handoff{
		ID: record.ID("handoff", from.SpanID, to.SpanID), From: from.Agent, To: to.Agent, Kind: "sequence", Time: to.Start, Checked: true, Fields: fields,
		Sender: sideOf(from), Receiver: sideOf(to),
	}
}

func sideOf(turn record.Turn) record.Side {
	return record.Side{TraceID: turn.TraceID, SpanID: turn.SpanID, Service: turn.Service, Environment: turn.Environment, Prompt: turn.Prompt}
}

func storeHandoff(from, to record.Turn, write record.Access) record.Handoff {
	h := Handoff(from, to, Kept(write.Values[0]))
	h.Kind, h.WriteID = "store", write.ID
	return h
}
