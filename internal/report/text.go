// Package report writes chains and incidents as text for a terminal, and as JSON.
package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// maxAgentsOnLine keeps the line of a chain with hundreds of agents readable.
const maxAgentsOnLine = 12

// TextOptions choose how much a person is shown.
type TextOptions struct {
	// Color is for terminals only: see WantsColor.
	Color bool
	// Info adds info and muted findings, and the chains with nothing flagged.
	Info bool
	// Diff adds every handoff with its fields, and the chains with nothing flagged.
	Diff bool
	// EveryRun adds each flagged chain where its incident would stand for it.
	EveryRun bool
}

// manyChains is from how many on incidents are told in place of chains.
const manyChains = 20

// Text writes the flagged chains, or the incidents of many, and then how much could be checked. A lone chain is always shown.
func Text(w io.Writer, chains []record.Chain, opts TextOptions) error {
	var incidents []incident.Incident
	if len(chains) >= manyChains {
		incidents = incident.Of(chains).All()
	}
	if len(incidents) > 0 {
		if _, err := io.WriteString(w, IncidentsText(incidents, opts)+"\n"); err != nil {
			return err
		}
	}
	var coverage Coverage
	for _, c := range chains {
		coverage.Add(c)
		if c.Flagged && (opts.EveryRun || len(incidents) == 0) || opts.Info || opts.Diff || len(chains) == 1 {
			if _, err := io.WriteString(w, ChainText(c, opts)+"\n"); err != nil {
				return err
			}
		}
	}
	_, err := io.WriteString(w, coverage.String())
	return err
}

// ChainText gives a chain on one line, each finding under its hop, and the root cause.
func ChainText(c record.Chain, opts TextOptions) string {
	t := chainText{TextOptions: opts, consequences: map[string][]record.Finding{}, written: map[string]bool{}}
	t.title(c)
	shown := slices.DeleteFunc(slices.Clone(c.Findings), func(f record.Finding) bool { return !f.Flagged() && !opts.Info })
	for _, h := range t.sections(c.Handoffs, shown) {
		t.hop(h)
	}
	t.rootCause(c.RootCause)
	return t.String()
}

type chainText struct {
	strings.Builder
	TextOptions
	consequences map[string][]record.Finding
	written      map[string]bool
}

// section is a handoff, or one agent's own work, with the findings that start there.
type section struct {
	title    string
	time     time.Time
	handoff  *record.Handoff
	findings []record.Finding
}

func (t *chainText) line(depth int, text string) {
	t.WriteString(strings.Repeat("  ", depth) + text + "\n")
}

func (t *chainText) title(c record.Chain) {
	mark := t.paint(green, "✓")
	switch {
	case c.Flagged:
		mark = t.paint(red, "✗")
	case !c.FullyChecked():
		mark = t.paint(yellow, "?")
	}
	agents := c.Agents
	if more := len(agents) - maxAgentsOnLine; more > 0 {
		agents = append(slices.Clone(agents[:maxAgentsOnLine]), fmt.Sprintf("%d more", more))
	}
	where := "trace " + strings.Join(c.TraceIDs, ", ")
	if !c.Start.IsZero() {
		where = c.Start.UTC().Format(time.DateTime) + " UTC, " + where
	}
	t.line(0, mark+" "+t.paint(bold, record.Printable(strings.Join(agents, " → ")))+"  "+t.paint(dim, record.Printable(where)))
	if c.Unchecked != "" {
		t.line(1, t.paint(yellow, "not checked: ")+record.Printable(c.Unchecked))
	}
	for _, gap := range c.Gaps {
		t.line(1, t.paint(yellow, "not checked: ")+record.Printable(gap.String()))
	}
}

// sections sorts findings under their hop or, where they follow from one that is shown, under that.
func (t *chainText) sections(handoffs []record.Handoff, findings []record.Finding) []*section {
	var sections []*section
	byKey := map[string]*section{}
	for i, h := range handoffs {
		byKey[h.ID] = &section{title: h.From + " → " + h.To, time: h.Time, handoff: &handoffs[i]}
		sections = append(sections, byKey[h.ID])
	}
	byID := map[string]record.Finding{}
	for _, f := range findings {
		byID[f.ID] = f
	}
	for _, f := range findings {
		if cause, ok := byID[f.CausedBy]; ok && f.CausedBy != "" {
			t.consequences[cause.ID] = append(t.consequences[cause.ID], f)
			// Causes that name each other have no first one, so such a finding is listed under its hop too.
			if cause.CausedBy == "" {
				continue
			}
		}
		h := byKey[f.HandoffID]
		if h == nil {
			h = byKey[sectionTitle(f)]
		}
		if h == nil {
			h = &section{title: sectionTitle(f), time: f.Time}
			byKey[h.title] = h
			sections = append(sections, h)
		}
		h.findings = append(h.findings, f)
	}
	slices.SortStableFunc(sections, func(a, b *section) int { return a.time.Compare(b.time) })
	return sections
}

func sectionTitle(f record.Finding) string {
	if f.From != "" && f.To != "" {
		return f.From + " → " + f.To
	}
	return "in " + f.Agent
}

func (t *chainText) hop(h *section) {
	findings := slices.DeleteFunc(h.findings, func(f record.Finding) bool { return t.written[f.ID] })
	unchecked := h.handoff != nil && !h.handoff.Checked
	if len(findings) == 0 && !unchecked && !t.Diff {
		return
	}
	t.line(1, t.paint(bold, record.Printable(h.title)))
	if unchecked {
		t.line(2, t.paint(yellow, "not checked: ")+record.Printable(h.handoff.Why))
	}
	for _, f := range findings {
		t.finding(2, "", f)
	}
	if t.Diff && h.handoff != nil {
		t.fields(*h.handoff)
	}
}

func (t *chainText) finding(depth int, lead string, f record.Finding) {
	if t.written[f.ID] {
		return
	}
	t.written[f.ID] = true
	head := lead + t.paint(severityColor(f), record.Printable(string(f.Severity))) + " " +
		t.paint(bold, record.Printable(strings.TrimSpace(string(f.Kind)+" "+f.Field)))
	if notes := findingNotes(f); notes != "" {
		head += " " + t.paint(dim, "("+record.Printable(notes)+")")
	}
	t.line(depth, head)
	t.line(depth+1, record.Printable(f.Message))
	after := f.After
	if f.Kind == record.DroppedField && f.Before != "" && after == "" {
		after = "(missing)"
	}
	if len(f.Series) == 0 {
		t.detail(depth+1, "before: ", f.Before)
		t.detail(depth+1, "after:  ", after)
	}
	t.edit(depth+1, f.Edit)
	t.detail(depth+1, "series: ", joined(f.Series, " → ", func(p record.Point) string { return fmt.Sprintf("%s %.2g", p.Agent, p.Confidence) }))
	t.detail(depth+1, "path:   ", joined(f.Path, " → ", func(s record.PathStep) string { return strings.TrimSpace(s.Agent + " " + s.Did + " " + s.Tool) }))
	t.detail(depth+1, "reached: ", strings.Join(f.Reached, ", "))
	t.detail(depth+1, "score:  ", scoreText(f))
	for _, next := range t.consequences[f.ID] {
		t.finding(depth+1, "led to ", withoutRepeats(next, f))
	}
}

func (t *chainText) edit(depth int, e *record.PromptEdit) {
	if e == nil || len(e.Diff) == 0 {
		return
	}
	t.detail(depth, "prompt: ", fmt.Sprintf("%s, from %s to %s", e.Agent, e.From, e.To))
	for _, line := range e.Diff {
		color := red
		if strings.HasPrefix(line, "+") {
			color = green
		}
		t.line(depth+1, t.paint(color, record.Printable(line)))
	}
}

// withoutRepeats leaves out of a consequence what was just said of its cause.
func withoutRepeats(f, cause record.Finding) record.Finding {
	if f.Kind == cause.Kind && f.Before == cause.Before && f.After == cause.After {
		f.Before, f.After = "", ""
	}
	if f.Score == cause.Score && len(f.Evidence) == 0 {
		f.Score = 0
	}
	return f
}

func scoreText(f record.Finding) string {
	switch evidence := strings.Join(f.Evidence, "; "); {
	case f.Score == 0:
		return evidence
	case evidence == "":
		return fmt.Sprintf("%.2f", f.Score)
	default:
		return fmt.Sprintf("%.2f (%s)", f.Score, evidence)
	}
}

func findingNotes(f record.Finding) string {
	var notes []string
	if f.Reason != "" {
		notes = append(notes, f.Reason)
	}
	if f.ModelJudged {
		notes = append(notes, "judged by a model")
	}
	if f.Owner != "" {
		notes = append(notes, "owner: "+f.Owner)
	}
	if f.Muted != "" {
		notes = append(notes, "muted: "+f.Muted)
	}
	return strings.Join(notes, "; ")
}

func (t *chainText) detail(depth int, label, value string) {
	if value != "" {
		t.line(depth, t.paint(dim, label)+record.Printable(value))
	}
}

func (t *chainText) fields(h record.Handoff) {
	for _, f := range h.Fields {
		mark, color, value := "=", dim, f.Before
		switch f.Fate {
		case record.Dropped:
			mark, color = "-", red
		case record.Added:
			mark, color, value = "+", green, f.After
		case record.Changed:
			mark, color = "~", yellow
			if f.Before+f.After != "" {
				value = f.Before + " → " + f.After
			}
		}
		if f.Records > 0 {
			value = Count(f.Records, "record")
		}
		line := f.Name
		if f.Owner != "" {
			line += " of " + f.Owner
		}
		if value != "" {
			line += ": " + value
		}
		// The mark already says exact, changed or absent.
		if f.Match == record.Equivalent || f.Match == record.Related {
			line += " (" + string(f.Match) + ")"
		}
		t.line(2, t.paint(color, mark+" "+record.Printable(line)))
	}
	if h.Omitted > 0 {
		t.line(2, t.paint(dim, "and "+Count(h.Omitted, "more field")))
	}
}

func (t *chainText) rootCause(cause *record.RootCause) {
	if cause == nil {
		return
	}
	what := fmt.Sprintf("%s in %s (%s), span %s", cause.Kind, cause.Agent, cause.Class, cause.SpanID)
	t.line(1, t.paint(bold, "root cause: ")+record.Printable(what))
	if cause.NextStep != "" {
		t.line(1, t.paint(bold, "next step:  ")+record.Printable(cause.NextStep))
	}
}

func joined[T any](items []T, separator string, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, separator)
}
