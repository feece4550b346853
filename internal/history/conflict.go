package history

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

// clash is a write that put another value in a field than the last one before it did.
type clash struct {
	write, earlier    site
	cell, earlierCell record.Cell
}

func (h *History) checkConflicts(write site, links []link) {
	if write.Corrects || !slices.ContainsFunc(write.Cells, func(c record.Cell) bool { return c.Slot != "" }) {
		return
	}
	writes, repeats := h.writesBefore(write)
	if repeats {
		return
	}
	for _, cell := range write.Cells {
		c, ok := clashOf(write, cell, writes)
		if !ok {
			continue
		}
		f, ok := c.judge(h.before(write, readsOf), links)
		// A late chain may change a conflict's kind, but does not make it a second one.
		if ok && write.run.first(record.ID("conflict", write.ID, cell.Slot)) {
			if f = h.report(write.run.At, f); f.Flagged() {
				o := originOf(f)
				o.Access = write.ID
				write.run.Faults = append(write.run.Faults, o)
			}
		}
	}
}

func clashOf(write site, cell record.Cell, writes []site) (clash, bool) {
	for _, earlier := range writes {
		if cell.Slot == "" || !write.related(earlier) {
			continue
		}
		sameSlot := func(c record.Cell) bool { return c.Slot == cell.Slot }
		i := slices.IndexFunc(earlier.Cells, sameSlot)
		if earlier.Operation == record.Delete && (i >= 0 || len(earlier.Cells) == 0) {
			break
		}
		if i >= 0 {
			agrees := slices.ContainsFunc(earlier.Cells, func(c record.Cell) bool { return sameSlot(c) && earlier.gist(c) == write.gist(cell) })
			return clash{write, earlier, cell, earlier.Cells[i]}, !agrees && earlier.turn != write.turn
		}
	}
	return clash{}, false
}

// judge decides a clash by what the writer had read. reads are those of the entity before the write, newest first.
func (c clash) judge(reads []site, links []link) (record.Finding, bool) {
	write, r := c.write, c.write.run
	if slices.ContainsFunc(links, func(l link) bool {
		return l.write.ID == c.earlier.ID && slices.Contains(l.values, c.earlier.Values[c.earlierCell.Value]) && r.reaches(l.read, write.turn, write.Time)
	}) {
		return record.Finding{}, false
	}
	// Within a chain, the writer may have been told.
	told := c.earlier.run == r && r.reaches(c.earlier, write.turn, write.Time)
	for _, read := range knownTo(write, reads) {
		own := read.run == r
		i := slices.IndexFunc(read.Cells, func(got record.Cell) bool { return got.Slot == c.cell.Slot })
		if read.Time.After(c.earlier.Time) {
			// A result that is prose, or that cannot be seen, may have held the value.
			if i >= 0 || len(read.Cells) == 0 || slices.ContainsFunc(read.Cells, func(got record.Cell) bool { return got.Slot == "" }) {
				return record.Finding{}, false
			}
		} else if i >= 0 && !c.cell.Stated {
			old := read.gist(read.Cells[i])
			if old != c.earlier.gist(c.earlierCell) && (old == write.gist(c.cell) || own && !told) && (own || c.earlier.turn.Agent != write.turn.Agent) {
				return c.stale(), true
			}
			break
		}
	}
	settled := c.cell.Meaning != "" && c.earlierCell.Meaning != ""
	return c.contradiction(), settled && !told && c.earlier.turn.Agent != write.turn.Agent
}

// knownTo returns the reads that a write can rest on: those of its own chain, then its agent's in others.
func knownTo(write site, reads []site) []site {
	var own, others []site
	for _, read := range reads {
		switch {
		case !write.related(read):
		case read.run == write.run && write.run.reaches(read, write.turn, write.Time):
			own = append(own, read)
		case read.run != write.run && read.turn.Agent == write.turn.Agent:
			others = append(others, read)
		}
	}
	return append(own, others...)
}

func (c clash) finding(kind record.Kind) record.Finding {
	value, turn := c.write.Values[c.cell.Value], c.write.turn
	return record.Finding{
		ID: findingID(kind, c.write.ID, c.cell.Slot), Kind: kind, Severity: record.Warning,
		Agent: turn.Agent, Owner: turn.Owner, From: c.earlier.turn.Agent, To: turn.Agent,
		Field: value.Name, Quoted: value.Quoted, Before: c.earlier.Values[c.earlierCell.Value].Excerpt, After: value.Excerpt,
		TraceID: turn.TraceID, SpanID: c.write.SpanID, Time: c.write.Time,
	}.In(turn.Scope())
}

func (c clash) stale() record.Finding {
	f := c.finding(record.StaleOverwrite)
	f.Message = fmt.Sprintf("%s wrote %s from an old read, and undid what %s had written since in trace %s", f.Agent, f.Field, f.From, c.earlier.turn.TraceID)
	f.NextStep = fmt.Sprintf("Restore %s's value. Have %s read again just before it writes, or write only the fields that it changed.", f.From, f.Agent)
	return f
}

func (c clash) contradiction() record.Finding {
	f := c.finding(record.Contradiction)
	f.Message = fmt.Sprintf("%s wrote %s without having read the conflicting value that %s wrote in trace %s", f.Agent, f.Field, f.From, c.earlier.turn.TraceID)
	f.NextStep = fmt.Sprintf("Find out which value is right, and have %s read before it writes.", f.Agent)
	if c.write.Announced {
		f.Severity, f.Reason = record.Info, "announced"
	}
	return f
}
