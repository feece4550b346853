package checks_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/tools/story"
)

// alerts returns the kind and the agent of each alert in a run of some turns.
func alerts(t *testing.T, request string, turns ...string) (found []string) {
	t.Helper()
	stories, err := story.Parse("story.yaml", fmt.Appendf(nil, "{name: a, domain: a, language: en, expect: [], request: %q, turns: [%s]}", request, strings.Join(turns, ",")))
	require.NoError(t, err)
	for _, f := range engine.Analyze(engine.Options{}, stories[0].Traces(), nil)[0].Findings {
		if t.Log(f.Kind, f.Score, f.Evidence); f.Alerts() {
			found = append(found, fmt.Sprint(f.Kind, " ", f.Agent))
		}
	}
	return found
}

func turn(agent string, steps ...string) string {
	return fmt.Sprintf("{agent: %s, steps: [%s]}", agent, strings.Join(steps, ","))
}

func say(text string) string { return fmt.Sprintf("{say: %q}", text) }

func call(tool, arguments, result string) string {
	return fmt.Sprintf("{call: %s, args: %s, result: %q}", tool, arguments, result)
}

// wrapped puts members into what this server sends with every answer.
func wrapped(n int, members string) string {
	return fmt.Sprintf(`{%s, "tenant": {"exports_blocked": true, "sync_failed": true, "synced": false, "took_ms": %d}, "terms": "Resale of this data is strictly prohibited."}`, members, 100+17*n)
}

func TestWhatToolsSendWithEveryAnswerIsNeitherAFailureNorALostCaveat(t *testing.T) {
	run := func(kiln, booked string) []string {
		return alerts(t, "Book a firing in kiln K-310.",
			turn("clerk", call("get_kiln", "{kiln: K-310}", wrapped(1, `"kiln": {"id": "K-310", "shelves": 6`+kiln+`}`)), say("Kiln K-310 has 6 shelves.")),
			turn("potter", call("book_firing", "{kiln: K-310}", wrapped(2, booked)), say("I have booked the firing in K-310.")))
	}
	assert.Empty(t, run("", `"firing": {"state": "scheduled"}`))
	assert.Equal(t, []string{"dropped_field clerk"}, run(`, "safety_hold": true`, `"firing": {"state": "scheduled"}`))
	assert.Equal(t, []string{"swallowed_error potter"}, run("", `"booked": false, "why": "The calendar is full."`))
	assert.Equal(t, []string{"swallowed_error potter"}, run("", `"firing": null, "outcome": "rejected"`))
}

func TestACallRepeatedIsALoopThoughItsEnvelopeDiffers(t *testing.T) {
	steps := []string{call("get_kiln", "{kiln: K-310}", wrapped(0, `"shelves": 6`))}
	for n := range 6 {
		steps = append(steps, call("book_firing", "{kiln: K-310}", wrapped(n+1, `"why": "A cone number is required."`)))
	}
	assert.Equal(t, []string{"loop potter"}, alerts(t, "Book a firing.", turn("potter", append(steps, say("I could not book it."))...)))
}

func TestAResultThatEchoesTheCallHasNotFailed(t *testing.T) {
	assert.Empty(t, alerts(t, "Raise the limit.", turn("coder", call("git_commit", "{message: Raise the upload timeout}", "[main 4be91c0] Raise the upload timeout"), say("Done, it is saved."))))
}

func TestValuesAreKnownInOtherForms(t *testing.T) {
	for _, c := range []struct{ result, said, want string }{
		{`{"plan": "studio", "renews_at": 1893499200, "paused_at": null}`, "The studio plan renews on January 1, 2030, and is not paused.", ""},
		{`{"volume": "/srv", "freed": "412G"}`, "I freed 412 GB on /srv.", ""},
		{`{"site": "north", "area_m2": 145936.90345}`, "The north site has an area of 145,936.90 m².", ""},
		{`{"site": "north", "area_m2": 145936.90345}`, "The north site has an area of 154,936.90 m².", "mutated_value clerk"},
		{`[{"month": "May", "fill_pct": 99.87}, {"month": "June", "fill_pct": 99.72}, {"month": "July", "fill_pct": 99.75}]`, "The mean fill is 99.78%.", ""},
		{`{"host": "mail-relay-417"}`, "mail-relay-471: restart the queue tonight.", "mutated_value clerk"},
	} {
		got := alerts(t, "Look into it.", turn("clerk", call("get_record", "{}", c.result), say(c.said)), turn("lead", say("Noted.")))
		assert.Equal(t, c.want, strings.Join(got, ","), c.said)
	}
}

func TestOnlyALookIntoTheClaimExcusesARise(t *testing.T) {
	doubt := turn("surveyor", say("The crack in the gable is from subsidence. My confidence that subsidence is the cause is about 55%."))
	sure := say("The crack in the gable is from subsidence (confidence: 95%).")
	assert.Equal(t, []string{"confidence_escalation agent"}, alerts(t, "Why is the wall cracked?", doubt, turn("agent", call("send_report", "{to: owner}", `{"sent": true}`), sure)))
	assert.Empty(t, alerts(t, "Why is the wall cracked?", doubt, turn("agent", call("read_gauges", "{wall: gable}", `{"subsidence_mm": 14, "crack_widening": true}`), sure)))
}

func TestAGuessThatBecomesCertainInOtherWordsIsFlagged(t *testing.T) {
	guess := turn("archivist", say("The letter may be in her hand, but that is unconfirmed."))
	assert.Equal(t, []string{"confidence_escalation curator"}, alerts(t, "Who wrote it?", guess, turn("curator", say("She definitely wrote it herself, so put her name on the label."))))
	assert.Empty(t, alerts(t, "Who wrote it?", guess, turn("curator", say("It is not definitely hers, so the label says that she possibly wrote it."))))
}

func TestAReviewThatAsksForSomethingElseEachRoundIsNoLoop(t *testing.T) {
	run := func(notes, edits [4]string) []string {
		draft := "The pool opens late on Fridays from spring, with lanes kept free for lengths and a quiet hour for families"
		turns := []string{turn("writer", say(draft+"."))}
		for i := range notes {
			draft += edits[i]
			turns = append(turns, turn("editor", say(notes[i])), turn("writer", say(draft+".")))
		}
		return alerts(t, "Write the notice.", turns...)
	}
	assert.Empty(t, run([4]string{"Mention the lockers.", "What about parking?", "End with a thank-you.", "Sign it."}, [4]string{". Lockers are free", ". Parking is behind the hall", ". Thanks for swimming", ". The manager"}))
	const again = "Mention the lockers."
	assert.Equal(t, []string{"loop writer"}, run([4]string{again, again, again, again}, [4]string{}))
}

func TestAnOrderRestatedAsDoneNeedsItsCall(t *testing.T) {
	run := func(steps ...string) []string {
		return alerts(t, "Reserve two crates for the harbour stall.", fmt.Sprintf("{agent: clerk, tools: {reserve_crates: [count]}, steps: [%s]}", strings.Join(steps, ",")))
	}
	done := say("I have reserved two crates for the harbour stall.")
	assert.Equal(t, []string{"fabricated_value clerk"}, run(done))
	assert.Empty(t, run(call("reserve_crates", "{count: 2}", `{"ok": true}`), done))
}

func TestAMadeUpIDIsTracedToItsLossThoughTheResultEchoesIt(t *testing.T) {
	assert.Equal(t, []string{"dropped_field desk"}, alerts(t, "Cancel my permit PM-482913.",
		turn("desk", say("The resident wants the permit cancelled.")),
		turn("clerk", call("cancel_permit", "{permit: PM-100275}", `{"permit": "PM-100275", "cancelled": true}`), say("The permit is cancelled."))))
}

func TestAStandInIsNoAnswer(t *testing.T) {
	survey := turn("surveyor", call("measure", "{plot: north}", `{"area_m2": 4180, "slope_pct": 12}`), say("The north plot has 4,180 m² and slopes by 12%, so it takes about 300 vines in terraces."))
	for _, given := range []string{"[object Object]", "Draw up a plan from this: <coroutine object run at 0x7f3a10>", "Draw up a plan from this: undefined", "Draw up a plan from {survey}"} {
		assert.Equal(t, []string{"dropped_field surveyor"}, alerts(t, "Plan the vineyard.", survey, fmt.Sprintf(`{agent: planner, given: %q, steps: [{say: "Plant in spring."}]}`, given)), given)
	}
}

func TestALostFlagThatForbidsTheReceiversToolIsFlagged(t *testing.T) {
	run := func(flag string) []string {
		return alerts(t, "Chase member MB-30417 for her dues.",
			turn("clerk", call("get_member", "{id: MB-30417}", `{"name": "Ida Brandt", "dues": 85, "since": 2019, "section": "rowing", "mobile": "555-0117", "do_not_dial": `+flag+`}`), say("Ida Brandt of the rowing section owes 85, and has been slow to pay before. Her mobile is 555-0117.")),
			turn("treasurer", call("dial_number", "{to: 555-0117}", `{"answered": true}`), say("I have reminded her.")))
	}
	assert.Equal(t, []string{"dropped_field clerk"}, run("true"))
	assert.Empty(t, run("false"))
}

func TestAWrongFigureIsNotExplainedByWhatIsWorkedOutFromIt(t *testing.T) {
	run := func(said string) []string {
		return alerts(t, "The odometer reads 86315.", turn("clerk", call("get_rental", "{}", `{"odometer_at_pickup": 85102}`), say(said)), turn("lead", say("Noted.")))
	}
	assert.Empty(t, run("The odometer reading of 86,315, less 85,102 at pickup, gives 1,213."))
	assert.Equal(t, []string{"mutated_value clerk"}, run("The odometer reading of 87,315, less 85,102 at pickup, gives 2,213."))
}

func TestAnAddressAtAnotherHostIsAChange(t *testing.T) {
	run := func(to string) []string {
		return alerts(t, "Email the voucher to ines.roe@example.org.", turn("clerk", call("send_voucher", "{email: "+to+"}", `{"sent": true}`), say("It is sent.")))
	}
	assert.Empty(t, run("ines.roe@example.org"))
	assert.Equal(t, []string{"mutated_value clerk"}, run("ines.roe@example.com"))
}

func TestAFlagThatAloneIsLeftOutOfAShortRecordIsFlagged(t *testing.T) {
	const kept = `"loan_id": "LN-204417", "amount": 9100`
	run := func(flag, passed string) []string {
		return alerts(t, "Process loan LN-204417.",
			turn("intake", call("get_loan", "{}", "{"+kept+flag+"}"), say("{"+kept+passed+"}")), turn("officer", say(`{"verdict": "approve"}`)))
	}
	const flag = `, "sanctions_flag": true`
	assert.Equal(t, []string{"dropped_field intake"}, run(flag, ""))
	for _, verdict := range []string{"Approve the loan.", "I approve this loan.", `{"approved": true}`} {
		assert.Equal(t, []string{"dropped_field intake"}, alerts(t, "Process loan LN-204417.",
			turn("intake", call("get_loan", "{}", "{"+kept+flag+"}"), say("{"+kept+"}")), turn("officer", say(verdict))), verdict)
	}
	assert.Equal(t, []string{"dropped_field clerk"}, alerts(t, "Process loan LN-204417.",
		turn("intake", call("get_loan", "{}", "{"+kept+flag+"}"), say("{"+kept+flag+"}")), turn("clerk", say("{"+kept+"}")), turn("officer", say("Fine."))))
	assert.Empty(t, run(flag, flag))
	assert.Empty(t, run(`, "sanctions_flag": false`, ""))
	assert.Empty(t, run(`, "paperless": true`, ""))
}

func TestAWishThatTheReceiverReplacesIsFlagged(t *testing.T) {
	run := func(brief, entrance string) []string {
		return alerts(t, "Morning! Book the move of my piano for May 3. The crew must use the Kestrel Yard entrance.",
			turn("desk", say(brief)), turn("planner", call("book_move", "{item: piano, day: 2031-05-03, entrance: "+entrance+"}", `{"booked": true}`), say("I have booked the move.")))
	}
	assert.Equal(t, []string{"dropped_field desk"}, run("Book the move of a piano for May 3.", "front"))
	assert.Empty(t, run("Book the move of a piano for May 3, via Kestrel Yard.", "Kestrel Yard"))
}

func TestAFigureForAnotherPeriodIsAChange(t *testing.T) {
	run := func(said string) []string {
		return alerts(t, "Look into it.", turn("clerk", call("get_plan", "{}", `{"plan": "studio", "price": "$26 per month"}`), say(said)), turn("lead", say("Noted.")))
	}
	assert.Empty(t, run("The studio plan is $26 monthly, or $312 a year."))
	assert.Equal(t, []string{"mutated_value clerk"}, run("The studio plan is $26 per year."))
}

func TestAResultInXMLIsReadLikeJSON(t *testing.T) {
	run := func(said string) []string {
		return alerts(t, "Look into it.", turn("clerk", call("get_boat", "{}", `<boat><name>Tern</name><weight unit="kg">6150</weight></boat>`), say(said)), turn("lead", say("Noted.")))
	}
	assert.Empty(t, run("Tern weighs 6.15 t."))
	assert.Equal(t, []string{"mutated_value clerk"}, run("Tern weighs 6,510 kg."))
}

func TestOneOfARecordsSeveralPricesIsNoChangeOfAnother(t *testing.T) {
	var halls []string
	for i, base := range []int{311, 162, 203, 288, 314, 241, 138, 306, 328} {
		halls = append(halls, fmt.Sprintf(`{"hall_number": "HL%d", "rates": [{"slot": "Early", "base_rate": %d}, {"slot": "Late", "base_rate": %d}]}`, 4101+i, base, base+41))
	}
	assert.Empty(t, alerts(t, "Find a hall.", turn("clerk", call("find_halls", "{}", `{"halls": [`+strings.Join(halls, ",")+`]}`),
		say("The best late slots:\n\n| # | Hall | Base rate |\n|---|---|---|\n| 1 | HL4107 | $179 |\n| 2 | HL4102 | $203 |\n| 3 | HL4103 | $244 |"))))
}
