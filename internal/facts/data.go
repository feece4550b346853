package facts

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// dataStart finds where JSON or a Python literal starts within the first bytes of text, or returns -1.
func dataStart(text string, within int) int {
	for i := 0; i < within; i++ {
		next := strings.IndexAny(text[i:within], "{[")
		if next < 0 {
			break
		}
		i += next
		rest := strings.TrimLeft(text[i+1:], " \t\r\n")
		if rest != "" && (rest[0] == '"' || rest[0] == '\'' || text[i] == '[' && rest[0] == '{') {
			return i
		}
	}
	return -1
}

// dataReader reads JSON and Python literals alike, and keeps what it has read when the text is cut
// or malformed. Models write both, often not quite right, so no strict parser would do.
type dataReader struct {
	*reader
	source string
	at     int
}

// data reads the object or list that starts text, and returns how many bytes that took.
func (r *reader) data(text string, at place) int {
	d := dataReader{reader: r, source: text}
	at.form, at.marks = Structured, 0
	d.value(&at)
	return max(d.at, 1)
}

func (d *dataReader) peek() byte {
	for ; d.at < len(d.source); d.at++ {
		if c := d.source[d.at]; c > ' ' && c != ',' {
			return c
		}
	}
	return 0
}

func (d *dataReader) value(at *place) bool {
	if at.depth >= MaxNesting {
		d.cut, d.at = true, len(d.source)
		return false
	}
	at.depth++
	defer func() { at.depth-- }()
	switch d.peek() {
	case 0, '}', ']':
		return false
	case '{':
		return d.object(at)
	case '[':
		return d.list(*at)
	case '"', '\'':
		if text := d.quoted(); strings.TrimSpace(text) == "" {
			d.statement("", at, true)
		} else {
			d.text(text, at)
		}
	default:
		d.bare(at)
	}
	return true
}

func (d *dataReader) object(at *place) bool {
	d.at++
	inner := *at
	inner.nested = at.listed
	inner.parent, inner.item, inner.group = at.key, false, d.open(Group{at.key.text, at.group, at.item, at.item && at.listed && !at.nested})
	for empty := true; ; empty = false {
		switch d.peek() {
		case '}':
			d.at++
			if empty {
				d.statement("", at, true)
			}
			return true
		case '"', '\'':
			key := d.quoted()
			if d.peek() != ':' {
				d.statement(key, at, false)
				continue
			}
			d.at++
			if !d.member(key, at, &inner) {
				return false
			}
		default:
			return false
		}
	}
}

// member reads a key's value. An object under an identifier is a record of a list, with that id.
func (d *dataReader) member(key string, outer, inner *place) bool {
	const idDigits = 3
	digits := len(key) - len(strings.Map(dropDigit, key))
	identifies := digits >= idDigits || digits > 0 && strings.ToUpper(key) == key || strings.Contains(key, "@")
	if d.peek() != '{' || outer.depth >= MaxNesting || !identifies {
		inner.key = d.name(key)
		return d.value(inner)
	}
	record := *outer
	record.item, record.listed, record.depth = true, true, outer.depth+1
	id := record
	id.key, id.parent, id.group = d.name("id"), outer.key, len(d.groups)
	d.statement(key, &id, true)
	return d.object(&record)
}

func dropDigit(r rune) rune {
	if r >= '0' && r <= '9' {
		return -1
	}
	return r
}

func (d *dataReader) list(at place) bool {
	d.at++
	at.item = true
	first, firstGroup := len(d.statements), len(d.groups)
	for items, objects := 0, 0; ; items++ {
		switch d.peek() {
		case ']':
			d.at++
			if items == 0 {
				d.statement("", &at, true)
			}
			return true
		case '{':
			if objects++; objects == 2 {
				for i := first; i < len(d.statements); i++ {
					d.statements[i].Listed = true
				}
				for i := firstGroup; i < len(d.groups); i++ {
					d.groups[i].Listed = i == firstGroup && !at.nested
				}
				at.listed = true
			}
		}
		if !d.value(&at) {
			return false
		}
	}
}

// bare reads a number, a constant, or something like Decimal('1.5').
func (d *dataReader) bare(at *place) {
	start, open := d.at, 0
	for ; d.at < len(d.source); d.at++ {
		c := d.source[d.at]
		if c == '(' {
			open++
		} else if c == ')' {
			open--
		} else if c == '\n' || open <= 0 && (c == ',' || c == '}' || c == ']') {
			break
		}
	}
	first := len(d.values)
	d.statement(strings.TrimSpace(d.source[start:d.at]), at, true)
	if len(d.values) == first+1 && d.values[first].Kind == Number {
		d.values[first].Other = d.values[first].Number // in data, a dot is a decimal point
	}
}

func (d *dataReader) quoted() string {
	quote, ends := d.source[d.at], `"\`
	if quote == '\'' {
		ends = `'\`
	}
	start, escaped := d.at+1, false
	for d.at = start; d.at < len(d.source); d.at += 2 {
		next := strings.IndexAny(d.source[d.at:], ends)
		if next < 0 {
			d.at = len(d.source)
			break
		}
		if d.at += next; d.source[d.at] == quote {
			break
		}
		escaped = true
	}
	text := d.source[start:min(d.at, len(d.source))]
	d.at = min(d.at+1, len(d.source))
	if !escaped {
		return text
	}
	return unescape(text)
}

// unescape takes the escapes of both JSON and Python, and lets any other character stand for itself.
func unescape(text string) string {
	var b strings.Builder
	b.Grow(len(text))
	for {
		before, after, found := strings.Cut(text, `\`)
		b.WriteString(before)
		if !found || after == "" {
			return b.String()
		}
		r, _, rest, err := strconv.UnquoteChar(text[len(before):], 0)
		if err != nil {
			r, rest = surrogatePair(after)
		}
		b.WriteRune(r)
		text = rest
	}
}

func surrogatePair(text string) (r rune, rest string) {
	if len(text) >= 11 && text[0] == 'u' && text[5:7] == `\u` {
		high, _ := strconv.ParseUint(text[1:5], 16, 16)
		low, _ := strconv.ParseUint(text[7:11], 16, 16)
		return utf16.DecodeRune(rune(high), rune(low)), text[11:]
	}
	r, size := utf8.DecodeRuneInString(text)
	return r, text[size:]
}
