package engine

import (
	"cmp"
	"runtime/debug"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
)

// The ways in which the engine itself can fail to see a chain.
var (
	overloaded = &step.Blind{
		Why: "the collector was overloaded",
		Fix: "give the collector more CPU, or raise max_memory_mib to ride out longer bursts",
	}
	oversizedSpan = &step.Blind{Why: "a span is larger than a sixteenth of the memory budget", Fix: "raise max_memory_mib"}
	closedEarly   = &step.Blind{Why: "the chain was closed early to stay within the limits", Fix: "raise max_memory_mib"}
	partReleased  = &step.Blind{
		Why: "the earlier spans of the trace were no longer held",
		Fix: "raise max_memory_mib or timing.idle",
	}
	internalError = &step.Blind{Why: "the analysis failed", Fix: "report the stack that batondiff logged"}
)

func (r *run) lose(why *step.Blind) {
	if r.loss == nil {
		r.loss = why
	}
}

func (r *run) crashed(stack []byte) {
	r.loss, r.crash = internalError, stack
}

// guarded returns the stack of a panic in work. The panic's value may quote content, so it is dropped.
func guarded(work func()) (stack []byte) {
	defer func() {
		if recover() != nil {
			stack = debug.Stack()
		}
	}()
	work()
	return nil
}

// blindBefore marks the turns that began before a moment, and their handoffs, as not to be trusted.
func blindBefore(c *chain.Chain, moment time.Time, why *step.Blind) {
	for _, t := range c.Turns {
		if t.Blind == nil && t.Start.Before(moment) {
			t.Blind = why
		}
	}
	for _, h := range c.Handoffs {
		if h.Blind == nil && (h.From.Blind == why || h.To.Blind == why) {
			h.Blind = why
		}
	}
}

// blindAll marks a whole chain as unseen, and takes its content away so that no time is spent on it.
func blindAll(c *chain.Chain, why *step.Blind) {
	for _, t := range c.Turns {
		t.Blind, t.Entries = cmp.Or(t.Blind, why), nil
		t.Answer, t.StateIn, t.StateOut = "", "", ""
	}
	for _, h := range c.Handoffs {
		h.Blind, h.Had, h.Sent, h.Call = cmp.Or(h.Blind, why), nil, nil, nil
	}
}
