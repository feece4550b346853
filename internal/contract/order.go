package contract

import (
	"fmt"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
)

func (d *delivery) inOrder(o Order) {
	if o.Then == "" {
		d.requireBefore(o.First, d.turn.Agent+" ran", d.turn.Ref, d.turn.Start)
		return
	}
	if blind := hiddenCalls(d.turn); blind != nil {
		d.unchecked(d.clause, blind)
	}
	did := fmt.Sprintf("%s called %s", d.turn.Agent, o.Then)
	// If the first call came in time, so did the later ones.
	for _, e := range d.turn.Log {
		if callsTool(e, o.Then) {
			d.requireBefore(o.First, did, e.Call.Ref, e.Call.Start)
			return
		}
	}
	for _, h := range d.turn.Out {
		if h.Kind != chain.Return && Match(o.Then, h.Receiver.Agent) {
			d.requireBefore(o.First, did, d.turn.Ref, h.Time)
			return
		}
	}
}

func (d *delivery) requireBefore(first, did string, at step.Ref, when time.Time) {
	d.applied(d.clause)
	var blind *step.Blind
	for _, t := range d.mayHaveDone(first) {
		if t.Start.After(when) {
			break
		}
		if d.succeeded(t, first, when) {
			return
		}
		if hidden := hiddenCalls(t); hidden != nil {
			blind = hidden
		}
	}
	if blind != nil {
		d.unchecked(d.clause, blind)
		return
	}
	f := d.violation(nil, "order", first)
	f.At, f.When, f.FailureMode = at, when, checks.NotVerified
	f.Message = fmt.Sprintf("%s before %s had succeeded", did, first)
	f.NextStep = fmt.Sprintf("Run %s by code before that step, instead of leaving the order to a model.", first)
	d.broken(d.clause, f)
}

// mayHaveDone returns the turns that are the named step, called it, or made calls that are not known.
func (v *review) mayHaveDone(name string) []*diff.Turn {
	turns, known := v.doers[name]
	if !known {
		turns = slices.DeleteFunc(slices.Clone(v.Turns), func(t *diff.Turn) bool {
			return !Match(name, t.Agent) && hiddenCalls(t) == nil && !slices.ContainsFunc(t.Log, func(e diff.Entry) bool { return callsTool(e, name) })
		})
		v.doers[name] = turns
	}
	return turns
}

func callsTool(e diff.Entry, tool string) bool {
	return e.Kind == chain.Called && e.Call != nil && Match(tool, e.Call.Name)
}

// succeeded reports whether the named step, the turn or one of its calls, had gone well by a time.
func (d *delivery) succeeded(t *diff.Turn, name string, by time.Time) bool {
	if t != d.turn && Match(name, t.Agent) && t.Failure == nil {
		// An agent's span may stay open around those that it has handed over to.
		done := !t.End.After(by)
		for _, h := range t.Out {
			done = done || !h.Time.After(by)
		}
		return done
	}
	for _, e := range t.Log {
		if callsTool(e, name) && !e.Call.End.After(by) && !d.Failed(e.Call) {
			return true
		}
	}
	return false
}
