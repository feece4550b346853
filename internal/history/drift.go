package history

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/zeebo/xxh3"
)

const (
	baselineReason = "baseline"
	// A single drop is worth a note when the field survives this often.
	noteSurvival = 0.98
)

// watchFields counts the first checked handoff of each hop in a chain: a loop is one run, not many.
func (h *History) watchFields(at place, c *recentChain, handoff *record.Handoff, doubted []string) {
	if !handoff.Checked || !c.first("hop\x00"+handoff.From+"\x00"+handoff.To) {
		return
	}
	scope := handoff.Sender.Scope()
	var latest edit
	if p := h.prompts.get(at.keyIn(scope, handoff.From)); p != nil {
		latest = edit{From: p.Previous, To: p.Newest}
	}
	hop := at.keyIn(scope, handoff.From, handoff.To)
	rows := namedFields(handoff.Fields)
	for _, row := range rows {
		name := strconv.FormatUint(xxh3.HashString(row.Name), 36)
		key := hop + name
		f := seeded(h.fields, key, func() string { return at.key(handoff.From, handoff.To) + name })
		h.watchField(at, f, passage{handoff, row}, latest, slices.Contains(doubted, row.Name))
		h.fields.put(key, f)
	}
	h.learnHabits(at, handoff, rows, doubted)
}

// namedFields returns what the sender had under a lasting name, each name once. A name is dropped only if all its rows are.
func namedFields(rows []record.Field) []*record.Field {
	rows = rows[:min(len(rows), maxRows)]
	fields := make([]*record.Field, 0, len(rows))
	for r := range rows {
		row := &rows[r]
		if row.Quoted || row.Name == "" || row.Fate == record.Added {
			continue
		}
		if i := slices.IndexFunc(fields, func(f *record.Field) bool { return f.Name == row.Name }); i < 0 {
			fields = append(fields, row)
		} else if row.Fate != record.Dropped {
			fields[i] = row
		}
	}
	return fields
}

// maxRows is more than the handoff processor writes.
const maxRows = 256

// passage is one field in one handoff.
type passage struct {
	*record.Handoff
	row *record.Field
}

func (h *History) watchField(at place, f *field, p passage, latest edit, doubted bool) {
	if f.Drift != nil && h.accepted(at, &f.Drift.change, p.finding(record.FieldDrift, record.Warning)) {
		*f = field{Baseline: f.Drift.Since, Trial: f.Trial}
	}
	dropped, version := p.row.Fate == record.Dropped, p.Sender.Prompt
	before := f.Baseline
	switch {
	case f.Drift.covers(version):
		f.Drift.Others, f.Drift.Away = f.Drift.Others+f.Drift.Away.Runs, tally{}
		if !f.Drift.lasts(dropped) {
			h.endDrift(at, f, p, f.Drift.Held)
		} else if dropped && f.Drift.remind(p.Time) {
			h.report(at, h.drifted(at, p, f.Drift))
		}
	case f.see(dropped, version, latest):
		f.Drift.ID, f.Drift.Reported = p.id(record.FieldDrift), p.Time
		h.report(at, h.drifted(at, p, f.Drift))
	case f.Drift != nil && f.Drift.outlived(dropped):
		h.endDrift(at, f, p, f.Drift.Away)
	}

	switch {
	case !dropped || p.row.Flagged:
	case f.Drift.covers(version):
		finding := p.dropped(f.Drift.Before, record.Warning)
		finding.NextStep = f.Drift.howToAccept(p.finding(record.FieldDrift, record.Warning))
		h.follow(&finding, &f.Drift.change, p.finding(record.FieldDrift, record.Warning))
		h.report(at, finding)
	case h.missed(at, p, doubted) != "":
		finding := p.finding(record.DroppedField, record.Warning)
		finding.Message = fmt.Sprintf("%s had %s; %s never saw it, though %s", p.From, p.row.Name, p.To, h.missed(at, p, doubted))
		finding.Evidence = []string{h.missed(at, p, doubted)}
		finding.NextStep = fmt.Sprintf("Tell %s in its prompt to always pass on %s, or add it to its output schema.", p.From, p.row.Name)
		h.report(at, finding)
	case watched(before) && before.misses().share() >= noteSurvival:
		h.report(at, p.dropped(before, record.Info))
	}
}

func (h *History) endDrift(at place, f *field, p passage, held tally) {
	f.Drift = nil
	h.reportEnd(at, p.finding(record.FieldDrift, record.Info), fmt.Sprintf("%s survived %s → %s in %v runs", p.row.Name, p.From, p.To, held.misses()))
}

func (p passage) id(kind record.Kind) string {
	return findingID(kind, baselineReason, p.Sender.TraceID, p.ID, p.row.Name)
}

func (p passage) finding(kind record.Kind, severity record.Severity) record.Finding {
	return record.Finding{
		ID: p.id(kind), Kind: kind, Severity: severity, Reason: baselineReason,
		Agent: p.From, Owner: p.Sender.Owner, From: p.From, To: p.To, HandoffID: p.ID,
		Field: p.row.Name, Before: p.row.Before, TraceID: p.Sender.TraceID, SpanID: p.Sender.SpanID, Time: p.Time,
	}.In(p.Sender.Scope())
}

func (p passage) dropped(before tally, severity record.Severity) record.Finding {
	f := p.finding(record.DroppedField, severity)
	f.Message = fmt.Sprintf("%s had %s; %s never saw it, though it did in %v runs before", p.From, p.row.Name, p.To, before.misses())
	return f
}

func (h *History) drifted(at place, p passage, d *drift) record.Finding {
	f := p.finding(record.FieldDrift, record.Warning)
	f.Message = fmt.Sprintf("%s survived %s → %s in %v runs; %v since", p.row.Name, p.From, p.To, d.Before.misses(), d.Since.misses())
	f.NextStep = fmt.Sprintf("Look for a change in %s's model, tools or input. %s", p.From, d.howToAccept(f))
	if d.Edit.To != "" {
		f.Message += fmt.Sprintf(" %s's prompt changed from %s to %s", p.From, d.Edit.From, d.Edit.To)
		f.Edit = h.promptEdit(at, p.Sender.Scope(), p.From, d.Edit)
		f.NextStep = reviewEdit(f.Edit) + " " + d.howToAccept(f)
	}
	return f
}
