package values

import (
	"math"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// pair is a value without a source, and the known one that it most likely stands for.
type pair struct {
	known   *diff.Field
	written *facts.Value
	how     slip
	// asField: it is stated as that very field. named: their labels meet. inPlace: it stands among the known one's neighbours.
	asField, named, inPlace bool
	// ofAnother is set when a call does not name the known value's record.
	ofAnother bool
	// byChance is set when the written number was shown too, for something else.
	byChance bool
}

func (w writing) pair(o, v *facts.Value) pair {
	p, label := pair{known: w.Stated(o.In, o), written: v, how: slipOf(o, v)}, v.Label()
	stated := p.known.In(w.own)
	p.asField = sameKey(o, v) || stated.Grade == diff.Changed && stated.Value == v
	p.named = p.asField || settingOf(o, v) >= 2 || facts.Shared(label, o.Label()) > 0 || p.how != unlike && o.In.Form == facts.Prose && len(o.In.Values) <= 2 && facts.Shared(label, o.In.Tokens) > 0
	p.inPlace = !p.named && w.inPlaceOf(o, v)
	p.ofAnother = w.entry.Kind == chain.Called && p.known.Source().Origin == diff.Tool && !w.names(p.known.Owner())
	return p
}

// comparable reports whether anything but the setting ties the two values together.
func (w writing) comparable(p pair) bool {
	o, v, how := p.known.Value, p.written, p.how
	if w.derived(o, v) && (v.Kind == facts.Number || codeLike(v) || !p.asField && !w.anchored(o, v)) || how == unlike && (chosen(v) || !p.named && !p.inPlace || codeLike(v) && shapeOf(o.Text) != shapeOf(v.Text)) {
		return false
	}
	switch digits, crowd := len(strings.TrimRight(significant(v), "0")), len(o.In.Doc.Values); {
	case v.Kind == facts.ID:
		return len(v.Code) >= 4 || sameKey(o, v)
	case v.Kind != facts.Number && how == unlike:
		// A new event's end is no change of another event's, nor a payment's date of an older payment's.
		return !p.ofAnother || !w.makesNew() && (!o.In.Listed || w.anchored(o, v))
	case v.Kind != facts.Number:
		// In prose, 01:30 may be a length of time, or the twelve-hour way to write 13:30.
		return v.Kind != facts.Clock || how != rescaled || p.named || w.acts()
	case p.named:
		return true
	case v.Unit != nil && o.Unit != nil && !v.Unit.Same(o.Unit) && (how != otherUnit || farApart(o.Unit, v.Unit)):
		return false // Other digits in another unit are another quantity. So are grams and tonnes.
	default:
		// Among many known numbers, some will resemble any short one.
		return len(significant(v)) >= 2 && (digits >= 3 || how == otherUnit || v.Unit != nil || how == rescaled && crowd <= 8 || how == swapped && crowd <= 2) && (digits >= 4 || crowd <= 24 || p.inPlace || v.Unit != nil && o.Unit != nil)
	}
}

func (w writing) makesNew() bool { return w.entry.Verb.Is("create", "schedule", "book", "pay", "send") }

// original returns the known value that one without a source most likely stands for, or nil.
func (w writing) original(v *facts.Value) (best *facts.Value) {
	const far, near, allowance = 4000, 128, 400_000
	rank, label, left := 0, v.Label(), far
	if w.compared > allowance {
		left = near
	}
	consider := func(o *facts.Value) {
		r := w.likeness(o, v, label)
		if r == 0 {
			return
		}
		if r+4 > rank-4 && w.anchored(o, v) {
			r += 4
		}
		if w.Envelope(o.In) {
			r = (r + 1) / 2
		}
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
	// What the agent itself has just worked out, or used before, can be miscopied too.
	for i := 0; i < min(len(w.wrote.Docs), 8) && w.entry.Kind == chain.Called; i++ {
		said := w.wrote.Docs[len(w.wrote.Docs)-1-i]
		for j := range said.Values[:min(len(said.Values), near)] {
			if o := &said.Values[j]; o.Kind == v.Kind && (slipOf(o, v) == swapped && i < 2 || v.Kind == facts.Date && sameKey(o, v) && w.anchored(o, v)) {
				consider(o)
			}
		}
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

// likeness ranks a known value by its characters, its name and its place. It is 0 for one that cannot be meant.
func (w writing) likeness(o, v *facts.Value, label []facts.Token) int {
	if o.Kind != v.Kind && (!codeLike(o) || !codeLike(v)) || o.Equal(v) {
		return 0
	}
	how := slipOf(o, v)
	if how == unlike && (!w.passesOn() || o.Unit != nil && v.Unit != nil && o.Unit.Dimension != v.Unit.Dimension) {
		return 0
	}
	named := min(facts.Shared(label, o.In.KeyTokens, o.In.Tokens[max(0, o.At-4):min(len(o.In.Tokens), o.At+4)]), 2)
	if sameKey(o, v) || settingOf(o, v) >= 2 {
		named = 3
	}
	if how == unlike && named == 0 && (v.Kind == facts.Number && (v.Unit == nil || o.Unit == nil) || !w.acts() && v.Kind != facts.Number) && !w.inPlaceOf(o, v) {
		return 0
	}
	r := 1 + 4*min(int(how), 1)*min(len(v.Code)+3*one(v.Kind != facts.Number), 4)/2 + 2*int(how) + 3*named + one(!o.In.Listed)
	if how == unlike && w.inPlaceOf(o, v) {
		r += 4
	}
	return r
}

// anchored reports whether two values stand with one identifier, each in its own object or sentence.
func (w writing) anchored(o, v *facts.Value) bool {
	return slices.ContainsFunc(codesBeside(v), func(code *facts.Value) bool { return slices.ContainsFunc(codesBeside(o), code.Equal) })
}

func codesBeside(v *facts.Value) (codes []*facts.Value) {
	const reach = 6
	all := v.In.Doc.Statements
	for i := max(0, v.In.Place()-reach); i < min(len(all), v.In.Place()+reach); i++ {
		for j := 0; j < len(all[i].Values) && j < reach && (i == v.In.Place() || all[i].Group == v.In.Group && v.In.Form != facts.Prose); j++ {
			if code := &all[i].Values[j]; code.Identifies() && !code.Equal(v) {
				codes = append(codes, code)
			}
		}
	}
	return codes
}

// sameSetting counts the words, small ones too, that stand at the same distance from two places.
func sameSetting(a []facts.Token, fromA, toA int, b []facts.Token, fromB, toB int) (n int) {
	const reach = 3
	for i := 1; i <= reach && min(fromA, fromB) >= i && a[fromA-i].Stem == b[fromB-i].Stem; i++ {
		n++
	}
	for i := 0; i < reach && toA+i < len(a) && toB+i < len(b) && a[toA+i].Stem == b[toB+i].Stem; i++ {
		n++
	}
	return n
}

// settingOf is zero for a date, whose own words are much alike.
func settingOf(o, v *facts.Value) int {
	if v.Kind == facts.Date {
		return 0
	}
	return sameSetting(o.In.Tokens, o.At, o.At+1, v.In.Tokens, v.At, v.At+1)
}

// inPlaceOf reports whether a text's only new value stands where a known one of its sort is missing from among those that it copies.
func (w writing) inPlaceOf(o, v *facts.Value) bool {
	alike := o.Kind == v.Kind && o.Unit.Same(v.Unit) && v.Kind != facts.ID && (v.Kind != facts.Number || len(o.Code) == len(v.Code) && len(v.Code) >= 3)
	return alike && w.novel == 1 && (!o.In.Listed || w.names(w.Stated(o.In, o).Owner())) && diff.Grounds(o, w.own).Grade == diff.Absent && w.copiesAround(o)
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

func farApart(a, b *lexicon.Unit) bool {
	const neighbours = 1000
	for size := range a.Conversions(1, b) {
		return max(size, 1/size) > 2*neighbours
	}
	return false
}

// derived reports whether a value follows from the known one, so that the likeness means nothing.
func (w writing) derived(o, v *facts.Value) bool {
	switch how := slipOf(o, v); {
	case v.Kind == facts.Number && w.renotated(o, v):
		return true
	case codeLike(o) && codeLike(v):
		// A name that is built on an identifier, as a path or a key is, keeps its digits.
		digits := strings.Map(digitOnly, o.Code)
		return how == unlike && digits != "" && digits == strings.Map(digitOnly, v.Code) || inRange(o, v)
	case v.Kind == facts.Number && how == unlike && o.Unit == nil && v.Unit != nil && convertible(o.Number, v),
		v.Kind == facts.Number && v.Unit == nil && o.Unit != nil && !o.Price() && (!v.Alone() || keyUnit(v) != nil && keyUnit(v).Dimension == o.Unit.Dimension) && convertible(v.Number, o):
		return true
	case v.Kind == facts.Number:
		// The known one may be this one, rounded.
		return how == unlike && math.Abs(o.Number/v.Number-1) < 1e-7 || v.Step < o.Step && o.Rounds(v.Number) && o.Unit.Same(v.Unit) && how != otherUnit
	}
	isClock := func(c facts.Value) bool { return c.Kind == facts.Clock }
	was, now := slices.IndexFunc(o.In.Values, isClock), slices.IndexFunc(v.In.Values, isClock)
	// Another zone, or a night's journey, moves the day together with the hour.
	shifted := v.Kind == facts.Date && was >= 0 && now >= 0 && o.In.Values[was].Number != v.In.Values[now].Number && math.Abs(float64(o.DaysTo(v))) == 1
	// What recurs falls on the same day of the next month.
	recurs := v.Kind == facts.Date && int(v.Number)%100 == int(o.Number)%100 && o.DaysTo(v) > 0 && o.DaysTo(v) <= 31 && w.acts()
	return shifted || recurs || w.counted(o, v)
}

// keyUnit returns the unit that the end of a key may stand for, as in heightM. It is too short to be sure of.
func keyUnit(v *facts.Value) *lexicon.Unit {
	last := v.In.KeyTokens[max(0, len(v.In.KeyTokens)-1):]
	if len(last) == 0 {
		return nil
	}
	return lexicon.Find(v.In.Key[last[0].Start:last[0].End]).Unit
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
