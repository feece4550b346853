// Package facts reads text and JSON into statements and typed values. It knows nothing of agents.
package facts

import (
	"iter"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// Limits on one text. What lies past them is not read, and Doc.Cut says so.
const (
	MaxBytes   = 4 << 20
	MaxNesting = 64
)

// Tags that come from a token's place or spelling, not from a word list.
const (
	// Valued marks a token that is part of a Value.
	Valued = lexicon.FirstFree << iota
	// Break marks the first token of a clause.
	Break
	// Capital marks a word that starts with a capital letter.
	Capital
	// Upper marks a word of two or more letters, all capitals.
	Upper
	// Participle marks an English word that ends in "ed".
	Participle
	// Question marks a statement that asks.
	Question
	// Code marks a statement in a fenced block that is not data.
	Code
	// Heading marks a title, which asserts nothing.
	Heading
)

// Doc is one text, read.
type Doc struct {
	Text       string
	Statements []Statement
	// Values holds the values of all statements, in order.
	Values []Value
	// Tags is the union of its statements' tags.
	Tags     lexicon.Tags
	Language lexicon.Language
	// Cut is true when the text passed a limit, so that absence from it proves nothing.
	Cut bool

	// Groups describes what each statement's Group is. The first is the text itself.
	Groups []Group

	tokens []Token
	// The indexes are built when first needed.
	words, values index
	spelling      *spelling
}

// Group is an object, a table's row, or what stands under a heading or a list's entry.
type Group struct {
	// Key is the name that it stands under, in the group Outer.
	Key   string
	Outer int
	// Item marks an element of a list, and Listed one of a list of several objects that is in no other such list.
	Item, Listed bool
}

// Form says how a statement was written.
type Form uint8

// The forms of a statement.
const (
	// Prose is a sentence.
	Prose Form = iota
	// Labelled is a "key: value" line or a table cell.
	Labelled
	// Structured is a leaf of JSON or of a Python literal.
	Structured
)

// Statement is one sentence, or one field with its value. A field of several sentences gives a statement for each.
type Statement struct {
	Doc *Doc
	// Key is the field's name and Parent the name of what holds it. Prose has no Key.
	Key, Parent string
	Text        string
	// Group is an index into the Doc's Groups.
	Group int
	Form  Form
	// Whole is true when Text is all of the field's value.
	Whole bool
	// Listed is true inside a list of several objects or rows, such as search results.
	Listed bool
	keyID  lexicon.Stem
	place  int32

	KeyTokens, ParentTokens, Tokens []Token
	Values                          []Value
	// Tags is the union of the tags of Tokens, and KeyTags of KeyTokens.
	Tags, KeyTags lexicon.Tags
}

// Token is a word, a listed phrase or a value.
type Token struct {
	Tags                lexicon.Tags
	Stem, Root, Concept lexicon.Stem
	// Start and End are offsets in the text that the token was read from.
	Start, End int32
}

// Meaning is equal for the forms of a word, and for listed words of one concept.
func (t Token) Meaning() lexicon.Stem {
	if t.Concept != 0 {
		return t.Concept
	}
	return t.Stem
}

// Same reports whether two tokens are forms of one word or share a concept.
func (t Token) Same(other Token) bool {
	return t.Stem == other.Stem || t.Concept != 0 && t.Concept == other.Concept
}

const grammar = lexicon.Stop | lexicon.Generic | lexicon.Negation | lexicon.Hedge | lexicon.Certain |
	lexicon.Condition | lexicon.Restriction | lexicon.Request | lexicon.Approximate | lexicon.Affirmative

// Topical reports whether the token is a word that says what its statement is about.
func (t Token) Topical() bool {
	return !t.Tags.Has(Valued) && (!t.Tags.Has(grammar) || t.Tags.Has(lexicon.Risk)) && t.End-t.Start > 1
}

// Topic returns the topical tokens of the lists, each meaning once.
func Topic(lists ...[]Token) []Token {
	const few = 24 // More are not compared one by one.
	most, seen := 0, StemSet(nil)
	for _, tokens := range lists {
		most += CountTopical(tokens)
	}
	if most > few {
		seen = make(StemSet, most)
	}
	topic := make([]Token, 0, most)
	for _, tokens := range lists {
		for _, t := range tokens {
			if t.Topical() && (len(topic) >= few || !Holds(topic, t)) && (most <= few || seen.Add(t.Meaning())) {
				topic = append(topic, t)
			}
		}
	}
	return topic
}

// CountTopical counts the topical tokens, repeats included.
func CountTopical(tokens []Token) (n int) {
	for _, t := range tokens {
		if t.Topical() {
			n++
		}
	}
	return n
}

// Holds reports whether one of the tokens is the same word as t.
func Holds(tokens []Token, t Token) bool {
	for i := range tokens {
		if tokens[i].Same(t) {
			return true
		}
	}
	return false
}

// Shared counts the words that one of the lists holds.
func Shared(words []Token, lists ...[]Token) int {
	n := 0
	for _, t := range words {
		for _, tokens := range lists {
			if Holds(tokens, t) {
				n++
				break
			}
		}
	}
	return n
}

// TagsOf returns the union of the tokens' tags.
func TagsOf(tokens []Token) lexicon.Tags {
	var tags lexicon.Tags
	for i := range tokens {
		tags |= tokens[i].Tags
	}
	return tags
}

// Mentions reports whether the text holds the word, in a key or anywhere else.
func (d *Doc) Mentions(t Token) bool {
	words := d.wordIndex()
	return words.has(t.Stem) || t.Concept != 0 && words.has(t.Concept)
}

// All yields the statements.
func (d *Doc) All() iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) {
		for i := range d.Statements {
			if !yield(&d.Statements[i]) {
				return
			}
		}
	}
}

// Words returns every token of the text, keys included.
func (d *Doc) Words() []Token { return d.tokens }

// Clauses yields the statement's tokens, split at commas, brackets, dashes and words such as "but".
func (s *Statement) Clauses() iter.Seq[[]Token] {
	return func(yield func([]Token) bool) {
		start := 0
		for i := 1; i <= len(s.Tokens); i++ {
			if i == len(s.Tokens) || s.Tokens[i].Tags.Has(Break) {
				if !yield(s.Tokens[start:i]) {
					return
				}
				start = i
			}
		}
	}
}

// Quote returns the text from the first to the last of some of the statement's Tokens.
func (s *Statement) Quote(tokens ...Token) string {
	if len(tokens) == 0 {
		return ""
	}
	return s.Text[tokens[0].Start:tokens[len(tokens)-1].End]
}

// String returns the statement with its key.
func (s *Statement) String() string {
	if s.Key == "" {
		return s.Text
	}
	return s.Key + ": " + s.Text
}

// Place returns the statement's index in its Doc.
func (s *Statement) Place() int { return int(s.place) }

// Path says where a field stands in its text, as in "items[].price".
func (s *Statement) Path() string {
	path := s.Key
	for at := s.Group; at > 0; at = s.Doc.Groups[at].Outer {
		switch g := s.Doc.Groups[at]; {
		case g.Item:
			path = g.Key + "[]." + path
		case g.Key != "" && s.Form == Structured:
			path = g.Key + "." + path
		}
	}
	return path
}

// KeyID is equal for keys of the same words, in any order and style: loss_date and dateOfLoss.
func (s *Statement) KeyID() lexicon.Stem { return s.keyID }

// KeyID returns the id of a key with these words.
func KeyID(key []Token) (id lexicon.Stem) {
	for _, t := range key {
		if !t.Tags.Has(lexicon.Stop) || len(key) == 1 {
			id += t.Root
		}
	}
	return id
}

// Bool returns the value of a field that is a plain yes or no.
func (s *Statement) Bool() (value, ok bool) {
	if s.Key == "" || len(s.Tokens) != 1 || !s.Whole {
		return false, false
	}
	return s.Tags.Has(lexicon.Affirmative), s.Tags.Has(lexicon.Affirmative | lexicon.Negative)
}

// Empty reports whether a field holds nothing.
func (s *Statement) Empty() bool {
	return len(s.Tokens) == 0 || len(s.Tokens) == 1 && (s.Text == "null" || s.Text == "None" || strings.EqualFold(s.Text, "n/a"))
}

// Part returns some of the statement's Tokens as a statement that keeps its text.
func (s *Statement) Part(tokens []Token) *Statement {
	if len(tokens) == len(s.Tokens) {
		return s
	}
	part := new(*s)
	part.Tokens, part.Tags, part.Whole, part.Values = tokens, TagsOf(tokens)|s.Tags&(Question|Code|Heading), false, nil
	first, _ := slices.BinarySearchFunc(s.Tokens, tokens[0].Start, func(t Token, start int32) int { return int(t.Start - start) })
	for _, v := range s.Values {
		if v.At >= first && v.At < first+len(tokens) {
			v.In, v.At = part, v.At-first
			part.Values = append(part.Values, v)
		}
	}
	return part
}
