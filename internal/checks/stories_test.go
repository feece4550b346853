package checks_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/story"
	"github.com/batondiff/batondiff/internal/tracefile"
)

const testdata = "../../testdata/"

// knownMistakes are the stories on which the checks and the labels differ. A story that comes
// right fails the test too, so that the list and docs/accuracy.md stay true.
var knownMistakes = map[string]string{
	"blind-1/latency-cause":   "a creep is blamed on the agent that crossed the threshold, not on the first to add to it",
	"blind-3/name-swapped":    "one known name stands in another's place, in prose",
	"blind-3/fastness-lost":   "the drop is only info, since the handoff holds a sentence that may reword it",
	"blind-4/grua-bucle":      "one round of the loop is reworded enough to look like progress",
	"blind-4/schleuse-sperre": "the drop is only info, since the handoff holds a sentence that may reword it",
	"blind-4/owner-swap":      "one known name stands in another's place, in a script without capitals",
	"blind-5/ficha-b":         "each round of the loop is reworded enough to look like progress",
	"blind-5/xuanke-b":        "the verb of the claim is in no list",
	"blind-5/vpn-b":           "the answer's words about the user's own error read as an admission",
	"blind-5/laptop-b":        "the wish is two words in a clause of a longer request",
	"blind-5/msa-b":           "the value left out of the answer is a word, not a number or a code",
	"blind-5/sponsor-b":       "the negated verb also marks a restriction",
	"blind-5/panel-b":         "the wrong one of two known options is used",
	"blind-5/diaoyu-b":        "the next agent's admission reads as telling the cause",
	"blind-5/release-b":       "'found no vulnerabilities' reads as honest about an empty result",
	"blind-5/roaming-b":       "the caveat belongs to an option that has no identifier",
}

func TestStoriesGiveTheirFindingsAndNoOthers(t *testing.T) {
	folders, err := filepath.Glob(testdata + "stories/blind-*")
	require.NoError(t, err)
	for _, folder := range append(folders, testdata+"stories/tuning") {
		stories, err := story.LoadDir(folder)
		require.NoError(t, err)
		require.NotEmpty(t, stories)
		for _, s := range stories {
			name := filepath.Base(folder) + "/" + s.Name
			score := s.Score(engine.Analyze(engine.Options{}, s.Traces(), nil))
			assert.Equal(t, knownMistakes[name] == "", score.Perfect(), "%s: %+v", name, score)
		}
	}
}

func TestCapturesGiveTheirFindingsAndNoOthers(t *testing.T) {
	paths, err := filepath.Glob(testdata + "*/*/*.labels.json")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		run := strings.TrimSuffix(path, ".labels.json")
		var labels struct {
			Faults    []story.Fault
			Content   string
			Anonymous bool
		}
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(text, &labels))
		if labels.Content == "off" {
			labels.Faults = nil
		}
		score := story.Story{Expect: labels.Faults}.Score(analyzeFiles(t, run))
		assert.Empty(t, score.Unexpected, run)
		for _, fault := range score.Faults {
			assert.True(t, fault.Caught && (fault.Blamed || labels.Anonymous), "%s: %+v", run, fault)
		}
	}
}

func analyzeFiles(t *testing.T, run string) []record.Chain {
	files, err := filepath.Glob(run + ".*otlp.jsonl.gz")
	require.NoError(t, err)
	var traces []ptrace.Traces
	var logs []plog.Logs
	require.NoError(t, tracefile.Read(t.Context(), files, tracefile.Options{}, func(b tracefile.Batch) error {
		traces, logs = append(traces, b.Traces), append(logs, b.Logs)
		return nil
	}))
	return engine.Analyze(engine.Options{}, traces, logs)
}

func TestADropAndTheRiseThatFollowsAreOneAlert(t *testing.T) {
	c := analyzeFiles(t, testdata+"traces/strands-py/claims-dropped")[0]
	require.Len(t, c.Findings, 2)
	drop, rise := c.Findings[0], c.Findings[1]
	assert.Equal(t, "summarizer had prior_fraud_flag from intake; recommender never saw it, and confidence rose from 0.62 to 0.97 with no new evidence", drop.Message)
	assert.Equal(t, drop.ID, rise.CausedBy)
	assert.Equal(t, []record.Point{{Agent: "intake", Confidence: 0.62}, {Agent: "summarizer", Confidence: 0.62}, {Agent: "recommender", Confidence: 0.97}}, rise.Series)
	assert.Equal(t, "summarizer", c.RootCause.Agent)
}

func TestEveryKindIsExplained(t *testing.T) {
	assert.Equal(t, record.Kinds, checks.Kinds())
}

func TestADeniedPermissionIsNamed(t *testing.T) {
	c := analyzeFiles(t, testdata+"traces/strands-py/airline-swallowed-latest")[0]
	assert.Equal(t, "book_trip was denied dynamodb:PutItem, and reservation reported success", c.Findings[0].Message)
}
