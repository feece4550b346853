package gate

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

const (
	// A budget is there to stop a runaway, not to notice a long day.
	budgetHeadroom = 3
	// A ceiling leaves room above the largest gain seen, and is never tighter than the default check.
	gainHeadroom, leastCeiling = 0.1, 0.2
	muteDays                   = 90
	maxDraftedFields           = 40
	commentColumn              = 56
)

// draft writes YAML by lines, because an encoder can neither align comments nor comment a line out.
type draft struct {
	strings.Builder
	*Profile
}

// Draft returns a contracts file that the profile's runs pass.
func (p *Profile) Draft(now time.Time) string {
	d := &draft{Profile: p}
	inv := TakeInventory(p.Chains, nil, 0)
	d.line("", "Drafted by `batondiff learn` from %s. Each comment gives the support for its line.", report.Count(len(p.Chains), "run"))
	d.line("", "Name the owners, and delete what only happened to be true.")
	d.line("version: 1", "")
	d.prices(inv)
	d.line("\nagents:", "")
	drafted := map[string]bool{}
	for _, a := range inv.Agents {
		if !drafted[scalar(a.Name)] {
			d.agent(a)
		}
		drafted[scalar(a.Name)] = true
	}
	d.line("\n", "An optional field must arrive when an earlier agent had it. Under %d runs do not show that every request has it.", runsToRequire)
	d.line("contracts:", "")
	for _, r := range p.sortedRoutes() {
		d.contract(r)
	}
	d.blindSpots()
	d.mutes(now.UTC().AddDate(0, 0, muteDays))
	return d.String()
}

func (d *draft) line(text, comment string, args ...any) {
	if comment = record.Printable(fmt.Sprintf(comment, args...)); comment != "" && strings.TrimSpace(text) == "" {
		text += "# " + comment
	} else if comment != "" {
		text = fmt.Sprintf("%-*s # %s", commentColumn, text, comment)
	}
	d.WriteString(text + "\n")
}

var plainName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_./-]*$`)

// scalar writes a name from a trace so that it stays one string. A byte that is not UTF-8 becomes a wildcard.
func scalar(name string) string {
	var read any
	if plainName.MatchString(name) && yaml.Unmarshal([]byte(name), &read) == nil && read == name {
		return name
	}
	return strconv.Quote(strings.ToValidUTF8(name, "*"))
}

func list(names []string) string {
	var items []string
	for _, name := range names {
		items = append(items, scalar(name))
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func share(n, of int) string { return fmt.Sprintf("%d of %s", n, report.Count(of, "run")) }

func (d *draft) prices(inv *Inventory) {
	models := Counts{}
	for _, a := range inv.Agents {
		maps.Copy(models, a.Models)
	}
	if len(models) > 0 {
		d.line("\n", "For costs, fill in what a million tokens cost you.")
		d.line("", "prices:")
	}
	for _, model := range models.Names() {
		d.line("", "  %s: {input: 0, output: 0}", scalar(model))
	}
}

func (d *draft) agent(a *Agent) {
	d.line("  "+scalar(a.Name)+":", "in %s", share(a.Requests, len(d.Chains)))
	d.line(`    owner: ""`, "")
	d.line(`    purpose: ""`, "")
	// So many versions are a prompt that varies by request in a way that was not recognised.
	const mostPrompts = 5
	if n := len(a.Prompts); n > 0 && n <= mostPrompts {
		d.line("    prompts: "+list(a.Prompts.Names()), "%s", support(a.Prompts, a.Requests))
	}
	seen := d.agents[a.Name]
	if seen == nil || seen.remote {
		d.line("    ", "Its own spans were not seen, so neither were its calls.")
		return
	}
	if seen.tools[""] {
		d.line("    ", "One of its tool calls has no name, so its tools cannot be listed.")
	} else {
		d.line("    tools: "+list(slices.Sorted(maps.Keys(seen.tools))), "%s", support(a.Tools, a.Requests))
	}
	d.line("    calls: "+list(a.Calls.Names()), "%s", support(a.Calls, a.Requests))
	d.line("    budget:", "")
	if !seen.uncounted {
		d.line(fmt.Sprintf("      tokens: %.0f", roundUp(budgetHeadroom*seen.most.Tokens)), "at most %.0f in a run", seen.most.Tokens)
	}
	d.line(fmt.Sprintf("      turns: %.0f", budgetHeadroom*seen.most.Turns), "at most %.0f in a run", seen.most.Turns)
}

func support(counts Counts, runs int) string {
	var numbers []string
	for _, name := range counts.Names() {
		numbers = append(numbers, strconv.Itoa(counts[name]))
	}
	if len(numbers) == 0 {
		return "none in " + report.Count(runs, "run")
	}
	return fmt.Sprintf("in %s of %s", strings.Join(numbers, ", "), report.Count(runs, "run"))
}

// roundUp keeps two digits.
func roundUp(x float64) float64 {
	step := math.Pow(10, max(0, math.Floor(math.Log10(x))-1))
	return math.Ceil(x/step) * step
}

// reliable returns the fields that were never lost, and never out of sight. A key that a model wrote
// may be another next time, so it needs several runs, unless it was passed along or there is nothing else.
func (r *route) reliable() []survival {
	fields := slices.DeleteFunc(slices.Clone(r.fields), func(s survival) bool { return s.lost+s.unchecked > 0 || s.arrived() == 0 })
	if slices.ContainsFunc(fields, func(s survival) bool { return s.sourced }) {
		fields = slices.DeleteFunc(fields, func(s survival) bool { return !s.sourced && !s.relayed && s.runs < runsToRequire })
	}
	return fields[:min(len(fields), maxDraftedFields)]
}

func (d *draft) contract(r *route) {
	fields, confident := slices.DeleteFunc(r.reliable(), func(s survival) bool { return s.likely > 0 }), r.unstated+r.unchecked == 0
	if len(fields) == 0 && !confident {
		why := "no named field arrived in every run"
		if r.unchecked > 0 {
			why = "could not be seen in " + share(r.unchecked, r.runs)
		}
		d.line("  ", "%s → %s: %s.", r.From, r.To, why)
		return
	}
	d.line("  - receiver: "+scalar(r.To), "")
	d.line("    from: "+list([]string{r.From}), "in %s", share(r.runs, len(d.Chains)))
	exact := func(s survival) bool { return s.typed && s.changed == 0 }
	d.fields("needs", "arrived", r, slices.DeleteFunc(slices.Clone(fields), exact))
	for _, s := range r.fields {
		if s.lost > 0 && 2*s.arrived() >= s.had() {
			d.line("    ", "Not drafted: %s arrived in only %s that had it.", s.Name, share(s.arrived(), s.had()))
		} else if s.lost == 0 && s.likely > 0 {
			d.line("    ", "Not drafted: %s arrived only as related words in %s. With an alias for them it can be.", s.Name, share(s.likely, s.had()))
		}
	}
	d.fields("unchanged", "arrived unchanged", r, slices.DeleteFunc(fields, func(s survival) bool { return !exact(s) }))
	if confident {
		d.line(fmt.Sprintf("    max_confidence_gain: %.2f", min(1, max(leastCeiling, r.gain+gainHeadroom))), "gained at most %.2f in %s", r.gain, report.Count(r.runs, "run"))
	}
}

func (d *draft) fields(key, verb string, r *route, fields []survival) {
	if len(fields) > 0 {
		d.line("    "+key+":", "")
	}
	for _, s := range fields {
		evidence, optional := verb+" in "+share(min(s.arrived(), r.runs), r.runs), "      - {field: "+scalar(s.Name)+", optional: true}"
		switch {
		case s.absent > 0:
			d.line(optional, "%s; the others did not have it", evidence)
		case (s.sourced || s.relayed) && r.runs < runsToRequire:
			d.line(optional, "%s", evidence)
		default:
			d.line("      - "+scalar(s.Name), "%s", evidence)
		}
	}
}

// Unchecked returns the first unchecked handoff of each route. An agent's own work is the route from it to itself.
func (p *Profile) Unchecked() (handoffs []record.Handoff) {
	seen := map[contract.Route]bool{}
	for _, c := range p.Chains {
		all := slices.Clone(c.Handoffs)
		for _, gap := range c.Gaps {
			all = append(all, record.Handoff{From: gap.Agent, To: gap.Agent, Why: gap.Why, Fix: gap.Fix})
		}
		for _, h := range all {
			if r := (contract.Route{From: h.From, To: h.To}); !h.Checked && h.From != "" && !seen[r] {
				seen[r], handoffs = true, append(handoffs, h)
			}
		}
	}
	return handoffs
}

func (d *draft) blindSpots() {
	for i, h := range d.Unchecked() {
		if i == 0 {
			d.line("\n", "These could not be checked. Cure the cause, then learn again.")
			d.line("allow_unchecked:", "")
		}
		d.line(fmt.Sprintf("  - {from: %s, to: %s}", scalar(h.From), scalar(h.To)), "%s", report.BlindSpot{Why: h.Why, Fix: h.Fix})
	}
}

func (d *draft) mutes(expires time.Time) {
	for i, f := range Faults(d.Chains) {
		if i == 0 {
			d.line("\n", "The runs were flagged for these. Fix each and delete its mute, or give a reason of your own.")
			d.line("mutes:", "")
		}
		d.line(fmt.Sprintf("  - fingerprint: %q", f.Fingerprint), "%s: %s", f.Kind, f.Redacted().Message)
		d.line("    reason: seen in the good runs", "in %s", share(f.Runs, len(d.Chains)))
		d.line("    expires: "+expires.Format(time.DateOnly), "")
	}
}
