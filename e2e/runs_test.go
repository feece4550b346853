//go:build e2e

package e2e

import (
	"slices"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/tools/loadgen"
)

func traceOf(run ptrace.Traces) string {
	return run.ResourceSpans().At(0).ScopeSpans().At(0).Spans().At(0).TraceID().String()
}

func removeSpans(td ptrace.Traces, unwanted func(ptrace.Span) bool) {
	for _, resource := range td.ResourceSpans().All() {
		for _, scope := range resource.ScopeSpans().All() {
			scope.Spans().RemoveIf(unwanted)
		}
	}
}

// endOf is the moment when the nth span of a run ended, counting from 0.
func endOf(run ptrace.Traces, n int) pcommon.Timestamp {
	var ends []pcommon.Timestamp
	for span := range loadgen.Spans(run) {
		ends = append(ends, span.EndTimestamp())
	}
	slices.Sort(ends)
	return ends[n]
}

// cutAfter parts a run at the end of its nth span.
func cutAfter(run ptrace.Traces, n int) (before, after ptrace.Traces) {
	cut := endOf(run, n)
	before, after = ptrace.NewTraces(), ptrace.NewTraces()
	run.CopyTo(before)
	run.CopyTo(after)
	removeSpans(before, func(s ptrace.Span) bool { return s.EndTimestamp() > cut })
	removeSpans(after, func(s ptrace.Span) bool { return s.EndTimestamp() <= cut })
	return before, after
}
