package chain

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"
)

// linker finds the handoffs between turns.
type linker struct {
	found []*Handoff
	// from holds the turn that last passed control to each turn; passed marks those that passed it on.
	from   map[*draftTurn]*draftTurn
	passed map[*draftTurn]bool
	// chosen marks the turns whose sender picked them, and handedBack the agents that have returned to another.
	chosen     map[*draftTurn]bool
	handedBack map[[2]string]bool
}

func handoffs(top, turns []*draftTurn) []*Handoff {
	l := &linker{from: map[*draftTurn]*draftTurn{}, passed: map[*draftTurn]bool{}, chosen: map[*draftTurn]bool{}, handedBack: map[[2]string]bool{}}
	l.linkCompactions(turns)
	l.linkSiblings(top)
	l.linkStrangers(top, turns)
	for _, t := range turns {
		l.linkSiblings(t.inner)
		l.linkCallees(t)
	}
	slices.SortStableFunc(l.found, func(a, b *Handoff) int { return a.Time.Compare(b.Time) })
	return l.found
}

func (l *linker) add(from, to *draftTurn, h Handoff) {
	if from.Refused || to.Refused {
		return
	}
	// An agent that failed before it read anything, as when a run hits its limit of turns, received nothing.
	if to.Failure != nil && len(to.Entries) == 0 && !to.works() && !to.Remote && from.Blind == nil {
		return
	}
	h.From, h.To, h.Blind = &from.Turn, &to.Turn, cmp.Or(to.Blind, from.Blind)
	switch {
	case h.Basis == ByOrder && (from.lostSpan() || to.lostSpan()),
		(from.outer == to || to.outer == from) && from.span.underLost != to.span.underLost:
		h.Blind = cmp.Or(h.Blind, SpanLost)
	case from.strayedFrom(to) || to.strayedFrom(from):
		h.Blind = cmp.Or(h.Blind, blindClocks)
	}
	// A receiver that goes on from a call in this chain has the same unknown past as its sender.
	if h.Kind != Return && len(to.models) > 0 && !to.models[0].restored {
		h.Blind = cmp.Or(h.Blind, to.unknownPast())
	}
	if h.Blind == nil && h.Call != nil && h.Call.Control && from.SDK == to.SDK && from.omitsResults() {
		h.Blind = blindHistory
	}
	h.Had = slices.Clip(h.Had)
	h.Sent = slices.DeleteFunc(h.Sent, func(text string) bool { return text == "" || text == "{}" })
	l.found = append(l.found, &h)
}

// pass records that control went from one turn to a later one.
func (l *linker) pass(from, to *draftTurn, basis string) {
	h := Handoff{Kind: Sequence, Basis: basis, Time: to.Start, Had: from.Entries, Sent: from.passedOn()}
	back, pair := l.chosen[from.origin()] && l.from[from.origin()].Agent == to.Agent, [2]string{from.Agent, to.Agent}
	if c := from.transferTo(to); c != nil {
		c.Control = true
		h.Kind, h.Call, h.Had, h.Sent = Transfer, &c.Call, from.Entries[:c.entries], []string{c.said, c.Arguments}
		// Two agents that keep handing the work to each other are peers, and neither returns.
		back, l.handedBack[pair] = back && !l.handedBack[pair], back || l.handedBack[pair]
	}
	if back {
		h.Kind = Return
	}
	l.chosen[to] = !back && (h.Call != nil || from.routesTo(to))
	l.from[to], l.passed[from] = from, true
	l.add(from, to, h)
}

// linkCallees links a turn to those that ran inside it.
func (l *linker) linkCallees(t *draftTurn) {
	if len(t.inner) == 0 {
		return
	}
	bySpan := map[*node]*call{}
	var spanless []*call
	for _, c := range t.calls {
		if c.span != nil {
			bySpan[c.span] = c
		} else if !c.Control {
			spanless = append(spanless, c)
		}
	}
	started := map[*draftTurn]*call{}
	for _, callee := range t.inner {
		basis := cmp.Or(callee.basis, "nesting")
		if callee.head != nil && callee.head.Caller == nil {
			continue
		}
		c := cmp.Or(bySpan[callee.via], started[callee.head])
		if c == nil && callee.head == nil {
			c = callStarting(callee, spanless)
		}
		started[callee] = c
		resumed := len(t.models) > 0 && t.models[len(t.models)-1].Start.After(callee.Start)
		transfer := t.transferTo(callee)
		if !resumed && callee.head == nil && (transfer != nil && (c == nil || c == transfer) || c == nil && callee.Start.After(t.End.Add(time.Second))) {
			if l.from[callee] == nil {
				l.pass(t, callee, basis)
			}
			continue
		}
		callee.Caller = &t.Turn
		out := Handoff{Kind: Delegate, Basis: basis, Time: callee.began, Had: t.entriesUntil(callee.Start), Sent: callee.given()}
		back := Handoff{Kind: Return, Basis: basis, Time: later(callee.End, callee.began), Had: callee.Entries, Sent: callee.passedOn()}
		if c != nil {
			c.Callee, c.Control = cmp.Or(c.Callee, &callee.Turn), false
			out.Call, out.Had, out.Sent, back.Call = &c.Call, t.Entries[:c.entries], []string{c.written()}, &c.Call
		}
		if l.from[callee] == nil {
			l.add(t, callee, out)
		}
		if !l.passed[callee] && !outlives(callee, c) {
			l.add(callee, t, back)
			if c == nil {
				t.noteReturn(callee)
			}
		}
	}
}

// outlives recognises a callee that its caller did not wait for.
func outlives(callee *draftTurn, c *call) bool {
	if c == nil || c.span == nil || c.Result == callee.Answer || holds(c.Result, callee.Answer) {
		return false
	}
	// Lengths can be compared whatever the two clocks say.
	return callee.End.Sub(callee.Start) > c.End.Sub(c.Start)+time.Second || callee.basis != "" && callee.Start.After(c.End)
}

// callStarting finds the call without a span of its own that started a callee.
func callStarting(callee *draftTurn, calls []*call) (found *call) {
	until := sort.Search(len(calls), func(i int) bool { return calls[i].Start.After(callee.Start.Add(rounding)) })
	task := strings.Join(callee.given(), "\n")
	for _, c := range recent(calls[:until]) {
		if c.Callee != nil || c.round != calls[until-1].round {
			continue
		}
		if holds(task, soleText(c.Arguments)) || strings.Contains(plainName(c.Name), plainName(callee.Agent)) {
			return c
		}
		found = cmp.Or(found, c)
	}
	return found
}
