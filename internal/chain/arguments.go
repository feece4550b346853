package chain

import (
	"math/big"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

const (
	// maxArgumentValues and maxArgumentDepth bound the comparison of two records of one call.
	maxArgumentValues = 256
	maxArgumentDepth  = 8
	maxNumberBytes    = 40
)

// argument is one plain value of a call, under the nearest key.
type argument struct {
	key   string
	value gjson.Result
}

// alters reports whether a tool's span lacks or changes a value that the model wrote. Spelling, a coerced
// type and a default that the runtime adds are no change, and nor is a record in another shape.
func alters(asked, recorded string) bool {
	if asked == recorded || !isObject(asked) {
		return false
	}
	wrote := arguments(nil, "", gjson.Parse(asked), 0)
	if strings.HasPrefix(recorded, "{'") {
		return reprAlters(wrote, recorded)
	}
	if !isObject(recorded) {
		return false
	}
	got := arguments(nil, "", gjson.Parse(recorded), 0)
	shared := func(a argument) bool {
		return slices.ContainsFunc(got, func(b argument) bool { return a.key == b.key })
	}
	lost := func(a argument) bool { return !slices.ContainsFunc(got, a.equals) }
	return len(got) < maxArgumentValues && slices.ContainsFunc(wrote, shared) && slices.ContainsFunc(wrote, lost)
}

// reprAlters reads Python's repr, in which only integers and texts without escapes are spelled as in JSON.
func reprAlters(wrote []argument, repr string) bool {
	shared := func(a argument) bool { return strings.Contains(repr, "'"+a.key+"': ") }
	lost := func(a argument) bool {
		text := a.text()
		plain := a.value.Type == gjson.String && !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '\\' || r == '\'' }) ||
			a.value.Type == gjson.Number && !strings.ContainsAny(text, ".eE")
		return plain && !strings.Contains(repr, text)
	}
	// An object that a validator made, such as datetime.date(2026, 4, 15), is spelled in its own way.
	return !strings.Contains(repr, "(") && slices.ContainsFunc(wrote, shared) && slices.ContainsFunc(wrote, lost)
}

func isObject(text string) bool {
	return strings.HasPrefix(text, "{") && strings.Count(text, "{")+strings.Count(text, "[") <= maxArgumentValues && gjson.Valid(text)
}

func arguments(list []argument, key string, v gjson.Result, depth int) []argument {
	// Some runtimes parse a value that the model wrote as a string of JSON.
	if v.Type == gjson.String && (isObject(v.Str) || strings.HasPrefix(v.Str, "[") && isObject(`{"":`+v.Str+"}")) {
		v = gjson.Parse(v.Str)
	}
	switch {
	case v.Type == gjson.Null, v.Type == gjson.String && v.Str == "", depth > maxArgumentDepth:
	case v.Type == gjson.JSON:
		object := v.IsObject()
		v.ForEach(func(name, item gjson.Result) bool {
			if object {
				key = name.Str
			}
			list = arguments(list, key, item, depth+1)
			return len(list) < maxArgumentValues
		})
	default:
		list = append(list, argument{key, v})
	}
	return list
}

func (a argument) text() string {
	if a.value.Type == gjson.String {
		return strings.TrimSpace(a.value.Str)
	}
	return a.value.Raw
}

// equals compares numbers digit by digit, since a float cannot tell two 64-bit ids apart.
func (a argument) equals(b argument) bool {
	if a.key != b.key {
		return false
	}
	x, y := a.text(), b.text()
	if x == y || a.value.Type != b.value.Type && strings.EqualFold(x, y) {
		return true
	}
	if a.value.Type != gjson.Number && b.value.Type != gjson.Number || max(len(x), len(y)) > maxNumberBytes {
		return false
	}
	const bits = 256
	first, _, errFirst := big.ParseFloat(x, 10, bits, big.ToNearestEven)
	second, _, errSecond := big.ParseFloat(y, 10, bits, big.ToNearestEven)
	return errFirst == nil && errSecond == nil && first.Cmp(second) == 0
}
