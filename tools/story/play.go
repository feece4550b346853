package story

import (
	"encoding/json"
	"slices"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.yaml.in/yaml/v3"
)

const (
	modelName     = "story-model"
	providerName  = "story"
	modelTime     = 900 * time.Millisecond
	toolTime      = 120 * time.Millisecond
	bytesPerToken = 4
)

// past is what a run's earlier turns have left for the next one.
type past struct {
	request string
	// answers has one entry for each turn, empty where the turn had no answer.
	answers []string
	history []message
}

func (t *tracer) run(run Run) {
	root := t.start(pcommon.NewSpanIDEmpty(), "POST /run", ptrace.SpanKindServer)
	before := past{request: run.Request, history: []message{userMessage(run.Request)}}
	for _, turn := range run.Turns {
		input := before.shownTo(turn)
		played := t.turn(root.SpanID(), turn, input)
		before.answers = append(before.answers, played.answer)
		before.history = append(before.history, played.messages[len(input):]...)
	}
	t.end(root, time.Millisecond, "")
}

func (p past) shownTo(turn Turn) []message {
	sees := turn.Sees
	switch {
	case turn.Given != nil:
		return []message{userMessage(*turn.Given)}
	case len(p.answers) == 0 || slices.Contains(sees, History):
		return slices.Clone(p.history)
	case len(sees) == 0:
		sees = []Source{Previous}
	}
	var input []message
	if slices.Contains(sees, Request) {
		input = append(input, userMessage(p.request))
	}
	for i, answer := range p.answers {
		if slices.Contains(sees, Answers) || slices.Contains(sees, Previous) && i == len(p.answers)-1 {
			input = append(input, userMessage(answer))
		}
	}
	return input
}

// conversation is one turn as it is played.
type conversation struct {
	*tracer
	span ptrace.Span
	// instructions and tools are attribute values, empty when the turn has none.
	instructions, tools string
	messages            []message
	// answer and failure are the outcome of the latest step.
	answer, failure string
}

func (t *tracer) turn(parent pcommon.SpanID, turn Turn, input []message) *conversation {
	c := &conversation{tracer: t, messages: input}
	if turn.Instructions != "" {
		c.instructions = toJSON(textParts(turn.Instructions))
	}
	if definitions := toolDefinitions(turn); len(definitions) > 0 {
		c.tools = toJSON(definitions)
	}
	c.span = t.startOperation(parent, "invoke_agent", turn.Agent, ptrace.SpanKindInternal)
	c.span.Attributes().PutStr("gen_ai.agent.name", turn.Agent)
	c.describeRequest(c.span.Attributes())

	var preamble []part
	for i, step := range turn.Steps {
		c.answer, c.failure = "", ""
		rest := turn.Steps[i+1:]
		switch {
		case step.User != "":
			c.messages = append(c.messages, userMessage(step.User))
		case step.ModelError != "":
			c.failure = step.ModelError
			span, _ := c.startChat()
			c.end(span, modelTime, c.failure)
		case step.Say == nil:
			c.callTool(step, preamble)
			preamble = nil
		case step.Finish == "" && len(rest) > 0 && (rest[0].Call != "" || rest[0].Delegate != nil):
			// A model that speaks and then calls a tool does both in one message.
			preamble = textParts(*step.Say)
		default:
			c.answer = *step.Say
			output := c.chat(textParts(c.answer), step.Finish)
			if len(rest) == 0 {
				c.span.Attributes().PutStr("gen_ai.output.messages", output)
			}
		}
	}
	t.end(c.span, time.Millisecond, c.failure)
	return c
}

// describeRequest sets what the model is given, and returns its size in bytes.
func (c *conversation) describeRequest(attributes pcommon.Map) int {
	input := toJSON(c.messages)
	attributes.PutStr("gen_ai.provider.name", providerName)
	attributes.PutStr("gen_ai.request.model", modelName)
	attributes.PutStr("gen_ai.input.messages", input)
	if c.instructions != "" {
		attributes.PutStr("gen_ai.system_instructions", c.instructions)
	}
	if c.tools != "" {
		attributes.PutStr("gen_ai.tool.definitions", c.tools)
	}
	return len(input) + len(c.instructions) + len(c.tools)
}

// startChat returns the span of a model call and the size of its request in bytes.
func (c *conversation) startChat() (ptrace.Span, int) {
	span := c.startOperation(c.span.SpanID(), "chat", modelName, ptrace.SpanKindClient)
	return span, c.describeRequest(span.Attributes())
}

// chat plays one model call and returns its output messages as JSON.
func (c *conversation) chat(parts []part, finish string) string {
	if finish == "" {
		finish = "stop"
	}
	output := toJSON([]message{{Role: "assistant", Parts: parts, FinishReason: finish}})
	span, size := c.startChat()
	attributes := span.Attributes()
	attributes.PutInt("gen_ai.usage.input_tokens", int64(size/bytesPerToken))
	attributes.PutInt("gen_ai.usage.output_tokens", int64(len(toJSON(parts))/bytesPerToken))
	attributes.PutStr("gen_ai.output.messages", output)
	attributes.PutEmptySlice("gen_ai.response.finish_reasons").AppendEmpty().SetStr(finish)
	c.end(span, modelTime, "")
	c.messages = append(c.messages, message{Role: "assistant", Parts: parts})
	return output
}

// callTool plays a call or a delegation: the model's request, then the tool's work.
func (c *conversation) callTool(step Step, preamble []part) {
	name, arguments := step.Call, "{}"
	if step.Delegate != nil {
		name, arguments = step.Delegate.Agent, toJSON(map[string]string{taskParameter: *step.Delegate.Given})
	} else if !step.Args.IsZero() {
		arguments = nodeJSON(&step.Args)
	}
	id := "call_" + c.nextID().String()
	c.chat(append(preamble, part{Type: "tool_call", ID: id, Name: name, Arguments: json.RawMessage(arguments)}), "tool_call")

	span := c.startOperation(c.span.SpanID(), "execute_tool", name, ptrace.SpanKindInternal)
	attributes := span.Attributes()
	attributes.PutStr("gen_ai.tool.name", name)
	attributes.PutStr("gen_ai.tool.type", "function")
	attributes.PutStr("gen_ai.tool.call.id", id)
	attributes.PutStr("gen_ai.tool.call.arguments", arguments)

	result, response, failure := step.Result.Value, nodeJSON(&step.Result), step.Error
	if step.Delegate != nil {
		callee := c.turn(span.SpanID(), *step.Delegate, []message{userMessage(*step.Delegate.Given)})
		result, response, failure = callee.answer, toJSON(callee.answer), callee.failure
	} else if step.Result.Kind != yaml.ScalarNode {
		result = response
	}
	if failure == "" {
		attributes.PutStr("gen_ai.tool.call.result", result)
	} else {
		response = toJSON(failure)
	}
	c.end(span, toolTime, failure)
	c.messages = append(c.messages, message{Role: "tool", Parts: []part{{Type: "tool_call_response", ID: id, Response: json.RawMessage(response)}}})
}
