package sharedmem

import (
	"slices"
	"strings"
	"unicode"
)

// wordSet holds lower-case words, or names as plainName gives them.
type wordSet map[string]bool

func setOf(words string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func (s wordSet) any(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return s[word] })
}

// usualWords is room for the words of most names, which then need no allocation.
const usualWords = 8

// nameWords splits a name in any style into lower-case words.
func nameWords(name string) []string { return appendWords(make([]string, 0, usualWords), name) }

func appendWords(words []string, name string) []string {
	start, previous := 0, ' '
	endWord := func(end int) {
		if inWord(previous) {
			words = append(words, strings.ToLower(name[start:end]))
		}
	}
	for i, r := range name {
		if !inWord(previous) || !inWord(r) || unicode.IsUpper(r) && unicode.IsLower(previous) {
			endWord(i)
			start = i
		}
		previous = r
	}
	endWord(len(name))
	return words
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// plainName is equal for user_id, userId and "User ID".
func plainName(name string) string { return strings.Join(nameWords(name), "") }

func endsInAny(name string, endings []string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}
