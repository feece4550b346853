package facts

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// name is a key and its tokens.
type name struct {
	text   string
	tokens []Token
	tags   lexicon.Tags
}

// place is where in a text's structure the reader stands.
type place struct {
	key, parent name
	marks       lexicon.Tags
	group       int
	depth       int32
	form        Form
	// item marks an element of a list, listed all that is inside a list of several objects, and nested all that is inside one of those.
	item, listed, nested bool
}

// reader reads one text.
type reader struct {
	language   lexicon.Language
	statements []Statement
	tokens     []Token
	values     []Value
	groups     []Group
	// places counts the look-ups of a place's time zone, which are slow.
	places int
	cut    bool
	inKey  bool
}

// Read never fails: what is not data is read as prose.
func Read(text string) *Doc {
	within := text[:min(len(text), MaxBytes)]
	// Data is denser than prose, and growing these costs several times as much as room for it.
	keys, size := min(strings.Count(within, ":"), len(within)/8), len(within)
	r := &reader{
		language: languageOf(within), cut: size < len(text), groups: make([]Group, 1),
		statements: make([]Statement, 0, 1+max(size/40, keys+size/80)), tokens: make([]Token, 0, 2+size/6+keys/2), values: make([]Value, 0, max(size/60, keys)),
	}
	r.text(within, &place{})

	d := &Doc{Text: text, Language: r.language, Cut: r.cut, Groups: r.groups, Statements: r.statements, tokens: r.tokens, Values: r.values}
	// Statements and values may have moved while they grew, so they are tied together only now.
	values := d.Values
	for i := range d.Statements {
		s := &d.Statements[i]
		n := len(s.Values)
		s.Doc, s.place, s.Values, values = d, int32(i), values[:n:n], values[n:]
		d.Tags |= s.Tags | s.KeyTags
		for j := range s.Values {
			s.Values[j].In = s
		}
	}
	r.lendUnits(d)
	markRecords(d)
	return d
}

func (r *reader) open(g Group) int {
	r.groups = append(r.groups, g)
	return len(r.groups) - 1
}

// markRecords finds the lists that are written as labelled lines or as one object a line: neighbouring groups with the same keys.
func markRecords(d *Doc) {
	const sharedKeys, longestRecord = 2, 64
	var earlier []Statement
	for rest := d.Statements; len(rest) > 0 && len(d.Groups) > 2; {
		n := 1
		for n < len(rest) && rest[n].Group == rest[0].Group {
			n++
		}
		group, shared := rest[:n], 0
		for i := 0; i < n && max(n, len(earlier)) <= longestRecord && !group[0].Listed; i++ {
			own := &group[i]
			lines := own.Form == Labelled || own.Form == Structured && len(earlier) > 0 && d.Groups[own.Group] == d.Groups[earlier[0].Group] && group[0].Text != earlier[0].Text
			if lines && own.Whole && slices.ContainsFunc(earlier, func(s Statement) bool { return s.Form == own.Form && s.keyID == own.keyID }) {
				shared++
			}
		}
		for i := 0; shared >= sharedKeys && i < max(n, len(earlier)); i++ {
			group[min(i, n-1)].Listed, earlier[min(i, len(earlier)-1)].Listed = true, true
		}
		earlier, rest = group, rest[n:]
	}
}

// A key is a few words; longer ones are cut so that a statement's cost stays in step with its own size.
const maxKeyBytes = 80

// name reads a key. Its values stay tokens only.
func (r *reader) name(text string) name {
	if text = text[:min(len(text), maxKeyBytes)]; !utf8.ValidString(text) {
		text = strings.ToValidUTF8(text, "")
	}
	from, values := len(r.tokens), len(r.values)
	r.scan(text, true)
	r.values = r.values[:values]
	// At either end of a short key, such a word is no filler: valid_from is not valid_to.
	if key := r.tokens[from:]; len(key) == 2 || len(key) == 3 {
		for _, end := range [...]*Token{&key[0], &key[len(key)-1]} {
			if end.Tags.Has(lexicon.Direction) {
				end.Tags = end.Tags&^lexicon.Stop | lexicon.Generic
			}
		}
	}
	return name{text, slices.Clip(r.tokens[from:]), TagsOf(r.tokens[from:])}
}

func (r *reader) statement(text string, at *place, whole bool) {
	firstToken, firstValue := len(r.tokens), len(r.values)
	r.scan(text, false)
	tokens := slices.Clip(r.tokens[firstToken:])
	if len(tokens) == 0 && (at.key.text == "" || !whole) {
		return
	}
	// In "invoice no 4471" and "No. A-17", it is a number sign.
	for i := 0; i+1 < len(tokens); i++ {
		if t := &tokens[i]; tokens[i+1].Tags.Has(Valued) && strings.EqualFold(text[t.Start:t.End], "no") && (text[t.End] == '.' || i > 0 && tokens[i-1].Topical() && !t.Tags.Has(Break)) {
			t.Tags = lexicon.Stop | lexicon.Reference | t.Tags&Break
		}
	}
	tags := TagsOf(tokens)
	if tags.Has(lexicon.Month) && r.namedDates(text, firstToken, firstValue) {
		tags = TagsOf(tokens)
	}
	if strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？") {
		tags |= Question
	}
	r.statements = append(r.statements, Statement{})
	s := &r.statements[len(r.statements)-1]
	s.Form, s.Group, s.Listed, s.Whole = at.form, at.group, at.listed, whole
	s.Key, s.KeyTokens, s.KeyTags, s.keyID = at.key.text, at.key.tokens, at.key.tags, KeyID(at.key.tokens)
	s.Parent, s.ParentTokens = at.parent.text, at.parent.tokens
	s.Text, s.Tokens, s.Tags, s.Values = text, tokens, tags|at.marks, r.values[firstValue:]
	for i := range s.Values {
		s.Values[i].At -= firstToken
	}
}
