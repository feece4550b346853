//go:build e2e

package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

func TestStrandsChainIsFlaggedInJaeger(t *testing.T) {
	t.Parallel()
	backend := startJaeger(t)
	c := startCollector(t, backend.forward())
	c.runExample([]string{"OTEL_SERVICE_NAME=healthy"}, "strands", "-m", "claims")
	c.runExample([]string{"OTEL_SERVICE_NAME=faulty"}, "strands", "-m", "claims", "--faulty")

	// The finding must arrive while the collector runs. Stopping it then closes both chains.
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		assert.NotEmpty(t, backend.search(t, addedSpans("batondiff.flagged=true")))
	}, patience, poll)
	c.stop()
	require.Len(t, backend.search(t, addedSpans("batondiff.span=chain")), 2)

	faulty := backend.search(t, jaegerQuery{service: "faulty"})
	require.Len(t, faulty, 1)
	trace := slices.Collect(maps.Keys(faulty))[0]

	// These are the searches of docs/outputs.md. None may list the healthy run.
	for _, query := range []jaegerQuery{
		addedSpans("batondiff.flagged=true"),
		addedSpans("batondiff.kind=confidence_escalation"),
		addedSpans("batondiff.kind=dropped_field", "batondiff.agent=summarizer"),
		addedSpans("batondiff.field=prior_fraud_flag"),
		addedSpans("batondiff.root_cause.agent=summarizer"),
		addedSpans("batondiff.flagged=true", "batondiff.services=faulty"),
		{service: "batondiff", operation: "dropped_field prior_fraud_flag"},
	} {
		assert.Equal(t, []pcommon.TraceID{trace}, slices.Collect(maps.Keys(backend.search(t, query))), query)
	}

	names := map[pcommon.SpanID]string{}
	findings := map[any]ptrace.Span{}
	for _, span := range faulty[trace] {
		tags := span.Attributes().AsRaw()
		assert.Empty(t, tags["@jaeger@warnings"], "Jaeger's warnings on %s", span.Name())
		names[span.SpanID()] = span.Name()
		if kind := tags["batondiff.kind"]; kind != nil {
			assert.NotContains(t, findings, kind)
			findings[kind] = span
		}
	}
	require.Len(t, findings, 2)
	message := func(kind string) any { return findings[kind].Attributes().AsRaw()["batondiff.message"] }
	assert.Regexp(t, "summarizer had prior_fraud_flag.*recommender never saw it", message("dropped_field"))
	assert.Regexp(t, `0\.6.*0\.97`, message("confidence_escalation"))
	assert.Equal(t, "handoff summarizer → recommender", names[findings["dropped_field"].ParentSpanID()])
}

func TestRedactedChainIsUncheckedInJaeger(t *testing.T) {
	t.Parallel()
	backend := startJaeger(t)
	c := startCollector(t, backend.forward())
	c.send("testdata/sdks/strands/clean.otlp.jsonl.gz")
	c.send("testdata/sdks/strands-redacted/faulty.otlp.jsonl.gz")
	c.stop()

	require.Len(t, backend.search(t, addedSpans("batondiff.span=chain")), 2)
	assert.Len(t, backend.search(t, addedSpans("batondiff.checked=false")), 1)
	assert.Empty(t, backend.search(t, addedSpans("batondiff.flagged=true")))
}

func addedSpans(tags ...string) jaegerQuery {
	q := jaegerQuery{service: "batondiff", tags: map[string]string{}}
	for _, tag := range tags {
		key, value, _ := strings.Cut(tag, "=")
		q.tags[key] = value
	}
	return q
}
