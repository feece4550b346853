package chain

import (
	"cmp"
	"slices"

	"github.com/batondiff/batondiff/internal/step"
)

var (
	blindRemote = &step.Blind{
		Why: "the remote agent's spans never arrived",
		Fix: "send that agent's traces to this collector, and propagate the W3C traceparent header to it (instrument the HTTP client and server)",
	}
	blindHistory = &step.Blind{
		Why: "the instrumentation leaves tool results out of the history that it records",
		Fix: "update the instrumentation",
	}
	// SpanLost is also why a turn that has not ended by the time its chain closes is in doubt.
	SpanLost = &step.Blind{
		Why: "a span that other spans name as their parent never arrived",
		Fix: "flush the exporter before the process exits, and sample or filter only after batondiff",
	}
	blindLoggedCall = &step.Blind{Why: "logs hold the messages of a call whose span never arrived", Fix: SpanLost.Fix}
	blindUnknown    = &step.Blind{
		Why: "content was not recorded",
		Fix: "turn on content capture in the SDK",
	}
)

// blindness says why a turn's entries may lack something that its model saw or wrote.
func (t *turn) blindness() *step.Blind {
	if t.Remote && !t.Hosted {
		return blindRemote
	}
	// A lost span that held tools and no model call may have been the call itself.
	underLost := func(n *node) bool { return n.underLost }
	if t.span.lost || !t.span.underLost && slices.ContainsFunc(t.tools, underLost) && !slices.ContainsFunc(t.models, underLost) {
		return SpanLost
	}
	if blind := t.missingMessages(); blind != nil {
		return blind
	}
	for _, c := range t.calls {
		// A result matters once a model has read it: here, unless a later input was recorded whole without it.
		read := len(t.models) == 0 || c.round < len(t.models) && len(t.models[c.round].Input) == 0
		switch {
		case c.span == nil && !c.shown && !c.Control && !c.hosted && c.round < len(t.models) && t.models[c.round].Abridged:
			return blindAbridged
		case c.shown || c.Control || c.span == nil || c.Operation != "":
		case c.span.Blind != nil && (read || c.round < len(t.models)):
			return c.span.Blind
		case read && !c.returned:
			return cmp.Or(c.span.Off, blindUnknown)
		}
	}
	return nil
}

func (t *turn) missingMessages() *step.Blind {
	s := t.span
	var inputs, gaps int
	var last *node
	for _, m := range t.models {
		switch last = m; {
		case m.Blind != nil:
			return m.Blind
		case len(m.Input) > 0:
			inputs++
		case len(m.Output) == 0 && m.Failure == nil:
			gaps++
		}
	}
	off := cmp.Or(cmp.Or(last, s).Off, s.Off, blindUnknown)
	answered := hasOutput(s) || t.Failure != nil || last != nil && len(last.Output) > 0
	switch {
	case inputs == 0 && (last != nil && s.Kind != step.Agent || !hasInput(s) || !answered):
		// A node's input is the graph's state, which says little of what its model saw.
		return cmp.Or(s.Blind, off)
	case inputs == 0:
		return s.Blind
	case gaps > 0:
		return off
	case len(last.Output) == 0 && last.Failure == nil && t.Answer == "" && !t.calledIn(len(t.models)):
		return cmp.Or(s.Blind, off)
	}
	return nil
}

// omitsResults reports whether the turn's recorded inputs hold none of the results that its model must have read.
// The history that it passed on then has the same gap.
func (t *turn) omitsResults() (omits bool) {
	for _, c := range t.calls {
		if c.shown {
			return false
		}
		omits = omits || c.ResultSeen && !c.Control && c.Operation == "" && c.round > 0 && c.round < len(t.models) && len(t.models[c.round].Input) > 0
	}
	return omits
}

func (t *turn) calledIn(round int) bool {
	return len(t.calls) > 0 && t.calls[len(t.calls)-1].round == round
}

// lostSpan reports whether a span above the turn's work never arrived. It may have been another turn's.
func (t *turn) lostSpan() bool {
	return t.span.underLost || len(t.models) > 0 && t.models[0].underLost
}

// lacksSpanOf reports whether a trace's root has come without the span whose messages a log holds.
func (f *forest) lacksSpanOf(l step.Log) bool {
	return len(l.Input)+len(l.Output) > 0 && !l.Ref.Span.IsEmpty() && f.byRef[l.Ref] == nil && f.roots[l.Ref.Trace] != nil
}

// distrustAll marks a chain in which the harm cannot be placed.
func distrustAll(c *Chain, why *step.Blind) {
	c.Blind = why
	for _, t := range c.Turns {
		t.Blind = cmp.Or(t.Blind, why)
	}
	for _, h := range c.Handoffs {
		h.Blind = cmp.Or(h.Blind, why)
	}
}
