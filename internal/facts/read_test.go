package facts

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

func fields(text string) []string {
	var out []string
	for s := range Read(text).All() {
		out = append(out, s.String())
	}
	return out
}

func TestFieldsAreReadFromEveryNotation(t *testing.T) {
	want := []string{"site: Pier North", "crates: 12"}
	for name, text := range map[string]string{
		"json":          `{"site":"Pier North","crates":12}`,
		"nested":        `{"load":[{"site":"Pier North","crates":12}]}`,
		"in a string":   `{"body":"{\"site\": \"Pier North\", \"crates\": 12}"}`,
		"fenced":        "```json\n{\n  \"site\": \"Pier North\",\n  \"crates\": 12\n}\n```",
		"python":        `{'site': 'Pier North', 'crates': 12}`,
		"cut":           `{"site":"Pier North","crates":12`,
		"escapes":       `{"site":"Pier\u0020North","crates":12}`,
		"lines":         "site: Pier North\r\n\r\ncrates: 12\r\n",
		"one line":      "site: Pier North, crates: 12",
		"assignments":   "site=Pier North; crates=12",
		"settings":      "site=Pier North crates=12",
		"xml":           "<?xml version=\"1.0\"?>\n<load id=\"7\">\n  <site>Pier North</site>\n  <crates>12</crates>\n</load>",
		"attributes":    `<loads><load site="Pier North" crates="12"/><load site="Quay" crates="3"/></loads>`,
		"tags":          "Here it is.\n<site>Pier North</site>\n<crates>12</crates>",
		"markdown list": "- **site:** Pier North\n- **crates**: 12",
		"table":         "| site | crates | dock |\n|---|:-:|-|\n| Pier North | 12 | B |  ",
	} {
		t.Run(name, func(t *testing.T) {
			assert.Subset(t, fields(text), want)
		})
	}
}

func onlyValue(t *testing.T, text string) *Value {
	d := Read(text)
	require.Len(t, d.Values, 1, "%q: %v", text, d.Values)
	return &d.Values[0]
}

func TestSpellingsOfOneValueAreEqual(t *testing.T) {
	for _, spellings := range [][]string{
		{"2031-03-15", "March 15, 2031", "15 Mar 2031", "Mar. 15", "the 15th of March", "03/15/2031", "15.03.2031", "2031年3月15日", "3月15号",
			"es el 15 de marzo de 2031", "das ist der 15. März 2031"},
		{"$18,450.00", "18450", `{"a":18450.0}`, "18.450,00 USD", "18 450", "USD 18,450", "$18.45k", "1.845万", "一万八千四百五十"},
		{"$4.8B", "4.8 billion dollars", "4,800,000,000"},
		{"60%", "0.6", "60 percent", "0,6"},
		{"2.5 kg", "2500 g", "2,5 Kilogramm", "2.5公斤"},
		{"14:30", "2:30 PM", "2:30pm", "14:30:00Z", "下午2点半"},
		{"ZX-1042", "zx1042", "#ZX_1042", "编号ZX-1042的"},
		{"25", "twenty-five", "二十五"},
		{"$250,000", "two hundred and fifty thousand dollars", "二十五万"},
	} {
		first := onlyValue(t, spellings[0])
		for _, other := range spellings[1:] {
			v := onlyValue(t, other)
			assert.True(t, first.Equal(v) && v.Equal(first), "%s and %s: %+v", spellings[0], other, *v)
			assert.Contains(t, slices.Collect(NewSet(first.In.Doc).Alike(v)), first, other)
		}
	}
}

func TestDifferentValuesAreNotEqual(t *testing.T) {
	for _, pair := range [][2]string{
		{"2031-03-15", "March 16"}, {"2031-03-15", "2032-03-15"}, {"5 mg", "5 g"}, {"$40", "40 EUR"}, {`{"a":1.234}`, "1234"},
		{"ZX-1042", "ZX-1024"}, {"9:15 AM", "9:15 PM"}, {"7706410293", "7706410294"},
	} {
		assert.False(t, onlyValue(t, pair[0]).Equal(onlyValue(t, pair[1])), pair)
	}
}

func TestValuesInProse(t *testing.T) {
	for text, want := range map[string]string{
		"It may take 3-5 days.":                  "[3 5 days]",
		"Stay May 20 to 22, 2 guests":            "[May 20 to 22 May 20 to 22 2]",
		"Host 10.0.20.173 or mail a@example.org": "[10.0.20.173 a@example.org]",
		"1. Call 555-010-7788 at -4°C":           "[555-010-7788 -4°C]",
		"at 2031-03-15T07:05, seat 12G":          "[2031-03-15 07:05 12G]",
		"run 6826005d-edf6-433d-98e0":            "[6826005d-edf6-433d-98e0]",
		"<boat><loa unit='m'>8.8</loa></boat>":   "[8.8 m]",
		"due 04-May-2031, ref 7741-2093":         "[04-May-2031 7741-2093]",
		"on 22 Jun 03:00":                        "[22 Jun 03:00]",
		"3. Jan is 30":                           "[30]",
		"a well-known follow-up":                 "[]",
	} {
		var got []string
		for _, v := range Read(text).Values {
			got = append(got, v.Text)
		}
		assert.Equal(t, want, fmt.Sprint(got), text)
	}
}

func TestWordingIsReadOnlyInKnownLanguages(t *testing.T) {
	for text, want := range map[string]bool{
		"The leak is possibly in the roof":               true,
		"A leak can't be ruled out":                      true,
		"La fuga posiblemente está en el techo":          true,
		"Das Leck ist vermutlich im Dach":                true,
		"漏水点可能在屋顶":                                       true,
		"The roof was fixed on May 4":                    false,
		"La fuite est possible dans le toit et les murs": false,
		"雨漏りの可能性があるのは屋根です":                               false,
	} {
		assert.Equal(t, want, Read(text).Tags.Has(lexicon.Hedge), text)
	}
}

func TestConceptsMatchAcrossLanguages(t *testing.T) {
	word := Read("allergies").Words()[0]
	for _, text := range []string{`{"knownAllergy":1}`, "es alérgica", "hat eine Nussallergie", "对花生过敏"} {
		assert.True(t, Read(text).Mentions(word), text)
	}
	assert.False(t, Read("an alley").Mentions(word))
}

func TestLimitsCutTheText(t *testing.T) {
	assert.True(t, Read(strings.Repeat(`{"a":`, MaxNesting+1)).Cut)
	assert.True(t, Read(strings.Repeat("a ", MaxBytes)).Cut)
	assert.False(t, Read(strings.Repeat(`{"a":`, MaxNesting/2)).Cut)
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		`{"a":[1,{"b":"c\n\ud83d\ude00"}]}`, "| a | b |\n|-|-|\n| 1 | 2 |", "3月15日 下午2点半 三千元", "15. März 2031, 1.234,50 €", "May 3-5 $1.5M http://a/b", "\xff{'",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d := Read(text)
		for s := range d.All() {
			for _, token := range s.Tokens {
				require.NotEmpty(t, s.Quote(token))
			}
			for i := range s.Values {
				require.True(t, s.Tokens[s.Values[i].At].Tags.Has(Valued))
				s.Values[i].Label()
			}
		}
	})
}

func TestTheNextFigureIsNoRoundingOfOne(t *testing.T) {
	values := Read("99.76, 99.77 and 99.768").Values
	assert.False(t, values[0].Approximates(&values[1]))
	assert.True(t, values[0].Approximates(&values[2]), "cut short")
}
