package dialect

import (
	"cmp"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var sdkStrands = newSDK("Strands Agents",
	"remove gen_ai_unredacted_attributes from OTEL_SEMCONV_STABILITY_OPT_IN, and leave OTEL_SPAN_EVENT_COUNT_LIMIT unset")

func readStrandsCycle(s *span) { s.Kind, s.sdk = step.Cycle, sdkStrands }

func refineStrands(s *span) {
	// Strands for TypeScript names its scope after the service, and repeats each span's name as an attribute.
	if s.attrs.has("system_prompt", "gen_ai.agent.node_type", "gen_ai.tool.status") || s.attrs.text("name") == s.src.Name() {
		s.sdk = sdkStrands
	}
	if s.sdk != sdkStrands {
		return
	}
	if s.Kind == step.Agent {
		if prompt := unquote(s.attrs.text("system_prompt")); placeholder(prompt) == step.Whole {
			s.Instructions = cmp.Or(s.Instructions, prompt)
		}
		for _, part := range step.Parts(s.Input) {
			s.Preceded = s.Preceded || strings.Contains(part.Text, "Inputs from previous nodes:") || strings.Contains(part.Text, "Previous agents who worked on this:")
		}
		if len(s.Tools) == 0 {
			s.Tools = s.toolSpecs(s.attrs.text("gen_ai.agent.tools"))
		}
	}
	// A graph's node holds its agent's span, unless the agent runs in another process.
	if s.attrs.text("gen_ai.agent.node_type") == "agentNode" {
		s.Kind, s.Remote, s.Name = step.Agent, true, s.attrs.text("gen_ai.agent.id")
	}
}

// strandsToolContent reads a tool's arguments and result where Strands writes them as messages.
func strandsToolContent(s *span, known string) (arguments, result string, returned bool) {
	var c step.Content
	s.details(&c, s.attrs)
	for _, event := range s.src.Events().All() {
		switch a := (attributes{event.Attributes()}); event.Name() {
		case "gen_ai.tool.message":
			arguments = a.text("content")
		case choiceEvent:
			result, returned = a.lookup("message")
		case detailsEvent:
			s.details(&c, a)
		}
	}
	for _, part := range step.Parts(c.Input) {
		arguments = part.Text
	}
	for m, part := range step.Parts(c.Output) {
		result, returned = part.Text, m.Gap == step.Whole
	}
	if result == "[]" {
		result = ""
	}
	return cmp.Or(known, arguments), result, returned
}

// readStrandsMemory reads the spans of Strands' own store as the GenAI memory operations that they are.
func readStrandsMemory(s *span, operation string) {
	events := map[string]string{}
	for _, event := range s.src.Events().All() {
		if content, ok := (attributes{event.Attributes()}).lookup("content"); ok {
			events[event.Name()] = content
		}
	}
	var arguments object
	if stores := items(s.attrs.text("memory.store.names")); len(stores) == 1 {
		arguments = append(arguments, field{"store_id", stores[0]})
	}
	s.Operation = "search_memory"
	if operation == "memory.add" {
		s.Operation = "create_memory"
	}
	if content, ok := events["memory.content"]; ok {
		arguments = append(arguments, field{"records", value("[" + object{{"content", jsonString(content)}}.json() + "]")})
	}
	if query, ok := events["memory.query"]; ok {
		arguments = append(arguments, field{"query", jsonString(query)})
	}
	s.setCall(s.Operation, "", arguments.json())
	if results, ok := events["memory.results"]; ok {
		var records []string
		for _, record := range items(results) {
			records = append(records, record.fields().json("store_name"))
		}
		s.setResult("[" + strings.Join(records, ",") + "]")
	}
}
