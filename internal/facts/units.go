package facts

import (
	"slices"

	"github.com/batondiff/batondiff/internal/lexicon"
)

// lendUnits gives bare numbers in fields the unit that their key names (weight_kg), or that a
// field beside them holds (currency: GBP).
func lendUnits(d *Doc) {
	for i := range d.Statements {
		s := &d.Statements[i]
		if s.Key == "" || len(s.Tokens) != 1 {
			continue
		}
		if len(s.Values) == 1 {
			unitFromKey(&s.Values[0])
		} else if unit := lexicon.Find(s.Text).Unit; unit != nil && s.Form == Structured {
			const reach = 3
			unitFromSibling(d.Statements[max(0, i-reach):min(len(d.Statements), i+reach)], s, unit)
		}
	}
}

func unitFromKey(v *Value) {
	key := v.In.KeyTokens
	if v.Kind != Number || v.Unit != nil || len(key) < 2 {
		return
	}
	last, before := key[len(key)-1], key[len(key)-2]
	if before.Tags.Has(lexicon.Scale) {
		v.Other = v.Number * lexicon.Find(v.In.Key[before.Start:before.End]).Senses[lexicon.English].Number
	}
	// price_per_kg is no mass, and the "min" of price_min is no minute.
	unit := lexicon.Find(v.In.Key[last.Start:last.End]).Unit
	if last.End-last.Start > 1 && !before.Tags.Has(lexicon.Stop) && !unit.Is(lexicon.Duration) && !unit.Is(lexicon.Percent) {
		v.Unit = unit
	}
}

func unitFromSibling(near []Statement, holder *Statement, unit *lexicon.Unit) {
	var numbers []*Value
	for i := range near {
		if s := &near[i]; s.Group == holder.Group && len(s.Values) == 1 && s.Values[0].Kind == Number && s.Values[0].Unit == nil && s.Values[0].Alone() {
			numbers = append(numbers, &s.Values[0])
		}
	}
	for _, v := range numbers {
		if len(numbers) == 1 || unit.Is(lexicon.Money) && v.Price() {
			v.Unit = unit
		}
	}
}

// Price reports whether the value is an amount of money, by its unit or its key.
func (v *Value) Price() bool {
	return v.Unit.Is(lexicon.Money) || v.Kind == Number && v.Alone() &&
		slices.ContainsFunc(v.In.KeyTokens, func(t Token) bool { return lexicon.ConceptName(t.Concept) == "price" })
}
