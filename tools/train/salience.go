package main

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/batondiff/batondiff/internal/facts/salience"
	"github.com/batondiff/batondiff/tools/runs"
)

func sigmoid(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }

// readerFacts names the training data of each reader, in their order.
var readerFacts = []string{"caveats", "wishes", "admissions"}

func trainSalience() error {
	var stored []byte
	var routine []runs.Fact
	for reader, name := range readerFacts {
		facts, err := runs.LoadFacts(salienceFolder + name + ".txt")
		if err != nil {
			return err
		}
		switch salience.Reader(reader) {
		case salience.Caveat:
			routine = slices.DeleteFunc(slices.Clone(facts), func(f runs.Fact) bool { return f.Marked })
		case salience.Admission:
			// Nearly all that this one reads is about something else.
			facts = append(facts, routine...)
		}
		stored = append(stored, fitReader(facts)...)
	}
	return os.WriteFile(salienceWeights, stored, 0o644)
}

// fitReader fits by AdaGrad, in a seeded order.
func fitReader(facts []runs.Fact) []byte {
	const epochs, rate, decay = 8, 0.5, 4e-3
	type example struct {
		features []int
		label    float64
	}
	var examples []example
	for _, f := range facts {
		statements := f.Statements()
		for i := range statements {
			e := example{label: map[bool]float64{true: 1}[f.Marked]}
			salience.Features(&statements[i], func(feature int) { e.features = append(e.features, feature) })
			examples = append(examples, e)
		}
	}
	weights, squares, order := make([]float64, salience.Size), make([]float64, salience.Size), rand.New(rand.NewPCG(1, 1))
	for range epochs {
		for _, i := range order.Perm(len(examples)) {
			e, odds := examples[i], float64(salience.Prior)
			scale := salience.Scale(len(e.features))
			for _, f := range e.features {
				odds += weights[f] * scale
			}
			for _, f := range e.features {
				gradient := (sigmoid(odds)-e.label)*scale + decay*weights[f]
				squares[f] += gradient * gradient
				weights[f] -= rate * gradient / math.Sqrt(squares[f]+0.1)
			}
		}
	}
	stored := make([]byte, salience.Size)
	for i, w := range weights {
		stored[i] = byte(int8(max(-127, min(127, math.Round(w/salience.Unit)))))
	}
	return stored
}
