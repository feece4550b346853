package dialect

import (
	"cmp"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var sdkOpenLLMetry = newSDK("OpenLLMetry", "set TRACELOOP_TRACE_CONTENT=true, and leave the traceContent option on")

// readOpenLLMetry reads Traceloop's attributes, which stand beside the GenAI ones or in their place.
func readOpenLLMetry(s *span) {
	s.sdk = sdkOpenLLMetry
	const properties = "traceloop.association.properties."
	r := langchainRun(func(key string) string { return s.attrs.text(properties+key, agntcyProperties+key) })
	name, operation := s.attrs.text("traceloop.entity.name"), s.attrs.text("gen_ai.operation.name")
	input, output := s.attrs.text("traceloop.entity.input"), s.attrs.text("traceloop.entity.output")
	s.Conversation = r.thread
	switch kind, request := s.attrs.text("traceloop.span.kind"), s.attrs.text("llm.request.type"); {
	case request == "chat", request == "completion":
		s.readModel()
		s.Owner = cmp.Or(s.Owner, r.owner())
		for _, f := range s.attrs.list("llm.request.functions.") {
			s.Tools = append(s.Tools, step.ToolSpec{Name: s.name(f.text("name")), Description: s.texts.Keep(f.text("description")), Parameters: s.texts.Keep(f.text("parameters"))})
		}
	case kind == "tool", operation == "execute_tool":
		readOpenLLMetryTool(s, cmp.Or(s.attrs.text("gen_ai.tool.name"), name), input, output)
		s.Owner = r.owner()
	case kind == "agent":
		s.readAgent()
		s.Name = cmp.Or(s.Name, graphName(name))
		if len(s.Input) == 0 {
			s.setValues(decoratedInput(input), decoratedOutput(output))
		}
	case kind == "handoff":
		s.setTransfer(s.attrs.text("gen_ai.handoff.to_agent"))
	case kind == "workflow", kind == "task":
		s.readRun(r, cmp.Or(name, s.attrs.text("traceloop.workflow.name"), s.src.Name()), decoratedInput(input), decoratedOutput(output))
		// The JavaScript instrumentation names an agent nowhere but in the messages of a graph's output.
		if messages := fields(output).text("messages"); s.Kind == step.Workflow && isConversation(messages) {
			s.Output = s.messages(messages, "assistant")
		}
	default:
		readGenAI(s)
	}
}

func readOpenLLMetryTool(s *span, name, input, output string) {
	if strings.HasPrefix(name, "Dynamic") && strings.HasSuffix(name, "Tool") {
		name = "" // LangChain's class
	}
	id := cmp.Or(s.attrs.text("gen_ai.tool.call.id"), fields(input).get("kwargs").get("tool_call_id").str())
	s.setCall(name, id, decoratedInput(cmp.Or(input, s.attrs.text("gen_ai.tool.call.arguments"))))
	if result := cmp.Or(output, s.attrs.text("gen_ai.tool.call.result")); result != "" {
		s.setResult(result)
	}
}

// decoratedInput takes a function's arguments out of the record that a decorator or callback makes of them.
func decoratedInput(raw string) string {
	o := fields(raw)
	if o.has("inputs", "input_str") && o.has("kwargs", "tags") {
		return o.text("inputs", "input_str")
	}
	if len(o) == 0 || !o.only("args", "kwargs") {
		return raw
	}
	var values []string
	for _, arg := range items(o.text("args")) {
		if !arg.get("__class__").exists() { // self
			values = append(values, arg.text())
		}
	}
	if named := fields(o.text("kwargs")); len(named) > 0 || len(values) == 0 {
		values = append(values, cmp.Or(named.json(), "{}"))
	}
	return strings.Join(values, "\n")
}

func decoratedOutput(raw string) string {
	if o := fields(raw); o.has("outputs") && o.only("outputs", "kwargs") {
		return o.text("outputs")
	}
	return raw
}
