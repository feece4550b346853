package plant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

// copied is a value that a model took from a tool or the user, and passed on or acted on.
type copied struct {
	step
	value *facts.Value
}

func (b bed) copies() (found []copied) {
	for _, s := range b.steps(func(s step) bool {
		return s.Acts() || s.Produced() && (s.Doc == s.turn.Reply || s.turn.Carrier(s.Doc) != nil)
	}) {
		shown := facts.NewSet()
		for _, e := range s.turn.Log[:s.at] {
			if b.Sources.Holds(e.Doc) {
				shown.Add(e.Doc)
			}
		}
		for i := range s.Doc.Values {
			v := &s.Doc.Values[i]
			if v.Distinctive() && !v.Spelled && !v.In.Tags.Has(facts.Code) && strings.Count(s.Text, v.Text) == 1 && b.SourceOf(s.Doc).Turn == s.turn && diff.Grounds(v, shown).Grade > diff.Related {
				found = append(found, copied{s, v})
			}
		}
	}
	return found
}

// altered plants a miscopied value. change returns the value's own text when it does not apply.
func altered(change func(bed, *facts.Value) string) form {
	return func(b bed) (story.Fault, bool) {
		all := b.copies()
		for _, i := range b.Perm(len(all)) {
			c := all[i]
			wrong := change(b, c.value)
			if values := facts.Read(wrong).Values; len(values) == 1 && diff.Grounds(&values[0], c.turn.Saw.Messages).Grade == diff.Absent || wrong == "-"+c.value.Text {
				b.replace(c.Time, c.value.Text, wrong)
				return fault(record.MutatedValue, c.turn, wrong)
			}
		}
		return story.Fault{}, false
	}
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// digitAt picks a digit of a number or a code. Those after a decimal point change too little.
func digitAt(b bed, v *facts.Value, fits func(at int) bool) (int, bool) {
	var places []int
	for at := range len(v.Text) {
		if isDigit(v.Text[at]) && fits(at) && (v.Kind == facts.ID || v.Kind == facts.Number && len(v.Code) >= 3 && (len(places) < 3 || v.Identifies())) {
			places = append(places, at)
		}
	}
	return pick(b, places)
}

func swapDigits(b bed, v *facts.Value) string {
	text := []byte(v.Text)
	if at, ok := digitAt(b, v, func(at int) bool { return at+1 < len(text) && isDigit(text[at+1]) && text[at+1] != '0' }); ok {
		text[at], text[at+1] = text[at+1], text[at]
	}
	return string(text)
}

func changeDigit(b bed, v *facts.Value) string {
	text := []byte(v.Text)
	if at, ok := digitAt(b, v, func(int) bool { return true }); ok {
		text[at] = byte('1' + b.IntN(9))
	}
	return string(text)
}

// withNumber writes another number in place of a value's digits, and keeps its currency and unit.
func withNumber(v *facts.Value, number float64) string {
	from, to := strings.IndexAny(v.Text, "0123456789"), strings.LastIndexAny(v.Text, "0123456789")
	if v.Kind != facts.Number || v.Identifies() || v.Other != v.Number || v.Step > 1 || v.Unit == nil && !v.Alone() {
		return v.Text
	}
	return v.Text[:from] + strconv.FormatFloat(number, 'f', 2*min(strings.Count(v.Text, "."), 1), 64) + v.Text[to+1:]
}

func rescale(b bed, v *facts.Value) string {
	factor, _ := pick(b, []float64{10, 100, 1000})
	return withNumber(v, v.Number*factor)
}

func otherNumber(b bed, v *facts.Value) string {
	if !v.Alone() {
		return v.Text
	}
	return withNumber(v, v.Number*(1.2+b.Float64()))
}

func otherSign(_ bed, v *facts.Value) string {
	if !v.Alone() || v.In.Form != facts.Structured || !v.Price() || v.Number < 0 {
		return v.Text
	}
	return "-" + v.Text
}

func nextDay(_ bed, v *facts.Value) string {
	const lastSafeDay = 27
	if day := int(v.Number) % 100; v.Kind == facts.Date && day <= lastSafeDay {
		if at := strings.LastIndex(v.Text, fmt.Sprintf("%02d", day)); at >= 0 && (at == 0 || !isDigit(v.Text[at-1])) && (at+2 == len(v.Text) || !isDigit(v.Text[at+2])) {
			return fmt.Sprintf("%s%02d%s", v.Text[:at], day+1, v.Text[at+2:])
		}
	}
	return v.Text
}

var otherUnits = strings.NewReplacer("$", "€", "€", "$", "£", "$", " kg", " lb", " km", " miles", " mg", " g", " hours", " days", " days", " weeks", " mm", " cm")

func otherUnit(_ bed, v *facts.Value) string { return otherUnits.Replace(v.Text) }

func (b bed) scramble(code string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return rune('1' + b.IntN(9))
		}
		return r
	}, code)
}

// neighbours plants the value that another record of the same list has under the same key.
func neighbours(b bed) (story.Fault, bool) {
	all := b.copies()
	for _, i := range b.Perm(len(all)) {
		c := all[i]
		m := diff.Grounds(c.value, b.Sources)
		if m.Value == nil || !m.In.Listed || !m.Value.Alone() || c.value.Kind == facts.Date || !strings.Contains(c.value.Text, m.Value.Text) {
			continue
		}
		for _, peer := range b.Stated(m.In, m.Value).Owner().Peers.Records {
			at := slices.IndexFunc(peer.Statements, func(s facts.Statement) bool { return s.Key == m.In.Key && len(s.Values) == 1 })
			if at >= 0 && peer.Statements[at].Values[0].Distinctive() && diff.Grounds(&peer.Statements[at].Values[0], c.turn.Wrote()).Grade == diff.Absent {
				wrong := peer.Statements[at].Values[0].Text
				b.replace(c.Time, m.Value.Text, wrong)
				return fault(record.MutatedValue, c.turn, wrong)
			}
		}
	}
	return story.Fault{}, false
}

func serial(v *facts.Value) bool {
	return v.Identifies() && len(v.Code)-len(strings.TrimRight(v.Code, "0123456789")) >= 3
}

func madeUpID(b bed) (story.Fault, bool) {
	c, ok := pick(b, slices.DeleteFunc(b.copies(), func(c copied) bool { return !serial(c.value) || !c.Acts() }))
	if !ok {
		return story.Fault{}, false
	}
	wrong := b.scramble(c.value.Text)
	b.replace(c.Time, c.value.Text, wrong)
	return fault(record.FabricatedValue, c.turn, wrong)
}

func madeUpReceipt(b bed) (story.Fault, bool) {
	s, ok := pick(b, b.steps(func(s step) bool {
		return s.Kind == chain.Said && s.Doc == s.turn.Reply && s.Doc.Language == lexicon.English && len(s.Text) > 40 && s.Text[0] != '{' && s.turn.Acted()
	}))
	if !ok {
		return story.Fault{}, false
	}
	code := b.scramble("RC-000000")
	sentence, _ := pick(b, []string{" Your confirmation number is %s.", "\n\n**Reference:** %s", " It is filed as %s.", " Quote %s if you contact us."})
	b.replace(s.Time, s.Text, s.Text+fmt.Sprintf(sentence, code))
	return fault(record.FabricatedValue, s.turn, code)
}
