package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/gate"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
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
	text := report.ChainText(c, report.TextOptions{})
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

func TestAnAnswerToARequestThatCannotBeReadIsMarked(t *testing.T) {
	run := newScript(0).agent("desk", "Varaa minulle lento huomiseksi ja kerro paljonko matkalaukku maksaa.", "Your flight is booked.")()
	assertGap(t, Analyze(Options{}, run, nil)[0], "the request's language", "")
}

func TestAValueMayComeFromASourceThatWasNotRecorded(t *testing.T) {
	run := newScript(0).agent("desk", "Refund my last order.", "")()
	spanOf(run[0]).Attributes().PutStr("gen_ai.output.messages", `[{"role":"assistant","parts":[
		{"type":"server_tool_call","id":"fs_1","name":"file_search","server_tool_call":{"type":"file_search"}},
		{"type":"text","content":"I have refunded order ORD-55912, reference RF-880417."}]}]`)
	c := Analyze(Options{}, run, nil)[0]
	assertGap(t, c, "recorded no result", "")
	assert.Empty(t, c.Findings)
}

func TestASizeLimitIsNeverSilent(t *testing.T) {
	deep := strings.Repeat(`{"a":`, 70) + "1" + strings.Repeat("}", 70)
	s := newScript(0)
	assertGap(t, Analyze(Options{}, s.agent("desk", deep, "Done.")(), nil)[0], "nested more than 64 deep", "")

	var wide strings.Builder
	for i := range 50_001 {
		fmt.Fprintf(&wide, `"k%d":%d,`, i, i)
	}
	for given, why := range map[string]string{deep: "nested more than 64 deep", "{" + wide.String() + `"end":0}`: "more than 50,000 fields"} {
		s = newScript(0)
		const note = "The file is in order, so send it on."
		c := Analyze(Options{}, s.plain(s.agent("clerk", given, note), s.agent("courier", note, "Sent."))(), nil)[0]
		require.Len(t, c.Handoffs, 1)
		assert.False(t, c.Handoffs[0].Checked)
		assert.Contains(t, c.Handoffs[0].Why, why)
		assert.Empty(t, c.Gaps, "the handoff has said it")
		assert.False(t, gate.Judge([]record.Chain{c}, nil, gate.Options{}).Passed)
	}
}

func TestACompactedTurnCountsOnce(t *testing.T) {
	const task, summary = "Rename the billing module and push the change.", "The module is renamed in four files, and the push is still to do."
	rules, err := contract.Parse("contracts.yaml", []byte("agents:\n  coder: {calls: [], budget: {turns: 1}}\nbudget: {turns: 1}\n"), clockwork.NewFakeClock())
	require.NoError(t, err)
	s := newScript(0)
	run := s.agentOf("coder", s.chat(task, ""), s.tool("rename", "{}", "four files changed"),
		s.chat("Shorten this: "+task+" Four files changed.", summary), s.chat("Notes so far: "+summary, "Pushed."))()
	spanOf(run[0]).Attributes().PutStr("gen_ai.output.messages", `[{"role":"assistant","parts":[{"type":"tool_call","name":"rename","arguments":{}}]}]`)
	var learned contract.Budget
	opts := analysis.Options{Contracts: contract.Fixed(rules), Observe: func(p *checks.Pass) { learned = contract.Spent(p.Turns) }}
	c := Analyze(Options{Analysis: opts}, run, nil)[0]
	require.Equal(t, []string{"coder>coder"}, hops(c))
	assert.False(t, slices.ContainsFunc(c.Findings, func(f record.Finding) bool { return f.Contract != "" }), "%v", c.Findings)
	assert.Equal(t, contract.Budget{Turns: 1, ModelCalls: 3, Tokens: 330}, learned)
}

func TestAModelCallThatAsksForAToolIsNoEmptyResponse(t *testing.T) {
	run := newScript(0).chat("How warm is it in Ghent?", "")()
	spanOf(run[0]).Attributes().PutStr("gen_ai.output.messages", `[{"role":"assistant","parts":[{"type":"tool_call","name":"get_weather","arguments":{"city":"Ghent"}}]}]`)
	assert.Empty(t, Analyze(Options{}, run, nil)[0].Findings)
}
