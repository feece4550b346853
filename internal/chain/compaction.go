package chain

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// splitCompacted makes two turns of one whose history was replaced by a summary, at every depth.
func splitCompacted(turns []*draftTurn) (out []*draftTurn) {
	for _, t := range turns {
		for ; t != nil; t = t.rest {
			for i := range len(t.models) - 1 {
				if t.summarises(i) {
					t.splitAfter(i)
					break
				}
			}
			t.inner, out = splitCompacted(t.inner), append(out, t)
		}
	}
	if len(out) > len(turns) {
		slices.SortStableFunc(out, compareTurns)
	}
	return out
}

// summarises reports whether the turn's model call i read the history, and its reply then took that history's place.
func (t *draftTurn) summarises(i int) bool {
	writer, next := t.models[i], t.models[i+1]
	summary := replyText(writer)
	if len(summary) < 3*minEvidence || awaitsTools(writer) || len(next.Input) == 0 || writer.Blind != nil || next.Blind != nil {
		return false
	}
	before := t.span
	if i > 0 {
		before = t.models[i-1]
	}
	// One message is a task and no history, and other instructions make the next call another step of a pipeline.
	if len(before.Input) < 2 && !awaitsTools(before) || i > 0 && !strings.HasPrefix(next.Instructions, before.Instructions) {
		return false
	}
	// A sliding window keeps the last reply too, but as the reply that it was.
	ordinary := writer.Instructions == next.Instructions && slices.ContainsFunc(next.Input, func(m *step.Message) bool {
		return m.Role == step.Assistant && len(m.Parts) > 0 && m.Parts[0].Text == summary
	})
	if ordinary || !next.shows(summary) {
		return false
	}
	for _, part := range step.Parts(before.Input[:min(len(before.Input), window)]) {
		if writer.shows(part.Text) && !next.shows(part.Text) {
			return true
		}
	}
	return false
}

func replyText(model *node) (text string) {
	for _, part := range step.Parts(model.Output) {
		if part.Kind == step.Text {
			text = part.Text
		}
	}
	return text
}

// shows reports whether a model call's input held a text.
func (n *node) shows(text string) bool {
	for _, part := range step.Parts(n.Input) {
		if holds(part.Text, text) {
			return true
		}
	}
	return holds(n.Instructions, text)
}

// splitAfter ends the turn with its model call i, and moves all later work to a turn that continues it.
func (t *draftTurn) splitAfter(i int) {
	writer, next := t.models[i], t.models[i+1]
	first, second := *t.span, *t.span
	first.Output, first.StateOut, first.Failure = nil, "", nil
	second.Input, second.StateIn, second.Tokens = nil, "", step.Tokens{}
	if slices.ContainsFunc(t.models, func(m *node) bool { return m.Tokens != step.Tokens{} }) {
		first.Tokens = step.Tokens{}
	}
	rest := &draftTurn{Turn: t.Turn, place: t.place, span: &second, implicit: t.implicit, head: t.origin(), models: t.models[i+1:]}
	rest.Ref, rest.Start, rest.Continues, rest.follows = next.Ref, later(next.Start, t.Start), &t.Turn, nil
	t.span, t.rest, t.End, t.models = &first, rest, later(writer.End, t.Start), t.models[:i+1:i+1]

	rest.tools = filter(t.tools, func(n *node) bool { return !n.Start.Before(next.Start) })
	t.tools = filter(t.tools, func(n *node) bool { return n.Start.Before(next.Start) })
	for _, n := range slices.Concat(rest.models, rest.tools) {
		n.turn = rest
	}
	moved := func(callee *draftTurn) bool {
		return callee.via != nil && callee.via.turn == rest || callee.via == nil && !callee.Start.Before(next.Start)
	}
	rest.inner = filter(t.inner, moved)
	t.inner = slices.DeleteFunc(t.inner, moved)
}

// origin is the first part of a compacted turn, and any other turn itself.
func (t *draftTurn) origin() *draftTurn {
	if t.head != nil {
		return t.head
	}
	return t
}

// finalPart is the part of a turn that gave its answer.
func (t *draftTurn) finalPart() *draftTurn {
	for t != nil && t.rest != nil {
		t = t.rest
	}
	return t
}

// writesSummary reports whether a model call is the one that compacted the turn.
func (t *draftTurn) writesSummary(model *node) bool {
	return t.rest != nil && model == t.models[len(t.models)-1]
}

// linkCompactions links the parts of each compacted turn.
func (l *linker) linkCompactions(turns []*draftTurn) {
	for _, t := range turns {
		if t.rest != nil {
			l.from[t.rest], l.passed[t] = t, true
			l.add(t, t.rest, Handoff{Kind: Compaction, Basis: "content", Time: t.rest.Start, Had: t.Entries, Sent: []string{t.Answer}})
		}
	}
}
