package dialect

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

const (
	detailsEvent    = "gen_ai.client.inference.operation.details"
	choiceEvent     = "gen_ai.choice"
	evaluationEvent = "gen_ai.evaluation.result"
)

// messageEvents gives the role of each per-message event.
var messageEvents = map[string]string{
	"gen_ai.system.message": "system", "gen_ai.user.message": "user",
	"gen_ai.assistant.message": "assistant", "gen_ai.tool.message": "tool", choiceEvent: "assistant",
}

// event adds the content of a span event or log record. A message's fields are in the body or the attributes.
func (p parser) event(c *step.Content, name string, a attributes, body string) {
	if name == detailsEvent || name == "gen_ai.content.prompt" || name == "gen_ai.content.completion" {
		p.details(c, a)
		return
	}
	role, ok := messageEvents[name]
	if !ok {
		return
	}
	messages := p.eventMessage(role, a, cmp.Or(body, a.text("gen_ai.event.content")))
	if name != choiceEvent {
		c.Input = append(c.Input, messages...)
	} else if len(c.Output) == 0 { // Further choices are alternatives.
		c.Output, c.Finish = messages, finishReason(a.text("finish_reason"))
	}
}

func (p parser) eventMessage(role string, a attributes, body string) []*step.Message {
	if content, ok := a.lookup("content", "message"); ok && body == "" {
		if isCut(content) && strings.HasPrefix(content, "[") {
			return []*step.Message{cutMessage}
		}
		if content == "[]" { // no blocks
			content = ""
		}
		if role != "tool" || holdsCalls(content) {
			return p.text(content, role)
		}
		body = object{{"content", jsonString(content)}, {"id", jsonString(a.text("id"))}}.json()
	}
	return p.texts.Messages(xxh3.HashStringSeed(body, xxh3.HashString(role)+2), func() []*step.Message {
		d := draft{role: role}
		o := fields(body)
		switch {
		case o != nil:
			d.readMessage(o, body, 1)
		case isCut(body):
			d.Gap = step.Cut
		default:
			d.addContent(body)
		}
		// With capture off these events are still sent, without their content.
		if !strings.Contains(body, `"content"`) && !strings.Contains(body, `"arguments"`) && (o != nil || body == "") && d.Finish != "content_filter" {
			d.Gap = step.Absent
		}
		return d.finish()
	})
}

// RelevantLog reports whether Log could make anything of a record.
func (r *Reader) RelevantLog(rec plog.LogRecord) bool {
	name := eventName(rec)
	return !rec.SpanID().IsEmpty() && (strings.HasPrefix(name, "gen_ai.") || name == "exception" || isAWSContent(rec)) ||
		name == evaluationEvent && (!rec.TraceID().IsEmpty() || JudgedResponse(rec) != "")
}

// JudgedResponse gives the id of the model's response that an evaluation names.
func JudgedResponse(rec plog.LogRecord) string {
	if eventName(rec) != evaluationEvent {
		return ""
	}
	return attributes{rec.Attributes()}.text("gen_ai.response.id")
}

func eventName(rec plog.LogRecord) string {
	return cmp.Or(rec.EventName(), attributes{rec.Attributes()}.text("event.name"))
}

// Log reads one log record, and reports whether it says anything about a span.
func (r *Reader) Log(texts *step.Texts, _ pcommon.Resource, rec plog.LogRecord) (step.Log, bool) {
	if !r.RelevantLog(rec) {
		return step.Log{}, false
	}
	p, a, name, body := parser{texts}, attributes{rec.Attributes()}, eventName(rec), valueText(rec.Body())
	l := step.Log{
		Ref:  step.Ref{Trace: rec.TraceID(), Span: rec.SpanID()},
		Time: cmp.Or(rec.Timestamp(), rec.ObservedTimestamp()).AsTime(),
	}
	switch {
	case name == evaluationEvent:
		l.Evaluations = p.appendEvaluation(nil, a)
	case strings.HasSuffix(name, "exception"):
		if thrown := exception(a); !isControlFlow(thrown.Type) {
			l.Failure, l.Caught = p.failure(thrown), name == "exception"
		}
	default:
		if isAWSContent(rec) {
			p.awsContent(&l.Content, name, body)
		}
		p.event(&l.Content, name, a, body)
		l.Blind = cmp.Or(l.Blind, sdkGenAI.blind(&l.Content))
		p.settle(&l.Content)
	}
	l.Hash = xxh3.HashStringSeed(body, xxh3.HashString(name+l.Ref.Span.String())+uint64(l.Time.UnixNano()))
	for key, value := range a.All() {
		l.Hash += xxh3.HashStringSeed(valueText(value), xxh3.HashString(key))
	}
	return l, len(l.Input)+len(l.Output)+len(l.Instructions)+len(l.Evaluations) > 0 || l.Failure != nil || l.Blind != nil
}

func hasEvaluation(src ptrace.Span) bool {
	for _, event := range src.Events().All() {
		if event.Name() == evaluationEvent {
			return true
		}
	}
	return false
}

func (p parser) evaluations(src ptrace.Span) (out []step.Evaluation) {
	for _, event := range src.Events().All() {
		if event.Name() == evaluationEvent {
			out = p.appendEvaluation(out, attributes{event.Attributes()})
		}
	}
	return out
}

// appendEvaluation skips an evaluation with error.type, which means that the evaluator failed.
func (p parser) appendEvaluation(out []step.Evaluation, a attributes) []step.Evaluation {
	e := step.Evaluation{
		Name: p.name(a.text("gen_ai.evaluation.name")), Label: p.name(a.text("gen_ai.evaluation.score.label")),
		Explanation: p.texts.Keep(a.text("gen_ai.evaluation.explanation")), ResponseID: p.texts.Keep(a.text("gen_ai.response.id")),
	}
	if score, err := strconv.ParseFloat(a.text("gen_ai.evaluation.score.value"), 64); err == nil && !math.IsNaN(score) && !math.IsInf(score, 0) {
		e.Score = &score
	}
	if e.Name == "" || a.has("error.type") {
		return out
	}
	return append(out, e)
}
