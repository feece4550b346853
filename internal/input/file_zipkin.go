package input

import (
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/pdata/pcommon"
)

// readZipkin reads a span of Zipkin's version 2.
func readZipkin(s gjson.Result, out *spool) error {
	f := newForeign("Zipkin", s.Get("name").Str, s.Get("traceId").Str, s.Get("id").Str, s.Get("parentId").Str)
	f.SetStartTimestamp(f.timeOf(s.Get("timestamp"), time.Microsecond))
	f.SetEndTimestamp(f.StartTimestamp() + pcommon.Timestamp(s.Get("duration").Uint()*uint64(time.Microsecond)))
	f.SetKind(spanKinds[strings.ToLower(s.Get("kind").Str)])
	f.resource.PutStr("service.name", s.Get("localEndpoint.serviceName").Str)
	tags := f.Attributes()
	f.putAll(tags, "", s.Get("tags"))
	f.scope.SetName(take(tags, "otel.scope.name", "otel.library.name"))
	f.scope.SetVersion(take(tags, "otel.scope.version", "otel.library.version"))
	_, failed := tags.Get("error")
	f.setError(take(tags, "otel.status_code") == "ERROR" || failed, take(tags, "otel.status_description", "error"))
	for _, annotation := range s.Get("annotations").Array() {
		f.addEvent(zipkinEvent(annotation.Get("value").Str))
	}
	return f.addTo(out)
}

// zipkinEvent reads an event as the Collector writes it, name|{…}|0, or as the SDKs do, "name":{…} with or without braces.
func zipkinEvent(text string) (name string, attributes gjson.Result) {
	if strings.HasPrefix(text, `"`) {
		text = "{" + text + "}"
	}
	if strings.HasPrefix(text, "{") {
		for name, attributes := range gjson.Parse(text).Map() {
			return name, attributes
		}
	}
	name, rest, _ := strings.Cut(text, "|")
	return name, gjson.Parse(rest[:max(0, strings.LastIndexByte(rest, '|'))])
}
