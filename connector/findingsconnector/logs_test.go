package findingsconnector

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/pdata/plog"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// logsOf sends each list of records as one batch.
func logsOf(t *testing.T, options map[string]any, batches ...[]record.Record) []plog.Logs {
	sink := new(consumertest.LogsSink)
	c, err := NewFactory().CreateTracesToLogs(t.Context(), settings(), configured(t, options), sink)
	require.NoError(t, err)
	start(t, c)
	for _, records := range batches {
		require.NoError(t, c.ConsumeTraces(t.Context(), batch(records...)))
	}
	require.NoError(t, c.Shutdown(t.Context()))
	return sink.AllLogs()
}

func events(logs plog.Logs) plog.LogRecordSlice {
	return logs.ResourceLogs().At(0).ScopeLogs().At(0).LogRecords()
}

func TestEachFindingIsOneEvent(t *testing.T) {
	chain := flaggedChain("a")
	logs := logsOf(t, nil, chain.Records(), chain.Records())
	require.Len(t, logs, 1, "the resent batch adds nothing")
	require.Equal(t, 3, logs[0].LogRecordCount())

	event := events(logs[0]).At(0)
	assert.Equal(t, "batondiff.dropped_field", event.EventName())
	assert.Equal(t, "triage had allergy; pharmacist never saw it", event.Body().Str())
	assert.Equal(t, plog.SeverityNumberWarn, event.SeverityNumber())
	assert.Equal(t, "WARN", event.SeverityText())
	assert.Equal(t, testTrace, event.TraceID().String())
	assert.Equal(t, "00000000000000ab", event.SpanID().String())
	assert.Equal(t, testTime, event.Timestamp().AsTime())
	assert.Equal(t, map[string]any{
		"batondiff.kind": "dropped_field", "batondiff.severity": "warning", "batondiff.class": "quality", "batondiff.reason": "risk",
		"batondiff.agent": "triage", "batondiff.from": "triage", "batondiff.to": "pharmacist", "batondiff.field": "allergy",
		"batondiff.alerts": true, "batondiff.muted": false, "batondiff.fingerprint": "f1",
		"batondiff.chain.id": chain.ID, "batondiff.finding.id": chain.Findings[0].ID, "batondiff.incident.id": incident.ID(chain.Findings[0]),
	}, event.Attributes().AsRaw())

	assert.Subset(t, events(logs[0]).At(1).Attributes().AsRaw(), map[string]any{"batondiff.alerts": false, "batondiff.muted": true})

	opened := events(logs[0]).At(2)
	assert.Equal(t, []string{"batondiff.incident.opened", "triage drops allergy", "WARN"}, []string{opened.EventName(), opened.Body().Str(), opened.SeverityText()})
}

func TestValuesAreLoggedOnlyOnRequest(t *testing.T) {
	records := flaggedChain("a").Records()
	encoded, err := new(plog.JSONMarshaler).MarshalLogs(logsOf(t, nil, slices.Clone(records))[0])
	require.NoError(t, err)
	assert.NotContains(t, string(encoded), secret)

	requested := events(logsOf(t, map[string]any{"logs::include_values": true}, records)[0])
	assert.Equal(t, `triage had allergy; pharmacist never saw it (before: "`+secret+`", after: "")`, requested.At(0).Body().Str())
	assert.Equal(t, secret, requested.At(1).Attributes().AsRaw()["batondiff.field"])
}

func TestHostileTextStaysOneLineOfText(t *testing.T) {
	const hostile, shown = "<b>{{.x}}%s\x1b[2J\r\nlevel=info\u202e", "<b>{{.x}}%s\ufffd[2J  level=info\ufffd"
	chain := flaggedChain("a")
	f := &chain.Findings[0]
	f.Agent, f.Field, f.Message, f.Before = hostile, hostile, hostile, hostile

	event := events(logsOf(t, map[string]any{"logs::include_values": true}, chain.Records())[0]).At(0)
	assert.Subset(t, event.Attributes().AsRaw(), map[string]any{"batondiff.agent": shown, "batondiff.field": shown, "batondiff.before": shown})
	assert.Contains(t, event.Body().Str(), shown)
	assert.NotRegexp(t, `[\p{Cc}\p{Cf}]`, event.Body().Str())
}
