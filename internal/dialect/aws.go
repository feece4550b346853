package dialect

import (
	"strings"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var blindAWS = &step.Blind{
	Why: "AWS's distribution moved the content into logs, in a form that is read only for Strands",
	Fix: "send the application's spans to batondiff with an OTLP exporter of their own",
}

// isAWSContent recognises the log record into which AWS's distribution of OpenTelemetry moves a span's content.
func isAWSContent(rec plog.LogRecord) bool {
	if rec.Body().Type() != pcommon.ValueTypeMap {
		return false
	}
	for _, side := range []string{"input", "output"} {
		if v, ok := rec.Body().Map().Get(side); ok && v.Type() == pcommon.ValueTypeMap && (attributes{v.Map()}).has("messages") {
			return true
		}
	}
	return false
}

// awsContent reads such a record, which is named after the span's scope. It sorts messages by their role, so the
// model's earlier replies stand in the output, and are put back between the messages that they answered.
func (p parser) awsContent(c *step.Content, scope, body string) {
	if !strings.Contains(scope, "strands") {
		c.Input, c.Blind = []*step.Message{cutMessage}, blindAWS
		return
	}
	read := func(m object) []*step.Message {
		content := m.get("content")
		if inner := content.fields().get("content", "message"); inner.exists() {
			content = inner
		}
		if !content.exists() {
			return p.message(m.json(), m.text("role"))
		}
		return p.text(content.text(), m.text("role"))
	}
	var earlier [][]*step.Message
	outputs := fields(body).get("output").get("messages").items()
	for i, item := range outputs {
		m := item.fields()
		switch details := m.get("content").fields(); {
		case c.Output == nil && (details.has("message") || i == len(outputs)-1):
			c.Output, c.Finish = read(m), finishReason(details.text("finish_reason"))
		case details.has("content"):
			earlier = append(earlier, read(m))
		}
	}
	for _, item := range fields(body).get("input").get("messages").items() {
		m := item.fields()
		if c.Input = append(c.Input, read(m)...); m.text("role") != "system" && len(earlier) > 0 {
			c.Input, earlier = append(c.Input, earlier[0]...), earlier[1:]
		}
	}
}
