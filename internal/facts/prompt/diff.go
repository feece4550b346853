package prompt

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record/secret"
)

const (
	mask = "…"
	// maxBytes is how much of a prompt's wording is kept.
	maxBytes = 32 << 10
	// A diff shows this many sentences that went and as many that came, each cut to maxRunes.
	maxChanges, maxRunes = 6, 240
)

// Sentences returns the wording that a version is made from, with what varies by request masked or left out.
func Sentences(instructions string) (sentences []string) {
	bytes := 0
	for s := range facts.Read(withoutPayloads(secret.Mask(instructions))).All() {
		if len(wording(s)) == 0 {
			continue
		}
		text := s.Text
		if s.Form != facts.Structured {
			text = masked(s.Text, s.Tokens, func(i int) bool { return varies(s, i) })
		}
		if s.Key != "" {
			text = masked(s.Key, s.KeyTokens, func(i int) bool { return keyVaries(s.KeyTokens, i) }) + ": " + text
		}
		if bytes += len(text); bytes > maxBytes {
			break
		}
		sentences = append(sentences, strings.Clone(strings.Join(strings.Fields(text), " ")))
	}
	return sentences
}

func keyVaries(key []facts.Token, i int) bool {
	tags := key[i].Tags
	return tags.Has(facts.Valued|lexicon.Month) || i > 0 && tags.Has(facts.Capital) && !tags.Has(directive)
}

// masked puts one mask in the place of each stretch of tokens that vary, so a name's length does not show.
func masked(text string, tokens []facts.Token, varies func(i int) bool) string {
	var b strings.Builder
	done, inMask := 0, false
	for i, t := range tokens {
		if !varies(i) {
			inMask = false
			continue
		}
		if !inMask {
			b.WriteString(text[done:max(done, int(t.Start))] + mask)
		}
		done, inMask = max(done, int(t.End)), true
	}
	return b.String() + text[done:]
}

// Common returns the sentences of a that b has too.
func Common(a, b []string) []string { return filter(a, b, true) }

func filter(a, b []string, wanted bool) []string {
	inB := make(map[string]bool, len(b))
	for _, sentence := range b {
		inB[sentence] = true
	}
	return slices.DeleteFunc(slices.Clone(a), func(sentence string) bool { return inB[sentence] != wanted })
}

// Diff lists the sentences that went, after "- ", and those that came, after "+ ". One that only moved is in neither.
func Diff(from, to []string) []string {
	return append(marked("- ", filter(from, to, false)), marked("+ ", filter(to, from, false))...)
}

func marked(sign string, sentences []string) (lines []string) {
	for i, sentence := range sentences {
		if i == maxChanges {
			return append(lines, sign+mask)
		}
		if runes := []rune(sentence); len(runes) > maxRunes {
			sentence = string(runes[:maxRunes]) + mask
		}
		lines = append(lines, sign+sentence)
	}
	return lines
}
