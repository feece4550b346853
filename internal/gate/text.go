package gate

import (
	"fmt"
	"io"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

var labels = map[Status]string{Passed: "ok", Failed: "FAILED", Unchecked: "UNCHECKED", Unexercised: "UNEXERCISED"}

// Text writes each case that is no pass, and the totals. With all, it also lists the passes.
func (v *Verdict) Text(w io.Writer, all bool) error {
	var b strings.Builder
	for _, c := range v.Cases {
		if c.Status == Passed && !all {
			continue
		}
		label := labels[c.Status]
		if c.Allowed {
			label = strings.ToLower(label) + " (allowed)"
		}
		fmt.Fprintf(&b, "%s %s%s\n", label, record.Printable(c.Name), v.place(c))
		for _, line := range c.details() {
			fmt.Fprintf(&b, "    %s\n", line)
		}
	}
	if b.Len() > 0 {
		b.WriteString("\n")
	}
	for _, note := range v.Notes {
		fmt.Fprintf(&b, "Note: %s\n", record.Printable(note))
	}
	var coverage report.Coverage
	for _, c := range v.chains {
		coverage.Add(c)
	}
	if len(v.chains) > 0 {
		b.WriteString(coverage.String())
	}
	b.WriteString(v.Summary() + "\n")
	_, err := io.WriteString(w, b.String())
	return err
}

func (v *Verdict) place(c Case) string {
	if c.Line == 0 {
		return ""
	}
	return fmt.Sprintf(" (%s:%d)", record.Printable(v.Contracts), c.Line)
}

// details are printable lines.
func (c Case) details() (lines []string) {
	add := func(label, value string) {
		if value != "" {
			lines = append(lines, label+record.Printable(value))
		}
	}
	add("", c.Message)
	if f := c.Finding; f != nil {
		add(fmt.Sprintf("%s %s: ", f.Severity, f.Kind), f.Message)
		add("before: ", f.Before)
		add("after:  ", f.After)
		if f.Edit != nil {
			for _, line := range f.Edit.Diff {
				add("prompt: ", line)
			}
		}
		add("owner:  ", f.Owner)
		if f.CausedBy == "" {
			add("next step: ", f.NextStep)
		} else {
			add("", "follows from another failure")
		}
		add("", fmt.Sprintf("trace %s, span %s, fingerprint %s", f.TraceID, f.SpanID, f.Fingerprint))
	}
	return lines
}

// Summary counts the cases on one line.
func (v *Verdict) Summary() string {
	counts, allowed := map[Status]int{}, 0
	for _, c := range v.Cases {
		if c.Allowed {
			allowed++
		} else {
			counts[c.Status]++
		}
	}
	parts := []string{fmt.Sprintf("%d passed", counts[Passed])}
	for _, part := range []struct {
		n    int
		what string
	}{
		{counts[Failed], "failed"},
		{counts[Unchecked], "could not be checked (--allow-unchecked lets that through)"},
		{counts[Unexercised], "never exercised (--allow-unexercised lets that through)"},
		{allowed, "allowed"},
	} {
		if part.n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", part.n, part.what))
		}
	}
	return report.Count(len(v.Cases), "check") + ": " + strings.Join(parts, ", ")
}
