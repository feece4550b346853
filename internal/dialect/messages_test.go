package dialect

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var messageForms = map[string]struct {
	raw  string
	want []string
}{
	"plain text":               {`[see] {this}`, []string{"user: [see] {this}"}},
	"a record":                 {`{"type": "text", "port": "Leith"}`, []string{`user: {"type": "text", "port": "Leith"}`}},
	"a list of records":        {`[{"role": "user", "content": "[{\"port\": \"Leith\"}]"}]`, []string{`user: [{"port": "Leith"}]`}},
	"an empty list as a reply": {`[{"role": "assistant", "content": "[]"}]`, []string{"assistant: []"}},
	"blocks inside a text":     {`[{"role":"user","parts":[{"type":"text","content":"[{\"type\":\"text\",\"text\":\"hi\"}]"}]}]`, []string{"user: hi"}},
	"texts of one message":     {`[{"text": "From a:"}, {"text": "six"}]`, []string{"user: From a:\nsix"}},
	"Anthropic": {
		`{"system": "Be brief.", "messages": [{"role": "assistant", "content": [{"type": "thinking", "thinking": "hmm"}, {"type": "tool_use", "id": "1", "name": "tide", "input": {}}]},
		{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "is_error": true, "content": [{"type": "text", "text": "no port"}]}]}]}`,
		[]string{"system: Be brief.", "call tide: {}", "result failed: no port"},
	},
	"Gemini": {
		`[{"role": "model", "parts": [{"text": "hmm", "thought": true}, {"function_call": {"name": "tide", "args": {}}, "text": null, "thought_signature": "x"}]},
		{"role": "user", "parts": [{"function_response": {"name": "tide", "response": {"result": "06:10"}}}]}]`,
		[]string{"call tide: {}", "result tide: 06:10"},
	},
	"Responses API": {
		`[{"type": "function_call", "call_id": "1", "name": "tide", "arguments": "{}"}, {"type": "function_call_output", "call_id": "1", "output": "06:10"},
		{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "at six", "annotations": []}]}]`,
		[]string{"call tide: {}", "result: 06:10", "assistant: at six"},
	},
	"LangChain": {
		`{"messages": [[{"lc": 1, "type": "constructor", "id": ["langchain", "AIMessage"], "kwargs": {"content": "", "tool_calls": [{"name": "tide", "args": {}, "id": "1"}]}},
		{"type": "tool", "data": {"content": "no port", "name": "tide", "tool_call_id": "1", "status": "error"}}]]}`,
		[]string{"call tide: {}", "result tide failed: no port"},
	},
	"LangChain's Anthropic reply, which holds each call twice": {
		`[{"type": "ai", "content": [{"type": "tool_use", "id": "1", "name": "tide", "input": {}}], "tool_calls": [{"name": "tide", "args": {}, "id": "1"}]}]`,
		[]string{"call tide: {}"},
	},
	"ReAct text": {
		`[{"role": "assistant", "content": "Thought: look it up\nAction: tide\nAction Input: {}\nObservation: 06:10"}, {"role": "assistant", "content": "Thought: done\nFinal Answer: at six"}]`,
		[]string{"assistant: look it up", "call tide: {}", "result tide: 06:10", "assistant: at six"},
	},
	"a plan that is not ReAct": {`[{"role": "assistant", "content": "Action: call the port\nFinal Answer: soon"}]`, []string{"assistant: Action: call the port\nFinal Answer: soon"}},
	"ADK for Python's relay": {
		`[{"role": "user", "parts": [{"text": "For context: below is a transcript of what another agent did, quoted."},
		{"text": "[pilot] said:\n<<<BEGIN_QUOTED_AGENT_CONTENT>>>\nat six\n<<<END_QUOTED_AGENT_CONTENT>>>"},
		{"text": "[pilot] ` + "`tide`" + ` tool returned result:\n<<<BEGIN_QUOTED_AGENT_CONTENT>>>\n{'time': '06:10'}\n<<<END_QUOTED_AGENT_CONTENT>>>"}]}]`,
		[]string{"relayed: at six", "result tide: {'time': '06:10'}"},
	},
	"a person who gives context": {`[{"role": "user", "content": "For context: I sail on Friday."}]`, []string{"user: For context: I sail on Friday."}},
	"OpenAI Agents' history as JSON lines": {
		`[{"role": "assistant", "content": "For context:\n<CONVERSATION HISTORY>\n1. user: high tide?\n2. {\"type\": \"function_call_output\", \"call_id\": \"1\", \"output\": \"06:10\"}\n</CONVERSATION HISTORY>"}]`,
		[]string{"user: high tide?", "result: 06:10"},
	},
	"a call as Python's repr": {
		`[{"role": "assistant", "content": "ResponseFunctionToolCall(arguments='{\"port\":\"St John\\'s\"}', call_id='1', name='tide', type='function_call')"}]`,
		[]string{`call tide: {"port":"St John's"}`},
	},
	"smolagents' error": {
		`[{"role": "tool-response", "content": [{"type": "text", "text": "Call id: 1\nError:\nno port\nNow let's retry: take care."}]}]`,
		[]string{"result failed: no port"},
	},
}

func TestMessageForms(t *testing.T) {
	for name, test := range messageForms {
		assert.Equal(t, test.want, render(parser{&step.Texts{}}.messages(test.raw, "user")), name)
	}
}

func TestImagesAreNotedAndNotKept(t *testing.T) {
	m := parser{&step.Texts{}}.messages(`[{"role":"user","content":[{"type":"image_url","image_url":{"url":"data:image/png;base64,AAAA"}}]}]`, "user")[0]
	assert.True(t, m.Media)
	assert.Empty(t, m.Parts)
}

func TestResultEnvelopes(t *testing.T) {
	for raw, want := range map[string]string{
		`"quoted"`:                            "quoted",
		`"a" and "b"`:                         `"a" and "b"`,
		`{"result": {"time": 6}}`:             `{"time": 6}`,
		`{"result": "ok", "time": 6}`:         `{"result": "ok", "time": 6}`,
		`{"result": null}`:                    "",
		`{"result": 1} and {"result": 2}`:     `{"result": 1} and {"result": 2}`,
		`[{"json": {"time": 6}}]`:             `{"time": 6}`,
		`[{"text": "a post", "likes": 2}]`:    `[{"text": "a post", "likes": 2}]`,
		`[{"type": "file", "name": "a.txt"}]`: `[{"type": "file", "name": "a.txt"}]`,
		`[]`:                                  "[]",
		`{"type": "json", "value": [6]}`:      "[6]",
		`{"content": [{"type": "text", "text": "06:10"}], "isError": false}`:                       "06:10",
		`{"content": [{"type": "text", "text": "6"}], "structuredContent": {"time": 6, "m": 4.1}}`: "6",
	} {
		assert.Equal(t, want, resultPart("", "", raw).Text, raw)
	}
}

func TestSteering(t *testing.T) {
	for _, test := range []struct {
		name, arguments, target string
		steer                   step.Steer
	}{
		{"transfer_to_agent", `{"agent_name": "pilot"}`, "pilot", step.Transfer},
		{"transfer_to_pilot", `{}`, "pilot", step.Transfer},
		{"transfer_to_savings", `{"amount": 5}`, "savings", step.Work},
		{"transfer_back_to_lead", `{}`, "", step.Back},
		{"strands_structured_output", `{"agentId": "pilot"}`, "pilot", step.Transfer},
		{"strands_structured_output", `{"message": "done"}`, "", step.Final},
		{"handoff", `{"shift": "night"}`, "", step.Work},
	} {
		call := callPart("", test.name, test.arguments)
		assert.Equal(t, test.steer, call.Steer, test.name)
		assert.Equal(t, test.target, call.Target, test.name)
	}
	assert.Equal(t, "pilot", resultPart("", "", `Command(update={'messages': []}, goto='pilot')`).Target)
}

// readEverywhere puts a text into the content attributes of every convention.
func readEverywhere(t *testing.T, text string) {
	for _, marker := range []attrs{
		{"gen_ai.operation.name": "chat"}, {"gen_ai.operation.name": "execute_tool"}, {"gen_ai.operation.name": "invoke_agent"},
		{"openinference.span.kind": "AGENT"}, {"openinference.span.kind": "LLM"}, {"openinference.span.kind": "CHAIN", "metadata": `{"langgraph_node":"n"}`},
		{"mlflow.spanType": "LLM"}, {"traceloop.span.kind": "tool"}, {"ai.operationId": "ai.generateText"}, {"gcp.vertex.agent.llm_request": text},
		{"monocle_apptrace.version": "1", "span.type": "inference"},
	} {
		for _, key := range []string{
			"gen_ai.input.messages", "gen_ai.tool.call.result", "gen_ai.tool.definitions", "gen_ai.agent.name", "input.value", "output.value",
			"mlflow.spanOutputs", "traceloop.entity.input", "ai.prompt", "gcp.vertex.agent.llm_response",
		} {
			marker[key] = text
		}
		s := newSource(t, "", "n", marker).event(t, "data.output", attrs{"response": text}).event(t, choiceEvent, attrs{"message": text}).read()
		all := append(append(render(s.Input), render(s.Output)...), s.Name, s.Instructions, s.StateIn, s.StateOut)
		require.True(t, utf8.ValidString(strings.Join(all, " ")), "%q", text)
		require.LessOrEqual(t, len(s.Name), maxName)
	}
}

func TestDeepNesting(t *testing.T) {
	for _, open := range []string{`[`, `{"result":`, `{"messages":[`, `[{"type":"text","text":`} {
		closers := strings.NewReplacer("[", "]", "{", "}").Replace(strings.Map(func(r rune) rune {
			if r == '[' || r == '{' {
				return r
			}
			return -1
		}, open))
		if len(closers) == 2 {
			closers = closers[1:] + closers[:1]
		}
		readEverywhere(t, strings.Repeat(open, 20000)+"1"+strings.Repeat(closers, 20000))
	}
}

func TestDamagedContent(t *testing.T) {
	for _, form := range messageForms {
		random := rand.New(rand.NewPCG(1, uint64(len(form.raw))))
		for range 25 {
			damaged := []byte(form.raw)
			const junk = "\xff\"\\[]{},:"
			damaged[random.IntN(len(damaged))] = junk[random.IntN(len(junk))]
			readEverywhere(t, string(damaged[:len(damaged)-random.IntN(2)*random.IntN(len(damaged))]))
		}
	}
}

func FuzzContent(f *testing.F) {
	for _, form := range messageForms {
		f.Add(form.raw)
	}
	f.Fuzz(readEverywhere)
}
