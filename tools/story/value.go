package story

import (
	"encoding/json"
	"strings"

	"go.yaml.in/yaml/v3"
)

// nodeJSON writes a value as JSON, with its keys in order and its numbers as they were spelled.
func nodeJSON(n *yaml.Node) string {
	var items []string
	switch n.Kind {
	case yaml.MappingNode:
		for i := 0; i < len(n.Content); i += 2 {
			items = append(items, toJSON(n.Content[i].Value)+":"+nodeJSON(n.Content[i+1]))
		}
		return "{" + strings.Join(items, ",") + "}"
	case yaml.SequenceNode:
		for _, item := range n.Content {
			items = append(items, nodeJSON(item))
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	switch n.ShortTag() {
	case "!!null":
		return "null"
	case "!!bool", "!!int", "!!float":
		if literal := strings.ToLower(n.Value); json.Valid([]byte(literal)) {
			return literal
		}
	}
	return toJSON(n.Value)
}

// toJSON leaves <, > and & as they are, as Python and JavaScript SDKs do.
func toJSON(v any) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		panic(err) // This package passes only strings and its own message types.
	}
	return strings.TrimSuffix(b.String(), "\n")
}
