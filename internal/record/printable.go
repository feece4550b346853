package record

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable returns text as one line of valid UTF-8 that cannot steer a terminal or reorder what is around it.
func Printable(text string) string {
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

// PrintableList joins at most some items into one Printable line, and counts the rest.
func PrintableList(items []string, separator string, most int) string {
	line := Printable(strings.Join(items[:min(len(items), most)], separator))
	if more := len(items) - most; more > 0 {
		line += fmt.Sprintf(" and %d more", more)
	}
	return line
}
