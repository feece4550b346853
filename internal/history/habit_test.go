package history

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

func told(t *testing.T, format string, args ...any) [][]record.Record {
	stories, err := story.Parse("story.yaml", fmt.Appendf(nil, format, args...))
	require.NoError(t, err)
	return batches(stories[0])
}

// order is a run in which a clerk finds an order with one more member, and adds some words to its brief.
func order(t *testing.T, n int, member, words string) []record.Record {
	return told(t, `
{name: run-%[1]d, domain: florist, language: en, expect: [], request: Arrange order F-%[1]d., turns: [
  {agent: clerk, steps: [{call: get_order, args: {order_id: F-%[1]d}, result: {order_id: F-%[1]d, stems: 24, %[2]s}}, {say: "Order F-%[1]d is for 24 stems%[3]s."}]},
  {agent: arranger, steps: [{call: send_bouquet, args: {order_id: F-%[1]d}, result: {sent: true}}, {say: It is on its way.}]}]}`, 1000+n, member, words)[0]
}

// live passes one run through a History as the processor does, and returns its chain.
func live(h *History, records []record.Record) record.Chain {
	_, added := h.Pass(records, epoch)
	return record.Fold(slices.Concat(records, added))[0]
}

func TestARareFieldThatAlwaysArrivedIsMissed(t *testing.T) {
	require.Empty(t, flagged(live(New(DefaultConfig()), order(t, 0, "ribbon: teal", "")).Findings), "one run alone shows nothing")
	h := New(DefaultConfig())
	for n := range 50 {
		member, words := "", ""
		if n%5 == 0 {
			member, words = "ribbon: teal", ", with a teal ribbon"
		}
		require.Empty(t, flagged(live(h, order(t, n, member, words)).Findings))
	}
	found := flagged(live(h, order(t, 50, "ribbon: teal", "")).Findings)
	require.Len(t, found, 1)
	assert.Equal(t, []string{"dropped_field", "ribbon", "clerk"}, []string{string(found[0].Kind), found[0].Field, found[0].Agent})
	assert.Contains(t, found[0].Evidence, "it is rare, and arrived in all 10 runs that had it")
}

func TestAFooterThatNoRunMissesStopsFlagging(t *testing.T) {
	const footer = `warning: "Do not resell these flowers: resale is strictly prohibited by the grower"`
	h := New(DefaultConfig())
	require.True(t, live(h, order(t, 0, footer, "")).Flagged)
	var last record.Chain
	for n := 1; n < 6; n++ {
		last = live(h, order(t, n, footer, ""))
	}
	assert.False(t, last.Flagged)
	assert.Nil(t, last.RootCause)
	assert.Empty(t, flagged(last.Findings))
	assert.Contains(t, ofKind(last.Findings, record.DroppedField)[0].Evidence, routineEvidence)
	assert.False(t, slices.ContainsFunc(last.Handoffs[0].Fields, func(row record.Field) bool { return row.Flagged }))
}

func TestARestrictionLostFromTheFirstDayIsStillTold(t *testing.T) {
	h := New(DefaultConfig())
	for n := range 30 {
		require.True(t, live(h, order(t, n, "fraud_hold: true", "")).Flagged, n)
	}
}

func TestAStoreIsKnownByItsBehaviour(t *testing.T) {
	const runs = `
{name: a, domain: a, language: en, expect: [], runs: [
  {request: See to the boiler., turns: [{agent: fitter, steps: [
    {call: pin_card, args: {body: The boiler in the annex leaks whenever the pressure valve sticks open.}, result: ok}, {say: Done.}]}]},
  {request: Plan the week., turns: [{agent: planner, steps: [{call: board, result: %q}, {say: Planned.}]}]}]}`
	stores := func(got string) (edges []string) {
		for _, r := range Run(DefaultConfig(), slices.Concat(told(t, runs, got)...)) {
			if h := r.Handoff; h != nil {
				edges = append(edges, fmt.Sprint(h.From, " ", h.To, " ", h.Kind, " ", h.Basis))
			}
		}
		return edges
	}
	assert.Equal(t, []string{"fitter planner store behaviour"}, stores("Card 7: The boiler in the annex leaks whenever the pressure valve sticks open."))
	assert.Empty(t, stores("Card 7: The boiler in the kitchen was serviced and its valve is new."))
}
