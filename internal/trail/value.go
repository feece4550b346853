package trail

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/record"
)

// Value returns a field as the last text that has it gives it: nil, a bool, an int64, a float64,
// a string, or a list or map of those.
func (t *Trails) Value(f *Field, docs []*facts.Doc) any {
	for _, d := range slices.Backward(docs) {
		object := map[string]any{}
		for _, s := range t.stated(f, d) {
			key := s.Key
			if f.isKey(s) {
				key = ""
			}
			collect(object, key, s)
		}
		if value, ok := object[""]; ok {
			return value
		} else if len(object) > 0 {
			return object
		}
		if labelled := f.labelled(d); len(labelled) > 0 {
			return typed(labelled[0])
		}
	}
	return nil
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
	value := typed(diff.FactOf(s))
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

func typed(f diff.Fact) any {
	const exactIntegers = 1 << 53
	v := f.Value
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

// Gain is how a turn's confidence compares with that of the surest of its senders.
type Gain struct {
	From, To record.Point
	Hop      *diffed.Hop
}

// Size is free of the noise of subtraction: 0.8 less 0.6 is 0.2.
func (g Gain) Size() float64 {
	const places = 1e6
	return math.Round((g.To.Confidence-g.From.Confidence)*places) / places
}

// ConfidenceGain looks past senders that state none. It reports false when either end states none.
func ConfidenceGain(to *diffed.Turn, hops []*diffed.Hop) (Gain, bool) {
	level, stated := checks.Confidence(to)
	g, found := Gain{To: record.Point{Agent: to.Agent, Confidence: level}}, false
	for _, h := range Upstream(hops) {
		direct := slices.Contains(hops, h)
		if found && !direct {
			break
		}
		if level, ok := checks.Confidence(h.Sender); ok && h.Sender != to && (!found || level > g.From.Confidence) {
			g.From, g.Hop, found = record.Point{Agent: h.Sender.Agent, Confidence: level}, h, true
			if !direct {
				g.Hop = hops[len(hops)-1]
			}
		}
	}
	return g, stated && found
}
