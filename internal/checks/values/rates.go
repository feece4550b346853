package values

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// rebased finds an amount that keeps its figure and is now for another period or unit: a monthly price given as yearly.
func (w writing) rebased(v *facts.Value) {
	base := baseOf(v)
	if base == "" || !w.passesOn() {
		return
	}
	var known *facts.Value
	for o := range w.shown.Alike(v) {
		if o.Equal(v) && o.Unit.Same(v.Unit) {
			if its := baseOf(o); its == base || its == "" {
				return
			}
			known = o
		}
	}
	if known == nil {
		return
	}
	var e checks.Evidence
	e.Telling(true, "the same figure is given for another period or unit")
	e.Telling(w.pair(known, v).named || len(known.In.Doc.Values) == 1, "it is stated as that very field")
	e.For(v.Unit != nil, "it is an amount with its unit")
	e.For(len(significant(v)) > 1, "it is no round number")
	w.setting(&e, v.In, diff.ClauseAt(v.In, v.At))
	w.offerChange("replaced", e, w.Stated(known.In.Part(diff.ClauseAt(known.In, known.At)), nil), v.In, nil, v.In.Quote(diff.ClauseAt(v.In, v.At)...))
}

// baseOf names the period or the unit that an amount is for, or returns "".
func baseOf(v *facts.Value) string {
	const reach = 5
	after := v.In.Tokens[v.At+1 : min(len(v.In.Tokens), v.At+1+reach)]
	if end := slices.IndexFunc(after, func(t facts.Token) bool { return t.Tags.Has(facts.Valued | facts.Break) }); end >= 0 {
		after = after[:end]
	}
	if v.Alone() {
		after = v.In.KeyTokens
	}
	for i := 0; i < len(after) && v.Kind == facts.Number && !v.Unit.Is(lexicon.Duration); i++ {
		if after[i].Tags.Has(lexicon.Period) {
			return lexicon.ConceptName(after[i].Concept)
		}
		if i > 0 && after[i-1].Root == per && !v.Alone() {
			if unit := lexicon.Find(v.In.Quote(after[i])).Unit; unit != nil && !unit.Is(lexicon.Duration) {
				return fmt.Sprint(*unit)
			}
		}
	}
	return ""
}
