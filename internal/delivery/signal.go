package delivery

import (
	"maps"
	"slices"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/pmetric"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// signal is what a sender must know of traces, logs or metrics.
type signal[T any] struct {
	// items names what is counted in metrics and log fields, and noun in a sentence.
	items, noun  string
	count, bytes func(T) int
	clone        func(T) T
	// part copies the items from one index up to another. Without it, the queue's batcher does the splitting.
	part func(data T, from, to int) T
	// eachTrace visits the trace id of every item.
	eachTrace func(data T, visit func(pcommon.TraceID))
}

func (s signal[T]) traceIDs(requests []T) []string {
	ids := map[string]bool{}
	for _, data := range requests {
		s.eachTrace(data, func(id pcommon.TraceID) { ids[id.String()] = true })
	}
	delete(ids, "")
	return slices.Sorted(maps.Keys(ids))
}

func clone[T interface{ CopyTo(T) }](empty func() T) func(T) T {
	return func(data T) T {
		copied := empty()
		data.CopyTo(copied)
		return copied
	}
}

// outside returns a function that is called for each item in turn, and reports those that are not in the range.
func outside[Item any](from, to int) func(Item) bool {
	i := -1
	return func(Item) bool {
		i++
		return i < from || i >= to
	}
}

var traces = signal[ptrace.Traces]{
	items: "spans", noun: "spans", count: ptrace.Traces.SpanCount, bytes: new(ptrace.ProtoMarshaler).TracesSize,
	clone: clone(ptrace.NewTraces),
	part: func(td ptrace.Traces, from, to int) ptrace.Traces {
		part, unwanted := ptrace.NewTraces(), outside[ptrace.Span](from, to)
		td.CopyTo(part)
		part.ResourceSpans().RemoveIf(func(resource ptrace.ResourceSpans) bool {
			resource.ScopeSpans().RemoveIf(func(scope ptrace.ScopeSpans) bool {
				scope.Spans().RemoveIf(unwanted)
				return scope.Spans().Len() == 0
			})
			return resource.ScopeSpans().Len() == 0
		})
		return part
	},
	eachTrace: func(td ptrace.Traces, visit func(pcommon.TraceID)) {
		for _, resource := range td.ResourceSpans().All() {
			for _, scope := range resource.ScopeSpans().All() {
				for _, span := range scope.Spans().All() {
					visit(span.TraceID())
				}
			}
		}
	},
}

var logs = signal[plog.Logs]{
	items: "log_records", noun: "log records", count: plog.Logs.LogRecordCount, bytes: new(plog.ProtoMarshaler).LogsSize,
	clone: clone(plog.NewLogs),
	part: func(ld plog.Logs, from, to int) plog.Logs {
		part, unwanted := plog.NewLogs(), outside[plog.LogRecord](from, to)
		ld.CopyTo(part)
		part.ResourceLogs().RemoveIf(func(resource plog.ResourceLogs) bool {
			resource.ScopeLogs().RemoveIf(func(scope plog.ScopeLogs) bool {
				scope.LogRecords().RemoveIf(unwanted)
				return scope.LogRecords().Len() == 0
			})
			return resource.ScopeLogs().Len() == 0
		})
		return part
	},
	eachTrace: func(ld plog.Logs, visit func(pcommon.TraceID)) {
		for _, resource := range ld.ResourceLogs().All() {
			for _, scope := range resource.ScopeLogs().All() {
				for _, entry := range scope.LogRecords().All() {
					visit(entry.TraceID())
				}
			}
		}
	},
}

var metrics = signal[pmetric.Metrics]{
	items: "metric_points", noun: "metric points", count: pmetric.Metrics.DataPointCount,
	clone:     clone(pmetric.NewMetrics),
	eachTrace: func(pmetric.Metrics, func(pcommon.TraceID)) {},
}
