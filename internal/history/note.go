package history

import (
	"slices"
	"time"
	"unsafe"

	"github.com/batondiff/batondiff/internal/record"
)

// note says who gave a piece of text to a tool that is no known store.
type note struct {
	Agent string      `json:"agent"`
	Side  record.Side `json:"side"`
	Call  string      `json:"call"`
	Time  time.Time   `json:"time"`
	// Common is set once another call has given the same words, which then point to no one.
	Common bool `json:"common,omitempty"`
}

func (n *note) bytes() int {
	const idsBytes = 96
	return int(unsafe.Sizeof(*n)) + idsBytes + len(n.Agent) + len(n.Side.Service)
}

func (*note) proven() bool { return false }

// watchNotes finds a store by its behaviour: text that one agent gave to a tool comes back to another from a tool.
func (h *History) watchNotes(at place, c *recentChain, s *record.Summary) {
	for i, t := range s.Turns {
		for _, call := range t.Tools {
			for _, piece := range call.Gave {
				n := h.notes.get(at.key(piece))
				if n == nil {
					n = &note{Agent: t.Agent, Side: sideOf(&s.Turns[i]), Call: call.SpanID, Time: call.Time}
				}
				n.Common = n.Common || n.Side.SpanID != t.SpanID
				h.notes.put(at.key(piece), n)
			}
		}
	}
	for i, t := range s.Turns {
		for _, call := range t.Tools {
			for _, piece := range call.Got {
				if n := h.notes.get(at.key(piece)); n != nil && !n.Common && n.Agent != t.Agent && !n.Time.After(call.Time) && !apart(n.Side.Environment, t.Environment) {
					h.reportNote(at, c, n, &s.Turns[i], call)
				}
			}
		}
	}
}

func (h *History) reportNote(at place, c *recentChain, n *note, reader *record.Turn, call record.ToolCall) {
	id := record.ID(storeKind, reader.TraceID, reader.SpanID, n.Side.SpanID)
	linked := slices.ContainsFunc(c.Edges, func(e edge) bool { return e.FromSpan == n.Side.SpanID && e.ToSpan == reader.SpanID })
	if linked || !c.first(id) {
		return
	}
	out := at.record()
	out.Handoff = &record.Handoff{
		ID: id, From: n.Agent, To: reader.Agent, Kind: storeKind, Basis: "behaviour", Time: call.Time, Sender: n.Side, Receiver: sideOf(reader),
		Checked: true, Fields: []record.Field{{Name: call.Name, Fate: record.Kept, Match: record.Exact}},
	}
	h.out = append(h.out, out)
}
