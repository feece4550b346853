package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"text/tabwriter"

	"go.yaml.in/yaml/v3"

	"github.com/batondiff/batondiff/internal/checks"
)

const header = `# Written by "make train". A candidate's log-odds are the bias, plus the weight of each feature that
# speaks for it, less the weight of each that speaks against it.
`

// leastPrecision is how often a model's warnings must be right, on folds that it was not fitted on, for it to give any.
const leastPrecision = 0.9

// tally counts the examples on which warnings were right or false, of so many.
type tally struct{ right, faults, wrong, healthy int }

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
	sets, models := crossValidate(examples)
	scorer := fit(examples)
	for name, m := range scorer {
		t := models[name]
		m.Warns = t.right > 0 && float64(t.right) >= leastPrecision*float64(t.right+t.wrong)
		scorer[name] = m
	}
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, tallies := range []map[string]tally{sets, models} {
		fmt.Fprintln(w, "\non held-out folds\tcaught\thealthy flagged")
		for _, name := range slices.Sorted(maps.Keys(tallies)) {
			t := tallies[name]
			fmt.Fprintf(w, "%s\t%d/%d\t%d/%d\n", name, t.right, t.faults, t.wrong, t.healthy)
		}
	}
	text, err := yaml.Marshal(scorer)
	if err == nil {
		err = w.Flush()
	}
	if err != nil {
		return err
	}
	return os.WriteFile(scorerFile, append([]byte(header), text...), 0o644)
}

// crossValidate scores each fold with a scorer fitted on the others, and counts by set and by model.
func crossValidate(examples []example) (sets, models map[string]tally) {
	sets, models = map[string]tally{}, map[string]tally{}
	for fold := range folds {
		scorer := fit(slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return e.fold == fold }))
		for _, e := range examples {
			if e.fold != fold || e.sort == beside {
				continue
			}
			warned := map[string]bool{}
			for _, c := range e.candidates {
				model, fitted := scorer[c.Model]
				warned[c.Model] = warned[c.Model] || fitted && model.Score(c.Evidence) >= checks.Normal.Threshold()
			}
			set := e.set
			if e.sort == planted {
				set = "planted: " + set
			}
			sets[set] = sets[set].add(e.sort, slices.Contains(slices.Collect(maps.Values(warned)), true))
			for name, yes := range warned {
				models[name] = models[name].add(e.sort, yes)
			}
		}
	}
	return sets, models
}

func (t tally) add(sort string, warned bool) tally {
	hits, all := &t.right, &t.faults
	if sort == healthy {
		hits, all = &t.wrong, &t.healthy
	}
	if *all++; warned {
		*hits++
	}
	return t
}
