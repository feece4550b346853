package values

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
)

// slip is how a value without a source resembles a known one.
type slip uint8

// The slips, from the likeliest by chance to the least likely.
const (
	unlike slip = iota
	oneOff
	rescaled
	swapped
	otherUnit
)

// codeLike reports whether a value is an identifier, or a run of digits that can be one.
func codeLike(v *facts.Value) bool { return v.Kind == facts.ID || v.Identifies() }

// shapeOf writes each run of letters as "a" and each digit as "0".
func shapeOf(code string) string {
	var shape []byte
	for i := range len(code) {
		switch c := code[i]; {
		case c >= '0' && c <= '9':
			shape = append(shape, '0')
		case c|0x20 < 'a' || c|0x20 > 'z':
			shape = append(shape, c)
		case len(shape) == 0 || shape[len(shape)-1] != 'a':
			shape = append(shape, 'a')
		}
	}
	return string(shape)
}

func slipOf(o, v *facts.Value) slip {
	a, b := o.Code, v.Code
	switch {
	case codeLike(o) && codeLike(v):
		if len(a) < 3 {
			return unlike
		}
		// One person at a host that differs only in its ending, or an address that differs only in its marks.
		if dot := strings.LastIndex(o.Text, "."); dot > strings.Index(o.Text, "@") && strings.Contains(o.Text, "@") && strings.HasPrefix(v.Text, o.Text[:dot+1]) || a == b {
			return oneOff
		}
	case v.Kind == facts.Clock:
		return slip(one(o.Number == v.Number))*otherUnit + slip(one(math.Abs(o.Number-v.Number) == 12*60))*rescaled
	case v.Kind == facts.Date:
		from, to, days := int(o.Number), int(v.Number), o.DaysTo(v)
		if from%100 == to/100%100 && from/100%100 == to%100 || from/100%100 == to/100%100 && from%100 == to%10*10+to%100/10 {
			return swapped
		}
		return slip(one(days == 1 || days == -1 || from/100%100 == to/100%100 && from%10 == to%10 || from%100 == to%100 && (from/100%100 == to/100%100 || math.Abs(float64(days)) <= 31)))
	case o.Unit != nil && v.Unit != nil && o.Unit.Dimension != v.Unit.Dimension:
		return unlike
	case math.Abs(o.Number) == math.Abs(v.Number):
		return otherUnit
	default:
		// A copy may be rounded too.
		if decimals := int(math.Round(-math.Log10(v.Step))); o.Step < v.Step && decimals >= 0 && len(v.Code) >= 4 {
			o = &facts.Value{Kind: o.Kind, Number: o.Number, Step: v.Step, In: o.In, Code: facts.CodeOf(strconv.FormatFloat(o.Number, 'f', decimals, 64))}
		}
		if a, b = significant(o), significant(v); strings.TrimRight(a, "0") == strings.TrimRight(b, "0") && a != "" && (strings.Trim(a, "0") != "1" || sameKey(o, v)) {
			return rescaled
		}
		if len(b) >= 3 && len(a) > len(b) && (v.Rounds(o.Number/10) || v.Rounds(o.Number/100) || v.Rounds(o.Number*10)) {
			return rescaled
		}
		// A slip leaves the decimal point where it is, and one far behind it changes nothing.
		ratio := math.Abs(o.Number / v.Number)
		if v.Unit != nil && v.Unit.Same(o.Unit) && len(a) == 1 && len(b) == 2 && oneEdit(a, b) {
			return oneOff
		}
		if ratio < 0.05 || ratio > 20 || len(a) < 2 || math.Abs(ratio-1) < 1e-7 || len(a) == len(b) && len(strconv.Itoa(int(o.Number))) != len(strconv.Itoa(int(v.Number))) {
			return unlike
		}
	}
	switch {
	case transposed(a, b), len(a) == len(b) && len(a) >= 3 && len(a) <= 4 && a != b && sorted(a) == sorted(b):
		return swapped
	case oneEdit(a, b):
		return oneOff
	}
	return unlike
}

func sorted(digits string) string {
	b := []byte(digits)
	slices.Sort(b)
	return string(b)
}

// significant returns a number's digits without the zeros that only pad its decimals.
func significant(v *facts.Value) string {
	digits := v.Code
	for step := v.Step; step > 0 && step < 0.99 && strings.HasSuffix(digits, "0"); step *= 10 {
		digits = digits[:len(digits)-1]
	}
	return strings.TrimLeft(digits, "0")
}

// transposed reports whether two neighbours have changed places.
func transposed(a, b string) bool {
	i := commonPrefix(a, b)
	return len(a) == len(b) && i+1 < len(a) && a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
}

// oneEdit reports whether one character is replaced, missing or extra.
func oneEdit(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	i := commonPrefix(a, b)
	return len(b)-len(a) == 1 && a[i:] == b[i+1:] || len(a) == len(b) && i < len(a) && a[i+1:] == b[i+1:]
}

func commonPrefix(a, b string) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
