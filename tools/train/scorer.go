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
		margins[name] = margin(name, verdicts)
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
// Planted faults can be made in any number, so they count only as a few, in proportion to how many are caught.
func margin(model string, verdicts []verdict) float64 {
	const plantedWorth = 20
	for tenths := 0.0; ; tenths++ {
		warned, all := map[string]float64{}, map[string]float64{}
		for _, v := range verdicts {
			if _, scored := v.odds[model]; scored {
				all[v.sort]++
			}
			if v.warns(model, tenths/10) {
				warned[v.sort]++
			}
		}
		right := warned[faulty] + warned[planted]*min(1, plantedWorth/max(all[planted], 1))
		if right >= leastPrecision*(right+warned[healthy]) {
			return tenths / 10
		}
	}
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
