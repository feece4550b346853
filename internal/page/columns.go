package page

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// maxColumns is how many visits are drawn. The others are folded into gaps.
const maxColumns = 36

type turnRef struct{ trace, span string }

func refOf(side record.Side) turnRef { return turnRef{side.TraceID, side.SpanID} }

// column is one visit to an agent. An agent that delegates and gets the answer back is visited twice.
type column struct {
	Agent      string
	Confidence *float64
	// Findings are those that the agent caused on this visit.
	Findings []*finding
	// Acted is the tool that the agent called after reading what came from a flagged write.
	Acted string
	// Turn is its number in the chain's list of turns, or zero if the list lacks it.
	Turn int
	// Failed are the tools whose last call on this visit failed.
	Failed []record.ToolCall
	// Skipped is the number of visits that a gap stands for, or zero in any other column.
	Skipped int

	turn     turnRef
	time     time.Time
	arrivals []arrival
	// sent is true once the visit has handed off, after which more input makes a new one.
	sent  bool
	index int
}

// arrival is a handoff into a column.
type arrival struct {
	*record.Handoff
	from, to *column
}

// visits lays out the columns in the order they ran, and the handoffs between them.
func visits(turns []record.Turn, handoffs []record.Handoff) ([]*column, []arrival) {
	byRef := map[turnRef]record.Turn{}
	for _, turn := range turns {
		byRef[turnRef{turn.TraceID, turn.SpanID}] = turn
	}
	var columns []*column
	latest := map[turnRef]*column{}
	visit := func(agent string, side record.Side, at time.Time) *column {
		c := &column{Agent: agent, turn: refOf(side), time: at, Confidence: cmp.Or(byRef[refOf(side)].Confidence, side.Confidence)}
		columns, latest[c.turn] = append(columns, c), c
		return c
	}
	var arrivals []arrival
	for i := range handoffs {
		h := &handoffs[i]
		from := latest[refOf(h.Sender)]
		if from == nil {
			from = visit(h.From, h.Sender, h.Time)
			if turn, ok := byRef[from.turn]; ok && turn.Start.Before(h.Time) {
				from.time = turn.Start
			}
		}
		from.sent = true
		to := latest[refOf(h.Receiver)]
		if to == nil || to.sent {
			if to != nil {
				to.Confidence = nil // An agent states it once, at the end of its turn.
			}
			to = visit(h.To, h.Receiver, h.Time)
		}
		// A fan-in stands after the last of its senders, whatever their clocks say.
		to.time = slices.MaxFunc([]time.Time{to.time, h.Time, from.time.Add(1)}, time.Time.Compare)
		a := arrival{h, from, to}
		to.arrivals, arrivals = append(to.arrivals, a), append(arrivals, a)
	}
	for _, turn := range turns {
		if side := (record.Side{TraceID: turn.TraceID, SpanID: turn.SpanID}); latest[refOf(side)] == nil {
			visit(turn.Agent, side, turn.Start)
		}
	}
	slices.SortStableFunc(columns, func(a, b *column) int { return a.time.Compare(b.time) })
	// The turns of one agent's conversation, with no handoff among them, are one visit.
	alone := func(c *column) bool { return !c.sent && len(c.arrivals) == 0 }
	return slices.CompactFunc(columns, func(a, b *column) bool { return a.Agent == b.Agent && alone(a) && alone(b) }), arrivals
}

// describe gives the visits the numbers of their turns, and their failed calls.
func describe(columns []*column, turns []record.Turn) {
	byTurn := map[turnRef][]*column{}
	for _, c := range columns {
		byTurn[c.turn] = append(byTurn[c.turn], c)
	}
	for i, t := range turns {
		own := byTurn[turnRef{t.TraceID, t.SpanID}]
		for _, c := range own {
			c.Turn = i + 1
		}
		for _, call := range t.Tools {
			if c := visitAt(own, t.Agent, call.Time); c != nil {
				if c.Failed = slices.DeleteFunc(c.Failed, func(old record.ToolCall) bool { return old.Name == call.Name }); call.Failed {
					c.Failed = append(c.Failed, call)
				}
			}
		}
	}
}

// culprits returns the visits on which a finding's agent caused it. Only a loop has several.
func culprits(columns []*column, hop *arrival, f *finding) (found []*column) {
	for _, r := range f.Rounds {
		own := slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return c.Turn != r.Number })
		if c := visitAt(own, r.Agent, r.Time); c != nil && !slices.Contains(found, c) {
			found = append(found, c)
		}
	}
	switch {
	case len(found) > 0:
		return found
	case hop != nil && hop.from.Agent == f.Agent:
		return []*column{hop.from}
	case hop != nil && hop.to.Agent == f.Agent:
		return []*column{hop.to}
	}
	if c := visitAt(columns, f.Agent, f.Time); c != nil {
		return []*column{c}
	}
	return nil
}

// visitAt returns the agent's last visit by a time, else its first, else nil.
func visitAt(columns []*column, agent string, at time.Time) *column {
	var found *column
	for _, c := range columns {
		if c.Agent == agent && (found == nil || !c.time.After(at)) {
			found = c
		}
	}
	return found
}

// fold keeps the visits around flagged findings, then the first and the last.
func fold(columns []*column) []*column {
	keep := map[*column]bool{}
	want := func(some []*column) {
		for _, c := range some {
			if len(keep) < maxColumns {
				keep[c] = true
			}
		}
	}
	want(columns[:min(2, len(columns))])
	want(columns[max(len(columns)-2, 0):])
	for i, c := range columns {
		if len(c.Findings) > 0 {
			want(columns[max(i-1, 0):min(i+2, len(columns))])
		}
	}
	if len(columns) <= maxColumns {
		want(columns)
	}
	want(columns[:min(maxColumns/3, len(columns))])
	var shown []*column
	for i, c := range columns {
		c.index = -1
		switch {
		case keep[c]:
			c.index, shown = len(shown), append(shown, c)
		case keep[columns[i-1]]:
			shown = append(shown, &column{Skipped: 1, index: len(shown)})
		default:
			shown[len(shown)-1].Skipped++
		}
	}
	return shown
}

// Blind is the first handoff into the column that could not be checked.
func (c *column) Blind() *record.Handoff {
	for _, a := range c.arrivals {
		if !a.Checked {
			return a.Handoff
		}
	}
	return nil
}

// Via says how the work came to the column, where that is more than its place shows.
func (c *column) Via() string {
	if len(c.arrivals) == 0 {
		return ""
	}
	a := c.arrivals[0]
	switch {
	case a.Kind == "store":
		return "via the store, " + lasting(max(c.time.Sub(a.from.time), 0)) + " later"
	case slices.ContainsFunc(c.arrivals, func(b arrival) bool { return b.From != a.From }):
		return "from several"
	case a.from.index != c.index-1:
		return "from " + a.From
	case a.Kind == "return":
		return "resumes"
	case a.Kind == "compaction":
		return "from its own summary"
	case a.Kind == "delegate":
		return "delegated"
	}
	return ""
}
