package analysis

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

// A handoff's record holds this many rows of its diff, of which few come from prose.
const (
	maxFields      = 64
	maxProseFields = 12
)

func (w *writer) handoff(h *diff.Handoff, findings []*checks.Finding) record.Handoff {
	blind := cmp.Or(h.Blind, h.Cut)
	r := record.Handoff{
		ID: checks.HandoffID(h), From: h.From.Agent, To: h.To.Agent, Kind: string(h.Kind), Basis: h.Basis, Time: h.Time,
		Sender: w.side(h.Sender), Receiver: w.side(h.Receiver), Checked: blind == nil,
		Fields: make([]record.Field, 0, min(len(h.Rows), maxProseFields+4)),
	}
	if blind != nil {
		r.Why, r.Fix = blind.Why, blind.Fix
	}
	var flagged []*diff.Field
	for _, f := range findings {
		if f.Handoff == h && f.Before != "" && (f.Kind == record.DroppedField || f.Kind == record.MutatedValue) && f.Reason != "reached" {
			flagged, r.Fields = append(flagged, f.About), append(r.Fields, w.flaggedField(h, f))
		}
	}
	prose := 0
	for _, row := range w.ordered(h.Shown()) {
		inProse := row.Of == nil && !row.Keyed()
		switch {
		case row.Of == nil && slices.ContainsFunc(flagged, func(f *diff.Field) bool {
			return f != nil && w.FieldAt(f.Statement, f.Value) == row.Field || sameRow(f, row.Field)
		}):
		case len(r.Fields) >= maxFields || inProse && prose >= maxProseFields:
			r.Omitted++
		default:
			if inProse {
				prose++
			}
			r.Fields = append(r.Fields, w.field(h, row))
		}
	}
	return r
}

// sameRow reports whether a finding's field, which may be nil or a part, stands in the row's very statement.
func sameRow(f, row *diff.Field) bool {
	return f != nil && f.Doc == row.Doc && f.Place() == row.Place() && (f.Value == nil || row.Value == nil || f.Value.Equal(row.Value))
}

// ordered puts first what was lost and reads as a caveat, the likeliest first, and last what tools send with any result.
func (w *writer) ordered(rows []diff.Row) []diff.Row {
	const notable = 0.5
	weight := func(row diff.Row) float64 {
		if w.Envelope(row.Statement) {
			return -1
		}
		if row.Of != nil || row.Fate == record.Kept || row.Fate == record.Added || row.Value != nil && !row.Keyed() || row.Salience() < notable {
			return 0
		}
		return row.Salience()
	}
	slices.SortStableFunc(rows, func(a, b diff.Row) int { return cmp.Compare(weight(b), weight(a)) })
	return rows
}

func (w *writer) field(h *diff.Handoff, row diff.Row) record.Field {
	f := record.Field{Fate: row.Fate, Match: row.Match.Grade.Record(), InTransit: row.InTransit}
	if row.Of != nil {
		f.Name, f.Quoted = row.ListName()
		f.Records, f.Before = row.Folded, strconv.Itoa(row.Folded)+map[bool]string{true: " record", false: " records"}[row.Folded == 1]
		return f
	}
	v := w.value(row.Field, row.Gist())
	f.Name, f.Quoted, f.Before, f.Hash, f.Path, f.Owner = v.Name, v.Quoted, v.Excerpt, v.Hash, row.Path(), record.Excerpt(row.OwnerName())
	f.Used = row.Fate != record.Dropped && row.Keyed() && row.In(h.Receiver.Wrote()).Grade >= diff.Equivalent
	switch row.Fate {
	case record.Added:
		f.Before, f.After = "", f.Before
	case record.Changed:
		f.After = record.Excerpt(row.Match.Wording())
	}
	return f
}

// flaggedField shows a finding in the diff, which alone might see only a value gone and another new.
func (w *writer) flaggedField(h *diff.Handoff, f *checks.Finding) record.Field {
	field := record.Field{
		Name: f.Field, Quoted: f.Quoted, Fate: record.Dropped, Match: record.Absent, Before: f.Before, After: f.After,
		Hash: w.hash(f.Before), Flagged: f.Severity != record.Info, InTransit: f.FailureMode == checks.LostHistory && h.Sender.Agent != h.Receiver.Agent || f.Reason == "transit",
	}
	if f.About != nil {
		born := w.FieldAt(f.About.Statement, f.About.Value)
		field.Match, field.Hash = min(h.Received.Match(f.About).Grade, diff.Related).Record(), w.hash(f.About.Wording())
		field.Path, field.Owner = born.Path(), record.Excerpt(born.OwnerName())
	}
	if f.Kind == record.MutatedValue {
		field.Fate, field.Match = record.Changed, record.Altered
	}
	return field
}
