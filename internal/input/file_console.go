package input

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// consoleSpan is what the Python SDK's ConsoleSpanExporter prints. It leaves out the scope.
type consoleSpan struct {
	Name, Kind string
	Context    consoleContext
	ParentID   string    `json:"parent_id"`
	Start      time.Time `json:"start_time"`
	End        time.Time `json:"end_time"`
	Status     struct {
		Code        string `json:"status_code"`
		Description string
	}
	Attributes map[string]any
	Events     []struct {
		Name       string
		Timestamp  time.Time
		Attributes map[string]any
	}
	Links    []struct{ Context consoleContext }
	Resource struct{ Attributes map[string]any }
}

type consoleContext struct {
	TraceID string `json:"trace_id"`
	SpanID  string `json:"span_id"`
}

func unmarshalConsoleSpan(data []byte) (ptrace.Traces, error) {
	traces := ptrace.NewTraces()
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var s consoleSpan
	err := decoder.Decode(&s)
	if s.Context.TraceID == "" {
		return traces, errNotTraces
	}
	if err == nil {
		resource := traces.ResourceSpans().AppendEmpty()
		err = cmp.Or(
			putValues(resource.Resource().Attributes(), s.Resource.Attributes),
			s.copyTo(resource.ScopeSpans().AppendEmpty().Spans().AppendEmpty()))
	}
	if err != nil {
		return traces, fmt.Errorf("invalid console span: %w", err)
	}
	return traces, nil
}

func (s consoleSpan) copyTo(span ptrace.Span) error {
	traceID, spanID, err := parseIDs(s.Context.TraceID, s.Context.SpanID)
	if err != nil {
		return err
	}
	span.SetTraceID(traceID)
	span.SetSpanID(spanID)
	if s.ParentID != "" && s.ParentID != "None" {
		if _, spanID, err = parseIDs(s.Context.TraceID, s.ParentID); err != nil {
			return err
		}
		span.SetParentSpanID(spanID)
	}
	for _, l := range s.Links {
		if traceID, spanID, err = parseIDs(l.Context.TraceID, l.Context.SpanID); err != nil {
			return err
		}
		link := span.Links().AppendEmpty()
		link.SetTraceID(traceID)
		link.SetSpanID(spanID)
	}
	span.SetName(s.Name)
	span.SetKind(spanKinds[strings.ToLower(strings.TrimPrefix(s.Kind, "SpanKind."))])
	span.SetStartTimestamp(pcommon.NewTimestampFromTime(s.Start))
	span.SetEndTimestamp(span.StartTimestamp())
	if !s.End.IsZero() {
		span.SetEndTimestamp(pcommon.NewTimestampFromTime(s.End))
	}
	span.Status().SetCode(statusCodes[s.Status.Code])
	span.Status().SetMessage(s.Status.Description)
	for _, e := range s.Events {
		event := span.Events().AppendEmpty()
		event.SetName(e.Name)
		event.SetTimestamp(pcommon.NewTimestampFromTime(e.Timestamp))
		if err := putValues(event.Attributes(), e.Attributes); err != nil {
			return err
		}
	}
	return putValues(span.Attributes(), s.Attributes)
}

// putValues differs from Map.FromRaw in keeping integers, and in giving the same order each time.
func putValues(attributes pcommon.Map, values map[string]any) error {
	if len(values) > maxAttributes {
		return errTooManyAttributes
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if err := setValue(attributes.PutEmpty(key), values[key]); err != nil {
			return err
		}
	}
	return nil
}

func setValue(target pcommon.Value, value any) error {
	switch value := value.(type) {
	case string:
		target.SetStr(value)
	case bool:
		target.SetBool(value)
	case json.Number:
		if n, err := value.Int64(); err == nil {
			target.SetInt(n)
		} else if x, err := value.Float64(); err == nil {
			target.SetDouble(x)
		}
	case []any:
		list := target.SetEmptySlice()
		for _, item := range value {
			if err := setValue(list.AppendEmpty(), item); err != nil {
				return err
			}
		}
	case map[string]any:
		return putValues(target.SetEmptyMap(), value)
	}
	return nil
}
