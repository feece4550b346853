package loadgen

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"text/template"
	"time"

	"github.com/dustin/go-humanize"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

//go:embed reviews.tmpl
var reviewTexts string

// Reviews makes runs as applications have them: an agent reads records with three tools and writes a report
// in Markdown, a second shortens it, and a third gives advice. A run takes 12 s, and begins 5 s before it is made.
func Reviews(seed uint64) Source {
	rng := rand.New(rand.NewPCG(seed, 0))
	texts := template.Must(template.New("").Funcs(template.FuncMap{
		"pick":    func(choices ...string) string { return choices[rng.IntN(len(choices))] },
		"grouped": func(n int) string { return humanize.Comma(int64(n)) },
	}).Parse(reviewTexts))
	return func(n int) ptrace.Traces {
		td := ptrace.NewTraces()
		rs := td.ResourceSpans().AppendEmpty()
		rs.Resource().Attributes().PutStr("service.name", "leases")
		ss := rs.ScopeSpans().AppendEmpty()
		ss.Scope().SetName("loadgen")
		for range n {
			r := review{rng: rng, texts: texts, lease: newLease(rng), spans: ss.Spans(), trace: newTraceID(rng), now: time.Now().Add(-BatchDelay)}
			r.run()
		}
		return td
	}
}

// review writes the spans of one run.
type review struct {
	rng   *rand.Rand
	texts *template.Template
	lease lease
	spans ptrace.SpanSlice
	trace pcommon.TraceID
	now   time.Time
}

func (r *review) run() {
	r.span(pcommon.SpanID{}, "invoke_workflow", "lease_review", func(root ptrace.Span) {
		report := r.agent(root, "surveyor", r.text("request"), "report", "get_lease", "get_trading", "web_search")
		r.agent(root, "adviser", r.agent(root, "editor", report, "note"), "advice")
	})
}

// agent calls all its tools at once, and returns its answer.
func (r *review) agent(parent ptrace.Span, name, task, answerText string, tools ...string) string {
	history, answer := []string{withParts("user", textPart(task))}, r.text(answerText)
	reply := withParts("assistant", textPart(answer))
	r.span(parent.SpanID(), "invoke_agent", name, func(agent ptrace.Span) {
		agent.Attributes().PutStr("gen_ai.agent.name", name)
		putMessages(agent, history, reply)
		var calls, results []string
		arguments := fmt.Sprintf(`{"lease_id":%q}`, r.lease.ID)
		for _, tool := range tools {
			calls = append(calls, fmt.Sprintf(`{"type":"tool_call","id":"call_%s","name":%[1]q,"arguments":%s}`, tool, arguments))
		}
		if calls != nil {
			asking := withParts("assistant", calls...)
			r.chat(agent, name, history, asking, time.Second)
			history = append(history, asking)
		}
		for _, tool := range tools {
			result := r.text(tool)
			results = append(results, withParts("tool", fmt.Sprintf(`{"type":"tool_call_response","id":"call_%s","response":%s}`, tool, quoted(result))))
			r.span(agent.SpanID(), "execute_tool", tool, func(call ptrace.Span) {
				call.Attributes().PutStr("gen_ai.tool.name", tool)
				call.Attributes().PutStr("gen_ai.tool.call.id", "call_"+tool)
				call.Attributes().PutStr("gen_ai.tool.call.arguments", arguments)
				call.Attributes().PutStr("gen_ai.tool.call.result", result)
				r.now = r.now.Add(time.Second / 2)
			})
		}
		r.chat(agent, name, append(history, results...), reply, 3200*time.Millisecond)
	})
	return answer
}

func (r *review) chat(agent ptrace.Span, name string, history []string, reply string, takes time.Duration) {
	const bytesPerToken = 4
	r.span(agent.SpanID(), "chat", "test-model", func(chat ptrace.Span) {
		putMessages(chat, history, reply)
		chat.Attributes().PutStr("gen_ai.system_instructions", "["+textPart(r.text(name))+"]")
		chat.Attributes().PutStr("gen_ai.request.model", "test-model")
		chat.Attributes().PutInt("gen_ai.usage.input_tokens", int64(len(strings.Join(history, ""))/bytesPerToken))
		chat.Attributes().PutInt("gen_ai.usage.output_tokens", int64(len(reply)/bytesPerToken))
		r.now = r.now.Add(takes)
	})
}

// span lasts for as long as its work moves the clock.
func (r *review) span(parent pcommon.SpanID, operation, target string, work func(ptrace.Span)) {
	s := ptrace.NewSpan()
	s.SetTraceID(r.trace)
	s.SetSpanID(newSpanID(r.rng))
	s.SetParentSpanID(parent)
	s.SetName(operation + " " + target)
	s.SetKind(ptrace.SpanKindInternal)
	s.Attributes().PutStr("gen_ai.operation.name", operation)
	s.SetStartTimestamp(pcommon.NewTimestampFromTime(r.now))
	work(s)
	s.SetEndTimestamp(pcommon.NewTimestampFromTime(r.now))
	s.MoveTo(r.spans.AppendEmpty())
}

func (r *review) text(name string) string {
	var text strings.Builder
	if err := r.texts.ExecuteTemplate(&text, name, r.lease); err != nil {
		panic(err) // The templates are ours, and a Builder takes everything.
	}
	return text.String()
}

func putMessages(s ptrace.Span, input []string, output string) {
	s.Attributes().PutStr("gen_ai.input.messages", "["+strings.Join(input, ",")+"]")
	s.Attributes().PutStr("gen_ai.output.messages", "["+output+"]")
}

func withParts(role string, parts ...string) string {
	return `{"role":"` + role + `","parts":[` + strings.Join(parts, ",") + `]}`
}

func textPart(text string) string { return `{"type":"text","content":` + quoted(text) + `}` }

func quoted(text string) string {
	data, _ := json.Marshal(text) // It takes any string.
	return string(data)
}
