package facts

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/batondiff/batondiff/internal/lexicon"
)

// span is a range of the reader's tokens or values.
type span struct{ from, to int }

// name is a key and its tokens.
type name struct {
	text   string
	tokens span
}

// place is where in a text's structure the reader stands.
type place struct {
	key, parent name
	form        Form
	group       int
	listed      bool
	marks       lexicon.Tags
	depth       int
}

// draft is a statement whose tokens may still move in memory.
type draft struct {
	place
	text           string
	whole          bool
	tags           lexicon.Tags
	tokens, values span
}

// reader holds scratch space, so that a Doc is allocated once at its final size.
type reader struct {
	language lexicon.Language
	drafts   []draft
	tokens   []Token
	values   []Value
	groups   int
	cut      bool
	inKey    bool
}

var readers = sync.Pool{New: func() any { return new(reader) }}

// Read never fails: what is not data is read as prose.
func Read(text string) *Doc { return new(Arena).Read(text) }

// Read is like the function Read, for a Doc that lasts as long as the arena.
func (a *Arena) Read(text string) *Doc {
	r := readers.Get().(*reader)
	defer readers.Put(r)
	within := text[:min(len(text), MaxBytes)]
	*r = reader{language: languageOf(within), drafts: r.drafts[:0], tokens: r.tokens[:0], values: r.values[:0]}
	r.cut = len(within) < len(text)
	r.text(within, place{})
	doc := r.doc(text, a)
	clear(r.drafts)
	clear(r.values)
	return doc
}

func (r *reader) doc(text string, a *Arena) *Doc {
	d := &Doc{
		Text: text, Language: r.language, Cut: r.cut, Statements: a.statements.take(len(r.drafts)),
		tokens: a.tokens.clone(r.tokens), Values: a.values.clone(r.values), arena: a,
	}
	tokens := func(s span) []Token { return d.tokens[s.from:s.to:s.to] }
	for i := range r.drafts {
		from, s := &r.drafts[i], &d.Statements[i]
		s.Doc, s.Form, s.Key, s.Parent, s.Text = d, from.form, from.key.text, from.parent.text, from.text
		s.Whole, s.Group, s.Listed, s.Tags = from.whole, from.group, from.listed, from.tags
		s.KeyTokens, s.ParentTokens, s.Tokens = tokens(from.key.tokens), tokens(from.parent.tokens), tokens(from.tokens)
		s.Values = d.Values[from.values.from:from.values.to:from.values.to]
		s.KeyTags = TagsOf(s.KeyTokens)
		d.Tags |= s.Tags | s.KeyTags
		for j := range s.Values {
			s.Values[j].In = s
			s.Values[j].At -= from.tokens.from
		}
	}
	lendUnits(d)
	return d
}

// A key is a few words; longer ones are cut so that a statement's cost stays in step with its own size.
const maxKeyBytes = 80

// name reads a key. Its values stay tokens only.
func (r *reader) name(text string) name {
	text = strings.ToValidUTF8(text[:min(len(text), maxKeyBytes)], "")
	from, values := len(r.tokens), len(r.values)
	r.scan(text, true)
	r.values = r.values[:values]
	return name{text, span{from, len(r.tokens)}}
}

func (r *reader) statement(text string, at place, whole bool) {
	d := draft{place: at, text: text, whole: whole, tokens: span{from: len(r.tokens)}, values: span{from: len(r.values)}}
	r.scan(text, false)
	d.tokens.to = len(r.tokens)
	if d.tags = TagsOf(r.tokens[d.tokens.from:]); d.tags.Has(lexicon.Month) && r.namedDates(text, d.tokens.from, d.values.from) {
		d.tags = TagsOf(r.tokens[d.tokens.from:])
	}
	d.values.to = len(r.values)
	if strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？") {
		d.tags |= Question
	}
	d.tags |= at.marks
	if d.tokens.to > d.tokens.from || at.key.text != "" && whole {
		r.drafts = append(r.drafts, d)
	}
}

const (
	languageSampleBytes = 1000
	decisiveVotes       = 4
)

// languageOf goes by common words and by script. Text with neither, such as most JSON, counts as English.
func languageOf(text string) lexicon.Language {
	var votes [lexicon.Languages]int
	kana := 0
	for word := range strings.FieldsSeq(text[:min(len(text), languageSampleBytes)]) {
		if marks := lexicon.Marks(word); marks != 0 {
			for language := range lexicon.Languages {
				votes[language] += int(marks >> language & 1)
			}
		}
		for _, r := range word {
			switch {
			case r < utf8.RuneSelf:
			case strings.ContainsRune("¡¿ñ", r):
				votes[lexicon.Spanish]++
			case r == 'ß':
				votes[lexicon.German]++
			case r < 0x400:
			case unicode.Is(unicode.Han, r):
				votes[lexicon.Chinese]++
			case unicode.In(r, unicode.Hiragana, unicode.Katakana):
				kana++
			case unicode.IsLetter(r):
				votes[lexicon.Other]++
			}
		}
		if votes[lexicon.English] >= decisiveVotes && votes == [lexicon.Languages]int{lexicon.English: votes[lexicon.English]} {
			break
		}
	}
	if 5*kana > votes[lexicon.Chinese] {
		return lexicon.Other
	}
	best := lexicon.English
	for language := range lexicon.Languages {
		if votes[language] > votes[best] {
			best = language
		}
	}
	return best
}
