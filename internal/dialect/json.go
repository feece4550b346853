package dialect

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/pdata/pcommon"
)

// maxDepth bounds how many envelopes are opened, each of which costs a pass over the text.
const maxDepth = 8

// object is a JSON object whose fields were read in one pass.
type object []field

type field struct {
	key   string
	value gjson.Result
}

// get returns the first of the keys that is present and not null.
func (o object) get(keys ...string) gjson.Result {
	for _, key := range keys {
		for i := range o {
			if o[i].key == key && o[i].value.Type != gjson.Null {
				return o[i].value
			}
		}
	}
	return gjson.Result{}
}

func (o object) has(keys ...string) bool { return o.get(keys...).Exists() }

func (o object) text(keys ...string) string { return jsonText(o.get(keys...)) }

// only reports whether the object has no keys but these.
func (o object) only(keys ...string) bool {
	return !slices.ContainsFunc(o, func(f field) bool { return !slices.Contains(keys, f.key) })
}

// json writes the object without some keys. It returns "" when no others remain.
func (o object) json(without ...string) string {
	var out []byte
	separator := byte('{')
	for _, f := range o {
		if !slices.Contains(without, f.key) {
			out = append(gjson.AppendJSONString(append(out, separator), f.key), ':')
			out, separator = append(out, f.value.Raw...), ','
		}
	}
	if out == nil {
		return ""
	}
	return string(append(out, '}'))
}

// fields reads a JSON object. It returns nil for anything else, a cut object included.
func fields(raw string) object {
	if raw = strings.TrimSpace(raw); !strings.HasPrefix(raw, "{") {
		return nil
	}
	o := make(object, 0, 4)
	if !members(raw, func(key, value gjson.Result) { o = append(o, field{key.Str, value}) }) {
		return nil
	}
	return o
}

// items reads a JSON array. It returns nil for anything else, a cut array included.
func items(raw string) []gjson.Result {
	if raw = strings.TrimSpace(raw); !strings.HasPrefix(raw, "[") {
		return nil
	}
	list := []gjson.Result{}
	if !members(raw, func(_, value gjson.Result) { list = append(list, value) }) {
		return nil
	}
	return list
}

// members visits the members of an array or object, and reports whether raw holds just these, whole.
// It stands in for gjson.Valid, which is slower and recurses without a limit.
func members(raw string, visit func(key, value gjson.Result)) bool {
	end, separator, whole := 1, "", true
	gjson.Result{Type: gjson.JSON, Raw: raw}.ForEach(func(key, value gjson.Result) bool {
		start := value.Index
		if key.Type == gjson.String {
			start = key.Index
		}
		if whole = start >= end && strings.TrimSpace(raw[end:start]) == separator; whole {
			end, separator = min(value.Index+len(value.Raw), len(raw)), ","
			visit(key, value)
		}
		return whole
	})
	closer := "]"
	if raw[0] == '{' {
		closer = "}"
	}
	return whole && strings.TrimSpace(raw[end:]) == closer
}

// isCut reports whether raw starts as a JSON object, or an array of them, and does not end as one.
func isCut(raw string) bool {
	raw = strings.TrimSpace(raw)
	opens := strings.HasPrefix(strings.TrimLeft(raw[:min(len(raw), 64)], "[ \n"), `{"`)
	return opens && !members(raw, func(_, _ gjson.Result) {})
}

// unquote returns the text of a JSON string, and anything else as it is.
func unquote(raw string) string {
	if trimmed := strings.TrimSpace(raw); len(trimmed) >= 2 && trimmed[0] == '"' && trimmed[len(trimmed)-1] == '"' {
		if v := gjson.Parse(trimmed); len(v.Raw) == len(trimmed) {
			return v.Str
		}
	}
	return raw
}

// jsonText gives a string's text, nothing for null, and any other value as JSON.
func jsonText(v gjson.Result) string {
	switch v.Type {
	case gjson.String:
		return v.Str
	case gjson.Null:
		return ""
	default:
		return v.Raw
	}
}

func jsonString(text string) gjson.Result {
	return gjson.ParseBytes(gjson.AppendJSONString(nil, text))
}

// valueText gives an attribute's text, or a structured one as JSON.
func valueText(v pcommon.Value) string {
	if v.Type() == pcommon.ValueTypeBytes {
		return string(v.Bytes().AsRaw())
	}
	return v.AsString()
}

// attributes reads a map of attributes as text, whatever their types.
type attributes struct{ pcommon.Map }

// lookup returns the first of the keys that is present.
func (a attributes) lookup(keys ...string) (string, bool) {
	for _, key := range keys {
		if v, ok := a.Get(key); ok {
			return valueText(v), true
		}
	}
	return "", false
}

func (a attributes) text(keys ...string) string {
	text, _ := a.lookup(keys...)
	return text
}

func (a attributes) has(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { _, ok := a.Get(key); return ok })
}

func (a attributes) count(keys ...string) int64 {
	return max(0, gjson.Parse(a.text(keys...)).Int())
}
