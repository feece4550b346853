package secret

import (
	"regexp"
)

const minCardDigits, maxCardDigits = 13, 19

var (
	// cardNumber gives the first digits and the lengths of Visa, Mastercard, Amex, Diners, JCB, Discover and UnionPay.
	cardNumber = regexp.MustCompile(`^(?:4\d{15}(?:\d{3})?|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}|35\d{14}|6(?:011|[245]\d\d)\d{12}(?:\d{3})?)$`)
	inFours    = regexp.MustCompile(`^\d{4}(?:[ -]\d{4}){3}$`)
)

// card returns the end of a payment card's number, in any grouping. In four groups of four
// it needs no right check digit, since a number that a model has garbled is nearly the real one.
func card(text string, at int) (end int) {
	if text[at]-'2' > '6'-'2' || at > 1 && text[at-1] == '.' && is(text, at-2, digit) {
		return 0
	}
	digits, group := make([]byte, 0, maxCardDigits), 0
	for i := at; is(text, i, digit) && len(digits) < maxCardDigits; {
		digits, group, i = append(digits, text[i]), group+1, i+1
		if is(text, i, digit) {
			continue
		}
		if len(digits) >= minCardDigits && !is(text, i, letter) && cardNumber.MatchString(string(digits)) && (luhn(digits) || inFours.MatchString(text[at:i])) {
			end = i
		}
		if group >= 3 && i < len(text) && (text[i] == ' ' || text[i] == '-') {
			group, i = 0, i+1
		}
	}
	return end
}

func luhn(digits []byte) bool {
	sum := 0
	for i := range digits {
		d := int(digits[len(digits)-1-i] - '0')
		if i%2 == 1 {
			d = d*2%10 + d/5
		}
		sum += d
	}
	return sum%10 == 0
}
