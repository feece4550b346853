package page

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

func TestViewsOverALedger(t *testing.T) {
	story := ledgertest.Renewal("C-1042", ledgertest.Start)
	story.Renewal.Scores = []record.Score{{Name: "helpfulness", Value: new(0.25), Poor: true}}
	// Only the ledger links these chains.
	records := slices.DeleteFunc(story.Records(), func(r record.Record) bool { return r.Handoff != nil && r.Handoff.WriteID != "" })
	s, finding := overLedger(t, records), story.Support.Findings[0]
	for path, want := range map[string]string{
		"/":                                "support stores content unlike what it saw",
		"/findings/" + finding.Fingerprint: `fingerprint: "` + finding.Fingerprint,
		"/findings/" + story.Renewal.Findings[0].Fingerprint: "renewal → outreach",
		"/chains":                                "renewal → outreach",
		"/chains?flagged":                        finding.Message,
		"/chains/" + story.Renewal.TraceIDs[0]:   "Root cause: support",
		"/search?q=" + story.Renewal.TraceIDs[0]: "via the store, 1 h later",
		"/chains/" + story.Renewal.ID:            "0.25 poor",
		"/search?q=c-1042":                       "send_discount",
		"/search?q=C-1":                          "no record holds this",
		"/agents":                                "team-outreach",
	} {
		assert.Contains(t, s.text(path), want, path)
	}
}

func TestMistakesInAnAddressAreNamed(t *testing.T) {
	onEachSite(t, reviews("shop"), func(t *testing.T, s site) {
		for _, path := range []string{"/chains/ffff", "/findings/ffff", "/incidents/ffff", "/chains?incident=ffff"} {
			assert.Equal(t, http.StatusNotFound, s.answer(get(path)).Code, path)
		}
		for _, path := range []string{"/search", "/?state=shut", "/?kind=drop", "/?seen=soon", "/?page=x", "/chains?verdict=good", "/chains?after=x", "/flow?last=-1h"} {
			assert.Equal(t, http.StatusBadRequest, s.answer(get(path)).Code, path)
		}
		assert.Equal(t, http.StatusMethodNotAllowed, s.answer(post("/", nil)).Code)
	})
}

func TestAChainHasOneVerdictEverywhere(t *testing.T) {
	story := ledgertest.Renewal("C-1042", ledgertest.Start)
	write := story.Support.Findings[0]
	story.Renewal.Findings = []record.Finding{{
		ID: "reached", Kind: record.UnfaithfulWrite, Severity: record.Warning, Agent: "support", CausedBy: write.ID, SpanID: "renewals", Time: story.Renewal.Start,
		Path: []record.PathStep{{Agent: "support", Did: "write", SpanID: write.SpanID}},
	}}
	const listed = "! Read a flagged write scoring"
	assert.Contains(t, textOf(written(t, record.Fold(story.Records())...)), listed)
	onEachSite(t, story.Records(), func(t *testing.T, s site) {
		assert.Contains(t, s.text("/chains"), listed)
		assert.Regexp(t, "^! Read a flagged write", s.text("/chains/"+story.Scoring.ID))
		assert.Contains(t, s.text("/chains/"+story.Renewal.ID), listed)
		assert.Contains(t, s.text("/chains/"+story.Renewal.ID), "support, span "+write.SpanID+"; it reached this chain in span renewals")
	})
}

func TestSearchFindsTheThingItself(t *testing.T) {
	run := review(ledgertest.Start, "shop", "v1", true)
	run.Session = ledgertest.Value("", "talk-42")
	run.Turns[1].Tools = []record.ToolCall{{Name: "book", SpanID: record.ID("call")}}
	trace, id := run.TraceIDs[0], trackerWith(run.Records()).All()[0].ID
	onEachSite(t, run.Records(), func(t *testing.T, s site) {
		search := func(text string) string { return "/search?q=" + url.QueryEscape(text) }
		for place, texts := range map[string][]string{
			"/incidents/" + id: {id, run.Findings[0].Fingerprint, "http://localhost:4319/incidents/" + id},
			"/chains/" + trace: {
				" " + strings.ToUpper(trace) + "\n", "0x" + run.Turns[1].SpanID, record.ID("call"), run.RootSpanID, run.Findings[0].ID,
				"00-" + trace + "-" + record.ID("any") + "-01", "traceparent: 00-" + trace + "-" + record.ID("any") + "-01",
				"http://localhost:16686/trace/" + trace + "?uiFind=x", "http://localhost:3000/explore?left=%7B%22query%22:%22" + trace + "%22%7D",
			},
		} {
			for _, text := range texts {
				assert.Equal(t, place, s.answer(get(search(text))).Header().Get("Location"), text)
			}
		}
		for text, want := range map[string]string{
			"DESK": "Chains of the agent desk ✕ Flagged", "Talk-42": "Chains of the session ✕ Flagged", "due_date": "clerk drops due_date",
			"shop": "The flow of shop", id[:4]: "Results for", record.ID("unknown"): "Nothing found",
		} {
			assert.Contains(t, s.text(search(text)), want, text)
		}
	})
}

func TestWhatCouldNotBeCheckedIsALinkAway(t *testing.T) {
	unseen := review(ledgertest.Start.Add(-time.Hour), "shop", "v1", false)
	unseen.Handoffs[0].Checked, unseen.Handoffs[0].Why = false, "content capture is off"
	records := slices.Concat(unseen.Records(), review(ledgertest.Start, "shop", "v1", false).Records())
	onEachSite(t, records, func(t *testing.T, s site) {
		assert.Contains(t, s.text("/"), "That says nothing of 1 run that could not be checked")
		for _, from := range []string{"/", "/flow"} {
			list := s.text(s.link(from, "1 could not be checked"))
			assert.Contains(t, list, "content capture is off")
			assert.NotContains(t, list, "Nothing flagged")
		}
	})
	s := overLedger(t, records)
	assert.Contains(t, s.text(s.link("/agents", "deskteam-desk")), "Chains of desk")
}

func TestChainsArePagedToTheEnd(t *testing.T) {
	onEachSite(t, reviews("shop"), func(t *testing.T, s site) {
		for start, want := range map[string]int{"/chains": 96, "/chains?flagged": 24, "/chains?agent=desk": 96, "/chains?service=other": 0} {
			seen := 0
			for path := start; path != ""; path = s.link(path, "Older") {
				seen += strings.Count(s.body(path), `<div><a href="/chains/`)
			}
			assert.Equal(t, want, seen, start)
		}
	})
}

func TestABarePageHasNoValueOfAnUnflaggedRun(t *testing.T) {
	run := review(ledgertest.Start, "shop", "v1", false)
	text := bare(t, run.Records()).text("/chains/" + run.ID)
	assert.Contains(t, text, "due_date")
	assert.NotContains(t, text, "2026-04-01")

	story := ledgertest.Renewal("C-1042", ledgertest.Start)
	assert.NotContains(t, bare(t, slices.Concat(story.Scoring.Records(), story.Renewal.Records())).text("/chains/"+story.Renewal.ID), "C-1042", "nor has its source")
}

func TestNothingSeenSaysHowToBegin(t *testing.T) {
	assert.Contains(t, written(t), "No work of agents has been seen")
	onEachSite(t, nil, func(t *testing.T, s site) {
		assert.Regexp(t, "No work of agents has been seen.*OTEL_EXPORTER_OTLP_ENDPOINT.*analyze --db", s.text("/"))
		for _, tab := range tabs {
			assert.NotContains(t, s.text(tab.Path), "✓")
		}
	})
}

func TestASlowJobIsSaidToBeUnfinished(t *testing.T) {
	clock, open, release := clockwork.NewFakeClockAt(now), ledgerWith(t, reviews("shop")), make(chan struct{})
	s := newSite(t, Options{Clock: clock, Ledger: func(ctx context.Context) (*ledger.Ledger, error) {
		if ctx.Done() != nil { // Only a job's context can end.
			<-release
		}
		return open(ctx)
	}})
	early := make(chan string)
	go func() { early <- s.answer(get("/")).Body.String() }()
	require.NoError(t, clock.BlockUntilContext(t.Context(), 1))
	clock.Advance(patience)
	assert.Regexp(t, `(?s)http-equiv="refresh".*not complete yet.*record 0 of 217`, <-early)

	close(release)
	s.jobs.Wait()
	assert.NotContains(t, s.body("/"), "not complete yet")
	assert.Contains(t, s.text("/"), "clerk drops due_date")
}

func TestAnIncidentIsShownWhileTheLedgerIsDown(t *testing.T) {
	down := func(context.Context) (*ledger.Ledger, error) { return nil, assert.AnError }
	s := newSite(t, Options{Incidents: trackerWith(reviews("shop")), Ledger: down})
	assert.Contains(t, s.text(s.link("/", "clerk drops")), "never reached desk")
	assert.Equal(t, http.StatusServiceUnavailable, s.answer(get("/chains")).Code)
}

func TestTextStaysText(t *testing.T) {
	const hostile = `"><u onclick='x'>{{.}}</u>` + "\x1b[31m\u202e"
	var chains []record.Chain
	var records []record.Record
	for i := range 4 {
		s := &scene{ledgertest.NewChain("hostile", ledgertest.Start.Add(time.Duration(i)*time.Hour), hostile, hostile+"2")}
		s.Turns[0].Given, s.Turns[0].Service, s.Turns[0].Prompt = []record.Value{ledgertest.Value(hostile, hostile)}, hostile, hostile
		s.flag(record.DroppedField, s.hand(0, 1, field(hostile, hostile, record.Dropped)))
		chains, records = append(chains, s.Chain), append(records, s.Records()...)
	}
	s := newSite(t, Options{Incidents: trackerWith(records), Ledger: ledgerWith(t, records)})
	id := s.incidents.All()[0].ID
	s.answer(post("/incidents/"+id+"/mute", url.Values{"reason": {hostile}}))
	pages := []string{written(t, chains...)}
	for _, path := range []string{"/?state=muted", "/agents", "/flow", "/chains", "/chains/" + chains[0].ID, "/incidents/" + id, "/search?q=" + url.QueryEscape(hostile)} {
		pages = append(pages, s.body(path))
	}
	for _, page := range pages {
		assert.Contains(t, page, "&lt;u onclick=&#39;x&#39;&gt;{{.}}")
		assert.NotRegexp(t, "<u |[\x1b\u202e]", page)
	}
}
