package record

import (
	"cmp"
	"iter"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// IsAdded reports whether the spans of a scope were added by batondiff.
func IsAdded(scope pcommon.InstrumentationScope) bool { return scope.Name() == ScopeName }

// AddedSpans returns a copy of the spans in td that batondiff added.
func AddedSpans(td ptrace.Traces) ptrace.Traces {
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

// FromSpans reads back what ToSpans wrote: whole records in the process that wrote them or after Enclose, and
// otherwise abridged ones. It skips the user's spans, and records that are damaged or of another version.
// Handoffs and summaries are shared with other readers, and must not be changed.
func FromSpans(td ptrace.Traces) []Record { return read(addedSpans(td)) }

func read(spans iter.Seq[ptrace.Span]) []Record {
	var records []Record
	var data []byte
	for attrs, written := range carriers(spans) {
		whole := wholeOf(attrs, written)
		if whole.record != nil {
			records = append(records, *whole.record)
			continue
		}
		// A history tier decodes every record, and encoding/json takes several times as long.
		var r Record
		data = append(data[:0], cmp.Or(whole.json, written)...)
		if json.Unmarshal(data, &r, lenient) == nil && r.Version == Version && r.ID() != "" {
			records = append(records, r)
		}
	}
	return records
}

// carriers yields the attributes of each span or event that has a record, and that record as it is written there.
func carriers(spans iter.Seq[ptrace.Span]) iter.Seq2[pcommon.Map, string] {
	return func(yield func(pcommon.Map, string) bool) {
		visit := func(attrs pcommon.Map) bool {
			value, ok := attrs.Get(recordKey)
			return !ok || value.Str() == "" || yield(attrs, value.Str())
		}
		for span := range spans {
			if !visit(span.Attributes()) {
				return
			}
			for _, event := range span.Events().All() {
				if !visit(event.Attributes()) {
					return
				}
			}
		}
	}
}

func addedSpans(td ptrace.Traces) iter.Seq[ptrace.Span] {
	return func(yield func(ptrace.Span) bool) {
		for spans := range addedScopes(td) {
			for span := range each(spans) {
				if !yield(span) {
					return
				}
			}
		}
	}
}

func addedScopes(td ptrace.Traces) iter.Seq[ptrace.SpanSlice] {
	return func(yield func(ptrace.SpanSlice) bool) {
		for _, rs := range td.ResourceSpans().All() {
			for _, ss := range rs.ScopeSpans().All() {
				if IsAdded(ss.Scope()) && !yield(ss.Spans()) {
					return
				}
			}
		}
	}
}

func each(spans ptrace.SpanSlice) iter.Seq[ptrace.Span] {
	return func(yield func(ptrace.Span) bool) {
		for i := 0; i < spans.Len() && yield(spans.At(i)); i++ {
		}
	}
}
