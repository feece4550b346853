package chain

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// draftTurn is a Turn while it is being built.
type draftTurn struct {
	Turn
	place
	// span is the agent's own span or, in an implicit turn, an empty stand-in.
	span     *node
	implicit bool
	// node is the name of the graph's node that the turn ran in.
	node string
	// anonymous marks an implicit turn whose name is made up.
	anonymous     bool
	models, tools []*node
	inner         []*draftTurn
	outer         *draftTurn
	// into is the turn that took this one's place.
	into   *draftTurn
	listed bool
	// began is its start, or its caller's if that is later.
	began time.Time
	calls []*call
	// rest goes on after a summary replaced this turn's history, and head is the first of such parts.
	head, rest *draftTurn
}

// place says where in the forest a turn stands.
type place struct {
	// via is the tool inside which the turn ran.
	via *node
	// orphaned is the missing span above it. Turns under different ones may have nothing to do with each other.
	orphaned *node
	// group is the nearest span above it that may be a wrapper.
	group   *draftTurn
	basis   string
	follows []follow
}

// current follows a turn through merges. It gives nil for a span that proved to be no turn.
func (t *draftTurn) current() *draftTurn {
	for t != nil && t.into != nil {
		if t.into.into != nil {
			t.into = t.into.into
		}
		t = t.into
	}
	if t == nil || !t.listed {
		return nil
	}
	return t
}

func (t *draftTurn) works() bool { return len(t.models)+len(t.tools) > 0 }

// gatherTurns gives every model and tool call to a turn, and returns the outermost turns.
func gatherTurns(f *forest) []*draftTurn {
	type context struct {
		place
		owner    *draftTurn
		workflow *node
	}
	var all []*draftTurn
	var loose []looseCall
	walk(f, func(n *node, c context) context {
		if n.missing {
			c.orphaned = n
		}
		c.basis = cmp.Or(n.basis, c.basis)
		if n.follows != nil {
			c.follows = n.follows
		}
		n.turn = c.owner
		switch n.Kind {
		case step.Agent, step.Node:
			n.turn = &draftTurn{place: c.place, span: n, outer: c.owner, Turn: Turn{
				Agent: n.Name, Service: n.Service, Environment: n.Environment, SDK: n.SDK, Ref: n.Ref, Start: n.Start, End: n.End,
				// An unnamed agent may yet be named by the span around it.
				Ended: n.Name != "" || n.parent == nil || !n.parent.missing,
			}}
			all = append(all, n.turn)
			return context{owner: n.turn, place: place{group: n.turn}}
		case step.Workflow:
			if n.Name != "" {
				c.workflow = n
			}
		case step.Model, step.Tool:
			n.orphanedBy = c.orphaned
			if c.owner == nil || c.via != nil && n.Operation == "" {
				loose = append(loose, looseCall{n, c.place, c.workflow})
			} else {
				c.owner.take(n)
			}
			if n.Kind == step.Tool {
				return context{owner: c.owner, place: place{via: n, orphaned: c.orphaned}}
			}
		}
		return c
	})
	implicit, strays := threads(loose)
	all = append(all, implicit...)

	var top []*draftTurn
	for _, t := range all {
		if t.via != nil && t.via.turn != nil && t.via.turn != t {
			t.outer = t.via.turn
		}
		if t.outer == nil {
			top = append(top, t)
		} else {
			t.outer.inner = append(t.outer.inner, t)
		}
	}
	var kept []*draftTurn
	for _, t := range top {
		kept = t.unwrap(kept)
	}
	kept = mergeContinued(kept)
	for _, operation := range strays {
		giveToNeighbour(kept, operation)
	}
	return splitCompacted(kept)
}

// giveToNeighbour gives a memory operation that the application made outside any agent to the turn that it served:
// a search to the next one, and a write to the last.
func giveToNeighbour(turns []*draftTurn, operation *node) {
	i := sort.Search(len(turns), func(i int) bool { return turns[i].Start.After(operation.Start) })
	if operation.Operation != "search_memory" {
		i--
	}
	if i >= 0 && i < len(turns) && turns[i].Ref.Trace == operation.Ref.Trace {
		turns[i].take(operation)
	}
}

func (t *draftTurn) take(n *node) {
	n.turn = t
	if n.Kind == step.Model {
		t.models = append(t.models, n)
	} else {
		t.tools = append(t.tools, n)
	}
	if t.follows == nil {
		t.follows = n.follows
	}
}

// unwrap appends t to out or, if t only wraps other turns, appends those.
func (t *draftTurn) unwrap(out []*draftTurn) []*draftTurn {
	slices.SortFunc(t.models, compareNodes)
	t.models = withoutTwins(t.models)
	if t.Agent == "" && len(t.models) > 0 {
		t.Agent = t.models[0].Owner
	}
	first := len(out)
	for _, child := range t.inner {
		out = child.unwrap(out)
	}
	inner := out[first:]
	switch {
	case t.works() || len(inner) > 0 && t.actsItself(inner):
		t.inner = nil
		for _, child := range inner {
			if child.via == nil && child.Agent != "" && plainName(child.Agent) == plainName(t.Agent) {
				t.models, child.models = longerFirst(t.models, child.models)
				t.tools, child.tools = longerFirst(t.tools, child.tools)
				t.absorb(child)
			} else {
				t.inner = append(t.inner, child)
			}
		}
		return append(out[:first], t)
	case len(inner) == 0 && (t.span.Kind == step.Agent || t.span.isAgent):
		t.inner, t.Remote = nil, t.span.Remote
		t.Hosted = t.Remote && hasInput(t.span) && hasOutput(t.span)
		return append(out, t)
	case len(inner) == 0:
		t.into = t.outer // a node of plain code
		return out
	}
	t.dissolve(inner)
	return out
}

// actsItself reports whether a span without calls of its own is an agent nonetheless.
func (t *draftTurn) actsItself(inner []*draftTurn) bool {
	first := inner[0]
	if t.span.Remote || t.Agent == "" || first.Agent == "" || plainName(first.Agent) == plainName(t.Agent) {
		return false
	}
	if t.span.Kind == step.Node {
		return len(inner) == 1 && losesState(t.span, first.span)
	}
	// Where no model call is recorded at all, their absence here proves nothing.
	return hasInput(t.span) && hasOutput(t.span) && !slices.ContainsFunc(inner, func(t *draftTurn) bool { return t.works() || t.Remote })
}

// losesState reports whether a node left a key of the state as it was, although its sub-graph wrote it.
func losesState(wrapper, inner *node) bool {
	if !hasOutput(wrapper) {
		return false
	}
	before := gjson.Parse(wrapper.StateIn).Map()
	for key, value := range gjson.Parse(inner.StateOut).Map() {
		if old, shared := before[key]; shared && old.Raw != value.Raw && !strings.Contains(wrapper.StateOut, value.Raw) {
			return true
		}
	}
	return false
}

func hasInput(n *node) bool  { return len(n.Input) > 0 || n.StateIn != "" }
func hasOutput(n *node) bool { return len(n.Output) > 0 || n.StateOut != "" }

// dissolve puts a wrapper's turns in its place.
func (t *draftTurn) dissolve(inner []*draftTurn) {
	t.into = inner[len(inner)-1]
	if inner[0].follows == nil {
		inner[0].follows = t.follows
	}
	if t.via != nil || t.orphaned != nil || t.basis != "" {
		for _, child := range inner {
			child.via, child.orphaned, child.basis = t.via, t.orphaned, cmp.Or(child.basis, t.basis)
		}
	}
	if len(inner) > 1 {
		return
	}
	only := inner[0]
	only.Agent, only.group = cmp.Or(only.Agent, t.Agent), t.group
	only.Ended = only.Ended && (only.Agent != "" || t.Ended)
	only.span.Failure, only.span.Tokens = cmp.Or(only.span.Failure, t.span.Failure), cmp.Or(only.span.Tokens, t.span.Tokens)
	if t.span.Kind == step.Node {
		only.node = t.span.Name
		// The state that counts is that of the graph in which the handoffs happen.
		only.span.StateIn, only.span.StateOut = cmp.Or(t.span.StateIn, only.span.StateIn), cmp.Or(t.span.StateOut, only.span.StateOut)
	}
	if !t.span.Remote && (only.span.Name == "" || plainName(only.Agent) == plainName(t.Agent)) {
		fill(&only.span.Content, &t.span.Content)
	}
}

// absorb takes over the work of another span of the same turn.
func (t *draftTurn) absorb(other *draftTurn) {
	t.models, t.tools, t.inner = append(t.models, other.models...), append(t.tools, other.tools...), append(t.inner, other.inner...)
	t.End, t.Ended, other.into = later(t.End, other.End), t.Ended && other.Ended, t
}

// longerFirst lets the shorter list be appended, so that a tower of merges is not copied at every floor.
func longerFirst(a, b []*node) (_, _ []*node) {
	if len(a) < len(b) {
		return b, a
	}
	return a, b
}

// mergeContinued makes one turn of an agent's consecutive spans in one conversation, at every depth.
func mergeContinued(turns []*draftTurn) (out []*draftTurn) {
	slices.SortStableFunc(turns, compareTurns)
	last := map[[2]*node]*draftTurn{}
	for _, t := range turns {
		slices.SortFunc(t.models, compareNodes)
		scope := [2]*node{t.via, t.orphaned}
		switch before := last[scope]; {
		case before != nil && t.runsToolsOf(before):
			before.absorb(t)
		case before != nil && t.continues(before):
			before.absorb(t)
			s := before.span
			s.Output, s.StateOut, s.Failure = t.span.Output, t.span.StateOut, t.span.Failure
			s.Tokens = step.Tokens{Input: s.Tokens.Input + t.span.Tokens.Input, Output: s.Tokens.Output + t.span.Tokens.Output}
		default:
			last[scope], out = t, append(out, t)
		}
	}
	for _, t := range out {
		slices.SortFunc(t.models, compareNodes)
		t.inner = mergeContinued(t.inner)
	}
	return out
}

func compareTurns(a, b *draftTurn) int {
	return cmp.Or(a.Start.Compare(b.Start), a.End.Compare(b.End), compareRefs(a.Ref, b.Ref))
}

// runsToolsOf recognises the node of a graph that executes the calls which the node before it asked for.
func (t *draftTurn) runsToolsOf(before *draftTurn) bool {
	return t.span.Kind == step.Node && len(t.models) == 0 && len(t.tools) > 0 && len(before.models) > 0 && awaitsTools(before.models[len(before.models)-1])
}

// awaitsTools reports whether a model asked the application to run a tool.
func awaitsTools(model *node) bool {
	for _, part := range step.Parts(model.Output) {
		if part.Kind == step.Call && !part.Hosted {
			return true
		}
	}
	return model.Finish == "tool_call"
}

func (t *draftTurn) continues(before *draftTurn) bool {
	if len(t.models) == 0 || len(before.models) == 0 || t.Service != before.Service || !before.precedes(t) || t.Agent != before.Agent {
		return false
	}
	next, previous := t.models[0], before.models[len(before.models)-1]
	if t.Agent == "" && (next.Instructions != previous.Instructions || len(next.Input) == 0) {
		return false
	}
	return extends(next, previous)
}

// extends reports whether a model call may be a later one of the same conversation.
func extends(next, previous *node) bool {
	if len(next.Input) == 0 || len(previous.Input) == 0 {
		return true
	}
	var newest uint64
	for _, part := range step.Parts(previous.Input) {
		newest = part.Hash
	}
	for _, part := range step.Parts(next.Input) {
		if part.Hash == newest {
			return true
		}
	}
	return newest == 0
}

// precedes reports whether t ended before next began, as far as their clocks can tell.
func (t *draftTurn) precedes(next *draftTurn) bool {
	slack := min(t.End.Sub(t.Start), next.End.Sub(next.Start)) / 2
	if t.Service == next.Service {
		slack = min(slack, 2*rounding)
	}
	return !t.End.After(next.Start.Add(slack))
}
