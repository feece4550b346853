// Package lexicon knows words: their stems, what they do in a sentence, and which mean the same.
package lexicon

import (
	"strings"
	"unicode/utf8"
)

// Sense is what a word or phrase means in one language.
type Sense struct {
	Tags Tags
	// Concept is shared by words that mean the same; zero when there are none.
	Concept Stem
	// Number is the value of a Level, Month, Numeral or Scale.
	Number float64
	// Group and Side are a Pole's. Words of one group and two sides exclude each other.
	Group Stem
	Side  uint8
}

// Phrase is a listed run of words.
type Phrase struct {
	// Rest holds the folded words after the first.
	Rest     []string
	Language Language
	Sense
}

// Word is all that is known about one spelling.
type Word struct {
	spelling string
	// Root is like Stem, but tells apart words that only start alike.
	Stem, Root Stem
	marks      uint8
	// Participle is true of a word that ends as English verbs do in the past.
	Participle bool
	// Senses holds its meaning in a text of each language, English words in that text included.
	Senses [Languages]Sense
	// Folded is set for words of a length that a list could hold.
	Folded string
	// Phrases are those that start with it, longest first.
	Phrases []Phrase
	Unit    *Unit
}

// Marks returns a bit for each language that a run of characters is a typical word of.
func Marks(run string) uint8 {
	// No such word holds a digit or punctuation, and what does would only crowd the table of recent words.
	for i := range len(run) {
		if c := run[i]; c < utf8.RuneSelf && (c|0x20)-'a' >= 26 {
			return 0
		}
	}
	return Find(run).marks
}

// LongestHan returns the length in bytes of the longest listed Chinese word that starts text, or 0.
func LongestHan(text string) int {
	l, longest := lists(), 0
	for end := 0; end < len(text); {
		_, size := utf8.DecodeRuneInString(text[end:])
		end += size
		whole, known := l.han[text[:end]]
		if !known {
			break
		}
		if whole {
			longest = end
		}
	}
	return longest
}

// ConceptName returns the name that the lists give a concept, such as "allergy".
func ConceptName(concept Stem) string { return lists().concepts[concept] }

// OnlyUnit reports whether a Chinese word is listed as a unit and as nothing else.
func (w *Word) OnlyUnit() bool { return w.Unit != nil && w.Senses[Chinese].Tags == 0 }

const (
	// A word this long is unlikely to mean something else in another language.
	unambiguousLength = 7
	longestListed     = 24
)

func (l *wordLists) word(folded string) *Word {
	w := &Word{marks: l.marks[folded], Phrases: l.phrases[folded], Unit: l.units[folded]}
	w.Stem, w.Root = stemOf(folded)
	w.Participle = len(folded) > 4 && strings.HasSuffix(folded, "ed") && !strings.HasSuffix(folded, "eed")
	if len(folded) <= longestListed {
		w.Folded = strings.Clone(folded)
	}
	var own [Languages]Sense
	for language := range Other {
		own[language] = l.sense(language, folded)
	}
	for language := range Languages {
		w.Senses[language] = own[language]
		for other := range Other {
			borrowed := other == English || other == Chinese || len(folded) >= unambiguousLength
			if borrowed && w.Senses[language] == (Sense{}) {
				w.Senses[language] = own[other]
			}
		}
	}
	w.Senses[Other].Tags &^= Wording
	return w
}

func (l *wordLists) sense(language Language, folded string) Sense {
	sense := l.exact[language][folded]
	for _, p := range l.patterns[language] {
		if p.matches(folded) {
			sense.merge(p.Sense)
		}
	}
	return sense
}

func (s *Sense) merge(other Sense) {
	s.Tags |= other.Tags
	if s.Concept == 0 {
		s.Concept = other.Concept
	}
	if other.Number != 0 {
		s.Number = other.Number
	}
	if s.Group == 0 {
		s.Group, s.Side = other.Group, other.Side
	}
}

// pattern is a listed word with a "*" at one end or both.
type pattern struct {
	letters          string
	anyStart, anyEnd bool
	Sense
}

func (p pattern) matches(word string) bool {
	switch {
	case p.anyStart && p.anyEnd:
		return strings.Contains(word, p.letters)
	case p.anyStart:
		return strings.HasSuffix(word, p.letters)
	}
	return strings.HasPrefix(word, p.letters)
}
