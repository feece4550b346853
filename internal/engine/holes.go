package engine

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/assemble"
	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/step"
)

const (
	// roomForAgent is a silence that is more likely lost work than the application's own.
	roomForAgent = 3 * time.Second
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
		if first := t.FirstCall(); first.Sub(t.Start) >= roomForAgent && t.Silence(t.Start, first) >= roomForAgent {
			c.Blind = cmp.Or(c.Blind, noBeginning)
		}
	}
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
		if searches++; searches > maxSilences || r.traces[i].Silence(from, to) >= room {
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
