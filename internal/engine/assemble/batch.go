// Package assemble gathers the spans and logs of a trace, in whatever order and however often
// they come, into one compact digest.
package assemble

import (
	"unsafe"

	"github.com/zeebo/xxh3"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/record"
)

// itemBytes is roughly what a copied span or log record costs beyond its size on the wire.
const itemBytes = 1024

// Batch is what the analysis needs of one request. The request may change or go once it is taken.
type Batch struct {
	// Outlines are the spans that only connect others, and those whose content was shed.
	Outlines []Outline
	Items    []Item
	// AfterGap says that requests before this one were shed without a trace.
	AfterGap bool
}

// Item is a span or a log record that is worth reading.
type Item struct {
	// Trace is empty for an evaluation that names only a response.
	Trace pcommon.TraceID
	Size  int
	from  *source
	isLog bool
	span  ptrace.Span
	log   plog.LogRecord
}

// source is the resource and scope that items share.
type source struct {
	resource pcommon.Resource
	scope    pcommon.InstrumentationScope
}

func newSource(resource pcommon.Resource, scope pcommon.InstrumentationScope) *source {
	s := &source{resource: pcommon.NewResource(), scope: pcommon.NewInstrumentationScope()}
	resource.CopyTo(s.resource)
	scope.CopyTo(s.scope)
	return s
}

// Empty reports whether the batch holds nothing.
func (b Batch) Empty() bool { return len(b.Outlines)+len(b.Items) == 0 }

// Bytes estimates the memory that the batch holds.
func (b Batch) Bytes() int {
	n := cap(b.Outlines) * int(unsafe.Sizeof(Outline{}))
	for i := range b.Items {
		n += b.Items[i].Size + itemBytes
	}
	return n
}

// Shed returns the batch without the content of a share of its traces, from 0 to 1. What is left
// still shows which traces lost some. A trace that one share spares is spared by every smaller one,
// so an overload costs some chains all their spans, and not every chain a few.
func (b Batch) Shed(share float64) Batch {
	var kept []Item
	for _, item := range b.Items {
		if rank := float64(xxh3.Hash(item.Trace[:])>>32) / (1 << 32); rank < share && !item.Trace.IsEmpty() {
			b.Outlines = append(b.Outlines, item.Outline())
		} else {
			kept = append(kept, item)
		}
	}
	b.Items = kept
	return b
}

// Response is the id of the response that an item without a trace judges.
func (i Item) Response() string { return dialect.JudgedResponse(i.log) }

// In returns an item without a trace as a part of one.
func (i Item) In(trace pcommon.TraceID) Item {
	i.Trace = trace
	i.log.SetTraceID(trace)
	return i
}

// Outline stands in for an item that will not be read.
func (i Item) Outline() Outline {
	var o Outline
	if i.isLog {
		at := max(i.log.Timestamp(), i.log.ObservedTimestamp())
		o = Outline{Trace: i.Trace, Start: at, End: at}
	} else {
		o = outline(i.span)
	}
	o.Shed = true
	return o
}

// TakeTraces runs on the data path. It parses nothing, and its copies share the request's strings.
func TakeTraces(reader *dialect.Reader, td ptrace.Traces) Batch {
	var b Batch
	var sizer ptrace.ProtoMarshaler
	left := td.SpanCount()
	for _, rs := range td.ResourceSpans().All() {
		for _, ss := range rs.ScopeSpans().All() {
			scope := ss.Scope()
			if record.IsAdded(scope) {
				continue
			}
			var from *source
			for _, span := range ss.Spans().All() {
				left--
				switch {
				case span.TraceID().IsEmpty() || span.SpanID().IsEmpty():
				case reader.RelevantSpan(rs, ss, span):
					if from == nil {
						from = newSource(rs.Resource(), scope)
					}
					item := Item{Trace: span.TraceID(), Size: sizer.SpanSize(span), from: from, span: ptrace.NewSpan()}
					span.CopyTo(item.span)
					b.Items = append(reserve(b.Items, left+1), item)
				default:
					b.Outlines = append(reserve(b.Outlines, left+1), outline(span))
				}
			}
		}
	}
	return b
}

// TakeLogs is TakeTraces for log records.
func TakeLogs(reader *dialect.Reader, ld plog.Logs) Batch {
	var b Batch
	var sizer plog.ProtoMarshaler
	for _, rl := range ld.ResourceLogs().All() {
		for _, sl := range rl.ScopeLogs().All() {
			var from *source
			for _, rec := range sl.LogRecords().All() {
				if !reader.RelevantLog(rec) || rec.TraceID().IsEmpty() && dialect.JudgedResponse(rec) == "" {
					continue
				}
				if from == nil {
					from = newSource(rl.Resource(), sl.Scope())
				}
				item := Item{Trace: rec.TraceID(), Size: sizer.LogRecordSize(rec), from: from, isLog: true, log: plog.NewLogRecord()}
				rec.CopyTo(item.log)
				b.Items = append(b.Items, item)
			}
		}
	}
	return b
}

// reserve allocates a slice once, and only when it turns out to be needed.
func reserve[T any](items []T, n int) []T {
	if items == nil {
		return make([]T, 0, n)
	}
	return items
}
