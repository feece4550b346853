package trail

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
)

// version is a field as one text gives it. One without facts is empty, as in "allergies: []".
type version struct {
	doc   *facts.Doc
	facts []diff.Fact
	// list marks items that must all arrive. Of the parts of an object or of a long text, any will do.
	list, part bool
	// prose marks a value that only has the field's name beside it.
	prose bool
}

// Search results can hold a field thousands of times.
const maxVersions = 200

func (t *Trails) versions(f *Field, docs []*facts.Doc) (list []version) {
	for _, d := range docs {
		stated := t.stated(f, d)
		for i, s := range stated {
			if i == 0 || s.Group != stated[i-1].Group {
				list = append(list, version{doc: d})
			}
			v := &list[len(list)-1]
			if !s.Empty() && len(v.facts) < maxVersions {
				v.facts = append(v.facts, diff.FactOf(s))
				v.part = v.part || !s.Whole || s.Key != v.facts[0].Key || !f.isKey(s)
				v.list = !v.part && len(v.facts) > 1 && s.Form == facts.Structured
			}
		}
		if len(stated) == 0 {
			for _, fact := range f.labelled(d) {
				list = append(list, version{doc: d, facts: []diff.Fact{fact}, prose: true})
			}
		}
	}
	return list[max(0, len(list)-maxVersions):]
}

// isKey tells the field itself from one inside it.
func (f *Field) isKey(s *facts.Statement) bool {
	key := spelling(s.Key, s.KeyTokens)
	return slices.ContainsFunc(f.names, func(n name) bool { return key == n.whole || key == n.key })
}

// missingFrom returns a fact whose absence means that the version did not arrive.
func (v version) missingFrom(saw diff.View) (diff.Fact, bool) {
	at := slices.IndexFunc(v.facts, func(f diff.Fact) bool { return !saw.Sees(f) })
	if at < 0 || !v.list && slices.ContainsFunc(v.facts, saw.Sees) {
		return diff.Fact{}, false
	}
	return v.facts[at], true
}

// exactlyIn is missingFrom's opposite, but that a rounded number does not count.
func (v version) exactlyIn(saw diff.View) bool {
	if _, missing := v.missingFrom(saw); missing {
		return false
	}
	return v.part || !slices.ContainsFunc(v.facts, func(f diff.Fact) bool {
		return f.Value != nil && !saw.Messages.Has(f.Value) && !saw.Instructions.Has(f.Value)
	})
}

// admits reports whether a value under the field's name can be this version of it.
func (v version) admits(got diff.Fact, prose bool) bool {
	if len(v.facts) == 0 {
		return got.Value == nil // "none known" for an empty field
	}
	return v.part || slices.ContainsFunc(v.facts, func(f diff.Fact) bool {
		// A name in prose may stand beside something else: "the amount is due on 3 May".
		if (prose || v.prose) && (f.Value == nil || got.Value == nil || f.Value.Kind != got.Value.Kind) {
			return true
		}
		return same(f, got)
	})
}

// same reports whether a restatement holds the original's value, in any spelling.
func same(original, got diff.Fact) bool {
	if was, ok := original.Bool(); ok {
		now, plain := got.Bool()
		return !plain || now == was
	}
	if v := original.Value; v != nil {
		if got.Value != nil {
			return equal(v, got.Value) || strings.EqualFold(v.Text, got.Value.Text)
		}
		return holdsValue(got.Statement, v) || strings.Contains(got.Text, v.Text)
	}
	return restates(got.Statement, original.Statement)
}

// restates reports whether a statement holds all the words and values of another.
func restates(s, original *facts.Statement) bool {
	for i := range original.Values {
		if !holdsValue(s, &original.Values[i]) {
			return false
		}
	}
	words := slices.DeleteFunc(meaningful(original.Tokens), func(t facts.Token) bool { return t.Tags.Has(facts.Valued) })
	return facts.Shared(words, s.Tokens) == len(words)
}
