package dialect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// keptHistory gives the response or conversation that a request told its provider to go on from.
func keptHistory(a attributes) string {
	if id := a.text("gen_ai.request.previous_response.id"); id != "" {
		return id
	}
	// Other conversation ids are the application's own, and say nothing of where the history is.
	if id := a.text("gen_ai.conversation.id"); strings.HasPrefix(id, "resp_") && id != a.text("gen_ai.response.id") || strings.HasPrefix(id, "conv_") && a.text("openai.api.type") == "responses" {
		return id
	}
	return ""
}

// readResponse reads what OpenInference leaves out of the messages that it makes of a Responses API call.
func readResponse(s *span, input, output string) {
	if gjson.Get(output, "object").Str != "response" {
		return
	}
	response := fields(output)
	s.Previous = cmp.Or(response.text("previous_response_id"), response.get("conversation").get("id").str())
	if holdsHosted(response.text("output")) {
		s.Output = s.messages(response.text("output"), "assistant")
	}
	if holdsHosted(input) {
		system := slices.DeleteFunc(s.Input, func(m *step.Message) bool { return m.Role != step.System })
		s.Input = append(system, s.messages(input, "user")...)
	}
}

func holdsHosted(list string) bool {
	return slices.ContainsFunc(items(list), func(item value) bool { return blockKindOf(item.get("type").str()) == hostedBlock })
}

// hostedKeys are those of a hosted call that are not among its arguments.
var hostedKeys = []string{
	"type", "id", "call_id", "name", "tool_name", "status", "server_label", "server_name", "approval_request_id", "container_id",
	"additional_properties", "output", "outputs", "results", "result", "error",
}

// addHostedCall reads a call to a tool that the provider ran, and the result if that stands inside it.
func (d *draft) addHostedCall(o object) {
	details := o
	if inner := o.get("server_tool_call"); inner.isObject() {
		details = inner.fields()
	}
	id := callID(o)
	name := cmp.Or(o.text("name", "tool_name"), strings.TrimSuffix(details.text("type"), "_call"), "code_execution")
	call := step.NewPart(step.Call, unquote(cmp.Or(details.text("arguments", "input"), details.json(hostedKeys...))))
	call.ID, call.Name, call.Hosted = id, name, true
	d.add(call)
	if outcome := details.get("error", "output", "outputs", "results"); outcome.exists() {
		result := resultPart(id, name, outcome.text())
		result.Failed = result.Failed || details.has("error") || details.text("status") == "failed"
		d.add(result)
	}
}

// isDelta recognises one piece of a streamed reply, in the forms of OpenAI and Anthropic.
func isDelta(o object) bool {
	return o.text("object") == "chat.completion.chunk" || o.has("delta") && (o.has("index") || strings.HasSuffix(o.text("type"), "delta"))
}
