package chain

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/step"
)

// linker finds the handoffs between turns.
type linker struct {
	found []*Handoff
	// from holds the turn that last passed control to each turn; passed marks those that passed it on.
	from   map[*turn]*turn
	byCall map[*turn]bool
	passed map[*turn]bool
}

func handoffs(top, turns []*turn) []*Handoff {
	l := &linker{from: map[*turn]*turn{}, byCall: map[*turn]bool{}, passed: map[*turn]bool{}}
	l.linkSiblings(top)
	l.linkStrangers(top, turns)
	for _, t := range turns {
		l.linkSiblings(t.inner)
		l.linkCallees(t)
	}
	slices.SortStableFunc(l.found, func(a, b *Handoff) int { return a.Time.Compare(b.Time) })
	return l.found
}

func (l *linker) add(from, to *turn, h Handoff) {
	// An agent that failed before it read anything, as when a run hits its limit of turns, received nothing.
	if to.Failure != nil && len(to.Entries) == 0 && !to.works() && !to.Remote && from.Blind == nil {
		return
	}
	h.From, h.To, h.Blind = &from.Turn, &to.Turn, cmp.Or(to.Blind, from.Blind)
	if h.Blind == nil && h.Kind == Transfer && from.SDK == to.SDK && from.omitsResults() {
		h.Blind = blindHistory
	}
	h.Had = slices.Clip(h.Had)
	h.Sent = slices.DeleteFunc(h.Sent, func(text string) bool { return text == "" || text == "{}" })
	l.found = append(l.found, &h)
}

// linkSiblings links the turns that ran one after another in the same place.
func (l *linker) linkSiblings(turns []*turn) {
	before := map[[2]*node][]*turn{}
	for _, t := range turns {
		scope := [2]*node{t.via, t.orphaned}
		var ended []*turn
		for _, earlier := range recent(before[scope]) {
			if earlier.precedes(t) {
				ended = append(ended, earlier)
			}
		}
		before[scope] = append(before[scope], t)
		// Only a join tells how the first turn of a trace relates to other traces.
		sameTrace := func(earlier *turn) bool { return earlier.Ref.Trace == t.Ref.Trace }
		if slices.ContainsFunc(ended, sameTrace) || !l.linkJoined(t) {
			l.linkToEarlier(t, ended)
		}
	}
}

func (l *linker) linkJoined(t *turn) bool {
	linked := map[*turn]bool{}
	for _, f := range t.follows {
		if from := f.from.turn.current(); from != nil && from != t && !linked[from] && !from.Start.After(t.End) {
			linked[from] = true
			l.pass(from, t, f.basis)
		}
	}
	return len(linked) > 0
}

// linkToEarlier chooses a turn's senders among those that ended before it.
func (l *linker) linkToEarlier(t *turn, ended []*turn) {
	if inGroup := filter(ended, func(e *turn) bool { return e.group == t.group }); len(inGroup) > 0 && t.group != nil && t.group.into != nil && inGroup[len(inGroup)-1].overlapsAny(ended) {
		ended = inGroup
	}
	if len(ended) == 0 {
		return
	}
	newest := ended[len(ended)-1]
	latest := filter(ended, func(e *turn) bool { return e == newest || !e.precedes(newest) })
	if senders := filter(latest, func(e *turn) bool { return e.transferTo(t) != nil }); len(senders) > 0 {
		l.pass(senders[len(senders)-1], t, "transfer call")
		return
	}
	// Where there is a choice, the text that arrived tells. A branch that led nowhere yet may end here too.
	senders := filter(ended, func(e *turn) bool { return (!l.passed[e] || slices.Contains(latest, e)) && t.read(e) })
	if len(senders) == 0 && t.StateIn == "" && t.span.Kind != step.Node && newest.Blind == nil {
		// A fan-out that ran in turn: the last turn had the same input as this one.
		if source := l.from[newest]; source != nil && source != t && t.read(source) && newest.read(source) && len(t.Entries) > 0 && slices.Equal(t.given(), newest.given()) && !t.inherits() {
			senders = append(senders, source)
		}
	}
	for _, from := range senders {
		l.pass(from, t, "content")
	}
	if len(senders) == 0 {
		for _, from := range filter(latest, func(e *turn) bool { return e.Agent != t.Agent && !unrelated(e, t) }) {
			l.pass(from, t, "order")
		}
	}
}

// unrelated recognises model calls that no span calls agents, such as a guardrail's and a title writer's.
// Their order alone is no handoff, unless one cannot be seen and so nothing is claimed.
func unrelated(a, b *turn) bool {
	return (a.anonymous || b.anonymous) && a.Blind == nil && b.Blind == nil
}

func (t *turn) overlapsAny(others []*turn) bool {
	return slices.ContainsFunc(others, func(o *turn) bool { return o.group != t.group && !o.precedes(t) && !t.precedes(o) })
}

// linkStrangers links outermost turns under different missing spans, where there is proof.
func (l *linker) linkStrangers(top, turns []*turn) {
	// While a caller is still out, its delegates look like strangers that pass its words along.
	settled := !slices.ContainsFunc(turns, func(t *turn) bool { return !t.Ended })
	for i, t := range top {
		if l.from[t] != nil {
			continue
		}
		for _, from := range slices.Backward(recent(top[:i])) {
			if from.orphaned == t.orphaned || l.passed[from] || !from.precedes(t) {
				continue
			}
			if c := from.transferTo(t); c != nil && c.target != "" {
				l.pass(from, t, "transfer call")
				break
			}
			if settled && t.read(from) {
				l.pass(from, t, "content")
				break
			}
		}
	}
}

// pass records that control went from one turn to a later one.
func (l *linker) pass(from, to *turn, basis string) {
	h := Handoff{Kind: Sequence, Basis: basis, Time: to.Start, Had: from.Entries, Sent: from.passedOn()}
	if c := from.transferTo(to); c != nil {
		c.Control, l.byCall[to] = true, true
		h.Kind, h.Call, h.Had, h.Sent = Transfer, &c.Call, from.Entries[:c.entries], []string{c.said, c.Arguments}
	} else if giver := l.from[from]; l.byCall[from] && giver.Agent == to.Agent {
		h.Kind = Return
	}
	l.from[to], l.passed[from] = from, true
	l.add(from, to, h)
}

// linkCallees links a turn to those that ran inside it.
func (l *linker) linkCallees(t *turn) {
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
	for _, callee := range t.inner {
		basis := cmp.Or(callee.basis, "nesting")
		c := bySpan[callee.via]
		if c == nil {
			c = callStarting(callee, spanless)
		}
		resumed := len(t.models) > 0 && t.models[len(t.models)-1].Start.After(callee.Start)
		transfer := t.transferTo(callee)
		if !resumed && (transfer != nil && (c == nil || c == transfer) || c == nil && callee.Start.After(t.End.Add(time.Second))) {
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
			out.Call, out.Had, out.Sent, back.Call = &c.Call, t.Entries[:c.entries], []string{c.Arguments}, &c.Call
		}
		if l.from[callee] == nil {
			l.add(t, callee, out)
		}
		if !l.passed[callee] && !outlives(callee, c) {
			l.add(callee, t, back)
		}
	}
}

// outlives recognises a callee that its caller did not wait for.
func outlives(callee *turn, c *call) bool {
	return c != nil && c.span != nil && callee.End.Sub(callee.Start) > c.End.Sub(c.Start)+time.Second && c.Result != callee.Answer && !holds(c.Result, callee.Answer) ||
		c != nil && c.span != nil && callee.basis != "" && callee.Start.After(c.End) && !holds(c.Result, callee.Answer)
}

// callStarting finds the call without a span of its own that started a callee.
func callStarting(callee *turn, calls []*call) (found *call) {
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

// lastTransfer finds a call near the turn's end that may have passed control.
func (t *turn) lastTransfer() *call {
	for _, c := range slices.Backward(recent(t.calls)) {
		if c.steer == step.Transfer && c.Failure == nil {
			return c
		}
	}
	return nil
}

// transferTo finds the call with which t passed control to next.
func (t *turn) transferTo(next *turn) *call {
	name := plainName(next.Agent)
	for _, c := range slices.Backward(recent(t.calls)) {
		if c.steer == step.Back {
			return nil
		}
		if c.Failure != nil || c.Callee != nil || c.steer != step.Transfer && (c.target == "" || !strings.HasSuffix(c.Name, c.target)) {
			continue
		}
		target := plainName(c.target)
		if target == name || c.steer == step.Transfer && (strings.Contains(name, target) || strings.Contains(target, name)) {
			return c
		}
	}
	return nil
}

// passedOn is what a turn left for whoever came next.
func (t *turn) passedOn() []string {
	if t.StateOut == "" || t.StateOut == t.Answer {
		return []string{t.Answer}
	}
	return []string{t.Answer, t.StateOut}
}

// opening is what a turn's model was shown before it did anything.
func (t *turn) opening() []Entry {
	if i := slices.IndexFunc(t.Entries, Entry.Produced); i >= 0 {
		return t.Entries[:i]
	}
	return t.Entries
}

func (t *turn) given() (texts []string) {
	for _, e := range t.opening() {
		if e.Kind == Given {
			texts = append(texts, e.Text)
		}
	}
	return texts
}

func (t *turn) inherits() bool { return len(t.given()) < len(t.opening()) }

// read reports whether t began with an earlier turn's answer before it.
func (t *turn) read(earlier *turn) bool {
	for _, e := range slices.Backward(recent(t.opening())) {
		if holds(e.Text, earlier.Answer) {
			return true
		}
	}
	return holds(t.Instructions, earlier.Answer)
}

func (t *turn) entriesUntil(at time.Time) []Entry {
	return t.Entries[:sort.Search(len(t.Entries), func(i int) bool { return t.Entries[i].Time.After(at.Add(rounding)) })]
}

func filter[T any](list []T, keep func(T) bool) (out []T) {
	for _, item := range list {
		if keep(item) {
			out = append(out, item)
		}
	}
	return out
}
