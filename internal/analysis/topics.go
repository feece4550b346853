package analysis

import (
	"slices"
	"strings"
	"unicode"

	"github.com/batondiff/batondiff/internal/facts"
)

const (
	maxTopics     = 10
	maxTopicBytes = 24
)

// topics returns the first words of substance in the user's request. It leaves out values, and
// words with a capital inside a sentence, which may be names.
func topics(request *facts.Set) []string {
	var words []string
	for _, d := range request.Docs {
		for s := range d.All() {
			for _, t := range s.Tokens {
				word := s.Quote(t)
				lower := strings.ToLower(word)
				if !t.Topical() || len(word) > maxTopicBytes || word != lower && (t.Start > 0 || s.Key != "") ||
					strings.ContainsFunc(word, unicode.IsDigit) || slices.Contains(words, lower) {
					continue
				}
				if words = append(words, strings.Clone(lower)); len(words) == maxTopics {
					return words
				}
			}
		}
	}
	return words
}
