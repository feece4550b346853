package facts

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// A longer run of digits is an identifier, and would lose digits as a float.
const maxNumberDigits = 15

// number reads an amount with its sign, scale and unit. It returns 0 when the run is an identifier.
func (r *reader) number(text string, start int) int {
	end := numeralEnd(text, start)
	v, ok := parseNumeral(text[start:end], r.language)
	if !ok {
		if comma := strings.IndexByte(text[start:end], ','); comma > 0 { // a list: 1,2,3
			return r.number(text[:start+comma], start)
		}
		return 0
	}
	run := runEnd(text, end)
	if power, powerEnd := exponentAt(text, end, run, v.Step < 1); powerEnd > end {
		v.scale(math.Pow10(power))
		end, run = powerEnd, powerEnd
	}
	billions := text[end:run] == "B" && (byteAt(text, start-1) == '$' || v.Step < 1)
	if run > end && !billions && !continuesNumber(text[end:run], v.Code) {
		return 0
	}
	start = readSign(text, readCurrency(text, readSign(text, start, &v), &v), &v)
	end = r.readUnit(text, end, &v)
	r.add(text, start, end, v)
	return end
}

// exponentAt reads the "e-3" of 1.5e-3 and the " × 10^3" of 1.5 × 10^3. Without decimals or a sign,
// "12e4" may be a code.
func exponentAt(text string, end, run int, decimals bool) (power, powerEnd int) {
	rest := text[end:run]
	if len(rest) > 1 && rest[0]|0x20 == 'e' && (decimals || len(rest) == 2 || !isDigit(rest[1])) {
		if power, err := strconv.Atoi(rest[1:]); err == nil && len(rest) <= len("e-99") {
			return power, run
		}
	}
	if c := byteAt(text, end+1); c != 'x' && c != '*' && c != '\\' && c != "×"[0] && byteAt(text, end) != "×"[0] {
		return 0, end
	}
	if found := timesTen.FindStringSubmatch(text[end:]); found != nil {
		power, _ = strconv.Atoi(found[1] + superscripts.Replace(found[2]))
		return power, end + len(found[0])
	}
	return 0, end
}

var timesTen = regexp.MustCompile(`^ ?(?:[x×*]|\\times|\\cdot) ?10(?:\^\{?(-?\d{1,2})\}?|(⁻?[⁰¹²³⁴-⁹]{1,2}))`)

var superscripts = strings.NewReplacer("⁻", "-", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")

func (v *Value) scale(factor float64) {
	v.Number, v.Other, v.Step = v.Number*factor, v.Other*factor, v.Step*factor
}

// readSign takes a minus before the number or its currency, and returns where the value starts.
func readSign(text string, start int, v *Value) int {
	sign, size := utf8.DecodeLastRuneInString(text[:start])
	if before := byteAt(text, start-size-1); sign != '-' && sign != '−' || isAlnum(before) || before == '%' || before == '-' {
		return start
	}
	v.Number, v.Other = -v.Number, -v.Other
	return start - size
}

// numeralEnd takes in digits and the marks that group them, spaces before groups of three included.
func numeralEnd(text string, start int) int {
	end := start
	for end < len(text) {
		c := text[end]
		switch {
		case isDigit(c), (c == '.' || c == ',' || c == '\'') && isDigit(byteAt(text, end+1)):
			end++
			continue
		case c == ' ' && end-start > 3 && byteAt(text, end-4) != ' ', c == ' ' && strings.ContainsAny(text[start:end], ".,"):
			return end
		}
		mark := 0
		for _, space := range [...]string{" ", "\u00a0", "\u202f", "’", "{,}"} {
			if strings.HasPrefix(text[end:], space) {
				mark = len(space)
			}
		}
		_, groupEnd := digits(text, end+mark, 3)
		if mark == 0 || groupEnd != end+mark+3 || isLetter(byteAt(text, groupEnd)) {
			return end
		}
		end = groupEnd
	}
	return end
}

// parseNumeral gives both readings of a numeral whose one mark may group or divide, the language's own first.
func parseNumeral(numeral string, language lexicon.Language) (v Value, ok bool) {
	if n, end := digits(numeral, 0, 9); end > 0 && end == len(numeral) {
		return Value{Kind: Number, Code: numeral, Step: 1, Number: float64(n), Other: float64(n)}, true
	}
	v = Value{Kind: Number, Code: CodeOf(numeral), Step: 1}
	whole, err := strconv.ParseFloat(v.Code, 64)
	if err != nil || len(v.Code) > maxNumberDigits && !strings.Contains(numeral, ".") {
		return v, false
	}
	v.Number, v.Other = whole, whole
	last := strings.LastIndexAny(numeral, ".,")
	if last < 0 || byteAt(numeral, last+1) == '}' {
		return v, true
	}
	mark, decimals := numeral[last], len(numeral)-last-1
	groups := []string{numeral[:last]}
	if len(v.Code) < len(numeral)-1 {
		groups = strings.FieldsFunc(numeral[:last], func(c rune) bool { return c < '0' || c > '9' })
	}
	for i, group := range groups {
		if len(groups) > 1 && (len(group) > 3 || i > 0 && len(group) != 3 && (len(group) != 2 || mark != ',' && !strings.Contains(numeral, ","))) {
			return v, false
		}
	}
	if strings.IndexByte(numeral[:last], mark) >= 0 {
		return v, decimals == 3 && (mark == ',' || len(groups) != 3 || language != lexicon.English)
	}
	step := math.Pow10(-decimals)
	divided := whole / math.Pow10(decimals)
	ambiguous := decimals == 3 && len(groups) == 1 && len(groups[0]) <= 3 && numeral[0] != '0'
	commaDivides := language == lexicon.Spanish || language == lexicon.German
	switch {
	case !ambiguous:
		v.Number, v.Other, v.Step = divided, divided, step
	case commaDivides == (mark == ','):
		v.Number, v.Step = divided, step
	default:
		v.Other = divided
	}
	return v, true
}

// continuesNumber reports whether what follows a numeral in its run leaves it a number:
// a unit, an ordinal's ending, "-day", or the other end of a range or fraction.
func continuesNumber(rest, digits string) bool {
	digitCount := len(digits)
	if isLetter(rest[0]) {
		word := rest[:wordEnd(rest, 0, false)]
		if len(word) < len(rest) && rest[len(word)] != '/' && rest[len(word)] != '-' || strings.Count(rest, "-") > 2 {
			return false
		}
		w := lexicon.Find(word)
		single := len(word) == 1 && !isLower(word[0]) && !strings.Contains("KMLW", word) && (word != "G" || digitCount < 3) // seat 12G, flat 4T
		return !single && (w.Unit != nil || w.Senses[lexicon.English].Tags.Has(lexicon.Scale)) || isOrdinalEnding(word) || word == "x"
	}
	switch tail := rest[1:]; {
	case rest[0] != '-' && rest[0] != '/' && rest[0] != '+' && rest[0] != ':':
		return false
	case !strings.ContainsAny(tail, "0123456789"):
		return isLower(tail[0])
	case rest[0] == '-':
		end := numeralEnd(tail, 0)
		falls := digitCount == 4 && end == 4 && tail[:end] < digits
		return end > 0 && !falls && digitCount <= 4 && len(CodeOf(tail[:end])) <= min(digitCount+1, 4) && (tail[0] != '0' || byteAt(tail, 1) == '.') &&
			!strings.ContainsAny(tail[end:], "0123456789")
	}
	return isDigit(rest[1])
}

func isOrdinalEnding(word string) bool {
	return word == "st" || word == "nd" || word == "rd" || word == "th"
}

// readCurrency takes a sign such as "$" before the number, and returns where the value starts.
func readCurrency(text string, start int, v *Value) int {
	before := strings.TrimSuffix(text[:start], " ")
	sign, size := utf8.DecodeLastRuneInString(before)
	if sign == '$' || sign >= utf8.RuneSelf && strings.ContainsRune("€£¥￥₹", sign) {
		v.Unit = lexicon.Find(before[len(before)-size:]).Unit
		return len(before) - size
	}
	if n := len(before); n >= 3 && isLetter(before[n-1]) && !isLower(before[n-1]) && !isLetter(byteAt(before, n-4)) {
		if unit := lexicon.Find(before[n-3:]).Unit; unit.Is(lexicon.Money) {
			v.Unit = unit
		}
	}
	return start
}

// readUnit takes the scale and the unit after a number, and returns where the value ends.
func (r *reader) readUnit(text string, end int, v *Value) int {
	for {
		from := end
		if c := byteAt(text, from); c == ' ' || c == '-' {
			from++
		} else if strings.HasPrefix(text[from:], "\u00a0") {
			from += len("\u00a0")
		}
		to := unitEnd(text, from)
		if to == from {
			return end
		}
		word := text[from:to]
		w := lexicon.Find(word)
		if word == "G" && from == end {
			w = lexicon.Find("GB") // as shell commands write it
		}
		var factor float64
		switch sense := w.Senses[r.language]; {
		case sense.Tags.Has(lexicon.Scale):
			factor = sense.Number
		case from == end && (word == "M" || word == "m" && v.Unit != nil):
			factor = 1e6
		case from == end && word == "B":
			factor = 1e9
		case w.Unit != nil && (v.Unit == nil || w.Unit.Is(lexicon.Money) && !w.Unit.Minor()):
			v.Unit = w.Unit
			return to
		case from == end && isOrdinalEnding(word):
			return to
		default:
			return end
		}
		v.scale(factor)
		end = to
	}
}

func unitEnd(text string, at int) int {
	if at == len(text) {
		return at
	}
	char, size := utf8.DecodeRuneInString(text[at:])
	switch {
	case unspaced(char):
		return at + lexicon.LongestHan(text[at:])
	case char == '%', char >= utf8.RuneSelf && strings.ContainsRune("％€£℃℉㎡", char), char == '$' && !isDigit(byteAt(text, at+1)):
		return at + size
	case char == '°':
		at += size
	}
	end := wordEnd(text, at, false)
	if strings.HasPrefix(text[end:], "²") || strings.HasPrefix(text[end:], "³") {
		return end + len("²")
	}
	return end
}

// numberWord reads "three", "twenty-five" or "two hundred and fifty thousand dollars".
func (r *reader) numberWord(text string, start, end int, number float64) int {
	n := numeral{digit: number}
	for at := end; byteAt(text, at) == ' ' || byteAt(text, at) == '-'; {
		next := wordEnd(text, at+1, false)
		word := text[at+1 : next]
		sense := lexicon.Find(word).Senses[r.language]
		continues := sense.Tags.Has(lexicon.Scale) || sense.Tags.Has(lexicon.Numeral) && (n.digit == 0 && n.value() > 0 || n.digit >= 20 && sense.Number < 10)
		switch {
		case continues:
			n.add(sense)
			end = next
		case at != end || word != "and" && word != "y":
			return r.spelledNumber(text, start, end, n.value())
		}
		at = next
	}
	return r.spelledNumber(text, start, end, n.value())
}

// numeral adds up number words.
type numeral struct{ total, section, digit float64 }

func (n *numeral) add(word lexicon.Sense) {
	switch {
	case word.Tags.Has(lexicon.Numeral):
		n.digit += word.Number
	case word.Number > n.section && n.section > 0 || word.Number >= 1e4:
		n.total, n.section, n.digit = n.total+max(n.section+n.digit, 1)*word.Number, 0, 0
	default:
		n.section, n.digit = n.section+max(n.digit, 1)*word.Number, 0
	}
}

func (n numeral) value() float64 { return n.total + n.section + n.digit }

// hanNumber reads a number in Chinese characters, such as 三千五百.
func (r *reader) hanNumber(text string, start int) int {
	var n numeral
	end := start
	for end < len(text) {
		size := lexicon.LongestHan(text[end:])
		sense := lexicon.Find(text[end : end+size]).Senses[lexicon.Chinese]
		if !sense.Tags.Has(lexicon.Numeral | lexicon.Scale) {
			break
		}
		n.add(sense)
		end += size
	}
	return r.spelledNumber(text, start, end, n.value())
}

func (r *reader) spelledNumber(text string, start, end int, number float64) int {
	v := Value{Kind: Number, Number: number, Other: number, Step: 1, Spelled: true}
	end = r.readUnit(text, end, &v)
	v.Code = strconv.FormatFloat(v.Number, 'f', 0, 64)
	r.add(text, start, end, v)
	return end
}
