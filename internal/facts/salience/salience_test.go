package salience_test

import (
	"sort"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/facts/salience"
	"github.com/batondiff/batondiff/tools/runs"
)

func TestEachReaderRanksWhatItLooksForFirstInUnseenDomains(t *testing.T) {
	for name, reader := range map[string]salience.Reader{
		"caveats": salience.Caveat, "wishes": salience.Wish, "admissions": salience.Admission,
	} {
		t.Run(name, func(t *testing.T) { assert.Greater(t, areaUnderCurve(t, name, reader), 0.9) })
	}
}

func areaUnderCurve(t *testing.T, name string, reader salience.Reader) float64 {
	facts, err := runs.LoadFacts("../../../testdata/salience/" + name + "-held-out.txt")
	require.NoError(t, err)
	var marked, routine []float64
	for _, f := range facts {
		score := 0.0
		for _, s := range f.Statements() {
			score = max(score, reader.Of(&s))
		}
		if f.Marked {
			marked = append(marked, score)
		} else {
			routine = append(routine, score)
		}
	}
	sort.Float64s(routine)
	area := 0.0
	for _, score := range marked {
		area += float64(sort.SearchFloat64s(routine, score)) / float64(len(routine)*len(marked))
	}
	t.Logf("AUC %.3f on %d marked and %d routine facts", area, len(marked), len(routine))
	return area
}
