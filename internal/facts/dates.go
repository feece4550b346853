package facts

import (
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

func dateNumber(year, month, day int) (float64, bool) {
	return float64(year*monthAndDay + month*100 + day), month >= 1 && month <= 12 && day >= 1 && day <= 31
}

// DaysTo returns how many days a later date lies after this one. A date without a year takes the other's.
func (v *Value) DaysTo(later *Value) int {
	at := func(date, other int) time.Time {
		year := date / monthAndDay
		if year == 0 {
			year = other / monthAndDay
		}
		return time.Date(year, time.Month(date/100%100), date%100, 0, 0, 0, 0, time.UTC)
	}
	from, to := int(v.Number), int(later.Number)
	return int((at(to, from).Unix() - at(from, to).Unix()) / (24 * 60 * 60))
}

// numericDate reads 2026-03-15, 15.03.2026, 03/15/26, "15.03." and 2026年3月15日. It returns 0 for anything else.
func (r *reader) numericDate(text string, start int) int {
	first, end := digits(text, start, 4)
	if end == start || end == len(text) {
		return 0
	}
	if text[end] >= 0x80 || text[end] == ' ' && byteAt(text, end+1) >= 0xe5 {
		return r.hanDate(text, start)
	}
	mark, yearFirst := text[end], end-start == 4
	second, secondEnd := digits(text, end+1, 2)
	if name := wordEnd(text, end+1, false); (mark == '-' || mark == '/') && name > end+3 && byteAt(text, name) == mark {
		return r.dashedDate(text, start, first, lexicon.Find(text[end+1 : name]).Senses[r.language], name+1)
	}
	if mark != '-' && mark != '/' && mark != '.' || secondEnd == end+1 || end-start == 3 {
		return 0
	}
	third, thirdEnd := digits(text, secondEnd+1, 4)
	yearDigits := thirdEnd - secondEnd - 1
	if byteAt(text, secondEnd) != mark {
		yearDigits, thirdEnd, third = -1, secondEnd, 0
	}
	next := byteAt(text, thirdEnd)
	if isJoiner(next) && next != '-' && next != ':' && isAlnum(byteAt(text, thirdEnd+1)) || isLetter(next) && next != 'T' {
		return 0
	}
	v := Value{Kind: Date}
	var ok bool
	twoDigitsEach := end-start == 2 && secondEnd-end == 3
	switch {
	case yearFirst && yearDigits > 0:
		v.Number, ok = dateNumber(first, second, third)
		v.Other = v.Number
	case yearFirst:
	case yearDigits == 2 && (mark == '/' || twoDigitsEach && mark == '.'):
		ok = r.dayAndMonth(&v, fullYear(third), first, second, mark)
	case yearDigits == 4, yearDigits == 0 && mark == '.' && r.language == lexicon.German, yearDigits < 0 && mark == '/' && twoDigitsEach && min(first, second) < 10:
		ok = r.dayAndMonth(&v, third, first, second, mark)
	}
	if !ok {
		return 0
	}
	r.add(text, start, thirdEnd, v)
	if next == 'T' {
		return max(r.clock(text, thirdEnd+1), thirdEnd)
	}
	return thirdEnd
}

// dashedDate reads the rest of 15-Mar-2026 or 2026-Mar-15.
func (r *reader) dashedDate(text string, start, first int, month lexicon.Sense, at int) int {
	last, end := digits(text, at, 4)
	year, day := max(first, last), min(first, last)
	if year < 100 {
		year, day = fullYear(last), first
	}
	date, ok := dateNumber(year, int(month.Number), day)
	if !ok || end < at+2 || !month.Tags.Has(lexicon.Month) || isAlnum(byteAt(text, end)) {
		return 0
	}
	r.add(text, start, end, Value{Kind: Date, Number: date, Other: date})
	return end
}

// fullYear puts two digits between 1960 and 2059.
func fullYear(short int) int { return 1960 + (short+40)%100 }

// dayAndMonth keeps both readings of 03/04, the language's own first.
func (r *reader) dayAndMonth(v *Value, year, first, second int, mark byte) bool {
	own, ownOK := dateNumber(year, second, first)
	other, otherOK := dateNumber(year, first, second)
	if mark != '.' && (r.language == lexicon.English || r.language == lexicon.Chinese) {
		own, ownOK, other, otherOK = other, otherOK, own, ownOK
	}
	switch {
	case !ownOK:
		own = other
	case !otherOK || mark == '.':
		other = own
	}
	v.Number, v.Other = own, other
	return ownOK || otherOK
}

func (r *reader) hanDate(text string, start int) int {
	part := func(at int, marks ...string) (int, int) {
		at += len(text[at:]) - len(strings.TrimPrefix(text[at:], " "))
		number, end := digits(text, at, 4)
		for _, mark := range marks {
			if rest, ok := strings.CutPrefix(strings.TrimPrefix(text[end:], " "), mark); ok && end > at {
				return number, len(text) - len(rest)
			}
		}
		return 0, at
	}
	year, end := part(start, "年", "년")
	month, end := part(end, "月", "월")
	day, end := part(end, "日", "号", "일")
	date, ok := dateNumber(year, month, day)
	if !ok {
		return 0
	}
	r.add(text, start, end, Value{Kind: Date, Number: date, Other: date})
	return end
}

// clock reads 14:30, 14:30:05Z, 2:30 PM CET, 2pm, 14 Uhr and 2点30分. It returns 0 for anything else.
func (r *reader) clock(text string, start int) int {
	hour, end := digits(text, start, 2)
	if end == start || hour > 24 {
		return 0
	}
	minute, marked := 0, false
	if m, minuteEnd := digits(text, end+1, 2); byteAt(text, end) == ':' && minuteEnd == end+3 && m < 60 {
		minute, end, marked = m, minuteEnd, true
		if byteAt(text, end) == ':' && isDigit(byteAt(text, end+1)) {
			end += len(text[end:]) - len(strings.TrimLeft(text[end+1:], "0123456789"))
			if byteAt(text, end) == '.' && isDigit(byteAt(text, end+1)) {
				end += len(text[end:]) - len(strings.TrimLeft(text[end+1:], "0123456789"))
			}
		}
	}
	rest := strings.TrimPrefix(text[end:], " ")
	half := ""
	for _, suffix := range [...]string{"am", "pm", "a.m", "p.m", "uhr", "点"} {
		if len(rest) >= len(suffix) && strings.EqualFold(rest[:len(suffix)], suffix) && !isLetter(byteAt(rest, len(suffix))) &&
			(suffix != "am" || r.language != lexicon.German) {
			half, end, marked = suffix, len(text)-len(rest)+len(suffix), true
		}
	}
	if !marked {
		return 0
	}
	if half == "点" && strings.HasPrefix(text[end:], "半") {
		minute, end = 30, end+len("半")
	} else if m, minuteEnd := digits(text, end, 2); half == "点" && minuteEnd > end {
		minute, end = m, minuteEnd
	}
	v := Value{Kind: Clock, Number: float64(hour*60 + minute)}
	switch v.Other = v.Number; {
	case half != "" && half[0] == 'a':
		v.Number = float64(hour%12*60 + minute)
		v.Other = v.Number
	case half != "" && half[0] == 'p':
		v.Number = float64((hour%12+12)*60 + minute)
		v.Other = v.Number
	case hour < 12 && text[start] != '0':
		v.Other += 12 * 60
	}
	v.Unit, end = r.zoneAfter(text, end)
	r.add(text, start, end, v)
	return end
}

func startsWithMonth(text string) bool {
	end := wordEnd(text[:min(len(text), 12)], 0, false)
	return end > 0 && lexicon.Find(text[:end]).Senses[lexicon.German].Tags.Has(lexicon.Month)
}

// namedDates turns the numbers beside a month's name into dates: "March 15, 2026", "15 de marzo",
// "May 20 and 21". It works on the statement that starts at the given token and value.
func (r *reader) namedDates(text string, firstToken, firstValue int) (found bool) {
	for at := firstToken; at < len(r.tokens); at++ {
		t := &r.tokens[at]
		if !t.Tags.Has(lexicon.Month) || t.Tags.Has(lexicon.Hedge) && !t.Tags.Has(Capital) {
			continue
		}
		month := int(lexicon.Find(text[t.Start:t.End]).Senses[r.language].Number)
		after, before := r.daysFrom(firstValue, at, +1), r.daysFrom(firstValue, at, -1)
		days, last := before, at
		if len(after) > 0 && (len(before) == 0 || r.language == lexicon.English && r.tokens[r.values[before[0]].At].End+1 < t.Start) {
			days, last = after, r.values[after[len(after)-1]].At
		}
		// "Oct '21" is a year.
		if len(days) == 0 || byteAt(text, int(r.tokens[r.values[days[0]].At].Start)-1) == '\'' {
			continue
		}
		year, start, end := 0, min(t.Start, r.tokens[r.values[days[0]].At].Start), r.tokens[last].End
		if i := r.valueBeside(firstValue, last, +1); i >= 0 && len(r.values[i].Text) == 4 && r.values[i].Number > 1000 && r.values[i].Number < 2200 {
			year, end = int(r.values[i].Number), r.tokens[r.values[i].At].End
			r.values[i].Kind = 0
		}
		for _, i := range days {
			date, _ := dateNumber(year, month, int(r.values[i].Number))
			r.values[i] = Value{Kind: Date, Number: date, Other: date, Text: text[start:end], At: r.values[i].At}
		}
		if len(days) == 1 {
			r.values[days[0]].At = min(r.values[days[0]].At, at)
		}
		t.Tags, found = Valued|t.Tags&Break, true
	}
	kept := slices.DeleteFunc(r.values[firstValue:], func(v Value) bool { return v.Kind == 0 })
	r.values = r.values[:firstValue+len(kept)]
	return found
}

// daysFrom returns the values that can be days of the month named at a token, walking away from it.
func (r *reader) daysFrom(firstValue, at, direction int) (days []int) {
	for len(days) < 2 {
		i := r.valueBeside(firstValue, at, direction)
		if i < 0 {
			break
		}
		v := &r.values[i]
		at = v.At
		if v.Kind != Number || v.Unit != nil || v.Spelled || v.Step != 1 || v.Number < 1 || v.Number > 31 {
			break
		}
		// The second number of "March 15, 2 guests" or of "May 30 to 2 June" is no day of this month.
		next := Token{Tags: lexicon.Stop}
		if at+1 < len(r.tokens) && !r.tokens[at+1].Tags.Has(Break) {
			next = r.tokens[at+1]
		}
		if len(days) == 1 && ((v.Number-r.values[days[0]].Number)*float64(direction) <= 0 || direction > 0 && next.Topical() ||
			r.tokens[max(at, r.values[days[0]].At)].Tags.Has(Break) && r.tokens[max(at, r.values[days[0]].At)].Start-r.tokens[min(at, r.values[days[0]].At)].End == 2) {
			break
		}
		days = append(days, i)
	}
	return days
}

// valueBeside returns the value next to a token, with at most one small word between, or -1.
func (r *reader) valueBeside(firstValue, at, direction int) int {
	at += direction
	if at >= 0 && at < len(r.tokens) && r.tokens[at].Tags.Has(lexicon.Stop) && r.tokens[at].End-r.tokens[at].Start <= 3 && r.tokens[at].Root != copula {
		at += direction
	}
	i, found := slices.BinarySearchFunc(r.values[firstValue:], at, func(v Value, at int) int { return v.At - at })
	if !found {
		return -1
	}
	return firstValue + i
}

// "Jan is 30" is no date.
var copula = lexicon.Find("is").Root
