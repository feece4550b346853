// Package ledgertext writes the ledger's answers for a terminal.
package ledgertext

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

// maxValues is how many values one line shows. The JSON has them all.
const maxValues = 8

// page collects lines. Every cell is made printable on its way in.
type page struct {
	text  strings.Builder
	table *tabwriter.Writer
}

func newPage() *page {
	p := &page{}
	p.table = tabwriter.NewWriter(&p.text, 0, 0, 2, ' ', 0)
	return p
}

// row adds cells that line up with those of the rows next to it.
func (p *page) row(cells ...string) {
	for i, cell := range cells {
		cells[i] = record.Printable(cell)
	}
	fmt.Fprintln(p.table, strings.Join(cells, "\t"))
}

func (p *page) line(format string, args ...any) { p.row(fmt.Sprintf(format, args...)) }

func (p *page) String() string {
	p.table.Flush()
	var trimmed strings.Builder
	for line := range strings.Lines(p.text.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return trimmed.String()
}

func (p *page) truncated(truncated bool) {
	if truncated {
		p.line("There is more than is shown: raise --limit.")
	}
}

func (p *page) coverage(c ledger.Coverage) {
	p.truncated(c.Truncated)
	if c.OtherKeys > 0 {
		p.line("Not searched: %s hashed with another key.", report.Count(int(c.OtherKeys), "chain"))
	}
}

func when(t time.Time) string { return t.UTC().Format(time.DateTime) }

func did(e ledger.Event) string { return strings.ReplaceAll(string(e.Did), "_", " ") }

// what gives the object of an event, as in: save_note(C-1042) content = unhappy.
func what(e ledger.Event) string {
	var parts []string
	switch {
	case e.AccessID != "":
		parts = append(parts, e.Tool+"("+e.Entity.Excerpt+")")
	case e.Tool != "":
		parts = append(parts, e.Tool)
	}
	if e.Failed {
		parts = append(parts, "(failed)")
	}
	if len(e.Values) > 0 {
		parts = append(parts, values(e.Values))
	}
	if e.To != "" {
		parts = append(parts, "→ "+e.To)
	}
	if e.Did == ledger.Wrote {
		parts = append(parts, "[write "+e.AccessID+"]")
	}
	return strings.Join(parts, " ")
}

func values(all []record.Value) string {
	var texts []string
	for _, v := range all {
		switch {
		case v.Name != "" && v.Excerpt != "" && v.Name != v.Excerpt:
			texts = append(texts, v.Name+" = "+v.Excerpt)
		case v.Excerpt != "":
			texts = append(texts, v.Excerpt)
		case v.Name != "":
			texts = append(texts, v.Name)
		default:
			texts = append(texts, record.HiddenName)
		}
	}
	return some(texts, "; ")
}

func some(texts []string, separator string) string {
	return record.PrintableList(texts, separator, maxValues)
}

func (p *page) events(events []ledger.Event) {
	p.row("TIME (UTC)", "AGENT", "DID", "TRACE", "WHAT")
	for _, e := range events {
		p.row(when(e.Time), e.Agent, did(e), e.TraceID, what(e))
	}
}

func finding(f record.Finding) string {
	return fmt.Sprintf("%s: %s", f.Kind, f.Message)
}
