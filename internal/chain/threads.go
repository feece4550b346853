package chain

import (
	"cmp"
	"slices"
	"strings"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// looseCall is a model or tool call with no agent's span above it, or none yet.
type looseCall struct {
	*node
	place
	workflow *node
}

// threads makes turns of loose calls, by the conversations that they carry on.
// It also returns the memory operations that belong to none.
func threads(loose []looseCall) (turns []*draftTurn, strays []*node) {
	slices.SortFunc(loose, func(a, b looseCall) int { return compareNodes(a.node, b.node) })
	w := weaver{firstShown: map[uint64]*node{}, workflows: map[*node][]*draftTurn{}, scopes: map[scope]*loom{}}
	for _, c := range loose {
		if c.Kind == step.Model {
			w.noteResults(c.node)
		}
	}
	for _, c := range loose {
		// One running agent's calls may lie under several missing spans, such as one for each pass of its loop.
		scope := scope{via: c.via}
		if c.via == nil && c.orphaned != nil {
			scope.running = c.orphaned.Ref.Trace
		}
		if w.scopes[scope] == nil {
			w.scopes[scope] = &loom{}
		}
		if c.Kind == step.Model {
			w.addModel(w.scopes[scope], c)
		} else {
			w.addTool(w.scopes[scope], c)
		}
	}
	for workflow, inside := range w.workflows {
		if workflow != nil && len(inside) == 1 {
			inside[0].Agent = cmp.Or(inside[0].Agent, workflow.Name)
		}
	}
	sharing := map[*node]int{}
	for _, t := range w.turns {
		sharing[t.orphaned]++
	}
	for _, t := range w.turns {
		// A lone thread's missing parent is its agent's span, so the turn keeps its ref when that arrives.
		if t.via == nil && t.orphaned != nil && sharing[t.orphaned] == 1 {
			t.Ref = t.orphaned.Ref
		}
	}
	return w.turns, w.strays
}

type weaver struct {
	turns []*draftTurn
	// firstShown gives the first model call that was shown a tool's result.
	firstShown map[uint64]*node
	workflows  map[*node][]*draftTurn
	scopes     map[scope]*loom
	strays     []*node
}

// scope is a tool, or the trace whose missing spans lie above a call, or neither.
type scope struct {
	via     *node
	running pcommon.TraceID
}

// loom holds the threads and tool calls of one scope.
type loom struct {
	threads []*draftTurn
	tools   []*node
}

func (w *weaver) noteResults(model *node) {
	for _, part := range step.Parts(recent(model.Input)) {
		if part.Kind == step.Result && w.firstShown[part.Hash] == nil {
			w.firstShown[part.Hash] = model
		}
	}
}

func (w *weaver) addModel(l *loom, c looseCall) {
	for _, t := range slices.Backward(recent(l.threads)) {
		if len(t.models) == 0 {
			continue
		}
		last := t.models[len(t.models)-1]
		if areTwins(last, c.node) {
			last.absorb(c.node)
			return
		}
		same := last.Owner == c.Owner && (c.Owner != "" || last.Instructions == c.Instructions)
		related := last.orphanedBy == c.orphanedBy || len(last.Input) > 0 && len(c.Input) > len(last.Input)
		unfinished := awaitsTools(last) && !transfers(last) || last.Failure != nil
		if same && related && unfinished && !t.transferred() && !c.Start.Before(last.End.Add(-rounding)) && extends(c.node, last) {
			t.extend(c.node)
			return
		}
	}
	t := w.start(l, c)
	if t.via == nil {
		t.via = l.runningTool(c.node)
	}
}

func (w *weaver) start(l *loom, c looseCall) *draftTurn {
	t := &draftTurn{place: c.place, implicit: true, span: &node{Step: step.Step{Ref: c.Ref, Off: c.Off}}, Turn: Turn{
		Agent: c.Owner, Service: c.Service, Environment: c.Environment, SDK: c.SDK, Ref: c.Ref, Start: c.Start, Ended: c.orphaned == nil,
	}}
	t.extend(c.node)
	l.threads, w.turns, w.workflows[c.workflow] = append(l.threads, t), append(w.turns, t), append(w.workflows[c.workflow], t)
	return t
}

func (t *draftTurn) extend(n *node) {
	t.take(n)
	t.End = later(t.End, n.End)
}

func (t *draftTurn) transferred() bool {
	return len(t.tools) > 0 && toolCall(t.tools[len(t.tools)-1]).Steer == step.Transfer
}

// transfers reports whether a model call passed control, which may have no span of its own.
func transfers(model *node) bool {
	for _, part := range step.Parts(model.Output) {
		if part.Steer == step.Transfer {
			return true
		}
	}
	return false
}

// runningTool finds, in a trace without nesting, the tool call inside which a new thread began.
func (l *loom) runningTool(model *node) (found *node) {
	task := ""
	for _, part := range step.Parts(model.Input) {
		task = part.Text
	}
	for _, tool := range recent(l.tools) {
		around := tool.orphanedBy == model.orphanedBy && tool.contains(model) && model.Start.Before(tool.End)
		if around && (found == nil || holds(toolCall(tool).Text, task) || !holds(toolCall(found).Text, task)) {
			found = tool
		}
	}
	return found
}

// addTool gives a tool call to the thread that went on to read its result, else to the last that asked for one.
func (w *weaver) addTool(l *loom, c looseCall) {
	var reader *node
	if result, ok := toolResult(c.node); ok {
		reader = w.firstShown[result.Hash]
	}
	var best *draftTurn
	bestScore := -1
	for _, t := range recent(l.threads) {
		if len(t.models) == 0 {
			continue
		}
		last, score := t.models[len(t.models)-1], 0
		if awaitsTools(last) && !t.transferred() {
			score += 2
			if reader != nil && reader.Instructions == last.Instructions {
				score++
			}
		}
		if !last.End.After(c.Start.Add(rounding)) {
			score += 4
		}
		if last.orphanedBy == c.orphanedBy {
			score += 8
		} else if score < 6 {
			continue // Under another missing span, only a thread that waits for a tool can be its owner.
		}
		if score > bestScore || score == bestScore && !last.End.Before(best.models[len(best.models)-1].End) {
			best, bestScore = t, score
		}
	}
	switch {
	case best != nil:
		best.extend(c.node)
		l.tools = append(l.tools, c.node)
	case c.Operation != "":
		w.strays = append(w.strays, c.node)
	case c.orphaned != nil && toolCall(c.node).Steer == step.Transfer:
		// Where transfers nest, the model call around this one arrives only when the whole run ends.
		if n := len(w.turns); n > 0 && !w.turns[n-1].Ended && !w.turns[n-1].transferred() {
			w.turns[n-1].extend(c.node)
		} else {
			w.start(l, c)
		}
	}
}

// minEvidence is the length from which a text is unlikely to turn up in another by chance.
const minEvidence = 8

// holds reports whether a text was passed on within another, escaped or not.
func holds(text, passed string) bool {
	if len(passed) < minEvidence {
		return false
	}
	if strings.Contains(text, passed) {
		return true
	}
	longest := ""
	for run := range strings.FieldsFuncSeq(passed, func(r rune) bool { return r == '"' || r == '\'' || r == '\\' || r < ' ' }) {
		if len(run) > len(longest) {
			longest = run
		}
	}
	return len(longest) >= 5*minEvidence && strings.Contains(text, longest)
}
