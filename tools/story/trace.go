package story

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

var firstRunStart = time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)

// Traces gives one trace for each run, an hour apart. Ids and times are the same on every call.
func (s Story) Traces() []ptrace.Traces {
	var all []ptrace.Traces
	for i, run := range s.runs() {
		traces := ptrace.NewTraces()
		resource := traces.ResourceSpans().AppendEmpty()
		resource.Resource().Attributes().PutStr("service.name", s.Domain)
		scope := resource.ScopeSpans().AppendEmpty()
		scope.Scope().SetName("story")
		t := &tracer{
			seed: fmt.Sprintf("%s/%s/%d", s.Domain, s.Name, i),
			now:  firstRunStart.Add(time.Duration(i) * time.Hour),
			out:  scope.Spans(),
		}
		t.run(run)
		all = append(all, traces)
	}
	return all
}

// tracer writes the spans of one trace, in the order in which they end, as an SDK does.
type tracer struct {
	seed string
	ids  int
	now  time.Time
	out  ptrace.SpanSlice
}

func (t *tracer) nextID() pcommon.SpanID {
	t.ids++
	sum := sha256.Sum256(fmt.Appendf(nil, "%s/%d", t.seed, t.ids))
	return pcommon.SpanID(sum[:8])
}

func (t *tracer) advance(d time.Duration) pcommon.Timestamp {
	t.now = t.now.Add(d)
	return pcommon.NewTimestampFromTime(t.now)
}

func (t *tracer) start(parent pcommon.SpanID, name string, kind ptrace.SpanKind) ptrace.Span {
	sum := sha256.Sum256([]byte(t.seed))
	span := ptrace.NewSpan()
	span.SetTraceID(pcommon.TraceID(sum[:16]))
	span.SetSpanID(t.nextID())
	span.SetParentSpanID(parent)
	span.SetName(name)
	span.SetKind(kind)
	span.SetStartTimestamp(t.advance(time.Millisecond))
	return span
}

func (t *tracer) startOperation(parent pcommon.SpanID, operation, subject string, kind ptrace.SpanKind) ptrace.Span {
	span := t.start(parent, operation+" "+subject, kind)
	span.Attributes().PutStr("gen_ai.operation.name", operation)
	return span
}

// end closes a span after it has worked for d. A failure is an error's text, or empty.
func (t *tracer) end(span ptrace.Span, d time.Duration, failure string) {
	span.SetEndTimestamp(t.advance(d))
	if failure != "" {
		errorType, _, named := strings.Cut(failure, ": ")
		if !named || strings.Contains(errorType, " ") {
			errorType = "_OTHER"
		}
		span.Attributes().PutStr("error.type", errorType)
		span.Status().SetCode(ptrace.StatusCodeError)
		span.Status().SetMessage(failure)
	}
	span.MoveTo(t.out.AppendEmpty())
}
