package dialect

import (
	"regexp"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var sdkOpenAIAgents = newSDK("OpenAI Agents (OpenInference)", "set OPENAI_AGENTS_TRACE_INCLUDE_SENSITIVE_DATA=true and "+openInferenceFix)

func refineOpenAIAgents(s *span) {
	if s.Kind == step.Agent && !s.attrs.has("graph.node.id") {
		s.Kind, s.Name = step.Workflow, ""
	}
	if target, ok := strings.CutPrefix(s.src.Name(), "handoff to "); ok && s.Kind == step.Tool && !s.attrs.has("tool.name") {
		// Its input and output are the agents' names, and its error says that a second handoff was ignored.
		s.Name, s.Input, s.Output, s.Failure = "", nil, nil, nil
		s.setTransfer(target)
	}
}

var historyLine = regexp.MustCompile(`(?m)^\d+\. (?:(user|assistant|system|developer|function_call_output|[a-z_]+_call|reasoning)(?: \([^)\n]*\))?: |(\{"))`)

// nestedHistory unfolds the one message that nest_handoff_history makes of a conversation.
func nestedHistory(m *step.Message) (out []*step.Message) {
	if m.Role != step.Assistant || len(m.Parts) != 1 || !strings.HasSuffix(m.Parts[0].Text, "</CONVERSATION HISTORY>") {
		return nil
	}
	history := strings.TrimSuffix(m.Parts[0].Text, "</CONVERSATION HISTORY>")
	lines := historyLine.FindAllStringSubmatchIndex(history, -1)
	for i, line := range lines {
		end := len(history)
		if i+1 < len(lines) {
			end = lines[i+1][0]
		}
		d := draft{Message: step.Message{Role: step.Relayed, Gap: m.Gap}}
		if line[4] >= 0 { // Newer versions write most items as JSON.
			item := history[line[4]:end]
			d.readMessage(fields(item), item, 0)
			if d.role == "user" {
				d.Role = step.User
			}
			out = append(out, &d.Message)
			continue
		}
		switch kind, text := history[line[2]:line[3]], history[line[1]:end]; kind {
		case "function_call":
			d.addCall(fields(text))
		case "function_call_output":
			d.add(resultPart(callID(fields(text)), "", fields(text).text("output")))
		case "reasoning":
		case "user":
			d.Role = step.User
			fallthrough
		default:
			d.addContent(text)
		}
		out = append(out, &d.Message)
	}
	return out
}

var callRepr = regexp.MustCompile(`(?s)^ResponseFunctionToolCall\(arguments='(.*)', call_id='([^']*)', name='([^']*)'`)

// responsesCallRepr reads a tool call that an instrumentation wrote as Python's repr.
func responsesCallRepr(text string) (step.Part, bool) {
	if !strings.HasPrefix(text, "ResponseFunctionToolCall(") {
		return step.Part{}, false
	}
	found := callRepr.FindStringSubmatch(text)
	if found == nil {
		return step.Part{}, false
	}
	return callPart(found[2], found[3], strings.NewReplacer(`\\`, `\`, `\'`, `'`).Replace(found[1])), true
}
