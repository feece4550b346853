package chain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// describe gathers what a turn's spans say of it, apart from its messages.
func (t *draftTurn) describe() {
	s := t.span
	t.StateIn, t.StateOut, t.Failure = s.StateIn, s.StateOut, s.Failure
	if t.implicit && len(t.models) > 0 {
		t.Failure = t.models[len(t.models)-1].Failure
	}
	t.Instructions = instructions(filter(t.models, func(m *node) bool { return !t.writesSummary(m) }))
	t.ModelCalls = slices.Grow(t.ModelCalls, len(t.models))
	for _, m := range t.models {
		t.PromptVersion = cmp.Or(t.PromptVersion, m.PromptVersion)
		t.Tokens.Input += m.Tokens.Input
		t.Tokens.Output += m.Tokens.Output
		finish := m.Finish
		if (finish == "" || finish == "stop") && awaitsTools(m) {
			finish = "tool_call"
		}
		t.ModelCalls = append(t.ModelCalls, ModelCall{Model: m.Name, Ref: m.Ref, Start: m.Start, End: m.End, Tokens: m.Tokens, Finish: finish, Failure: m.Failure})
	}
	t.Instructions, t.PromptVersion = cmp.Or(t.Instructions, s.Instructions), cmp.Or(t.PromptVersion, s.PromptVersion)
	// An agent's own count may include its delegates', so it only stands in for theirs and its models'.
	if !slices.ContainsFunc(t.inner, func(callee *draftTurn) bool { return callee.Tokens != step.Tokens{} }) {
		t.Tokens = cmp.Or(t.Tokens, s.Tokens)
	}
	index := map[string]int{}
	for _, n := range slices.Concat(t.models, []*node{s}, t.tools) {
		for _, spec := range n.Tools {
			if i, ok := index[spec.Name]; !ok {
				index[spec.Name], t.Tools = len(t.Tools), append(t.Tools, spec)
			} else if t.Tools[i].Parameters == "" && spec.Parameters != "" {
				t.Tools[i] = spec
			}
		}
	}
}

// instructions gives the first call's, and the lines that later ones add, since a prompt that changes may carry data.
func instructions(models []*node) string {
	if len(models) == 0 {
		return ""
	}
	first := models[0].Instructions
	if !slices.ContainsFunc(models, func(m *node) bool { return m.Instructions != first }) {
		return first
	}
	lines, seen, previous := []string{first}, map[string]bool{"": true}, first
	for line := range strings.SplitSeq(first, "\n") {
		seen[line] = true
	}
	for _, m := range models {
		if m.Instructions == previous {
			continue
		}
		previous = m.Instructions
		for line := range strings.SplitSeq(previous, "\n") {
			if !seen[line] {
				seen[line], lines = true, append(lines, line)
			}
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
