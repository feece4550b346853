package ledger

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// Did is what an agent did with a value.
type Did string

// What agents do with values. Seeing is at some time in a turn, in its input or a tool's result, and is
// dated at its start. Reading, writing and deleting are of shared memory. Acting is
// calling a tool that changes something.
const (
	Saw      Did = "saw"
	Read     Did = "read"
	Called   Did = "called"
	Acted    Did = "acted"
	Wrote    Did = "wrote"
	Deleted  Did = "deleted"
	Said     Did = "said"
	PassedOn Did = "passed_on"
	Changed  Did = "changed"
	Dropped  Did = "dropped"
)

// withinAnInstant orders events that have the same time: one turn ends before the next begins.
var withinAnInstant = []Did{Said, PassedOn, Changed, Dropped, Saw, Read, Called, Acted, Wrote, Deleted}

// Event is one thing that an agent did.
type Event struct {
	Time  time.Time `json:"time"`
	Agent string    `json:"agent"`
	Did   Did       `json:"did"`
	Tool  string    `json:"tool,omitempty"`
	// Failed is true for a tool call that returned an error.
	Failed bool `json:"failed,omitempty"`
	// To is the receiver of a handoff.
	To      string `json:"to,omitempty"`
	TraceID string `json:"trace_id"`
	SpanID  string `json:"span_id"`
	// AccessID and Entity are set for shared memory. Impact takes a write's AccessID.
	AccessID string         `json:"access_id,omitempty"`
	Entity   record.Value   `json:"entity,omitzero"`
	Values   []record.Value `json:"values,omitempty"`
}

// Events lists what an agent saw, did and said in one turn, in order.
func Events(turn record.Turn) []Event {
	var events []Event
	if len(turn.Given) > 0 {
		events = append(events, Event{Time: turn.Start, Agent: turn.Agent, Did: Saw, TraceID: turn.TraceID, SpanID: turn.SpanID, Values: turn.Given})
	}
	var work []Event
	accessSpans := map[string]bool{}
	for _, a := range turn.Accesses {
		accessSpans[a.SpanID], work = true, append(work, accessEvent(turn, a))
	}
	for _, call := range turn.Tools {
		if !accessSpans[call.SpanID] {
			work = append(work, callEvent(turn, call))
		}
	}
	sortEvents(work)
	events = append(events, work...)
	if len(turn.Said) > 0 {
		events = append(events, Event{Time: turn.End, Agent: turn.Agent, Did: Said, TraceID: turn.TraceID, SpanID: turn.SpanID, Values: turn.Said})
	}
	return events
}

func callEvent(turn record.Turn, call record.ToolCall) Event {
	e := Event{Time: call.Time, Agent: turn.Agent, Did: Called, Tool: call.Name, Failed: call.Failed, TraceID: turn.TraceID, SpanID: call.SpanID, Values: call.Arguments}
	if call.Action {
		e.Did = Acted
	}
	return e
}

func accessEvent(turn record.Turn, a record.Access) Event {
	did := Read
	switch a.Operation {
	case record.Write:
		did = Wrote
	case record.Delete:
		did = Deleted
	}
	return Event{
		Time: a.Time, Agent: turn.Agent, Did: did, Tool: a.Tool, TraceID: turn.TraceID, SpanID: a.SpanID,
		AccessID: a.ID, Entity: a.Entity, Values: a.Values,
	}
}

func (e Event) holds(hash string) bool {
	return e.Entity.Hash == hash || slices.ContainsFunc(e.Values, func(v record.Value) bool { return v.Hash == hash })
}

// eventID is the same for an event in every revision of its chain.
type eventID struct {
	did                           Did
	trace, span, access, to, tool string
}

func (e Event) id() eventID { return eventID{e.Did, e.TraceID, e.SpanID, e.AccessID, e.To, e.Tool} }

func sortEvents(events []Event) {
	slices.SortStableFunc(events, func(a, b Event) int {
		return cmp.Or(a.Time.Compare(b.Time), slices.Index(withinAnInstant, a.Did)-slices.Index(withinAnInstant, b.Did))
	})
}
