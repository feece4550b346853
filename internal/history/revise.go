package history

import (
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

const routineEvidence = "but this hop has never carried it, and no run has missed it"

// Revise turns into info the warnings about a field that its hop always leaves out with no harm. It changes the
// slice but none of the records that it pointed to, and returns those that it put there. Call it before Add.
func (h *History) Revise(records []record.Record) (changed []record.Record) {
	for i := range records {
		if f := records[i].Finding; weighedDrop(f) && f.Flagged() && f.Reason != "needed" && f.Reason != "whole" {
			h.excuse(records, i)
		}
	}
	// A chain's summary comes last, and needs all its findings.
	for _, summaries := range [...]bool{false, true} {
		for i, r := range records {
			if (r.Summary != nil) == summaries && h.revised(&records[i]) {
				changed = append(changed, records[i])
			}
		}
	}
	return changed
}

// excuse notes that a finding is routine, unless something followed from it.
func (h *History) excuse(records []record.Record, i int) {
	r, f := records[i], records[i].Finding
	at := slices.IndexFunc(records, func(other record.Record) bool { return other.Handoff != nil && other.Handoff.ID == f.HandoffID })
	if at < 0 || slices.ContainsFunc(records, func(other record.Record) bool {
		return other.Finding != nil && other.Finding.CausedBy == f.ID && other.Finding.Flagged() && other.Finding.Kind != record.DroppedField
	}) {
		return
	}
	handoff, c := records[at].Handoff, getOrNew(h.chains, r.ChainID)
	row := slices.IndexFunc(handoff.Fields, func(row record.Field) bool { return row.Name == f.Field && row.Flagged })
	// What has gone out as a warning stays one when it is sent again.
	if row >= 0 && !c.has(f.ID) && !slices.Contains(c.Excused, f.ID) && h.routine(placeOf(r), handoff, &handoff.Fields[row], f.Score) {
		c.Excused = append(c.Excused, f.ID)
		c.first(excusedRow(handoff.ID, f.Field))
		h.chains.put(r.ChainID, c)
	}
}

func excusedRow(handoff, field string) string { return "excused\x00" + handoff + field }

// revised brings a record into agreement with its chain's excused findings, and reports whether that changed it.
func (h *History) revised(r *record.Record) bool {
	c := getOrNew(h.chains, r.ChainID)
	switch {
	case r.Finding != nil && r.Finding.Flagged():
		f := *r.Finding
		if slices.Contains(c.Excused, f.CausedBy) {
			f.CausedBy = ""
		}
		if slices.Contains(c.Excused, f.ID) {
			f.Severity, f.Evidence = record.Info, append(slices.Clip(f.Evidence), routineEvidence)
		} else {
			c.stand(f)
			h.chains.put(r.ChainID, c)
		}
		changed := f.Severity != r.Finding.Severity || f.CausedBy != r.Finding.CausedBy
		r.Finding = &f
		return changed
	case len(c.Excused) == 0, r.Finding != nil:
		return false
	case r.Handoff != nil:
		handoff := *r.Handoff
		handoff.Fields = slices.Clone(handoff.Fields)
		for i, row := range handoff.Fields {
			handoff.Fields[i].Flagged = row.Flagged && !c.has(excusedRow(handoff.ID, row.Name))
		}
		r.Handoff = &handoff
	case r.Summary != nil:
		s := *r.Summary
		if s.RootCause != nil && slices.Contains(c.Excused, s.RootCause.FindingID) {
			if s.RootCause = record.FindRootCause(c.Standing); s.RootCause == nil {
				s.Flagged, s.Increase.Flagged = false, 0
			}
		}
		r.Summary = &s
	}
	return true
}

// stand keeps what a root cause needs of a warning, without the user's values.
func (c *recentChain) stand(f record.Finding) {
	const most = 8
	if len(c.Standing) < most && !slices.ContainsFunc(c.Standing, func(old record.Finding) bool { return old.ID == f.ID }) {
		c.Standing = append(c.Standing, record.Finding{
			ID: f.ID, Kind: f.Kind, Severity: f.Severity, Class: f.Class, Agent: f.Agent, FailureMode: f.FailureMode,
			TraceID: f.TraceID, SpanID: f.SpanID, Time: f.Time, CausedBy: f.CausedBy, Path: slices.Clone(f.Path[:min(len(f.Path), 1)]),
		})
	}
}
