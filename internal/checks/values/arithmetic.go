package values

import (
	"math"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// A calculation that some number of this size would fit by a smaller chance than unlikely explains a
// value, and one below possible may.
const unlikely, possible = 0.03, 0.25

// operand is a number that a new one may have been worked out from.
type operand struct {
	number float64
	// alike is true when its unit or its label is that of the result, so that the two can be added.
	alike, percent bool
}

// calculation returns the chance that the simplest calculation which gives a number would fit by accident, or 1
// when none does. source, if there is one, is the known value that it resembles.
func (w writing) calculation(v, source *facts.Value) float64 {
	const allowance, most, deep = 2000, 28, 12
	if v.Kind != facts.Number || v.Identifies() || v.Number == 0 {
		return 1
	}
	// Each search is slow, and a chain that needs this many is one of calculations.
	if w.searched++; w.searched > allowance {
		return possible / 2
	}
	var pool []operand
	label, s := v.Label(), search{target: math.Abs(v.Number), tolerance: toleranceOf(v), percent: v.Unit.Is(lexicon.Percent)}
	// A wrong figure is worked with too, and what comes of it would explain it in turn.
	suspect := source != nil && (len(v.Code) >= 4 && slipOf(source, v) != unlike || settingOf(source, v) >= 2 || facts.Shared(label, source.Label()) > 0 && diff.Grounds(source, w.own).Grade == diff.Absent)
	follows := func(o *facts.Value) bool {
		return suspect && o.In.Doc == v.In.Doc && (o.In != v.In || o.At > v.At) && diff.Grounds(o, w.shown).Grade == diff.Absent
	}
	add := func(o *facts.Value) {
		if o.Kind == facts.Number && !follows(o) && o.Number != 0 && len(pool) < most && !w.Envelope(o.In) && !o.Identifies() && !o.Equal(v) &&
			!slices.ContainsFunc(pool, func(p operand) bool { return p.number == math.Abs(o.Number) }) {
			number := math.Abs(o.Number)
			for converted := range o.Unit.Conversions(number, v.Unit) {
				number = converted
			}
			if v.Price() && v.Step < 1 && o.Price() && o.Unit == nil && o.Step == 1 && number >= 100 {
				pool = append(pool, operand{number: number / 100, alike: true}) // it may be in cents
			}
			pool = append(pool, operand{number, alike(o, v, label), o.Unit.Is(lexicon.Percent)})
		}
	}
	for i := range v.In.Values[:min(len(v.In.Values), most)] {
		add(&v.In.Values[i])
	}
	if chance := s.pairs(pool, true); chance < unlikely {
		return chance
	}
	if source != nil {
		add(source)
	}
	own := w.entry.Doc.Values
	at, _ := slices.BinarySearchFunc(own, v, func(a facts.Value, b *facts.Value) int { return a.In.Place() - b.In.Place() })
	for i := range own[max(0, at-most/2):min(len(own), at+most/4)] {
		if o := &own[max(0, at-most/2)+i]; o.In.Place() <= v.In.Place() || diff.Grounds(o, w.shown).Grade > diff.Absent {
			add(o)
		}
	}
	left := 400
	for o := range w.shown.Values() {
		if left--; left < 0 || v.Unit == nil || len(pool) >= most/2 {
			break
		} else if v.Unit.Same(o.Unit) && !o.In.Listed {
			add(o)
		}
	}
	for _, listed := range [...]bool{false, true} {
		for _, texts := range [...]*facts.Set{facts.NewSet(w.lastGiven()), w.shown, w.wrote, w.standing} {
			left = 400
			for o := range texts.Values() {
				if left--; left < 0 || len(pool) == most {
					break
				} else if o.In.Listed == listed {
					add(o)
				}
			}
		}
	}
	chance := s.pairs(pool, false)
	if chance >= unlikely {
		chance = min(chance, s.totals(w, v, follows), s.triples(pool[:min(len(pool), deep)]))
	}
	return chance
}

func alike(o, v *facts.Value, label []facts.Token) bool {
	if o.Unit != nil && v.Unit != nil {
		return o.Unit.Dimension == v.Unit.Dimension
	}
	return o.Price() && v.Price() || !o.Unit.Is(lexicon.Percent) && (!o.Price() && !v.Price() || o.Unit == nil && !o.Alone() || v.Unit != nil && o.Unit == nil) ||
		facts.Shared(label, o.Label()) > 0
}

// toleranceOf is half a step of the last digit that is not a trailing zero of an approximate number.
func toleranceOf(v *facts.Value) float64 {
	step := v.Step
	if v.In.Tags.Has(lexicon.Approximate) && v.Step >= 1 {
		step *= math.Pow10(len(v.Code) - len(strings.TrimRight(v.Code, "0")))
	}
	return step * 0.5001
}

// search tries results against a target, and counts those near it, from which the chance of a fit follows.
type search struct {
	target, tolerance float64
	percent           bool
	near              int
	hit, exact        bool
}

func (s *search) try(x float64) {
	const window = 1.25
	if x > s.target/window && x < s.target*window {
		gap := math.Abs(x - s.target)
		s.near, s.hit, s.exact = s.near+1, s.hit || gap <= s.tolerance, s.exact || gap <= 1e-9*s.target
	}
}

// chance ends one round of tries. Few results are whole numbers, so an exact fit is rarer than a rounded one.
func (s *search) chance() float64 {
	const width, wholeShare = 0.45, 0.3
	near, hit, exact := s.near, s.hit, s.exact
	if s.near, s.hit, s.exact = 0, false, false; !hit {
		return 1
	}
	chance := (float64(near) - 0.9) * 2 * s.tolerance / (width * s.target)
	if exact {
		chance *= wholeShare
	}
	return min(1, chance)
}

// combine visits what two operands can give: sums of like things, multiples, shares and percentages.
func combine(a, b operand, any bool, visit func(float64)) {
	if a.alike && b.alike || any {
		visit(a.number + b.number)
		visit(math.Abs(a.number - b.number))
	}
	for _, pair := range [...][2]operand{{a, b}, {b, a}} {
		x, y := pair[0], pair[1]
		if !x.alike && !any {
			continue
		}
		if !y.percent {
			visit(x.number * y.number)
			visit(x.number / y.number)
		}
		if share := y.number; y.percent || share < 1 || any {
			if share >= 1 || y.percent {
				share /= 100
				visit(x.number * share)
			}
			visit(x.number * (1 + share))
			visit(x.number * (1 - share))
		}
	}
}

// everyday are the factors that need no source: halves, quarters, and days, weeks and months.
var everyday = [...]float64{2, 4, 7, 12, 24, 30, 52, 60, 365}

func (s *search) pairs(pool []operand, any bool) float64 {
	for i, a := range pool {
		for _, b := range pool[i+1:] {
			combine(a, b, any, s.try)
			if low, high := min(a.number, b.number), max(a.number, b.number); s.percent {
				s.try(100 * low / high)
				s.try(100 * high / low)
				s.try(100 * (high - low) / high)
				s.try(100 * (high - low) / low)
			}
		}
		if s.percent && a.percent {
			s.try(100 - a.number)
		}
	}
	return s.chance()
}

func (s *search) triples(pool []operand) float64 {
	// With nothing but the known number itself, a multiple of it is no calculation.
	for i := 0; i < len(pool) && len(pool) > 1; i++ {
		for _, factor := range everyday {
			combine(pool[i], operand{number: factor}, false, s.try)
			for _, other := range pool[:i] {
				if pool[i].alike || other.alike {
					s.try(pool[i].number * other.number * factor)
				}
			}
		}
	}
	simple := s.chance()
	for i, a := range pool {
		for j, b := range pool[i+1:] {
			combine(a, b, false, func(x float64) {
				for k, c := range pool {
					if k != i && k != i+1+j {
						combine(operand{number: x, alike: true}, c, false, s.try)
					}
				}
			})
		}
	}
	return min(max(simple, 2*unlikely), s.chance())
}

// totals tries the sums, means and counts of like numbers in one text.
func (s *search) totals(w writing, v *facts.Value, skip func(*facts.Value) bool) float64 {
	type column struct {
		key  lexicon.Stem
		unit *lexicon.Unit
	}
	const latest, longest = 8, 2000
	for _, d := range append(slices.Clip(w.shown.Docs[max(0, len(w.shown.Docs)-latest):]), v.In.Doc) {
		sums, counts := map[column]float64{}, map[column]float64{}
		for i := range d.Values[:min(len(d.Values), longest)] {
			if o := &d.Values[i]; o.Kind == facts.Number && o != v && !skip(o) {
				c := column{unit: o.Unit}
				if o.Unit == nil || o.In.Listed {
					c.key = o.In.KeyID()
				}
				if sums[c], counts[c] = sums[c]+o.Number, counts[c]+1; counts[c] > 1 {
					s.try(math.Abs(sums[c]))
				}
			}
		}
		for c, sum := range sums {
			if counts[c] > 1 {
				s.try(math.Abs(sum) / counts[c])
			}
		}
		for _, list := range w.Lists(d) {
			s.try(float64(len(list.Records)))
		}
	}
	return s.chance()
}

// counted reports whether a date or a time lies a known period from another. With from nil, any known one will do.
func (w writing) counted(from, v *facts.Value) bool {
	const minute, day, most = 60.0, 86400.0, 200
	var gaps, periods []float64
	left := most
	for _, texts := range [...]*facts.Set{w.own, w.shown, w.standing} {
		for o := range texts.Values() {
			if left--; left < 0 {
				break
			}
			switch {
			case o == v, from != nil && o != from && o.Kind == v.Kind:
			case o.Kind == facts.Date && v.Kind == facts.Date:
				gaps = append(gaps, math.Abs(float64(o.DaysTo(v)))*day)
			case o.Kind == facts.Clock && v.Kind == facts.Clock:
				gaps = append(gaps, math.Abs(o.Number-v.Number)*minute)
			case o.Unit.Is(lexicon.Duration):
				for seconds := range o.Unit.Conversions(o.Number, lexicon.Find("seconds").Unit) {
					periods = append(periods, seconds)
				}
			case o.Kind == facts.Number && (o.In.KeyTags | facts.TagsOf(o.Label())).Has(lexicon.Relative):
				periods = append(periods, o.Number*day)
			}
		}
	}
	return slices.ContainsFunc(gaps, func(gap float64) bool {
		return slices.ContainsFunc(periods, func(period float64) bool {
			return gap > 0 && (from == nil || gap != day) && (gap == period || period > 2*day && math.Abs(gap-period) <= day && v.Kind == facts.Date)
		})
	})
}
