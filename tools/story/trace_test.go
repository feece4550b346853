package story

import (
	"fmt"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

func parseOne(t *testing.T, text string) Story {
	t.Helper()
	stories, err := Parse("shop.yaml", []byte(text))
	require.NoError(t, err)
	require.Len(t, stories, 1)
	return stories[0]
}

func spansOf(traces ptrace.Traces) ptrace.SpanSlice {
	return traces.ResourceSpans().At(0).ScopeSpans().At(0).Spans()
}

// play gives the spans of a story's first run by name.
func play(t *testing.T, text string) map[string][]ptrace.Span {
	t.Helper()
	spans := map[string][]ptrace.Span{}
	for _, span := range spansOf(parseOne(t, text).Traces()[0]).All() {
		spans[span.Name()] = append(spans[span.Name()], span)
	}
	return spans
}

func attribute(span ptrace.Span, key string) string {
	value, ok := span.Attributes().Get("gen_ai." + key)
	if !ok {
		return ""
	}
	return value.AsString()
}

func TestToolCall(t *testing.T) {
	spans := play(t, withSteps(`{say: One moment}, {call: find, args: {z: 1.50, a: "007"}, result: {y: [true, null], b: <2}}, {say: Found}`))
	tool, chats := spans["execute_tool find"][0], spans["chat story-model"]
	assert.Equal(t, `{"z":1.50,"a":"007"}`, attribute(tool, "tool.call.arguments"))
	assert.Equal(t, `{"y":[true,null],"b":"<2"}`, attribute(tool, "tool.call.result"))

	require.Len(t, chats, 2)
	assert.JSONEq(t, fmt.Sprintf(`[
		{"role": "user", "parts": [{"type": "text", "content": "Hello"}]},
		{"role": "assistant", "parts": [{"type": "text", "content": "One moment"},
			{"type": "tool_call", "id": %[1]q, "name": "find", "arguments": {"z": 1.5, "a": "007"}}]},
		{"role": "tool", "parts": [{"type": "tool_call_response", "id": %[1]q, "response": {"y": [true, null], "b": "<2"}}]}
	]`, attribute(tool, "tool.call.id")), attribute(chats[1], "input.messages"))
	assert.JSONEq(t, `[{"type": "function", "name": "find", "parameters": {"type": "object", "properties": {"a": {}, "z": {}}}}]`,
		attribute(chats[0], "tool.definitions"))
	assert.NotEqual(t, attribute(chats[0], "usage.input_tokens"), attribute(chats[1], "usage.input_tokens"))
	assert.Contains(t, attribute(spans["invoke_agent clerk"][0], "output.messages"), "Found")
}

func TestTurnThatEndsInACallHasNoAnswer(t *testing.T) {
	spans := play(t, withSteps(`{say: Hi}, {user: Pay}, {call: pay, error: "PermissionError: no"}`))
	assert.Empty(t, attribute(spans["invoke_agent clerk"][0], "output.messages"))
	assert.Equal(t, ptrace.StatusCodeError, spans["execute_tool pay"][0].Status().Code())
	assert.Equal(t, ptrace.StatusCodeUnset, spans["invoke_agent clerk"][0].Status().Code())
}

func TestDelegateRunsInsideAToolCall(t *testing.T) {
	spans := play(t, withSteps(`
  {delegate: {agent: a, instructions: Count., given: Task, steps: [{say: Seven}]}},
  {delegate: {agent: b, given: Task, steps: [{model_error: "Throttled: slow down"}]}}`))
	tool, agent := spans["execute_tool a"][0], spans["invoke_agent a"][0]
	assert.Equal(t, tool.SpanID(), agent.ParentSpanID())
	assert.Less(t, agent.EndTimestamp(), tool.EndTimestamp())
	assert.Contains(t, attribute(agent, "system_instructions"), "Count.")
	assert.Equal(t, "Seven", attribute(tool, "tool.call.result"))
	assert.Equal(t, "Throttled: slow down", spans["execute_tool b"][0].Status().Message())
}

func TestWhatATurnSees(t *testing.T) {
	for option, want := range map[string][]string{
		"":                           {"Second"},
		"sees: [request, previous],": {"Hello", "Second"},
		"sees: [answers],":           {"First", "Second"},
		"sees: [history],":           {"Hello", "Stock", "First", "Second"},
		"given: Exact,":              {"Exact"},
	} {
		spans := play(t, header+`expect: []
turns:
  - {agent: a, steps: [{call: find, result: Stock}, {say: First}]}
  - {agent: b, steps: [{say: Second}]}
  - {agent: c, `+option+` steps: [{say: Third}]}`)
		input := attribute(spans["chat story-model"][3], "input.messages")
		assert.Equal(t, want, regexp.MustCompile(`[A-Z][a-z]+`).FindAllString(input, -1), option)
	}
}

func TestRunsAreRepeatableTracesAnHourApart(t *testing.T) {
	run := "{request: Hello, turns: [{agent: a, steps: [{say: Hi}]}]}"
	s := parseOne(t, "{name: a, domain: shop, language: en, expect: [], runs: ["+run+", "+run+"]}")
	traces := s.Traces()
	assert.Equal(t, traces, s.Traces())
	first, second := spansOf(traces[0]).At(0), spansOf(traces[1]).At(0)
	assert.NotEqual(t, first.TraceID(), second.TraceID())
	assert.Equal(t, time.Hour, second.StartTimestamp().AsTime().Sub(first.StartTimestamp().AsTime()))
}
