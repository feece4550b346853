//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
)

func TestDefaultConfigurationForwardsEverySpanUnchanged(t *testing.T) {
	t.Parallel()
	const capture = "testdata/sdks/strands/faulty.otlp.jsonl.gz"
	backend := startSink(t)
	c := startCollector(t, backend.forward())
	c.send(capture)
	c.stop()

	var sent []ptrace.Traces
	for _, request := range readCapture(t, capture) {
		td, err := new(ptrace.JSONUnmarshaler).UnmarshalTraces(request)
		require.NoError(t, err)
		sent = append(sent, td)
	}
	require.NotEmpty(t, sent)
	assert.Equal(t, usersSpans(t, sent), usersSpans(t, backend.traces.AllTraces()))
}

// usersSpans gives every copy of each span as JSON with its resource and scope, however they were batched.
func usersSpans(t *testing.T, batches []ptrace.Traces) map[pcommon.SpanID][]string {
	spans := map[pcommon.SpanID][]string{}
	for _, td := range batches {
		for _, rs := range td.ResourceSpans().All() {
			for _, ss := range rs.ScopeSpans().All() {
				if record.IsAdded(ss.Scope()) {
					continue
				}
				for _, span := range ss.Spans().All() {
					alone := ptrace.NewTraces()
					resource := alone.ResourceSpans().AppendEmpty()
					rs.Resource().CopyTo(resource.Resource())
					scope := resource.ScopeSpans().AppendEmpty()
					ss.Scope().CopyTo(scope.Scope())
					span.CopyTo(scope.Spans().AppendEmpty())
					text, err := new(ptrace.JSONMarshaler).MarshalTraces(alone)
					require.NoError(t, err)
					spans[span.SpanID()] = append(spans[span.SpanID()], string(text))
				}
			}
		}
	}
	return spans
}
