package dialect

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
)

// claudeCodeRun is a prompt that a sub-agent answers after a command has failed, shaped as Claude Code's manual says.
func claudeCodeRun(t *testing.T, detailed bool) *chain.Chain {
	var steps []step.Step
	add := func(name string, parent byte, start, end int64, a, content attrs) byte {
		for key, value := range content {
			if detailed {
				a[key] = value
			}
		}
		s := newSource(t, "com.anthropic.claude_code.tracing", claudeCodePrefix+name, a)
		id := byte(len(steps) + 1)
		s.SetTraceID(pcommon.TraceID{1})
		s.SetSpanID(pcommon.SpanID{id})
		s.SetParentSpanID(pcommon.SpanID{parent})
		s.SetStartTimestamp(pcommon.NewTimestampFromTime(time.Unix(start, 0)))
		s.SetEndTimestamp(pcommon.NewTimestampFromTime(time.Unix(end, 0)))
		steps = append(steps, s.read())
		return id
	}
	request := func(parent byte, start int64, reason string, content attrs) {
		add("llm_request", parent, start, start+1, attrs{"model": "m", "input_tokens": 10, "cache_read_tokens": 90, "stop_reason": reason}, content)
	}
	root := add("interaction", 0, 1, 20, attrs{"user_prompt": "<REDACTED>"}, attrs{"user_prompt": "Do the tests pass?"})
	request(root, 1, "tool_use", nil)
	task := add("tool", root, 3, 12, attrs{"tool_name": "Agent", "subagent_type": "tester"}, attrs{
		"tool_input":  "[TOOL INPUT: Agent]\n" + `{"description":"Test","prompt":"Run the tests.","subagent_type":"tester"}`,
		"new_context": "[TOOL RESULT: Agent]\n" + `{"agentId":"a1","totalTokens":5,"content":[{"type":"text","text":"They pass."}]}`,
	})
	running := add("tool.execution", task, 3, 12, attrs{"success": true}, nil)
	request(running, 4, "tool_use", nil)
	bash := add("tool", running, 6, 8, attrs{"tool_name": "Bash"}, attrs{"full_command": "make test"})
	add("tool.execution", bash, 6, 8, attrs{"success": false, "error": "ShellError"}, nil)
	request(running, 9, "end_turn", attrs{"response.model_output": "They pass."})
	request(root, 13, "end_turn", attrs{"response.model_output": "Yes."})
	return chain.Build(steps, nil, nil)
}

func TestClaudeCodeSubagent(t *testing.T) {
	c := claudeCodeRun(t, true)
	require.Len(t, c.Handoffs, 2)
	out, tester := c.Handoffs[0], c.Turns[1]
	assert.Equal(t, []string{"claude-code", "tester"}, []string{out.From.Agent, out.To.Agent})
	assert.Nil(t, out.Blind)
	var texts []string
	for _, e := range tester.Entries {
		texts = append(texts, e.Text)
	}
	assert.Equal(t, []string{"Run the tests.", "make test", "ShellError", "They pass."}, texts)
	assert.NotNil(t, tester.Entries[2].Call.Failure)
	assert.Equal(t, "Yes.", c.Turns[0].Answer)
	assert.EqualValues(t, 400, c.Tokens.Input)

	c = claudeCodeRun(t, false)
	require.Len(t, c.Handoffs, 2)
	assert.Contains(t, c.Handoffs[0].Blind.Fix, "OTEL_LOG_USER_PROMPTS")
}

func TestIndentedJSONThatWasCut(t *testing.T) {
	s := newSource(t, "", "chat", attrs{"gen_ai.operation.name": "chat", "gen_ai.input.messages": "[\r\n  {\r\n    \"role\": \"user\",\r\n    \"parts\": ["})
	assert.Equal(t, blindCut, s.read().Blind)
}
