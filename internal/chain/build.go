package chain

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// window bounds every search among neighbours, which keeps Build near-linear on any input.
const window = 64

// Build rebuilds the chain of some steps, which may come in any order and from several traces.
// It changes none of its arguments, and returns nil when no agent or model did any work.
func Build(steps []step.Step, logs []step.Log, joins []Join) *Chain {
	if !slices.ContainsFunc(steps, func(s step.Step) bool { return s.Kind != step.Plain }) {
		return nil
	}
	delays := map[step.Ref]time.Duration{}
	for attempt := 1; ; attempt++ {
		c, inOrder := build(steps, logs, joins, delays)
		if inOrder {
			return c
		}
		if attempt == maxRetimings {
			distrustAll(c, blindClocks)
			return c
		}
	}
}

// build makes the chain with some spans delayed. If the content shows turns out of order, it adds to the delays.
func build(steps []step.Step, logs []step.Log, joins []Join, delays map[step.Ref]time.Duration) (_ *Chain, inOrder bool) {
	f := newForest(steps, delays)
	f.unmakeRefusedModels()
	f.fitClocks()
	f.addLogs(logs)
	f.adoptOrphans()
	f.join(joins)
	f.signCalls()
	f.nestInTools()
	f.unfoldDelegates()
	f.mergeTwins()
	f.lendReplies()
	f.restoreHistories()
	f.resolveCycles()
	f.pairRemotes()

	top := gatherTurns(f)
	turns := listTurns(top)
	if len(turns) == 0 {
		return nil, true
	}
	agents := map[string]bool{}
	for _, t := range turns {
		agents[t.Agent] = true
	}
	c := &Chain{Ended: !slices.ContainsFunc(f.nodes, func(n *node) bool { return f.roots[n.Ref.Trace] == nil })}
	if i := slices.IndexFunc(f.nodes, func(n *node) bool { return n.Conversation != "" }); i >= 0 {
		c.Conversation = f.nodes[i].Conversation
	}
	refused := f.refusals()
	for _, t := range slices.Backward(turns) {
		t.transcribe(agents)
		t.dropRefused(refused)
	}
	markLostCalls(turns)
	nameTurns(turns, f)
	for _, t := range turns {
		c.Turns = append(c.Turns, &t.Turn)
		c.Tokens.Input += t.Tokens.Input
		c.Tokens.Output += t.Tokens.Output
	}
	c.Handoffs = handoffs(top, turns)
	if len(delays) > 0 || slices.ContainsFunc(turns, func(t *draftTurn) bool { return t.span.astray }) {
		distrustOrder(c)
	}
	if slices.ContainsFunc(f.nodes, func(n *node) bool { return n.Kind == step.Tool && n.underLost && n.turn == nil }) {
		distrustAll(c, SpanLost) // Any of the turns may have made that call.
	}
	if slices.ContainsFunc(f.nodes, func(n *node) bool { return n.Kind == step.Node && n.underLost }) {
		c.Blind = cmp.Or(c.Blind, SpanLost) // It may have been the outer graph's node, with the state that was handed on.
	}
	if slices.ContainsFunc(logs, f.lacksSpanOf) {
		distrustAll(c, blindLoggedCall)
	}
	inOrder = !retime(top, delays)
	c.Evaluations, c.Verdicts = evaluations(f, logs), verdicts(f, turns)
	c.Root = turns[0].Ref
	if root := f.roots[c.Root.Trace]; root != nil {
		c.Root = root.Ref
	}
	// A chain is held for a while, and must not keep alive what it was built from.
	for _, t := range turns {
		for _, made := range t.calls {
			made.span = nil
		}
		*t = draftTurn{Turn: t.Turn}
	}
	return c, inOrder
}

// listTurns lists all turns by their start. A caller comes first whatever its clock says.
func listTurns(top []*draftTurn) (turns []*draftTurn) {
	var visit func(list []*draftTurn, outer *draftTurn)
	visit = func(list []*draftTurn, outer *draftTurn) {
		for _, t := range list {
			t.outer, t.began, t.listed = outer, t.Start, true
			if outer != nil {
				t.began = later(t.Start, outer.began)
			}
			turns = append(turns, t)
			visit(t.inner, t)
		}
	}
	visit(top, nil)
	slices.SortStableFunc(turns, func(a, b *draftTurn) int { return a.began.Compare(b.began) })
	return turns
}

func evaluations(f *forest, logs []step.Log) (out []Evaluation) {
	var responses map[string]*node
	add := func(list []step.Evaluation, ref step.Ref, at time.Time) {
		for _, e := range list {
			if responses == nil {
				responses = f.responses()
			}
			judged := Evaluation{Evaluation: e, Ref: ref, Time: at}
			if n := cmp.Or(responses[e.ResponseID], f.byRef[ref]); n != nil {
				judged.Ref = n.Ref
				if t := n.turn.current(); t != nil {
					judged.Turn = &t.Turn
				}
			}
			out = append(out, judged)
		}
	}
	for _, n := range f.nodes {
		add(n.Evaluations, n.Ref, n.End)
	}
	for _, l := range logs {
		add(l.Evaluations, l.Ref, l.Time)
	}
	slices.SortStableFunc(out, func(a, b Evaluation) int {
		return cmp.Or(a.Time.Compare(b.Time), compareRefs(a.Ref, b.Ref), cmp.Compare(a.Name, b.Name))
	})
	return out
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// recent returns the end of a list that is within the window.
func recent[T any](list []T) []T { return list[max(0, len(list)-window):] }

func filter[T any](list []T, keep func(T) bool) (out []T) {
	for _, item := range list {
		if keep(item) {
			out = append(out, item)
		}
	}
	return out
}
