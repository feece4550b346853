package dialect

import (
	"regexp"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var sdkMastra = newSDK("Mastra", "leave hideInput and hideOutput out of the run's tracingOptions")

// mastraStandIn is what Mastra records in place of a call or a result in a model's input.
var mastraStandIn = regexp.MustCompile(`\[tool(?:-result)?: [^\]\n]+\]`)

// readMastra reads Mastra's spans, whose replies stand on the step around a model call.
func readMastra(s *span) {
	s.sdk = sdkMastra
	readGenAI(s)
	switch s.attrs.text("mastra.span.type") {
	case "agent_run":
		s.Input, s.Output = s.messages(s.attrs.text("mastra.agent_run.input"), "user"), mastraReply(s, s.attrs.text("mastra.agent_run.output"))
	case "model_step":
		s.Output = mastraReply(s, s.attrs.text("mastra.model_step.output"))
	case "model_inference":
		s.Input = withoutStandIns(s)
	case "tool_call":
		// The caller's model is shown only the text of a sub-agent's result.
		if result := fields(s.attrs.text("gen_ai.tool.call.result")); result.has("subAgentThreadId") {
			s.setResult(result.text("text"))
		}
	}
}

func mastraReply(s *span, raw string) []*step.Message {
	reply := fields(raw)
	if reply == nil {
		return s.messages(raw, "assistant")
	}
	return s.texts.Messages(xxh3.HashStringSeed(raw, 5), func() []*step.Message {
		d := draft{role: "assistant"}
		d.addText(reply.text("object", "text"))
		d.addCalls(reply.get("toolCalls"))
		return d.finish()
	})
}

func withoutStandIns(s *span) (input []*step.Message) {
	for _, m := range s.Input {
		if !slices.ContainsFunc(m.Parts, func(p step.Part) bool { return m.Role != step.System && mastraStandIn.MatchString(p.Text) }) {
			input = append(input, m)
			continue
		}
		s.Abridged = true
		if text := mastraStandIn.ReplaceAllString(m.Parts[0].Text, ""); m.Role == step.Assistant {
			input = append(input, s.text(text, "assistant")...)
		} else if m.Parts[0].Kind == step.Text {
			input = append(input, m) // A person may write such brackets too.
		}
	}
	return input
}
