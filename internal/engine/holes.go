package engine

import (
	"cmp"
	"slices"
	"time"

	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/engine/assemble"
)

const (
	// roomForAgent is a silence that is more likely lost work than the application's own.
	roomForAgent = 3 * time.Second
	// roomForDelegate is longer, because an agent also uses that time to load its history and its tools.
	roomForDelegate = 10 * time.Second
	// roomForCall is the least time that a model call takes.
	roomForCall = 100 * time.Millisecond
	// maxSilences bounds the search, which goes through all spans each time.
	maxSilences = 16

	stoppedMidway = "the collector stopped before the run ended"
)

// The ways in which the shape of a run shows that part of it went to another collector, or to none.
var (
	noEnd = &step.Blind{
		Why: "the run's root span never arrived, so its end and its final answer were not seen",
		Fix: "export the root span too, and raise timing.idle if runs pause for longer",
	}
	noBeginning = &step.Blind{
		Why: "nothing is recorded of the run's first seconds, so earlier agents may be missing",
		Fix: "send all spans of a trace to one collector; if the run only waited, put a span around the wait",
	}
	noSender = &step.Blind{
		Why: "the first agent's input comes from earlier agents, whose spans never arrived",
		Fix: "send all spans of a trace to one collector",
	}
	noMiddle = &step.Blind{
		Why: "the sender's words did not arrive, and another agent may have run in the silence between the two",
		Fix: "send every process's spans to one collector; if the run only waited, put a span around the wait",
	}
)

// markHoles says in the chain of a closed run what its shape shows to be missing.
func (r *run) markHoles(c *chain.Chain) {
	if r.progress() == assemble.Running {
		c.Blind = cmp.Or(c.Blind, noEnd)
	} else if !c.Ended {
		// The parents that are missing are in processes that do not report here.
		c.Ended = true
		for _, t := range c.Turns {
			t.Ended = true
		}
	}
	for _, t := range r.traces {
		if slices.ContainsFunc(t.Steps, func(s step.Step) bool { return s.Preceded && s.Ref == c.Turns[0].Ref }) {
			markBeginning(c, c.Turns[0], noSender)
		}
		if i := slices.IndexFunc(c.Turns, func(turn *chain.Turn) bool { return turn.Ref.Trace == t.ID }); i >= 0 && t.lacksBeginning(c.Turns[i]) {
			markBeginning(c, c.Turns[i], noBeginning)
		}
	}
}

// markBeginning allows for a hole that reaches into the first turn, whose own first calls may be lost too.
func markBeginning(c *chain.Chain, first *chain.Turn, why *step.Blind) {
	if c.Blind = cmp.Or(c.Blind, why); len(first.ModelCalls) == 0 || inheritsResults(first) {
		first.Blind = cmp.Or(first.Blind, why)
	}
}

func inheritsResults(t *chain.Turn) bool {
	return slices.ContainsFunc(t.Entries, func(e chain.Entry) bool { return e.Kind == chain.InheritedResult })
}

// lacksBeginning looks for a silence just where earlier turns would have stood. Seconds that an application
// takes before its workflow begins, or an agent to start up, are common and say nothing.
func (t *trace) lacksBeginning(first *chain.Turn) bool {
	// The results in its first recorded input may be those of delegates that are lost.
	if len(first.ModelCalls) > 0 && inheritsResults(first) && t.silent(first.Start, first.ModelCalls[0].Start, roomForDelegate) {
		return true
	}
	if first.Start.Sub(t.Start) < roomForAgent {
		return false
	}
	byID := make(map[pcommon.SpanID]*step.Step, len(t.Steps))
	for i := range t.Steps {
		byID[t.Steps[i].Ref.Span] = &t.Steps[i]
	}
	own := byID[first.Ref.Span]
	for n := 0; own != nil && n < len(t.Steps); n++ {
		parent := byID[own.Parent]
		if parent == nil {
			break
		}
		holdsTurns := parent.Kind == step.Workflow || parent.Kind == step.Agent && parent.Name != first.Agent
		if holdsTurns || byID[parent.Parent] == nil {
			return !own.First && !begins(first, parent) && t.silent(parent.Start, own.Start, roomForAgent)
		}
		own = parent
	}
	return false
}

// begins reports whether a turn was given the very input of the span around it, or one value of that, and no more.
func begins(first *chain.Turn, outer *step.Step) bool {
	if slices.IndexFunc(first.Entries, chain.Entry.Produced) != 1 {
		return false
	}
	found := false
	for _, part := range step.Parts(outer.Input) {
		found = found || part.Text == first.Entries[0].Text
		gjson.Parse(part.Text).ForEach(func(_, value gjson.Result) bool {
			found = found || value.Str != "" && value.Str == first.Entries[0].Text
			return !found
		})
	}
	return found
}

func (t *trace) silent(from, to time.Time, room time.Duration) bool {
	return to.Sub(from) >= room && t.Silence(from, to) >= room
}

// markSilences marks the handoffs that only the clocks speak for, where they leave room for another turn.
func (r *run) markSilences(c *chain.Chain, room time.Duration, why *step.Blind) {
	searches := 0
	for _, h := range c.Handoffs {
		from, to := h.From.End, h.To.Start
		if h.Basis != chain.ByOrder || h.Blind != nil || to.Sub(from) < room || h.From.Ref.Trace != h.To.Ref.Trace {
			continue
		}
		i := slices.IndexFunc(r.traces, func(t *trace) bool { return t.ID == h.To.Ref.Trace })
		if searches++; searches > maxSilences || r.traces[i].silent(from, to, room) {
			h.Blind = why
		}
	}
}

// halved says why a run that is closed now is known to be only one part of itself, or nothing.
func (e *Engine) halved(r *run, why occasion) string {
	switch {
	case why == atTheEnd && !e.replaying && r.progress() == assemble.Running:
		return stoppedMidway
	case slices.ContainsFunc(r.traces, func(t *trace) bool { return t.Earlier != nil }):
		return partReleased.Why
	}
	return ""
}
