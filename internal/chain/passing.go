package chain

import (
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// lastTransfer finds a call near the turn's end that may have passed control.
func (t *draftTurn) lastTransfer() *call {
	for _, c := range slices.Backward(recent(t.calls)) {
		if c.steer == step.Transfer && c.Failure == nil {
			return c
		}
	}
	return nil
}

// transferTo finds the call with which t passed control to next.
func (t *draftTurn) transferTo(next *draftTurn) *call {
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

// routesTo recognises a router, whose only word in the graph's state is the name of the next node.
func (t *draftTurn) routesTo(next *draftTurn) bool {
	if len(t.StateOut) > maxRoleBytes {
		return false
	}
	choice := plainName(soleText(t.StateOut))
	return choice != "" && (choice == plainName(next.Agent) || choice == plainName(next.node))
}

// passedOn is what a turn left for whoever came next.
func (t *draftTurn) passedOn() []string {
	if t.StateOut == "" || t.StateOut == t.Answer {
		return []string{t.Answer}
	}
	return []string{t.Answer, t.StateOut}
}

// opening is what a turn's model was shown before it did anything.
func (t *draftTurn) opening() []Entry {
	if i := slices.IndexFunc(t.Entries, Entry.Produced); i >= 0 {
		return t.Entries[:i]
	}
	return t.Entries
}

func (t *draftTurn) given() (texts []string) {
	for _, e := range t.opening() {
		if e.Kind == Given {
			texts = append(texts, e.Text)
		}
	}
	return texts
}

func (t *draftTurn) inherits() bool { return len(t.given()) < len(t.opening()) }

// read reports whether t began with an earlier turn's answer before it.
func (t *draftTurn) read(earlier *draftTurn) bool {
	for _, e := range slices.Backward(recent(t.opening())) {
		if holds(e.Text, earlier.Answer) {
			return true
		}
	}
	return holds(t.Instructions, earlier.Answer)
}

func (t *draftTurn) entriesUntil(at time.Time) []Entry {
	return t.Entries[:sort.Search(len(t.Entries), func(i int) bool { return t.Entries[i].Time.After(at.Add(rounding)) })]
}
