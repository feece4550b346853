package dialect

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// run is what LangGraph's metadata says of a span. Several instrumentations pass it on.
// Every span inside a node inherits the node's metadata.
type run struct{ node, agent, thread, step string }

func langchainRun(metadata func(key string) string) run {
	return run{node: metadata("langgraph_node"), agent: metadata("lc_agent_name"), thread: metadata("thread_id"), step: metadata("langgraph_step")}
}

// runInJSON reads metadata that is one JSON object.
func runInJSON(text string) run {
	metadata := fields(text)
	return langchainRun(func(key string) string { return metadata.text(key) })
}

// owner names the agent of a model or tool call, for as long as the agent's own span has not come.
func (r run) owner() string {
	if isLoopNode(r.node) {
		return r.agent
	}
	return cmp.Or(r.agent, r.node)
}

// isLoopNode knows the nodes of LangGraph's prebuilt agents, middleware included.
func isLoopNode(node string) bool {
	return slices.Contains([]string{"agent", "model", "model_request", "tools", "pre_model_hook", "post_model_hook", "generate_structured_response"}, node) ||
		strings.Contains(node, ".before_") || strings.Contains(node, ".after_")
}

// graphName drops the names that LangChain gives to whatever the application left unnamed.
func graphName(name string) string {
	if name == "LangGraph" || name == "CompiledStateGraph" || strings.HasPrefix(name, "Runnable") {
		return ""
	}
	return name
}

// readRun reads a LangChain chain: a node, a graph, or plumbing inside a node.
func (s *span) readRun(r run, name, input, output string) {
	switch {
	case name != r.node:
		s.Kind, s.Name = step.Workflow, graphName(name)
	case strings.HasPrefix(name, "__"):
	case isLoopNode(name):
		s.Kind, s.Name = step.Cycle, name
	default:
		s.Kind, s.Name, s.First = step.Node, name, r.step == "1"
		s.setValues(input, output)
	}
}

var langchainRoles = map[string]string{
	"human": "user", "HumanMessage": "user", "ai": "assistant", "AIMessage": "assistant", "AIMessageChunk": "assistant",
	"system": "system", "SystemMessage": "system", "tool": "tool", "ToolMessage": "tool",
}

// langchainRole reads the role of a serialised message from its type or class.
func langchainRole(o object) string {
	if class := o.get("id").items(); len(class) > 0 && o.has("lc") {
		return langchainRoles[class[len(class)-1].str()]
	}
	if !o.has("content", "data") {
		return ""
	}
	return langchainRoles[o.get("type").str()]
}

var commandGoto = regexp.MustCompile(`\bgoto=\[?(?:Send\(node=)?'([^']+)'`)

// commandResult reads the Command with which a LangGraph tool updates the state or passes control.
// Its last message is the tool's result.
func commandResult(part *step.Part, o object) (string, bool) {
	if !o.has("goto") || !o.has("update", "lg_name", "graph") {
		return "", false
	}
	destination := o.get("goto")
	if list := destination.items(); len(list) > 0 {
		destination = list[0]
	}
	if target := cmp.Or(destination.str(), destination.get("node").str()); target != "" && !strings.HasPrefix(target, "__") && !isLoopNode(target) {
		part.Steer, part.Target = step.Transfer, target
	}
	messages := o.get("update").get("messages").items()
	if len(messages) > 0 {
		if last := messages[len(messages)-1].fields(); langchainRole(last) == "tool" || last.text("role") == "tool" {
			return messages[len(messages)-1].raw(), true
		}
	}
	return o.text("update"), true
}

// commandRepr reads the same from Python's repr, of which only the destination can be trusted.
func commandRepr(part *step.Part, text string) bool {
	if !strings.HasPrefix(text, "Command(") {
		return false
	}
	if found := commandGoto.FindStringSubmatch(text); found != nil && !isLoopNode(found[1]) && !strings.HasPrefix(found[1], "__") {
		part.Steer, part.Target = step.Transfer, found[1]
	}
	return part.Steer == step.Transfer
}
