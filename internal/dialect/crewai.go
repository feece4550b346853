package dialect

import (
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// crewToolReminder starts the text that CrewAI appends to every third tool result.
const crewToolReminder = "You ONLY have access to the following tools"

var sdkCrewAI = newSDK("CrewAI (OpenInference)", openInferenceFix)

// refineCrewAI takes the words out of the dumps of Python objects that the instrumentation records.
func refineCrewAI(s *span, input, output string) {
	in, out := fields(input), fields(output)
	switch {
	case s.Kind == step.Tool && in.has("calling"):
		_, arguments, _ := strings.Cut(in.text("calling"), " arguments=")
		s.setCall(s.Name, s.ID, arguments)
		if result, _, reminded := cutLine(output, crewToolReminder); reminded {
			s.setResult(result)
		}
	case s.Kind == step.Agent && out.has("messages") && len(items(out.text("messages"))) > 0:
		// The task's output holds the whole conversation: the prompt, then the agent's replies.
		s.Input, s.Output = nil, nil
		for _, m := range s.messages(out.text("messages"), "user") {
			if len(s.Output) == 0 && m.Role != step.Assistant {
				s.Input = append(s.Input, m)
			} else {
				s.Output = append(s.Output, m)
			}
		}
		if out.has("raw") {
			s.Output = append(s.Output, s.text(out.text("raw"), "assistant")...)
		}
	case s.Kind == step.Agent && in != nil:
		task := []string{out.text("description"), out.text("expected_output"), in.text("context")}
		s.Input, s.Output = s.text(strings.Join(task, "\n"), "user"), nil
		if out.has("raw") {
			s.Output = s.text(out.text("raw"), "assistant")
		}
	}
}
