package dialect

import (
	"cmp"
	"strings"
)

var sdkLangSmith = newSDK("LangSmith", "unset LANGSMITH_HIDE_INPUTS and LANGSMITH_HIDE_OUTPUTS")

// readLangSmith reads LangSmith's export, where gen_ai.prompt and gen_ai.completion hold any run's input and output.
func readLangSmith(s *span) {
	s.sdk = sdkLangSmith
	r := langchainRun(func(key string) string { return s.attrs.text("langsmith.metadata." + key) })
	name := cmp.Or(s.attrs.text("langsmith.trace.name"), s.src.Name())
	input, output := s.attrs.text("gen_ai.prompt"), s.attrs.text("gen_ai.completion")
	s.Conversation = r.thread
	switch strings.ToLower(s.attrs.text("langsmith.span.kind")) {
	case "llm":
		s.readModel()
		s.Owner = r.owner()
	case "tool":
		if o := fields(input); len(o) == 1 && o.has("input") {
			input = o.text("input")
		}
		s.setCall(name, s.attrs.text("gen_ai.tool.call.id"), input)
		if output != "" && output != "{}" && s.Failure == nil {
			s.setResult(output)
		}
		s.Owner = r.owner()
	case "chain":
		if o := fields(output); len(o) == 1 && o.has("output") {
			output = o.text("output")
		}
		s.readRun(r, name, input, output)
	}
}
