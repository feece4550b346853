package facts

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

const (
	languageSampleBytes = 1000
	// English needs no more of the sample once it is this far ahead of all others together.
	decisiveLead = 4
)

// ballot counts the signs of each language in a text.
type ballot struct {
	votes       [lexicon.Languages]int
	total, kana int
}

// languageOf goes by common words and by script. Text with neither, such as most JSON, counts as English.
func languageOf(text string) lexicon.Language {
	var b ballot
	for word := range strings.FieldsSeq(text[:min(len(text), languageSampleBytes)]) {
		if b.count(word); 2*b.votes[lexicon.English]-b.total >= decisiveLead {
			break
		}
	}
	if 5*b.kana > b.votes[lexicon.Chinese] {
		return lexicon.Other
	}
	best := lexicon.English
	for language := range lexicon.Languages {
		if b.votes[language] > b.votes[best] {
			best = language
		}
	}
	return best
}

func (b *ballot) count(word string) {
	for language, marks := lexicon.English, lexicon.Marks(word); marks != 0; language, marks = language+1, marks>>1 {
		if marks&1 != 0 {
			b.vote(language)
		}
	}
	for _, r := range word {
		switch {
		case r < utf8.RuneSelf:
		case strings.ContainsRune("¡¿ñ", r):
			b.vote(lexicon.Spanish)
		case r == 'ß':
			b.vote(lexicon.German)
		case r < 0x400:
		case unicode.Is(unicode.Han, r):
			b.vote(lexicon.Chinese)
		case unicode.In(r, unicode.Hiragana, unicode.Katakana):
			b.kana++
		case unicode.IsLetter(r):
			b.vote(lexicon.Other)
		}
	}
}

func (b *ballot) vote(language lexicon.Language) {
	b.votes[language]++
	b.total++
}
