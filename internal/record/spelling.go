package record

import (
	"regexp"
	"strings"
)

// minGroupedDigits leaves out dates, whose groups have a meaning.
const minGroupedDigits = 9

var (
	// Dots group only a North American phone number. Elsewhere they make decimals and IP addresses.
	groupedNumber = regexp.MustCompile(`^(?:[+(0-9][0-9 ()\x{a0}\x{2010}-\x{2013}-]*|(?:\+?1[. -]?)?\d{3}\.\d{3}\.\d{4})$`)
	groupedIBAN   = regexp.MustCompile(`^[a-z]{2}\d\d(?:[ -]?[a-z0-9]{4}){2,7}(?:[ -]?[a-z0-9]{1,3})?$`)
)

// Plain is a value without letter case, and without the spaces, quotes and "#" around it.
func Plain(value string) string { return strings.ToLower(strings.Trim(value, " \t\r\n\"'#")) }

// Ungrouped returns a plain phone, card or account number without the marks that people put into it as they like.
func Ungrouped(plain string) (number string, ok bool) {
	const longest = 48
	if len(plain) < minGroupedDigits || len(plain) > longest {
		return plain, false
	}
	digits := 0
	for i := range len(plain) {
		if plain[i]-'0' < 10 {
			digits++
		}
	}
	if digits < minGroupedDigits || !groupedNumber.MatchString(plain) && !groupedIBAN.MatchString(plain) {
		return plain, false
	}
	// In +44 (0)20 7946 0958 the zero is not dialled.
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, strings.Replace(plain, " (0)", "", 1)), true
}
