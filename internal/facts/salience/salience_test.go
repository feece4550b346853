package salience_test

import (
	"sort"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/facts/salience"
	"github.com/batondiff/batondiff/tools/runs"
)

func TestCaveatsOfUnseenDomainsRankAboveRoutineFacts(t *testing.T) {
	facts, err := runs.LoadFacts("../../../testdata/salience/held-out.txt")
	require.NoError(t, err)
	var caveats, routine []float64
	for _, f := range facts {
		score := 0.0
		for _, s := range f.Statements() {
			score = max(score, salience.Of(&s))
		}
		if f.Caveat {
			caveats = append(caveats, score)
		} else {
			routine = append(routine, score)
		}
	}
	sort.Float64s(routine)
	area := 0.0
	for _, score := range caveats {
		area += float64(sort.SearchFloat64s(routine, score)) / float64(len(routine)*len(caveats))
	}
	t.Logf("AUC %.3f on %d caveats and %d routine facts", area, len(caveats), len(routine))
	assert.Greater(t, area, 0.9)
}
