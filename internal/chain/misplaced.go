package chain

import (
	"cmp"
	"slices"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// signCalls gives the name in each signature to the calls before it that have no owner.
func (f *forest) signCalls() {
	var sign func(n *node, name string)
	sign = func(n *node, name string) {
		switch n.Kind {
		case step.Model, step.Tool:
			if n.Owner == "" {
				n.Owner = name
			}
		case step.Plain, step.Cycle:
			for _, child := range n.children {
				sign(child, name)
			}
		}
	}
	for _, parent := range f.nodes {
		unsigned := 0
		for i, n := range parent.children {
			if n.Kind != step.Signature {
				continue
			}
			for _, earlier := range parent.children[unsigned:i] {
				sign(earlier, n.Name)
			}
			n.Kind, unsigned = step.Plain, i+1
		}
	}
}

// nestInTools puts an agent under the tool that ran it, where an instrumentation made it the caller's sibling.
// Time alone could mean parallel work, so the agent must also have been given the call's text, or given its result.
func (f *forest) nestInTools() {
	moved := false
	var tools []*node
	for _, n := range f.nodes {
		if n.Kind == step.Tool && len(n.children) == 0 && n.parent != nil {
			tools = append(tools, n)
		}
		if n.Kind != step.Agent || n.parent == nil || n.parent.Kind == step.Tool {
			continue
		}
		for _, tool := range slices.Backward(recent(tools)) {
			if tool.contains(n) && tool.underSiblingOf(n) && n.serves(tool) {
				n.parent, moved = tool, true
				break
			}
		}
	}
	if moved {
		f.link()
	}
}

// underSiblingOf reports whether a span lies inside another agent that has the same parent as this one.
func (n *node) underSiblingOf(agent *node) bool {
	for range window {
		if n == nil || n == agent {
			break
		}
		if n.parent == agent.parent {
			return n.Kind == step.Agent
		}
		n = n.parent
	}
	return false
}

// serves reports whether an agent's model was given a tool's arguments, or wrote its result.
func (n *node) serves(tool *node) bool {
	result, _ := toolResult(tool)
	task := soleText(toolCall(tool).Text)
	return slices.ContainsFunc(n.children[:min(len(n.children), window)], func(model *node) bool {
		return model.Kind == step.Model && (model.shows(task) || holds(result.Text, replyText(model)))
	})
}

// reviveAgents makes an agent of each lost span whose model calls are not those of the agent around it.
func (f *forest) reviveAgents() {
	// own holds each agent's first model call that is not under a lost span, and first each lost span's.
	own, first, leads := map[*node]*node{}, map[*node]*node{}, map[*node]bool{}
	type context struct{ owner, lost *node }
	around := map[*node]*node{}
	walk(f, func(n *node, c context) context {
		n.underLost = n.lost || n.parent != nil && n.parent.underLost
		switch {
		case n.lost:
			around[n], c.lost = c.owner, n
		case n.Kind == step.Agent, n.Kind == step.Node, n.Kind == step.Tool:
			leads[c.owner] = leads[c.owner] || n.Kind != step.Tool
			return context{owner: n}
		case n.Kind == step.Model && c.lost != nil:
			first[c.lost] = cmp.Or(first[c.lost], n)
		case n.Kind == step.Model:
			own[c.owner] = cmp.Or(own[c.owner], n)
		}
		return c
	})
	for lost, model := range first {
		owner := around[lost]
		stranger := leads[owner] || owner != nil && owner.Kind == step.Tool ||
			owner != nil && owner.Kind == step.Agent && model.Owner != "" && owner.Name != "" && model.Owner != owner.Name
		if usual := own[owner]; usual != nil && owner != nil {
			stranger = usual.Owner != model.Owner || model.Owner == "" && usual.Instructions != model.Instructions
		}
		if stranger {
			lost.Kind, lost.SDK, lost.Service, lost.Off = step.Agent, model.SDK, model.Service, model.Off
			lost.Environment = model.Environment
		}
	}
}

// unfoldDelegates gives a span to each agent that has none but the tool's in which it ran.
func (f *forest) unfoldDelegates() {
	before := len(f.nodes)
	for _, tool := range f.nodes {
		if !tool.Delegates {
			continue
		}
		call := toolCall(tool)
		agent := &node{parent: tool, Step: step.Step{
			Ref: tool.Ref, Kind: step.Agent, Name: call.Target, Service: tool.Service, Environment: tool.Environment, SDK: tool.SDK, Start: tool.Start, End: tool.End,
			Off: tool.Off, Unrecorded: tool.Unrecorded, Content: step.Content{Blind: tool.Blind},
		}}
		if task := soleText(call.Text); task != "" {
			agent.Input = []*step.Message{{Parts: []step.Part{step.NewPart(step.Text, task)}}}
		}
		if result, ok := toolResult(tool); ok {
			agent.Output = []*step.Message{{Role: step.Assistant, Parts: []step.Part{step.NewPart(step.Text, result.Text)}}}
		}
		for _, child := range tool.children {
			if child.Kind == step.Tool && child.Name == "" {
				tool.absorb(child)
			}
			child.parent = agent
		}
		f.nodes = append(f.nodes, agent)
	}
	if len(f.nodes) > before {
		slices.SortStableFunc(f.nodes, compareNodes)
		f.link()
	}
}

// lendReplies gives a model call its reply, where that is recorded on the pass of the loop around it.
func (f *forest) lendReplies() {
	for _, n := range f.nodes {
		if n.Kind == step.Model && len(n.Output) == 0 && n.Failure == nil && n.parent != nil && n.parent.Kind == step.Cycle {
			fill(&n.Content, &n.parent.Content)
		}
	}
}
