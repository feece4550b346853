package dialect

import (
	"cmp"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var sdkLlamaIndex = newSDK("LlamaIndex (OpenInference)", openInferenceFix)

// refineLlamaIndex reads a workflow's steps as the nodes of a graph, since no span stands for an agent.
func refineLlamaIndex(s *span, input, output string) {
	_, method, _ := strings.Cut(s.src.Name(), ".")
	switch {
	case s.Kind == step.Model && strings.HasPrefix(method, "_prepare"):
		s.Kind, s.Content = step.Plain, step.Content{} // It builds a request and sends none.
	case s.Kind == step.Tool:
		if arguments := fields(input).get("kwargs"); arguments.isObject() {
			s.setCall(s.Name, s.ID, cmp.Or(arguments.fields().json("ctx"), "{}"))
		}
		result := fields(output)
		if text, ok := blockTexts(items(result.text("blocks"))); ok {
			s.setResult(text)
			if result.get("is_error").isTrue() && s.Failure == nil {
				s.Failure = &step.Failure{Type: "tool_error", Message: text}
			}
		}
	case method == "run_agent_step":
		s.Kind, s.Name = step.Node, currentAgent(fields(input).text("ev"))
	case method == "call_tool":
		s.Kind, s.Name = step.Node, method
	case s.Kind == step.Workflow:
		s.Name = "" // a class and a method
	}
}

// currentAgent reads the last field in the repr of a step's event. Messages come before it, and may quote anything.
func currentAgent(event string) string {
	const key = "current_agent_name="
	i := strings.LastIndex(event, key)
	if i < 0 {
		return ""
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(event[i+len(key):], "'"), "'")
	return name
}
