package dialect

import "github.com/batondiff/batondiff/internal/dialect/step"

var sdkClaude = newSDK("Claude Agent SDK (OpenInference)", openInferenceFix)

// refineClaude allows for a run with no model spans, whose sub-agents show only in the tool that starts them.
func refineClaude(s *span) {
	switch s.Kind {
	case step.Tool:
		if call := s.call(); fields(call.Text).has("subagent_type") {
			call.Target = fields(call.Text).text("subagent_type")
			s.setCallPart(call, false)
		}
	case step.Agent:
		if s.Name == "Agent" || s.Name == "Task" {
			s.Name = ""
		}
		if replies := s.flattened(s.attrs, "llm.output_messages.", "assistant"); len(replies) > 0 {
			s.Output, s.flat = append(replies, s.Output...), true
		}
	}
}

// claudeSubagentResult leaves out the usage figures that surround a sub-agent's answer.
func claudeSubagentResult(o object) (string, bool) {
	if !o.has("agentId") || !o.has("totalTokens") {
		return "", false
	}
	return blockTexts(items(o.text("content")))
}
