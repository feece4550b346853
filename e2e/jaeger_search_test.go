//go:build e2e

package e2e

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStrandsChainIsFlaggedInJaeger(t *testing.T) {
	t.Parallel()
	backend := startJaeger(t)
	c := startCollector(t, backend.forward())
	c.runExample([]string{"OTEL_SERVICE_NAME=healthy"}, "strands", "-m", "claims")
	c.runExample([]string{"OTEL_SERVICE_NAME=faulty"}, "strands", "-m", "claims", "--faulty")

	// The finding must arrive while the collector runs. Stopping it then closes both chains.
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		assert.NotEmpty(t, backend.search(t, addedSpans(`{"batondiff.flagged":"true"}`)))
	}, patience, poll)
	c.stop()
	require.Len(t, backend.search(t, addedSpans(`{"batondiff.span":"chain"}`)), 2)

	faulty := backend.search(t, url.Values{"service": {"faulty"}})
	require.Len(t, faulty, 1)
	trace := faulty[0]

	// These are the searches of docs/backends.md. None may list the healthy run.
	for _, query := range []url.Values{
		addedSpans(`{"batondiff.flagged":"true"}`),
		addedSpans(`{"batondiff.kind":"confidence_escalation"}`),
		addedSpans(`{"batondiff.kind":"dropped_field","batondiff.agent":"summarizer"}`),
		addedSpans(`{"batondiff.field":"prior_fraud_flag"}`),
		addedSpans(`{"batondiff.root_cause.agent":"summarizer"}`),
		{"service": {"batondiff"}, "operation": {"dropped_field prior_fraud_flag"}},
	} {
		if found := backend.search(t, query); assert.Len(t, found, 1, query) {
			assert.Equal(t, trace.TraceID, found[0].TraceID, query)
		}
	}

	names := map[string]string{}
	findings := map[any]jaegerSpan{}
	for _, span := range trace.Spans {
		assert.Empty(t, span.Warnings, "Jaeger's warnings on %s", span.OperationName)
		names[span.SpanID] = span.OperationName
		if kind := span.tag("batondiff.kind"); kind != nil {
			assert.NotContains(t, findings, kind)
			findings[kind] = span
		}
	}
	require.Len(t, findings, 2)
	dropped := findings["dropped_field"]
	assert.Regexp(t, "summarizer had prior_fraud_flag.*recommender never saw it", dropped.tag("batondiff.message"))
	assert.Regexp(t, `0\.6.*0\.97`, findings["confidence_escalation"].tag("batondiff.message"))
	var related []string
	for _, reference := range dropped.References {
		related = append(related, names[reference.SpanID])
	}
	assert.Contains(t, related, "handoff summarizer → recommender")
}

func TestRedactedChainIsUncheckedInJaeger(t *testing.T) {
	t.Parallel()
	backend := startJaeger(t)
	c := startCollector(t, backend.forward())
	c.send("testdata/sdks/strands/clean.otlp.jsonl.gz")
	c.send("testdata/sdks/strands-redacted/faulty.otlp.jsonl.gz")
	c.stop()

	require.Len(t, backend.search(t, addedSpans(`{"batondiff.span":"chain"}`)), 2)
	assert.Len(t, backend.search(t, addedSpans(`{"batondiff.checked":"false"}`)), 1)
	assert.Empty(t, backend.search(t, addedSpans(`{"batondiff.flagged":"true"}`)))
}

func addedSpans(tags string) url.Values {
	return url.Values{"service": {"batondiff"}, "tags": {tags}}
}
