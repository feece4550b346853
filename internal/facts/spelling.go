package facts

import (
	"iter"
	"slices"
	"sort"
	"strings"
)

// spelling is a text's letters and digits, statement by statement.
type spelling struct {
	code string
	ends []int
}

func (d *Doc) spelled() *spelling {
	if d.spelling == nil {
		code := make([]byte, 0, len(d.Text)/2)
		ends := make([]int, len(d.Statements))
		for i := range d.Statements {
			if s := &d.Statements[i]; (s.Tags | s.KeyTags).Has(Valued) {
				code = append(appendCode(append(appendCode(code, s.Key), ' '), s.Text), ' ')
			}
			ends[i] = len(code)
		}
		d.spelling = &spelling{string(code), ends}
	}
	return d.spelling
}

// Spellings yields the statements that hold a code's letters and digits in a row, whatever marks and
// spaces stand between them, and whether they are a code of their own there or only part of a longer one.
func (s *Set) Spellings(code string) iter.Seq2[*Statement, bool] {
	const latestDocs = 256
	return func(yield func(*Statement, bool) bool) {
		found := 0
		for _, d := range slices.Backward(s.Docs[max(0, len(s.Docs)-latestDocs):]) {
			spelled := d.spelled()
			for from := 0; found < maxAlike && code != ""; found++ {
				at := strings.Index(spelled.code[from:], code)
				if at < 0 {
					break
				}
				i := sort.SearchInts(spelled.ends, from+at+1)
				in := &d.Statements[i]
				if from = spelled.ends[i]; !yield(in, standsWhole(in.Text, code) || standsWhole(in.Key, code)) {
					return
				}
			}
		}
	}
}

// standsWhole is true of "ORD-7" in "orders/ORD 7", and false in "ORD-71" and "ORD-7-B".
func standsWhole(text, code string) bool {
	goesOn := func(at, direction int) bool {
		c := byteAt(text, at)
		return isAlnum(c) || (c == '-' || c == '_' || c == '@') && isAlnum(byteAt(text, at+direction)) ||
			(c == '.' || c == ',') && isDigit(byteAt(text, at+direction))
	}
	for start := range len(text) {
		if !isAlnum(text[start]) || text[start]|0x20 != code[0] || goesOn(start-1, -1) {
			continue
		}
		end, matched := start, 0
		for ; end < len(text) && matched < len(code) && end-start < 3*len(code) && (!isAlnum(text[end]) || text[end]|0x20 == code[matched]); end++ {
			if isAlnum(text[end]) {
				matched++
			}
		}
		if matched == len(code) && !goesOn(end, 1) {
			return true
		}
	}
	return false
}
