package chain

import (
	"slices"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// ByOrder is the basis of a handoff for which only the clocks speak.
const ByOrder = "order"

// maxWideSenders bounds the senders that a fan-out wider than the window shares among its turns.
const maxWideSenders = 4

// lane holds the turns that ran in one place.
type lane struct {
	turns []*draftTurn
	// lastEnded are those that had ended before the latest.
	lastEnded []*draftTurn
	junctions []junction
}

// linkSiblings links the turns that ran one after another in the same place.
func (l *linker) linkSiblings(turns []*draftTurn) {
	var lanes []*lane
	byScope := map[[2]*node]*lane{}
	for _, t := range turns {
		scope := [2]*node{t.via, t.orphaned}
		if byScope[scope] == nil {
			byScope[scope] = &lane{}
			lanes = append(lanes, byScope[scope])
		}
		l.linkInLane(byScope[scope], t)
	}
	for _, in := range lanes {
		l.linkBranches(in.turns, in.junctions)
	}
}

func (l *linker) linkInLane(in *lane, t *draftTurn) {
	precedes := func(earlier *draftTurn) bool { return earlier.rest == nil && earlier.precedes(t) }
	ended := filter(recent(in.turns), precedes)
	if len(ended) == 0 {
		// In a wide fan-out the sender has left the window.
		ended = filter(in.lastEnded[max(0, len(in.lastEnded)-maxWideSenders):], precedes)
	}
	in.turns, in.lastEnded = append(in.turns, t), ended
	// Only a join tells how the first turn of a trace relates to other traces.
	sameTrace := func(earlier *draftTurn) bool { return earlier.Ref.Trace == t.Ref.Trace }
	if t.head != nil || !slices.ContainsFunc(ended, sameTrace) && l.linkJoined(t) {
		return
	}
	if ended = unconducted(t, in.conductor(t), ended); len(ended) == 0 {
		return
	}
	if senders := l.linkToEarlier(t, ownBranch(t, ended)); len(senders) > 0 {
		in.junctions = append(in.junctions, newJunction(t, senders))
	}
}

// conductor is the turn inside which t ran. Until its span comes, its calls make a turn in the same lane.
func (in *lane) conductor(t *draftTurn) *draftTurn {
	if t.outer != nil || t.orphaned == nil {
		return t.outer
	}
	for _, other := range slices.Backward(recent(in.turns)) {
		if other != t && other.implicit && !t.implicit {
			return other
		}
	}
	return nil
}

func (l *linker) linkJoined(t *draftTurn) bool {
	linked := map[*draftTurn]bool{}
	for _, f := range t.follows {
		if from := f.from.turn.current().finalPart(); from != nil && from != t && !linked[from] && !from.Start.After(t.End) {
			linked[from] = true
			l.pass(from, t, f.basis)
		}
	}
	return len(linked) > 0
}

// ownBranch leaves out the turns of other wrappers that ran at the same time as t's own.
func ownBranch(t *draftTurn, ended []*draftTurn) []*draftTurn {
	own := filter(ended, func(e *draftTurn) bool { return e.group == t.group })
	if len(own) == 0 {
		return ended
	}
	last := own[len(own)-1]
	if slices.ContainsFunc(ended, func(e *draftTurn) bool { return e.group != t.group && !e.precedes(last) && !last.precedes(e) }) {
		return own
	}
	return ended
}

// linkToEarlier chooses a turn's senders among those that ended before it, and returns those that made no transfer.
func (l *linker) linkToEarlier(t *draftTurn, ended []*draftTurn) []*draftTurn {
	newest := ended[len(ended)-1]
	latest := filter(ended, func(e *draftTurn) bool { return e == newest || !e.precedes(newest) })
	if senders := filter(latest, func(e *draftTurn) bool { return e.transferTo(t) != nil }); len(senders) > 0 {
		l.pass(senders[len(senders)-1], t, "transfer call")
		return nil
	}
	// Where there is a choice, the text that arrived tells. A branch that led nowhere yet may end here too.
	senders := filter(ended, func(e *draftTurn) bool { return (!l.passed[e] || slices.Contains(latest, e)) && t.read(e) })
	if source := l.from[newest.origin()]; len(senders) == 0 && source != nil && source != t && fannedOut(source, newest, t) {
		senders = append(senders, source)
	}
	basis := "content"
	if len(senders) == 0 {
		basis, senders = ByOrder, filter(latest, func(e *draftTurn) bool { return e.Agent != t.Agent && !unrelated(e, t) })
		if working := filter(senders, func(e *draftTurn) bool { return !e.aside() }); len(working) > 0 {
			senders = working
		}
	}
	for _, from := range senders {
		l.pass(from, t, basis)
	}
	return senders
}

// fannedOut recognises two turns that were given the same work by one source, and only happened to run in turn.
// A graph's order is its own evidence.
func fannedOut(source, first, second *draftTurn) bool {
	inGraph := second.StateIn != "" || second.span.Kind == step.Node
	return !inGraph && first.Blind == nil && !second.inherits() && second.read(source) && slices.Equal(second.given(), first.origin().given())
}

// unrelated recognises model calls that no span calls agents, such as a guardrail's and a title writer's.
// Their order alone is no handoff, unless one cannot be seen and so nothing is claimed.
func unrelated(a, b *draftTurn) bool {
	return (a.anonymous || b.anonymous) && a.Blind == nil && b.Blind == nil
}

// linkStrangers links outermost turns under different missing spans, where there is proof.
func (l *linker) linkStrangers(top, turns []*draftTurn) {
	// While a caller is still out, its delegates look like strangers that pass its words along.
	settled := !slices.ContainsFunc(turns, func(t *draftTurn) bool { return !t.Ended })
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
