package gate

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

// String gives a table of what the agents spend, then what each one is, then the differences.
func (inv *Inventory) String() string {
	if inv.Requests == 0 {
		return report.Coverage{}.String()
	}
	var b strings.Builder
	table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "AGENT\tOWNER\tREQUESTS\tTOKENS/REQUEST\tCOST/REQUEST\tCOST/MONTH\tAT 10×")
	row := func(name, owner string, requests int, s Spend) {
		fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\t%s\t%s\n", record.Printable(name), record.Printable(owner), requests,
			whole(s.TokensPerRequest), money(s.CostPerRequest), money(s.MonthlyCost), money(s.MonthlyCostTenfold))
	}
	for _, a := range inv.Agents {
		row(a.Name, cmp.Or(a.Owner, "-"), a.Requests, a.Spend)
	}
	row("(all)", "", inv.Requests, inv.Spend)
	table.Flush()
	fmt.Fprintf(&b, "\n%s\n", inv.volume())
	if len(inv.Unpriced) > 0 {
		fmt.Fprintf(&b, "No price for %s. Add prices to the file that --contracts names.\n", record.Printable(strings.Join(inv.Unpriced, ", ")))
	}

	for _, a := range inv.Agents {
		fmt.Fprintf(&b, "\n%s\n", record.Printable(strings.TrimSuffix(a.Name+": "+a.Purpose, ": ")))
		for _, line := range []struct {
			label  string
			counts Counts
		}{{"services", a.Services}, {"models", a.Models}, {"tools", a.Tools}, {"callers", a.Callers}, {"calls", a.Calls}, {"prompts", a.Prompts}} {
			if len(line.counts) > 0 {
				fmt.Fprintf(&b, "  %-9s %s\n", line.label, line.counts.summary(a.Requests))
			}
		}
	}
	if len(inv.Differences) > 0 {
		b.WriteString("\nDifferences from the registry:\n")
	}
	for _, d := range inv.Differences {
		fmt.Fprintf(&b, "  %s\n", record.Printable(d.Message))
	}
	return b.String()
}

func (inv *Inventory) volume() string {
	switch span := inv.End.Sub(inv.Start); {
	case inv.VolumeGiven:
		return fmt.Sprintf("A month is %d days of %s requests.", daysPerMonth, humanize.Commaf(inv.RequestsPerDay))
	case inv.RequestsPerDay == 0:
		return "These traces show no rate of requests. For monthly costs, give --requests-per-day."
	default:
		basis := fmt.Sprintf("A month is %d days of %s requests, the rate of these %d over %v.", daysPerMonth, whole(inv.RequestsPerDay), inv.Requests, span.Round(time.Millisecond))
		if span < 24*time.Hour {
			basis += " That is under a day of traffic: --requests-per-day is safer."
		}
		return basis
	}
}

// summary lists the commonest names, with a count for those that not every request showed.
func (c Counts) summary(requests int) string {
	const mostShown = 20
	names := c.Names()
	slices.SortStableFunc(names, func(a, b string) int { return c[b] - c[a] })
	for i, name := range names {
		if c[name] < requests {
			names[i] = fmt.Sprintf("%s (%d)", name, c[name])
		}
	}
	return record.PrintableList(names, ", ", mostShown)
}

func whole(x float64) string { return humanize.Commaf(math.Round(x)) }

func money(amount *float64) string {
	switch {
	case amount == nil:
		return "-"
	case *amount < 1:
		return fmt.Sprintf("%.4f", *amount)
	}
	return humanize.FormatFloat("#,###.##", *amount)
}
