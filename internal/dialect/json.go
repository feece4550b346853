package dialect

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// maxDepth bounds how many envelopes are opened, each of which costs a pass over the text.
const maxDepth = 8

// value is one JSON value, not yet decoded. A missing one is empty.
type value string

func (v value) raw() string    { return string(v) }
func (v value) exists() bool   { return v != "" && v != "null" }
func (v value) isObject() bool { return v != "" && v[0] == '{' }
func (v value) isArray() bool  { return v != "" && v[0] == '[' }
func (v value) isString() bool { return v != "" && v[0] == '"' }
func (v value) isTrue() bool   { return v == "true" }
func (v value) count() int64   { return max(0, gjson.Parse(v.raw()).Int()) }

func (v value) fields() object       { return fields(string(v)) }
func (v value) items() []value       { return items(string(v)) }
func (v value) get(key string) value { return v.fields().get(key) }

// str gives a string's text, and nothing for other values.
func (v value) str() string {
	if !v.isString() {
		return ""
	}
	return unescape(v.raw())
}

// text gives a string's text, nothing for null, and any other value as JSON.
func (v value) text() string {
	if v.isString() || !v.exists() {
		return v.str()
	}
	return v.raw()
}

// object is a JSON object whose fields were read in one pass.
type object []field

type field struct {
	key   string
	value value
}

// get returns the first of the keys that is present and not null.
func (o object) get(keys ...string) value {
	for _, key := range keys {
		for i := range o {
			if o[i].key == key && o[i].value.exists() {
				return o[i].value
			}
		}
	}
	return ""
}

func (o object) has(keys ...string) bool { return o.get(keys...).exists() }

func (o object) text(keys ...string) string { return o.get(keys...).text() }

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
			out, separator = append(out, f.value...), ','
		}
	}
	if out == nil {
		return ""
	}
	return string(append(out, '}'))
}

// usualMembers is room that stays on the caller's stack, since fields and items are inlined.
const usualMembers = 8

// fields reads a JSON object. It returns nil for anything else, a cut object included.
func fields(raw string) object { return appendFields(make(object, 0, usualMembers), raw) }

func appendFields(o object, raw string) object {
	if raw = strings.TrimSpace(raw); !strings.HasPrefix(raw, "{") {
		return nil
	}
	m := membersOf(raw)
	for key, v := m.next(); v != ""; key, v = m.next() {
		o = append(o, field{key.str(), v})
	}
	if !m.whole() {
		return nil
	}
	return o
}

// items reads a JSON array. It returns nil for anything else, a cut array included.
func items(raw string) []value { return appendItems(make([]value, 0, usualMembers), raw) }

func appendItems(list []value, raw string) []value {
	if raw = strings.TrimSpace(raw); !strings.HasPrefix(raw, "[") {
		return nil
	}
	m := membersOf(raw)
	for _, v := m.next(); v != ""; _, v = m.next() {
		list = append(list, v)
	}
	if !m.whole() {
		return nil
	}
	return list
}

// isCut reports whether raw starts as a JSON object, or an array of them, and does not end as one.
func isCut(raw string) bool {
	raw = strings.TrimSpace(raw)
	const space = " \t\r\n"
	inside, ok := strings.CutPrefix(strings.TrimLeft(raw[:min(len(raw), 64)], "["+space), "{")
	if !ok || !strings.HasPrefix(strings.TrimLeft(inside, space), `"`) {
		return false
	}
	m := membersOf(raw)
	return !m.whole()
}

// unquote returns the text of a JSON string, and anything else as it is.
func unquote(raw string) string {
	if trimmed := strings.TrimSpace(raw); strings.HasPrefix(trimmed, `"`) && stringEnd(trimmed, 0) == len(trimmed) {
		return unescape(trimmed)
	}
	return raw
}

func jsonString(text string) value { return value(gjson.AppendJSONString(nil, text)) }
