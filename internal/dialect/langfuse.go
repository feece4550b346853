package dialect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

const langfusePrefix = "langfuse.observation."

var sdkLangfuse = newSDK("Langfuse", "leave capture_input and capture_output on, and mask nothing that agents pass on")

// readLangfuse reads the spans of Langfuse's own SDKs. Their content is read by refineLangfuse.
func readLangfuse(s *span) {
	s.sdk = sdkLangfuse
	r := langchainRun(func(key string) string { return unquote(s.attrs.text(langfusePrefix + "metadata." + key)) })
	input, output := s.attrs.text(langfusePrefix+"input"), s.attrs.text(langfusePrefix+"output")
	s.Conversation = r.thread
	switch kind := s.attrs.text(langfusePrefix + "type"); {
	case kind == "generation":
		s.Kind, s.Name, s.Owner = step.Model, s.attrs.text(langfusePrefix+"model.name"), r.owner()
	case kind == "tool", r.node != "" && s.src.Name() != r.node && fields(output).has("tool_call_id"):
		s.setCall(cmp.Or(s.attrs.text("gen_ai.tool.name"), s.src.Name()), s.attrs.text("gen_ai.tool.call.id"), "")
		s.Owner = r.owner()
	case r.node == "" && (kind == "agent" || s.attrs.has("gen_ai.agent.name")):
		s.Kind, s.Name = step.Agent, cmp.Or(s.attrs.text("gen_ai.agent.name"), graphName(s.src.Name()))
	case r.node != "" || kind == "chain" || s.src.Name() == "LangGraph":
		s.readRun(r, s.src.Name(), input, output)
	}
}

// refineLangfuse fills in the content that Langfuse took out of any instrumentation's attributes.
func refineLangfuse(s *span) {
	if !s.attrs.has(langfusePrefix + "type") {
		return
	}
	input := s.attrs.text(langfusePrefix + "input")
	output, returned := s.attrs.lookup(langfusePrefix + "output")
	switch s.Kind {
	case step.Model:
		if len(s.Input) == 0 {
			s.Input = slices.DeleteFunc(s.messages(input, "user"), isToolDefinition)
		}
		if len(s.Output) == 0 {
			s.Output = s.messages(output, "assistant")
		}
		usage := fields(s.attrs.text(langfusePrefix + "usage_details"))
		s.Tokens = cmp.Or(s.Tokens, step.Tokens{Input: usage.get("input").count(), Output: usage.get("output").count()})
	case step.Tool:
		if s.call().Text == "" && s.call().Steer == step.Work {
			s.setCall(s.Name, s.ID, decoratedInput(input))
		}
		if len(s.Output) == 0 && returned {
			s.setResult(output)
		}
	case step.Agent:
		if len(s.Input)+len(s.Output) == 0 {
			s.setValues(decoratedInput(input), output)
		}
	}
}

// isToolDefinition recognises the messages in which Langfuse's handler for LangChain lists the tools on offer.
func isToolDefinition(m *step.Message) bool {
	if len(m.Parts) != 1 || m.Parts[0].Kind != step.Result || m.Parts[0].ID != "" || !strings.HasPrefix(m.Parts[0].Text, "{") {
		return false
	}
	o := fields(m.Parts[0].Text)
	return o.text("type") == "function" && o.has("function") || o.has("name") && o.has("input_schema")
}
