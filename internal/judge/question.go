package judge

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// bytesPerToken is on the low side for English and JSON, so that an estimate is seldom short.
const bytesPerToken = 3

// question is one request to the model. Only data holds text from traces, and it is JSON.
type question struct {
	topic  string
	task   string
	data   string
	schema schema
}

func (q question) tokens() int { return (len(preamble) + len(q.task) + len(q.data)) / bytesPerToken }

// quoted writes trace text as JSON, from which no text can break out.
func quoted(data any) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(data) // Only strings, numbers and lists of them are written.
	// Local servers read a chat template's own tokens, such as <|im_end|>, even inside a message.
	return strings.ReplaceAll(strings.TrimSpace(b.String()), "<", `\u003c`)
}

// schema is a JSON Schema, of the subset that every server with structured output takes.
type schema map[string]any

var textSchema = schema{"type": "string"}

// objectSchema requires every property. Models write them in the order of their names.
func objectSchema(properties map[string]schema) schema {
	return schema{"type": "object", "properties": properties, "required": slices.Sorted(maps.Keys(properties)), "additionalProperties": false}
}

func rangeSchema(low, high int) schema {
	var values []int
	for n := low; n <= high; n++ {
		values = append(values, n)
	}
	return schema{"type": "integer", "enum": values}
}
