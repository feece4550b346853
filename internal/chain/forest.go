package chain

import (
	"bytes"
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// rounding allows for JavaScript, which rounds a span's start to the millisecond but not its length.
const rounding = 2 * time.Millisecond

// node is a copy of a step, in its place in the tree. Build may change it.
type node struct {
	step.Step
	parent   *node
	children []*node
	// missing marks a stand-in for a parent that has not arrived.
	missing bool
	// lost marks such a stand-in once the root has come without it, and underLost the spans below it too.
	lost, underLost bool
	// astray marks a span that lies outside its parent's time, and those below it.
	astray bool
	// restored marks a model call that was given its history. unseenHistory is set if some of that is not known.
	restored      bool
	unseenHistory *step.Blind
	// orphanedBy is the missing span above a model or tool call, if there is one.
	orphanedBy *node
	// isAgent marks a graph's node that is a turn even when it does no work.
	isAgent bool
	// basis is that of the join that put the node under a span of another trace.
	basis string
	// follows holds the joins by which the node comes after work in other traces.
	follows []follow
	turn    *draftTurn
	// walked numbers the walk up the tree in which link first met the node.
	walked int
}

type follow struct {
	from  *node
	basis string
}

// forest holds the spans of a chain's traces as trees.
type forest struct {
	// nodes are in order of their start, and so are each node's children.
	nodes []*node
	byRef map[step.Ref]*node
	// roots holds the root span of each trace whose root has arrived.
	roots map[pcommon.TraceID]*node
}

func newForest(steps []step.Step, delays map[step.Ref]time.Duration) *forest {
	f := &forest{nodes: make([]*node, 0, len(steps)), byRef: make(map[step.Ref]*node, len(steps)), roots: map[pcommon.TraceID]*node{}}
	for i := range steps {
		n := &node{Step: steps[i]}
		n.End = later(n.Start, n.End)
		n.delay(delays[n.Ref])
		f.nodes = append(f.nodes, n)
	}
	slices.SortFunc(f.nodes, compareNodes)
	for _, n := range f.nodes {
		if f.byRef[n.Ref] == nil {
			f.byRef[n.Ref] = n
		}
	}
	for _, n := range f.nodes {
		if n.Parent.IsEmpty() {
			f.roots[n.Ref.Trace] = cmp.Or(f.roots[n.Ref.Trace], n)
			continue
		}
		ref := step.Ref{Trace: n.Ref.Trace, Span: n.Parent}
		if f.byRef[ref] == nil {
			f.byRef[ref] = &node{Step: step.Step{Ref: ref, Start: n.Start, Service: n.Service, Environment: n.Environment}, missing: true}
			f.nodes = append(f.nodes, f.byRef[ref])
		}
		if n.parent = f.byRef[ref]; n.parent.missing {
			n.parent.End = later(n.parent.End, n.End)
		}
	}
	slices.SortFunc(f.nodes, compareNodes)
	f.link()
	return f
}

func compareNodes(a, b *node) int {
	if order := a.Start.Compare(b.Start); order != 0 {
		return order
	}
	return cmp.Or(a.End.Compare(b.End), compareRefs(a.Ref, b.Ref))
}

func compareRefs(a, b step.Ref) int {
	return cmp.Or(bytes.Compare(a.Trace[:], b.Trace[:]), bytes.Compare(a.Span[:], b.Span[:]))
}

// link sets every node's children from the parents, and cuts any circle among them.
func (f *forest) link() {
	for _, n := range f.nodes {
		n.children, n.walked = nil, 0
	}
	for i, n := range f.nodes {
		for n != nil && n.walked == 0 {
			n.walked, n = i+1, n.parent
		}
		if n != nil && n.walked == i+1 {
			n.parent = nil
		}
	}
	for _, n := range f.nodes {
		if n.parent != nil {
			n.parent.children = append(n.parent.children, n)
		}
	}
}

// walk visits every node below its parent, and hands down what visit returns.
func walk[T any](f *forest, visit func(n *node, above T) T) {
	var descend func(*node, T)
	descend = func(n *node, above T) {
		here := visit(n, above)
		for _, child := range n.children {
			descend(child, here)
		}
	}
	for _, n := range f.nodes {
		if n.parent == nil {
			var none T
			descend(n, none)
		}
	}
}

func (n *node) contains(other *node) bool {
	return !other.Start.Before(n.Start.Add(-rounding)) && !other.End.After(n.End.Add(rounding))
}

// addLogs gives each span the content and errors that were sent as log records.
func (f *forest) addLogs(logs []step.Log) {
	if len(logs) == 0 {
		return
	}
	// Records of one call may share a timestamp, and then their order is that of arrival.
	logs = slices.Clone(logs)
	slices.SortStableFunc(logs, func(a, b step.Log) int { return a.Time.Compare(b.Time) })
	contents, prompts := map[*node]*step.Content{}, map[*node][]string{}
	for _, l := range logs {
		n := f.byRef[l.Ref]
		if n == nil || n.Kind == step.Plain {
			continue
		}
		if l.Failure != nil && (n.Failure == nil && !l.Caught || n.Failure != nil && n.Failure.Message == "") {
			n.Failure = l.Failure
		}
		if contents[n] == nil {
			contents[n] = &step.Content{}
		}
		c := contents[n]
		c.Input = append(c.Input, l.Input...)
		if len(c.Output) == 0 {
			c.Output = l.Output
		}
		if l.Tools != nil {
			c.Tools = l.Tools
		}
		if l.Instructions != "" {
			prompts[n] = append(prompts[n], l.Instructions)
		}
		c.Finish, c.Blind = cmp.Or(c.Finish, l.Finish), cmp.Or(c.Blind, l.Blind)
	}
	for n, c := range contents {
		c.Instructions = strings.Join(slices.Compact(prompts[n]), "\n")
		if n.Kind == step.Tool {
			n.takeAsCall(c)
		}
		fill(&n.Content, c)
	}
}

// takeAsCall turns a tool's messages in a log into its arguments and its result.
func (n *node) takeAsCall(c *step.Content) {
	call := toolCall(n)
	for _, part := range step.Parts(c.Input) {
		if call.Text == "" {
			call.Text, call.Hash = part.Text, step.NewPart(step.Call, part.Text).Hash
			n.Input = []*step.Message{{Role: step.Assistant, Parts: []step.Part{call}}}
		}
	}
	for m, part := range step.Parts(c.Output) {
		result := step.NewPart(step.Result, part.Text)
		result.ID, result.Name, result.Failed = n.ID, n.Name, part.Failed
		c.Output = []*step.Message{{Gap: m.Gap, Parts: []step.Part{result}}}
	}
}

// fill completes content from another record of the same work.
func fill(c, other *step.Content) {
	replace := c.Blind != nil && other.Blind == nil && len(other.Input) > 0 && len(other.Output) > 0
	if replace {
		c.Blind = nil
	}
	if replace || len(c.Input) == 0 && len(other.Input) > 0 {
		c.Input, c.Blind = other.Input, cmp.Or(c.Blind, other.Blind)
	}
	if replace || len(c.Output) == 0 && len(other.Output) > 0 {
		c.Output, c.Blind = other.Output, cmp.Or(c.Blind, other.Blind)
	}
	if len(c.Tools) == 0 {
		c.Tools = other.Tools
	}
	c.Instructions, c.Finish = cmp.Or(c.Instructions, other.Instructions), cmp.Or(c.Finish, other.Finish)
	c.StateIn, c.StateOut = cmp.Or(c.StateIn, other.StateIn), cmp.Or(c.StateOut, other.StateOut)
}

// adoptOrphans places spans whose parent was never exported. A parent ends before the root does,
// so once the root is here, the innermost span that covers an orphan's time stands in for it.
func (f *forest) adoptOrphans() {
	adopted := false
	for _, n := range f.nodes {
		home := f.roots[n.Ref.Trace]
		if !n.missing || home == nil || !home.contains(n) {
			continue
		}
		for range window {
			i := sort.Search(len(home.children), func(i int) bool { return home.children[i].Start.After(n.Start) })
			// Rounding alone must not put a short orphan inside the span before it.
			if i == 0 || !home.children[i-1].contains(n) || home.children[i-1].End.Before(n.Start) || home.children[i-1].Kind == step.Model {
				break
			}
			home = home.children[i-1]
		}
		n.parent, n.missing, n.lost, adopted = home, false, true, true
	}
	if adopted {
		f.link()
		f.reviveAgents()
	}
}

// join hangs a trace under the call that started it, or notes that it follows a turn.
func (f *forest) join(joins []Join) {
	if len(joins) == 0 {
		return
	}
	tops := make(map[*node]*node, len(f.nodes))
	walk(f, func(n, top *node) *node {
		tops[n] = cmp.Or(top, n)
		return tops[n]
	})
	joins = slices.Clone(joins)
	slices.SortFunc(joins, func(a, b Join) int {
		return cmp.Or(compareRefs(a.To, b.To), compareRefs(a.From, b.From), cmp.Compare(a.Basis, b.Basis))
	})
	for _, j := range joins {
		from, to := f.byRef[j.From], f.byRef[j.To]
		switch top := tops[to]; {
		case from == nil || to == nil || top == tops[from]:
		case top.parent == nil && runsInside(to, from):
			top.parent, top.basis, top.missing = from, j.Basis, top.missing && to.Kind == step.Model
		default:
			to.follows = append(to.follows, follow{from, j.Basis})
		}
	}
	f.link()
}

func runsInside(to, from *node) bool {
	switch {
	case from.Kind == step.Model:
		return requestsCalls(from) && (to.Kind != step.Model || to.Instructions != from.Instructions)
	case from.Remote && len(from.children) == 0:
		return true
	case from.Kind == step.Agent, from.Kind == step.Node, from.Kind == step.Workflow:
		return from.contains(to)
	}
	return from.Kind == step.Tool || !from.End.Before(to.Start)
}

func requestsCalls(model *node) bool {
	for _, part := range step.Parts(model.Output) {
		if part.Kind == step.Call {
			return true
		}
	}
	return false
}

// responses finds model calls by their response id.
func (f *forest) responses() map[string]*node {
	found := map[string]*node{}
	for _, n := range f.nodes {
		if n.Kind == step.Model && n.ID != "" {
			found[n.ID] = n
		}
	}
	return found
}
