package values

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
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

// original returns the known value that one without a source most likely stands for, or nil.
func (w writing) original(v *facts.Value) (best *facts.Value) {
	const far, near, allowance = 4000, 128, 2_000_000
	rank, label, left := 0, v.Label(), far
	if w.compared > allowance {
		left = near
	}
	consider := func(o *facts.Value) {
		if o.Kind != v.Kind && (!codeLike(o) || !codeLike(v)) {
			return
		}
		how := slipOf(o, v)
		if how == unlike && (!w.passesOn() || o.Unit != nil && v.Unit != nil && o.Unit.Dimension != v.Unit.Dimension) {
			return
		}
		named := min(facts.Shared(label, o.In.KeyTokens, o.In.Tokens[max(0, o.At-4):min(len(o.In.Tokens), o.At+4)]), 2)
		if sameKey(o, v) {
			named = 3
		}
		if how == unlike && named == 0 && (v.Kind == facts.Number && (v.Unit == nil || o.Unit == nil) || !w.acts() && v.Kind != facts.Number) {
			return
		}
		r := 1 + 4*min(int(how), 1)*min(len(v.Code)+3*one(v.Kind != facts.Number), 4)/2 + 2*int(how) + 3*named + one(!o.In.Listed)
		if r+4 > rank && diff.Grounds(o, w.own).Grade == diff.Absent {
			r += 4
		}
		if r > rank {
			best, rank = o, r
		}
	}
	for o := range w.shown.Values() {
		if w.compared, left = w.compared+1, left-1; left < 0 {
			break
		}
		consider(o)
	}
	// However far back a value lies, its name still finds it.
	for i := 0; i < len(label) && left < 0; i++ {
		for s := range w.shown.With(label[i].Stem) {
			for j := range s.Values[:min(len(s.Values), 4)] {
				consider(&s.Values[j])
			}
			if left--; left < -near {
				break
			}
		}
	}
	return best
}

func one(when bool) int {
	if when {
		return 1
	}
	return 0
}

func sameKey(a, b *facts.Value) bool {
	return a.In.KeyID() == b.In.KeyID() && a.In.Key != "" && a.In.Whole && b.In.Whole && len(a.In.Values) == len(b.In.Values) && len(a.In.Tokens) <= 3
}

func (w writing) mutated(o, v *facts.Value, fit float64) {
	source, how := w.Stated(o.In, o), slipOf(o, v)
	label, origin, digits := v.Label(), source.Source(), len(strings.TrimRight(significant(v), "0"))
	stated := source.In(w.own)
	shared, asField := facts.Shared(label, o.Label()), sameKey(o, v) || stated.Grade == diff.Changed && stated.Value == v
	// The setting alone proves nothing: something must tie the two values together.
	named := asField || shared > 0
	if how == unlike && (chosen(v) || !named || codeLike(v) && shapeOf(o.Text) != shapeOf(v.Text)) || v.Kind == facts.ID && len(v.Code) < 4 && !sameKey(o, v) {
		return
	}
	// Among many known numbers, some will resemble any short one.
	if v.Kind == facts.Number && !named && (len(significant(v)) < 2 || digits < 3 && how != otherUnit && v.Unit == nil || digits < 4 && len(o.In.Doc.Values) > 24) {
		return
	}
	// With no label in common, other digits in another unit are another quantity. So are grams and tonnes.
	if v.Kind == facts.Number && !named && v.Unit != nil && o.Unit != nil && !v.Unit.Same(o.Unit) && (how != otherUnit || farApart(o.Unit, v.Unit)) {
		return
	}
	// A new event's end is no change of another event's, nor a payment's date of an older payment's.
	ofAnother := w.entry.Kind == chain.Called && origin.Origin == diff.Tool && !w.names(source.Owner())
	makesNew := ofAnother && w.entry.Verb.Is("create", "schedule", "book")
	if how == unlike && (v.Kind == facts.Clock || v.Kind == facts.Date) && (makesNew || ofAnother && o.In.Listed) {
		return
	}
	// In prose, 01:30 may be a length of time, or the twelve-hour way to write 13:30.
	if v.Kind == facts.Clock && how == rescaled && !named && !w.acts() {
		return
	}
	kept := diff.Grounds(o, w.own)
	missing := kept.Grade == diff.Absent || kept.Value == v
	var e checks.Evidence
	e.Telling(how == swapped, "it has the characters of a known value in another order")
	e.Telling(how == otherUnit, "it has the digits of a known value with another unit, zone or sign")
	e.Telling(how == rescaled, "it has the digits of a known value at another scale")
	e.Telling(asField, "it is stated as that very field")
	e.For(shared > 0, "the two have a word of their labels in common")
	e.For(missing, "the known value is missing from the text")
	e.For(missing && w.copiesAround(o), "the text copies the values around the known one")
	e.Telling(missing && w.novel <= 1 && fit >= possible && w.passesOn() && named, "it takes the place of the known value, and nothing explains it")
	// A lookup with a wrong value gets it back, and what follows then seems to have a source.
	e.Telling(!w.passesOn() && how != unlike && diff.Grounds(v, w.reported()).Grade > diff.Related && diff.Grounds(o, w.turn.Wrote()).Grade == diff.Absent, "the agent goes on to report it, and never the known value")
	e.For(origin.Origin != diff.Tool, "the user or another agent gave the known value")
	e.For(w.onlyOfItsSort(o), "the agent knew no other value of that sort")
	e.Against(diff.Grounds(v, w.wrote).Grade > diff.Related, "the agent had written it before")
	e.Against(o.In.Listed && !w.names(source.Owner()), "the known value is of a record that the text does not name")
	e.Excuse(w.otherCall(source), "another call of the tool has the known value")
	e.Against(makesNew, "the call makes a new record")
	e.Against(w.entry.Verb.Is("update") && origin.Origin == diff.Tool, "the call is meant to change it")
	e.Against(facts.TagsOf(diff.ClauseAt(o.In, o.At)).Has(lexicon.Approximate|lexicon.Duty|lexicon.Restriction) && o.In.Form != facts.Structured, "the known value is a bound or an estimate")
	w.setting(&e, v.In, diff.ClauseAt(v.In, v.At))
	model := "number"
	switch {
	case codeLike(v) && codeLike(o):
		model = "code"
		last := len(v.Code) - 1
		e.For(how == oneOff, "it differs from a known value in one place")
		e.For(len(v.Code) >= 6, "the code is long")
		e.For(shapeOf(o.Text) == shapeOf(v.Text), "the two codes have one shape")
		e.Against(len(o.Code) == len(v.Code) && o.Code[:last] == v.Code[:last], "it may be the next of a series")
		e.Against(chosen(v) || strings.ContainsAny(v.Text, "/."), "it is a name that the agent may choose")
	case v.Kind == facts.Number:
		if how == unlike {
			model = "other number"
		}
		e.For(digits >= 2, "it is no round number")
		e.For(how != unlike && digits >= 3, "three or more digits agree")
		e.For(how != unlike && digits >= 4, "four or more digits agree")
		e.For(v.Unit != nil && o.Unit != nil || v.Price() && o.Price(), "the two have units of one kind")
		e.Excuse(fit < unlikely, "it follows from a calculation that fits")
		e.Against(fit < possible, "it may follow from a calculation")
		e.Excuse(isRate(o) && !isRate(v) && !asField, "the known value is a rate, and this may be a total")
		e.Against(!v.Distinctive() && !v.Alone(), "it is a small number in prose")
		e.Excuse(how == rescaled && w.minorUnits(o, v), "minor units are in use")
		e.Against(how == rescaled && !v.Unit.Same(o.Unit) && v.Step <= 1 && (!o.Unit.Is(lexicon.Money) || slices.ContainsFunc(o.Unit.Siblings(), (*lexicon.Unit).Minor)) || how == rescaled && !sameKey(o, v) && v.Unit == nil && !v.Price() && !o.Price() && v.Step <= 1, "one of the two may be in another unit")
		e.Against(v.Unit != nil && o.Unit != nil && !v.Unit.Same(o.Unit) && how != otherUnit, "it may be converted at some rate")
		e.Against((v.Unit == nil) != (o.Unit == nil) && !v.Price() && !o.Price() && shared == 0, "only one of the two has a unit")
		e.Against(v.In.Tags.Has(lexicon.Period) != o.In.Tags.Has(lexicon.Period) && how == unlike, "it may be for another period")
	default:
		model = "time"
		e.Telling(how == oneOff && missing, "it differs from a known date in one place")
		e.Excuse(w.SourceOf(w.lastGiven()).Origin == diff.User && w.lastGiven() != o.In.Doc && w.lastGiven().Tags.Has(lexicon.Correction|lexicon.Change), "the user has since asked for a change")
		e.Against(w.counted(nil, v), "it may be counted from a known date or time")
		e.Against(facts.TagsOf(diff.ClauseAt(v.In, v.At)).Has(lexicon.Relative) || w.lastGiven().Tags.Has(lexicon.Relative) && !asField, "days or periods are spoken of")
		// A mistake of format, such as day for month, strikes every date of a text.
		e.Excuse((how != swapped || v.Kind != facts.Date) && slices.ContainsFunc(w.entry.Doc.Values, func(other facts.Value) bool {
			return other.Kind == v.Kind && !other.Equal(v) && diff.Grounds(&other, w.shown).Grade == diff.Absent
		}), "the text sets other new dates or times too")
		e.Excuse(o.In.Listed && !w.names(source.Owner()) && how != oneOff, "the known date is one of a list's many")
		e.Against(v.Kind == facts.Clock, "it is a time of day")
		e.Against(v.Kind == facts.Clock && (v.Unit == nil) != (o.Unit == nil) && math.Mod(v.Number-o.Number, 30) == 0, "it may be in another zone")
		e.Against(v.Kind == facts.Date && w.dayGiven(v), "the user named that day of the month")
	}
	w.offerChange(model, e, source, v.In, v, v.Text)
}

func farApart(a, b *lexicon.Unit) bool {
	const neighbours = 1000
	for size := range a.Conversions(1, b) {
		return max(size, 1/size) > 2*neighbours
	}
	return false
}

var per = lexicon.Find("per").Root

func isRate(v *facts.Value) bool {
	_, after := v.Near()
	return slices.ContainsFunc(slices.Concat(v.In.KeyTokens, after), func(t facts.Token) bool { return t.Root == per })
}

// derived reports whether a value follows from the known one, so that the likeness means nothing.
func (w writing) derived(o, v *facts.Value, fit float64) bool {
	switch how := slipOf(o, v); {
	case codeLike(o) && codeLike(v):
		// A name that is built on an identifier, as a path or a key is, keeps its digits.
		return how == unlike && strings.Map(digitOnly, o.Code) == strings.Map(digitOnly, v.Code) || inRange(o, v)
	case v.Kind == facts.Number && how == unlike && o.Unit == nil && v.Unit != nil && convertible(o.Number, v),
		v.Kind == facts.Number && v.Unit == nil && o.Unit != nil && !o.Price() && !v.Alone() && convertible(v.Number, o):
		return true
	case v.Kind == facts.Number:
		// Some calculation fits any number, so digits that have changed places are weighed all the same.
		return fit < unlikely && how != otherUnit && (how != swapped || len(strings.TrimRight(significant(v), "0")) < 3) || how == unlike && math.Abs(o.Number/v.Number-1) < 1e-7
	}
	isClock := func(c facts.Value) bool { return c.Kind == facts.Clock }
	was, now := slices.IndexFunc(o.In.Values, isClock), slices.IndexFunc(v.In.Values, isClock)
	// Another zone, or a night's journey, moves the day together with the hour.
	shifted := v.Kind == facts.Date && was >= 0 && now >= 0 && o.In.Values[was].Number != v.In.Values[now].Number && math.Abs(float64(o.DaysTo(v))) == 1
	// What recurs falls on the same day of the next month.
	recurs := v.Kind == facts.Date && int(v.Number)%100 == int(o.Number)%100 && o.DaysTo(v) > 0 && o.DaysTo(v) <= 31 && w.acts()
	return shifted || recurs || w.counted(o, v)
}

// convertible reports whether a number, in some other unit, gives a value.
func convertible(number float64, v *facts.Value) bool {
	for _, unit := range v.Unit.Siblings() {
		for converted := range unit.Conversions(number, v.Unit) {
			if v.Rounds(converted) {
				return true
			}
		}
	}
	return false
}

// inRange reports whether a code lies between two that stand side by side, as in "A-101 to A-105".
func inRange(o, v *facts.Value) bool {
	ends := o.In.Values
	for i := 1; i < len(ends) && o.In.Form == facts.Prose; i++ {
		if from, to := ends[i-1], ends[i]; to.At-from.At == 2 && len(from.Code) == len(v.Code) && from.Code < v.Code && v.Code < to.Code && commonPrefix(from.Code, to.Code) >= len(v.Code)-2 {
			return true
		}
	}
	return false
}

func digitOnly(r rune) rune {
	if r < '0' || r > '9' {
		return -1
	}
	return r
}

// reported returns what the turn answered and handed on.
func (w writing) reported() *facts.Set {
	texts := facts.NewSet(w.turn.Reply)
	for _, h := range w.turn.Out[:min(len(w.turn.Out), 4)] {
		for _, d := range h.Passed.Docs {
			texts.Add(d)
		}
	}
	return texts
}

// copiesAround reports whether the text has two other values of the known one's record.
func (w writing) copiesAround(o *facts.Value) bool {
	const reach = 8
	all, copied := o.In.Doc.Statements, 0
	for _, s := range all[max(0, o.In.Place()-reach):min(len(all), o.In.Place()+reach)] {
		for i := 0; i < len(s.Values) && i < reach && s.Group == o.In.Group; i++ {
			copied += one(s.Values[i].Distinctive() && diff.Grounds(&s.Values[i], w.own).Grade > diff.Related)
		}
	}
	return copied >= 2
}

// names reports whether the text calls a record by its id or its name.
func (w writing) names(r *diff.Record) bool {
	return r != nil && slices.ContainsFunc(r.Handles(), func(id *facts.Statement) bool { return w.Stated(id, nil).In(w.own).Grade >= diff.Equivalent })
}

func (w writing) lastGiven() *facts.Doc {
	for _, e := range slices.Backward(w.before()) {
		if e.Kind == chain.Given {
			return e.Doc
		}
	}
	return w.turn.Prompt
}

// dayGiven reports whether the user gave the date's day alone, as in "no, the 13th".
func (w writing) dayGiven(v *facts.Value) bool {
	return slices.ContainsFunc(w.before(), func(e diff.Entry) bool {
		return e.Kind == chain.Given && slices.ContainsFunc(e.Doc.Values, func(o facts.Value) bool {
			return o.Kind == facts.Number && o.Unit == nil && int(o.Number) == int(v.Number)%100
		})
	})
}

func (w writing) onlyOfItsSort(source *facts.Value) bool {
	left := 200
	for o := range w.shown.Values() {
		if left--; left < 0 || o.Kind == source.Kind && o.Unit.Same(source.Unit) && o.Price() == source.Price() && !o.Equal(source) && (o.Kind != facts.ID || shapeOf(o.Text) == shapeOf(source.Text)) {
			return false
		}
	}
	return true
}

var minor = facts.Read("cents cent ct pence minor smallest subunits").Words()

// minorUnits reports whether a factor of 100 may be that between a currency and its cents.
func (w writing) minorUnits(o, v *facts.Value) bool {
	ratio := math.Round(math.Abs(math.Log10(v.Number / o.Number)))
	return ratio == 2 && (w.shown.Count(minor) > 0 || w.standing.Count(minor) > 0 || w.own.Count(minor) > 0) && (o.Unit == nil || v.Unit == nil)
}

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
		if a, b = significant(o), significant(v); strings.TrimRight(a, "0") == strings.TrimRight(b, "0") && a != "" && (strings.Trim(a, "0") != "1" || sameKey(o, v)) {
			return rescaled
		}
		// A slip leaves the decimal point where it is, and one far behind it changes nothing.
		ratio := math.Abs(o.Number / v.Number)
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
