package checks

import (
	"math"
	"slices"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// With more operands than this, nearly any number could be made of them by chance.
const maxOperands = 24

// operands returns the numbers that a new one may have been computed from: those that its own text
// repeats or has already worked out, then the latest that the agent was shown.
func operands(v *facts.Value, known *facts.Set) []*facts.Value {
	var list []*facts.Value
	add := func(o *facts.Value) {
		if o.Kind == facts.Number && o.Number != 0 && len(list) < maxOperands && !o.Equal(v) &&
			!slices.ContainsFunc(list, func(have *facts.Value) bool { return have.Number == o.Number }) {
			list = append(list, o)
		}
	}
	own, before := v.In.Doc.Values, true
	for i := range own {
		before = before && &own[i] != v
		if before || known.Find(&own[i]) != nil {
			add(&own[i])
		}
	}
	for o := range known.Values() {
		if len(list) == maxOperands {
			break
		}
		add(o)
	}
	return list
}

// restated reports whether a number is a known one, rounded, converted or scaled.
func (w writing) restated(v *facts.Value) bool {
	for o := range w.sources() {
		if o.Kind != facts.Number {
			continue
		}
		x, convertible := o.Unit.Convert(o.Number, v.Unit)
		if !convertible && o.Unit != nil && v.Unit != nil {
			continue
		}
		if !convertible {
			x = o.Number
		}
		if v.Round(x) && (x != o.Number || o.Unit == nil || v.Unit == nil || o.Unit == v.Unit) {
			return true
		}
		if len(v.Code) >= 2 && scaled(o, v) {
			return true
		}
		if o.Unit == nil && v.Unit != nil && !v.Unit.Is(lexicon.Money) && len(v.Code) >= 3 && convertsFromAny(o.Number, v) {
			return true
		}
	}
	return false
}

// scaled knows cents, thousands and fractions: the digits are the same, and a key or a word gave the scale.
func scaled(o, v *facts.Value) bool {
	factors := []float64{1e3, 1e6, 1e9, 100, 0.01, 1e-3, 1e-6, 1e-9}
	if o.Unit != nil && v.Unit != nil {
		if !o.Unit.Is(lexicon.Money) || !o.Alone() {
			return false
		}
		factors = factors[:3]
	}
	return slices.ContainsFunc(factors, func(factor float64) bool { return v.Rounds(o.Number * factor) })
}

// convertsFromAny serves numbers whose unit is in their key, as in weight_kg.
func convertsFromAny(number float64, v *facts.Value) bool {
	return slices.ContainsFunc(v.Unit.Siblings(), func(unit *lexicon.Unit) bool {
		x, _ := unit.Convert(number, v.Unit)
		return v.Rounds(x)
	})
}

// plainlyComputed reports whether a number is exactly the sum, difference or product of two known
// ones, or follows from numbers in its own sentence.
func plainlyComputed(v *facts.Value, known *facts.Set) bool {
	list := slices.DeleteFunc(operands(v, known), func(o *facts.Value) bool { return o.In != v.In && known.Find(o) == nil })
	for i, a := range list {
		for _, b := range list[i:] {
			for op, x := range results(a.Number, b.Number) {
				const simpleOps = 3
				shown := a.In == v.In && b.In == v.In && a.At < v.At && b.At < v.At
				if shown && v.Rounds(x) || op < simpleOps && a.In.Doc == b.In.Doc && math.Abs(x-math.Abs(v.Number)) < 1e-9 {
					return true
				}
			}
		}
	}
	return totalled(v, known)
}

// computed reports whether a number follows from up to three operands by sums, differences,
// products, ratios and percentages, or is the total of a list.
func (w writing) computed(v *facts.Value) bool {
	// The search is slow, and a chain that needs it this often is one of calculations.
	const allowance = 64
	if w.searches++; w.searches > allowance {
		return true
	}
	list := operands(v, w.known)
	hit := func(x float64) bool { return v.Rounds(x) && (v.Step < 1 || len(v.Code) >= 3 || x == math.Trunc(x)) }
	var firsts []float64
	for i, a := range list {
		for _, b := range list[i:] {
			for _, x := range results(a.Number, b.Number) {
				if hit(x) || v.Unit.Is(lexicon.Percent) && hit(100*x) {
					return true
				}
				firsts = append(firsts, x)
			}
		}
	}
	want, tolerance := math.Abs(v.Number), min(v.Step/2, 0.006)
	for _, x := range firsts {
		for _, c := range list {
			for _, y := range results(x, c.Number) {
				if math.Abs(y-want) < tolerance {
					return true
				}
			}
		}
	}
	return totalled(v, w.known)
}

func results(a, b float64) [10]float64 {
	a, b = math.Abs(a), math.Abs(b)
	return [...]float64{a + b, math.Abs(a - b), a * b, a / b, b / a, a * b / 100, a * (1 + b/100), a * (1 - b/100), b * (1 + a/100), b * (1 - a/100)}
}

// totalled reports whether a number is the sum or mean of a run of like numbers in one text.
func totalled(v *facts.Value, known *facts.Set) bool {
	type column struct {
		key  string
		unit *lexicon.Unit
	}
	for _, d := range append(slices.Clone(known.Docs[max(0, len(known.Docs)-maxOperands):]), v.In.Doc) {
		sums, counts := map[column]float64{}, map[column]float64{}
		for i := range d.Values {
			o := &d.Values[i]
			if o.Kind != facts.Number || o == v {
				continue
			}
			c := column{unit: o.Unit}
			if o.Unit == nil {
				c.key = o.In.Key
			}
			sums[c] += o.Number
			if counts[c]++; counts[c] > 1 && (v.Rounds(sums[c]) || v.Step < 1 && v.Rounds(sums[c]/counts[c])) {
				return true
			}
		}
	}
	return false
}

// dateComputed reports whether a date may have been counted from a known one.
func dateComputed(v, from *facts.Value, known *facts.Set) bool {
	days := math.Abs(float64(from.DaysTo(v)))
	for _, o := range operands(v, known) {
		if o.Unit != nil && o.Unit.Dimension == lexicon.Duration || facts.TagsOf(o.Label()).Has(lexicon.Relative) {
			if o.Number == days || o.Number*7 == days || o.Number == days*24 || o.Number == days+1 && days > 1 {
				return true
			}
		}
	}
	return false
}
