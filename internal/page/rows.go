package page

import (
	"cmp"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

// state is what a cell shows. The values are also the style sheet's classes.
type state string

const (
	absent  state = ""
	unseen  state = "unseen"
	had     state = "had"
	dropped state = "dropped"
	kept    state = "kept"
	added   state = "added"
	changed state = "changed"
)

// precedence settles a fan-in: a field that came from one sender is not lost for want of another.
var precedence = []state{absent, unseen, had, dropped, kept, added, changed}

// Glyph tells the states apart without colour.
func (s state) Glyph() string {
	return map[state]string{unseen: "?", dropped: "✕", added: "+", changed: "≠"}[s]
}

// cell is one field at one visit.
type cell struct {
	State   state
	Flagged bool
	// Note is the new value, a doubt, or where the field was lost.
	Note string
	// In and Out are the halves of the field's line: "on", "cut", "unknown" or none.
	In, Out string
}

// row is one field's way through the chain.
type row struct {
	ID, Name, Value string
	// Owner is the field's record, where there are several.
	Owner string
	Cells []cell
	// Steps and Findings are the evidence.
	Steps    []step
	Findings []*finding

	quoted bool
	// hash is that of the value that the row carries on, or empty once that has changed.
	hash  string
	cells map[*column]cell
}

// step is a field on one handoff.
type step struct {
	record.Field
	From, To string
	hop      *record.Handoff
}

// valueOf is a row's value, or how many records it stands for.
func valueOf(f record.Field) string {
	if f.Records > 0 {
		return report.Count(f.Records, "record")
	}
	return cmp.Or(f.Before, f.After)
}

// Flagged reports whether a warning or error is about the field.
func (r *row) Flagged() bool {
	return slices.ContainsFunc(r.Findings, func(f *finding) bool { return f.Flagged() })
}

func (r *row) set(c *column, next cell) {
	old := r.cells[c]
	if next.Flagged && !old.Flagged || next.Flagged == old.Flagged && slices.Index(precedence, next.State) > slices.Index(precedence, old.State) {
		r.cells[c] = next
	}
}

// fields gathers the rows.
type fields struct {
	rows           []*row
	byName, byHash map[string][]*row
}

func (fs *fields) newRow(name, value string) *row {
	r := &row{Name: name, Value: value, cells: map[*column]cell{}}
	fs.rows, fs.byName[name] = append(fs.rows, r), append(fs.byName[name], r)
	return r
}

// rowFor continues the row that carries the same value, under the same name unless one came from prose.
func (fs *fields) rowFor(f record.Field, h *record.Handoff) *row {
	free := func(r *row) bool { return r.Steps[len(r.Steps)-1].hop != h }
	owned := func(r *row) bool { return r.Owner == f.Owner || r.Owner == "" || f.Owner == "" }
	for _, search := range []struct {
		among []*row
		fits  func(*row) bool
	}{
		{fs.byHash[f.Hash], func(r *row) bool { return r.Name == f.Name }},
		{fs.byHash[f.Hash], func(r *row) bool { return r.quoted || f.Quoted }},
		{fs.byName[f.Name], func(r *row) bool { return r.hash == "" || f.Hash == "" }},
	} {
		if i := slices.IndexFunc(search.among, func(r *row) bool { return free(r) && owned(r) && search.fits(r) }); i >= 0 {
			return search.among[i]
		}
	}
	r := fs.newRow(f.Name, valueOf(f))
	r.quoted = f.Quoted
	return r
}

func (fs *fields) addHandoff(a arrival) {
	for _, f := range a.Fields {
		r := fs.rowFor(f, a.Handoff)
		if r.hash = f.Hash; f.Hash != "" && !slices.Contains(fs.byHash[f.Hash], r) {
			fs.byHash[f.Hash] = append(fs.byHash[f.Hash], r)
		}
		r.Owner, r.Steps = cmp.Or(r.Owner, f.Owner), append(r.Steps, step{f, a.From, a.To, a.Handoff})
		sender, receiver := cell{State: had}, cell{State: kept}
		switch f.Fate {
		case record.Dropped:
			receiver.State = dropped
		case record.Changed:
			receiver, r.hash = cell{State: changed, Note: f.After}, ""
		case record.Added:
			sender.State = added
		}
		if f.Match == record.Related && f.Fate != record.Added {
			receiver.Note = cmp.Or(receiver.Note, "related words")
		}
		if r.cells[a.from].State == absent {
			r.set(a.from, sender)
		}
		r.set(a.to, receiver)
	}
}

// addFinding marks where a finding's field went wrong: on its handoff, or else inside its agent.
func (fs *fields) addFinding(f *finding, hop *arrival, at *column) {
	inside, ofField := faultStates[f.Kind]
	if f.Field == "" {
		return
	}
	for _, r := range fs.rows {
		i := slices.IndexFunc(r.Steps, func(s step) bool {
			return hop != nil && s.hop == hop.Handoff && s.Name == f.Field && (s.Flagged || s.Fate != record.Kept)
		})
		if i < 0 || (len(fs.byName[r.Name]) > 1 && f.Flagged() && !r.Steps[i].Flagged) {
			continue
		}
		r.Findings = append(r.Findings, f)
		if f.Flagged() {
			r.flag(*hop, r.Steps[i].Field)
		}
		return
	}
	if !ofField || at == nil || !f.Flagged() {
		return
	}
	r := fs.rowAt(at, f)
	r.Findings = append(r.Findings, f)
	r.set(at, cell{State: inside, Flagged: true, Note: cmp.Or(f.After, map[state]string{dropped: "left out"}[inside])})
}

// rowAt returns the row of a finding's field, telling fields of one name apart by their value.
func (fs *fields) rowAt(at *column, f *finding) *row {
	there := slices.DeleteFunc(slices.Clone(fs.byName[f.Field]), func(r *row) bool { return r.cells[at].State == absent })
	if i := slices.IndexFunc(there, func(r *row) bool { return r.Value == f.Before || r.Value == f.After }); i >= 0 {
		return there[i]
	}
	if len(there) == 1 {
		return there[0]
	}
	return fs.newRow(f.Field, cmp.Or(f.Before, f.After))
}

func (r *row) flag(hop arrival, f record.Field) {
	switch {
	case f.Fate == record.Added:
		r.set(hop.from, cell{State: added, Flagged: true, Note: f.After})
	case f.Fate == record.Dropped && f.InTransit:
		r.set(hop.to, cell{State: dropped, Flagged: true, Note: "lost in transit"})
	case f.Fate == record.Dropped:
		r.set(hop.to, cell{State: dropped, Flagged: true, Note: "never arrived"})
	default:
		r.set(hop.to, cell{State: state(f.Fate), Flagged: true, Note: f.After})
	}
}

// faultStates lists the kinds of finding that are about one field, and what became of it.
var faultStates = map[record.Kind]state{
	record.DroppedField: dropped, record.MutatedValue: changed, record.FabricatedValue: added,
	record.UnfaithfulWrite: changed, record.Contradiction: changed, record.StaleOverwrite: changed, record.UnauthorizedWrite: added,
}

// draw fills in the cells of the columns that are shown, and the line that joins them.
func (r *row) draw(columns []*column) {
	r.Cells = make([]cell, len(columns))
	for i, c := range columns {
		r.Cells[i] = r.cells[c]
		for _, a := range c.arrivals {
			line := r.lineOn(a)
			if line == "" {
				continue
			}
			if r.Cells[i].State == absent {
				r.Cells[i].State = unseen
			}
			// Of several lines into one cell, the one that explains its state is drawn.
			if r.Cells[i].In == "" || (line == "cut") == (r.Cells[i].State == dropped) {
				r.join(a.from.index, i, line)
			}
		}
	}
}

// join draws a line between two cells, or only its end if it would run through another of the field's.
func (r *row) join(from, to int, line string) {
	r.Cells[to].In = line
	if from < 0 || from >= to || slices.ContainsFunc(r.Cells[from+1:to], func(c cell) bool { return c.State != absent }) {
		return
	}
	for i := from; i < to; i++ {
		r.Cells[i].Out, r.Cells[i+1].In = line, line
	}
}

func (r *row) lineOn(a arrival) string {
	if !a.Checked {
		if i := a.from.index; i >= 0 && r.Cells[i].State != absent && r.Cells[i].State != dropped {
			return "unknown"
		}
		return ""
	}
	switch i := slices.IndexFunc(r.Steps, func(s step) bool { return s.hop == a.Handoff }); {
	case i < 0:
		return ""
	case r.Steps[i].Fate == record.Dropped:
		return "cut"
	}
	return "on"
}

// fate is the worst that became of the field, and reach is at how many visits it arrived.
func (r *row) fate() (fate state, reach int) {
	fate = kept
	for _, c := range r.Cells {
		switch {
		case c.State == kept:
			reach++
		case c.State == changed, c.State == dropped && fate == kept:
			fate = c.State
		}
	}
	return fate, reach
}
