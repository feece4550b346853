package diff

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
)

// Value returns a field as the last text that has it gives it: nil, a bool, an int64, a float64,
// a string, or a list or map of those.
func (t *Term) Value(texts *facts.Set) any {
	var places []place
	for at := range t.places(texts) {
		if len(places) > 0 && at.Doc != places[0].Doc {
			break
		}
		places = append(places, at)
	}
	object, labelled := map[string]any{}, any(nil)
	for _, at := range slices.Backward(places) {
		switch {
		case t.isKey(at.Statement):
			collect(object, "", at.Statement)
		case t.Names(at.Statement):
			collect(object, at.Key, at.Statement)
		case labelled == nil:
			labelled = typed(at)
		}
	}
	if value, ok := object[""]; ok {
		return value
	} else if len(object) > 0 {
		return object
	}
	return labelled
}

// Values returns the fields of some texts by their keys. A later text's field replaces an earlier one's.
func Values(docs []*facts.Doc) map[string]any {
	all := map[string]any{}
	for _, d := range docs {
		own := map[string]any{}
		for s := range d.All() {
			if s.Key != "" {
				collect(own, s.Key, s)
			}
		}
		for key, value := range own {
			all[key] = value
		}
	}
	return all
}

func collect(object map[string]any, key string, s *facts.Statement) {
	value := typed(place{s, typedValue(s)})
	switch earlier := object[key].(type) {
	case nil:
		object[key] = value
	case []any:
		object[key] = append(earlier, value)
	default:
		if text, ok := earlier.(string); ok && !s.Whole {
			object[key] = text + " " + s.Text
		} else {
			object[key] = []any{earlier, value}
		}
	}
}

func typed(f place) any {
	const exactIntegers = 1 << 53
	v := f.value
	yes, isBool := f.Bool()
	switch {
	case v == nil && f.Empty():
		return nil
	case v == nil && isBool:
		return yes
	case v == nil:
		return f.Text
	case v.Kind == facts.Date && v.Number == v.Other && v.Number > 1e7:
		day := int(v.Number)
		return fmt.Sprintf("%04d-%02d-%02d", day/10000, day/100%100, day%100)
	case v.Kind != facts.Number || math.Abs(v.Number) >= exactIntegers || v.Number >= 1 && strings.HasPrefix(v.Text, "0"):
		return v.Text
	case v.Number == math.Trunc(v.Number):
		return int64(v.Number)
	}
	return v.Number
}
