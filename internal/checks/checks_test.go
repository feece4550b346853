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
	"github.com/batondiff/batondiff/internal/input"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

const testdata = "../../testdata/"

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
	require.NoError(t, input.ReadFiles(t.Context(), files, input.FileOptions{}, func(b input.Batch) error {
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
