package chain

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// roomForReply is longer than an agent takes to end after a tool that returns directly.
const roomForReply = 500 * time.Millisecond

var (
	blindCalls    = &step.Blind{Why: "the agent used a model or has tools, and none of its calls arrived", Fix: SpanLost.Fix}
	blindLastCall = &step.Blind{Why: "an agent went on after its last tool, and no model call is recorded of that time", Fix: SpanLost.Fix}
	blindRemote   = &step.Blind{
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
func (t *draftTurn) blindness() *step.Blind {
	if t.Remote && !t.Hosted {
		return blindRemote
	}
	// A lost span that held tools and no model call may have been the call itself.
	underLost := func(n *node) bool { return n.underLost }
	if t.span.lost || !t.span.underLost && slices.ContainsFunc(t.tools, underLost) && !slices.ContainsFunc(t.models, underLost) {
		return SpanLost
	}
	// A lost span that was taken for another agent may have been a round of this one.
	if slices.ContainsFunc(t.inner, func(in *draftTurn) bool { return in.span.lost && in.via == nil }) {
		return SpanLost
	}
	if blind := t.missingMessages(); blind != nil {
		return blind
	}
	if t.lacksLastCall() {
		return blindLastCall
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

// lacksLastCall recognises an agent that recorded no answer, and yet went on after its last tool for as long as a model takes.
func (t *draftTurn) lacksLastCall() bool {
	if t.implicit || hasOutput(t.span) || t.Failure != nil || len(t.inner) > 0 || len(t.models) == 0 || len(t.tools) == 0 || !t.calledIn(len(t.models)) {
		return false
	}
	return !slices.ContainsFunc(t.calls, func(c *call) bool { return c.Control }) &&
		!slices.ContainsFunc(slices.Concat(t.models, t.tools), func(n *node) bool { return t.End.Sub(n.End) < roomForReply })
}

func (t *draftTurn) missingMessages() *step.Blind {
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
func (t *draftTurn) omitsResults() (omits bool) {
	for _, c := range t.calls {
		if c.shown {
			return false
		}
		omits = omits || c.ResultSeen && !c.Control && c.Operation == "" && c.round > 0 && c.round < len(t.models) && len(t.models[c.round].Input) > 0
	}
	return omits
}

func (t *draftTurn) calledIn(round int) bool {
	return len(t.calls) > 0 && t.calls[len(t.calls)-1].round == round
}

// lostSpan reports whether a span above the turn's work never arrived. It may have been another turn's.
func (t *draftTurn) lostSpan() bool {
	return t.span.underLost || len(t.models) > 0 && t.models[0].underLost
}

// markLostCalls marks each agent that has only its own span, although its SDK recorded the calls of others.
func markLostCalls(turns []*draftTurn) {
	recorded := map[string]bool{}
	for _, t := range turns {
		recorded[t.SDK] = recorded[t.SDK] || len(t.models) > 0
	}
	for _, t := range turns {
		used := t.span.Tokens != step.Tokens{} || len(t.span.Tools) > 0
		if used && recorded[t.SDK] && !t.works() && !t.Remote && len(t.inner) == 0 {
			t.Unrecorded, t.Media = cmp.Or(t.Unrecorded, blindCalls), true
		}
	}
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
