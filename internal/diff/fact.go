// Package diff compares what one side had with what the other received. It knows what is
// equivalent, and nothing of what matters.
package diff

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// Fact is a field, a value in prose, or a sentence that names a risk or a restriction.
type Fact struct {
	*facts.Statement
	// Value is set when the fact is one typed value.
	Value *facts.Value
}

// FactOf returns a statement as one fact.
func FactOf(s *facts.Statement) Fact {
	if len(s.Values) == 1 && s.Values[0].Alone() {
		return Fact{s, &s.Values[0]}
	}
	return Fact{Statement: s}
}

// IsField reports whether the fact is a field, and not a value within its text.
func (f Fact) IsField() bool {
	if f.Value != nil {
		return f.Value.Alone()
	}
	return f.Key != "" && (f.Whole || f.Form == facts.Structured)
}

// Wording returns the fact as it was written, without its key.
func (f Fact) Wording() string {
	if f.Value != nil {
		return f.Value.Text
	}
	if caveat, ok := f.caveat(); ok && len(f.Text) > longSentenceBytes {
		for clause := range f.Clauses() {
			if facts.Holds(clause, caveat) {
				return f.Text[clause[0].Start:]
			}
		}
	}
	return f.Text
}

const longSentenceBytes = 100

func (f Fact) caveat() (facts.Token, bool) {
	for _, tags := range [...]lexicon.Tags{lexicon.Risk, lexicon.Restriction} {
		for _, t := range f.Tokens {
			if t.Tags.Has(tags) {
				return t, true
			}
		}
	}
	return facts.Token{}, false
}

// Name says what the fact is. It is quoted when it was taken from content, not from a schema.
func (f Fact) Name() (name string, quoted bool) {
	switch {
	case f.IsField() || f.Key != "" && (f.Value == nil || len(f.Values) == 1):
		name = f.Key
		if f.Parent != "" && len(facts.Topic(f.KeyTokens)) == 0 && len(facts.Topic(f.ParentTokens)) > 0 && f.Form == facts.Structured {
			name = f.Parent + "." + name
		}
		return strings.ReplaceAll(name, "*", ""), !schemaLike(name, f.Form)
	case f.Value != nil:
		return valueName(f.Value)
	}
	if caveat, ok := f.caveat(); ok && caveat.Tags.Has(lexicon.Risk) {
		return lexicon.ConceptName(caveat.Concept), false
	} else if ok {
		return "restriction", false
	}
	if f.Tags.Has(lexicon.Request) {
		return "request", false
	}
	if topic := facts.Topic(f.Tokens); len(topic) > 0 {
		return strings.Map(plainRune, f.Quote(topic[:min(len(topic), 3)]...)), true
	}
	return "statement", false
}

var kindNames = map[facts.Kind]string{facts.Number: "number", facts.Date: "date", facts.Clock: "time", facts.ID: "identifier"}

// valueName takes the last words before a value, as in "the tracking code is X", or else the word after.
func valueName(v *facts.Value) (name string, quoted bool) {
	before, after := v.Near()
	for len(before) > 0 && before[len(before)-1].Tags.Has(lexicon.Stop|lexicon.Approximate) {
		before = before[:len(before)-1]
	}
	from := len(before)
	for from > 0 && len(before)-from < 3 && !before[from-1].Tags.Has(lexicon.Stop|lexicon.Request|lexicon.Done) &&
		(from == len(before) || !before[from-1].Tags.Has(lexicon.Action)) {
		from--
	}
	switch {
	case v.Kind != facts.Date && v.Kind != facts.Clock && from < len(before):
		return strings.Map(plainRune, v.In.Quote(before[from:]...)), true
	case v.Kind == facts.Number && len(after) > 0 && after[0].Topical():
		return v.In.Quote(after[0]), true
	case v.Unit.Is(lexicon.Money):
		return "amount", false
	}
	return kindNames[v.Kind], false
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
	prose := form != facts.Structured && (key[0] < 'a' || key[0] > 'z')
	return !odd && !prose && digits <= 2 && len(key) <= maxSchemaNameBytes
}

// Identity is equal for a fact that is stated twice.
func (f Fact) Identity() lexicon.Stem {
	var id lexicon.Stem
	if f.IsField() {
		id = f.KeyID() * 31
	}
	if f.Value != nil {
		return (id + f.Value.Identity()) | 1
	}
	for _, t := range f.Tokens {
		id = id*31 + t.Stem
	}
	return id | 1
}
