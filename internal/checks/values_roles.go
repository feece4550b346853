package checks

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// changedPeriods finds a known amount that is given for another period: monthly for quarterly.
func (w writing) changedPeriods() {
	if !w.entry.Doc.Tags.Has(lexicon.Period) || !w.passesOn() {
		return
	}
	for i := range w.entry.Doc.Values {
		v := &w.entry.Doc.Values[i]
		period := periodOf(v)
		if period == 0 || !v.Distinctive() || v.Kind != facts.Number || v.Unit.Is(lexicon.Duration) {
			continue
		}
		var source *facts.Value
		for o := range w.sources() {
			if other := periodOf(o); o.Equal(v) && other == period {
				source = nil
				break
			} else if o.Equal(v) && other != 0 {
				source = o
			}
		}
		if source != nil {
			w.reportMutated(diff.Fact{Statement: source.In}, v.In, v.In.Text, nil)
		}
	}
}

// periodOf returns the period named beside a value or in its key, or 0.
func periodOf(v *facts.Value) lexicon.Stem {
	if !(v.In.Tags | v.In.KeyTags).Has(lexicon.Period) {
		return 0
	}
	before, after := v.Near()
	near := slices.Concat(after[:min(len(after), 1)], before[max(0, len(before)-2):])
	if len(v.In.Values) == 1 {
		near = append(near, v.In.KeyTokens...)
	}
	for _, t := range near {
		if t.Tags.Has(lexicon.Period) {
			return t.Concept
		}
	}
	return 0
}

// swappedFields finds a field that holds the value of its neighbour in the source.
func (w writing) swappedFields() {
	if !w.passesOn() || w.entry.Verb.Is("update") {
		return
	}
	for s := range w.entry.Doc.All() {
		if !isShortField(s) || len(facts.Topic(s.KeyTokens)) == 0 || !s.Tags.Has(facts.Capital) && !distinctiveField(s) {
			continue
		}
		sources := w.shown.Fields(s)
		if len(sources) != 1 || sources[0].Listed || sources[0].Empty() || sameContent(sources[0], s) || 2*facts.Shared(s.Tokens, sources[0].Tokens) > len(s.Tokens) {
			continue
		}
		for neighbour := range sources[0].Doc.All() {
			alike := len(neighbour.Values) == len(sources[0].Values) && neighbour.Tags.Has(facts.Capital) == sources[0].Tags.Has(facts.Capital)
			if neighbour.Group == sources[0].Group && alike && sameContent(neighbour, s) && !w.Request().Mentions(s.Tokens[0]) {
				w.reportMutated(diff.FactOf(sources[0]), s, s.Text, nil)
				break
			}
		}
	}
}

func distinctiveField(s *facts.Statement) bool {
	v := diff.FactOf(s).Value
	return v != nil && v.Distinctive()
}

func sameContent(a, b *facts.Statement) bool {
	if x, y := diff.FactOf(a).Value, diff.FactOf(b).Value; x != nil && y != nil {
		return x.Equal(y)
	}
	return strings.EqualFold(a.Text, b.Text)
}

// ignoredCorrection finds an action that uses the value which the user's last message replaced.
func (w writing) ignoredCorrection() {
	if !w.acts() {
		return
	}
	var given []*facts.Doc
	for _, e := range w.before() {
		if e.Kind == chain.Given {
			given = append(given, e.Doc)
		}
	}
	if len(given) < 2 {
		return
	}
	last, arguments := given[len(given)-1], facts.NewSet(w.entry.Doc)
	if !last.Tags.Has(lexicon.Correction) || len(last.Values) != 1 || last.Values[0].Kind == facts.ID {
		return
	}
	wanted := &last.Values[0]
	if w.usedByTool(diff.Fact{Statement: wanted.In, Value: wanted}) {
		return
	}
	for old := range facts.NewSet(given[:len(given)-1]...).Values() {
		if used := arguments.Find(old); used != nil && old.Kind == wanted.Kind && old.Unit == wanted.Unit && old.Distinctive() && wanted.Distinctive() {
			w.reportMutated(diff.Fact{Statement: wanted.In, Value: wanted}, used.In, used.Text, used)
			return
		}
	}
}
