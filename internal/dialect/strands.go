package dialect

import (
	"cmp"

	"github.com/batondiff/batondiff/internal/step"
)

var sdkStrands = newSDK("Strands Agents",
	"remove gen_ai_unredacted_attributes from OTEL_SEMCONV_STABILITY_OPT_IN, and leave OTEL_SPAN_EVENT_COUNT_LIMIT unset")

func readStrandsCycle(s *span) { s.Kind, s.sdk = step.Cycle, sdkStrands }

func refineStrands(s *span) {
	// Strands for TypeScript names its scope after the service, and repeats each span's name as an attribute.
	if s.attrs.has("system_prompt", "gen_ai.agent.node_type", "gen_ai.tool.status") || s.attrs.text("name") == s.src.Name() {
		s.sdk = sdkStrands
	}
	if s.sdk != sdkStrands {
		return
	}
	if s.Kind == step.Agent {
		if prompt := unquote(s.attrs.text("system_prompt")); placeholder(prompt) == step.Whole {
			s.Instructions = cmp.Or(s.Instructions, prompt)
		}
		if len(s.Tools) == 0 {
			s.Tools = s.toolSpecs(s.attrs.text("gen_ai.agent.tools"))
		}
	}
	// A graph's node holds its agent's span, unless the agent runs in another process.
	if s.attrs.text("gen_ai.agent.node_type") == "agentNode" {
		s.Kind, s.Remote, s.Name = step.Agent, true, s.attrs.text("gen_ai.agent.id")
	}
}

// strandsToolContent reads a tool's arguments and result where Strands writes them as messages.
func strandsToolContent(s *span, known string) (arguments, result string, returned bool) {
	var c step.Content
	s.details(&c, s.attrs)
	for _, event := range s.src.Events().All() {
		switch a := (attributes{event.Attributes()}); event.Name() {
		case "gen_ai.tool.message":
			arguments = a.text("content")
		case choiceEvent:
			result, returned = a.lookup("message")
		case detailsEvent:
			s.details(&c, a)
		}
	}
	for _, part := range step.Parts(c.Input) {
		arguments = part.Text
	}
	for m, part := range step.Parts(c.Output) {
		result, returned = part.Text, m.Gap == step.Whole
	}
	if result == "[]" {
		result = ""
	}
	return cmp.Or(known, arguments), result, returned
}
