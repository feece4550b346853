package chain

import (
	"cmp"
	"slices"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var (
	blindKeptHistory = &step.Blind{
		Why: "the provider keeps the conversation's history, and its earlier calls are not here",
		Fix: "have the application send the history (store=false, no previous_response_id or conversation), or raise timing.idle past the time between two turns",
	}
	blindAbridged = &step.Blind{
		Why: "the recorded history leaves out the results of earlier tool calls",
		Fix: "no setting of the SDK records them; instrument the model's client too",
	}
	blindHostedTool = &step.Blind{
		Why: "a tool that the provider ran recorded no result",
		Fix: `ask the provider to return it, as with include=["file_search_call.results"], or run the tool in the application`,
	}
	blindHostedAgent = &step.Blind{
		Why: "the agent is hosted, so only its input and output are recorded",
		Fix: "export the host's own traces to this collector, if it has any",
	}
)

// History returns all that a model had seen and written by the end of the response with this id.
// If that goes back further than the steps, previous names the response before them.
func History(steps []step.Step, logs []step.Log, id string) (messages []*step.Message, previous string) {
	f := newForest(steps, nil)
	f.addLogs(logs)
	f.mergeTwins()
	f.restoreHistories()
	n := f.responses()[id]
	if n == nil || n.Blind != nil || len(n.Input) == 0 || len(n.Output) == 0 || n.unseenHistory != nil && n.Previous == "" {
		return nil, id
	}
	return slices.Concat(n.Input, n.Output), n.Previous
}

// restoreHistories puts before each model call's input the history that its span leaves out, as the earlier calls show it.
// Afterwards Previous is set only where that history goes back further than they do.
func (f *forest) restoreHistories() {
	if !slices.ContainsFunc(f.nodes, func(n *node) bool { return n.Previous != "" || n.Resumed || orphanResult(n) != "" }) {
		return
	}
	// latest finds a model call by its response, its conversation or one of the calls that it asked for.
	latest, extended, begun := map[string]*node{}, map[*node]bool{}, map[*node]bool{}
	responses := f.responses()
	for _, n := range f.nodes {
		if n.Kind != step.Model {
			continue
		}
		if agent := n.parent; agent != nil && agent.Kind == step.Agent && !begun[agent] {
			begun[agent] = true
			n.resume(agent, responses)
		}
		key, call := n.Previous, orphanResult(n)
		switch before := cmp.Or(latest[key], latest[call]); {
		case len(n.Input) == 0:
		case before != nil && len(before.Input) > 0 && before.Input[0] == n.Input[0] && len(n.Input) > len(before.Input):
			n.Previous = "" // The application sent it all the same.
		case before != nil:
			// The first call to go on from another shares its memory, so a long conversation is not copied at every call.
			history := before.Input
			if extended[before] || !before.restored {
				history = slices.Clip(history)
			}
			extended[before], n.restored = true, true
			n.Input = append(append(history, before.Output...), n.Input...)
			n.Previous, n.unseenHistory = before.Previous, before.unseenHistory
			if n.Blind = cmp.Or(n.Blind, before.Blind); len(before.Input) == 0 || len(before.Output) == 0 {
				n.unseenHistory = blindKeptHistory
			}
		case key != "" || call != "":
			n.unseenHistory = blindKeptHistory
		}
		latest[key], latest[n.ID] = n, n
		for _, part := range step.Parts(n.Output) {
			if part.Kind == step.Call {
				latest[part.ID] = n
			}
		}
		delete(latest, "")
	}
}

// orphanResult gives the call id of a result with which a model's input begins. No provider accepts one without its call.
func orphanResult(n *node) string {
	if n.Kind == step.Model && len(n.Input) > 0 && len(n.Input[0].Parts) > 0 {
		if m := n.Input[0]; m.Parts[0].Kind == step.Result && m.Role != step.Relayed {
			return m.Parts[0].ID
		}
	}
	return ""
}

// resume gives an agent's first model call what only the agent's span says of its history.
func (n *node) resume(agent *node, responses map[string]*node) {
	// Some SDKs write the latest response on the agent's span, which is then one of its own.
	if named := responses[agent.Previous]; n.Previous == "" && (named == nil || named.Start.Before(agent.Start)) {
		n.Previous = agent.Previous
	}
	if agent.Resumed && len(n.Input) > 0 && !slices.ContainsFunc(n.Input, func(m *step.Message) bool { return m.Role == step.Assistant }) {
		n.Input = slices.Concat(agent.Input, n.Input)
	}
}

// unknownPast says why the history that a turn began with is not known, or nil.
func (t *draftTurn) unknownPast() *step.Blind {
	switch {
	case len(t.models) == 0:
		return nil
	case t.models[0].Abridged:
		return blindAbridged
	}
	return t.models[0].unseenHistory
}

// unrecorded says which source of a turn's model no span holds, or nil.
func (t *draftTurn) unrecorded() *step.Blind {
	why := cmp.Or(t.unknownPast(), t.span.Unrecorded)
	for _, m := range t.models {
		why = cmp.Or(why, m.unseenHistory, m.Unrecorded)
	}
	switch {
	case t.Hosted:
		return blindHostedAgent
	case slices.ContainsFunc(t.calls, func(c *call) bool { return c.hosted && !c.ResultSeen && c.Failure == nil }):
		return cmp.Or(why, blindHostedTool)
	}
	return why
}
