package report

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

func referralChain() record.Chain {
	at := func(second int) time.Time { return time.Date(2026, 3, 1, 12, 0, second, 0, time.UTC) }
	c := record.Chain{
		Summary: record.Summary{TraceIDs: []string{"ab12"}, Start: at(0), Agents: []string{"triage", "scribe", "booker"}},
		Handoffs: []record.Handoff{
			{ID: "h1", From: "triage", To: "scribe", Time: at(1), Checked: true},
			{ID: "h2", From: "scribe", To: "booker", Time: at(2), Checked: true, Omitted: 2, Fields: []record.Field{
				{Name: "allergy", Fate: record.Dropped, Before: "latex"},
				{Name: "dose", Fate: record.Changed, Before: "5 mg", After: "50 mg"},
			}},
		},
		Findings: []record.Finding{
			{
				ID: "f1", Kind: record.DroppedField, Severity: record.Warning, Reason: "risk", Class: record.Quality, Time: at(2),
				Agent: "scribe", HandoffID: "h2", Field: "allergy", Before: "latex", SpanID: "cd34",
				Message: "booker never saw allergy", NextStep: "Ask scribe to keep allergy.",
			},
			{
				ID: "f2", Kind: record.ConfidenceEscalation, Severity: record.Warning, Time: at(3), Agent: "booker", CausedBy: "f1",
				Message: "confidence rose", Series: []record.Point{{Agent: "triage", Confidence: 0.6}, {Agent: "booker", Confidence: 0.97}},
			},
			{ID: "f3", Kind: record.PromptChanged, Severity: record.Info, Time: at(0), Agent: "triage", Message: "new prompt"},
		},
	}
	c.Settle()
	return c
}

func textOf(t *testing.T, opts TextOptions, chains ...record.Chain) string {
	var b strings.Builder
	require.NoError(t, Text(&b, chains, opts))
	return b.String()
}

func TestTextPutsFindingsUnderTheirHopAndCause(t *testing.T) {
	healthy := record.Chain{Summary: record.Summary{Agents: []string{"greeter"}}}
	assert.Equal(t, `✗ triage → scribe → booker  2026-03-01 12:00:00 UTC, trace ab12
  scribe → booker
    warning dropped_field allergy (risk)
      booker never saw allergy
      before: latex
      after:  (missing)
      led to warning confidence_escalation
        confidence rose
        series: triage 0.6 → booker 0.97
  root cause: dropped_field in scribe (quality), span cd34
  next step:  Ask scribe to keep allergy.

2 chains: 1 flagged
2 handoffs: 2 checked
`, textOf(t, TextOptions{}, referralChain(), healthy))
}

func TestTextShowsMoreOnRequest(t *testing.T) {
	assert.Contains(t, textOf(t, TextOptions{Info: true}, referralChain()), "  in triage\n    info prompt_changed\n")
	assert.Contains(t, textOf(t, TextOptions{Diff: true}, referralChain()), "    - allergy: latex\n    ~ dose: 5 mg → 50 mg\n    and 2 more fields\n")
	assert.Contains(t, textOf(t, TextOptions{Color: true}, referralChain()), "\x1b[33mwarning\x1b[0m")
	assert.False(t, WantsColor(&strings.Builder{}))
}

func TestTextShowsGradesOwnersAndScores(t *testing.T) {
	c := referralChain()
	c.Handoffs[1].Fields = []record.Field{
		{Name: "dose", Owner: "RX-7", Fate: record.Kept, Match: record.Equivalent, Before: "5 mg"},
		{Name: "ward", Fate: record.Kept, Match: record.Exact, Before: "B"},
		{Name: "allergy", Fate: record.Dropped, Match: record.Related},
		{Name: "visits[]", Fate: record.Dropped, Match: record.Absent, Records: 8},
	}
	c.Findings[1].Score, c.Findings[1].Evidence = 0.9, []string{"it reads as a caveat", "it was asked for"}
	c.Findings[2] = record.Finding{ID: "f2", Kind: record.DroppedField, Severity: record.Warning, CausedBy: "f1", Before: "latex", Score: 0.9, Message: "nor did the answer"}
	assert.Contains(t, textOf(t, TextOptions{Diff: true}, c), `
      score:  0.90 (it reads as a caveat; it was asked for)
      led to warning dropped_field
        nor did the answer
    = dose of RX-7: 5 mg (equivalent)
    = ward: B
    - allergy (related)
    - visits[]: 8 records
`)
}

func TestTextShowsEachFindingOnceWhateverItsCause(t *testing.T) {
	for _, causes := range [][2]string{{"f2", "f1"}, {"f1", "f2"}, {"gone", "f3"}} {
		c := referralChain()
		c.Findings[1].CausedBy, c.Findings[2].CausedBy = causes[0], causes[1]
		text := textOf(t, TextOptions{}, c)
		assert.Equal(t, 1, strings.Count(text, "booker never saw allergy"), causes)
		assert.Equal(t, 1, strings.Count(text, "confidence rose"), causes)
	}
}

func TestUncheckedIsNeverShownAsAPass(t *testing.T) {
	c := referralChain()
	c.Findings = nil
	c.Settle()
	assert.True(t, strings.HasPrefix(textOf(t, TextOptions{}, c), "✓"))
	c.Handoffs[0].Checked, c.Handoffs[0].Why, c.Handoffs[0].Fix = false, "content capture is off", "set X=true"
	text := textOf(t, TextOptions{}, c)
	assert.True(t, strings.HasPrefix(text, "?"))
	assert.Contains(t, text, "2 handoffs: 1 checked; 1 not, content capture is off (set X=true)\n")
	assert.Contains(t, textOf(t, TextOptions{}), "nothing was checked")
}

func TestTraceTextCannotDriveTheTerminal(t *testing.T) {
	const hostile = "é\x1b[2J\u202e\u009b\n✓"
	c := referralChain()
	c.Agents[0], c.TraceIDs[0], c.Unchecked = hostile, hostile, hostile
	c.Handoffs[0] = record.Handoff{From: hostile, To: hostile, Why: hostile, Fix: hostile, Fields: []record.Field{{Name: hostile, Before: hostile}}}
	c.Findings[1] = record.Finding{
		ID: "f1", Kind: hostile, Severity: hostile, Reason: hostile, Class: hostile, Agent: hostile, Owner: hostile, Field: hostile,
		Before: hostile, After: hostile, Message: hostile, NextStep: hostile, SpanID: hostile, Reached: []string{hostile},
		Series: []record.Point{{Agent: hostile}}, Path: []record.PathStep{{Agent: hostile, Tool: hostile}},
	}
	c.Settle()
	text := textOf(t, TextOptions{Info: true, Diff: true}, c)
	assert.Contains(t, text, "é\ufffd[2J\ufffd\ufffd ✓")
	assert.False(t, strings.ContainsAny(text, "\x1b\u202e\u009b"))
	assert.NotContains(t, text, "\n✓")
}

func TestJSONHasAVersionAndNoNullLists(t *testing.T) {
	var b strings.Builder
	require.NoError(t, JSON(&b, nil))
	assert.JSONEq(t, `{"schema": 1, "incidents": [], "chains": []}`, b.String())

	b.Reset()
	require.NoError(t, JSON(&b, []record.Chain{referralChain(), {}}))
	assert.NotContains(t, b.String(), "null")
	var read struct{ Chains []record.Chain }
	require.NoError(t, json.Unmarshal([]byte(b.String()), &read))
	assert.Equal(t, referralChain().Findings, read.Chains[0].Findings)
}

func TestManyChainsAreToldAsIncidents(t *testing.T) {
	var chains []record.Chain
	for n := range manyChains {
		c := referralChain()
		c.ID, c.TraceIDs = strconv.Itoa(n), []string{strconv.Itoa(n)}
		c.Revision = c.ID
		c.Findings[1].Edit = &record.PromptEdit{Agent: "scribe", From: "a1", To: "b2", Diff: []string{"+ Be brief.\x1b[2J"}}
		chains = append(chains, c)
	}
	text := textOf(t, TextOptions{}, chains...)
	assert.True(t, strings.HasPrefix(text, "1 incident: 1 open\n\nincident "), text)
	assert.Contains(t, text, " open: scribe drops allergy\n  seen:   20 runs")
	assert.Contains(t, text, "    prompt: scribe, from a1 to b2\n      + Be brief.\ufffd[2J\n  led to: confidence_escalation in booker (20)\n")
	assert.Contains(t, text, "20 chains: 20 flagged")
	assert.Equal(t, 1, strings.Count(text, "booker never saw allergy"))
	assert.Equal(t, 1+manyChains, strings.Count(textOf(t, TextOptions{EveryRun: true}, chains...), "booker never saw allergy"))
}
