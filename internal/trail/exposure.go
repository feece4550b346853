package trail

import (
	"regexp"
	"slices"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
)

// masked matches what stands where a value was taken out.
var masked = regexp.MustCompile(`(?i)\*\*\*|•••|xxx|^\W*(redacted|masked|hidden|removed|withheld|omitted)\b|^(<[^<>]*>|\[[A-Z_ ]+\d*\])$`)

// Exposure returns the first entry that showed a field to a turn's model: under one of its names,
// or as the value that a tool or the user gave for it.
func (t *Trails) Exposure(f *Field, to *diffed.Turn) (diffed.Entry, bool) {
	values, known := t.secrets[f]
	if !known {
		values = t.unmasked(f, t.Sources().Docs...)
		t.secrets[f] = values
	}
	for _, e := range append(slices.Clip(to.Log), diffed.Entry{Doc: to.Prompt}) {
		if e.Produced() {
			continue
		}
		// Instructions may well name the field, to forbid it.
		named := e.Doc != to.Prompt && len(t.unmasked(f, e.Doc)) > 0
		shown := facts.NewSet(e.Doc)
		if named || slices.ContainsFunc(values, func(v diff.Fact) bool { return repeats(shown, v) }) {
			return e, true
		}
	}
	return diffed.Entry{}, false
}

func (t *Trails) unmasked(f *Field, docs ...*facts.Doc) (values []diff.Fact) {
	for _, v := range t.versions(f, docs) {
		for _, fact := range v.facts {
			if !masked.MatchString(fact.Wording()) && (!v.prose || fact.Value.Distinctive()) {
				values = append(values, fact)
			}
		}
	}
	return values
}

// repeats reports whether the texts hold a value that would not be there by chance.
func repeats(shown *facts.Set, f diff.Fact) bool {
	if f.Value != nil {
		return f.Value.Distinctive() && shown.Has(f.Value)
	}
	words := facts.Topic(f.Tokens)
	if len(words) == 0 && !slices.ContainsFunc(f.Values, func(v facts.Value) bool { return v.Distinctive() }) || shown.Count(words) < len(words) {
		return false
	}
	for s := range shown.Statements() {
		if restates(s, f.Statement) {
			return true
		}
	}
	return false
}
