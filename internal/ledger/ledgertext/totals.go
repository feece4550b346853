package ledgertext

import (
	"fmt"
	"strings"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/report"
)

// Findings lists the groups, each with its newest finding.
func Findings(all ledger.Findings) string {
	p := newPage()
	if len(all.Groups) == 0 {
		p.line("The ledger holds no such finding. `batondiff ledger agents` shows how much was checked.")
	}
	for i, g := range all.Groups {
		if i > 0 {
			p.line("")
		}
		f := g.Latest
		p.line("%d× %s %s", g.Count, f.Severity, strings.TrimSpace(string(f.Kind)+" "+f.Field))
		p.line("  %s", f.Message)
		if f.Muted != "" {
			p.line("  muted: %s", f.Muted)
		}
		p.line("  first %s, last %s UTC in trace %s", when(g.FirstSeen), when(g.LastSeen), f.TraceID)
		p.line("  fingerprint %s", g.Fingerprint)
	}
	p.truncated(all.Truncated)
	return p.String()
}

// Agents lists the inventory.
func Agents(inventory ledger.Inventory) string {
	p := newPage()
	p.line("%s in %s", report.Count(len(inventory.Agents), "agent"), report.Count(int(inventory.Chains), "chain"))
	for _, a := range inventory.Agents {
		p.line("")
		p.line("%s: %s, %s, from %s to %s UTC", a.Name, report.Count(int(a.Turns), "turn"), report.Count(int(a.Alerts), "alert"), when(a.FirstSeen), when(a.LastSeen))
		p.seen("owner", a.Owners)
		p.seen("services", a.Services)
		p.seen("models", a.Models)
		p.seen("prompts", a.Prompts)
		p.seen("tools", a.Tools)
		p.row("  tokens", fmt.Sprintf("%d in, %d out", a.Tokens.Input, a.Tokens.Output))
		if a.Cost > 0 {
			p.row("  cost", fmt.Sprintf("%.4f", a.Cost))
		}
	}
	if len(inventory.Hops) > 0 {
		p.line("")
		p.row("HOP", "HANDOFFS", "UNCHECKED", "ALERTS")
	}
	for _, h := range inventory.Hops {
		p.row(h.From+" → "+h.To, fmt.Sprint(h.Handoffs), fmt.Sprint(h.Unchecked), fmt.Sprint(h.Alerts))
	}
	if inventory.Truncated {
		p.line("The rarest names are left out.")
	}
	return p.String()
}

func (p *page) seen(label string, seen []ledger.Seen) {
	var texts []string
	for _, s := range seen {
		texts = append(texts, fmt.Sprintf("%s (%d)", s.Name, s.Count))
	}
	if len(texts) > 0 {
		p.row("  "+label, some(texts, ", "))
	}
}

// Verified says what was checked, or the first fault.
func Verified(v ledger.Verification) string {
	p := newPage()
	if v.Fault != nil {
		p.line("FAILED: %s", v.Fault.Message)
		return p.String()
	}
	p.line("Intact: %s, head %s", report.Count(int(v.Records), "record"), v.Head)
	if v.Expired > 0 {
		p.line("Retention has removed everything up to number %d.", v.Expired)
	}
	if v.Erased > 0 {
		p.line("Values were erased from %s.", report.Count(int(v.Erased), "record"))
	}
	for _, hole := range v.Holes {
		lost := ""
		if hole.Spans > 0 {
			lost = " (" + report.Count(hole.Spans, "added span") + ")"
		}
		p.line("Hole from %s to %s UTC%s: %s.", when(hole.From), when(hole.To), lost, hole.Cause)
	}
	return p.String()
}

// Erased says what an erasure removed or, in a dry run, would.
func Erased(e ledger.Erasure, dryRun bool) string {
	p, verb := newPage(), "Erased"
	if dryRun {
		verb = "Would erase"
	}
	p.line("%s the values of %s in %s.", verb, report.Count(e.Records, "record"), report.Count(len(e.TraceIDs), "trace"))
	for _, id := range e.TraceIDs {
		p.line("  %s", id)
	}
	p.coverage(ledger.Coverage{OtherKeys: e.OtherKeys})
	if e.NamedInOutlines > 0 {
		p.line("Not erased: the name of the field in %s of an earlier release, where it is part of the hash chain. It goes with retention.", report.Count(e.NamedInOutlines, "record"))
	}
	p.line("")
	p.line("This reaches only the ledger. A collector's incidents may keep excerpts of the same runs. To remove those:")
	p.line("  1. Add the output of `batondiff incidents --format mutes` to the contracts file, to keep your mutes.")
	p.line("  2. Stop the collector, delete extension_incidents_ from its state folder, and start it again.")
	p.line("That forgets all incidents. Your backend, recordings and backups keep their own copies.")
	return p.String()
}
