package doctor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

const maxListed = 20

// String gives the diagnosis as text for a terminal.
func (d Diagnosis) String() string {
	var b strings.Builder
	problems := len(d.Problems)
	for _, s := range d.Services {
		s.write(&b)
		problems += len(s.Problems)
	}
	if len(d.Problems) > 0 {
		b.WriteString("All services\n")
		writeProblems(&b, d.Problems)
		b.WriteString("\n")
	}
	verdict := "No blind spots"
	if problems > 0 {
		verdict = report.Count(problems, "blind spot")
	}
	if d.Handoffs > 0 {
		verdict += "; " + share(d.Checked, d.Handoffs)
	}
	return b.String() + verdict + ".\n"
}

func (s *Service) write(b *strings.Builder) {
	title := cmp.Or(s.Name, "(no service.name)")
	if s.Language != "" {
		title += " (" + s.Language + ")"
	}
	b.WriteString(record.Printable(title) + "\n")
	seen := fmt.Sprintf("%s, %d of them agent work", report.Count(s.Spans, "span"), s.AgentSpans)
	if s.Logs > 0 {
		seen += "; " + report.Count(s.Logs, "log record")
	}
	writeRow(b, "seen", seen)
	var sdks []string
	for name, version := range s.SDKs {
		sdks = append(sdks, strings.TrimSpace(name+" "+version))
	}
	writeRow(b, "SDKs", list(sdks))
	if s.AgentSpans == 0 {
		writeRow(b, "scopes", list(slices.Collect(maps.Keys(s.Scopes))))
	}
	writeRow(b, "agents", list(slices.Collect(maps.Keys(s.Agents))))
	if s.Handoffs > 0 {
		writeRow(b, "sent", share(s.Checked, s.Handoffs))
	}
	writeProblems(b, s.Problems)
	b.WriteString("\n")
}

func writeProblems(b *strings.Builder, problems []step.Blind) {
	for _, problem := range problems {
		writeRow(b, "blind", problem.Why)
		writeRow(b, "fix", problem.Fix)
	}
}

func writeRow(b *strings.Builder, label, text string) {
	if text != "" {
		fmt.Fprintf(b, "  %-8s%s\n", label+":", record.Printable(text))
	}
}

// share rounds down, so that 100% means all.
func share(checked, handoffs int) string {
	return fmt.Sprintf("%d of %s can be checked (%d%%)", checked, report.Count(handoffs, "handoff"), 100*checked/handoffs)
}

func list(names []string) string {
	slices.Sort(names)
	return record.PrintableList(names, ", ", maxListed)
}
