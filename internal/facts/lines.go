package facts

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// block is what earlier lines of a text say about the next.
type block struct {
	place
	heading name
	columns []name
	// entry is the indentation of the list entry whose lines are being read, or -1. section is the group around it.
	entry, section int
	// outer is the group that holds the whole text.
	outer int
}

// text reads prose, markdown and YAML-like lines, and any data embedded in them.
func (r *reader) text(text string, at *place) {
	b := block{place: *at, entry: -1, outer: at.group}
	if b.depth++; b.depth > MaxNesting {
		r.cut = true
		return
	}
	whole := !strings.Contains(strings.TrimSpace(text), "\n")
	// Up to notXML, tags were found to frame prose.
	for lineEnd, notXML, rest := 0, 0, 0; rest < len(text); {
		if rest >= lineEnd {
			lineEnd = len(text)
			if i := strings.IndexByte(text[rest:], '\n'); i >= 0 {
				lineEnd = rest + i
			}
		}
		line := text[rest:lineEnd]
		if rest >= notXML && strings.HasPrefix(strings.TrimLeft(line, " \t"), "<") {
			data, size := xmlAsJSON(text[rest:])
			if notXML = rest + size; data != "" {
				r.data(data, b.place)
				rest, whole = notXML, false
				continue
			}
		}
		if start := dataStart(text[rest:], len(line)); start >= 0 {
			inner := b.place
			if variable, assigned := strings.CutSuffix(strings.TrimSpace(line[:start]), "="); assigned && !strings.Contains(strings.TrimSpace(variable), " ") {
				inner.key = r.name(strings.TrimSpace(variable))
			} else if r.line(line[:start], &b, false); inner.key.text == "" {
				inner.key = b.heading
			}
			rest += start + r.data(text[rest+start:], inner)
			whole = false
			continue
		}
		after := text[min(lineEnd+1, len(text)):]
		if strings.HasPrefix(strings.TrimSpace(line), "|") {
			r.tableLine(line, after, &b)
		} else if r.csvLine(line, after, &b) {
			whole = false
		} else {
			b.columns = nil
			r.followEntry(line, after, &b)
			r.line(line, &b, whole)
		}
		rest = lineEnd + 1
	}
}

// followEntry gives a group of its own to a list's entry that goes on over indented lines.
func (r *reader) followEntry(line, after string, b *block) {
	body := strings.TrimLeft(line, " \t")
	indent := len(line) - len(body)
	if strings.TrimSpace(body) == "" || b.entry >= 0 && indent > b.entry {
		return
	}
	if b.entry >= 0 {
		b.entry, b.group = -1, b.section
	}
	if len(after)-len(strings.TrimLeft(after, " \t")) > indent && len(trimBullet(body)) < len(body) {
		b.entry, b.section = indent, b.group
		b.group = r.open(Group{Key: b.heading.text, Outer: b.section})
	}
}

func (r *reader) line(line string, b *block, whole bool) {
	line = strings.TrimSpace(line)
	if tag, ok := strings.CutPrefix(line, "```"); ok {
		if b.marks &^= Code; !strings.Contains("json yaml yml text txt markdown md", strings.ToLower(tag)) {
			b.marks |= Code
		}
		return
	}
	body := trimBullet(line)
	if body == "" {
		return
	}
	if !whole && (b.marks.Has(Code) || isProgram(line)) {
		at := b.place
		at.marks |= Code
		r.sentences(body, &at, false)
		return
	}
	if title, ok := headingOf(line, body); ok && !whole {
		b.heading = r.name(title)
		if b.entry < 0 {
			b.group = r.open(Group{Outer: b.outer})
		}
		at := b.place
		at.marks |= Heading
		r.statement(title, &at, false)
		return
	}
	at := &b.place
	if len(body) < len(line) && b.heading.text != "" && at.key.text == "" {
		underHeading := b.place
		at, underHeading.parent = &underHeading, b.heading
	}
	r.sentences(body, at, whole)
}

var program = regexp.MustCompile(`^(def \w+\(|class \w+|for [\w, ()]+ in \S|(el)?if \S+ (==|!=|in|is|<|>) |if not \w|while \S+|else$|try$|except\b|with open\().*:$|^(else|try):$|^return\b.*[(\[]|^[\w.]+\(.*\);?$|^\w+(, \w+)* [-+*]?= [\w.]*[(\[]`)

// isProgram knows a line of a program that stands in no fence.
func isProgram(line string) bool {
	return isLower(line[0]) && strings.ContainsAny(line[len(line)-1:], ":)];") && program.MatchString(line)
}

func (r *reader) sentences(text string, at *place, whole bool) {
	var labelled place
	for own := at; text != ""; {
		if key, value, ok := cutKey(text); ok && !at.marks.Has(Code) {
			label := r.name(key)
			// "Do not push: it is untested" and "db-12: clear the logs" say something before the colon too.
			if label.tags.Has(lexicon.Restriction) && strings.Contains(key, " ") && strings.Count(value, " ") > 2 || hasCode(key) {
				r.statement(key, at, false)
			}
			own, labelled = &labelled, *at
			if at.key.text != "" {
				own.parent = at.key
			}
			own.key, own.form, text, whole = label, Labelled, value, true
		}
		end, next := sentenceEnd(text, own.form == Labelled)
		rest := strings.TrimLeft(text[next:], " \t*")
		if whole && rest != "" {
			_, _, whole = cutKey(rest)
		}
		r.statement(trimEmphasis(text[:end]), own, whole)
		text, whole = rest, false
	}
}

// hasCode tells a label with an identifier, such as "Order A-17", from a key such as "line2" or "Step 3".
func hasCode(label string) bool {
	return hasDigitOrAt(label) && strings.ContainsAny(label, "-#@")
}

func trimEmphasis(text string) string {
	if text != "" && isAlnum(text[0]) && isAlnum(text[len(text)-1]) {
		return text
	}
	return strings.Trim(text, " \t*`")
}

func trimBullet(line string) string {
	if line == "" || isLetter(line[0]) {
		return line
	}
	digits := len(line) - len(strings.TrimLeft(line, "0123456789"))
	if digits > 0 && digits <= 2 {
		for _, mark := range []string{". ", ") ", "、"} {
			rest, ok := strings.CutPrefix(line[digits:], mark)
			// "3. März 2031" is a date, and "3. Jan is here" a list's item.
			_, next, _ := strings.Cut(rest[:min(len(rest), 16)], " ")
			if ok && (!startsWithMonth(rest) || next != "" && isLower(next[0])) {
				return strings.TrimSpace(rest)
			}
		}
	}
	if len(line) > 1 && line[0] == '-' && isDigit(line[1]) || strings.HasPrefix(line, "#") && !strings.HasPrefix(strings.TrimLeft(line, "#"), " ") {
		return line
	}
	return strings.TrimLeftFunc(line, func(r rune) bool {
		return r < utf8.RuneSelf && strings.ContainsRune("-*+># \t", r) || r == '•' || r == 0xfe0f || r > 0x2190 && unicode.Is(unicode.So, r)
	})
}

// headingOf knows "## Title", "**Title**" and "Title:".
func headingOf(line, body string) (string, bool) {
	if last := body[len(body)-1]; line[0] != '#' && (last == '.' || isAlnum(last)) {
		return "", false
	}
	title := strings.Trim(body, "* ")
	bare := strings.TrimRight(title, ":：* ")
	marked := line[0] == '#' && len(body) < len(line) || len(bare) < len(title)
	return bare, marked && len(bare) <= maxLabelBytes && !strings.Contains(bare, ": ")
}

const (
	maxLabelBytes = 48
	maxLabelWords = 5
)

// cutKey splits "key: value" and "key=value", in bold or not.
func cutKey(text string) (key, value string, ok bool) {
	head := text[:min(len(text), maxLabelBytes)]
	colon := strings.IndexAny(head, ":=")
	size := 1
	if wide := strings.Index(head, "："); wide >= 0 && (colon < 0 || wide < colon) {
		colon, size = wide, len("：")
	}
	if colon <= 0 || colon+size == len(text) {
		return "", "", false
	}
	key, value = strings.Trim(text[:colon], "*_`\"' "), text[colon+size:]
	spaced := value[0] == ' ' || value[0] == '*'
	switch {
	case key == "" || strings.ContainsAny(key, ",;!?，。；") || strings.Contains(key, ". ") || strings.Count(key, "(") != strings.Count(key, ")") || strings.Count(key, `"`)%2 == 1:
	case text[colon] == ':' && !spaced:
	case text[colon] == '=' && (strings.ContainsAny(key, " \\{(") || isDigit(key[0])):
	case strings.Count(key, " ") < maxLabelWords:
		value = strings.TrimLeft(value, "* \t")
		return key, value, value != ""
	}
	return "", "", false
}

// sentenceEnd returns where the first sentence ends and the next starts. In a labelled line,
// another label after a comma ends one too, and so does a setting.
func sentenceEnd(text string, labelled bool) (end, next int) {
	for i := 0; i < len(text); i++ {
		c := text[i]
		if isAlnum(c) {
			continue
		}
		spaceAfter := i+1 == len(text) || text[i+1] == ' ' || text[i+1] == '*'
		switch {
		case c == '?' && spaceAfter:
			return i + 1, i + 1
		case c == '.' && spaceAfter && !continuesAfterDot(text, i), (c == '!' || c == ';' || c == '|') && spaceAfter:
			return i, i + 1
		case c == ',' && spaceAfter && labelled:
			if key, _, ok := cutKey(strings.TrimLeft(text[i+1:], " ")); ok && strings.Count(key, " ") < 2 {
				return i, i + 1
			}
		case c == ' ' && labelled && startsSetting(text[i+1:]):
			return i, i + 1
		case c == 0xe3 || c == 0xef:
			switch r, size := utf8.DecodeRuneInString(text[i:]); r {
			case '。', '！', '；':
				return i, i + size
			case '？':
				return i + size, i + size
			}
		}
	}
	return len(text), len(text)
}

// startsSetting reports whether a text starts as "failed=2" does.
func startsSetting(text string) bool {
	end := 0
	for end < min(len(text), maxLabelBytes) && (isAlnum(text[end]) || text[end] == '_' || text[end] == '-' || text[end] == '.') {
		end++
	}
	return end > 1 && isLetter(text[0]) && byteAt(text, end) == '=' && byteAt(text, end+1) > ' ' && byteAt(text, end+1) != '='
}

// continuesAfterDot knows abbreviations by their shape, and dates such as "15. März" and "Mar. 15".
func continuesAfterDot(text string, dot int) bool {
	rest := strings.TrimLeft(text[dot+1:], " ")
	if rest == "" || dot == 0 {
		return false
	}
	if isDigit(text[dot-1]) {
		return startsWithMonth(rest) || isLower(rest[0])
	}
	start := dot
	for start > 0 && dot-start < 5 && isLetter(text[start-1]) {
		start--
	}
	short := dot-start > 0 && dot-start <= 4
	title := dot-start <= 3 && dot > start && !isLower(text[start]) && !strings.ContainsAny(text[start+1:dot], "aeiouABCDEFGHIJKLMNOPQRSTUVWXYZ")
	first, _, _ := strings.Cut(rest[:min(len(rest), 24)], " ")
	numbered := strings.EqualFold(text[start:dot], "no") && strings.ContainsAny(first, "0123456789")
	return isLower(rest[0]) || short && isDigit(rest[0]) || title || numbered
}

// tableLine reads one line of a markdown table.
func (r *reader) tableLine(line, after string, b *block) {
	if isTableRule(line) {
		return
	}
	next, _, _ := strings.Cut(after, "\n")
	r.row(strings.Split(strings.Trim(strings.TrimSpace(line), "|"), "|"), isTableRule(next), b)
}

// csvLine reads a line that has as many commas as a header of three or more bare names, and reports whether it is one.
func (r *reader) csvLine(line, after string, b *block) bool {
	commas := strings.Count(line, ",")
	if commas < 2 || strings.Contains(line, ", ") && b.columns == nil {
		return false
	}
	next, _, _ := strings.Cut(after, "\n")
	header := b.columns == nil && commas == strings.Count(next, ",") && isLetter(line[0]) && !strings.ContainsAny(line, " .:=(")
	if header || len(b.columns) == commas+1 {
		r.row(strings.Split(strings.TrimSpace(line), ","), header, b)
	}
	return len(b.columns) == commas+1
}

// row reads a table's header or one of its rows: a key and its value if it has two cells, else a record.
func (r *reader) row(cells []string, header bool, b *block) {
	for i := range cells {
		cells[i] = strings.Trim(cells[i], " \t*`\"")
	}
	if header {
		b.columns = nil
		for _, cell := range cells {
			b.columns = append(b.columns, r.name(cell))
		}
		return
	}
	if len(cells) == 2 {
		at := place{form: Labelled, group: b.group, depth: b.depth, key: r.name(cells[0])}
		if len(b.columns) == 2 {
			at.parent = b.columns[1]
		}
		if at.key.tags.Has(Valued) {
			r.statement(cells[0], &place{group: b.group}, false)
		}
		r.statement(cells[1], &at, true)
		return
	}
	at := place{form: Labelled, group: r.open(Group{b.heading.text, b.group, true, true}), depth: b.depth, listed: true, parent: r.name(cells[0])}
	for i, cell := range cells {
		if at.key = (name{}); i < len(b.columns) {
			at.key = b.columns[i]
		}
		// A column headed "#" only counts the rows.
		if at.key.text != "#" {
			r.statement(cell, &at, true)
		}
	}
}

func isTableRule(line string) bool {
	return strings.Contains(line, "-") && strings.Contains(line, "|") && strings.Trim(line, "|-: \t\r") == ""
}
