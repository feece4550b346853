package guard

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
)

const (
	// maxHeldBytes bounds one run's sources, all of which a handoff's check reads.
	maxHeldBytes = 4 << 20
	maxKnown     = 256
)

// source is a tool's result, or the user's words, that gives some of the contracts' fields.
type source struct {
	tool, text string
	fields     []string
}

// sources are those of one run, oldest first.
type sources []source

// knownField outlasts its value, so that the loss of that is noticed.
type knownField struct {
	Name string `json:"name"`
	// Tool is empty for the user.
	Tool string `json:"tool,omitempty"`
}

func (s *sources) bytes() (n int) {
	const sourceBytes = 200
	for _, kept := range *s {
		n += sourceBytes + len(kept.text)
	}
	return n
}

func (s *sources) entries() (entries []chain.Entry) {
	if s == nil {
		return nil
	}
	for _, kept := range *s {
		e := chain.Entry{Kind: chain.InheritedResult, Tool: kept.tool, Text: kept.text}
		if kept.tool == "" {
			e.Kind = chain.Given
		}
		entries = append(entries, e)
	}
	return entries
}

func (g *Guard) keep(trace string, r *run, fresh source) {
	if len(fresh.fields) == 0 {
		return
	}
	for _, name := range fresh.fields {
		if field := (knownField{name, fresh.tool}); !slices.Contains(r.Known, field) && len(r.Known) < maxKnown {
			r.Known = append(r.Known, field)
		}
	}
	var kept sources
	if old := g.sources.get(trace); old != nil {
		kept = slices.DeleteFunc(*old, func(s source) bool { return s.tool == fresh.tool && s.text == fresh.text })
	}
	for kept = append(kept, fresh); len(kept) > 1 && kept.bytes() > maxHeldBytes; {
		kept = slices.Delete(kept, 0, 1)
	}
	g.sources.put(trace, &kept)
}

// forgotten returns one of some fields that the run was given, and whose source is no longer held.
func (r *run) forgotten(fields []string, kept *sources) *knownField {
	for _, known := range r.orNew().Known {
		gives := func(s source) bool { return s.tool == known.Tool && slices.Contains(s.fields, known.Name) }
		if slices.Contains(fields, known.Name) && (kept == nil || !slices.ContainsFunc(*kept, gives)) {
			return &known
		}
	}
	return nil
}
