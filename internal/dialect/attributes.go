package dialect

import (
	"slices"

	"go.opentelemetry.io/collector/pdata/pcommon"
)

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
	if v, ok := a.Get(keys[0]); ok && v.Type() == pcommon.ValueTypeInt {
		return max(0, v.Int())
	}
	return value(a.text(keys...)).count()
}
