package facts

import (
	"math"
	"strings"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// Kind is the type of a value.
type Kind uint8

// The kinds of value.
const (
	Number Kind = iota + 1
	Date
	Clock
	// ID is a code, an address or a URL: text that is right only when it is exact.
	ID
)

// Value is one typed value, with its spelling removed.
type Value struct {
	// Text is the value as written.
	Text string
	// Number is an amount, a date as YYYYMMDD with year 0 when none is given, or minutes after midnight.
	Number float64
	// Other is the second reading of "1.234", "03/04/2026" or "3:00", and otherwise equals Number.
	Other float64
	// Step is the size of a number's last written digit.
	Step float64
	// Unit is a number's unit or currency, or a time's zone.
	Unit *lexicon.Unit
	// Code holds an ID's letters and digits in lower case, or a number's digits.
	Code string
	Kind Kind
	// Spelled is true for a number written in words.
	Spelled bool

	In *Statement
	// At is the index in In.Tokens of the value's first token.
	At int
}

const monthAndDay = 10000

// Equal reports whether two values are spellings of one. A unit or a zone counts only when both have one.
func (v *Value) Equal(o *Value) bool {
	if v.Kind != o.Kind {
		return (v.Kind == ID || o.Kind == ID) && len(v.Code) >= 4 && v.Code == o.Code
	}
	if v.Kind == ID {
		return v.Code == o.Code && (!strings.Contains(v.Text, "@") || !strings.Contains(o.Text, "@") || strings.EqualFold(v.Text, o.Text))
	}
	return v.equalReading(v.Number, o, o.Number) || v.Other != v.Number && v.equalReading(v.Other, o, o.Number) ||
		o.Other != o.Number && (v.equalReading(v.Number, o, o.Other) || v.equalReading(v.Other, o, o.Other))
}

func (v *Value) equalReading(a float64, o *Value, b float64) bool {
	switch {
	case v.Kind == Date:
		return a == b || min(a, b) < monthAndDay && int(a)%monthAndDay == int(b)%monthAndDay
	case v.Unit != nil && o.Unit != nil:
		for converted := range v.Unit.Conversions(a, o.Unit) {
			if same(converted, b) {
				return true
			}
		}
		return false
	case v.hundredths() && same(a/100, b), o.hundredths() && same(a, b/100):
		return true
	}
	return same(a, b)
}

func (v *Value) hundredths() bool { return v.Unit.Is(lexicon.Percent) || v.Unit.Minor() }

// same allows for the last bits, which a conversion changes, and no more: 15 digits may be an identifier.
func same(a, b float64) bool { return math.Abs(a-b) <= 5e-16*math.Abs(a) }

// Approximates reports whether the number is another one rounded, in any unit, whatever their signs.
func (v *Value) Approximates(o *Value) bool {
	switch {
	case v.Kind != Number || o.Kind != Number || v.Identifies() && o.Identifies() && v.Step == 1 && !strings.HasSuffix(v.Code, "00"):
		return false
	case v.Unit == nil || o.Unit == nil:
		return v.Round(o.Number) || o.Other != o.Number && v.Round(o.Other) || v.hundredths() && math.Abs(o.Number) < 10 && v.Round(100*o.Number) ||
			o.hundredths() && v.Step < 1 && v.Rounds(o.Number/100)
	}
	for _, reading := range [...]float64{o.Number, o.Other} {
		for converted := range o.Unit.Conversions(reading, v.Unit) {
			if v.Round(converted) {
				return true
			}
		}
	}
	return false
}

// Rounds reports whether the number can be x rounded or cut to the digits that it shows.
func (v *Value) Rounds(x float64) bool {
	x = math.Abs(x)
	return v.within(x-math.Abs(v.Number)) || v.Other != v.Number && v.within(x-math.Abs(v.Other))
}

func (v *Value) within(gap float64) bool {
	return math.Abs(gap) <= v.Step*0.5001 || v.Step < 1 && gap > 0 && gap < v.Step*0.9999
}

// Round reports whether the number is x as people round it: 18,450 to "18,000" or "about 18.5k".
func (v *Value) Round(x float64) bool {
	if v.Rounds(x) {
		return true
	}
	step := v.Step
	for zeros := strings.TrimSuffix(v.Code, "0"); v.Step >= 1 && len(zeros) < len(v.Code) && zeros != ""; zeros = zeros[:len(zeros)-1] {
		step *= 10
		if zeros[len(zeros)-1] != '0' {
			break
		}
	}
	gap := math.Abs(math.Abs(x) - math.Abs(v.Number))
	return (gap <= step/2 || gap < step && v.In.Tags.Has(lexicon.Approximate)) && gap <= 0.06*math.Abs(x)
}

// Identity is equal for the usual spellings of one value.
func (v *Value) Identity() lexicon.Stem {
	if v.Kind == ID {
		return lexicon.Literal(v.Code)
	}
	return readingKey(v.Kind, v.Number)
}

// readingKey leaves out a date's year, and a number's sign and last bits.
func readingKey(kind Kind, reading float64) lexicon.Stem {
	if kind == Date {
		reading = math.Mod(reading, monthAndDay)
	}
	const spread = 0x9e3779b97f4a7c15
	const dropped = 12
	bits := (math.Float64bits(math.Abs(reading)) + 1<<(dropped-1)) >> dropped
	return lexicon.Stem((bits<<3+uint64(kind))*spread>>32) | 1
}

// Distinctive reports whether the value is unlikely to turn up by chance.
func (v *Value) Distinctive() bool {
	switch v.Kind {
	case ID:
		return len(v.Code) >= 3
	case Number:
		return v.Unit != nil || !v.Spelled && (len(v.Code) >= 3 || len(v.Code) == 2 && v.Number > 12)
	}
	return true
}

// Alone reports whether the value is all that its field holds.
func (v *Value) Alone() bool {
	s := v.In
	if s.Key == "" || !s.Whole || len(s.Values) != 1 {
		return false
	}
	for _, t := range s.Tokens {
		if !t.Tags.Has(Valued) {
			return false
		}
	}
	return true
}

const labelReach = 4

// Near returns the tokens of the value's clause that stand just before it, and just after it.
func (v *Value) Near() (before, after []Token) {
	tokens := v.In.Tokens
	from, to := v.At, v.At+1
	for from > 0 && v.At-from < labelReach && !tokens[from-1].Tags.Has(Valued) && (from == v.At || !tokens[from].Tags.Has(Break)) {
		from--
	}
	for to < len(tokens) && tokens[to].Tags.Has(Valued) && v.Kind == Date {
		to++
	}
	end := to
	for end < len(tokens) && end-to < labelReach-1 && !tokens[end].Tags.Has(Valued|Break) {
		end++
	}
	return tokens[from:v.At], tokens[to:end]
}

// Label returns the words that say what the value is: its key's, and its neighbours'.
func (v *Value) Label() []Token {
	before, after := v.Near()
	key := v.In.KeyTokens
	// The "kg" of weight_kg is its unit.
	if last := len(key) - 1; last > 0 && v.Unit != nil && lexicon.Find(v.In.Key[key[last].Start:key[last].End]).Unit == v.Unit {
		key = key[:last]
	}
	return Topic(key, before, after)
}

// Identifies reports whether the value names something: a code, or digits under a key such as customer_id.
func (v *Value) Identifies() bool {
	if v.Kind != Number {
		return v.Kind == ID && v.Distinctive()
	}
	named := len(v.Code) >= 5 && v.At > 0 && v.In.Tokens[v.At-1].Tags.Has(lexicon.Reference) || len(v.Code) >= 3 && byteAt(v.In.Text, int(v.In.Tokens[v.At].Start)-1) == '#'
	return v.Text == v.Code && (len(v.Code) >= 7 || named || v.In.KeyTags.Has(lexicon.Reference) && v.Alone())
}
