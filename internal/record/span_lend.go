package record

import (
	"context"
	"slices"
	"sync/atomic"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// originals finds records by their JSON, so one that a processor has changed is not found.
type originals map[string]Record

type loanKey struct{}

// Lend spares LentRecords from decoding the records that were written as td. The loan ends with
// the returned function, since an exporter's queue may keep the context for long.
func Lend(ctx context.Context, td ptrace.Traces, records []Record) (context.Context, func()) {
	bySpan := make(map[pcommon.SpanID]*Record, len(records))
	for i, r := range records {
		if lendable(r) {
			bySpan[spanID(r.ID())] = &records[i]
		}
	}
	known := make(originals, len(bySpan))
	for span := range addedSpans(td) {
		if data, ok := span.Attributes().Get(recordKey); ok && bySpan[span.SpanID()] != nil {
			known[data.Str()] = *bySpan[span.SpanID()]
		}
	}
	loan := new(atomic.Pointer[originals])
	loan.Store(&known)
	return context.WithValue(ctx, loanKey{}, loan), func() { loan.Store(nil) }
}

// lendable leaves out what is remembered for long. An original's names may be pieces of whole messages.
func lendable(r Record) bool {
	return r.Handoff != nil || r.Summary != nil && !slices.ContainsFunc(r.Summary.Turns, func(t Turn) bool { return len(t.Accesses) > 0 })
}

// LentRecords is Records for a reader that does not change them.
func LentRecords(ctx context.Context, td ptrace.Traces) []Record {
	if loan, ok := ctx.Value(loanKey{}).(*atomic.Pointer[originals]); ok {
		if known := loan.Load(); known != nil {
			return read(addedSpans(td), *known)
		}
	}
	return FromSpans(td)
}
