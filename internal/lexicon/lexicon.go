// Package lexicon knows words: their stems, what they do in a sentence, and which mean the same.
package lexicon

import (
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"github.com/zeebo/xxh3"
)

// Sense is what a word or phrase means in one language.
type Sense struct {
	Tags Tags
	// Concept is shared by words that mean the same; zero when there are none.
	Concept Stem
	// Number is the value of a Level, Month, Numeral or Scale.
	Number float64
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
	// What is read for every word of every text comes first, in one cache line.
	hash uint64
	// followers has the letterBit of the second word of each phrase.
	followers uint32
	Stem      Stem
	// Senses holds its meaning in a text of each language, English words in that text included.
	Senses [Languages]Sense
	// Folded is set for words of a length that a list could hold.
	Folded string
	// Phrases are those that start with it, longest first.
	Phrases []Phrase
	Unit    *Unit
	marks   uint8
}

// PhrasesBefore returns Phrases, or nil when none goes on with a word that starts with this byte.
func (w *Word) PhrasesBefore(next byte) []Phrase {
	if w.followers&letterBit(next) == 0 && next < utf8.RuneSelf {
		return nil
	}
	return w.Phrases
}

// letterBit is the same for both cases of an ASCII letter.
func letterBit(c byte) uint32 { return 1 << (c % 32) }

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

// Texts repeat few words often, so a fixed table spares nearly all folding and stemming.
var recent [1 << 14]atomic.Pointer[Word]

// Find returns what is known about a word as it is written. The result is shared and read-only.
func Find(spelling string) *Word {
	hash := xxh3.HashString(spelling)
	slot := &recent[hash%uint64(len(recent))]
	if w := slot.Load(); w != nil && w.hash == hash {
		return w
	}
	w := lists().word(Fold(spelling))
	w.hash = hash
	slot.Store(w)
	return w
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
	w := &Word{Stem: stemOf(folded), marks: l.marks[folded], Phrases: l.phrases[folded], Unit: l.units[folded]}
	if len(folded) <= longestListed {
		w.Folded = strings.Clone(folded)
	}
	for _, p := range w.Phrases {
		w.followers |= letterBit(p.Rest[0][0])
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
