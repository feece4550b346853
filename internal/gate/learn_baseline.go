package gate

import (
	"fmt"
	"math"
	"slices"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	// In fewer runs than this, a field that every one of them had may be chance.
	runsToRequire = 5
	// significance is the chance that a comparison of two like sets reports any rate or tool as worse.
	significance = 0.01
)

// Extend returns a file that also asks for what every run of the profile did.
func (p *Profile) Extend(file contract.File) contract.File {
	prompts := map[string]contract.Names{}
	for name, a := range TakeInventory(p.Chains, nil, 0).Registry() {
		prompts[name] = a.Prompts
	}
	file.Contracts = slices.Clip(file.Contracts)
	for _, r := range p.sortedRoutes() {
		k := contract.Contract{Receiver: r.To, Habit: &contract.Habit{Always: r.runs >= len(p.Chains), Prompts: prompts}}
		k.From.Value = contract.Names{r.From}
		for _, s := range r.reliable() {
			k.Needs = append(k.Needs, contract.At[contract.FieldSpec]{Value: contract.FieldSpec{Field: s.Name, Optional: s.absent > 0 || r.runs < runsToRequire}})
		}
		if len(k.Needs) > 0 {
			file.Contracts = append(file.Contracts, contract.At[contract.Contract]{Value: k})
		}
	}
	return file
}

// Comparison is a candidate's runs, seen against a baseline.
type Comparison struct {
	// Chains are the candidate's. Findings that are no more common than in the baseline are muted.
	Chains []record.Chain
	// Drifts are the fields that the baseline sometimes lost, and the candidate loses more often.
	Drifts []Drift
	// Changes are the differences in agents, prompts and calls. They are not faults.
	Changes []Difference
	// Related is false when the two sets have no handoff, or else no agent, in common.
	Related bool
}

// Drift is a fall in how often a field survives a handoff.
type Drift struct {
	contract.Route
	Field   string
	Message string
}

// Compare reads a candidate once. The replay should check the contracts that Extend gave.
func (p *Profile) Compare(replay Replay) (Comparison, error) {
	candidate, err := measure(p.candidates, replay)
	if err != nil {
		return Comparison{}, err
	}
	result := Comparison{Chains: candidate.Chains}
	known, seen := Faults(p.Chains), Faults(candidate.Chains)
	tests := len(known)
	for _, r := range p.routes {
		tests += len(slices.DeleteFunc(slices.Clone(r.fields), func(s survival) bool { return !s.unsteady() }))
	}
	bar := math.Log(float64(max(tests, 1)) / significance)

	for _, r := range p.sortedRoutes() {
		other := candidate.routes[r.Route]
		result.Related = result.Related || other != nil
		for i, was := range r.fields {
			if other == nil || !was.unsteady() {
				continue
			}
			if now := other.fields[i]; incident.Surprise(now.lost, now.had(), was.lost, was.had()) > bar {
				result.Drifts = append(result.Drifts, Drift{r.Route, was.Name, fmt.Sprintf("%s survived %s → %s in %s of the baseline, and in %s now",
					was.Name, r.From, r.To, share(was.arrived(), was.had()), share(now.arrived(), now.had()))})
			}
		}
	}
	for name := range candidate.agents {
		result.Related = result.Related || len(p.routes) == 0 && p.agents[name] != nil
	}

	usual := map[string]string{}
	for _, was := range known {
		at := slices.IndexFunc(seen, func(f *Fault) bool { return f.Fingerprint == was.Fingerprint })
		if at >= 0 && incident.Surprise(seen[at].Runs, len(candidate.Chains), was.Runs, len(p.Chains)) <= bar {
			usual[was.Fingerprint] = "also in " + share(was.Runs, len(p.Chains)) + " of the baseline"
		}
	}
	muteUsual(result.Chains, usual)

	changes := TakeInventory(candidate.Chains, nil, 0).Compare(TakeInventory(p.Chains, nil, 0).Registry())
	result.Changes = slices.DeleteFunc(changes, func(d Difference) bool { return d.Kind == NoOwner })
	return result, nil
}

// unsteady reports whether a field mostly arrived, but not always.
func (s survival) unsteady() bool { return s.lost > 0 && s.arrived() >= s.lost }

// muteUsual spares what breaks a contract: a baseline cannot excuse what the user declared.
func muteUsual(chains []record.Chain, reasons map[string]string) {
	for i := range chains {
		c := &chains[i]
		for j, f := range c.Findings {
			if f.Flagged() && f.Contract == "" {
				c.Findings[j].Muted = reasons[f.Fingerprint]
			}
		}
		c.Settle()
	}
}
