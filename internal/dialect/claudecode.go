package dialect

import (
	"cmp"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

const claudeCodePrefix = "claude_code."

var (
	sdkClaudeCode = newSDK("Claude Code",
		"set OTEL_LOG_USER_PROMPTS=1, OTEL_LOG_TOOL_DETAILS=1, OTEL_LOG_TOOL_CONTENT=1, ENABLE_BETA_TRACING_DETAILED=1 and BETA_TRACING_ENDPOINT")
	blindClaudeCodePrompt = &step.Blind{
		Why: "Claude Code's spans hold neither its whole system prompt nor the session's earlier turns",
		Fix: "no setting records them; to see all that the model saw, trace the requests at a gateway",
	}
)

// readClaudeCode reads Claude Code's own spans. A sub-agent has none, and its calls lie under the tool that starts it.
func readClaudeCode(s *span) {
	s.sdk = sdkClaudeCode
	switch strings.TrimPrefix(s.src.Name(), claudeCodePrefix) {
	case "interaction":
		s.Kind, s.Name, s.Unrecorded = step.Agent, "claude-code", blindClaudeCodePrompt
		if prompt := s.attrs.text("user_prompt"); prompt != "" {
			s.Input = s.text(prompt, "user")
		}
	case "llm_request":
		if s.attrs.text("llm_request.context") == "standalone" {
			return // It serves no prompt.
		}
		s.readModel()
		s.Name, s.Finish = cmp.Or(s.Name, s.attrs.text("model")), finishReason(s.attrs.text("stop_reason"))
		s.Tokens = step.Tokens{
			Input:  s.attrs.count("input_tokens") + s.attrs.count("cache_read_tokens") + s.attrs.count("cache_creation_tokens"),
			Output: s.attrs.count("output_tokens"),
		}
		if reply := s.attrs.text("response.model_output"); reply != "" {
			s.Output = s.text(reply, "assistant")
		}
	case "tool":
		readClaudeCodeTool(s)
	case "tool.execution":
		// Only this span says that the tool failed.
		if s.attrs.text("success") == "false" {
			s.Kind, s.ID, s.Failure = step.Tool, s.attrs.text("tool_use_id"), &step.Failure{Type: "tool_error", Message: s.attrs.text("error")}
		}
	}
	for _, key := range []string{"response.model_output_truncated", "tool_input_truncated", "new_context_truncated"} {
		if s.attrs.text(key) == "true" && (s.Kind == step.Tool || key == "response.model_output_truncated") {
			s.Blind = &step.Blind{Why: blindCut.Why, Fix: "Claude Code cuts each attribute at its content limit, 60 KB by default"}
		}
	}
}

func readClaudeCodeTool(s *span) {
	name := s.attrs.text("tool_name")
	arguments := cmp.Or(afterHeading(s.attrs.text("tool_input")), s.attrs.text("full_command", "file_path", "skill_name"))
	result, returned := s.attrs.lookup("new_context")
	result = afterHeading(result)
	for _, event := range s.src.Events().All() {
		if event.Name() == "tool.output" && !returned {
			result, returned = attributes{event.Attributes()}.lookup("output", "content", "diff")
		}
	}
	s.Delegates = name == "Agent" || name == "Task"
	target := cmp.Or(s.attrs.text("subagent_type"), fields(arguments).text("subagent_type"), "subagent")
	if task := fields(arguments).get("prompt"); s.Delegates && task.exists() {
		arguments = object{{"prompt", task}}.json() // The other arguments are for Claude Code, not for the sub-agent.
	}
	s.setCall(name, s.attrs.text("tool_use_id"), arguments)
	if returned {
		s.setResult(result)
	}
	if call := s.call(); s.Delegates {
		call.Target, s.Unrecorded = target, blindClaudeCodePrompt
		s.setCallPart(call, isCut(arguments))
	}
}

// afterHeading drops a first line such as [TOOL INPUT: Bash].
func afterHeading(text string) string {
	if heading, rest, ok := strings.Cut(text, "]\n"); ok && strings.HasPrefix(heading, "[TOOL ") {
		return rest
	}
	return text
}
