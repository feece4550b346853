//go:build e2e

package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
)

const healthyClaim = "testdata/traces/strands-py/claims-clean.otlp.jsonl.gz"

func tracesIn(t *testing.T, capture string) []ptrace.Traces {
	var batches []ptrace.Traces
	for _, request := range readCapture(t, capture) {
		td, err := new(ptrace.JSONUnmarshaler).UnmarshalTraces(request)
		require.NoError(t, err)
		batches = append(batches, td)
	}
	return batches
}

// usersSpanIDs lists the spans that batondiff did not add, a resent one as often as it came.
func usersSpanIDs(batches []ptrace.Traces) []string {
	var ids []string
	for _, td := range batches {
		for _, resource := range td.ResourceSpans().All() {
			for _, scope := range resource.ScopeSpans().All() {
				for _, span := range scope.Spans().All() {
					if !record.IsAdded(scope.Scope()) {
						ids = append(ids, span.SpanID().String())
					}
				}
			}
		}
	}
	slices.Sort(ids)
	return ids
}

func countFlagged(chains []record.Chain) int {
	return len(slices.DeleteFunc(chains, func(c record.Chain) bool { return !c.Flagged }))
}

func TestTailSamplingRecipeKeepsFlaggedTracesAndAllFindings(t *testing.T) {
	t.Parallel()
	backend := startSink(t)
	// The sampler decides at shutdown, so the test does not depend on how fast the machine is.
	c := startCollector(t, []string{"BACKEND_ENDPOINT=" + backend.addr, "SAMPLING_PERCENTAGE=0"},
		"--config", repoPath(t, "config/recipe-tail-sampling.yaml"), "--set=processors.tail_sampling.decision_wait=10m")
	c.send(healthyClaim)
	c.send(claimsTrace)
	require.Eventually(t, func() bool { return countFlagged(backend.chains()) == 1 }, patience, poll)
	assert.Empty(t, usersSpanIDs(backend.traces.AllTraces()), "the finding came around the sampler")
	c.stop()

	assert.Equal(t, usersSpanIDs(tracesIn(t, claimsTrace)), usersSpanIDs(backend.traces.AllTraces()))
	assert.Len(t, backend.chains(), 2, "the analysis of the trace that was sampled away is kept")
	seen := map[string]bool{}
	for _, td := range backend.traces.AllTraces() {
		for _, r := range record.FromSpans(td) {
			assert.False(t, seen[r.ID()], "an added span came both ways")
			seen[r.ID()] = true
		}
	}
}

func TestStrippingRecipeOnEverySDK(t *testing.T) {
	t.Parallel()
	backend := startSink(t)
	c := startCollector(t, []string{"BACKEND_ENDPOINT=" + backend.addr}, "--config", repoPath(t, "config/recipe-strip-content.yaml"))
	var sent []ptrace.Traces
	for _, pattern := range []string{"testdata/traces/*/claims-dropped.otlp.jsonl.gz", "testdata/sdks/*/faulty.otlp.jsonl.gz"} {
		paths, err := filepath.Glob(filepath.Join("..", pattern))
		require.NoError(t, err)
		for _, path := range paths {
			sent = append(sent, tracesIn(t, strings.TrimPrefix(path, "../"))...)
		}
	}
	c.sendTraces(sent...)
	c.stop()

	got := backend.traces.AllTraces()
	assert.Equal(t, usersSpanIDs(sent), usersSpanIDs(got))
	assert.NotZero(t, countFlagged(backend.chains()))
	for _, content := range []string{`CLM-2026-04817`, `(?i)penicillin`} {
		assert.NotEmpty(t, matches(content, asJSON(t, new(ptrace.JSONMarshaler).MarshalTraces, sent...)))
		assert.Empty(t, matches(content, asJSON(t, new(ptrace.JSONMarshaler).MarshalTraces, got...)))
	}
}
