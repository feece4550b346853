package input

import (
	"encoding/json"
	"fmt"
	"strconv"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// The JSON of Jaeger's UI. Jaeger keeps its own types for it in an internal package, and the
// Collector's translator starts from protobuf or Thrift.
type (
	jaegerTrace struct {
		Spans     []jaegerSpan
		Processes map[string]jaegerProcess
	}
	jaegerProcess struct {
		ServiceName string
		Tags        []jaegerTag
	}
	jaegerSpan struct {
		TraceID, SpanID, OperationName, ProcessID string
		// StartTime and Duration are microseconds, as is a log's Timestamp.
		StartTime, Duration uint64
		References          []struct{ RefType, TraceID, SpanID string }
		Tags                []jaegerTag
		Logs                []struct {
			Timestamp uint64
			Fields    []jaegerTag
		}
	}
	jaegerTag struct {
		Key, Type string
		Value     json.RawMessage
	}
)

func unmarshalJaeger(data []byte) (ptrace.Traces, error) {
	traces := ptrace.NewTraces()
	var trace jaegerTrace
	err := json.Unmarshal(data, &trace)
	if trace.Spans == nil || trace.Processes == nil {
		return traces, errNotTraces
	} else if err != nil {
		return traces, fmt.Errorf("invalid Jaeger trace: %w", err)
	}
	resources := map[string]ptrace.ResourceSpans{}
	scopes := map[[3]string]ptrace.ScopeSpans{}
	for _, s := range trace.Spans {
		span := ptrace.NewSpan()
		if err := s.copyTo(span); err != nil {
			return traces, fmt.Errorf("invalid Jaeger trace: %w", err)
		}
		resource, ok := resources[s.ProcessID]
		if !ok {
			resource = traces.ResourceSpans().AppendEmpty()
			resources[s.ProcessID] = resource
			if err := putTags(resource.Resource().Attributes(), trace.Processes[s.ProcessID].Tags); err != nil {
				return traces, fmt.Errorf("invalid Jaeger trace: %w", err)
			}
			resource.Resource().Attributes().PutStr("service.name", trace.Processes[s.ProcessID].ServiceName)
		}
		name := take(span.Attributes(), "otel.scope.name", "otel.library.name")
		version := take(span.Attributes(), "otel.scope.version", "otel.library.version")
		key := [3]string{s.ProcessID, name, version}
		if _, ok := scopes[key]; !ok {
			scopes[key] = resource.ScopeSpans().AppendEmpty()
			scopes[key].Scope().SetName(name)
			scopes[key].Scope().SetVersion(version)
		}
		span.MoveTo(scopes[key].Spans().AppendEmpty())
	}
	return traces, nil
}

func (s jaegerSpan) copyTo(span ptrace.Span) error {
	traceID, spanID, err := parseIDs(s.TraceID, s.SpanID)
	if err != nil {
		return err
	}
	span.SetTraceID(traceID)
	span.SetSpanID(spanID)
	span.SetName(s.OperationName)
	span.SetStartTimestamp(pcommon.Timestamp(s.StartTime * 1000))
	span.SetEndTimestamp(pcommon.Timestamp((s.StartTime + s.Duration) * 1000))
	for _, ref := range s.References {
		refTrace, refSpan, err := parseIDs(ref.TraceID, ref.SpanID)
		if err != nil {
			return err
		}
		if ref.RefType == "CHILD_OF" && refTrace == traceID && span.ParentSpanID().IsEmpty() {
			span.SetParentSpanID(refSpan)
			continue
		}
		link := span.Links().AppendEmpty()
		link.SetTraceID(refTrace)
		link.SetSpanID(refSpan)
	}
	for _, log := range s.Logs {
		event := span.Events().AppendEmpty()
		event.SetTimestamp(pcommon.Timestamp(log.Timestamp * 1000))
		if err := putTags(event.Attributes(), log.Fields); err != nil {
			return err
		}
		event.SetName(take(event.Attributes(), "event"))
	}

	attributes := span.Attributes()
	if err := putTags(attributes, s.Tags); err != nil {
		return err
	}
	span.SetKind(spanKinds[take(attributes, "span.kind")])
	span.Status().SetMessage(take(attributes, "otel.status_description"))
	span.Status().SetCode(statusCodes[take(attributes, "otel.status_code")])
	if take(attributes, "error") == "true" {
		span.Status().SetCode(ptrace.StatusCodeError)
	}
	if dropped, err := strconv.ParseUint(take(attributes, "otel.dropped_attributes_count"), 10, 32); err == nil {
		span.SetDroppedAttributesCount(uint32(dropped))
	}
	return nil
}

func putTags(attributes pcommon.Map, tags []jaegerTag) error {
	if len(tags) > maxAttributes {
		return errTooManyAttributes
	}
	for _, tag := range tags {
		// Jaeger quotes integers that JavaScript could not hold.
		var text string
		if json.Unmarshal(tag.Value, &text) != nil {
			text = string(tag.Value)
		}
		if n, err := strconv.ParseInt(text, 10, 64); tag.Type == "int64" && err == nil {
			attributes.PutInt(tag.Key, n)
		} else if x, err := strconv.ParseFloat(text, 64); tag.Type == "float64" && err == nil {
			attributes.PutDouble(tag.Key, x)
		} else if tag.Type == "bool" {
			attributes.PutBool(tag.Key, text == "true")
		} else {
			attributes.PutStr(tag.Key, text)
		}
	}
	return nil
}

// take removes the tags in which Jaeger keeps a field of the span, and returns the first one's value.
func take(attributes pcommon.Map, keys ...string) (text string) {
	for _, key := range keys {
		if value, ok := attributes.Get(key); ok && text == "" {
			text = value.AsString()
		}
		attributes.Remove(key)
	}
	return text
}
