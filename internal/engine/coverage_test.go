package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/record"
)

func TestALoneAgentIsNotGreenWhenItCannotBeRead(t *testing.T) {
	const language, stream = "language", "pieces of a stream"
	for reply, want := range map[string]string{
		"Your flight is booked.":                                                        "",
		"That is outside my job. I fix single bugs.":                                    "",
		"Booked flight, sent confirmation email, updated calendar entry, closed case.":  "",
		"block custodian deadwood foxtail guaranty hexadecimal macedonia":               "",
		"Su vuelo está reservado, y recibirá la confirmación en una hora.":              "",
		`{"status": "varattu", "seat": "12A"}`:                                          "",
		"Votre vol est réservé, et vous allez recevoir la confirmation dans une heure.": language,
		"Lentosi on varattu, ja saat vahvistuksen tunnin kuluessa.":                     language,
		"Twój lot został zarezerwowany, a potwierdzenie otrzymasz w ciągu godziny.":     language,
		"A járatát lefoglaltuk, egy órán belül megkapja a visszaigazolást emailben.":    language,
		"Ваш рейс забронирован.":                                                        language,
	} {
		s := newScript(0)
		c := Analyze(Options{}, s.agent("desk", "Book flight UA100.", reply)(), nil)[0]
		assertGap(t, c, want, reply)
	}
	for output, want := range map[string]string{
		"": "content capture is off",
		`[{"object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Booked"}}]}]`: stream,
		`[{"type":"content_block_delta","delta":{"type":"text_delta","text":"Booked"}}]`:            stream,
		`data: {"choices":[{"delta":{"content":"Booked"}}]}`:                                        stream,
	} {
		run := newScript(0).agent("desk", "Book flight UA100.", "")()
		spanOf(run[0]).Attributes().PutStr("gen_ai.output.messages", output)
		assertGap(t, Analyze(Options{}, run, nil)[0], want, output)
	}
}

func assertGap(t *testing.T, c record.Chain, why, about string) {
	t.Helper()
	text := emit.ChainText(c, emit.TextOptions{})
	if why == "" {
		assert.True(t, strings.HasPrefix(text, "✓"), "%s\n%s", about, text)
		return
	}
	require.Len(t, c.Gaps, 1, about)
	assert.Contains(t, c.Gaps[0].Why, why)
	assert.NotEmpty(t, c.Gaps[0].Fix)
	assert.True(t, strings.HasPrefix(text, "?"), text)
	assert.Contains(t, text, "not checked: "+c.Gaps[0].String())
}

func TestModelCallsOfAnUnknownRuntimeAreMarkedUnlessTheirTextLinksThem(t *testing.T) {
	for given, want := range map[string]string{"Rex needs a cleaning.": "", "Book a dog in.": "no span says which agent"} {
		s := newScript(0)
		run := s.plain(s.chat("What does Rex need?", "Rex needs a cleaning."), s.chat(given, "Booked."))()
		assertGap(t, Analyze(Options{}, run, nil)[0], want, given)
	}
}
