package chain

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// mergeTwins leaves one span of a call that several instrumentations recorded, one inside the other.
func (f *forest) mergeTwins() {
	inner := map[*node][]*node{}
	var outers []*node
	walk(f, func(n, above *node) *node {
		if n.Kind == step.Plain || n.Kind == step.Workflow {
			return above
		}
		if above != nil && above.Kind == n.Kind && (n.Kind == step.Tool || n.Kind == step.Model && n.Start.Before(above.End.Add(rounding))) {
			if inner[above] == nil {
				outers = append(outers, above)
			}
			inner[above] = append(inner[above], n)
		}
		return n
	})
	for _, outer := range slices.Backward(outers) {
		twins := inner[outer]
		if outer.Kind == step.Model && len(twins) > 1 && len(twins[0].Input) > 0 {
			outer.Kind = step.Plain // It wraps several requests.
			continue
		}
		for _, twin := range slices.Backward(twins) {
			switch {
			case twin.Operation != "":
			case outer.Kind == step.Model || sameTool(outer, twin):
				outer.absorb(twin)
			default:
				twin.Kind = step.Plain // The tool called it, and no model saw it.
			}
		}
	}
}

// sameTool allows for the server's name that some SDKs put before an MCP tool's.
func sameTool(a, b *node) bool {
	return a.ID != "" && a.ID == b.ID || strings.HasSuffix(a.Name, b.Name) || strings.HasSuffix(b.Name, a.Name)
}

func (n *node) absorb(twin *node) {
	if n.Kind == step.Tool && toolCall(n).Text == "" && toolCall(twin).Text != "" {
		n.Input = twin.Input
	}
	if n.Failure == nil && (len(n.Output) == 0 || n.Kind == step.Tool) {
		n.Failure = twin.Failure
	}
	fill(&n.Content, &twin.Content)
	n.Tokens, n.Name, n.ID = cmp.Or(n.Tokens, twin.Tokens), cmp.Or(n.Name, twin.Name), cmp.Or(n.ID, twin.ID)
	n.Previous, n.Unrecorded = cmp.Or(n.Previous, twin.Previous), cmp.Or(n.Unrecorded, twin.Unrecorded)
	n.Owner, n.PromptVersion = cmp.Or(n.Owner, twin.Owner), cmp.Or(n.PromptVersion, twin.PromptVersion)
	twin.Kind = step.Plain
}

// withoutTwins merges the model calls that two instrumentations recorded side by side.
func withoutTwins(models []*node) (out []*node) {
	for _, m := range models {
		i := slices.IndexFunc(out[max(0, len(out)-4):], func(earlier *node) bool { return areTwins(earlier, m) })
		if i < 0 {
			out = append(out, m)
		} else {
			out[max(0, len(out)-4)+i].absorb(m)
		}
	}
	return out
}

func areTwins(a, b *node) bool {
	switch {
	case !b.Start.Before(a.End):
		return false
	case a.ID != "" && a.ID == b.ID:
		return true
	case a.SDK == b.SDK || !a.contains(b) && !b.contains(a):
		return false
	}
	return a.Tokens == b.Tokens || a.Tokens == step.Tokens{} || b.Tokens == step.Tokens{}
}

// resolveCycles makes an agent of a graph that only runs an agent's loop.
// Beside working nodes of other names, the loop's nodes are nodes like any other.
func (f *forest) resolveCycles() {
	working := map[string]bool{}
	var works func(n *node) bool
	works = func(n *node) bool {
		models, cycles, nodes := n.Kind == step.Model, false, false
		for _, child := range n.children {
			busy := works(child)
			models = models || busy
			cycles = cycles || child.Kind == step.Cycle
			if busy && child.Kind == step.Node {
				nodes, working[child.Name] = true, true
			}
		}
		for _, child := range n.children {
			if nodes && child.Kind == step.Cycle && child.Name != "" {
				child.Kind = step.Node
			}
		}
		for _, child := range n.children {
			// A node that calls its model on one visit is an agent on those where it does not.
			child.isAgent = child.Kind == step.Node && working[child.Name] && hasOutput(child)
		}
		if cycles && !nodes && n.Kind == step.Workflow {
			n.Kind, n.Output = step.Agent, nil
		}
		return models
	}
	for _, n := range f.nodes {
		if n.parent == nil {
			works(n)
		}
	}
}

// pairRemotes puts an agent under the empty span that stands for a call to it,
// where the trace context did not place it there.
func (f *forest) pairRemotes() {
	busy := map[*node]bool{}
	var entries []*node // the first agents of their process
	walk(f, func(n, agent *node) *node {
		if n.Kind == step.Plain || n.Kind == step.Workflow {
			return agent
		}
		busy[agent] = true
		if n.Kind != step.Agent {
			return agent
		}
		if agent == nil || !agent.Remote && agent.Service != n.Service {
			entries = append(entries, n)
		}
		return n
	})
	slices.SortFunc(entries, compareNodes)
	paired := map[*node]bool{}
	for _, call := range f.nodes {
		if call.Kind != step.Agent || busy[call] || !call.Remote && len(call.Input) > 0 {
			continue
		}
		first := sort.Search(len(entries), func(i int) bool { return !entries[i].Start.Before(call.Start) })
		for _, callee := range entries[first:min(len(entries), first+window)] {
			if busy[callee] && !paired[callee] && answers(callee, call) {
				callee.parent, paired[callee] = call, true
				break
			}
		}
	}
	if len(paired) > 0 {
		f.link()
	}
}

func answers(callee, call *node) bool {
	if !callee.Start.Before(call.End) {
		return false
	}
	if call.Name == "" {
		return call.Remote && callee.Service != call.Service
	}
	return plainName(call.Name) == plainName(callee.Name) && call.contains(callee)
}

// toolCall is the one part of a tool's input.
func toolCall(tool *node) step.Part {
	for _, part := range step.Parts(tool.Input) {
		return part
	}
	return step.Part{Kind: step.Call}
}

// toolResult is the one part of a tool's output, if it can be seen.
func toolResult(tool *node) (step.Part, bool) {
	for m, part := range step.Parts(tool.Output) {
		return part, m.Gap <= step.Cut
	}
	return step.Part{}, false
}
