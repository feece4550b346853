// Package printable makes text from traces safe to show.
package printable

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line returns text as one line of valid UTF-8 that cannot steer a terminal or reorder what is around it.
func Line(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// List joins at most some items into a Line, and counts the rest.
func List(items []string, separator string, most int) string {
	line := Line(strings.Join(items[:min(len(items), most)], separator))
	if more := len(items) - most; more > 0 {
		line += fmt.Sprintf(" and %d more", more)
	}
	return line
}
