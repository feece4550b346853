package analysis

import (
	"slices"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/record"
)

// A handoff's record holds this many rows of its diff, of which few come from prose.
const (
	maxFields      = 64
	maxProseFields = 12
)

func (w *writer) handoff(h *diffed.Hop, findings []*checks.Finding) record.Handoff {
	r := record.Handoff{
		ID: checks.HandoffID(h), From: h.From.Agent, To: h.To.Agent, Kind: string(h.Kind), Basis: h.Basis, Time: h.Time,
		Sender: w.side(h.Sender), Receiver: w.side(h.Receiver), Checked: h.Unseen == nil,
		Fields: make([]record.Field, 0, min(len(h.Rows), maxProseFields+4)),
	}
	if h.Unseen != nil {
		r.Why, r.Fix = h.Unseen.Why, h.Unseen.Fix
	}
	var flagged []diff.Fact
	for _, f := range findings {
		if f.Hop == h && f.Fact.Statement != nil && (f.Kind == record.DroppedField || f.Kind == record.MutatedValue) {
			flagged = append(flagged, f.Fact)
			r.Fields = append(r.Fields, w.flaggedField(h, f))
		}
	}
	prose := 0
	for _, row := range h.Rows {
		switch {
		case slices.ContainsFunc(flagged, func(f diff.Fact) bool { return f.Identity() == row.Identity() }):
		case len(r.Fields) >= maxFields || !row.IsField() && prose >= maxProseFields:
			r.Omitted++
		default:
			if !row.IsField() {
				prose++
			}
			r.Fields = append(r.Fields, w.field(row))
		}
	}
	return r
}

func (w *writer) field(row diff.Row) record.Field {
	v := w.value(row.Fact)
	f := record.Field{Name: v.Name, Quoted: v.Quoted, Fate: row.Fate, Before: v.Excerpt, Hash: v.Hash, InTransit: row.InTransit}
	switch row.Fate {
	case record.Added:
		f.Before, f.After = "", f.Before
	case record.Changed:
		f.After = record.Excerpt(row.After.Text)
	}
	return f
}

// flaggedField shows a finding in the diff, which alone might see only a value gone and another new.
func (w *writer) flaggedField(h *diffed.Hop, f *checks.Finding) record.Field {
	field := record.Field{
		Name: f.Field, Quoted: f.Quoted, Fate: record.Dropped, Before: f.Before, After: f.After,
		Hash: w.hash(f.Fact.Wording()), Flagged: f.Severity != record.Info, InTransit: diff.Survives(f.Fact, h.Passed),
	}
	if f.Kind == record.MutatedValue {
		field.Fate = record.Changed
	}
	return field
}
