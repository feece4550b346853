package dialect

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

type attrs = map[string]any

// source is a span under construction, with its resource and scope.
type source struct {
	ptrace.Span
	rs ptrace.ResourceSpans
	ss ptrace.ScopeSpans
}

func newSource(t testing.TB, scope, name string, a attrs) source {
	s := source{ptrace.NewSpan(), ptrace.NewResourceSpans(), ptrace.NewScopeSpans()}
	s.ss.Scope().SetName(scope)
	s.SetName(name)
	require.NoError(t, s.Attributes().FromRaw(a))
	return s
}

func (s source) event(t *testing.T, name string, a attrs) source {
	e := s.Events().AppendEmpty()
	e.SetName(name)
	require.NoError(t, e.Attributes().FromRaw(a))
	return s
}

func (s source) readWith(r *Reader) step.Step {
	return r.Span(&step.Texts{}, s.rs.Resource(), s.ss.Scope(), s.Span)
}

func (s source) read() step.Step { return s.readWith(NewReader()) }

// render writes one line for each part.
func render(messages []*step.Message) (lines []string) {
	for m, p := range step.Parts(messages) {
		label := []string{"user", "assistant", "system", "relayed"}[m.Role]
		if p.Kind != step.Text {
			label = strings.TrimSpace([]string{step.Call: "call", step.Result: "result"}[p.Kind] + " " + p.Name)
		}
		if p.Failed {
			label += " failed"
		}
		lines = append(lines, label+": "+p.Text)
	}
	return lines
}

func TestSpans(t *testing.T) {
	const claude, crew = "openinference.instrumentation.claude_agent_sdk", "openinference.instrumentation.crewai"
	monocle := func(kind string, a attrs) source {
		a["monocle_apptrace.version"], a["span.type"] = "0.7", kind
		return newSource(t, "", "any", a)
	}
	for name, test := range map[string]struct {
		source        source
		kind          step.Kind
		name          string
		input, output []string
		tokens        step.Tokens
	}{
		"structured GenAI attributes": {
			source: newSource(t, "", "chat", attrs{
				"gen_ai.operation.name": "chat", "gen_ai.request.model": "m", "gen_ai.usage.input_tokens": 7, "gen_ai.usage.output_tokens": "2",
				"gen_ai.input.messages":  []any{attrs{"role": "user", "parts": []any{attrs{"type": "text", "content": "a < b?"}}}},
				"gen_ai.output.messages": []byte(`[{"role":"assistant","parts":[{"type":"text","content":"yes"}]}]`),
			}),
			kind: step.Model, name: "m", input: []string{"user: a < b?"}, output: []string{"assistant: yes"}, tokens: step.Tokens{Input: 7, Output: 2},
		},
		"creating an agent is no turn": {source: newSource(t, "", "create_agent a", attrs{"gen_ai.operation.name": "create_agent"})},
		"a memory write": {
			source: newSource(t, "", "upsert_memory", attrs{"gen_ai.operation.name": "upsert_memory", "gen_ai.memory.store.id": "crm", "gen_ai.memory.records": `[{"content":"likes tea"}]`}),
			kind:   step.Tool, name: "upsert_memory", input: []string{`call upsert_memory: {"store_id":"crm","records":[{"content":"likes tea"}]}`},
		},
		"a memory search": {
			source: newSource(t, "", "search_memory", attrs{"gen_ai.operation.name": "search_memory", "gen_ai.memory.query.text": "drinks", "gen_ai.memory.records": `[{"content":"likes tea"}]`}),
			kind:   step.Tool, name: "search_memory", input: []string{`call search_memory: {"query":"drinks"}`}, output: []string{`result search_memory: [{"content":"likes tea"}]`},
		},
		"an MCP call": {
			source: newSource(t, "", "tools/call tide", attrs{"mcp.method.name": "tools/call"}),
			kind:   step.Tool, name: "tide", input: []string{"call tide: "},
		},
		"MLflow's model": {
			source: newSource(t, "", "ChatOpenAI", attrs{
				"mlflow.spanType": `"CHAT_MODEL"`, "mlflow.llm.model": `"m"`, "mlflow.chat.tokenUsage": `{"input_tokens": 9, "output_tokens": 4}`,
				"mlflow.spanInputs":  `{"messages": [{"role": "user", "content": "high tide?", "tool_calls": null, "tool_call_id": null}]}`,
				"mlflow.spanOutputs": `{"choices": [{"message": {"role": "assistant", "content": null, "tool_calls": [{"id": "1", "function": {"name": "tide", "arguments": "{}"}}]}, "finish_reason": null}]}`,
			}),
			kind: step.Model, name: "m", input: []string{"user: high tide?"}, output: []string{"call tide: {}"}, tokens: step.Tokens{Input: 9, Output: 4},
		},
		"MLflow's node": {
			source: newSource(t, "", "pilot", attrs{"mlflow.spanType": `"CHAIN"`, "metadata": `{"langgraph_node": "pilot"}`, "mlflow.spanOutputs": `{"messages": [{"type": "ai", "content": "at six"}]}`}),
			kind:   step.Node, name: "pilot", output: []string{"assistant: at six"},
		},
		"Monocle's model": {
			source: monocle("inference", attrs{"entity.1.type": "inference.openai", "entity.2.name": "m"}).
				event(t, "data.input", attrs{"input": []any{`{"human": "high tide?"}`, `{"ai": "[{\"name\": \"tide\", \"args\": {}, \"type\": \"tool_call\"}]"}`, `{"tool": "06:10"}`}}).
				event(t, "data.output", attrs{"response": `{"tools": [{"tool_id": "2", "tool_name": "wind", "tool_arguments": "{}"}]}`}).
				event(t, "metadata", attrs{"prompt_tokens": 5, "completion_tokens": 1}),
			kind: step.Model, name: "m", input: []string{"user: high tide?", "call tide: {}", "result: 06:10"}, output: []string{"call wind: {}"}, tokens: step.Tokens{Input: 5, Output: 1},
		},
		"Monocle's agent, with its entities as a list": {
			source: monocle("agentic.invocation", attrs{"entity": []any{attrs{"name": "pilot"}}}).
				event(t, "data.input", attrs{"input": []any{"high tide?"}}).event(t, "data.output", attrs{"response": "at six"}),
			kind: step.Agent, name: "pilot", input: []string{"user: high tide?"}, output: []string{"assistant: at six"},
		},
		"AGNTCY's decorated method": {
			source: newSource(t, "", "pilot.run.agent", attrs{
				"ioa_observe.span.kind": "agent", "ioa_observe.entity.name": "pilot.run", "ioa_observe.entity.output": `"at six"`,
				"ioa_observe.entity.input": `{"args": [{"__class__": "Pilot"}, "high tide?"], "kwargs": {}}`,
			}),
			kind: step.Agent, name: "pilot", input: []string{"user: high tide?"}, output: []string{"assistant: at six"},
		},
		"OpenLLMetry's flattened messages": {
			source: newSource(t, "", "openai.chat", attrs{
				"llm.request.type": "chat", "gen_ai.prompt.10.role": "user", "gen_ai.prompt.10.content": "second", "gen_ai.prompt.2.role": "user", "gen_ai.prompt.2.content": "first",
				"gen_ai.completion.0.role": "assistant", "gen_ai.completion.0.tool_calls.0.name": "tide", "gen_ai.completion.0.tool_calls.0.arguments": "{}",
			}),
			kind: step.Model, input: []string{"user: first", "user: second"}, output: []string{"call tide: {}"},
		},
		"any-agent's reply": {
			source: newSource(t, "", "call_llm m", attrs{"gen_ai.operation.name": "call_llm", "gen_ai.output": `[{"tool.name": "tide", "tool.args": "{}"}]`}),
			kind:   step.Model, output: []string{"call tide: {}"},
		},
		"Claude's run": {
			source: newSource(t, claude, "ClaudeAgentSDK.query", attrs{
				"openinference.span.kind": "AGENT", "input.value": "high tide?", "output.value": "at six",
				"llm.output_messages.0.message.contents.0.message_content.type": "reasoning", "llm.output_messages.0.message.contents.0.message_content.text": "hmm",
				"llm.output_messages.1.message.role": "assistant", "llm.output_messages.1.message.content.0": "I will ask.",
			}),
			kind: step.Agent, name: "ClaudeAgentSDK.query", input: []string{"user: high tide?"}, output: []string{"assistant: I will ask.", "assistant: at six"},
		},
		"Claude's sub-agent tool": {
			source: newSource(t, claude, "Agent", attrs{
				"openinference.span.kind": "TOOL", "input.value": `{"subagent_type": "pilot"}`,
				"output.value": `{"agentId": "a1", "content": [{"type": "text", "text": "at six"}], "totalTokens": 40}`,
			}),
			kind: step.Tool, name: "Agent", input: []string{`call Agent: {"subagent_type": "pilot"}`}, output: []string{"result Agent: at six"},
		},
		"CrewAI's task": {
			source: newSource(t, crew, "pilot._execute_core", attrs{
				"openinference.span.kind": "AGENT", "graph.node.id": "pilot", "input.value": `{"agent": "role='pilot'", "context": "neap week"}`,
				"output.value": `{"description": "Find high tide.", "expected_output": "A time", "raw": "at six"}`,
			}),
			kind: step.Agent, name: "pilot", input: []string{"user: Find high tide.\nA time\nneap week"}, output: []string{"assistant: at six"},
		},
		"CrewAI's tool": {
			source: newSource(t, crew, "tide._use", attrs{
				"openinference.span.kind": "TOOL", "tool.name": "tide", "input.value": `{"calling": "tool_name='tide' arguments={'port': 'Leith'}"}`,
				"output.value": "06:10\n\nYou ONLY have access to the following tools, and so on",
			}),
			kind: step.Tool, name: "tide", input: []string{"call tide: {'port': 'Leith'}"}, output: []string{"result tide: 06:10"},
		},
		"ADK's tool that threw": {source: newSource(t, adkScope, "execute_tool tide", nil), kind: step.Tool, name: "tide", input: []string{"call tide: "}},
		"ADK's merged tools":    {source: newSource(t, adkScope, "execute_tool (merged)", attrs{"gen_ai.operation.name": "execute_tool", "gcp.vertex.agent.llm_request": "{}"})},
	} {
		t.Run(name, func(t *testing.T) {
			assert.True(t, NewReader().RelevantSpan(test.source.rs, test.source.ss, test.source.Span))
			s := test.source.read()
			assert.Equal(t, test.kind, s.Kind)
			assert.Equal(t, test.name, s.Name)
			assert.Equal(t, test.input, render(s.Input))
			assert.Equal(t, test.output, render(s.Output))
			assert.Equal(t, test.tokens, s.Tokens)
			assert.Nil(t, s.Blind)
		})
	}
}

func TestOrdinarySpansCostNothing(t *testing.T) {
	s, r, texts := newSource(t, "otelhttp", "GET /", attrs{"http.request.method": "GET", "": 1, strings.Repeat("g", 70): 2}), NewReader(), &step.Texts{}
	assert.False(t, r.RelevantSpan(s.rs, s.ss, s.Span))
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		r.RelevantSpan(s.rs, s.ss, s.Span)
		r.Span(texts, s.rs.Resource(), s.ss.Scope(), s.Span)
	}))
}

func TestA2AClientIsARemoteAgent(t *testing.T) {
	s := newSource(t, "", "SendMessage", attrs{"a2a.method.name": "SendMessage", "a2a.task.id": "t1", "a2a.task.state": "TASK_STATE_FAILED"})
	assert.Equal(t, step.Plain, s.read().Kind)
	assert.Equal(t, []string{"t1"}, s.read().TaskIDs)
	s.SetKind(ptrace.SpanKindClient)
	assert.True(t, s.read().Remote)
	assert.NotNil(t, s.read().Failure)
}

func TestBlindness(t *testing.T) {
	for want, a := range map[*step.Blind]attrs{
		blindCut:          {"gen_ai.input.messages": `[{"role":"user","parts":[{"type":"text","content":"a"}]`},
		blindUploaded:     {"gen_ai.input.messages_ref": "s3://bucket/key"},
		sdkGenAI.redacted: {"gen_ai.input.messages": `[{"role":"user","parts":[{"type":"text","content":"[REDACTED]"}]}]`},
		sdkGenAI.off:      {"gen_ai.input.messages": `[{"role":"user","parts":[{"type":"text"}]}]`},
	} {
		a["gen_ai.operation.name"] = "chat"
		assert.Equal(t, want, newSource(t, "", "chat", a).read().Blind)
	}
}

// Wherever a length limit falls, the span must not pass for a whole one.
func TestEveryCutIsNoticed(t *testing.T) {
	const whole = `[{"role":"user","parts":[{"type":"text","content":"a ] b"}]},{"role":"user","parts":[{"type":"text","content":"c"}]}]`
	for n := 3; n < len(whole); n++ {
		s := newSource(t, "", "chat", attrs{"gen_ai.operation.name": "chat", "gen_ai.input.messages": whole[:n]})
		assert.Equal(t, blindCut, s.read().Blind, whole[:n])
	}
}

func TestFailures(t *testing.T) {
	failed := func(status string) source {
		s := newSource(t, "", "execute_tool tide", attrs{"gen_ai.operation.name": "execute_tool"})
		s.Status().SetCode(ptrace.StatusCodeError)
		s.Status().SetMessage(status)
		return s
	}
	assert.Equal(t, &step.Failure{Message: "no port"}, failed("no port\n    at tide (tide.js:1)").read().Failure)
	assert.Equal(t, &step.Failure{Type: "KeyError", Message: "port"},
		failed("").event(t, "exception", attrs{"exception.type": "KeyError", "exception.message": "port"}).read().Failure)
	assert.Nil(t, failed("").event(t, "exception", attrs{"exception.type": "langgraph.errors.GraphInterrupt"}).read().Failure)
	handled := newSource(t, "", "chat", attrs{"gen_ai.operation.name": "chat"}).event(t, "exception", attrs{"exception.type": "Timeout"})
	assert.Nil(t, handled.read().Failure)
}

func TestEvaluationOnAnySpan(t *testing.T) {
	s := newSource(t, "", "grade", nil).
		event(t, evaluationEvent, attrs{"gen_ai.evaluation.name": "tone", "gen_ai.evaluation.score.value": 0.25, "gen_ai.evaluation.score.label": "fail", "gen_ai.evaluation.explanation": "curt"}).
		event(t, evaluationEvent, attrs{"gen_ai.evaluation.name": "facts", "error.type": "timeout"})
	assert.True(t, NewReader().RelevantSpan(s.rs, s.ss, s.Span))
	score := 0.25
	assert.Equal(t, []step.Evaluation{{Name: "tone", Label: "fail", Explanation: "curt", Score: &score}}, s.read().Evaluations)
}

func TestLogs(t *testing.T) {
	read := func(name string, body any, a attrs) (step.Log, bool) {
		rec := plog.NewLogRecord()
		rec.SetTraceID(pcommon.TraceID{1})
		rec.SetSpanID(pcommon.SpanID{1})
		rec.SetEventName(name)
		require.NoError(t, rec.Body().FromRaw(body))
		require.NoError(t, rec.Attributes().FromRaw(a))
		return NewReader().Log(&step.Texts{}, pcommon.NewResource(), rec)
	}
	structured, _ := read("gen_ai.user.message", attrs{"content": "high tide?"}, nil)
	assert.Equal(t, []string{"user: high tide?"}, render(structured.Input))
	resent, _ := read("gen_ai.user.message", attrs{"content": "high tide?"}, nil)
	assert.Equal(t, structured.Hash, resent.Hash)

	encoded, _ := read("", `{"id": "1", "content": "06:10"}`, attrs{"event.name": "gen_ai.tool.message"})
	assert.Equal(t, []string{"result: 06:10"}, render(encoded.Input))
	assert.NotEqual(t, structured.Hash, encoded.Hash)

	gemini, _ := read("gen_ai.user.message", attrs{"content": attrs{"role": "model", "parts": []any{attrs{"text": "at six"}}}}, nil)
	assert.Equal(t, []string{"assistant: at six"}, render(gemini.Input))

	choice, _ := read(choiceEvent, attrs{"index": 0, "finish_reason": "length", "message": attrs{"content": "at s"}}, nil)
	assert.Equal(t, []string{"assistant: at s"}, render(choice.Output))
	assert.Equal(t, "length", choice.Finish)

	off, _ := read("gen_ai.user.message", attrs{}, nil)
	assert.Equal(t, sdkGenAI.off, off.Blind)

	thrown, _ := read("gen_ai.client.operation.exception", nil, attrs{"exception.type": "Throttled"})
	assert.Equal(t, step.Log{Ref: thrown.Ref, Hash: thrown.Hash, Time: thrown.Time, Failure: &step.Failure{Type: "Throttled"}}, thrown)

	scored, _ := read(evaluationEvent, nil, attrs{"gen_ai.evaluation.name": "tone", "gen_ai.response.id": "r1"})
	assert.Equal(t, []step.Evaluation{{Name: "tone", ResponseID: "r1"}}, scored.Evaluations)

	for _, name := range []string{"", detailsEvent} {
		_, ok := read(name, "started", nil)
		assert.False(t, ok, name)
	}
}

// history is a conversation of n messages of about 2 KB each.
func history(n int) string {
	var messages []string
	for i := range n {
		messages = append(messages, fmt.Sprintf(`{"role":"user","parts":[{"type":"text","content":"%d %s"}]}`, i, strings.Repeat(`the tide is \"high\"\n`, 100)))
	}
	return "[" + strings.Join(messages, ",") + "]"
}

func TestRepeatedHistoryIsHeldOnce(t *testing.T) {
	r, texts := NewReader(), &step.Texts{}
	var first *step.Message
	for n := 1; n <= 30; n++ {
		s := newSource(t, "", "chat", attrs{"gen_ai.operation.name": "chat", "gen_ai.input.messages": history(n)})
		input := r.Span(texts, s.rs.Resource(), s.ss.Scope(), s.Span).Input
		if n == 1 {
			first = input[0]
		}
		assert.Same(t, first, input[0])
	}
	assert.InEpsilon(t, len(history(30)), texts.Bytes(), 0.2)
}

func BenchmarkSpan(b *testing.B) {
	s, r := newSource(b, "", "chat", attrs{"gen_ai.operation.name": "chat", "gen_ai.input.messages": history(8)}), NewReader()
	for _, seen := range []bool{false, true} {
		b.Run(fmt.Sprint("seen=", seen), func(b *testing.B) {
			b.SetBytes(int64(len(history(8))))
			texts := &step.Texts{}
			for b.Loop() {
				if !seen {
					texts = &step.Texts{}
				}
				r.Span(texts, s.rs.Resource(), s.ss.Scope(), s.Span)
			}
		})
	}
}
