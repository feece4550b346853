package dialect

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"
	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/step"
)

// flat is one element of a list that was flattened to attributes named prefix.N.key.
type flat []flatField

type flatField struct{ key, value string }

// unflatten gathers the elements under a prefix, in the order of their numbers.
func unflatten(all func(func(string, string) bool), prefix string) []flat {
	elements := map[int]flat{}
	for key, value := range all {
		if rest, ok := strings.CutPrefix(key, prefix); ok {
			number, key, _ := strings.Cut(rest, ".")
			if n, err := strconv.Atoi(number); err == nil {
				elements[n] = append(elements[n], flatField{strings.TrimPrefix(key, "message."), value})
			}
		}
	}
	var out []flat
	for _, n := range slices.Sorted(maps.Keys(elements)) {
		out = append(out, elements[n])
	}
	return out
}

func (a attributes) list(prefix string) []flat {
	return unflatten(func(yield func(string, string) bool) {
		a.Range(func(key string, v pcommon.Value) bool {
			return !strings.HasPrefix(key, prefix) || yield(key, valueText(v))
		})
	}, prefix)
}

func (f flat) list(prefix string) []flat {
	return unflatten(func(yield func(string, string) bool) {
		for _, field := range f {
			if !yield(field.key, field.value) {
				return
			}
		}
	}, prefix)
}

func (f flat) text(keys ...string) string {
	for _, field := range f {
		if slices.Contains(keys, field.key) {
			return field.value
		}
	}
	return ""
}

// hash ignores the order of the attributes, which exporters do not keep.
func (f flat) hash() (sum uint64) {
	for _, field := range f {
		sum += xxh3.HashStringSeed(field.value, xxh3.HashString(field.key))
	}
	return sum
}

// flattened reads messages in OpenInference's or OpenLLMetry's flattened form.
func (p parser) flattened(a attributes, prefix, role string) (out []*step.Message) {
	for _, f := range a.list(prefix) {
		out = append(out, p.texts.Messages(f.hash()+xxh3.HashString(role), func() []*step.Message { return f.message(role) })...)
	}
	return out
}

func (f flat) message(role string) []*step.Message {
	d := draft{role: cmp.Or(f.text("role"), role)}
	d.Name, d.Finish = f.text("name"), finishReason(f.text("finish_reason"))
	contents := []string{f.text("content")}
	for _, block := range append(f.list("contents."), f.list("content.")...) {
		switch blockKinds[folded(block.text("message_content.type"))] {
		case mediaBlock:
			d.Media = true
		case hiddenBlock, callBlock:
		default:
			if text := block.text("message_content.text", ""); text != contents[0] {
				contents = append(contents, text)
			}
		}
	}
	if id := f.text("tool_call_id"); isToolRole(d.role) || id != "" {
		d.add(resultPart(id, d.Name, strings.Join(contents, "\n")))
		d.Name = ""
		return d.finish()
	}
	for _, content := range contents {
		d.addContent(content)
	}
	for _, call := range f.list("tool_calls.") {
		d.add(callPart(call.text("tool_call.id", "id"), call.text("tool_call.function.name", "name"), call.text("tool_call.function.arguments", "arguments")))
	}
	if name := f.text("function_call_name"); name != "" {
		d.add(callPart("", name, f.text("function_call_arguments_json")))
	}
	return d.finish()
}
