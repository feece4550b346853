package checks

import (
	"cmp"
	_ "embed"
	"math"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"
)

// Model is a logistic model: a candidate's log-odds are Bias plus each feature's value times its weight.
type Model struct {
	Bias float64 `yaml:"bias"`
	// Caution is how far the Bias was lowered from its fit, so that warnings are right often enough.
	Caution float64            `yaml:"caution,omitempty"`
	Weights map[string]float64 `yaml:"weights"`
}

// Scorer holds a model for each sort of candidate.
type Scorer map[string]Model

//go:embed scorer.yaml
var fitted []byte

// Fitted returns the scorer that `make train` wrote. It panics on a bad file, which is part of the program.
var Fitted = sync.OnceValue(func() (s Scorer) {
	if err := yaml.Unmarshal(fitted, &s); err != nil {
		panic(err)
	}
	return s
})

// Score returns the chance that a candidate with this evidence is right.
func (m Model) Score(e Evidence) float64 {
	odds := m.Bias
	for _, f := range e {
		odds += m.Weights[f.Words] * f.Value
	}
	return 1 / (1 + math.Exp(-odds))
}

// explain puts the evidence that counted into words: what speaks for the finding, strongest first, then what against.
func (m Model) explain(e Evidence) (words []string) {
	const noticeable = 0.25
	share := func(f Feature) float64 { return m.Weights[f.Words] * f.Value }
	for _, f := range slices.SortedStableFunc(slices.Values(e), func(a, b Feature) int { return cmp.Compare(share(b), share(a)) }) {
		if share(f) >= noticeable {
			words = append(words, f.Words)
		} else if share(f) <= -noticeable {
			words = append(words, "but "+f.Words)
		}
	}
	return words
}

// Sensitivity says from which score a finding is a warning.
type Sensitivity string

// The sensitivities. The zero value means Normal.
const (
	Low    Sensitivity = "low"
	Normal Sensitivity = "normal"
	High   Sensitivity = "high"
)

// Threshold is 0 for a sensitivity that is not known.
func (s Sensitivity) Threshold() float64 {
	switch s {
	case Low:
		return 0.9
	case Normal, "":
		return 0.7
	case High:
		return 0.4
	}
	return 0
}

// noteworthy reports whether a candidate is info at least: if it is right one time in four, or as often as not but for the Caution.
// History may know more of such a one.
func (m Model) noteworthy(score float64) bool { return score >= min(0.25, 1/(1+math.Exp(m.Caution))) }
