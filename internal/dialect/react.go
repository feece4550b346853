package dialect

import (
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// reactParts splits the "Thought, Action, Observation, Final Answer" text with which CrewAI and
// others call tools when a model has no tool calling of its own.
func reactParts(parts []step.Part) []step.Part {
	if len(parts) != 1 || parts[0].Kind != step.Text {
		return parts
	}
	text := parts[0].Text
	var d draft
	if thought, action, ok := cutLine(text, "Action:"); ok {
		name, input, ok := cutLine(action, "Action Input:")
		if name = strings.TrimSpace(name); !ok || strings.Contains(name, "\n") {
			return parts
		}
		arguments, observation, observed := cutLine(input, "Observation:")
		// A model that writes on past the observation wrote that too, and no tool ran.
		if _, answer, ok := cutLine(observation, "Final Answer:"); ok {
			d.addText(strings.TrimSuffix(text, "Final Answer:"+answer))
			d.addText(answer)
			return d.Parts
		}
		d.addText(strings.TrimPrefix(thought, "Thought:"))
		d.add(callPart("", name, arguments))
		if observed {
			observation, _, _ = cutLine(observation, crewToolReminder)
			result := resultPart("", name, observation)
			result.Written = true
			d.add(result)
		}
		return d.Parts
	}
	if thought, answer, ok := cutLine(text, "Final Answer:"); ok && (thought == "" || strings.HasPrefix(thought, "Thought:")) {
		d.addText(answer)
		return d.Parts
	}
	return parts
}

// cutLine cuts text around a label that starts a line.
func cutLine(text, label string) (before, after string, found bool) {
	// Line ends are common and capitals are not, so the search is for the label.
	for from := 0; ; from += len(label) {
		i := strings.Index(text[from:], label)
		if i < 0 {
			return text, "", false
		}
		if from += i; from == 0 || text[from-1] == '\n' {
			return text[:from], text[from+len(label):], true
		}
	}
}
