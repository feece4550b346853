package dialect

import (
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var sdkSmolagents = newSDK("smolagents (OpenInference)", openInferenceFix)

func refineSmolagents(s *span, input string) {
	switch s.Kind {
	case step.Agent:
		s.Name = strings.TrimSuffix(s.Name, ".run")
		if task := fields(input).text("task"); task != "" {
			s.Input = s.text(task, "user")
		}
	case step.Tool:
		if o := fields(input); o.has("kwargs") {
			s.setCall(s.Name, s.ID, decoratedInput(o.json("sanitize_inputs_outputs")))
		}
	}
}

// smolagentsParts reads the texts in which smolagents replays its calls and their results to the model.
func smolagentsParts(role string, parts []step.Part) []step.Part {
	if len(parts) != 1 {
		return parts
	}
	part := parts[0]
	if part.Kind == step.Text && strings.HasSuffix(part.Text, "}]") {
		if before, _, ok := cutLine(part.Text, "Calling tools:\n[{'id': "); ok {
			// The calls are known from the reply that made them.
			var d draft
			d.addText(before)
			return d.Parts
		}
	}
	id, text := "", part.Text
	if rest, ok := strings.CutPrefix(text, "Call id: "); ok {
		id, text, _ = strings.Cut(rest, "\n")
	} else if role != "tool-response" {
		return parts
	}
	if observation, ok := strings.CutPrefix(text, "Observation:"); ok {
		return []step.Part{resultPart(id, "", observation)}
	}
	if message, ok := strings.CutPrefix(text, "Error:"); ok {
		message, _, _ = cutLine(message, "Now let's retry:")
		failed := resultPart(id, "", message)
		failed.Failed = true
		return []step.Part{failed}
	}
	return parts
}
