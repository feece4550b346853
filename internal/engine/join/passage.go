package join

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zeebo/xxh3"
)

const (
	// A passage is read up to maxText bytes, and found by at most maxKeys keys.
	maxText = 32 << 10
	maxKeys = 256
	// An identifier is a word of at least idLength bytes with a digit in it, which leaves out years.
	idLength = 5
	// phraseWords is the fewest words that make a phrase worth looking up.
	phraseWords = 3
	// A text marks one request if it has wordsWithID words and an identifier, or wordsAlone words.
	wordsWithID = 5
	wordsAlone  = 12
)

// passage is a text and the keys by which a text that holds it can be found.
type passage struct {
	text string
	// keys are the hashes of its phrases and identifiers, sorted.
	keys  []uint64
	words int
	hasID bool
}

// pause is what stands between two words.
type pause uint8

const (
	space pause = iota
	// A phrase ends at a colon or a quote, which is where a text is set into a prompt.
	phraseEnd
	// A clause ends at other punctuation. It keeps a JSON key and its value together.
	clauseEnd
)

func newPassage(text string) passage {
	p := passage{text: text[:min(len(text), maxText)]}
	var phrase uint64
	length := 0
	endPhrase := func() {
		if length >= phraseWords && len(p.keys) < maxKeys {
			p.keys = append(p.keys, phrase)
		}
		phrase, length = 0, 0
	}
	eachWord(p.text, func(word string, digit bool, before pause) {
		if before != space {
			endPhrase()
		}
		hash := xxh3.HashString(word)
		phrase, length, p.words = phrase*31+hash, length+1, p.words+1
		if digit && len(word) >= idLength && len(p.keys) < maxKeys {
			p.keys, p.hasID = append(p.keys, hash), true
		}
	})
	endPhrase()
	slices.Sort(p.keys)
	p.keys = slices.Compact(p.keys)
	return p
}

func (p passage) distinctive() bool {
	return p.words >= wordsAlone || p.hasID && p.words >= wordsWithID
}

// within reports whether every clause of p stands word for word in outer, in any order.
// One word of difference tells two requests apart, while JSON may have been written out anew.
func (p passage) within(outer passage) bool {
	shared := 0
	for _, key := range p.keys {
		if _, ok := slices.BinarySearch(outer.keys, key); ok {
			shared++
		}
	}
	return p.words <= outer.words && 3*shared >= len(p.keys) && clausesWithin(p.text, outer.text)
}

func clausesWithin(inner, outer string) bool {
	all := plainWords(outer, " ")
	for clause := range strings.SplitSeq(plainWords(inner, " \n "), "\n") {
		if !strings.Contains(all, clause) {
			return false
		}
	}
	return true
}

// plainWords writes the words of text with a space around each, and between clauses.
func plainWords(text, between string) string {
	var b strings.Builder
	eachWord(text, func(word string, _ bool, before pause) {
		if before == clauseEnd && b.Len() > 0 {
			b.WriteString(between)
		} else {
			b.WriteByte(' ')
		}
		b.WriteString(word)
	})
	return b.String() + " "
}

// echoedIn reports whether outer has all of p's numbers and names, and most of its words.
func (p passage) echoedIn(outer passage) bool {
	present := map[string]bool{}
	eachWord(outer.text, func(word string, _ bool, _ pause) { present[word] = true })
	found, nameMissing := 0, false
	eachWord(p.text, func(word string, digit bool, _ pause) {
		if present[word] {
			found++
		} else if first, _ := utf8.DecodeRuneInString(word); digit || unicode.IsUpper(first) {
			nameMissing = true
		}
	})
	return !nameMissing && p.words >= phraseWords && 3*found >= 2*p.words
}

// eachWord visits the words of text. An ideograph is a word of its own.
func eachWord(text string, visit func(word string, digit bool, before pause)) {
	before := clauseEnd
	for i := 0; i < len(text); {
		end, digit := wordEnd(text, i)
		if end > i {
			visit(text[i:end], digit, before)
			i, before = end, space
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case r == ' ':
		case r == '\\' && i+1 < len(text) && strings.IndexByte("nrt", text[i+1]) >= 0:
			before, size = clauseEnd, 2
		case strings.ContainsRune(":\"'`：“”", r):
			before = max(before, phraseEnd)
		case strings.ContainsRune(".,;!?\n{}[]<>。，、；！？", r):
			before = clauseEnd
		}
		i += size
	}
}

// wordEnd returns the end of the word at start, which is start if there is none.
func wordEnd(text string, start int) (end int, digit bool) {
	for end = start; end < len(text); {
		c := text[end]
		switch {
		case isLetter(c):
		case isDigit(c):
			digit = true
		case c >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(text[end:])
			ideograph := unicode.Is(unicode.Ideographic, r)
			if ideograph && end == start {
				return end + size, false
			}
			if ideograph || !unicode.In(r, unicode.Letter, unicode.Mark) {
				return end, digit
			}
			end += size - 1
		case c == ' ' || end == start || end+1 == len(text) || !joins(c, text[end+1], digit):
			return end, digit
		}
		end++
	}
	return end, digit
}

// joins reports whether c is part of a word that goes on with next, as in ORD-17 or 12.50.
func joins(c, next byte, number bool) bool {
	return (c == '-' || c == '_') && (isLetter(next) || isDigit(next)) || (c == '.' || c == ',') && number && isDigit(next)
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
