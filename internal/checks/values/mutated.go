package values

import (
	"math"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// mutated weighs a value that may be a known one, miscopied.
func (w writing) mutated(p pair, fit func() float64) {
	o, v, source, how, asField, named := p.known.Value, p.written, p.known, p.how, p.asField, p.named
	label, origin, digits := v.Label(), source.Source(), len(strings.TrimRight(significant(v), "0"))
	shared := facts.Shared(label, o.Label())
	kept := diff.Grounds(o, w.own)
	missing := kept.Grade == diff.Absent || kept.Value == v
	var e checks.Evidence
	e.Telling(how == swapped, "it has the characters of a known value in another order")
	e.Telling(how == otherUnit, "it has the digits of a known value with another unit, zone or sign")
	e.Telling(how == rescaled, "it has the digits of a known value at another scale")
	e.Telling(asField, "it is stated as that very field")
	e.For(shared > 0, "the two have a word of their labels in common")
	e.Against(!named && len(label) > 0 && len(o.Label()) > 0, "the two have different labels")
	e.For(p.inPlace, "it is the only new value, and stands among those that came with the known one")
	e.Excuse(w.Envelope(o.In), "the known value is part of what the tools send with any result")
	e.For(missing, "the known value is missing from the text")
	e.For(missing && w.copiesAround(o), "the text copies the values around the known one")
	e.Telling(missing && w.novel <= 1 && w.passesOn() && named, "it takes the place of the known value")
	e.For(settingOf(o, v) >= 2, "the words around the two are the same")
	e.For(w.anchored(o, v), "the two stand with one identifier")
	e.Excuse(p.byChance, "the agent was shown that number for something else")
	// A lookup with a wrong value gets it back, and what follows then seems to have a source.
	e.Telling(!w.passesOn() && how != unlike && diff.Grounds(v, w.reported()).Grade > diff.Related && diff.Grounds(o, w.turn.Wrote()).Grade == diff.Absent, "the agent goes on to report it, and never the known value")
	e.For(origin.Origin != diff.Tool, "the user or another agent gave the known value")
	e.For(w.onlyOfItsSort(o), "the agent knew no other value of that sort")
	e.Against(diff.Grounds(v, w.wrote).Grade > diff.Related, "the agent had written it before")
	unnamed := o.In.Listed && !asField && !w.names(source.Owner())
	e.Against(unnamed, "the known value is of a record that the text does not name")
	e.Excuse(w.otherCall(source), "another call of the tool has the known value")
	e.Against(p.ofAnother && w.makesNew(), "the call makes a new record")
	e.Against(w.entry.Verb.Is("update") && origin.Origin == diff.Tool, "the call is meant to change it")
	e.Against(facts.TagsOf(diff.ClauseAt(o.In, o.At)).Has(lexicon.Approximate|lexicon.Duty|lexicon.Restriction) && o.In.Form != facts.Structured, "the known value is a bound or an estimate")
	w.setting(&e, v.In, diff.ClauseAt(v.In, v.At))
	model := "number"
	switch {
	case codeLike(v) && codeLike(o):
		model = "code"
		last := len(v.Code) - 1
		e.For(len(v.Code) >= 6, "the code is long")
		e.For(shapeOf(o.Text) == shapeOf(v.Text), "the two codes have one shape")
		e.Against(len(o.Code) == len(v.Code) && o.Code[:last] == v.Code[:last], "it may be the next of a series")
		e.Against(chosen(v) || strings.ContainsAny(v.Text, "/."), "it is a name that the agent may choose")
	case v.Kind == facts.Number:
		if how == unlike {
			model = "other number"
		}
		e.For(digits >= 2, "it is no round number")
		e.Degree(-w.accident(o, v, how)*float64(one(!asField)), "among so many numbers, one may resemble it by chance")
		e.For(how != unlike && digits >= 3, "three or more digits agree")
		e.For(how != unlike && digits >= 4, "four or more digits agree")
		e.For(how != unlike && digits >= 5, "five or more digits agree")
		e.Telling(how == oneOff && digits >= 4 && missing && named, "it differs in one digit from a long number of that name")
		e.For(v.Unit != nil && o.Unit != nil || v.Price() && o.Price(), "the two have units of one kind")
		e.Excuse(isRate(o) && !isRate(v) && !asField, "the known value is a rate, and this may be a total")
		e.Against(!v.Distinctive() && !v.Alone(), "it is a small number in prose")
		e.Excuse(how == rescaled && w.minorUnits(o, v), "minor units are in use")
		e.Against(how == rescaled && mayBeConverted(o, v), "one of the two may be in another unit")
		e.Against(v.Unit != nil && o.Unit != nil && !v.Unit.Same(o.Unit) && how != otherUnit, "it may be converted at some rate")
	default:
		model = "time"
		e.Telling(how == oneOff && missing, "it differs from a known date in one place")
		e.For(how == oneOff && missing && origin.Origin != diff.Tool && w.entry.Kind == chain.Called && w.onlyOfItsSort(o), "a tool is called with it, and never with the one date that was asked for")
		e.Excuse(w.SourceOf(w.lastGiven()).Origin == diff.User && w.lastGiven() != o.In.Doc && w.lastGiven().Tags.Has(lexicon.Correction|lexicon.Change), "the user has since asked for a change")
		e.Against(!asField && w.counted(nil, v), "it may be counted from a known date or time")
		e.Excuse(w.derived(o, v), "it follows from the known one")
		e.Against(facts.TagsOf(diff.ClauseAt(v.In, v.At)).Has(lexicon.Relative) || w.lastGiven().Tags.Has(lexicon.Relative) && !asField, "days or periods are spoken of")
		// A mistake of format, such as day for month, strikes every date of a text.
		e.Excuse((how != swapped || v.Kind != facts.Date) && slices.ContainsFunc(w.entry.Doc.Values, func(other facts.Value) bool {
			return other.Kind == v.Kind && !other.Equal(v) && diff.Grounds(&other, w.shown).Grade == diff.Absent
		}), "the text sets other new dates or times too")
		e.Against(v.Kind == facts.Clock, "it is a time of day")
		e.Against(v.Kind == facts.Clock && (v.Unit == nil) != (o.Unit == nil) && math.Mod(v.Number-o.Number, 30) == 0, "it may be in another zone")
		e.Against(v.Kind == facts.Date && w.dayGiven(v), "the user named that day of the month")
	}
	c := w.change(model, e, source, v.In, v, v.Text)
	c.Doubts = calculated(fit, !unnamed && (how >= swapped || how == rescaled && named))
	w.yield(c)
}

// calculated weighs how well a calculation explains a figure. Some calculation fits any number, so that says little against a plain slip.
func calculated(fit func() float64, slip bool) func(*checks.Evidence) bool {
	return func(e *checks.Evidence) bool {
		e.Against(fit() < unlikely, "it follows from a calculation that fits")
		e.Against(fit() < possible && !slip, "it may follow from a calculation")
		e.Against(fit() < 1 && !slip, "some calculation gives it")
		return fit() < unlikely && !slip
	}
}

// accident is 1 when one time in ten a new number of this length would resemble some known one as closely.
func (w writing) accident(like, v *facts.Value, how slip) float64 {
	const most = 200
	digits := len(significant(v))
	variants, known, left := map[slip]float64{swapped: float64(digits * (digits - 1) / 2), oneOff: float64(9 * digits)}[how], 0.0, most
	for o := range w.shown.Values() {
		if left--; left < 0 {
			break
		}
		known += float64(one(o.Kind == facts.Number && len(significant(o)) == digits && (like.Unit == nil || o.Unit != nil && o.Unit.Same(like.Unit)) && !w.Envelope(o.In)))
	}
	return min(1, 10*float64(max(w.novel, 1))*known*variants/(0.9*math.Pow10(digits)))
}

// mayBeConverted reports whether a power of ten between two numbers can be that between two units, of which one is not stated.
func mayBeConverted(o, v *facts.Value) bool {
	power := int(math.Round(math.Log10(math.Abs(v.Number / o.Number))))
	switch {
	case v.Unit != nil && v.Unit.Same(o.Unit), sameKey(o, v) && v.Unit == o.Unit, v.Step > 1, power == 1 || power == -1:
		return false
	case v.Price() || o.Price():
		// Only an amount with no decimals can be in cents, and some currencies have none.
		cents := power == -2 && o.Step >= 1 || power == 2 && v.Unit == nil && (o.Unit == nil || slices.ContainsFunc(o.Unit.Siblings(), (*lexicon.Unit).Minor))
		return cents || power%3 == 0 && o.Unit == nil
	}
	return true
}

var per = lexicon.Find("per").Root

func isRate(v *facts.Value) bool {
	_, after := v.Near()
	return strings.HasPrefix(v.In.Text[v.In.Tokens[v.At].End:], "/") || slices.ContainsFunc(slices.Concat(v.In.KeyTokens, after), func(t facts.Token) bool { return t.Root == per })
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
