package judge

import (
	"slices"
	"sort"
	"strconv"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/judge/score"
)

const (
	// A turn or a step costs about this much before any of its text, and is not worth showing with less text.
	turnBytes, stepBytes, leastTextBytes = 60, 40, 40
	maxNameBytes                         = 64
	// The request and the answer get this many times the room of any other text.
	endWeight = 4
)

type shownTurn struct {
	Turn     int         `json:"turn"`
	Agent    string      `json:"agent"`
	CalledBy string      `json:"called_by,omitempty"`
	Note     string      `json:"note,omitempty"`
	Steps    []shownStep `json:"steps"`
}

// shownStep is what happened, as in "calls get_order", and its text.
type shownStep [2]string

// line is a step before it is cut to size.
type line struct {
	turn   int
	label  string
	doc    *facts.Doc
	weight int
}

// transcript tells a chain in at most maxBytes of JSON, and returns the turns that it numbers.
// It has each text once, and of a long one the parts that bear on the request and the answer.
func transcript(c *diff.Chain, maxBytes int) (string, []*diff.Turn) {
	answerer := score.Answerer(c)
	focus := focusOn(append(c.Request.Docs, answerer.Reply)...)
	turns := ends(c.Turns, max(2, maxBytes/(8*turnBytes)))
	if !slices.Contains(turns, answerer) {
		turns = append(turns, answerer)
	}
	lines := linesOf(c, turns, answerer)
	// Escapes make JSON longer than its texts, by an amount that only writing it shows.
	for room := maxBytes; ; {
		data := quoted(map[string]any{"turns": show(turns, lines, focus, room)})
		if len(data) <= maxBytes || room < turnBytes {
			return data, turns
		}
		room = min(room*9/10, room*maxBytes/len(data))
	}
}

// ends keeps the first and the last of a list, n in all.
func ends[T any](list []T, n int) []T {
	if len(list) <= n {
		return slices.Clone(list)
	}
	return slices.Concat(list[:n/2], list[len(list)-(n-n/2):])
}

func linesOf(c *diff.Chain, turns []*diff.Turn, answerer *diff.Turn) []line {
	var lines []line
	firstIn := map[*facts.Doc]int{}
	for i, t := range turns {
		add := func(label string, doc *facts.Doc, weight int) {
			if first, repeated := firstIn[doc]; repeated && len(doc.Text) > leastTextBytes && weight < endWeight {
				doc = &facts.Doc{Text: "(as in turn " + strconv.Itoa(first+1) + ")"}
			} else {
				firstIn[doc] = i
			}
			lines = append(lines, line{i, label, doc, weight})
		}
		if t.Instructions != "" {
			add("instructions", t.Prompt, 1)
		}
		if len(t.Tools) > 0 {
			add("tools offered", c.Read(toolNames(t)), 1)
		}
		for _, e := range t.Log {
			_, repeated := firstIn[e.Doc]
			switch {
			case repeated && (e.Kind == chain.Inherited || e.Kind == chain.InheritedResult):
			case e.Doc == answerer.Reply && t == answerer && e.Kind == chain.Said:
			case e.Kind == chain.Given && i == 0:
				add("user", e.Doc, endWeight)
			default:
				add(labelOf(e), e.Doc, 1)
			}
		}
		if t == answerer {
			add("final answer", t.Reply, endWeight)
		}
	}
	return lines
}

func toolNames(t *diff.Turn) (names string) {
	for _, tool := range t.Tools[:min(len(t.Tools), 100)] {
		names += tool.Name + " "
	}
	return names
}

func labelOf(e diff.Entry) string {
	switch {
	case e.Kind == chain.Called:
		return "calls " + clip(e.Call.Name, maxNameBytes)
	case e.Kind == chain.Returned && e.Call.Failure != nil:
		return "tool fails"
	case e.Kind == chain.Returned:
		return "result of " + clip(e.Call.Name, maxNameBytes)
	case e.Kind == chain.Given:
		return "is told"
	case e.Kind == chain.Said:
		return "says"
	}
	return "history"
}

// show gives every line the same room by weight, and what a short one leaves to the long ones.
func show(turns []*diff.Turn, lines []line, focus focus, room int) []shownTurn {
	shown := make([]shownTurn, len(turns))
	for i, t := range turns {
		shown[i] = shownTurn{Turn: i + 1, Agent: clip(t.Agent, maxNameBytes), Steps: []shownStep{}}
		if t.Parent != nil {
			shown[i].CalledBy = clip(t.Parent.Agent, maxNameBytes)
		}
		if t.Blind != nil {
			shown[i].Note = "not fully recorded"
		}
	}
	room -= len(turns) * turnBytes
	kept := fewer(lines, max(2, room/(stepBytes+2*leastTextBytes)))
	room -= len(kept) * stepBytes
	share := max(leastTextBytes/2, sort.Search(max(room, 0), func(share int) bool {
		total := 0
		for _, l := range kept {
			total += min(len(l.doc.Text), share*l.weight)
		}
		return total > room
	})-1)
	for _, l := range kept {
		shown[l.turn].Steps = append(shown[l.turn].Steps, shownStep{l.label, focus.excerpt(l.doc, share*l.weight)})
	}
	return shown
}

// fewer keeps about n lines: those at both ends, and the answer wherever it stands.
func fewer(lines []line, n int) []line {
	if len(lines) <= n {
		return lines
	}
	from, to := n/2, len(lines)-(n-n/2)
	middle := []line{{lines[from].turn, gapMark, &facts.Doc{Text: strconv.Itoa(to-from) + " steps left out"}, 1}}
	weighty := slices.DeleteFunc(slices.Clone(lines[from:to]), func(l line) bool { return l.weight < endWeight })
	return slices.Concat(lines[:from], middle, ends(weighty, 2), lines[to:])
}
