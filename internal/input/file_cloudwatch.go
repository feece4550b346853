package input

import (
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/pdata/plog"
)

// readCloudWatchSpan reads a record of the log group aws/spans, as it is stored or as Strands Evals saves it.
func readCloudWatchSpan(s gjson.Result, out *spool) error {
	f := newForeign("CloudWatch", s.Get("name").Str,
		first(s, "traceId", "trace_id").Str, first(s, "spanId", "span_id").Str, first(s, "parentSpanId", "parent_span_id").Str)
	f.setTimes(first(s, "startTimeUnixNano", "start_time"), first(s, "endTimeUnixNano", "end_time"), time.Nanosecond)
	f.setError(strings.HasSuffix(s.Get("status.code").Str, "ERROR"), first(s, "status.message", "status.description").Str)
	f.SetKind(spanKinds[strings.ToLower(s.Get("kind").Str)])
	f.setScope(s.Get("scope"))
	f.putAll(f.resource, "", s.Get("resource.attributes"))
	f.putAll(f.Attributes(), "", s.Get("attributes"))
	for _, event := range first(s, "events", "span_events").Array() {
		f.addEvent(first(event, "name", "event_name").Str, event.Get("attributes"))
	}
	return f.addTo(out)
}

// readCloudWatchLog reads a record of an agent's own log group, to which AWS's distribution moves a span's content.
func readCloudWatchLog(l gjson.Result, out *spool) error {
	if l.Get("spanId").Str == "" {
		return nil
	}
	f := newForeign("CloudWatch", "", l.Get("traceId").Str, l.Get("spanId").Str, "")
	logs := plog.NewLogs()
	resource := logs.ResourceLogs().AppendEmpty()
	f.putAll(resource.Resource().Attributes(), "", l.Get("resource.attributes"))
	record := resource.ScopeLogs().AppendEmpty().LogRecords().AppendEmpty()
	record.SetTraceID(f.TraceID())
	record.SetSpanID(f.SpanID())
	record.SetTimestamp(f.timeOf(l.Get("timeUnixNano"), time.Nanosecond))
	record.SetEventName(l.Get("eventName").Str)
	f.putAll(record.Attributes(), "", l.Get("attributes"))
	if body := l.Get("body"); body.IsObject() {
		f.putAll(record.Body().SetEmptyMap(), "", body)
	}
	if f.err != nil {
		return f.err
	}
	return out.addLogs(logs)
}
