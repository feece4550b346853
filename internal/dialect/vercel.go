package dialect

import (
	"cmp"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// vercelScope is that of version 7, which follows the GenAI conventions.
const vercelScope = "gen_ai"

var sdkVercel = newSDK("Vercel AI SDK", "leave telemetry.recordInputs and telemetry.recordOutputs on")

// readVercel reads the "ai." attributes of versions up to 6, and of version 7's legacy emitter.
func readVercel(s *span) {
	s.sdk = sdkVercel
	function := s.attrs.text("ai.telemetry.functionId")
	switch operation := s.attrs.text("ai.operationId"); {
	case operation == "ai.toolCall":
		s.setCall(s.attrs.text("ai.toolCall.name"), s.attrs.text("ai.toolCall.id"), s.attrs.text("ai.toolCall.args", "ai.toolCall.input"))
		if result, ok := s.attrs.lookup("ai.toolCall.result", "ai.toolCall.output"); ok {
			s.setResult(result)
		}
		s.Owner = function
	case strings.HasSuffix(operation, ".doGenerate"), strings.HasSuffix(operation, ".doStream"):
		s.readModel()
		s.Name, s.Owner = cmp.Or(s.Name, s.attrs.text("ai.model.id")), function
		s.Input, s.Output = s.messages(s.attrs.text("ai.prompt.messages"), "user"), vercelReply(s, s.attrs.text("ai.response.toolCalls"))
		s.Tools = s.toolSpecs(s.attrs.text("ai.prompt.tools"))
	case strings.HasPrefix(operation, "ai.generate"), strings.HasPrefix(operation, "ai.stream"):
		s.Kind, s.Name = step.Agent, function
		prompt := fields(s.attrs.text("ai.prompt"))
		s.Instructions = prompt.get("system").str()
		s.Input, s.Output = s.messages(prompt.get("messages", "prompt").raw(), "user"), vercelReply(s, "")
	}
}

func vercelReply(s *span, calls string) []*step.Message {
	text, ok := s.attrs.lookup("ai.response.text", "ai.response.object")
	if !ok && calls == "" {
		return nil
	}
	return s.texts.Messages(xxh3.HashStringSeed(text, xxh3.HashString(calls)+3), func() []*step.Message {
		d := draft{role: "assistant"}
		d.addText(text)
		d.addCalls(value(strings.TrimSpace(calls)))
		if isCut(calls) {
			d.Gap = step.Cut
		}
		return d.finish()
	})
}
