package dialect

import (
	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// toolSpecs reads a tool definition, or a list of them, in any provider's form.
func (p parser) toolSpecs(raw string) []step.ToolSpec {
	if raw == "" {
		return nil
	}
	return p.texts.Tools(xxh3.HashString(raw), func() []step.ToolSpec { return appendSpecs(nil, raw, 0) })
}

func appendSpecs(specs []step.ToolSpec, raw string, depth int) []step.ToolSpec {
	if depth > maxDepth {
		return specs
	}
	for _, item := range items(raw) {
		if text := item.text(); item.str() != "" && fields(text) == nil {
			specs = append(specs, step.ToolSpec{Name: text})
		} else {
			specs = appendSpecs(specs, text, depth+1)
		}
	}
	o := fields(raw)
	if inner := o.get("function", "functionDeclarations", "function_declarations", "toolSpec"); inner.exists() {
		return appendSpecs(specs, inner.raw(), depth+1)
	}
	if !o.has("name") {
		return specs
	}
	return append(specs, step.ToolSpec{
		Name: o.text("name"), Description: o.text("description"),
		Parameters: o.text("parameters", "parameters_json_schema", "parametersJsonSchema", "inputSchema", "input_schema"),
	})
}
