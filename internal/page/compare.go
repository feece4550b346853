package page

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// comparison is a run with a fault beside one without.
type comparison struct {
	// Runs has the bad one and then the good one, either of which may be missing.
	Runs    []comparedRun
	Aspects []aspect
	// Finding is the fault in the bad run.
	Finding *finding
}

type comparedRun struct {
	record.Chain
	Bad             bool
	Href, TraceHref string
}

// aspect is one thing about the runs, with a remark for each.
type aspect struct {
	Name    string
	Code    bool
	Remarks []remark
	// Differs is true if the runs do, and Subject for what the incident is about.
	Differs, Subject bool
}

// remark is compared by its Text. Its Value differs from run to run anyway.
type remark struct {
	Text, Value string
	Bad         bool
}

func compare(in incident.Incident, bad, good *traced, l links) (c comparison) {
	if bad == nil {
		return c
	}
	// With a name taken from prose, only the finding says which field it was.
	about := in.Finding
	if i := slices.IndexFunc(bad.Findings, func(f record.Finding) bool {
		return f.Severity != record.Info && slices.Contains(in.Fingerprints, f.Fingerprint)
	}); i >= 0 {
		about, c.Finding = bad.Findings[i], newFinding(bad.Findings[i], bad.Turns)
		c.Finding.Live = l.live
	}
	for _, t := range []*traced{bad, good} {
		if t != nil {
			c.Runs = append(c.Runs, comparedRun{t.Chain, t == bad, l.chain(t.TraceIDs[0]), l.trace(t.TraceIDs[0])})
		}
	}
	c.add(aspect{Name: about.Field, Code: true, Subject: true}, func(run record.Chain) remark {
		return cmp.Or(fateIn(run, about, about.Field), callsIn(run, about.Agent, about.Field))
	})
	c.add(aspect{Name: "Route", Subject: in.Kind == record.RoutingShift || in.Kind == record.Loop && about.Reason != "tool"}, func(run record.Chain) remark { return remark{Text: routeOf(run)} })
	c.add(aspect{Name: "Prompt of " + about.Agent}, ofTurns(about.Agent, func(t record.Turn) string { return t.Prompt }))
	c.add(aspect{Name: "Model of " + about.Agent}, ofTurns(about.Agent, func(t record.Turn) string {
		if len(t.Usage) == 0 {
			return ""
		}
		return t.Usage[0].Model
	}))
	c.add(aspect{Name: "Stated confidence", Subject: in.Kind == record.ConfidenceEscalation}, ofTurns("", func(t record.Turn) string {
		if t.Confidence == nil {
			return ""
		}
		return fmt.Sprintf("%s %.2f", t.Agent, *t.Confidence)
	}))
	if good != nil {
		c.addOtherFields(about)
	}
	return c
}

// add leaves out an aspect of which no run has anything to say.
func (c *comparison) add(a aspect, remarkOn func(record.Chain) remark) {
	for _, run := range c.Runs {
		r := remarkOn(run.Chain)
		a.Remarks = append(a.Remarks, r)
		a.Differs = a.Differs || r.Text != a.Remarks[0].Text
	}
	if a.Differs || a.Remarks[0].Text != "" {
		c.Aspects = append(c.Aspects, a)
	}
}

// addOtherFields adds what else both runs had on the hop, and only the good one passed on.
func (c *comparison) addOtherFields(about record.Finding) {
	const most = 6
	seen := []string{about.Field}
	for _, row := range rowsOn(c.Runs[0].Chain, about) {
		if len(seen) > most || row.Quoted || slices.Contains(seen, row.Name) {
			continue
		}
		if good := fateIn(c.Runs[1].Chain, about, row.Name); good.Text != "" && !good.Bad && fateIn(c.Runs[0].Chain, about, row.Name).Bad {
			seen = append(seen, row.Name)
			c.add(aspect{Name: row.Name, Code: true}, func(run record.Chain) remark { return fateIn(run, about, row.Name) })
		}
	}
}

// rowsOn returns what the sender had on a finding's hop.
func rowsOn(run record.Chain, f record.Finding) (rows []record.Field) {
	for _, h := range run.Handoffs {
		if h.From == f.From && h.To == f.To {
			rows = append(rows, h.Fields...)
		}
	}
	return slices.DeleteFunc(rows, func(row record.Field) bool { return row.Fate == record.Added })
}

// fateIn goes by the flagged row of a name, and else by one that arrived.
func fateIn(run record.Chain, f record.Finding, name string) remark {
	rows := slices.DeleteFunc(rowsOn(run, f), func(row record.Field) bool { return row.Name != name })
	if len(rows) == 0 {
		return remark{}
	}
	i := slices.IndexFunc(rows, func(row record.Field) bool { return row.Flagged })
	if i < 0 {
		i = max(slices.IndexFunc(rows, func(row record.Field) bool { return row.Fate == record.Kept }), 0)
	}
	switch row := rows[i]; row.Fate {
	case record.Dropped:
		return remark{"✕ never reached " + f.To, valueOf(row), true}
	case record.Changed:
		return remark{"≠ reached " + f.To + " changed", strings.Trim(row.Before+" → "+row.After, " →"), true}
	default:
		return remark{Text: "✓ reached " + f.To, Value: valueOf(row)}
	}
}

func callsIn(run record.Chain, agent, tool string) (r remark) {
	calls := 0
	for _, t := range run.Turns {
		for _, call := range t.Tools {
			if t.Agent != agent || call.Name != tool {
				continue
			}
			if calls, r = calls+1, (remark{Text: "✓ succeeded"}); call.Failed {
				r = remark{"✕ " + failureOf(call), call.Error.Excerpt, true}
			}
		}
	}
	if calls > 1 {
		r.Text += fmt.Sprintf(", the last of %d calls", calls)
	}
	return r
}

func routeOf(run record.Chain) string {
	const most = 10
	var agents []string
	for _, t := range run.Turns {
		agents = append(agents, t.Agent)
	}
	if agents = slices.Compact(agents); len(agents) > most {
		agents = append(agents[:most], fmt.Sprintf("%d more turns", len(agents)-most))
	}
	return strings.Join(agents, " → ")
}

// ofTurns lists what is distinct in the turns of an agent, or of all.
func ofTurns(agent string, describe func(record.Turn) string) func(record.Chain) remark {
	const most = 6
	return func(run record.Chain) remark {
		var texts []string
		for _, t := range run.Turns {
			if text := describe(t); (agent == "" || t.Agent == agent) && text != "" && len(texts) < most && !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		}
		return remark{Text: strings.Join(texts, ", ")}
	}
}
