package diff

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// Name says what the field is, in its source's words. It is quoted when it was taken from content, not from a schema.
func (f *Field) Name() (name string, quoted bool) {
	switch {
	case f.keyed != nil:
		return f.keyed.Name()
	case f.Keyed() || f.Key != "" && f.Form == facts.Structured && f.Value == nil || f.Form == facts.Labelled && f.Value != nil && f.Value.At == 0:
		name = f.Key
		if f.Parent != "" && len(facts.Topic(f.KeyTokens)) == 0 && len(facts.Topic(f.ParentTokens)) > 0 && f.Form == facts.Structured {
			name = f.Parent + "." + name
		}
		return strings.ReplaceAll(name, "*", ""), !schemaLike(name, f.Form)
	case f.Value != nil && f.Value.At == 0 && len(f.Doc.Statements) == 1 && f.Source().Origin == Tool && f.Source().Name != "":
		return f.Source().Name, false // a bare result
	case f.Value != nil:
		name = valueName(f.Value)
	case len(facts.Topic(f.Tokens)) > 0:
		const longest = 4
		topic := facts.Topic(f.Tokens)
		name = f.Quote(topic[:min(len(topic), longest)]...)
	}
	if name == "" && f.Key != "" {
		return f.Key, !schemaLike(f.Key, f.Form)
	}
	return strings.Map(plainRune, cmp.Or(name, f.Wording())), true
}

// Labelled reports whether the field has a key, where it was born or in a later mention.
func (f *Field) Labelled() bool { return f.Keyed() || f.keyed != nil }

// Setting names a figure in prose that has no label by the words around it, as in "… a year for each user". It is empty for other fields.
func (f *Field) Setting() string {
	const reach = 4
	if f.Value == nil || f.Labelled() || f.Form == facts.Labelled && f.Value.At == 0 {
		return ""
	}
	if name, quoted := f.Name(); !quoted || f.Value.Identifies() && name != strings.ToLower(f.Value.Text) {
		return ""
	}
	before, after := f.Value.Near()
	before, after = before[max(0, len(before)-reach):], after[:min(len(after), reach)]
	for len(before) > 0 && before[0].Tags.Has(lexicon.Stop) && !holdsRoot(prepositions, before[0]) {
		before = before[1:]
	}
	for len(after) > 0 && after[len(after)-1].Tags.Has(lexicon.Stop) {
		after = after[:len(after)-1]
	}
	if len(before)+len(after) == 0 {
		return ""
	}
	return strings.Map(plainRune, strings.TrimSpace(f.Quote(before...)+" … "+f.Quote(after...)))
}

// Gist is the field's Wording, or only its part of a sentence where a later mention has put that under a key.
func (f *Field) Gist() string {
	if f.keyed != nil && f.Value == nil && !f.Tags.Has(Caveat) {
		return f.keyed.Wording()
	}
	return f.Wording()
}

// ListName names a row that stands for a list: by its key, else by the tool that returned it. A table goes by the column that tells its rows apart.
func (r Row) ListName() (name string, quoted bool) {
	if source := r.Source(); r.Of.Name == "" && source.Origin == Tool && source.Name != "" {
		return source.Name + "[]", false
	}
	if id := r.Of.Records[0].ID; r.Form != facts.Structured && id != nil {
		name = id.Key
	}
	name = cmp.Or(name, r.Of.Name, r.Key, r.Text)
	return name + "[]", !schemaLike(name, r.Form)
}

// OwnerName returns the id of the field's record, where there are several like it.
func (f *Field) OwnerName() string {
	const longest = 6
	if !f.contested() || len(f.Owner().ID.Tokens) > longest {
		return ""
	}
	return f.Owner().ID.Text
}

// Path says where the field was born, as in "get_order.items[].price". It is empty for one with no lasting key.
func (f *Field) Path() string {
	born := cmp.Or(f.keyed, f)
	path := born.Statement.Path()
	if born.Form != facts.Structured || !schemaLike(strings.ReplaceAll(path, "[]", ""), facts.Structured) {
		return ""
	}
	return strings.ReplaceAll(cmp.Or(born.Source().Name, "request")+"."+path, ".[]", "[]")
}

// valueName takes the words before a value, as in "the tracking code is X", or those after, as in "40 seats".
func valueName(v *facts.Value) string {
	const longest, verbs = 3, lexicon.Request | lexicon.Done | lexicon.Lookup | lexicon.Negation | lexicon.Hedge
	before, after := v.Near()
	counted := 0
	for counted < len(after) && counted < longest-1 && after[counted].Topical() && !after[counted].Tags.Has(verbs) && v.Kind == facts.Number {
		counted++
	}
	adjoins := len(before) > 0 && !before[len(before)-1].Tags.Has(lexicon.Stop|lexicon.Approximate|verbs)
	all := before
	for len(before) > 0 && before[len(before)-1].Tags.Has(lexicon.Stop|lexicon.Approximate) {
		before = before[:len(before)-1]
	}
	from := len(before)
	for from > 0 && len(before)-from < longest && !before[from-1].Tags.Has(lexicon.Stop|verbs) && (from == len(before) || !before[from-1].Tags.Has(lexicon.Action)) {
		from--
	}
	switch {
	case counted > 0 && (!adjoins || v.Unit == nil):
		return v.In.Quote(after[:counted]...)
	case from < len(before) && !adjoins && holdsRoot(prepositions, all[len(before)]):
		return v.In.Quote(all[from : len(before)+1]...) // "free within" says more than "free"
	case from < len(before):
		return v.In.Quote(before[from:]...)
	case v.In.Form == facts.Labelled && len(v.In.KeyTokens) > 0:
		return ""
	}
	for _, t := range [...][]facts.Token{v.In.Tokens[:v.At], v.In.Tokens[v.At:]} {
		if topic := facts.Topic(t[:min(len(t), 64)]); len(topic) > 0 {
			return v.In.Quote(topic[0])
		}
	}
	return ""
}

var prepositions = facts.Read("on at to from by within until before after").Words()

func plainRune(r rune) rune {
	if r == '*' || r == '`' {
		return -1
	}
	return unicode.ToLower(r)
}

const maxSchemaNameBytes = 64

var pastedCapitals = regexp.MustCompile(`[A-Z]{6}`)

// schemaLike tells "due_date" from a key that is itself data, such as an address or a token.
func schemaLike(key string, form facts.Form) bool {
	digits, odd := 0, false
	for _, r := range key {
		switch {
		case unicode.IsDigit(r):
			digits++
		case r == ' ':
			odd = odd || form != facts.Structured || strings.ToLower(key) != key
		case r != '_' && r != '.' && !unicode.IsLetter(r):
			odd = true
		}
	}
	// A run of capitals in a lower-case key is a value that was pasted into it.
	odd = odd || strings.ToLower(key) != key && strings.ToUpper(key) != key && pastedCapitals.MatchString(key)
	prose := form != facts.Structured && (key == "" || key[0] < 'a' || key[0] > 'z')
	return !odd && !prose && digits <= 2 && len(key) <= maxSchemaNameBytes
}
