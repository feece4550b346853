package incident

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

var monday = time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC)

// clinic plays runs, a minute apart, in which scribe passes an allergy and a ward to booker and calls a tool.
type clinic struct {
	*Tracker
	clock  *clockwork.FakeClock
	runs   int
	prompt string
	scope  record.Scope
}

func newClinic() *clinic {
	clock := clockwork.NewFakeClockAt(monday)
	return &clinic{Tracker: New(clock), clock: clock, prompt: "a1b2", scope: record.Scope{Service: "clinic", Environment: "production"}}
}

type twist func(*record.Chain)

func (c *clinic) next(twists ...twist) record.Chain {
	c.runs++
	c.clock.Advance(time.Minute)
	id, now := record.ID(strconv.Itoa(c.runs)), c.clock.Now()
	side := record.Side{Service: c.scope.Service, Environment: c.scope.Environment, Prompt: c.prompt}
	chain := record.Chain{
		Summary: record.Summary{ID: id, Revision: id, TraceIDs: []string{id + id}, Start: now, End: now, Turns: []record.Turn{{
			Agent: "scribe", Service: side.Service, Environment: side.Environment, Prompt: c.prompt, Tools: []record.ToolCall{{Name: "book"}},
		}}},
		Handoffs: []record.Handoff{{ID: record.ID(id, "hop"), From: "scribe", To: "booker", Sender: side, Receiver: side, Checked: true, Fields: []record.Field{
			{Name: "allergy", Fate: record.Kept, Before: "latex"}, {Name: "ward", Fate: record.Kept, Before: "Ward Nine"},
		}}},
	}
	for _, change := range twists {
		change(&chain)
	}
	return chain
}

func (c *clinic) play(times int, twists ...twist) (last record.Chain) {
	for range times {
		last = c.next(twists...)
		c.AddChains(last)
	}
	return last
}

func (c *clinic) only(t *testing.T) Incident {
	t.Helper()
	all := c.All()
	require.Len(t, all, 1)
	return all[0]
}

// restart stores the state over what was stored before, and reads it into a new tracker.
func (c *clinic) restart(t *testing.T, disk map[string][]byte) {
	c.Flush()
	maps.Copy(disk, c.Changes())
	maps.DeleteFunc(disk, func(_ string, value []byte) bool { return value == nil })
	c.Tracker = New(c.clock)
	damaged, err := c.Restore(disk)
	require.NoError(t, err)
	require.Zero(t, damaged)
}

func finds(kind record.Kind, field string, changes ...func(*record.Finding)) twist {
	return func(c *record.Chain) {
		f := record.Finding{
			ID: record.ID(c.ID, string(kind), field), Kind: kind, Severity: record.Warning, Agent: "scribe", From: "scribe", To: "booker",
			Field: field, Message: string(kind) + " of " + field, TraceID: c.TraceIDs[0], Time: c.End,
		}.In(c.Turns[0].Scope())
		for _, change := range changes {
			change(&f)
		}
		f.Fingerprint = record.Fingerprint(f)
		c.Findings = append(c.Findings, f)
	}
}

func loses(field string) twist {
	return func(c *record.Chain) {
		for i, row := range c.Handoffs[0].Fields {
			if row.Name == field {
				c.Handoffs[0].Fields[i].Fate = record.Dropped
			}
		}
	}
}

func drops(field string, changes ...func(*record.Finding)) twist {
	return func(c *record.Chain) {
		loses(field)(c)
		finds(record.DroppedField, field, changes...)(c)
	}
}

func following(next twist) twist {
	return func(c *record.Chain) {
		next(c)
		c.Findings[len(c.Findings)-1].CausedBy = c.Findings[0].ID
	}
}

func ends(kind record.Kind, field string) twist {
	return finds(kind, field, func(f *record.Finding) { f.Severity, f.Reason, f.Message = record.Info, record.Ended, "as before" })
}

func quoted(f *record.Finding)  { f.Quoted = true }
func inFile(f *record.Finding)  { f.Muted = "known" }
func toolFails(c *record.Chain) { c.Turns[0].Tools[0].Failed = true }

func story(in Incident) string {
	var types []string
	for _, e := range in.Events {
		types = append(types, string(e.Type))
	}
	return strings.Join(types, " ")
}

func TestAFaultOpensOnceIsResolvedByEvidenceAndRegresses(t *testing.T) {
	c := newClinic()
	good := c.play(10)
	first := c.play(1, drops("allergy"), following(finds(record.ConfidenceEscalation, "confidence")))
	c.play(1, drops("allergy"), finds(record.FieldDrift, "allergy"))
	c.play(18, drops("allergy"))
	in := c.only(t)
	assert.Equal(t, "scribe has begun to drop allergy", in.Title)
	assert.Equal(t, "field_drift of allergy", in.Message)
	assert.Equal(t, []Event{{Type: EventOpened, Time: first.End, TraceID: first.TraceIDs[0]}}, in.Events)
	assert.Equal(t, []Consequence{{record.ConfidenceEscalation, "scribe", "confidence", 1}}, in.Consequences)
	assert.Equal(t, []Day{{monday, 20, 20}}, in.Trend)
	assert.Equal(t, good.ID, in.Good.ChainID)
	require.Len(t, in.Bad, maxBad)
	assert.Equal(t, first.ID, in.Bad[maxBad-1].ChainID)
	assert.Len(t, c.Chains(), maxBad)

	c.prompt = "c3d4"
	c.play(19)
	assert.Equal(t, Open, c.only(t).State)
	c.play(1)
	in = c.only(t)
	assert.Equal(t, Resolved, in.State)
	assert.Equal(t, "held in 20 of 20 runs since prompt c3d4", in.Events[1].Note)
	assert.Equal(t, "c3d4", in.Prompts[0].To)

	c.play(3, drops("allergy"))
	assert.Equal(t, "opened resolved regressed", story(c.only(t)))
}

func TestOnlyRunsThatCouldHaveShownItAreProof(t *testing.T) {
	for name, blind := range map[string]twist{
		"unchecked handoff": func(c *record.Chain) { c.Handoffs[0].Checked = false },
		"gap":               func(c *record.Chain) { c.Gaps = []record.Gap{{Agent: "scribe"}} },
		"no such field":     func(c *record.Chain) { c.Handoffs[0].Fields = nil },
		"another receiver":  func(c *record.Chain) { c.Handoffs[0].To = "archive" },
		"lost, unflagged":   loses("allergy"),
		"staging":           func(c *record.Chain) { c.Turns[0].Environment, c.Handoffs[0].Sender.Environment = "staging", "staging" },
	} {
		c := newClinic()
		c.play(20, drops("allergy"))
		c.play(400, blind)
		assert.Zero(t, c.only(t).Held, name)
		c.play(20)
		assert.Equal(t, Resolved, c.only(t).State, name)
		assert.Equal(t, name == "lost, unflagged", strings.HasPrefix(c.only(t).Proof, "held in 20 of 420 runs"), name)
	}
}

func TestADriftThatHistoryHasForgottenIsNotResolved(t *testing.T) {
	c := newClinic()
	c.play(20, drops("allergy"), finds(record.FieldDrift, "allergy"))
	for range 200 {
		c.play(2)
		c.play(1, loses("allergy"))
	}
	assert.Equal(t, Open, c.only(t).State)
}

func TestAFaultThatComesAndGoesDoesNotFlap(t *testing.T) {
	for _, rate := range []float64{0.5, 0.1, 0.02} {
		const trials = 20
		regressions := 0
		for seed := range uint64(trials) {
			c, random := newClinic(), rand.New(rand.NewPCG(seed, 1))
			for range 1000 {
				if random.Float64() < rate {
					c.play(1, drops("allergy"))
				} else {
					c.play(1)
				}
			}
			regressions += strings.Count(story(c.only(t)), "regressed")
		}
		assert.LessOrEqual(t, regressions, 2, "in %d trials at a rate of %v", trials, rate)
	}
}

func TestBurstsAlertTwiceAtMost(t *testing.T) {
	c := newClinic()
	for range 10 {
		c.play(15, drops("allergy"))
		c.play(100)
	}
	assert.Equal(t, "opened resolved regressed", story(c.only(t)))
}

func TestAHiddenAndAnAdmittedFailureOfAToolAreOneFault(t *testing.T) {
	c := newClinic()
	c.play(1, toolFails, finds(record.SwallowedError, "book"))
	c.play(5, toolFails, finds(record.ToolFailure, "book", func(f *record.Finding) { f.Class = record.Infrastructure }))
	c.play(400, toolFails)
	in := c.only(t)
	assert.Equal(t, []any{"book has begun to fail for scribe", record.Infrastructure, Open}, []any{in.Title, in.Class, in.State})
	c.play(1, ends(record.ToolFailure, "book"))
	assert.Equal(t, "opened resolved", story(c.only(t)))
}

func TestAToolThatFailsForASecondAgentIsTheSameFaultUntilTheFirstIsResolved(t *testing.T) {
	c := newClinic()
	first := c.play(1, finds(record.ToolFailure, "book")).Findings[0]
	second := finds(record.ToolFailure, "book", func(f *record.Finding) {
		f.Agent, f.CausedBy, f.CauseFingerprint = "booker", first.ID, first.Fingerprint
	})
	c.restart(t, map[string][]byte{})
	c.play(2, second)
	assert.Equal(t, []Consequence{{record.ToolFailure, "booker", "book", 2}}, c.only(t).Consequences)
	c.play(1, ends(record.ToolFailure, "book"))
	c.play(1, second)
	assert.Equal(t, "book has begun to fail for booker", c.All()[0].Title)
}

func TestOnlyHistoryEndsARoutingShift(t *testing.T) {
	c := newClinic()
	c.play(1, finds(record.RoutingShift, "booker"))
	c.play(400)
	assert.Equal(t, Open, c.only(t).State)
	c.play(1, ends(record.RoutingShift, "booker"))
	assert.Equal(t, "as before", c.only(t).Events[1].Note)

	c.play(20)
	c.play(1, finds(record.RoutingShift, "booker"))
	c.play(1, ends(record.RoutingShift, "booker"))
	assert.Equal(t, Open, c.only(t).State, "a shift that came back must stay away for a while")
	c.play(40)
	assert.Equal(t, "opened resolved regressed resolved", story(c.only(t)))
}

func TestServicesEnvironmentsAndTenantsAreApart(t *testing.T) {
	c := newClinic()
	c.play(1, drops("allergy"))
	c.scope.Environment = "staging"
	c.play(1, drops("allergy"))
	c.scope.Service = "lab"
	c.play(1, drops("allergy"))
	records := c.next(drops("allergy")).Records()
	for i := range records {
		records[i].Tenant = "acme"
	}
	c.Add(records)
	assert.Len(t, c.All(), 4)
	page, total := c.List(Filter{Environment: "Staging", Offset: 1, Limit: 1})
	assert.Equal(t, 3, total)
	assert.Equal(t, []string{"lab, staging", ""}, []string{page[0].Where(), page[0].Tenant})
}

func TestAMuteCoversConsequencesAndNoOtherField(t *testing.T) {
	c := newClinic()
	all := []twist{drops("allergy"), following(finds(record.ConfidenceEscalation, "confidence")), following(drops("ward")), following(drops("dose"))}
	c.play(2, all...)
	_, err := c.Mute(c.only(t).ID[:6], "booker has no use for it", time.Time{})
	require.NoError(t, err)
	c.play(2, all[:2]...)
	assert.Equal(t, "opened muted", story(c.only(t)))

	c.play(2, all...)
	open, _ := c.List(Filter{State: Open})
	require.Len(t, open, 1, "the other two fields are one fault")
	assert.Contains(t, []string{"ward", "dose"}, open[0].Field)
}

func TestAMuteOfOneNameFromProseCoversNoOther(t *testing.T) {
	c := newClinic()
	c.play(2, drops("Parking note", quoted))
	muted, err := c.Mute(c.only(t).ID, "fine", time.Time{})
	require.NoError(t, err)
	assert.NotContains(t, strings.ToLower(muted.Redacted().Title+muted.Redacted().Message), "parking")
	c.play(1, drops("parking note", quoted))
	assert.Equal(t, Muted, c.only(t).State)

	c.play(1, drops("no penicillin", quoted))
	c.play(1, drops("needs a wheelchair", quoted))
	open, _ := c.List(Filter{State: Open})
	require.Len(t, open, 1)
	assert.Equal(t, "scribe drops facts stated in prose", open[0].Title)
}

func TestNamesFromProseShareAnIncidentUntilOneRecurs(t *testing.T) {
	c := newClinic()
	for n := range 10 {
		c.play(1, drops("no penicillin", quoted))
		c.play(1, drops("remark "+strconv.Itoa(n), quoted))
	}
	assert.Equal(t, 20, c.only(t).Count)
	c.play(3, drops("Date of birth", quoted))
	require.Len(t, c.All(), 2)
	assert.Equal(t, []any{"scribe drops Date of birth", 2}, []any{c.All()[0].Title, c.All()[0].Count})
	for n := range 10 {
		c.play(1, drops("remark "+strconv.Itoa(n), quoted))
	}
	assert.Len(t, c.All(), 1+maxSetApart)
}

func TestOneLargeBatchInAnyOrderGivesTheEventsOfOneRunAtATime(t *testing.T) {
	c := newClinic()
	var records []record.Record
	for run := range 100 {
		var twists []twist
		if run < 20 || run > 90 {
			twists = append(twists, drops("allergy"))
		}
		records = append(records, c.play(1, twists...).Records()...)
	}
	require.Equal(t, "opened resolved regressed", story(c.only(t)))
	batched := New(c.clock)
	batched.Add(slices.Concat(records[len(records)/2:], records[:len(records)/2]))
	feed := batched.Feed("behind")
	feed.Follow(batched.Add(records))
	var told []Event
	for _, n := range feed.Untold() {
		told = append(told, n.Event)
	}
	assert.Equal(t, c.only(t).Events, told)
}

func TestAMuteEndsOnTime(t *testing.T) {
	for want, later := range map[string][]twist{"opened muted unmuted": {drops("allergy")}, "opened muted resolved": nil} {
		c := newClinic()
		c.play(20, drops("allergy"))
		_, err := c.Mute(c.only(t).ID, "until the release", c.clock.Now().Add(30*time.Minute+time.Second))
		require.NoError(t, err)
		assert.False(t, c.Accepts("", c.only(t).Finding))
		c.play(30, later...)
		assert.Equal(t, Muted, c.only(t).State)
		c.clock.Advance(time.Second)
		assert.Equal(t, want, story(c.only(t)))
	}
}

func TestARunFromBeforeAPersonsResolutionDoesNotBringItBack(t *testing.T) {
	c := newClinic()
	c.play(1, drops("allergy"))
	late := c.next(drops("allergy"))
	c.clock.Advance(time.Second)
	_, err := c.Resolve(c.only(t).ID, "rolled back")
	require.NoError(t, err)
	c.AddChains(late)
	assert.Equal(t, Resolved, c.only(t).State)
	c.play(1, drops("allergy"))
	assert.Equal(t, "opened resolved regressed", story(c.only(t)))
}

func TestTheContractsFileMutesAndAPartialMuteDoesNotFlap(t *testing.T) {
	c := newClinic()
	c.play(2, drops("allergy", inFile))
	assert.Equal(t, &Mute{Reason: "known", InFile: true}, c.only(t).Mute)
	_, err := c.Unmute(c.only(t).ID)
	require.ErrorIs(t, err, ErrInvalid)
	for range 20 {
		c.play(1, drops("allergy"))
		c.play(2, drops("allergy", inFile))
	}
	assert.Equal(t, "muted unmuted", story(c.only(t)))
}

func TestRecordsCountOnceInAnyPiecesAndFromAnyNumberOfFeeders(t *testing.T) {
	c := newClinic()
	records := c.next(drops("allergy")).Records()
	first := c.Add(records[1:2])
	require.Len(t, first, 1)
	assert.True(t, first[0].Opens)
	assert.Equal(t, first, c.Add(records))
	assert.Equal(t, first, c.Add(records))
	assert.Equal(t, 1, c.only(t).Count)
	assert.Equal(t, Totals{Chains: 1, Flagged: 1}, c.Totals())
	chain, ok := c.Chain(records[0].TraceID)
	assert.True(t, ok && chain.Flagged && len(chain.Handoffs) == 1)
}

func TestRestartsChangeNoEventAndRepeatNone(t *testing.T) {
	told := func(restartEvery int) (events []Event) {
		c, disk, random := newClinic(), map[string][]byte{}, rand.New(rand.NewPCG(7, 7))
		for run := range 400 {
			var twists []twist
			if (run < 100 || run > 350) && random.IntN(3) == 0 {
				twists = append(twists, drops("allergy"))
			}
			feed := c.Feed("webhook")
			feed.Follow(c.Add(c.next(twists...).Records()))
			if run%restartEvery == 0 {
				c.restart(t, disk)
				feed = c.Feed("webhook")
			}
			for _, n := range feed.Untold() {
				events = append(events, n.Event)
				feed.Told(n)
			}
		}
		assert.LessOrEqual(t, len(disk), 3+maxBad+1, "the version, the flow, the incident and its samples")
		return events
	}
	assert.Equal(t, "opened resolved regressed", story(Incident{Events: told(1000)}))
	assert.Equal(t, told(1000), told(1))
}

func TestCleanRunsAreStoredSeldomAndAResolutionAtOnce(t *testing.T) {
	c := newClinic()
	c.play(20, drops("allergy"))
	c.play(18)
	require.NotEmpty(t, c.Changes())
	c.play(1)
	assert.Empty(t, c.Changes())
	c.play(1)
	assert.Contains(t, string(c.Changes()[incidentPrefix+c.only(t).ID]), `"type":"resolved"`)
}

func TestAFeedHearsOnlyOfWhatReachedIt(t *testing.T) {
	c := newClinic()
	c.play(1, drops("allergy"))
	feed := c.Feed("late")
	assert.Empty(t, feed.Untold())
	feed.Follow(c.Add(c.next(drops("allergy")).Records()))
	require.Len(t, feed.Untold(), 1)
	assert.Equal(t, EventOpened, feed.Untold()[0].Type)
}

func TestOnlyFlaggedValuesReachTheDiskAndThenExpire(t *testing.T) {
	c, disk := newClinic(), map[string][]byte{}
	onDisk := func() (all string) {
		c.restart(t, disk)
		for _, value := range disk {
			all += string(value)
		}
		return all
	}
	c.play(1)
	c.play(1, drops("allergy", func(f *record.Finding) { f.Before = "peanuts" }))
	assert.Contains(t, onDisk(), "peanuts")
	assert.NotRegexp(t, "Ward Nine|latex", onDisk())
	c.clock.Advance(keptFor + time.Hour)
	assert.NotContains(t, onDisk(), "peanuts")
	assert.Equal(t, Open, c.only(t).State)
}

func TestDamageCostsOneEntryAndALaterVersionIsLeftAlone(t *testing.T) {
	c := newClinic()
	c.play(1, drops("allergy"))
	disk := c.Changes()
	disk["incident/0123456789ab"], disk["run/1"] = []byte(`{"id":"0123456789ab"}`), []byte("\x00")
	c.Tracker = New(c.clock)
	damaged, err := c.Restore(disk)
	require.NoError(t, err)
	assert.Equal(t, 2, damaged)
	assert.Equal(t, "allergy", c.only(t).Field)
	assert.Contains(t, c.Changes(), "run/1")

	disk[versionKey] = []byte("2")
	_, err = New(c.clock).Restore(disk)
	assert.ErrorContains(t, err, "version 2")
}

func TestEndlessFaultsAreBoundedAndAllCounted(t *testing.T) {
	c := newClinic()
	for n := range MaxIncidents + 50 {
		c.play(1, finds(record.Loop, "poll", func(f *record.Finding) { f.Agent = "worker-" + strconv.Itoa(n) }))
	}
	all := c.All()
	require.Len(t, all, MaxIncidents+1)
	assert.Equal(t, []any{"faults of the kind loop", 50}, []any{all[0].Title, all[0].Count})

	for _, in := range all[1:3] {
		_, err := c.Resolve(in.ID, "")
		require.NoError(t, err)
	}
	c.play(1, drops("allergy"))
	assert.Equal(t, "scribe drops allergy", c.All()[0].Title, "a resolved incident gives way")
}

func TestNewAndGrowingIncidentsComeFirst(t *testing.T) {
	c := newClinic()
	for range 3 * 24 {
		c.play(1, drops("allergy"), drops("ward"))
		c.play(9)
		c.clock.Advance(50 * time.Minute)
	}
	c.play(40, drops("ward"))
	c.play(1, finds(record.Loop, "book"))
	c.play(1, drops("allergy"))
	var fields []string
	for _, in := range c.All() {
		fields = append(fields, in.Field)
	}
	assert.Equal(t, []string{"book", "ward", "allergy"}, fields)
}

func TestParseUntil(t *testing.T) {
	for text, want := range map[string]time.Time{
		"": {}, " Forever": {}, "90m": monday.Add(90 * time.Minute), "7D": monday.AddDate(0, 0, 7), "2 weeks": monday.AddDate(0, 0, 14),
		"2026/3/9": monday.AddDate(0, 0, 8), "2026-03-02t01:00:00z": monday.Add(time.Hour),
	} {
		got, err := ParseUntil(text, monday)
		require.NoError(t, err, text)
		assert.True(t, want.Equal(got), text)
	}
	for _, text := range []string{"7", "soon", "03/04/2026", "0001-01-01T00:00:00Z"} {
		_, err := ParseUntil(text, monday)
		assert.ErrorIs(t, err, ErrInvalid, text)
	}
}

func TestAPI(t *testing.T) {
	c := newClinic()
	c.play(1, drops("allergy"))
	path := "/api/incidents/" + c.only(t).ID
	ask := func(readOnly bool, method, path, body string) *httptest.ResponseRecorder {
		answer := httptest.NewRecorder()
		API(c.Tracker, readOnly).ServeHTTP(answer, httptest.NewRequest(method, path, strings.NewReader(body)))
		return answer
	}
	for _, body := range []string{``, `{"reason":" "}`, `{"reason":"r","until":"-1h"}`, `{"reason":"r","for":"1h"}`, `{"reason":"` + strings.Repeat("r", 600) + `"}`} {
		assert.Equal(t, http.StatusBadRequest, ask(false, "POST", path+"/mute", body).Code, body)
	}
	assert.Equal(t, http.StatusConflict, ask(true, "POST", path+"/resolve", "").Code)
	assert.Equal(t, http.StatusNotFound, ask(false, "GET", "/api/incidents/ffffffffffff", "").Code)
	assert.Equal(t, http.StatusBadRequest, ask(false, "GET", "/api/incidents?state=opne", "").Code)
	assert.Equal(t, "opened", story(c.only(t)))

	assert.Equal(t, http.StatusOK, ask(false, "POST", path+"/mute", `{"reason":"known","until":"1d"}`).Code)
	var listing Listing
	require.NoError(t, json.NewDecoder(ask(true, "GET", "/api/incidents?state=muted", "").Body).Decode(&listing))
	assert.Equal(t, &Mute{Reason: "known", Until: c.clock.Now().AddDate(0, 0, 1)}, listing.Incidents[0].Mute)
}
