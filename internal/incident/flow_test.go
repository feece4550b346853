package incident

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

const week = 7 * 24 * time.Hour

var (
	start = time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC)
	shop  = record.Scope{Service: "shop", Environment: "production"}
)

func handoff(at time.Time, fields ...record.Field) *record.Handoff {
	sender := record.Side{Service: shop.Service, Environment: shop.Environment, Prompt: "v1"}
	return &record.Handoff{From: "clerk", To: "desk", Time: at, Sender: sender, Receiver: record.Side{TraceID: at.String()}, Checked: true, Fields: fields}
}

func field(name string, kept bool) record.Field {
	return record.Field{Name: name, Fate: map[bool]record.Fate{true: record.Kept, false: record.Dropped}[kept]}
}

func inShop(k FlowKey) bool { return k.Scope == shop }

func hopsOf(t *Flow) []HopFlow {
	w := t.Activities()[0].Window(week, start.Add(52*week))
	return SummarizeFlow(t.Counts(w, inShop), w)
}

func TestAHandoffCountsEachNamedFieldOnce(t *testing.T) {
	shares := map[string]Share{}
	for _, c := range FlowOf(handoff(start, field("price", false), field("price", true), field("note", false),
		record.Field{Name: "due", Fate: record.Changed}, record.Field{Name: "new", Fate: record.Added}, record.Field{Name: "Dana said", Quoted: true})) {
		shares[c.Field] = c.Share
	}
	assert.Equal(t, map[string]Share{"": {1, 1}, "price": {1, 1}, "note": {1, 0}, "due": {1, 0}}, shares)

	unseen := handoff(start, field("price", true))
	unseen.Checked = false
	require.Len(t, FlowOf(unseen), 1)
	assert.Equal(t, Share{Had: 1}, FlowOf(unseen)[0].Share)
}

func TestADropAndItsFixAreMovesAndNoiseIsNone(t *testing.T) {
	table, random := NewFlow(), rand.New(rand.NewPCG(1, 2))
	for minute := 0; minute < 7*24*60; minute += 10 {
		broken := minute >= 3*24*60 && minute < 5*24*60
		h := handoff(start.Add(time.Duration(minute)*time.Minute), field("due", !broken || random.IntN(2) == 0), field("footer", false))
		for i := range 50 {
			h.Fields = append(h.Fields, field(fmt.Sprint("noise", i), random.IntN(51) <= i))
		}
		if broken {
			h.Sender.Prompt = "v2"
		}
		table.Add(h)
	}
	hop := hopsOf(table)[0]
	assert.Equal(t, []PromptFlow{{"v2", start.AddDate(0, 0, 3)}}, hop.Prompts)
	due := hop.Fields[0]
	require.Len(t, due.Moves, 2)
	assert.Equal(t, "due", due.Name)
	assert.WithinDuration(t, start.AddDate(0, 0, 3), due.Moves[0].At, time.Hour)
	assert.WithinDuration(t, start.AddDate(0, 0, 5), due.Moves[1].At, time.Hour)
	assert.InDeltaSlice(t, []float64{1, 0.5, 1}, []float64{due.Moves[0].Before.Rate(), due.Moves[0].After.Rate(), due.Moves[1].After.Rate()}, 0.05)
	footer := hop.Fields[1]
	assert.Equal(t, []any{"footer", Share{Had: 1008}, 28}, []any{footer.Name, footer.Share, len(footer.Steps())}, "no other field has moved")
}

func TestOnlyRecurringNamesAreShownOrStored(t *testing.T) {
	table := NewFlow()
	for i := range 3 * maxKeys {
		// The three handoffs of a run.
		for range 3 {
			table.Add(handoff(start.Add(time.Duration(i)), field(fmt.Sprint("customer", i), true), field("id", true)))
		}
	}
	stored, err := json.Marshal(table)
	require.NoError(t, err)
	assert.NotContains(t, string(stored), "customer")

	restored := NewFlow()
	require.NoError(t, json.Unmarshal(stored, restored))
	require.Len(t, hopsOf(restored)[0].Fields, 1)
	assert.Equal(t, Share{9 * maxKeys, 9 * maxKeys}, hopsOf(restored)[0].Fields[0].Share)
}

func TestOldHoursAreForgottenAndAWrongClockMovesNothing(t *testing.T) {
	table := NewFlow()
	for hour := range 2 * maxPeriods {
		table.Add(handoff(start.Add(time.Duration(hour) * time.Hour)))
	}
	table.Add(handoff(start.Add(500 * week)))
	activity, now := table.Activities()[0], start.Add(4*week-time.Minute)
	assert.Equal(t, start.Add(2*week+time.Hour), activity.First)
	w := activity.Window(week, now)
	assert.InDelta(t, 7*24, SummarizeFlow(table.Counts(w, inShop), w)[0].Had, 6)
}
