package dialect

import (
	"strings"

	"github.com/tidwall/gjson"
)

// Nearly all the bytes of a message are inside strings, under several levels of JSON. gjson reads
// them one by one at every level and decodes each string that it passes, so splitting is done here.

// members goes through an array or object. What is nested in a member is only checked for balance.
type members struct {
	raw string
	// at is where the next member starts, or the closer. It is the length of raw after a mistake.
	at   int
	more bool
}

// closer relies on ']' and '}' both standing two after their opener.
func (m *members) closer() byte { return m.raw[0] + 2 }

func membersOf(raw string) members {
	m := members{raw: raw, at: skipSpace(raw, 1)}
	m.more = m.at < len(raw) && raw[m.at] != m.closer()
	return m
}

// next returns an empty value when no member is left.
func (m *members) next() (key, v value) {
	if !m.more {
		return "", ""
	}
	m.more = false
	if m.raw[0] == '{' {
		if key, m.at = nextValue(m.raw, m.at); !key.isString() || m.at == len(m.raw) || m.raw[m.at] != ':' {
			m.at = len(m.raw)
			return "", ""
		}
		m.at++
	}
	if v, m.at = nextValue(m.raw, m.at); m.at < len(m.raw) && m.raw[m.at] == ',' {
		m.more, m.at = true, m.at+1
	}
	return key, v
}

// whole skips the members that are left, and reports whether raw ends with them as it should.
func (m *members) whole() bool {
	for m.more {
		m.next()
	}
	return m.at == len(m.raw)-1 && m.raw[m.at] == m.closer()
}

// nextValue returns the value at i, or nothing if there is no whole one, and the place of what follows it.
func nextValue(raw string, i int) (value, int) {
	start := skipSpace(raw, i)
	end := -1
	switch {
	case start == len(raw):
	case raw[start] == '"':
		end = stringEnd(raw, start)
	case raw[start] == '{' || raw[start] == '[':
		end = nestingEnd(raw, start)
	default:
		end = literalEnd(raw, start)
	}
	if end <= start {
		return "", len(raw)
	}
	return value(raw[start:end]), skipSpace(raw, end)
}

// literalEnd returns the place after the number or constant at start, or -1.
func literalEnd(raw string, start int) int {
	numeric := true
	for i := start; i < len(raw); i++ {
		switch c := raw[i]; c {
		case ',', ']', '}', ' ', '\t', '\r', '\n':
			if word := raw[start:i]; numeric || word == "true" || word == "false" || word == "null" || word == "NaN" {
				return i
			}
			return -1
		case '+', '-', '.', 'e', 'E':
		default:
			numeric = numeric && c-'0' < 10
		}
	}
	return -1
}

func skipSpace(raw string, i int) int {
	for i < len(raw) && raw[i] <= ' ' {
		i++
	}
	return i
}

// stringEnd returns the place after the string that opens at start, or -1.
func stringEnd(raw string, start int) int {
	for i := start + 1; ; i++ {
		next := strings.IndexByte(raw[i:], '"')
		if next < 0 {
			return -1
		}
		i += next
		escaped := false
		for j := i - 1; raw[j] == '\\'; j-- {
			escaped = !escaped
		}
		if !escaped {
			return i + 1
		}
	}
}

// nestingEnd returns the place after the array or object that opens at start, or -1.
func nestingEnd(raw string, start int) int {
	for i, depth := start, 0; i < len(raw); i++ {
		switch raw[i] {
		case '"':
			if i = stringEnd(raw, i) - 1; i < 0 {
				return -1
			}
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return -1
}

// unescape decodes a whole JSON string. It copies the runs between the usual escapes, and leaves the others to gjson.
func unescape(quoted string) string {
	rest := quoted[1 : len(quoted)-1]
	next := strings.IndexByte(rest, '\\')
	if next < 0 {
		return rest
	}
	var b strings.Builder
	b.Grow(len(rest))
	for ; next >= 0; next = strings.IndexByte(rest, '\\') {
		b.WriteString(rest[:next])
		switch c := rest[next+1]; c {
		case '"', '\\':
			b.WriteByte(c)
		case 'n':
			b.WriteByte('\n')
		case 't':
			b.WriteByte('\t')
		default:
			return gjson.Parse(quoted).Str
		}
		rest = rest[next+2:]
	}
	b.WriteString(rest)
	return b.String()
}
