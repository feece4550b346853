package input

import (
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// readMLflow reads a span of Trace.to_json(), in the form of MLflow 3 or of MLflow 2.
func readMLflow(s gjson.Result, out *spool) error {
	f := newForeign("MLflow", s.Get("name").Str,
		first(s, "trace_id", "context.trace_id").Str, first(s, "span_id", "context.span_id").Str, first(s, "parent_span_id", "parent_id").Str)
	f.setTimes(first(s, "start_time_unix_nano", "start_time"), first(s, "end_time_unix_nano", "end_time"), time.Nanosecond)
	f.setError(strings.HasSuffix(first(s, "status.code", "status_code").Str, "ERROR"), first(s, "status.message", "status_message").Str)
	f.putAll(f.Attributes(), "", s.Get("attributes"))
	for _, event := range s.Get("events").Array() {
		f.addEvent(event.Get("name").Str, event.Get("attributes"))
	}
	return f.addTo(out)
}
