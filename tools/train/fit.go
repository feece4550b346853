package main

import (
	"maps"
	"math"
	"slices"

	"github.com/batondiff/batondiff/internal/checks"
)

// weigh sets what each example counts. Planted faults are easier than real ones and can be made in
// any number, so all those of one form count as plantedInForm at most.
// Runs of real models and SDKs are few, and count for more than stories.
func weigh(examples []example) {
	const plantedInForm, tracedWorth = 20, 2
	forms := map[string]float64{}
	for _, e := range examples {
		if e.sort == planted {
			forms[e.set]++
		}
	}
	for i, e := range examples {
		examples[i].worth = map[string]float64{healthy: 1, beside: 0.3, faulty: 1, planted: min(0.5, plantedInForm/forms[e.set])}[e.sort]
		if e.traced && e.sort != planted {
			examples[i].worth *= tracedWorth
		}
	}
}

// A weight is pulled towards prior, because a feature is written down only with a reason, and is never negative.
const prior, tellingPrior, pull = 0.8, 2.5, 0.8

// fit returns a model for each sort of candidate. Which of a fault's candidates is the right one is not
// labelled, so each round shares the fault among them by the last round's scores.
func fit(examples []example) checks.Scorer {
	// Some faults leave no evidence. Taken at full worth, they would flatten the weights for those that do.
	const rounds, traceless = 4, 0.1
	scorer := checks.Scorer{}
	for range rounds {
		tables := map[string]*table{}
		for _, e := range examples {
			missed := 1.0
			for _, c := range e.candidates {
				missed *= 1 - scorer[c.Model].Score(c.Evidence)
			}
			for _, c := range e.candidates {
				if tables[c.Model] == nil {
					tables[c.Model] = &table{columns: map[string][]cell{}, priors: map[string]float64{}}
				}
				if e.sort == faulty || e.sort == planted {
					tables[c.Model].add(c.Evidence, 1, e.worth*(1+traceless)*scorer[c.Model].Score(c.Evidence)/(1-missed+traceless))
				} else {
					tables[c.Model].add(c.Evidence, 0, e.worth)
				}
			}
		}
		scorer = checks.Scorer{}
		for name, t := range tables {
			scorer[name] = t.fit()
		}
	}
	return scorer
}

// table holds one model's candidates, by feature.
type table struct {
	labels, worths []float64
	columns        map[string][]cell
	priors         map[string]float64
}

type cell struct {
	row   int
	value float64
}

func (t *table) add(e checks.Evidence, label, worth float64) {
	for _, f := range e {
		t.priors[f.Words] = map[bool]float64{false: prior, true: tellingPrior}[f.Telling]
		t.columns[f.Words] = append(t.columns[f.Words], cell{len(t.labels), f.Value})
	}
	t.labels, t.worths = append(t.labels, label), append(t.worths, worth)
}

// fit takes Newton steps, one weight at a time.
func (t *table) fit() checks.Model {
	// With no evidence, a candidate is nothing.
	const sweeps, biasPrior, biasPull, least = 50, -4, 0.1, 0.1
	odds, every := make([]float64, len(t.labels)), make([]cell, len(t.labels))
	for i := range every {
		every[i] = cell{i, 1}
	}
	step := func(column []cell, weight, towards, pull, floor float64) float64 {
		gradient, curvature := pull*(weight-towards), pull
		for _, c := range column {
			p := sigmoid(odds[c.row])
			gradient += t.worths[c.row] * (p - t.labels[c.row]) * c.value
			curvature += t.worths[c.row] * p * (1 - p) * c.value * c.value
		}
		next := max(floor, weight-max(-1, min(1, gradient/curvature)))
		for _, c := range column {
			odds[c.row] += (next - weight) * c.value
		}
		return next
	}
	m, names := checks.Model{Weights: map[string]float64{}}, slices.Sorted(maps.Keys(t.columns))
	for range sweeps {
		m.Bias = step(every, m.Bias, biasPrior, biasPull, math.Inf(-1))
		for _, name := range names {
			m.Weights[name] = step(t.columns[name], m.Weights[name], t.priors[name], pull, 0)
		}
	}
	m.Bias = math.Round(10*m.Bias) / 10
	for name, w := range m.Weights {
		if m.Weights[name] = math.Round(10*w) / 10; w < least {
			delete(m.Weights, name)
		}
	}
	return m
}
