// Package gate judges a set of runs for CI. It learns what good runs have in common, as a draft contracts file
// or a baseline, lists their agents, and turns analysed chains into a verdict.
package gate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

// Status is how one case ended.
type Status string

// The statuses. Only Passed is a pass; the last two may be allowed.
const (
	Passed      Status = "passed"
	Failed      Status = "failed"
	Unchecked   Status = "unchecked"
	Unexercised Status = "unexercised"
)

// Verdict is public as JSON: keys are added, never changed.
type Verdict struct {
	Passed bool   `json:"passed"`
	Cases  []Case `json:"cases"`
	// Notes are worth knowing, and fail nothing.
	Notes []string `json:"notes"`

	// Contracts is the path of the contracts file, if there is one.
	Contracts string `json:"contracts,omitempty"`
	chains    []record.Chain
}

// Case is one line of the contracts, one fault that no line covers, or one thing that could not be seen.
type Case struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	// Allowed marks a case that is no pass, and that the user lets through.
	Allowed bool   `json:"allowed,omitempty"`
	Message string `json:"message,omitempty"`
	// Line is in the contracts file.
	Line int `json:"line,omitempty"`
	// Finding is the first one that failed the case.
	Finding *record.Finding `json:"finding,omitempty"`
}

func (c Case) fails() bool { return c.Status != Passed && !c.Allowed }

// Options are the user's allowances.
type Options struct {
	AllowUnchecked, AllowUnexercised bool
}

// Judge decides on some chains. Rules may be nil.
func Judge(chains []record.Chain, rules *contract.Rules, opts Options) *Verdict {
	v := &Verdict{Passed: true, Cases: []Case{}, Notes: []string{}, chains: chains}
	covered := map[string]bool{}
	if rules != nil {
		v.Contracts = rules.Path
		v.judgeClauses(rules.Clauses, opts, covered)
	}
	for _, f := range Faults(chains) {
		if !covered[f.Fingerprint] {
			v.add(Case{Name: faultName(f.Finding), Status: Failed, Message: "flagged in " + v.share(f.Runs), Finding: &f.Finding})
		}
	}
	v.judgeSight(rules, opts)
	v.noteRules(rules)
	return v
}

func (v *Verdict) add(c Case) {
	v.Cases = append(v.Cases, c)
	v.Passed = v.Passed && !c.fails()
}

// Fail adds a failure that no chain shows.
func (v *Verdict) Fail(name, message string) {
	v.add(Case{Name: name, Status: Failed, Message: message})
}

// AddComparison adds what only a baseline can show.
func (v *Verdict) AddComparison(c Comparison) {
	if !c.Related && len(v.chains) > 0 {
		v.Fail("the baseline is of the same agents", "it has no handoff in common with these runs, so nothing was compared")
	}
	for _, d := range c.Drifts {
		v.Fail(fmt.Sprintf("%s %s at %s → %s", record.FieldDrift, d.Field, d.From, d.To), d.Message)
	}
	for _, change := range c.Changes {
		v.Notes = append(v.Notes, "since the baseline, "+change.Message)
	}
}

func (v *Verdict) share(runs int) string {
	return fmt.Sprintf("%d of %s", runs, report.Count(len(v.chains), "run"))
}

func faultName(f record.Finding) string {
	where := "in " + f.Agent
	if f.From != "" && f.To != "" {
		where = "at " + f.From + " → " + f.To
	}
	if f.Field == "" || f.Field == f.Agent {
		return fmt.Sprintf("%s %s", f.Kind, where)
	}
	return fmt.Sprintf("%s %s %s", f.Kind, f.Field, where)
}

// outcome counts the runs in which a clause applied.
type outcome struct {
	applied, broken, muted, unchecked int
	finding                           *record.Finding
	blind                             report.BlindSpot
}

func (v *Verdict) judgeClauses(clauses []*contract.Clause, opts Options, covered map[string]bool) {
	outcomes := map[string]outcome{}
	for _, c := range v.chains {
		for _, use := range c.Contracts {
			outcomes[use.Name] = outcomes[use.Name].with(c, use, covered)
		}
	}
	byLine := func(a, b *contract.Clause) int { return cmp.Compare(a.Line, b.Line) }
	for _, clause := range slices.SortedStableFunc(slices.Values(clauses), byLine) {
		o := outcomes[clause.Name]
		c := Case{Name: clause.Name, Line: clause.Line, Status: Passed, Message: "held in " + v.share(o.applied-o.muted), Finding: o.finding}
		switch {
		case o.broken > 0:
			c.Status, c.Message = Failed, "broken in "+v.share(o.broken)
		case o.unchecked > 0:
			c.Status, c.Allowed = Unchecked, opts.AllowUnchecked
			c.Message = fmt.Sprintf("could not be checked in %s: %s", v.share(o.unchecked), o.blind)
		case o.applied == 0 && !clause.Expected:
			continue
		case o.applied == 0:
			c.Status, c.Allowed, c.Message = Unexercised, opts.AllowUnexercised, "never exercised: no run had what it applies to"
		case o.muted > 0:
			c.Status, c.Allowed, c.Message = Failed, true, "broken in "+v.share(o.muted)+", and muted"
		}
		v.add(c)
	}
}

func (o outcome) with(c record.Chain, use record.ContractUse, covered map[string]bool) outcome {
	o.applied++
	var flagged bool
	for i, f := range c.Findings {
		if f.Flagged() && slices.Contains(use.Findings, f.ID) {
			o.finding, flagged = cmp.Or(o.finding, &c.Findings[i]), true
			covered[o.finding.Fingerprint] = true
		}
	}
	switch {
	case flagged:
		o.broken++
	case use.Unchecked != "" || c.Unchecked != "":
		o.unchecked++
		if use.Found != "" {
			use.Unchecked += fmt.Sprintf(": %q", use.Found)
		}
		o.blind = cmp.Or(o.blind, report.BlindSpot{Why: cmp.Or(use.Unchecked, c.Unchecked), Fix: use.Fix})
	case len(use.Findings) > 0:
		o.muted++
	}
	return o
}

// judgeSight keeps the gate from showing green on what it could not see.
func (v *Verdict) judgeSight(rules *contract.Rules, opts Options) {
	if len(v.chains) == 0 {
		v.add(Case{Name: "the traces hold agents", Status: Unchecked, Allowed: opts.AllowUnchecked,
			Message: "no agents were found, so nothing was checked; `batondiff doctor` says what the traces hold"})
		return
	}
	var blind []Case
	runs := map[Case]int{}
	for _, c := range v.chains {
		for _, spot := range blindSpots(c, rules) {
			if runs[spot]++; runs[spot] == 1 {
				blind = append(blind, spot)
			}
		}
	}
	for _, c := range blind {
		c.Message, c.Allowed = fmt.Sprintf("could not be checked in %s: %s", v.share(runs[c]), c.Message), c.Allowed || opts.AllowUnchecked
		v.add(c)
	}
	if !slices.ContainsFunc(v.chains, func(c record.Chain) bool { return c.Flagged }) && len(blind) == 0 {
		v.add(Case{Name: "nothing is flagged", Status: Passed, Message: "held in " + v.share(len(v.chains))})
	}
}

func blindSpots(c record.Chain, rules *contract.Rules) (spots []Case) {
	if c.Unchecked != "" {
		return []Case{{Name: "every chain is analysed", Status: Unchecked, Message: c.Unchecked}}
	}
	for _, gap := range c.Gaps {
		spot := Case{Name: "the whole run is seen", Status: Unchecked, Message: report.BlindSpot{Why: gap.Why, Fix: gap.Fix}.String()}
		if gap.Agent != "" {
			spot.Name, spot.Allowed = "the work of "+gap.Agent, rules.AllowsUnchecked(gap.Agent, gap.Agent)
		}
		spots = append(spots, spot)
	}
	for _, h := range c.Handoffs {
		spot := Case{
			Name: "handoff " + h.From + " → " + h.To, Status: Unchecked,
			Allowed: rules.AllowsUnchecked(h.From, h.To), Message: report.BlindSpot{Why: h.Why, Fix: h.Fix}.String(),
		}
		if !h.Checked && !slices.Contains(spots, spot) {
			spots = append(spots, spot)
		}
	}
	return spots
}

func (v *Verdict) noteRules(rules *contract.Rules) {
	for _, d := range TakeInventory(v.chains, rules, 0).Differences {
		if d.Kind == UnlistedPrompt {
			v.Notes = append(v.Notes, d.Message)
		}
	}
	for _, m := range rules.ExpiredMutes() {
		v.Notes = append(v.Notes, fmt.Sprintf("%s:%d: this mute expired on %s", rules.Path, m.Line, m.Value.Expires.Value))
	}
}
