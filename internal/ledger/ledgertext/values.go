package ledgertext

import (
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/report"
)

// Touched lists who handled a value.
func Touched(value string, t ledger.Touches) string {
	p := newPage()
	var agents []string
	for _, e := range t.Events {
		if !slices.Contains(agents, e.Agent) {
			agents = append(agents, e.Agent)
		}
	}
	if len(agents) == 0 {
		p.line("No record in the ledger holds %s as a value of its own.", value)
	} else {
		p.line("%s touched %s: %s", report.Count(len(agents), "agent"), value, some(agents, ", "))
		p.line("")
		p.events(t.Events)
	}
	p.coverage(t.Coverage)
	return p.String()
}

// Knew lists what an agent had learnt, and under each read where it came from.
func Knew(agent, entity string, at time.Time, k ledger.Knowledge) string {
	p := newPage()
	by := "so far"
	if !at.IsZero() {
		by = "by " + when(at) + " UTC"
	}
	if len(k.Facts) == 0 {
		p.line("The ledger has nothing that %s had learnt about %s %s.", agent, entity, by)
	} else {
		p.line("What %s had learnt about %s %s:", agent, entity, by)
	}
	for _, f := range k.Facts {
		p.line("")
		p.line("%s UTC, trace %s", when(f.Time), f.TraceID)
		p.line("  %s %s", did(f.Event), what(f.Event))
		if f.Did == ledger.Read && len(f.Sources) == 0 && len(f.Values) > 0 {
			p.line("    the ledger holds no write of this")
		}
		for _, s := range f.Sources {
			p.line("    %s", origin(s.Write))
			for _, e := range s.From {
				p.line("      %s %s %s", e.Agent, did(e), what(e))
			}
			for _, fault := range s.Findings {
				p.line("      %s %s", fault.Severity, finding(fault))
			}
		}
	}
	p.coverage(k.Coverage)
	return p.String()
}

func origin(write ledger.Event) string {
	return "written by " + write.Agent + " at " + when(write.Time) + " UTC in trace " + write.TraceID + " [write " + write.AccessID + "]"
}

// Impact lists what followed from a write.
func Impact(i ledger.Impact) string {
	p := newPage()
	events := slices.Concat(i.Writes, i.Effects)
	read := map[string]bool{}
	for _, l := range i.Links {
		if id := l.Read.TraceID + l.Read.AccessID; !read[id] {
			read[id], events = true, append(events, l.Read)
		}
	}
	slices.SortStableFunc(events, func(a, b ledger.Event) int { return a.Time.Compare(b.Time) })
	count := map[ledger.Did]int{}
	for _, e := range i.Effects {
		count[e.Did]++
	}
	p.line("%s led to %s, %s and %s.", report.Count(len(i.Writes), "write"), report.Count(len(read), "read"),
		report.Count(count[ledger.Wrote]+count[ledger.Deleted], "further write"), report.Count(count[ledger.Acted], "action"))
	p.line("")
	p.events(events)
	p.truncated(i.Truncated)
	return p.String()
}
