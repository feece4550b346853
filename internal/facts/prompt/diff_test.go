package prompt

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/record"
)

func TestSentencesHoldNothingOfARequest(t *testing.T) {
	text := strings.Join(Sentences(`You help Dr. Ana Ruiz (ana@example.com) with account AC-1042 on 2026-03-02. Answer in 50 words.
Call the service with api_key=hunter2hunter2 and keep every flag.
Tier: gold
Rules for Mr Okafor: never promise a refund or a date of any kind
{"diagnosis": "asthma"}
<context>she is pregnant</context>
The caller said "my boiler is leaking".
## Documents
the lease ends soon`), "\n")
	for _, private := range []string{"Ana", "Ruiz", "example", "1042", "2026", "hunter", "gold", "Okafor", "asthma", "pregnant", "boiler", "lease"} {
		assert.NotContains(t, text, private)
	}
	for _, wording := range []string{"You help …", "with account … on …", "50 words", "keep every flag", "never promise a refund"} {
		assert.Contains(t, text, wording)
	}
}

func TestDiffIsShort(t *testing.T) {
	assert.Equal(t, []string{"- a", "+ d"}, Diff([]string{"a", "b", "c"}, []string{"c", "b", "d"}))
	lines := Diff(nil, strings.Fields(strings.Repeat("é", 1000)+" a b c d e f g h"))
	assert.Len(t, lines, maxChanges+1)
	assert.Len(t, []rune(lines[0]), maxRunes+3)
}

func TestSamplerPassesOnFewRuns(t *testing.T) {
	count := func(version func(run int) string) (samples int) {
		s := NewSampler()
		for run := range 1000 {
			if s.Wants("", record.Prompt{Agent: "a", Version: version(run)}) {
				samples++
			}
		}
		return samples
	}
	assert.Equal(t, 22, count(func(int) string { return "v1" }))
	assert.Equal(t, 24, count(func(run int) string { return fmt.Sprint(run / 500) }))
	assert.InDelta(t, 108, count(func(run int) string { return fmt.Sprint(run) }), 2)
}
