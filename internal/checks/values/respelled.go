package values

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// notation matches what only looks like a code: a month, an ISO duration or interval, a colour, a number in hexadecimal,
// a masked one, and a time as pilots write it.
var notation = regexp.MustCompile(`^(20\d\d-(\d\d|Q\d)|PT?(\d+[YMWDHS]T?)+|\d{4}-\d\d-\d\d/.*|#\d*[A-F][0-9A-F]{2,5}|(0x|U\+)[0-9A-F]+|X[X-]+\d{4}|[0-2]\d[0-5]\dZ)$`)

// constant is true of what needs no source: such a notation, or a power of ten in a formula.
func constant(v *facts.Value) bool {
	return v.Kind == facts.Number && v.Unit == nil && !v.Alone() && strings.Trim(v.Code, "0") == "1" || v.Kind == facts.ID && notation.MatchString(v.Text)
}

// respelled reports whether the model was shown a value in a notation that is not read as such: a date as a number,
// or a long number with other groups or another prefix.
func (w writing) respelled(v *facts.Value) bool {
	const most, longTail = 400, 8
	switch {
	case v.Kind == facts.Date:
		left := most
		for o := range w.shown.Values() {
			if left--; left < 0 {
				break
			} else if day := dateIn(o); day != nil && max(v.DaysTo(day), day.DaysTo(v)) <= 1 {
				return true
			}
		}
	case dateIn(v) != nil && diff.Grounds(dateIn(v), w.shown).Grade > diff.Related:
		return true
	case len(v.Code) > longTail && strings.Trim(v.Code, "0123456789") == "" && (v.Text[0] == '0' || strings.Contains(v.In.Doc.Text, "+"+v.Text)):
		for range w.shown.Spellings(v.Code[len(v.Code)-longTail:]) {
			return true
		}
	}
	return false
}

// dateIn reads a number as YYYYMMDD, a spreadsheet's count of days, or a Unix time in seconds or their fractions. It returns nil for any other.
func dateIn(v *facts.Value) *facts.Value {
	const year2001, year2100, sheetDayOf1970, secondsInDay = 1e9, 4.1e9, 25569, 86400
	if v.Kind != facts.Number || v.Unit != nil && !v.Unit.Is(lexicon.Duration) || len(v.Code) < 5 {
		return nil
	}
	at, err := time.Parse("20060102", v.Code)
	for _, seconds := range [...]float64{v.Number, v.Number / 1e3, v.Number / 1e6, v.Number / 1e9, (v.Number - sheetDayOf1970) * secondsInDay} {
		if seconds >= year2001 && seconds <= year2100 {
			at, err = time.Unix(int64(seconds), 0).UTC(), nil
		}
	}
	if err != nil {
		return nil
	}
	day := float64(at.Year()*10000 + int(at.Month())*100 + at.Day())
	return &facts.Value{Kind: facts.Date, Number: day, Other: day}
}

var digitRuns = regexp.MustCompile(`[1-9]\d*`)

// knowsParts reports whether a code is put together from numbers that were shown, as "R-07" is from route 7.
// Beside a long one, a short one may be new, as in a subnet.
func (w writing) knowsParts(code *facts.Value) bool {
	const long = 3
	parts := digitRuns.FindAllString(code.Text, 8)
	if slices.ContainsFunc(parts, func(part string) bool { return len(part) >= long && !year.MatchString("y"+part) }) {
		parts = slices.DeleteFunc(parts, func(part string) bool { return len(part) < long })
	}
	for _, d := range slices.Concat(w.latest(), w.standing.Docs) {
		parts = slices.DeleteFunc(parts, func(part string) bool { return hasRun(d.Text, part) })
	}
	return len(parts) == 0 && strings.ContainsAny(code.Text, "123456789")
}

// hasRun reports whether a text has the digits with no others next to them, leading zeros aside.
func hasRun(text, digits string) bool {
	for {
		before, after, found := strings.Cut(text, digits)
		if !found {
			return false
		}
		before = strings.TrimRight(before, "0")
		if text = after; !strings.ContainsAny(before[max(0, len(before)-1):]+after[:min(1, len(after))], "0123456789") {
			return true
		}
	}
}

// renotated reports whether a number is the known one with another word for its scale or its rate, or one group of its digits.
func (w writing) renotated(o, v *facts.Value) bool {
	rate := func(x *facts.Value) string {
		rest := x.In.Text[x.In.Tokens[x.At].End:]
		return rest[:min(len(rest), 3)]
	}
	return o.Code == v.Code && (o.Step <= 1 && v.Step >= 1000*o.Step && v.Step > 1 || strings.HasPrefix(rate(o), "/") && strings.HasPrefix(rate(v), "/") && rate(o) != rate(v)) ||
		len(o.Code) >= 8 && strings.Contains(o.Code, v.Code) && diff.Grounds(o, w.own).Grade > diff.Related
}
