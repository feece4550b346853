package facts

import (
	"math"
	"strings"

	"github.com/batondiff/batondiff/internal/lexicon"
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
	Unit *lexicon.Unit
	// Code holds an ID's letters and digits in lower case, or a number's digits.
	Code string
	Kind Kind
	// Spelled is true for a number written in words.
	Spelled bool

	keyed [3]lexicon.Stem

	In *Statement
	// At is the index in In.Tokens of the value's first token.
	At int
}

const monthAndDay = 10000

// Equal reports whether two values can be spellings of one. A unit counts only when both have one.
func (v *Value) Equal(o *Value) bool {
	if v.Kind != o.Kind {
		return (v.Kind == ID || o.Kind == ID) && len(v.Code) >= 4 && v.Code == o.Code
	}
	if v.Kind == ID {
		return v.Code == o.Code
	}
	for _, a := range [2]float64{v.Number, v.Other} {
		for _, b := range [2]float64{o.Number, o.Other} {
			if v.equalReading(a, o, b) {
				return true
			}
		}
	}
	return false
}

func (v *Value) equalReading(a float64, o *Value, b float64) bool {
	switch v.Kind {
	case Date:
		return a == b || min(a, b) < monthAndDay && int(a)%monthAndDay == int(b)%monthAndDay
	case Clock:
		return a == b
	}
	a, b = math.Abs(a), math.Abs(b)
	switch {
	case v.Unit != nil && o.Unit != nil:
		converted, ok := v.Unit.Convert(a, o.Unit)
		return ok && same(converted, b)
	case v.Unit.Is(lexicon.Percent) && same(a/100, b), o.Unit.Is(lexicon.Percent) && same(a, b/100):
		return true
	}
	return same(a, b)
}

func same(a, b float64) bool { return math.Abs(a-b) <= 1e-13*math.Abs(a) }

// Rounds reports whether the number can be x rounded or cut to the digits that it shows.
func (v *Value) Rounds(x float64) bool {
	x = math.Abs(x)
	return v.within(x-math.Abs(v.Number)) || v.Other != v.Number && v.within(x-math.Abs(v.Other))
}

func (v *Value) within(gap float64) bool {
	return math.Abs(gap) <= v.Step*0.5001 || v.Step < 1 && gap > 0 && gap < v.Step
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

// keys returns what any equal value shares with this one, so that sets can look it up. Unused ones are zero.
func (v *Value) keys() (keys [3]lexicon.Stem) {
	keys[0] = v.Identity()
	if v.Other != v.Number {
		keys[1] = readingKey(v.Kind, v.Other)
	}
	if v.Kind == Number && len(v.Code) >= 4 {
		keys[2] = lexicon.Literal(v.Code)
	}
	return keys
}

// Identity is equal for the usual spellings of one value.
func (v *Value) Identity() lexicon.Stem {
	if v.Kind == ID {
		return lexicon.Literal(v.Code)
	}
	return readingKey(v.Kind, v.Number)
}

// readingKey leaves out a date's year, and the last bits of a number, which arithmetic changes.
func readingKey(kind Kind, reading float64) lexicon.Stem {
	if kind == Date {
		reading = math.Mod(reading, monthAndDay)
	}
	const spread = 0x9e3779b97f4a7c15
	bits := uint64(math.Float32bits(float32(math.Abs(reading))))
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
	return Topic(v.In.KeyTokens, before, after)
}

// Identifies reports whether the value names something: a code, or digits under a key such as customer_id.
func (v *Value) Identifies() bool {
	if v.Kind != Number {
		return v.Kind == ID && v.Distinctive()
	}
	return v.Text == v.Code && (len(v.Code) >= 7 || v.In.KeyTags.Has(lexicon.Reference) && v.Alone())
}
