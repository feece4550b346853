package main

import (
	"io"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/runs"
)

const stories = "../../testdata/stories/"

func ratio(part, whole int) float64 { return float64(part) / float64(whole) }

// The scorer is fitted on these stories, so the floors catch a regression and say nothing of new runs.
func TestFloorsOnPrecisionAndRecall(t *testing.T) {
	files, err := filepath.Glob(stories + "*/*.yaml")
	require.NoError(t, err)
	var folders []string
	for _, file := range files {
		if folder := filepath.Dir(file); !slices.Contains([]string{"sealed", "pairs"}, filepath.Base(folder)) {
			folders = append(folders, folder)
		}
	}
	figures, err := measure(io.Discard, slices.Compact(folders), options{judging: &judging{}})
	require.NoError(t, err)

	assert.Less(t, ratio(figures.all.HealthyFlagged, figures.all.Healthy), 0.025)
	assert.Greater(t, ratio(figures.all.Blamed, figures.all.Caught), 0.97)
	for kind, floor := range map[record.Kind]struct{ precision, recall float64 }{
		record.ConfidenceEscalation: {0.95, 0.88}, record.DroppedField: {0.9, 0.4}, record.Loop: {0.92, 0.88},
		record.MutatedValue: {0.92, 0.68}, record.SwallowedError: {0.95, 0.8}, record.UnfaithfulWrite: {0.92, 0.3},
	} {
		counts := figures.all.Kinds[kind]
		assert.GreaterOrEqual(t, ratio(counts.Right, counts.Alerts), floor.precision, "precision of %s", kind)
		assert.GreaterOrEqual(t, ratio(counts.Caught, counts.Faults), floor.recall, "recall of %s", kind)
	}
}

// Each fault here has a healthy twin that differs from it as little as can be.
func TestFloorsOnThePairs(t *testing.T) {
	figures, err := measure(io.Discard, []string{stories + "pairs"}, options{judging: &judging{}})
	require.NoError(t, err)
	assert.Less(t, ratio(figures.all.HealthyFlagged, figures.all.Healthy), 0.025)
	assert.Greater(t, ratio(figures.all.Caught, figures.all.Faults), 0.3)
}

// These have large results, and the same habits in every run. One mistake of a check's flags most runs of an application.
func TestFloorsOnTheApplications(t *testing.T) {
	for folder, floor := range map[string]struct{ flagged, caught, right float64 }{"fitted-1": {0.015, 0.48, 0.9}, "fitted-2": {0.015, 0.38, 0.9}} {
		figures, err := measure(io.Discard, []string{"../../testdata/applications/" + folder}, options{judging: &judging{}})
		require.NoError(t, err)
		assert.Less(t, ratio(figures.all.HealthyFlagged, figures.all.Healthy), floor.flagged, folder)
		assert.Greater(t, ratio(figures.all.Caught, figures.all.Faults), floor.caught, folder)
		assert.Greater(t, ratio(figures.all.Right, figures.all.Alerts), floor.right, folder)
	}
}

func TestThePlainestStoriesGiveExactlyTheirFindings(t *testing.T) {
	loaded, err := runs.Load(stories + "tuning")
	require.NoError(t, err)
	for _, name := range []string{
		"refill-allergy-lost", "hold-lost-and-confidence-up", "flag-becomes-prose", "caveat-paraphrased", "long-report-rightly-condensed",
		"fraud-score-creeps", "evidence-raises-confidence", "account-digits-transposed", "dose-unit-changed", "discount-arithmetic",
		"user-corrects-quantity", "tracking-number-invented", "booking-never-made", "mcp-error-hidden", "throttled-then-retried",
		"same-lookup-forever", "rollout-polling-advances",
	} {
		i := slices.IndexFunc(loaded, func(r runs.Run) bool { return r.Name == name })
		require.GreaterOrEqual(t, i, 0, name)
		score := loaded[i].Score(loaded[i].Analyze(nil))
		assert.True(t, score.Perfect(), "%s: %+v", name, score)
	}
}
