package dialect

import (
	"cmp"
	"strings"

	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var (
	sdkGenAI = newSDK("OpenTelemetry GenAI",
		"set OTEL_SEMCONV_STABILITY_OPT_IN=gen_ai_latest_experimental and OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY, or export the SDK's logs too")
	sdkAutoGen = newSDK("AutoGen",
		"AutoGen records no content: instrument its model client too, as with openinference-instrumentation-openai")
	sdkAgentFramework    = newSDK("Microsoft Agent Framework", "set ENABLE_SENSITIVE_DATA=true")
	sdkAgentFrameworkNET = newSDK("Microsoft Agent Framework (.NET)", "set EnableSensitiveData = true in UseOpenTelemetry")
	sdkSemanticKernel    = newSDK("Semantic Kernel",
		"set SEMANTICKERNEL_EXPERIMENTAL_GENAI_ENABLE_OTEL_DIAGNOSTICS_SENSITIVE=true, and export the SDK's logs too")
)

// readGenAI reads the OpenTelemetry GenAI conventions.
func readGenAI(s *span) {
	s.sdk = cmp.Or(s.sdk, s.scoped(sdkGenAI,
		scopedSDK{"strands", sdkStrands}, scopedSDK{"pydantic-ai", sdkPydantic}, scopedSDK{adkScope, sdkADKGenAI},
		scopedSDK{"autogen", sdkAutoGen}, scopedSDK{"agent_framework", sdkAgentFramework}, scopedSDK{"Microsoft.Agents.AI", sdkAgentFrameworkNET},
		scopedSDK{"semantic_kernel", sdkSemanticKernel}, scopedSDK{"SemanticKernel", sdkSemanticKernel}, scopedSDK{"traceloop", sdkOpenLLMetry}))
	if s.scope == vercelScope {
		s.sdk = sdkVercel
	}
	switch operation := s.attrs.text("gen_ai.operation.name"); operation {
	case "invoke_agent":
		if s.attrs.has("gen_ai.workflow.nodes") { // OpenLLMetry's second record of a graph
			s.Kind = step.Workflow
		} else {
			s.readAgent()
		}
	case "chat", "generate_content", "text_completion", "call_llm", "":
		s.readModel()
	case "execute_tool":
		s.readTool()
	case "handoff", "agent_handoff":
		s.setTransfer(s.attrs.text("gen_ai.handoff.to_agent"))
		s.Failure = nil
	case "invoke_workflow", "invoke_swarm", "invoke_graph":
		s.Kind, s.Input = step.Workflow, s.messages(s.attrs.text("gen_ai.input.messages"), "user")
	case "agent_step", "execute_event_loop_cycle", "execute_agent_loop_cycle":
		s.Kind = step.Cycle
	case "create_memory", "update_memory", "upsert_memory", "delete_memory", "search_memory", "create_memory_store", "delete_memory_store":
		s.readMemory(operation)
	case "memory.add", "memory.search":
		readStrandsMemory(s, operation)
	}
	refineADKThoughts(s)
	refineStrands(s)
	refinePydantic(s)
	refineAnyAgent(s)
}

func (s *span) readAgent() {
	// AutoGen and OpenLLMetry give the client kind to agents in their own process too.
	s.Kind, s.Remote = step.Agent, s.src.Kind() == ptrace.SpanKindClient && s.sdk != sdkAutoGen && s.sdk != sdkOpenLLMetry
	s.Name = s.attrs.text("gen_ai.agent.name")
	if named, ok := strings.CutPrefix(s.src.Name(), "invoke_agent "); ok && s.Name == "" && named != s.attrs.text("gen_ai.request.model") {
		s.Name = named
	}
	s.Name = graphName(s.Name)
	s.readContent()
	s.readUsage()
}

func (s *span) readModel() {
	s.Kind, s.Name = step.Model, s.attrs.text("gen_ai.request.model", "gen_ai.response.model")
	s.ID, s.Owner = s.attrs.text("gen_ai.response.id"), cmp.Or(s.attrs.text("gen_ai.agent.name"), agntcyOwner(s.attrs))
	s.readContent()
	s.readUsage()
	if len(s.Input)+len(s.Output) == 0 {
		s.Input, s.Output = s.flattened(s.attrs, "gen_ai.prompt.", "user"), s.flattened(s.attrs, "gen_ai.completion.", "assistant")
		s.flat = len(s.Input)+len(s.Output) > 0
	}
}

func (s *span) readUsage() {
	s.Tokens = step.Tokens{
		Input:  s.attrs.count("gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens"),
		Output: s.attrs.count("gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens"),
	}
}

// readContent reads messages from the span's attributes or, failing that, from its events.
func (s *span) readContent() {
	s.details(&s.Content, s.attrs)
	events := step.Content{}
	for _, event := range s.src.Events().All() {
		s.event(&events, event.Name(), attributes{event.Attributes()}, "")
	}
	s.Instructions, s.Finish = cmp.Or(s.Instructions, events.Instructions), cmp.Or(s.Finish, events.Finish)
	if len(s.Input) == 0 {
		s.Input = events.Input
	}
	if len(s.Output) == 0 {
		s.Output = events.Output
	}
	if len(s.Tools) == 0 {
		s.Tools = events.Tools
	}
}

// details adds the content attributes, which are the same on a span, an event and a log record.
func (p parser) details(c *step.Content, a attributes) {
	c.Input = p.appendMessages(c.Input, a.text("gen_ai.input.messages", "gen_ai.prompt"), "user", 0)
	c.Output = p.appendMessages(c.Output, a.text("gen_ai.output.messages", "gen_ai.completion"), "assistant", 0)
	c.Finish = cmp.Or(c.Finish, finishReason(a.text("gen_ai.response.finish_reasons")))
	if specs := p.toolSpecs(a.text("gen_ai.tool.definitions")); specs != nil {
		c.Tools = specs
	}
	for _, m := range p.messages(a.text("gen_ai.system_instructions"), "system") {
		if m.Gap != step.Whole {
			c.Input = append(c.Input, &step.Message{Gap: m.Gap})
		}
		for _, part := range m.Parts {
			c.Instructions = strings.TrimSpace(c.Instructions + "\n" + part.Text)
		}
	}
}

func (s *span) readTool() {
	name := cmp.Or(s.attrs.text("gen_ai.tool.name"), strings.TrimPrefix(s.src.Name(), "execute_tool "))
	arguments := s.attrs.text("gen_ai.tool.call.arguments", "gen_ai.tool.args", "tool_arguments")
	result, returned := s.attrs.lookup("gen_ai.tool.call.result", "tool_response")
	if !returned {
		arguments, result, returned = strandsToolContent(s, arguments)
	}
	s.setCall(name, s.attrs.text("gen_ai.tool.call.id"), arguments)
	if returned {
		s.setResult(result)
	}
	s.Owner = s.attrs.text("gen_ai.agent.name")
	if s.attrs.has("gen_ai.agent.handoff.target.name") || s.attrs.text("gen_ai.transfer.mode") == "pass_control" {
		s.setTransfer(s.attrs.text("gen_ai.agent.handoff.target.name", "gen_ai.transfer.target.name"))
	}
	if schema := s.attrs.text("gen_ai.tool.json_schema"); schema != "" {
		s.Tools = []step.ToolSpec{{Name: s.name(name), Description: s.texts.Keep(s.attrs.text("gen_ai.tool.description")), Parameters: s.texts.Keep(schema)}}
	}
}

// readMemory makes a memory operation a call whose arguments are an object with the keys
// store_id, record_id, query and records. A search has the records as its result instead.
func (s *span) readMemory(operation string) {
	var arguments object
	for _, f := range [][2]string{{"store_id", "gen_ai.memory.store.id"}, {"record_id", "gen_ai.memory.record.id"}, {"query", "gen_ai.memory.query.text"}} {
		if text, ok := s.attrs.lookup(f[1]); ok {
			arguments = append(arguments, field{f[0], jsonString(text)})
		}
	}
	records, recorded := s.attrs.lookup("gen_ai.memory.records")
	if operation != "search_memory" && items(records) != nil {
		arguments = append(arguments, field{"records", value(records)})
	}
	s.setCall(operation, "", arguments.json())
	s.Operation = operation
	if operation == "search_memory" && recorded {
		s.setResult(records)
	}
}
