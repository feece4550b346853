package diff

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// The small words that tie a sentence's parts together.
var (
	copulas = facts.Read("is are was were ist sind es son").Words()
	// partitives stand between an amount and what it is of, or between a quantity and its amount.
	partitives = facts.Read("of in de von").Words()
	namings    = facts.Read("named called titled").Words()
	speakers   = facts.Read("user customer assistant human ai").Words()
)

// isSpeaker reports whether a label only says who speaks, as in a transcript.
func isSpeaker(s *facts.Statement) bool {
	named := typedValue(s) != nil && s.Values[0].Identifies() || !slices.ContainsFunc(s.Tokens, func(t facts.Token) bool { return !t.Tags.Has(facts.Capital) || !t.Topical() })
	return s.Form == facts.Labelled && len(s.KeyTokens) == 1 && holdsRoot(speakers, s.KeyTokens[0]) && !named
}

func mayBeNoun(t facts.Token) bool {
	const verbs = lexicon.Request | lexicon.Done | lexicon.Lookup | lexicon.Negation | lexicon.Hedge | lexicon.Condition | lexicon.Approximate
	return !t.Tags.Has(lexicon.Stop|facts.Valued|verbs) && t.End-t.Start > 1
}

// noun returns what a sentence calls a value: "40 seats", "the $650 limit", "3 kg of salt", "the fee is $35" or "order A-17". It may be nil.
func noun(v *facts.Value) []facts.Token {
	const longest = 3
	before, after := v.Near()
	leading := func(tokens []facts.Token) []facts.Token {
		n := 0
		for n < min(len(tokens), longest-1) && mayBeNoun(tokens[n]) && !tokens[n].Tags.Has(facts.Participle) && (n == 0 || tokens[n].Start == tokens[n-1].End+1 && !strings.HasSuffix(v.In.Quote(tokens[n-1]), "s")) {
			n++
		}
		return tokens[:n]
	}
	for len(before) > 0 && (before[len(before)-1].Tags.Has(lexicon.Approximate) || holdsRoot(namings, before[len(before)-1]) && before[len(before)-1].Tags.Has(facts.Participle)) {
		before = before[:len(before)-1]
	}
	var last facts.Token
	if len(before) > 0 {
		last = before[len(before)-1]
	}
	linked := holdsRoot(copulas, last) || holdsRoot(partitives[:1], last)
	if linked {
		before = before[:len(before)-1]
	}
	from := len(before)
	for from > 0 && len(before)-from < longest && mayBeNoun(before[from-1]) && (from == len(before) || !before[from-1].Tags.Has(lexicon.Action)) {
		from--
	}
	subject, counted := before[from:], leading(after)
	// What is counted comes in whole numbers, and is no name or abbreviation.
	if len(counted) > 0 && v.Unit == nil && (v.Step < 1 || counted[0].End-counted[0].Start < 3 || counted[0].Tags.Has(facts.Capital) && v.In.Doc.Language == lexicon.English) {
		counted = nil
	}
	switch {
	case linked && holdsRoot(copulas, last) && facts.CountTopical(subject) > 0:
		return possessed(v, subject)
	case v.Kind == facts.Number && !v.Identifies() && facts.CountTopical(counted) > 0 && (v.Unit == nil || v.Unit.Is(lexicon.Percent) || last.Tags.Has(lexicon.Article)):
		return counted
	case len(subject) > 0 && (linked || v.Identifies() && (!strings.HasSuffix(v.In.Quote(last), "ing") || len(before) > 1)):
		return subject
	case v.Unit != nil && !v.Unit.Is(lexicon.Duration) && len(after) > 1 && holdsRoot(partitives, after[0]) && facts.CountTopical(leading(after[1:])) > 0:
		return leading(after[1:])
	}
	return nil
}

// possessed widens "United States" to "area of the United States".
func possessed(v *facts.Value, owner []facts.Token) []facts.Token {
	tokens := v.In.Tokens
	from := slices.Index(tokens, owner[0])
	at := from - 1
	if at > 0 && tokens[at].Tags.Has(lexicon.Article) {
		at--
	}
	if at < 1 || !holdsRoot(partitives[:1], tokens[at]) || !mayBeNoun(tokens[at-1]) {
		return owner
	}
	return tokens[at-1 : from+len(owner)]
}

// setting returns the words around a value, with a gap for it.
func setting(v *facts.Value) string {
	before, after := v.Near()
	for len(before) > 1 && before[0].Tags.Has(lexicon.Stop) {
		before = before[1:]
	}
	for len(after) > 0 && after[len(after)-1].Tags.Has(lexicon.Stop) {
		after = after[:len(after)-1]
	}
	if len(before)+len(after) == 0 {
		return ""
	}
	return strings.TrimSpace(v.In.Quote(before...) + " … " + v.In.Quote(after...))
}

// pith returns the few words that a sentence is known by: those around its risk or its restriction, in that clause.
func pith(s *facts.Statement) []facts.Token {
	const longest = 6
	at := slices.IndexFunc(s.Tokens, func(t facts.Token) bool { return t.Tags.Has(lexicon.Risk | lexicon.Restriction) })
	if at < 0 {
		at = slices.IndexFunc(s.Tokens, facts.Token.Topical)
	}
	if at < 0 {
		return nil
	}
	words := ClauseAt(s, at)
	at = slices.Index(words, s.Tokens[at])
	from := max(0, min(at-longest/2, len(words)-longest))
	words = words[from:min(len(words), from+longest)]
	// A name holds no value, and neither starts nor ends with a small word.
	at -= from
	if i := slices.IndexFunc(words[at:], func(t facts.Token) bool { return t.Tags.Has(facts.Valued) }); i > 0 {
		words = words[:at+i]
	}
	for i := at - 1; i >= 0; i-- {
		if words[i].Tags.Has(facts.Valued) {
			words = words[i+1:]
			break
		}
	}
	for len(words) > 1 && words[0].Tags.Has(lexicon.Stop) && !words[0].Tags.Has(Caveat) {
		words = words[1:]
	}
	for len(words) > 1 && words[len(words)-1].Tags.Has(lexicon.Stop) && !words[len(words)-1].Tags.Has(lexicon.Restriction) {
		words = words[:len(words)-1]
	}
	return words
}
