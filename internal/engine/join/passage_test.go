package join

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWordsAndClauses(t *testing.T) {
	for text, want := range map[string]string{
		"Pay 1,250.50 for ORD-17, then stop.": " Pay 1,250.50 for ORD-17|then stop ",
		`{"seat":12,"row":"B"}`:               " seat 12|row B ",
		`one\ntwo`:                            " one|two ",
		"Zoë über 東京。ok":                      " Zoë über 東 京|ok ",
		"a\xffb -":                            " a b ",
	} {
		assert.Equal(t, want, plainWords(text, "|"))
	}
}

func FuzzAPassageIsWithinAPromptThatQuotesIt(f *testing.F) {
	f.Add("Rex, patient PT-20417, needs a cleaning.")
	f.Add(`{"a":[1.5,"x\ny"],"b":"東京\`)
	f.Fuzz(func(t *testing.T, text string) {
		const prefix = "Handle this.\n"
		if p := newPassage(text); p.words > 0 && len(prefix+text) < maxText {
			assert.True(t, p.within(newPassage(prefix+text)))
			assert.True(t, p.echoedIn(p) || p.words < phraseWords)
		}
		assert.LessOrEqual(t, len(longestString(text)), 3*len(text))
	})
}
