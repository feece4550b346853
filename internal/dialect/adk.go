package dialect

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

const (
	adkScope          = "gcp.vertex.agent"
	adkOldAgentPrefix = "agent_run ["
)

var (
	// sdkADK writes attributes of its own; sdkADKGenAI, its second schema, follows the GenAI conventions.
	sdkADK      = newSDK("Google ADK", "set ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS=true")
	sdkADKGenAI = newSDK("Google ADK", "set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY")
)

// readADK reads Google ADK's own attributes. With capture off each of them is "{}".
func readADK(s *span) {
	s.sdk = sdkADK
	switch name := s.src.Name(); {
	case strings.HasPrefix(name, "execute_tool (merged"):
		// This repeats the results of the calls before it.
	case strings.HasPrefix(name, "execute_tool "):
		readADKTool(s)
	case strings.HasPrefix(name, adkOldAgentPrefix):
		s.Kind, s.Name = step.Agent, strings.TrimSuffix(strings.TrimPrefix(name, adkOldAgentPrefix), "]")
	case s.attrs.has("gcp.vertex.agent.llm_request"), name == "call_llm":
		readADKModel(s)
	}
}

func readADKTool(s *span) {
	s.readTool()
	arguments, result := s.attrs.text("gcp.vertex.agent.tool_call_args"), s.attrs.text("gcp.vertex.agent.tool_response")
	if arguments != "" && (arguments != "{}" || result != "{}") {
		s.setCall(s.Name, s.call().ID, arguments)
		if result != "" {
			s.setResult(result)
		}
	}
}

func readADKModel(s *span) {
	s.readModel()
	raw := s.attrs.text("gcp.vertex.agent.llm_request")
	request := fields(raw)
	if request == nil && isCut(raw) {
		s.Input = append(s.Input, cutMessage)
	}
	if request.has("contents") {
		config := fields(request.text("config"))
		s.Input = append(s.messages(config.get("systemInstruction", "system_instruction").raw(), "system"), s.messages(request.text("contents"), "user")...)
		s.Tools = s.toolSpecs(config.text("tools"))
		s.Owner = cmp.Or(s.Owner, config.get("labels").get("adk_agent_name").str())
	}
	raw = s.attrs.text("gcp.vertex.agent.llm_response")
	response := fields(raw)
	s.Finish = cmp.Or(s.Finish, finishReason(response.text("finishReason", "finish_reason", "errorCode", "error_code")))
	switch {
	case response.has("content"):
		s.Output = s.messages(response.text("content"), "assistant")
	case len(response) > 0:
		s.Output = []*step.Message{emptyReply}
	case isCut(raw):
		s.Output = []*step.Message{cutMessage}
	}
	if code := response.text("errorCode", "error_code"); code != "" && s.Finish != "length" && s.Finish != "content_filter" && s.Failure == nil {
		s.Failure = &step.Failure{Type: code, Message: response.text("errorMessage", "error_message")}
	}
}

var adkRelayHead = regexp.MustCompile("^\\[([^\\]\n]+)\\] (?:said:|thought:|called tool `([^`\n]+)` with parameters:|(?:tool )?`([^`\n]+)` (?:tool )?returned result:)")

// adkFences removes the markers that ADK for Python puts around whatever it relays.
var adkFences = strings.NewReplacer("<<<BEGIN_QUOTED_AGENT_CONTENT>>>", "", "<<<END_QUOTED_AGENT_CONTENT>>>", "")

// adkRelayed reads the user-role message in which ADK relays another agent's words, calls and results.
func adkRelayed(m *step.Message) []*step.Message {
	if m.Role != step.User || len(m.Parts) == 0 {
		return nil
	}
	preamble := m.Parts[0].Text
	if preamble != "For context:" && !strings.HasPrefix(preamble, "For context:\n[") && !strings.HasPrefix(preamble, "For context: below is a transcript of what another agent did") {
		return nil
	}
	d := draft{Message: step.Message{Role: step.Relayed, Gap: m.Gap, Media: m.Media}}
	for _, part := range m.Parts[1:] {
		head := adkRelayHead.FindStringSubmatch(part.Text[:min(len(part.Text), 2*maxName)])
		if head == nil {
			d.add(part)
			continue
		}
		d.Name = head[1]
		switch text := adkFences.Replace(part.Text[len(head[0]):]); {
		case head[2] != "":
			d.add(callPart("", head[2], text))
		case head[3] != "":
			d.add(resultPart("", head[3], text))
		default:
			d.addText(text)
		}
	}
	if len(m.Parts) == 1 {
		if start := strings.IndexByte(preamble, '['); start >= 0 {
			d.addText(adkFences.Replace(preamble[start:])) // A model adapter joined the parts.
		} else if !m.Media {
			d.Gap = max(d.Gap, step.Cut) // Only the first part was recorded.
		}
	}
	return []*step.Message{&d.Message}
}

// isADKError reports whether a function's response is the one that ADK writes when the tool threw.
func isADKError(response value) bool {
	o := response.fields()
	return len(o) == 1 && strings.HasPrefix(o.text("error"), "Error in tool")
}

var blindADKThoughts = &step.Blind{
	Why: "ADK wrote the model's thoughts as if they were part of its answer",
	Fix: "set ADK_EXPERIMENTAL_TELEMETRY_FEATURES=reasoning",
}

// refineADKThoughts marks a reply of several texts, of which all but the last are likely to be thoughts.
func refineADKThoughts(s *span) {
	if s.sdk != sdkADKGenAI || s.Kind != step.Model {
		return
	}
	for _, reply := range items(s.attrs.text("gen_ai.output.messages")) {
		texts := 0
		for _, part := range reply.get("parts").items() {
			if part.get("type").str() == "text" {
				texts++
			}
		}
		if texts > 1 {
			s.Unrecorded = blindADKThoughts
		}
	}
}
