// Package secret finds credentials in text and masks them: keys, tokens, passwords and card numbers.
//
// Scanners for source code do not fit. Their hundreds of expressions cost more than the whole analysis
// of a run, and they know neither card numbers nor a password in a sentence.
package secret

import (
	"slices"
	"strings"
	"unicode"
)

// Masked stands where a credential stood.
const Masked = "(masked)"

// Mask replaces the credentials that a text shows by itself.
func Mask(text string) string {
	var masked strings.Builder
	done := 0
	for start, end := range find(text) {
		masked.WriteString(text[done:start])
		masked.WriteString(Masked)
		done = end
	}
	if done == 0 {
		return text
	}
	return masked.String() + text[done:]
}

const (
	// minPiece is the shortest part of a credential that is masked by itself.
	minPiece = 4
	// maxKnown bounds the time that one run can take. Past it, only what Mask finds is masked.
	maxKnown = 256
)

// Known holds the credentials of one run. It masks them where an excerpt has lost what gave them
// away, such as the name of their field or the rest of a URL. The zero value knows none.
type Known struct {
	// secrets has the longest first, since one may hold another.
	secrets []string
}

// Learn remembers the credentials in a text.
func (k *Known) Learn(text string) {
	for start, end := range find(text) {
		if secret := text[start:end]; len(k.secrets) < maxKnown && !slices.Contains(k.secrets, secret) {
			at, _ := slices.BinarySearchFunc(k.secrets, secret, func(a, b string) int { return len(b) - len(a) })
			k.secrets = slices.Insert(k.secrets, at, secret)
		}
	}
}

// MaskName is for a text in which a word may well stand for itself, such as a field's name or a sentence of ours.
func (k *Known) MaskName(text string) string {
	text = Mask(text)
	for _, secret := range k.secrets {
		// The password "postgres" must not hide the tool of that name.
		if len(secret) >= minRandom && strings.ContainsFunc(secret, notLetter) {
			text = strings.ReplaceAll(text, secret, Masked)
		}
	}
	return text
}

// MaskValue is for a stretch of the run's texts, which may begin or end inside a credential.
func (k *Known) MaskValue(text string) string {
	for _, secret := range k.secrets {
		stretch, _ := strings.CutSuffix(text, "…")
		if text == secret || len(stretch) >= minPiece && strings.Contains(secret, stretch) {
			return Masked
		}
		if len(secret) >= minPiece {
			stretch = strings.ReplaceAll(stretch, secret, Masked)
		}
		if n := overlap(stretch, secret); n > 0 {
			stretch = stretch[:len(stretch)-n] + Masked
		}
		if n := overlap(secret, stretch); n > 0 {
			stretch = Masked + stretch[n:]
		}
		if strings.HasSuffix(text, "…") {
			stretch += "…"
		}
		text = stretch
	}
	return Mask(text)
}

// overlap is the length of the longest end of a that begins b, or 0 if it is too short to matter.
func overlap(a, b string) int {
	for n := min(len(a), len(b)); n >= minPiece; n-- {
		if a[len(a)-n:] == b[:n] {
			return n
		}
	}
	return 0
}

// MaskWords is for words that were picked from the run's texts, in any letter case.
func (k *Known) MaskWords(text string) string {
	// In a longer one, a word is there by chance and gives nothing away.
	const longestPassword = 64
	text = k.MaskValue(text)
	for _, secret := range k.secrets {
		if len(secret) > longestPassword {
			continue
		}
		secret = strings.ToLower(secret)
		for _, word := range strings.FieldsFunc(text, func(r rune) bool { return notLetter(r) && !unicode.IsDigit(r) }) {
			if len(word) >= minPiece && strings.Contains(secret, strings.ToLower(word)) {
				text = strings.ReplaceAll(text, word, Masked)
			}
		}
	}
	return text
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }
