package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/page"
	"github.com/batondiff/batondiff/internal/record"
)

func TestCommandsReachACollectorThroughItsPage(t *testing.T) {
	f := record.Finding{ID: "f", Kind: record.DroppedField, Severity: record.Warning, Agent: "scribe\x1b[2J", Service: "clinic", Field: "allergy"}
	handler := page.NewHandler(page.Options{Incidents: incident.Of([]record.Chain{{Findings: []record.Finding{f}}}), Token: "pa$s"})
	server, id := httptest.NewServer(handler), incident.ID(f)
	defer server.Close()
	t.Setenv("BATONDIFF_UI", strings.TrimPrefix(server.URL, "http://"))
	expect := func(status int, text string, args ...string) {
		t.Helper()
		result := runCommand(t, "", args...)
		assert.Equal(t, status, result.status, args)
		assert.Contains(t, result.stdout+result.stderr, text)
		assert.NotContains(t, result.stdout+result.stderr, "\x1b")
	}
	expect(exitBadInput, "set BATONDIFF_UI_TOKEN", "mute", id, "--reason", "known")
	t.Setenv("BATONDIFF_UI_TOKEN", "pa$$s")
	expect(exitBadInput, "--reason", "mute", id)
	expect(exitBadInput, "--for is empty", "mute", id, "--reason", "known", "--for", "")
	expect(exitBadInput, "no length or date", "mute", id, "--reason", "known", "--for", "7")
	expect(exitBadInput, "no such incident", "mute", "a/b?c", "--reason", "known")
	expect(exitBadInput, "not muted", "unmute", id)
	expect(exitBadInput, "is no state", "incidents", "--state", "closed")
	expect(0, "1 incident: 1 open", "incidents")
	expect(0, "No incidents.", "incidents", "--service", "lab")

	expect(0, "(clinic) until 2999-04-01 00:00 UTC: known", "mute", strings.ToUpper(id[:5]), "--reason", "known", "--for", "2999-03-31")
	expect(0, `- incident: "`+id+`"`, "incidents", "--format", "mutes")
	expect(0, id+" open", "unmute", id)
	expect(0, id+" resolved", "resolve", id, "--reason", "rolled back", "--page", server.URL+"/")
	expect(0, `"note": "rolled back"`, "incidents", "--format", "json", "--state", "Resolved")

	other := httptest.NewServer(http.NotFoundHandler())
	expect(exitFailure, "not as the page of a collector", "incidents", "--page", other.URL)
	other.Close()
}

func TestIncidentsOfFilesAreThoseOfAnalyze(t *testing.T) {
	const file = "../../testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz"
	listed := gjson.Get(runCommand(t, "", "incidents", "--format", "json", file).stdout, "incidents")
	require.Equal(t, "prior_fraud_flag", listed.Get("0.field").Str)
	assert.JSONEq(t, listed.Raw, gjson.Get(runCommand(t, "", "analyze", "--format", "json", file).stdout, "incidents").Raw)
}
