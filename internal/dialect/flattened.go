package dialect

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// flat is one element of a list that was flattened to attributes named prefix.N.key.
type flat []flatField

type flatField struct {
	element    int
	key, value string
}

// cutNumber makes a field of prefix.N.key.
func cutNumber(key, prefix string) (field flatField, ok bool) {
	rest, ok := strings.CutPrefix(key, prefix)
	if !ok {
		return field, false
	}
	number, key, _ := strings.Cut(rest, ".")
	n, err := strconv.Atoi(number)
	return flatField{element: n, key: strings.TrimPrefix(key, "message.")}, err == nil
}

// elements splits fields into their elements, in the order of their numbers.
func elements(all flat) (list []flat) {
	slices.SortStableFunc(all, func(a, b flatField) int { return cmp.Compare(a.element, b.element) })
	for from, to := 0, 1; from < len(all); to++ {
		if to == len(all) || all[to].element != all[from].element {
			list, from = append(list, all[from:to]), to
		}
	}
	return list
}

// list gathers the elements under a prefix.
func (a attributes) list(prefix string) []flat {
	var all flat
	for key, v := range a.All() {
		if field, ok := cutNumber(key, prefix); ok {
			field.value = valueText(v)
			all = append(all, field)
		}
	}
	return elements(all)
}

func (f flat) list(prefix string) []flat {
	var all flat
	for _, outer := range f {
		if field, ok := cutNumber(outer.key, prefix); ok {
			field.value = outer.value
			all = append(all, field)
		}
	}
	return elements(all)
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
		sum += xxh3.HashString(field.value) * (xxh3.HashString(field.key) | 1)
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
		switch blockKindOf(block.text("message_content.type")) {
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
