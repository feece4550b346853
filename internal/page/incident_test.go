package page

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

func TestHomeFiltersAndPagesThroughEveryIncident(t *testing.T) {
	var records []record.Record
	for i := range 110 {
		records = append(records, review(ledgertest.Start, fmt.Sprint("old", i), "v1", true).Records()...)
	}
	records = append(records, review(now.Add(-time.Hour), "young", "v1", true).Records()...)
	onEachSite(t, records, func(t *testing.T, s site) {
		count := func(path string) (n int) {
			for ; path != ""; path = s.link(path, "Next") {
				n += strings.Count(s.body(path), `class="title"`)
			}
			return n
		}
		assert.Regexp(t, `Filter clerk drops due_date new [^|]{0,60} young`, s.text("/"))
		for path, want := range map[string]int{
			"/": 111, "/?service=old7": 1, "/?agent=clerk&kind=dropped_field&seen=24h": 1, "/?agent=desk": 0, "/?kind=loop": 0,
			"/?state=resolved": 0, "/?state=all": 111, "/?page=99": 11,
		} {
			assert.Equal(t, want, count(path), path)
		}
	})
}

func TestAnIncidentShowsItsCauseAndAGoodRun(t *testing.T) {
	records := reviews("shop")
	onEachSite(t, records, func(t *testing.T, s site) {
		text := s.text(s.link("/", "clerk drops due_date"))
		for _, want := range []string{
			"24 of 47 that could, 51%", "clerk: v1 → v2 - Pass on every date.+ Be brief.", "100% → 49% from Mar 4 10:00",
			"due_date ✕ never reached desk2026-04-01✓ reached desk", "Prompt of clerk v2", `needs: [{field: "due_date", optional: true}]`,
		} {
			assert.Contains(t, text, want)
		}
		assert.Contains(t, s.text(s.link(s.link("/", "clerk drops"), "All of them")), "Chains in which clerk drops due_date")
	})
	assert.Contains(t, textOf(written(t, record.Fold(records)...)), "A bad run beside a good one")

	s := newSite(t, Options{Incidents: trackerWith(records), Backends: Backends{"http://localhost:16686/trace/{trace_id}", "http://localhost:3000/"}})
	in := s.incidents.All()[0]
	assert.Equal(t, "http://localhost:16686/trace/"+in.Bad[0].TraceID, s.link("/incidents/"+in.ID, "Open the trace"))
	assert.Regexp(t, `^http://localhost:3000/d/batondiff-hop\?.*var-receiver=desk&var-sender=clerk`, s.link("/incidents/"+in.ID, "Grafana"))
}

func TestAGoodRunIsOneThatTookTheSameHop(t *testing.T) {
	at := func(hour int) time.Time { return ledgertest.Start.Add(time.Duration(hour) * time.Hour) }
	alike, elsewhere, bad := review(at(0), "shop", "v1", false), review(at(1), "shop", "v1", false), review(at(2), "shop", "v1", true)
	elsewhere.Handoffs[0].To, bad.Findings[0].Kind = "archive", record.MutatedValue
	onEachSite(t, slices.Concat(alike.Records(), elsewhere.Records(), bad.Records()), func(t *testing.T, s site) {
		assert.Contains(t, s.text(s.link("/", "clerk alters")), "Good 2026-03-02 09:00:00")
	})
}

func TestMutingUnmutingAndResolving(t *testing.T) {
	s := bare(t, slices.Concat(reviews("shop"), reviews("staging")))
	path := s.link("/?service=shop", "clerk drops")
	do := func(act string, form url.Values) string {
		w := s.answer(post(path+"/"+act, form))
		require.Equal(t, http.StatusSeeOther, w.Code, textOf(w.Body.String()))
		return s.text(w.Header().Get("Location"))
	}
	for _, form := range []url.Values{{"until": {"7d"}}, {"reason": {"known"}, "until": {"soon"}}, {"reason": {strings.Repeat("x", 1<<20)}}} {
		assert.Equal(t, http.StatusBadRequest, s.answer(post(path+"/mute", form)).Code)
	}
	assert.Regexp(t, `clerk drops due_date is now muted\. open 0muted 1`, do("mute", url.Values{"reason": {"known"}, "until": {"7d"}, "back": {"service=shop"}}))
	assert.Contains(t, s.text("/"), "open 1muted 1")
	assert.Regexp(t, `muted until 2026-03-19 09:00:00 known.*mutes: .* - incident:`, s.text("/?state=muted"))
	assert.Regexp(t, "^Open", do("unmute", nil))
	assert.Regexp(t, "^✓ resolved.*A person says so.*rolled back", do("resolve", url.Values{"reason": {"rolled back"}}))
}

func TestTheFlowShowsWhatIsAlwaysDroppedAndWhatMoved(t *testing.T) {
	onEachSite(t, slices.Concat(reviews("shop"), reviews("")), func(t *testing.T, s site) {
		for _, name := range []string{"shop", "(no service name)"} {
			assert.Regexp(t, `^The flow of \Q`+name+`\E.*clerk → desk 96 handoffs due_date incident100% → 49% from Mar 4 10:00 75% of 96 `+
				`new prompt: v2 from Mar 4 09:00.*Never arrivesfooter Always arrivesorder`, s.text(s.link("/flow", name)))
		}
		assert.Contains(t, s.text(s.link("/flow", "24 hours")), "50% of 24")
		assert.Contains(t, s.text("/flow?service=other"), "No handoff has been seen there")
	})
}

func TestAShiftOfRoutingIsShownAsAShare(t *testing.T) {
	var records []record.Record
	for hour := range 96 {
		s := &scene{ledgertest.NewChain("routed", ledgertest.Start.Add(time.Duration(hour)*time.Hour), "boss", []string{"status", "sales"}[hour/51])}
		if s.hand(0, 1); hour == 60 {
			s.Findings = []record.Finding{{ID: "f", Kind: record.RoutingShift, Severity: record.Warning, Service: "crm", Agent: "boss", From: "boss", To: "sales", Time: s.Start}}
		}
		records = append(records, s.Records()...)
	}
	s := bare(t, records)
	text := s.text(s.link("/", "boss sends"))
	assert.Regexp(t, "Share of the handoffs from boss that go to.* sales0% → 100% from Mar 4 12:00", text)
	assert.NotContains(t, text, "1 of 1")
}

func TestSnippetsMakeOneValidContractsFile(t *testing.T) {
	const odd = "it's \"odd\": #1\n"
	risen := record.Finding{Agent: odd, Series: []record.Point{{Agent: "first", Confidence: 0.6}, {Agent: odd, Confidence: 0.9}}}
	file, good := map[string]string{}, &traced{Chain: newScene("clerk").Chain}
	for _, kind := range []record.Kind{record.DroppedField, record.MutatedValue, record.ConfidenceEscalation, record.Loop} {
		guard := safeguardOf(incident.Incident{Kind: kind, Agent: odd, From: odd, To: string(kind), Field: "items[].price", Finding: risen}, good)
		require.NotEmpty(t, guard.Line, kind)
		file[guard.Key] += guard.Line + "\n"
		file["mutes"] += newFinding(record.Finding{Fingerprint: record.ID(string(kind))}, nil).Mute() + "\n"
	}
	var text strings.Builder
	for key, lines := range file {
		text.WriteString(key + ":\n" + lines)
	}
	_, err := contract.Parse("contracts.yaml", []byte(text.String()), clockwork.NewFakeClock())
	require.NoError(t, err)
	assert.Contains(t, text.String(), "max_confidence_gain: 0.20")
	assert.Empty(t, safeguardOf(incident.Incident{Kind: record.DroppedField, From: "a", To: "b", Field: "Dana is ill", Quoted: true}, good).Line)
}
