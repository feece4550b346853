// Package dialect reads the spans and logs of agent SDKs into neutral steps.
// It is the only package that names an SDK's attributes.
package dialect

import (
	"github.com/tidwall/gjson"
	"github.com/zeebo/xxh3"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/step"
)

// Reader turns spans and logs into steps. It is safe for concurrent use with different Texts.
type Reader struct{}

// Option changes a Reader.
type Option func(*Reader)

// NewReader returns a reader of every built-in dialect.
func NewReader(options ...Option) *Reader {
	r := &Reader{}
	for _, option := range options {
		option(r)
	}
	return r
}

// Relevant reports whether Span could give anything but a Plain step.
func (r *Reader) Relevant(_ pcommon.InstrumentationScope, span ptrace.Span) bool {
	_, ok := span.Attributes().Get("gen_ai.operation.name")
	return ok
}

// Span reads one span. The step keeps no reference to it.
func (r *Reader) Span(texts *step.Texts, res pcommon.Resource, _ pcommon.InstrumentationScope, span ptrace.Span) step.Step {
	a := span.Attributes()
	st := step.Step{
		Ref: step.Ref{Trace: span.TraceID(), Span: span.SpanID()}, Parent: span.ParentSpanID(),
		Start: span.StartTimestamp().AsTime(), End: span.EndTimestamp().AsTime(),
		Service: text(res.Attributes(), "service.name"), Conversation: text(a, "gen_ai.conversation.id"),
	}
	for _, link := range span.Links().All() {
		st.Links = append(st.Links, step.Ref{Trace: link.TraceID(), Span: link.SpanID()})
	}
	if id := text(a, "a2a.task.id"); id != "" {
		st.TaskIDs = []string{id}
	}
	switch text(a, "gen_ai.operation.name") {
	case "invoke_agent":
		st.Kind, st.Name = step.Agent, text(a, "gen_ai.agent.name")
	case "chat":
		st.Kind, st.Name = step.Model, text(a, "gen_ai.request.model")
		st.Tokens = step.Tokens{Input: gjson.Parse(text(a, "gen_ai.usage.input_tokens")).Int(), Output: gjson.Parse(text(a, "gen_ai.usage.output_tokens")).Int()}
	case "execute_tool":
		st.Kind, st.Name = step.Tool, text(a, "gen_ai.tool.name")
	default:
		return st
	}
	st.Content = content(texts, a)
	return st
}

// Log reads one log record, and reports whether it says anything about a span.
func (r *Reader) Log(texts *step.Texts, _ pcommon.Resource, rec plog.LogRecord) (step.Log, bool) {
	l := step.Log{Ref: step.Ref{Trace: rec.TraceID(), Span: rec.SpanID()}, Time: rec.Timestamp().AsTime(), Content: content(texts, rec.Attributes())}
	for _, p := range step.Parts(append(l.Input, l.Output...)) {
		l.Hash = l.Hash*31 + p.Hash
	}
	return l, l.Hash != 0
}

func content(texts *step.Texts, a pcommon.Map) step.Content {
	return step.Content{Input: messages(texts, text(a, "gen_ai.input.messages")), Output: messages(texts, text(a, "gen_ai.output.messages"))}
}

func messages(texts *step.Texts, raw string) (out []*step.Message) {
	for _, v := range gjson.Parse(raw).Array() {
		out = append(out, texts.Messages(xxh3.HashString(v.Raw), func() []*step.Message {
			m := &step.Message{Role: map[string]step.Role{"assistant": step.Assistant, "system": step.System}[v.Get("role").Str]}
			for _, p := range v.Get(`parts.#(type=="text")#.content`).Array() {
				m.Parts = append(m.Parts, step.NewPart(step.Text, p.Str))
			}
			return []*step.Message{m}
		})...)
	}
	return out
}

func text(a pcommon.Map, key string) string {
	if v, ok := a.Get(key); ok {
		return v.AsString()
	}
	return ""
}
