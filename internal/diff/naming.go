package diff

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// Name says what the field is, in its source's words. It is quoted when it was taken from content, not from a schema.
func (f *Field) Name() (name string, quoted bool) {
	name, quoted, _ = f.name()
	return name, quoted
}

// name also reports whether the source calls the field anything. Any other goes by the words around it, as in "… a year for each user".
func (f *Field) name() (name string, quoted, given bool) {
	switch {
	case f.keyed != nil:
		return f.keyed.name()
	case f.Keyed() || f.Key != "" && f.Form == facts.Structured && f.Value == nil || f.Form == facts.Labelled && f.Value != nil && f.Value.At == 0 && !isSpeaker(f.Statement):
		name = f.Key
		if facts.CountTopical(f.KeyTokens) == 0 && facts.CountTopical(f.ParentTokens) > 0 && f.Form == facts.Structured && schemaLike(f.Parent, f.Form) {
			name = f.Parent + "." + name
		}
		return strings.ReplaceAll(name, "*", ""), !schemaLike(name, f.Form), true
	case f.Value == nil:
		name, given = f.Quote(pith(f.Statement)...), true
	case f.isResult():
		return f.Source().Name, f.Source().Origin != Tool, true
	default:
		name = f.Quote(noun(f.Value)...)
		if given = name != ""; !given {
			name = setting(f.Value)
		}
	}
	if name == "" && f.Key != "" {
		return f.Key, !schemaLike(f.Key, f.Form), false
	}
	return strings.Map(plainRune, cmp.Or(name, f.Wording())), true, given
}

// isResult reports whether a figure with no name ends a tool's or an agent's answer of one sentence, whose name it then takes.
func (f *Field) isResult() bool {
	source := f.Source()
	answers := source.Origin == Tool || source.Origin == Agent && f.Doc == source.Turn.Reply || source.Entry.Kind == chain.Returned
	return answers && source.Name != "" && len(f.Doc.Statements) == 1 && f.Value.At == len(f.Tokens)-1 && noun(f.Value) == nil
}

// Labelled reports whether the field has a key, where it was born or in a later mention.
func (f *Field) Labelled() bool { return f.Keyed() || f.keyed != nil }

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
	if !f.contested() {
		return ""
	}
	id := f.Owner().ID
	_, isFlag := id.Bool()
	// A heading such as "Adding up the scores" names no record.
	sentence := id.Key == "" && id.Tags.Has(lexicon.Article|lexicon.Speaker)
	if isFlag || sentence || id.Key == f.Key && len(f.Parts) > 0 || len(id.Tokens) > longest || len(id.Values) == 1 && id.Values[0].At == 0 && id.Values[0].Kind == facts.Number && !id.Values[0].Identifies() {
		return ""
	}
	return id.Text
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
