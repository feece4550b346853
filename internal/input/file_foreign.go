package input

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/zeebo/xxh3"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// foreign is a span that is being made from a product's own record. It keeps the first error.
type foreign struct {
	ptrace.Span
	traces   ptrace.Traces
	resource pcommon.Map
	scope    pcommon.InstrumentationScope
	format   string
	err      error
}

func newForeign(format, name, trace, span, parent string) *foreign {
	f := &foreign{traces: ptrace.NewTraces(), format: format}
	rs := f.traces.ResourceSpans().AppendEmpty()
	ss := rs.ScopeSpans().AppendEmpty()
	f.resource, f.scope, f.Span = rs.Resource().Attributes(), ss.Scope(), ss.Spans().AppendEmpty()
	f.SetName(name)
	if trace == "" || span == "" {
		f.fail(errors.New("it has no id, or no trace id"))
	}
	f.SetTraceID(foreignTraceID(trace))
	f.SetSpanID(foreignSpanID(span))
	if parent != "" {
		f.SetParentSpanID(foreignSpanID(parent))
	}
	return f
}

// foreignTraceID keeps an id that fits OpenTelemetry's, a UUID included, and hashes any other.
func foreignTraceID(id string) pcommon.TraceID {
	if parsed, _, err := parseIDs(strings.ReplaceAll(id, "-", ""), "1"); err == nil {
		return parsed
	}
	return xxh3.HashString128(id).Bytes()
}

func foreignSpanID(id string) (hashed pcommon.SpanID) {
	if _, parsed, err := parseIDs("1", id); err == nil {
		return parsed
	}
	binary.BigEndian.PutUint64(hashed[:], xxh3.HashString(id))
	return hashed
}

func (f *foreign) fail(err error) {
	if f.err == nil && err != nil {
		f.err = fmt.Errorf("invalid %s record: %w", f.format, err)
	}
}

// timeOf reads a date, which is in UTC unless it says otherwise, or a number of units since 1970.
func (f *foreign) timeOf(v gjson.Result, unit time.Duration) pcommon.Timestamp {
	if n := v.Uint(); n > 0 {
		return pcommon.Timestamp(n * uint64(unit))
	}
	text := strings.Replace(v.Str, " ", "T", 1)
	for _, zone := range []string{"", "Z"} {
		if at, err := time.Parse(time.RFC3339Nano, text+zone); err == nil {
			return pcommon.NewTimestampFromTime(at)
		}
	}
	f.fail(fmt.Errorf("%.40q is not a time", v.String()))
	return 0
}

// setTimes allows for a span that had not ended when it was exported.
func (f *foreign) setTimes(start, end gjson.Result, unit time.Duration) {
	f.SetStartTimestamp(f.timeOf(start, unit))
	if f.SetEndTimestamp(f.StartTimestamp()); end.Type != gjson.Null {
		f.SetEndTimestamp(f.timeOf(end, unit))
	}
}

func (f *foreign) setError(failed bool, message string) {
	if failed {
		f.Status().SetCode(ptrace.StatusCodeError)
		f.Status().SetMessage(message)
	}
}

// putAll adds the members of an object, or of a text that holds one, with a prefix before each key.
func (f *foreign) putAll(target pcommon.Map, prefix string, object gjson.Result) {
	if object = parsed(object); !object.IsObject() {
		return
	}
	decoder := json.NewDecoder(strings.NewReader(object.Raw))
	decoder.UseNumber()
	var values map[string]any
	f.fail(decoder.Decode(&values))
	prefixed := make(map[string]any, len(values))
	for key, value := range values {
		prefixed[prefix+key] = value
	}
	f.fail(putValues(target, prefixed))
}

// put adds a value as text, unless it is missing or null.
func (f *foreign) put(key string, value gjson.Result) {
	if value.Type != gjson.Null {
		f.Attributes().PutStr(key, value.String())
	}
}

func (f *foreign) addEvent(name string, attributes gjson.Result) {
	event := f.Events().AppendEmpty()
	event.SetName(name)
	event.SetTimestamp(f.StartTimestamp())
	f.putAll(event.Attributes(), "", attributes)
}

func (f *foreign) setScope(scope gjson.Result) {
	f.scope.SetName(scope.Get("name").Str)
	f.scope.SetVersion(scope.Get("version").Str)
}

func (f *foreign) addTo(out *spool) error {
	if f.err != nil {
		return f.err
	}
	return out.addTraces(f.traces)
}

// parsed gives the JSON inside a text, and any other value as it is.
func parsed(v gjson.Result) gjson.Result {
	if v.Type == gjson.String && json.Valid([]byte(v.Str)) {
		return gjson.Parse(v.Str)
	}
	return v
}

// first gives the first of the keys that has a value.
func first(record gjson.Result, keys ...string) (v gjson.Result) {
	for _, key := range keys {
		if v = record.Get(key); v.Type != gjson.Null {
			break
		}
	}
	return v
}
