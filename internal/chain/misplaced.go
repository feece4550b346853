package chain

import (
	"slices"

	"github.com/batondiff/batondiff/internal/step"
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
