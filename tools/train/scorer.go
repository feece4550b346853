package main

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"text/tabwriter"

	"go.yaml.in/yaml/v3"

	"github.com/batondiff/batondiff/internal/checks"
)

const header = `# Written by "make train". A candidate's log-odds are the bias, plus the weight of each feature that
# speaks for it, less the weight of each that speaks against it. The bias has been
# lowered by the caution, until nine in ten warnings were right on runs that the fit had not seen.
`

// leastPrecision is how often a model's warnings must be right, on folds that it was not fitted on.
const leastPrecision = 0.9

// verdict is an example with the best log-odds that each model gave it, from a fit without its fold.
type verdict struct {
	example
	odds map[string]float64
}

func trainScorer(folders []string) error {
	examples, err := examplesOf(folders)
	if err != nil {
		return err
	}
	published, err := readRows()
	if err != nil {
		return err
	}
	examples = append(examples, published...)
	weigh(examples)
	verdicts, scorer, margins := crossValidate(examples), fit(examples), map[string]float64{}
	for name, m := range scorer {
		margins[name] = min(margin(name, verdicts), room(name, scorer, examples))
		m.Bias, m.Caution = math.Round(10*(m.Bias-margins[name]))/10, margins[name]
		scorer[name] = m
	}
	text, err := yaml.Marshal(scorer)
	if err != nil {
		return err
	}
	return errors.Join(printVerdicts(verdicts, margins), os.WriteFile(scorerFile, append([]byte(header), text...), 0o644))
}

func crossValidate(examples []example) (verdicts []verdict) {
	for fold := range folds {
		scorer := fit(slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return e.fold == fold }))
		for _, e := range examples {
			if e.fold != fold || e.sort == beside {
				continue
			}
			v := verdict{e, map[string]float64{}}
			for _, c := range slices.Concat(e.candidates, e.repeats) {
				model, fitted := scorer[c.Model]
				if best, known := v.odds[c.Model]; fitted && (!known || logit(model.Score(c.Evidence)) > best) {
					v.odds[c.Model] = logit(model.Score(c.Evidence))
				}
			}
			verdicts = append(verdicts, v)
		}
	}
	return verdicts
}

func logit(p float64) float64 { return math.Log(p / (1 - p)) }

func (v verdict) warns(model string, margin float64) bool {
	odds, scored := v.odds[model]
	return scored && odds-margin >= logit(checks.Normal.Threshold())
}

// margin returns how far a model's bias must fall for its warnings to be right often enough. It may then give none.
// So that no handful of runs sets it, one mistake is forgiven, a score near the threshold counts in part, and one application's mistakes count as a few.
// Planted faults can be made in any number, so they too count as a few, in proportion to how many are caught.
func margin(model string, verdicts []verdict) float64 {
	const plantedWorth, wrongInGroup, forgiven, blur, most = 20, 4, 1, 0.3, 40
	for tenths := 0.0; tenths < most; tenths++ {
		var right, plantedRight, plantedAll, wrong float64
		inGroup := map[string]float64{}
		for _, v := range verdicts {
			odds, scored := v.odds[model]
			warns := sigmoid((odds - tenths/10 - logit(checks.Normal.Threshold())) / blur)
			switch {
			case !scored:
			case v.sort == faulty:
				right += warns * v.worth
			case v.sort == planted:
				plantedRight, plantedAll = plantedRight+warns, plantedAll+1
			case v.group == "" || inGroup[v.group] < wrongInGroup:
				wrong, inGroup[v.group] = wrong+warns*v.worth, inGroup[v.group]+warns
			}
		}
		if right += plantedRight * min(1, plantedWorth/max(plantedAll, 1)); right >= leastPrecision*(right+wrong-forgiven) {
			return tenths / 10
		}
	}
	return most / 10
}

// room returns how far a model's bias can fall before it misses a fault of the SDK captures that it is surest of.
// Those are the plain faults that the README promises.
func room(model string, scorer checks.Scorer, examples []example) float64 {
	least := math.Inf(1)
	for _, e := range examples {
		best, by := 0.0, ""
		for _, c := range e.candidates {
			if score := scorer[c.Model].Score(c.Evidence); score > best {
				best, by = score, c.Model
			}
		}
		if spare := logit(best) - logit(checks.Normal.Threshold()); e.set == captured && e.sort == faulty && by == model && spare > 0 {
			least = min(least, math.Floor(10*spare-0.5)/10)
		}
	}
	return max(least, 0)
}

// printVerdicts counts right and false warnings, by set and by model.
func printVerdicts(verdicts []verdict, margins map[string]float64) error {
	// Each tally is the faults caught, the faults, the healthy runs flagged and the healthy runs.
	tallies := map[string][4]int{}
	add := func(name string, v verdict, warned bool) {
		t, at := tallies[name], map[bool]int{true: 2}[v.sort == healthy]
		if t[at+1]++; warned {
			t[at]++
		}
		tallies[name] = t
	}
	for _, v := range verdicts {
		warned := false
		for model := range v.odds {
			warned = warned || v.warns(model, margins[model])
			add(fmt.Sprintf("model %s, margin %v", model, margins[model]), v, v.warns(model, margins[model]))
		}
		add(map[bool]string{true: "planted ", false: "set "}[v.sort == planted]+v.set, v, warned)
	}
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "on held-out folds\tcaught\thealthy flagged")
	for _, name := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[name]
		fmt.Fprintf(w, "%s\t%d/%d\t%d/%d\n", name, t[0], t[1], t[2], t[3])
	}
	return w.Flush()
}
