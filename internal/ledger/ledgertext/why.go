package ledgertext

import (
	"strings"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
)

// Why tells the story from its sources on, and ends with the root cause.
func Why(why ledger.Explanation) string {
	p := newPage()
	for _, c := range why.Chains {
		p.chain(c, why.Links)
		p.line("")
	}
	p.truncated(why.Truncated)
	p.rootCause(why)
	return p.String()
}

func (p *page) chain(c ledger.Chain, links []ledger.Link) {
	if len(c.Turns) == 0 {
		p.line("trace %s: the ledger holds no turns of this chain, which may still be running", strings.Join(c.TraceIDs, ", "))
	} else {
		p.line("%s UTC, trace %s", when(c.Start), strings.Join(c.TraceIDs, ", "))
	}
	if c.Erased {
		p.line("  (values erased)")
	}
	if c.Unchecked != "" {
		p.line("  not checked: %s", c.Unchecked)
	}
	for _, gap := range c.Gaps {
		p.line("  not checked: %s", gap)
	}
	sent := map[[2]string][]record.Handoff{}
	for _, h := range c.Handoffs {
		if sender := [2]string{h.Sender.TraceID, h.Sender.SpanID}; h.WriteID == "" {
			sent[sender] = append(sent[sender], h)
		}
	}
	for _, turn := range c.Turns {
		p.turn(turn, links)
		for _, h := range sent[[2]string{turn.TraceID, turn.SpanID}] {
			p.handoff(h)
		}
	}
	for _, f := range c.Findings {
		if f.Flagged() {
			p.line("  %s %s", f.Severity, finding(f))
		}
	}
}

func (p *page) turn(turn record.Turn, links []ledger.Link) {
	title := turn.Agent
	if turn.Prompt != "" {
		title += " (prompt " + turn.Prompt + ")"
	}
	p.line("  %s", title)
	for _, e := range ledger.Events(turn) {
		p.row("    "+did(e), what(e))
		for _, l := range links {
			if e.Did == ledger.Read && l.Read.TraceID == e.TraceID && l.Read.AccessID == e.AccessID {
				p.row("", "← "+origin(l.Write))
			}
		}
	}
}

func (p *page) handoff(h record.Handoff) {
	if !h.Checked {
		p.row("    handed off", "→ "+h.To+", not checked: "+h.Why)
		return
	}
	names := map[record.Fate][]string{}
	for _, f := range h.Fields {
		names[f.Fate] = append(names[f.Fate], f.Name)
	}
	p.row("    handed off", "→ "+h.To)
	for _, fate := range []record.Fate{record.Dropped, record.Changed, record.Added, record.Kept} {
		if len(names[fate]) > 0 {
			p.row("      "+string(fate), some(names[fate], ", "))
		}
	}
}

func (p *page) rootCause(why ledger.Explanation) {
	cause := why.RootCause
	if cause == nil {
		p.line("Nothing was flagged on the way.")
		return
	}
	p.line("Root cause: %s (%s, %s), span %s of trace %s", cause.Agent, cause.Kind, cause.Class, cause.SpanID, cause.TraceID)
	for _, c := range why.Chains {
		for _, turn := range c.Turns {
			for _, e := range ledger.Events(turn) {
				if e.Did == ledger.Wrote && e.TraceID == cause.TraceID && e.SpanID == cause.SpanID {
					p.line("  %s wrote %s", e.Agent, what(e))
				}
			}
		}
	}
	if cause.NextStep != "" {
		p.line("  Next: %s", cause.NextStep)
	}
}
