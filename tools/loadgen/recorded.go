package loadgen

import (
	"context"
	"crypto/subtle"
	"fmt"
	"iter"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/input"
)

// Recording is one saved run.
type Recording struct {
	Path   string
	Traces ptrace.Traces
	// identifiers are the values, such as ORD-1234, that each copy replaces.
	identifiers []string
	end         time.Time
}

var identifier = regexp.MustCompile(`\b[A-Z]{2,}-?[0-9][0-9-]{2,}\b`)

// ReadRecordings reads the spans of each file that a pattern matches.
func ReadRecordings(ctx context.Context, pattern string) ([]Recording, error) {
	paths, err := filepath.Glob(pattern)
	if err != nil {
		return nil, err
	}
	var recordings []Recording
	for _, path := range paths {
		r := Recording{Path: path, Traces: ptrace.NewTraces()}
		err := input.ReadFiles(ctx, []string{path}, input.FileOptions{}, func(b input.Batch) error {
			b.Traces.ResourceSpans().MoveAndAppendTo(r.Traces.ResourceSpans())
			r.end = b.Time
			return nil
		})
		if err != nil {
			return nil, err
		}
		text, err := new(ptrace.JSONMarshaler).MarshalTraces(r.Traces)
		if err != nil {
			return nil, err
		}
		r.identifiers = slices.Compact(slices.Sorted(slices.Values(identifier.FindAllString(string(text), -1))))
		if r.Traces.SpanCount() > 0 {
			recordings = append(recordings, r)
		}
	}
	if len(recordings) == 0 {
		return nil, fmt.Errorf("no spans in %s", pattern)
	}
	return recordings, nil
}

// Recorded makes copies of the recordings in turn.
func Recorded(seed uint64, recordings []Recording) Source {
	rng := rand.New(rand.NewPCG(seed, 0))
	next := 0
	return func(n int) ptrace.Traces {
		td := ptrace.NewTraces()
		for range n {
			recordings[next%len(recordings)].Copy(rng, time.Now()).ResourceSpans().MoveAndAppendTo(td.ResourceSpans())
			next++
		}
		return td
	}
}

// Copy returns the run as if it had ended at a given time, with new ids and identifiers.
func (r Recording) Copy(rng *rand.Rand, end time.Time) ptrace.Traces {
	var pairs []string
	for _, old := range r.identifiers {
		pairs = append(pairs, old, strings.Map(func(c rune) rune {
			if c >= '0' && c <= '9' {
				return '0' + rng.Int32N(10)
			}
			return c
		}, old))
	}
	replacer := strings.NewReplacer(pairs...)
	renew := func(attrs pcommon.Map) {
		for _, v := range attrs.All() {
			if v.Type() == pcommon.ValueTypeStr {
				v.SetStr(replacer.Replace(v.Str()))
			}
		}
	}
	traceMask, spanMask := newTraceID(rng), newSpanID(rng)
	traceID := func(id pcommon.TraceID) pcommon.TraceID {
		subtle.XORBytes(id[:], id[:], traceMask[:])
		return id
	}
	spanID := func(id pcommon.SpanID) pcommon.SpanID {
		if !id.IsEmpty() {
			subtle.XORBytes(id[:], id[:], spanMask[:])
		}
		return id
	}
	shift := pcommon.Timestamp(end.Sub(r.end))

	td := ptrace.NewTraces()
	r.Traces.CopyTo(td)
	for span := range Spans(td) {
		span.SetTraceID(traceID(span.TraceID()))
		span.SetSpanID(spanID(span.SpanID()))
		span.SetParentSpanID(spanID(span.ParentSpanID()))
		span.SetStartTimestamp(span.StartTimestamp() + shift)
		span.SetEndTimestamp(span.EndTimestamp() + shift)
		renew(span.Attributes())
		for _, event := range span.Events().All() {
			event.SetTimestamp(event.Timestamp() + shift)
			renew(event.Attributes())
		}
		for _, link := range span.Links().All() {
			link.SetTraceID(traceID(link.TraceID()))
			link.SetSpanID(spanID(link.SpanID()))
		}
	}
	return td
}

// Spans yields every span of a request.
func Spans(td ptrace.Traces) iter.Seq[ptrace.Span] {
	return func(yield func(ptrace.Span) bool) {
		for _, rs := range td.ResourceSpans().All() {
			for _, ss := range rs.ScopeSpans().All() {
				for _, span := range ss.Spans().All() {
					if !yield(span) {
						return
					}
				}
			}
		}
	}
}

// Singles returns a request for each span.
func Singles(td ptrace.Traces) (requests []ptrace.Traces) {
	for _, rs := range td.ResourceSpans().All() {
		for _, ss := range rs.ScopeSpans().All() {
			for _, span := range ss.Spans().All() {
				one := ptrace.NewTraces()
				toResource := one.ResourceSpans().AppendEmpty()
				rs.Resource().CopyTo(toResource.Resource())
				toScope := toResource.ScopeSpans().AppendEmpty()
				ss.Scope().CopyTo(toScope.Scope())
				span.CopyTo(toScope.Spans().AppendEmpty())
				requests = append(requests, one)
			}
		}
	}
	return requests
}
