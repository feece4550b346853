package dialect

import (
	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// refineAnyAgent reads gen_ai.output, where any-agent puts a tool's result, a reply or a list of calls.
func refineAnyAgent(s *span) {
	output, ok := s.attrs.lookup("gen_ai.output")
	if !ok || len(s.Output) > 0 {
		return
	}
	calls := items(output)
	switch {
	case s.Kind == step.Tool:
		s.setResult(output)
	case len(calls) > 0 && calls[0].fields().has("tool.name"):
		s.Output = s.texts.Messages(xxh3.HashString(output), func() []*step.Message {
			d := draft{role: "assistant"}
			for _, call := range calls {
				d.addCall(call.fields())
			}
			return d.finish()
		})
	default:
		s.Output = s.text(output, "assistant")
	}
}
