package prompt

import (
	"regexp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

const (
	// directive marks the words with which instructions tell a model what to do.
	directive = lexicon.Need | lexicon.Restriction | lexicon.Request | lexicon.Negation
	// A labelled line with a value this short is a filled-in field.
	maxFieldWords = 3
)

var (
	// placeholder is what stands for a value in an answer's format.
	placeholder = regexp.MustCompile(`^(\.{2,3}|…|<.*>|(?i:str|string|int|integer|float|number|bool|boolean|array|object|true ?[|/] ?false))$`)
	// A number before one of these limits the answer, and is part of the wording.
	lengthWords = strings.Fields(`word words sentence sentences bullet bullets line lines paragraph paragraphs characters tokens
		palabras frase frases oraciones lineas wortern worter satz satze satzen zeilen`)
	// These follow a name that starts a sentence.
	nameVerbs = strings.Fields("is has was wants asks lives works es tiene ist hat")
)

// wording returns the words of a statement that do not vary by request.
func wording(s *facts.Statement) []facts.Token {
	switch {
	case s.Form == facts.Structured:
		if placeholder.MatchString(s.Text) {
			return s.KeyTokens
		}
		return nil
	case s.Tags.Has(facts.Code), s.Listed:
		return nil
	}
	var words []facts.Token
	for i, t := range s.Tokens {
		if !varies(s, i) {
			words = append(words, t)
		}
	}
	if s.Form == facts.Labelled && len(words) <= maxFieldWords && !s.KeyTags.Has(directive) && !s.Tags.Has(lexicon.Restriction) {
		return nil
	}
	key := slices.DeleteFunc(slices.Clone(s.KeyTokens), func(t facts.Token) bool { return t.Tags.Has(facts.Valued) })
	return append(key, words...)
}

func varies(s *facts.Statement, i int) bool {
	t := s.Tokens[i]
	var next facts.Token
	if i+1 < len(s.Tokens) {
		next = s.Tokens[i+1]
	}
	followedBy := func(words []string) bool { return slices.Contains(words, lexicon.Find(s.Quote(next)).Folded) }
	switch {
	case t.Tags.Has(facts.Valued):
		return !followedBy(lengthWords)
	case t.Tags.Has(lexicon.Relative | lexicon.Month):
		return true
	case !t.Tags.Has(facts.Capital), t.Tags.Has(directive):
		return false
	case i > 0 && !followsValueAndDot(s, i), i == 0 && s.Form == facts.Labelled && t.Tags&lexicon.Wording == 0:
		return true
	}
	// Every sentence starts with a capital, so only what follows shows a name.
	possessive := strings.HasSuffix(lexicon.Find(s.Quote(t)).Folded, "'s")
	return !t.Tags.Has(lexicon.Stop|lexicon.Need|lexicon.Lookup) &&
		(possessive || next.Tags.Has(facts.Capital) || followedBy(nameVerbs))
}

// followsValueAndDot finds the start of a sentence after a value that ends like an abbreviation, as "09:00Z." does.
func followsValueAndDot(s *facts.Statement, i int) bool {
	before := s.Tokens[i-1]
	return before.Tags.Has(facts.Valued) && strings.HasPrefix(s.Text[before.End:], ". ")
}
