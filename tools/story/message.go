package story

import (
	"encoding/json"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"
)

// message and part follow the JSON schemas of the GenAI conventions.
type message struct {
	Role         string `json:"role"`
	Parts        []part `json:"parts"`
	FinishReason string `json:"finish_reason,omitempty"`
}

type part struct {
	Type      string          `json:"type"`
	Content   *string         `json:"content,omitempty"`
	ID        string          `json:"id,omitempty"`
	Name      string          `json:"name,omitempty"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
	Response  json.RawMessage `json:"response,omitempty"`
}

func textParts(text string) []part { return []part{{Type: "text", Content: &text}} }

func userMessage(text string) message { return message{Role: "user", Parts: textParts(text)} }

// taskParameter is the one parameter of an agent that is offered as a tool.
const taskParameter = "input"

// toolDefinitions lists the tools that a turn declares or calls, in order of their names.
func toolDefinitions(t Turn) []map[string]any {
	parameters := map[string][]string{}
	for name, declared := range t.Tools {
		parameters[name] = slices.Clone(declared)
	}
	for _, step := range t.Steps {
		switch {
		case step.Delegate != nil:
			parameters[step.Delegate.Agent] = []string{taskParameter}
		case step.Call != "":
			parameters[step.Call] = append(parameters[step.Call], keys(step.Args)...)
		}
	}
	var definitions []map[string]any
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		properties := map[string]struct{}{}
		for _, parameter := range parameters[name] {
			properties[parameter] = struct{}{}
		}
		definitions = append(definitions, map[string]any{
			"type": "function", "name": name,
			"parameters": map[string]any{"type": "object", "properties": properties},
		})
	}
	return definitions
}

func keys(mapping yaml.Node) []string {
	var names []string
	for i := 0; i < len(mapping.Content); i += 2 {
		names = append(names, mapping.Content[i].Value)
	}
	return names
}
