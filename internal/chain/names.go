package chain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// plainName is equal for the spellings of a name in a tool, a span and a service.
func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// nameTurns names the agents whose spans do not.
func nameTurns(turns []*draftTurn, f *forest) {
	if !slices.ContainsFunc(turns, func(t *draftTurn) bool { return t.Agent == "" }) {
		return
	}
	authors := authors(f)
	byPrompt := map[string]string{}
	for i, t := range turns {
		if t.head != nil {
			continue
		}
		if t.Agent == "" {
			t.Agent = t.signedName(authors)
		}
		if t.Agent == "" && i > 0 && t.via == nil {
			if c := turns[i-1].lastTransfer(); c != nil && c.steer == step.Transfer {
				t.Agent = c.target
			}
		}
		if t.Agent == "" && t.via != nil {
			t.Agent = cmp.Or(toolCall(t.via).Target, t.via.Name)
		}
		if t.Instructions != "" {
			byPrompt[t.Instructions] = cmp.Or(byPrompt[t.Instructions], t.Agent)
		}
	}
	unknown := 0
	for _, t := range turns {
		if t.head != nil {
			t.Agent, t.anonymous, t.Unnamed = t.head.Agent, t.head.anonymous, t.head.Unnamed
			continue
		}
		t.Agent = cmp.Or(t.Agent, byPrompt[t.Instructions])
		t.anonymous, t.Unnamed = t.implicit && t.Agent == "", t.Agent == ""
		switch {
		case t.Agent != "":
		case t.Remote:
			t.Agent = "remote-agent"
		case t.Instructions != "":
			// A prompt's first words say who the agent is; what varies comes later.
			t.Agent = fmt.Sprintf("agent-%04x", uint16(xxh3.HashString(t.Instructions[:min(len(t.Instructions), 80)])))
		default:
			unknown++
			t.Agent = fmt.Sprintf("agent-%d", unknown)
		}
	}
}

// authors finds the names under which a workflow's output lists each text and call.
func authors(f *forest) map[uint64]string {
	found := map[uint64]string{}
	for _, n := range f.nodes {
		if n.Kind != step.Workflow {
			continue
		}
		for m, part := range step.Parts(n.Output) {
			if m.Role == step.Assistant && m.Name != "" {
				found[part.Hash+xxh3.HashString(part.ID)], found[xxh3.HashString(part.ID)] = m.Name, m.Name
			}
		}
	}
	delete(found, xxh3.HashString(""))
	return found
}

func (t *draftTurn) signedName(authors map[uint64]string) string {
	for _, tool := range t.tools {
		if name := authors[xxh3.HashString(tool.ID)]; name != "" {
			return name
		}
	}
	for _, m := range t.models {
		for _, part := range step.Parts(m.Output) {
			if name := authors[part.Hash+xxh3.HashString(part.ID)]; name != "" {
				return name
			}
		}
	}
	return ""
}
