package facts

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

var issued = regexp.MustCompile(`\d{3}|@|://|^[A-Z0-9]{5,}$|[A-Z]-\d\d|[0-9a-f]{7}|[-_]([A-Z0-9]{6,}|[0-9a-f]{6})$`)

// Issued reports whether an ID can be someone's code or address. Others, such as 4G/5G and float64, are words of a trade.
func (v *Value) Issued() bool { return issued.MatchString(v.Text) }

func isJoiner(c byte) bool {
	return c == '-' || c == '_' || c == '.' || c == '/' || c == ':' || c == '@' || c == '+'
}

func hasDigitOrAt(text string) bool {
	for i := range len(text) {
		if isDigit(text[i]) || text[i] == '@' {
			return true
		}
	}
	return false
}

func isURL(text string) bool {
	return strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://")
}

// runEnd returns the end of a run of letters and digits with single marks between them, as in "A-10.2".
func runEnd(text string, at int) int {
	for at < len(text) {
		c := text[at]
		inner := at > 0 && at+1 < len(text)
		joins := inner && (isJoiner(c) && isAlnum(text[at+1]) || (c == ',' || c == '\'') && isDigit(text[at-1]) && isDigit(text[at+1]))
		if !isAlnum(c) && !joins {
			break
		}
		at++
	}
	return at
}

// code reads the run at start, which holds a digit or is an address, and returns where it ends.
func (r *reader) code(text string, start int) int {
	if isURL(text[start:]) {
		end := len(text)
		if i := strings.IndexFunc(text[start:], func(c rune) bool { return c <= ' ' || c > '~' || strings.ContainsRune(`)]>"'*`+"`", c) }); i >= 0 {
			end = start + i
		}
		return r.identifier(text, start, start+len(strings.TrimRight(text[start:end], ".,;:/")))
	}
	if isDigit(text[start]) {
		if end := r.numericDate(text, start); end > 0 {
			return end
		}
		if end := r.clock(text, start); end > 0 {
			return end
		}
		if end := r.number(text, start); end > 0 {
			return end
		}
	}
	end := runEnd(text, start)
	// A list or a pair such as "A1,B2" and "id:77" holds separate values.
	if i := strings.IndexAny(text[start:end], ",:"); i > 0 {
		end = start + i
	}
	if !hasDigitOrAt(text[start:end]) {
		return r.word(text, start, wordEnd(text, start, false))
	}
	return r.identifier(text, start, end)
}

func (r *reader) identifier(text string, start, end int) int {
	if byteAt(text, start-1) == '#' {
		start--
	}
	r.add(text, start, end, Value{Kind: ID, Code: CodeOf(text[start:end])})
	return end
}

// CodeOf returns the ASCII letters and digits of text, in lower case.
func CodeOf(text string) string { return string(appendCode(make([]byte, 0, 32), text)) }

func appendCode(code []byte, text string) []byte {
	for i := range len(text) {
		if isAlnum(text[i]) {
			code = append(code, text[i]|0x20)
		}
	}
	return code
}

func (r *reader) add(text string, start, end int, v Value) {
	v.Text, v.At = text[start:end], len(r.tokens)
	stem := lexicon.Literal(cmp.Or(v.Code, v.Text))
	r.values = append(r.values, v)
	r.tokens = append(r.tokens, Token{Tags: Valued, Stem: stem, Root: stem, Start: int32(start), End: int32(end)})
}

// digits reads up to limit digits. It returns end == at when there are none, or more than that.
func digits(text string, at, limit int) (value, end int) {
	for end = at; end < len(text) && isDigit(text[end]); end++ {
		if end-at == limit {
			return 0, at
		}
		value = value*10 + int(text[end]-'0')
	}
	return value, end
}

func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}
