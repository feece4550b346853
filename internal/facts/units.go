package facts

import (
	"regexp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// lendUnits gives bare values in fields the unit that their key names (weight_kg), or that a
// field beside them holds (currency: GBP, timezone: Europe/Athens).
func (r *reader) lendUnits(d *Doc) {
	const reach, longestUnit = 8, 3
	for i := range d.Statements {
		s := &d.Statements[i]
		near := d.Statements[max(0, i-reach):min(len(d.Statements), i+reach)]
		switch {
		case s.Key == "" || len(s.Tokens) == 0 || len(s.Tokens) > longestUnit:
		case len(s.Values) > 0:
			unitFromKey(&s.Values[len(s.Values)-1])
		case s.Form != Structured:
		case strings.HasSuffix(s.Key, "zone") || strings.HasSuffix(s.Key, "Zone") || s.Key == "tz":
			lend(near, s, Clock, r.zoneOf(s.Text))
		case len(s.Tokens) == 1 || s.Tokens[0].Tags.Has(Upper):
			lend(near, s, Number, lexicon.Find(s.Quote(s.Tokens[0])).Unit)
		}
	}
}

func unitFromKey(v *Value) {
	key := v.In.KeyTokens
	if v.Unit != nil || len(key) == 0 {
		return
	}
	last, before := key[len(key)-1], key[max(0, len(key)-2)]
	word := v.In.Key[last.Start:last.End]
	if v.Kind == Clock && strings.EqualFold(word, "utc") {
		v.Unit = lexicon.ZoneAt(0)
	}
	if v.Kind != Number || !v.Alone() {
		return
	}
	for _, t := range [...]Token{before, last} {
		if scale := lexicon.Find(v.In.Key[t.Start:t.End]).Senses[lexicon.English]; scale.Tags.Has(lexicon.Scale) {
			v.Other = v.Number * scale.Number
		}
	}
	if len(key) > 1 && strings.EqualFold(word, "m") {
		v.Other = v.Number * 1e6
	}
	// price_per_kg is no mass, the "min" of price_min is no minute, and birth_year is no duration.
	unit := lexicon.Find(word).Unit
	singular := unit.Is(lexicon.Duration) && !strings.HasSuffix(word, "s")
	if len(word) > 1 && !before.Tags.Has(lexicon.Stop) && !singular {
		v.Unit = unit
	}
}

var namesUnit = regexp.MustCompile(`(?i)unit|uom|measure|einheit|unidad|单位`)

func lend(near []Statement, holder *Statement, kind Kind, unit *lexicon.Unit) {
	var bare []*Value
	for i := 0; i < len(near) && unit != nil; i++ {
		if s := &near[i]; s.Group == holder.Group && len(s.Values) > 0 {
			if v := &s.Values[len(s.Values)-1]; v.Kind == kind && v.Unit == nil && (kind == Clock || v.Alone()) {
				bare = append(bare, v)
			}
		}
	}
	for _, v := range bare {
		if kind == Clock || len(bare) == 1 && !v.Identifies() && (unit.Is(lexicon.Money) || namesUnit.MatchString(holder.Key)) || Shared(v.In.KeyTokens, holder.KeyTokens) > 0 || unit.Is(lexicon.Money) && v.Price() {
			v.Unit = unit
		}
	}
}

// Price reports whether the value is an amount of money, by its unit or its key.
func (v *Value) Price() bool {
	return v.Unit.Is(lexicon.Money) || v.Kind == Number && v.Unit == nil && v.Alone() &&
		slices.ContainsFunc(v.In.KeyTokens, func(t Token) bool { return lexicon.ConceptName(t.Concept) == "price" })
}
