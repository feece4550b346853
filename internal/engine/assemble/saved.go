package assemble

import (
	"maps"
	"slices"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// Saved is a trace in a form that encoding/gob can write. Gob repeats whatever is shared, so the
// shared content stands once in tables here, and steps and logs name it by index.
type Saved struct {
	ID     pcommon.TraceID
	Tenant string
	Mixed  bool
	Steps  []step.Step
	Logs   []step.Log
	// Contents has one entry for each step, and then one for each log.
	Contents []SavedContent
	Entries  []pcommon.SpanID
	Aside    []Outline

	Messages []*step.Message
	Texts    []string
	Tools    [][]step.ToolSpec

	EarlierUntil time.Time
	EarlierIDs   []uint64
}

// SavedContent holds indexes into the tables of Saved.
type SavedContent struct {
	Instructions, StateIn, StateOut, Tools int
	Input, Output                          []int
}

// Save returns the trace's saved form. Spans that were shed are not part of it.
func (t *Trace) Save() Saved {
	s := Saved{
		ID: t.ID, Tenant: t.Tenant, Mixed: t.Mixed,
		Steps: slices.Clone(t.Steps), Logs: slices.Clone(t.Logs), Aside: slices.Collect(maps.Values(t.aside)),
	}
	for id, entry := range t.taken {
		if entry {
			s.Entries = append(s.Entries, id)
		}
	}
	if t.Earlier != nil {
		s.EarlierUntil, s.EarlierIDs = t.Earlier.Until, t.Earlier.ids
	}

	messages, texts, tools := map[*step.Message]int{}, map[string]int{}, map[*step.ToolSpec]int{}
	text := func(text string) int { return intern(texts, &s.Texts, text, text) }
	list := func(list []*step.Message) (indexes []int) {
		for _, m := range list {
			indexes = append(indexes, intern(messages, &s.Messages, m, m))
		}
		return indexes
	}
	for _, c := range s.contents() {
		var firstTool *step.ToolSpec
		if len(c.Tools) > 0 {
			firstTool = &c.Tools[0]
		}
		s.Contents = append(s.Contents, SavedContent{
			Instructions: text(c.Instructions), StateIn: text(c.StateIn), StateOut: text(c.StateOut),
			Tools: intern(tools, &s.Tools, firstTool, c.Tools), Input: list(c.Input), Output: list(c.Output),
		})
		c.Instructions, c.StateIn, c.StateOut, c.Tools, c.Input, c.Output = "", "", "", nil, nil, nil
	}
	return s
}

// Restore returns the trace that was saved. It panics if the indexes have been damaged.
func (s Saved) Restore() *Trace {
	var earlier *Released
	if !s.EarlierUntil.IsZero() {
		earlier = &Released{Until: s.EarlierUntil, trace: s.ID, ids: s.EarlierIDs}
	}
	t := NewTrace(s.ID, earlier)
	t.Tenant, t.Mixed = s.Tenant, s.Mixed
	// Going through Texts books the memory, and lets spans that come later share the texts.
	t.texts.Messages(0, func() []*step.Message { return s.Messages })
	for i, tools := range s.Tools {
		t.texts.Tools(uint64(i), func() []step.ToolSpec { return tools })
	}
	text := func(i int) string { return t.texts.Keep(s.Texts[i]) }
	list := func(indexes []int) (list []*step.Message) {
		for _, i := range indexes {
			list = append(list, s.Messages[i])
		}
		return list
	}
	for i, c := range s.contents() {
		saved := s.Contents[i]
		c.Instructions, c.StateIn, c.StateOut = text(saved.Instructions), text(saved.StateIn), text(saved.StateOut)
		c.Tools, c.Input, c.Output = s.Tools[saved.Tools], list(saved.Input), list(saved.Output)
	}

	for _, st := range s.Steps {
		t.addStep(st, slices.Contains(s.Entries, st.Ref.Span))
	}
	for _, l := range s.Logs {
		t.addLog(l)
	}
	for _, o := range s.Aside {
		t.Place(o)
	}
	return t
}

func (s Saved) contents() []*step.Content {
	var all []*step.Content
	for i := range s.Steps {
		all = append(all, &s.Steps[i].Content)
	}
	for i := range s.Logs {
		all = append(all, &s.Logs[i].Content)
	}
	return all
}

// intern returns the index of a value in a table, and adds it if its key is new.
func intern[K comparable, V any](indexes map[K]int, table *[]V, key K, value V) int {
	i, ok := indexes[key]
	if !ok {
		i = len(*table)
		indexes[key], *table = i, append(*table, value)
	}
	return i
}
