package webhookexporter

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exportertest"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/batondiff/batondiff/exporter/webhookexporter/internal/metadata"
	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	signingSecret = "whsec_dGhlIGtleSBvZiB0aGVzZSB0ZXN0cyBvbmx5IQ=="
	planted       = "sk-planted-4417"
	secretPath    = "/services/T0/B0/token"
)

type options = map[string]any

type posted struct {
	header http.Header
	body   []byte
}

func (d posted) incident(t *testing.T) message {
	var e envelope
	require.NoError(t, json.Unmarshal(d.body, &e))
	return e.Data
}

// rig is a started exporter and the server that it posts to.
type rig struct {
	t          *testing.T
	clock      *clockwork.FakeClock
	server     *httptest.Server
	exporter   exporter.Traces
	deliveries chan posted
	logged     *observer.ObservedLogs
	incidents  *incident.Tracker
}

// keeper is both the incidents extension and a host that has it.
type keeper struct {
	component.Component
	tracker *incident.Tracker
}

func (k keeper) Incidents() *incident.Tracker { return k.tracker }

func (k keeper) GetExtensions() map[component.ID]component.Component {
	return map[component.ID]component.Component{component.MustNewID("incidents"): k}
}

func configured(t *testing.T, settings ...options) *Config {
	cfg := createDefaultConfig()
	for _, s := range settings {
		require.NoError(t, confmap.NewFromStringMap(s).Unmarshal(cfg))
	}
	return cfg.(*Config)
}

// newRig answers the first requests with the given handlers, and the rest with 200.
func newRig(t *testing.T, settings options, answers ...http.HandlerFunc) *rig {
	r := &rig{t: t, clock: clockwork.NewFakeClock(), deliveries: make(chan posted, 100)}
	var requests atomic.Int64
	r.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		r.deliveries <- posted{request.Header, body}
		if n := int(requests.Add(1)); n <= len(answers) {
			answers[n-1](w, request)
		}
	}))
	t.Cleanup(r.server.Close)
	cfg := configured(t, options{
		"endpoint": r.server.URL + secretPath, "secret": signingSecret, "retry_on_failure::initial_interval": "1ms",
	}, settings)
	require.NoError(t, confmap.Validate(cfg))
	set := exportertest.NewNopSettings(metadata.Type)
	core, logged := observer.New(zap.DebugLevel)
	set.Logger, r.logged = zap.New(core), logged
	var err error
	r.exporter, err = newFactory(r.clock).CreateTraces(t.Context(), set, cfg)
	require.NoError(t, err)
	r.incidents = incident.New(r.clock)
	require.NoError(t, r.exporter.Start(t.Context(), keeper{tracker: r.incidents}))
	return r
}

func (r *rig) send(chains ...record.Chain) {
	for _, c := range chains {
		require.NoError(r.t, r.exporter.ConsumeTraces(r.t.Context(), record.ToSpans(c.Records())))
	}
}

// rest stops the exporter and returns the deliveries that the test has not taken.
func (r *rig) rest() []posted {
	require.NoError(r.t, r.exporter.Shutdown(context.Background()))
	close(r.deliveries)
	var rest []posted
	for d := range r.deliveries {
		rest = append(rest, d)
	}
	return rest
}

func (r *rig) log() string {
	var text strings.Builder
	for _, entry := range r.logged.All() {
		fields, _ := json.Marshal(entry.ContextMap())
		text.WriteString(entry.Message + string(fields) + "\n")
	}
	return text.String()
}

func traceOf(run int) string { return strings.Repeat(record.ID(strconv.Itoa(run)), 2) }

// badRun has one fault, with a consequence.
func badRun(run int, changes ...func(*record.Finding)) record.Chain {
	name := strconv.Itoa(run)
	f := record.Finding{
		ID: record.ID("fault", name), Kind: record.DroppedField, Severity: record.Warning, Class: record.Quality,
		Service: "ward", Environment: "production",
		Agent: "triage", Owner: "clinic", From: "triage", To: "pharmacist", Field: "allergy", Before: planted,
		Message: "triage had allergy; pharmacist never saw it", NextStep: "Tell triage to pass on allergy.", Reached: []string{"dispense"},
		TraceID: traceOf(run), SpanID: "00000000000000ab", Time: time.Unix(1_700_000_000+int64(run), 0),
	}
	for _, change := range changes {
		change(&f)
	}
	f.Fingerprint = record.Fingerprint(f)
	consequence := record.Finding{ID: record.ID("consequence", name), Kind: record.ConfidenceEscalation, Severity: f.Severity, CausedBy: f.ID}
	id := record.ID("chain", name)
	return record.Chain{
		Summary:  record.Summary{ID: id, Revision: id, TraceIDs: []string{f.TraceID}, Agents: []string{"desk", "triage", "pharmacist"}, Flagged: true},
		Findings: []record.Finding{f, consequence},
	}
}

func TestIncidentVerifiesWithTheSpecificationsLibrary(t *testing.T) {
	r := newRig(t, options{"trace_url": "http://localhost:16686/trace/{trace_id}", "page_url": "https://batondiff.example.com/"})
	run := badRun(0)
	r.send(run)
	sent := r.rest()
	require.Len(t, sent, 1)

	verifier, err := standardwebhooks.NewWebhook(signingSecret)
	require.NoError(t, err)
	require.NoError(t, verifier.Verify(sent[0].body, sent[0].header))
	assert.Error(t, verifier.Verify(append(sent[0].body, ' '), sent[0].header))
	assert.JSONEq(t, strings.NewReplacer("TRACE", traceOf(0), "PRINT", run.Findings[0].Fingerprint, "INCIDENT", incident.ID(run.Findings[0])).Replace(`{
		"type": "batondiff.incident", "timestamp": "2023-11-14T22:13:20Z",
		"data": {
			"id": "INCIDENT", "event": "opened", "title": "triage drops allergy", "service": "ward", "environment": "production",
			"url": "https://batondiff.example.com/incidents/INCIDENT",
			"schema": 1, "fingerprint": "PRINT", "count": 1, "ongoing": false, "mixed": false,
			"first_seen": "2023-11-14T22:13:20Z", "last_seen": "2023-11-14T22:13:20Z",
			"kind": "dropped_field", "severity": "warning", "message": "triage had allergy; pharmacist never saw it", "field": "allergy",
			"root_cause": {"agent": "triage", "class": "quality", "trace_id": "TRACE", "span_id": "00000000000000ab"},
			"owner": "clinic", "path": ["desk", "triage", "pharmacist"], "reached": ["dispense"], "next_step": "Tell triage to pass on allergy.",
			"trace_id": "TRACE", "trace_ids": ["TRACE"], "trace_url": "http://localhost:16686/trace/TRACE"}}`), string(sent[0].body))
}

func TestAThousandBadRunsAreOneMessage(t *testing.T) {
	r := newRig(t, nil)
	for run := range 1000 {
		r.send(badRun(run), badRun(run))
	}
	r.clock.Advance(5 * time.Second)
	got := (<-r.deliveries).incident(t)
	assert.Equal(t, 1000, got.Count)
	assert.Len(t, got.TraceIDs, maxTraceIDs)
	assert.Equal(t, 999*time.Second, got.LastSeen.Sub(got.FirstSeen))
	r.clock.Advance(48 * time.Hour)
	r.send(badRun(1000))
	assert.Empty(t, r.rest())
}

func TestEachEventIsOneMessageAndOnlyAlertsHaveThePlainType(t *testing.T) {
	for _, chosen := range [][]any{nil, {"opened", "Regressed"}} {
		r := newRig(t, options{"events": chosen})
		id := incident.ID(badRun(0).Findings[0])
		done := func(_ incident.Incident, err error) { require.NoError(t, err) }
		r.send(badRun(0), badRun(1))
		done(r.incidents.Resolve(id, "rolled back"))
		r.send(badRun(2))
		done(r.incidents.Mute(id, "known", time.Time{}))
		r.send(badRun(3))
		done(r.incidents.Unmute(id))

		var got []string
		ids := map[string]bool{}
		for _, d := range r.rest() {
			var e envelope
			require.NoError(t, json.Unmarshal(d.body, &e))
			got, ids[d.header.Get("webhook-id")] = append(got, strings.TrimSpace(e.Type+" "+e.Data.Event+" "+e.Data.Note)), true
		}
		want := []string{
			"batondiff.incident opened", "batondiff.incident.resolved resolved rolled back", "batondiff.incident regressed",
			"batondiff.incident.muted muted known", "batondiff.incident unmuted",
		}
		if chosen != nil {
			want = []string{want[0], want[2]}
		}
		assert.Equal(t, want, got)
		assert.Len(t, ids, len(want))
	}
}

func TestAWebhookHearsOfAnIncidentThatGrowsIntoWhatItSelects(t *testing.T) {
	r := newRig(t, options{"include::severities": []any{"error"}})
	r.send(badRun(0), badRun(1, func(f *record.Finding) { f.Severity = record.Error }))
	sent := r.rest()
	require.Len(t, sent, 1)
	got := sent[0].incident(t)
	assert.Equal(t, []string{"opened", "error", traceOf(1)}, []string{got.Event, got.Severity, got.TraceID})
}

func TestCoolDownGivesReminders(t *testing.T) {
	r := newRig(t, options{"group_wait": "0s", "cool_down": "1h"})
	r.send(badRun(0), badRun(1), badRun(2))
	assert.Equal(t, "opened", (<-r.deliveries).incident(t).Event)
	r.clock.Advance(time.Hour)
	got := (<-r.deliveries).incident(t)
	assert.Equal(t, []any{reminder, true, []string{traceOf(1), traceOf(2)}}, []any{got.Event, got.Ongoing, got.TraceIDs})

	r.send(badRun(3))
	_, err := r.incidents.Mute(got.ID, "known", time.Time{})
	require.NoError(t, err)
	r.send(badRun(4))
	sent := r.rest()
	require.Len(t, sent, 1, "a mute ends the reminders")
	assert.Equal(t, "muted", sent[0].incident(t).Event)
}

func TestAnUnsignedMessageStillHasItsID(t *testing.T) {
	r := newRig(t, options{"secret": "", "unsigned": true})
	r.send(badRun(0))
	header := r.rest()[0].header
	assert.NotEmpty(t, header.Get("webhook-id"))
	assert.Empty(t, header.Get("webhook-signature"))
}

func TestWithoutWaitOrCoolDownEachRunIsAMessage(t *testing.T) {
	r := newRig(t, options{"group_wait": "0s", "cool_down": "0s"})
	for run := range 3 {
		r.send(badRun(run))
		assert.Equal(t, []string{traceOf(run)}, (<-r.deliveries).incident(t).TraceIDs)
	}
	assert.Empty(t, r.rest())
}

func TestOnlyFindingsThatAlertAreSent(t *testing.T) {
	r := newRig(t, nil)
	r.send(badRun(0, func(f *record.Finding) { f.Muted = "known" }), badRun(1, func(f *record.Finding) { f.Severity = record.Info }))
	assert.Empty(t, r.rest())
}

func TestRouting(t *testing.T) {
	runs := []record.Chain{
		badRun(0),
		badRun(1, func(f *record.Finding) { f.Agent, f.Owner, f.Class = "billing", "Payments", record.Infrastructure }),
		badRun(2, func(f *record.Finding) { f.Agent, f.Owner, f.Severity, f.Kind = "stray", "", record.Error, record.Loop }),
	}
	for name, test := range map[string]struct {
		settings options
		want     []string
	}{
		"all":        {nil, []string{"triage", "billing", "stray"}},
		"owner":      {options{"include::owners": []any{"payments"}}, []string{"billing"}},
		"class":      {options{"include::classes": []any{"Quality"}}, []string{"triage", "stray"}},
		"kind":       {options{"include::kinds": []any{"loop"}}, []string{"stray"}},
		"every list": {options{"include::classes": []any{"quality"}, "include::severities": []any{"warning"}}, []string{"triage"}},
		"the rest":   {options{"exclude::owners": []any{"payments", "clinic"}}, []string{"stray"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, test.settings)
			r.send(runs...)
			var agents []string
			for _, d := range r.rest() {
				agents = append(agents, d.incident(t).RootCause.Agent)
			}
			assert.ElementsMatch(t, test.want, agents)
		})
	}
}

func TestFaultFromSharedMemoryIsPutOnItsWriter(t *testing.T) {
	r := newRig(t, nil)
	r.send(badRun(0, func(f *record.Finding) {
		f.Path = []record.PathStep{{Agent: "notes", Did: "write", TraceID: traceOf(7), SpanID: "00000000000000cd"}, {Agent: "desk", Did: "read"}}
	}))
	got := r.rest()[0].incident(t)
	assert.Equal(t, cause{Agent: "notes", Class: "quality", TraceID: traceOf(7), SpanID: "00000000000000cd"}, got.RootCause)
	assert.Equal(t, []string{"notes", "desk", "triage", "pharmacist"}, got.Path)
}

func TestValuesAreSentOnlyOnRequest(t *testing.T) {
	quoted := func(f *record.Finding) {
		f.Edit = &record.PromptEdit{Diff: []string{"+ " + planted}}
		f.Field, f.Quoted, f.After, f.Message, f.NextStep = planted, true, planted, "lost "+planted, "keep "+planted
	}
	for _, format := range []string{formatJSON, formatSlack} {
		for _, requested := range []bool{false, true} {
			r := newRig(t, options{"format": format, "include_values": requested})
			r.send(badRun(0, quoted))
			assert.Equal(t, requested, strings.Contains(string(r.rest()[0].body), planted), format)
		}
	}
}

const hostile = "<!channel> @here <https://example.com|x> {{.x}}%s\"\x1b[2J\r\nX-Evil: 1\u202e"

func withHostileText(f *record.Finding) {
	f.Agent, f.Owner, f.Field, f.Before, f.NextStep, f.TraceID = hostile, hostile, hostile, hostile, hostile, "../"+hostile
	f.Message = strings.Repeat(hostile, 100)
}

func TestHostileTextStaysTextInJSON(t *testing.T) {
	r := newRig(t, options{"include_values": true, "trace_url": "http://localhost/trace/{trace_id}"})
	r.send(badRun(0, withHostileText))
	sent := r.rest()[0]
	got := sent.incident(t)
	assert.Equal(t, "<!channel> @here <https://example.com|x> {{.x}}%s\"\ufffd[2J  X-Evil: 1\ufffd", got.RootCause.Agent)
	assert.NotRegexp(t, `\\u001b|\\r|\\n|\x{202e}`, string(sent.body))
	assert.Regexp(t, `^http://localhost/trace/[\w.%+-]+$`, got.TraceURL)
	assert.Regexp(t, `^msg_[0-9a-f]{16}$`, sent.header.Get("webhook-id"))
}

func slackOf(t *testing.T, chains ...record.Chain) slackMessage {
	r := newRig(t, options{"format": "slack", "secret": "", "include_values": true, "trace_url": "http://localhost/trace/{trace_id}"})
	r.send(chains...)
	var message slackMessage
	require.NoError(t, json.Unmarshal(r.rest()[0].body, &message))
	return message
}

func TestSlackMessage(t *testing.T) {
	run := badRun(0)
	assert.Equal(t, `warning dropped_field: triage had allergy; pharmacist never saw it (2 times)
Incident: `+incident.ID(run.Findings[0])+`
Service: ward
Environment: production
Root cause: triage (quality)
Owner: clinic
Path: desk → triage → pharmacist
Reached: dispense
Before: `+planted+`
Next step: Tell triage to pass on allergy.
Trace: `+traceOf(0)+`
Fingerprint: `+run.Findings[0].Fingerprint+`
<http://localhost/trace/`+traceOf(0)+`|Open the trace>`, slackOf(t, run, badRun(1)).Text)
}

func TestHostileTextMentionsAndLinksNothingInSlack(t *testing.T) {
	message := slackOf(t, badRun(0, withHostileText))
	require.Len(t, message.Blocks, 3)
	for _, block := range message.Blocks[:2] {
		assert.Equal(t, "plain_text", block.Text.Type)
		assert.NotRegexp(t, `[<>\x1b\r]|@here`, block.Text.Text)
		assert.LessOrEqual(t, len([]rune(block.Text.Text)), slackTextLimit)
	}
	assert.Regexp(t, `^<http://localhost/trace/[\w.%+-]+\|Open the trace>$`, message.Blocks[2].Text.Text)
	assert.Equal(t, 1, strings.Count(message.Text, "<"), "only the link to the trace")
}

func answer(status int, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		http.Error(w, "cannot take "+planted, status)
	}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func TestRetriesRepeatTheMessageAndLogNoSecret(t *testing.T) {
	r := newRig(t, options{"group_wait": "0s"}, answer(503), hangUp, answer(429), answer(408))
	r.send(badRun(0))
	first := <-r.deliveries
	for range 4 {
		again := <-r.deliveries
		assert.Equal(t, first.body, again.body)
		assert.Equal(t, first.header.Get("webhook-id"), again.header.Get("webhook-id"))
	}
	assert.Empty(t, r.rest())
	assert.Contains(t, r.log(), "503 Service Unavailable")
	assert.Contains(t, r.log(), "calling the webhook")
	assert.NotContains(t, r.log(), secretPath)
	assert.NotContains(t, r.log(), planted)
}

func TestRetryAfterIsHonoured(t *testing.T) {
	r := newRig(t, options{"group_wait": "0s"}, answer(429, "Retry-After", "600"))
	r.send(badRun(0))
	assert.Eventually(t, func() bool { return strings.Contains(r.log(), `"interval":"10m0s"`) }, time.Minute, 10*time.Millisecond)
	assert.Len(t, r.rest(), 1)
}

func TestRefusalsAndRedirectsAreNotRetried(t *testing.T) {
	for _, status := range []int{302, 400, 410} {
		r := newRig(t, options{"group_wait": "0s"}, answer(status, "Location", "/moved"))
		r.send(badRun(0))
		assert.Eventually(t, func() bool { return strings.Contains(r.log(), "not retryable") }, time.Minute, 10*time.Millisecond)
		assert.Len(t, r.rest(), 1)
	}
}

func TestHangingWebhookDoesNotHoldUpShutdown(t *testing.T) {
	r := newRig(t, options{"timeout": "0s"}, func(_ http.ResponseWriter, request *http.Request) { <-request.Context().Done() })
	r.send(badRun(0))
	done := make(chan error)
	go func() { done <- r.exporter.Shutdown(t.Context()) }()
	<-r.deliveries
	r.clock.Advance(delivery.ShutdownGrace)
	assert.NoError(t, <-done)
}

func TestConfigMistakes(t *testing.T) {
	valid := options{"endpoint": "https://hooks.example.com/a", "secret": signingSecret + "\n"}
	require.NoError(t, confmap.Validate(configured(t, valid)))
	for _, mistake := range []struct {
		settings options
		want     string
	}{
		{options{"endpoint": "hooks.example.com/" + planted}, "endpoint must be an http"},
		{options{"secret": ""}, "secret must be base64"},
		{options{"secret": planted}, "secret must be base64"},
		{options{"format": "xml"}, "format must be json or slack"},
		{options{"trace_url": "http://localhost/trace/"}, "{trace_id}"},
		{options{"events": []any{"closed"}}, `"closed" is not one of`},
		{options{"cool_down": "-1s"}, "must not be negative"},
		{options{"include::severities": []any{"info"}}, `"info" is not one of [warning error]`},
		{options{"include::kinds": []any{"loops"}}, `"loops" is not one of`},
		{options{"exclude::classes": []any{"infra"}}, `"infra" is not one of`},
	} {
		err := confmap.Validate(configured(t, valid, mistake.settings))
		require.ErrorContains(t, err, mistake.want)
		assert.NotContains(t, err.Error(), planted)
	}
}
