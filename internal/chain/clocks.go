package chain

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

const (
	// tolerance is how far outside its parent's time a span may lie on one clock.
	tolerance = 100 * time.Millisecond
	// maxRetimings bounds how often a chain is built again with its turns in the order that their content shows.
	maxRetimings = 4
	// maxMisplaced is how many places from its sender a turn is sought.
	maxMisplaced = 8
)

var blindClocks = &step.Blind{
	Why: "the clocks of the processes disagree, so the order of the agents is not known",
	Fix: "synchronise the hosts' clocks, or put a client span around each call to another process",
}

func (n *node) delay(by time.Duration) {
	if by != 0 {
		n.Start, n.End = n.Start.Add(by), n.End.Add(by)
	}
}

// fitClocks moves the work of another process into the call that waited for it, as tracing backends do.
// Where the parent does more than wait, the right place is not known, and the work is only marked.
func (f *forest) fitClocks() {
	moved := false
	walk(f, func(n *node, by time.Duration) time.Duration {
		n.delay(by)
		p := n.parent
		if p == nil || p.missing {
			return by
		}
		if n.astray = p.astray; p.contains(n) {
			return by
		}
		spare := p.End.Sub(p.Start) - n.End.Sub(n.Start)
		foreign := func(other *node) bool { return other.Service != "" && n.Service != "" && other.Service != n.Service }
		switch {
		case len(p.children) == 1 && spare >= 0 && (n.Entry || foreign(p)):
			shift := p.Start.Add(spare / 2).Sub(n.Start)
			n.delay(shift)
			moved = true
			return by + shift
		case p.Start.Sub(n.Start) > tolerance && p.End.After(p.Start):
			n.astray = true
		case n.End.Sub(p.End) > tolerance:
			n.astray = n.astray || slices.ContainsFunc(recent(p.children), foreign)
		}
		return by
	})
	if moved {
		slices.SortFunc(f.nodes, compareNodes)
		f.link()
	}
}

// retime delays each turn whose model read an answer before the clocks say that it was written.
// It reports whether it found one.
func retime(siblings []*draftTurn, delays map[step.Ref]time.Duration) (found bool) {
	for i, t := range siblings {
		found = retime(t.inner, delays) || found
		var by time.Duration
		near := siblings[max(0, i-maxMisplaced):min(len(siblings), i+maxMisplaced)]
		for _, other := range near {
			if other != t && other.via == t.via && t.foresaw(other, near) {
				by = max(by, other.End.Sub(t.Start)+rounding)
			}
		}
		if by > 0 {
			found = true
			t.delaySpans(by, delays)
		}
	}
	return found
}

// foresaw reports whether a turn began with an answer that only a later turn can have written.
func (t *draftTurn) foresaw(writer *draftTurn, near []*draftTurn) bool {
	if len(t.models) == 0 || len(writer.Answer) < 3*minEvidence || t.head != nil || writer.precedes(t) ||
		!writer.End.After(t.models[0].Start.Add(2*rounding)) || !t.models[0].shows(writer.Answer) {
		return false
	}
	has := func(e Entry) bool { return holds(e.Text, writer.Answer) }
	// What the writer was given, others may have been given too. What its own tool returned came through it.
	copied := slices.ContainsFunc(writer.Entries, func(e Entry) bool { return !e.Produced() && e.Kind != Returned && has(e) })
	knew := func(other *draftTurn) bool {
		return other != nil && other != t && other != writer && other.Start.Before(t.Start) && slices.ContainsFunc(other.Entries, has)
	}
	// Some SDKs hand over in the instructions, but a short answer there may be an example.
	example := len(writer.Answer) < maxRoleBytes/2 && holds(t.Instructions, writer.Answer)
	return !copied && !example && !knew(t.outer) && !slices.ContainsFunc(near, func(other *draftTurn) bool {
		return other.precedes(t) && knew(other)
	})
}

func (t *draftTurn) delaySpans(by time.Duration, delays map[step.Ref]time.Duration) {
	done := map[*node]bool{}
	var descend func(n *node)
	descend = func(n *node) {
		if !done[n] {
			done[n] = true
			delays[n.Ref] += by
			for _, child := range n.children {
				descend(child)
			}
		}
	}
	for ; t != nil; t = t.rest {
		if !t.implicit {
			descend(t.span)
		}
		for _, n := range slices.Concat(t.models, t.tools) {
			descend(n)
		}
	}
}

// strayedFrom reports whether a turn ran directly inside another and on another clock.
// Only their times could say what the outer one knew by then.
func (t *draftTurn) strayedFrom(outer *draftTurn) bool {
	return t.outer == outer && t.via == nil && t.span.astray
}

// distrustOrder marks what rests on the clocks alone, in a chain whose clocks are known to disagree.
func distrustOrder(c *Chain) {
	received := map[*Turn]bool{}
	for _, h := range c.Handoffs {
		if received[h.To] = true; h.Basis == ByOrder || h.Basis == ByBranch {
			h.From.Blind, h.To.Blind = cmp.Or(h.From.Blind, blindClocks), cmp.Or(h.To.Blind, blindClocks)
		}
	}
	if slices.ContainsFunc(c.Turns[1:], func(t *Turn) bool { return !received[t] }) {
		distrustAll(c, blindClocks)
	}
	for _, h := range c.Handoffs {
		h.Blind = cmp.Or(h.Blind, h.From.Blind, h.To.Blind)
	}
}
