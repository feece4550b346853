package emit

import (
	"iter"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
)

// IsAdded reports whether the spans of a scope were added by batondiff.
func IsAdded(scope pcommon.InstrumentationScope) bool { return scope.Name() == ScopeName }

// Added returns a copy of the spans in td that batondiff added.
func Added(td ptrace.Traces) ptrace.Traces {
	added := ptrace.NewTraces()
	for _, rs := range td.ResourceSpans().All() {
		for _, ss := range rs.ScopeSpans().All() {
			if IsAdded(ss.Scope()) {
				to := added.ResourceSpans().AppendEmpty()
				rs.Resource().CopyTo(to.Resource())
				ss.CopyTo(to.ScopeSpans().AppendEmpty())
			}
		}
	}
	return added
}

// lenient spares the decoder from tracking the names that it has seen.
var lenient = jsontext.AllowDuplicateNames(true)

// Records reads back what Spans wrote. It skips the user's spans, and records that are damaged
// or of another version.
func Records(td ptrace.Traces) []record.Record { return records(td, nil) }

func records(td ptrace.Traces, known originals) []record.Record {
	var records []record.Record
	var data []byte
	read := func(attrs pcommon.Map) {
		value, ok := attrs.Get(recordKey)
		if !ok {
			return
		}
		if original, ok := known[value.Str()]; ok {
			records = append(records, original)
			return
		}
		// Every component after the processor reads every record, and encoding/json takes several times as long.
		var r record.Record
		data = append(data[:0], value.Str()...)
		if json.Unmarshal(data, &r, lenient) == nil && r.Version == record.Version && r.ID() != "" {
			records = append(records, r)
		}
	}
	for span := range addedSpans(td) {
		read(span.Attributes())
		for _, event := range span.Events().All() {
			read(event.Attributes())
		}
	}
	return records
}

func addedSpans(td ptrace.Traces) iter.Seq[ptrace.Span] {
	return func(yield func(ptrace.Span) bool) {
		for _, rs := range td.ResourceSpans().All() {
			for _, ss := range rs.ScopeSpans().All() {
				for i := 0; IsAdded(ss.Scope()) && i < ss.Spans().Len(); i++ {
					if !yield(ss.Spans().At(i)) {
						return
					}
				}
			}
		}
	}
}
