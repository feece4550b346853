package lexicon

import (
	"strings"
	"unicode"

	"github.com/zeebo/xxh3"
	"golang.org/x/text/unicode/norm"
)

// Stem identifies the forms of one word. It is never zero.
type Stem uint32

// Literal returns the stem of text that has no other forms, such as an identifier.
func Literal(text string) Stem { return Stem(xxh3.HashString(text)) | 1 }

// Fold removes the differences of letter case, accents and apostrophes.
func Fold(word string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '’':
			return '\''
		case r >= 0x300 && r <= 0x36f:
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.ReplaceAll(word, "ß", "ss")))
}

var endings = []string{"ies", "ing", "ied", "ed", "es", "en", "os", "as", "ly", "s", "e", "a", "o", "y"}

// Keys spell German without umlauts.
var spelledUmlauts = strings.NewReplacer("ae", "a", "oe", "o", "ue", "u")

const stemLetters = 6

// stemOf is crude on purpose, so that it serves every language alike. The root only lacks the ending.
func stemOf(folded string) (stem, root Stem) {
	folded = spelledUmlauts.Replace(strings.TrimSuffix(folded, "'s"))
	for _, ending := range endings {
		if rest, ok := strings.CutSuffix(folded, ending); ok && len(rest) >= 3 && !strings.HasSuffix(folded, "ss") {
			folded = rest
			break
		}
	}
	letters := []rune(folded)
	if n := len(letters); n > 3 && letters[n-1] == letters[n-2] {
		letters = letters[:n-1]
	}
	return Literal(string(letters[:min(len(letters), stemLetters)])), Literal(string(letters))
}
