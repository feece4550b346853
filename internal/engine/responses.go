package engine

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/engine/assemble"
)

const (
	// maxEarly is how many evaluations wait for the response that they judge, and maxEarlyBytes how large one may be.
	maxEarly      = 256
	maxEarlyBytes = 8 << 10
	// maxEarlierTraces is how far back a conversation that its provider keeps is followed.
	maxEarlierTraces = 32
)

// responses finds the held traces by the ids of their models' responses.
type responses struct {
	traces map[string]*trace
	// early holds the evaluations that came before their response, the oldest first.
	early []assemble.Item
}

func (rs *responses) add(t *trace, steps []step.Step) {
	for i := range steps {
		if s := &steps[i]; s.Kind == step.Model && s.ID != "" {
			rs.traces[s.ID] = t
		}
	}
}

func (rs *responses) forget(t *trace) {
	for i := range t.Steps {
		if id := t.Steps[i].ID; rs.traces[id] == t {
			delete(rs.traces, id)
		}
	}
}

// hold keeps an evaluation that names only a response.
func (rs *responses) hold(item assemble.Item) {
	if item.Size <= maxEarlyBytes {
		rs.early = append(rs.early, item)
	}
}

// placed returns the held evaluations whose response is known, each in its trace.
func (rs *responses) placed() (items []assemble.Item) {
	rs.early = slices.DeleteFunc(rs.early, func(item assemble.Item) bool {
		t := rs.traces[item.Response()]
		if t != nil {
			items = append(items, item.In(t.ID))
		}
		return t != nil
	})
	rs.early = slices.Delete(rs.early, 0, max(0, len(rs.early)-maxEarly))
	return items
}

// withHistory gives each model call that goes on from a response in another run all that the model saw there.
func (rs *responses) withHistory(r *run, steps []step.Step) []step.Step {
	cloned := false
	for i := range steps {
		history, previous := []*step.Message(nil), steps[i].Previous
		for n := 0; previous != "" && n < maxEarlierTraces && len(steps[i].Input) > 0 && !steps[i].Remote; n++ {
			t := rs.traces[previous]
			if t == nil || t.run == r || t.Mixed || t.Tenant != r.traces[0].Tenant {
				break
			}
			messages, earlier := chain.History(t.Steps, t.Logs, previous)
			if messages == nil {
				break
			}
			history, previous = append(messages, history...), earlier
		}
		if history == nil {
			continue
		}
		if !cloned {
			steps, cloned = slices.Clone(steps), true
		}
		s := &steps[i]
		if s.Resumed = s.Kind == step.Agent; !s.Resumed {
			history = append(history, s.Input...)
		}
		s.Input, s.Previous = history, previous
	}
	return steps
}
