package dialect

import (
	"strings"

	"github.com/tidwall/gjson"
)

// Nearly all the bytes of a message are inside strings, under several levels of JSON. gjson reads
// them one by one at every level and decodes each string that it passes, so splitting is done here.

// members visits the members of an array or object, and reports whether raw holds just these, whole.
// What is nested in a member is only checked for balance.
func members(raw string, visit func(key, v value)) bool {
	isObject, closer := raw[0] == '{', raw[0]+2 // ']' and '}' both stand two after their opener.
	i := skipSpace(raw, 1)
	for more := i < len(raw) && raw[i] != closer; more; {
		var key value
		if isObject {
			if key, i = nextValue(raw, i); !key.isString() || i == len(raw) || raw[i] != ':' {
				return false
			}
			i++
		}
		var v value
		if v, i = nextValue(raw, i); v == "" {
			return false
		}
		visit(key, v)
		if more = i < len(raw) && raw[i] == ','; more {
			i++
		}
	}
	return i == len(raw)-1 && raw[i] == closer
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
		length := strings.IndexAny(raw[start:], ",]} \t\r\n")
		if word := raw[start : start+max(length, 0)]; word == "true" || word == "false" || word == "null" || word == "NaN" || strings.Trim(word, "+-.0123456789eE") == "" {
			end = start + length
		}
	}
	if end <= start {
		return "", len(raw)
	}
	return value(raw[start:end]), skipSpace(raw, end)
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
