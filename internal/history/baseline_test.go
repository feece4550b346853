package history

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

func (t *traffic) usePrompt(version string) { t.prompt = func() string { return version } }

// restart replaces the History by one that has only what was stored.
func (t *traffic) restart(tb testing.TB, cfg Config, stored map[string][]byte) {
	t.History = restarted(tb, t.History, cfg, stored)
}

func restarted(tb testing.TB, h *History, cfg Config, stored map[string][]byte) *History {
	maps.Copy(stored, h.Changes())
	maps.DeleteFunc(stored, func(_ string, value []byte) bool { return value == nil })
	h = New(cfg)
	damaged, err := h.Restore(stored)
	require.NoError(tb, err)
	require.Zero(tb, damaged)
	return h
}

func TestDriftNamesThePromptChange(t *testing.T) {
	traffic := newTraffic(DefaultConfig(), 0)
	traffic.usePrompt("a1b2a1b2")
	assert.Empty(t, traffic.run(412))
	traffic.usePrompt("c3d4c3d4")
	traffic.survival["region"] = 0
	findings := traffic.run(5)

	changed := ofKind(findings, record.PromptChanged)
	require.Len(t, changed, 1)
	assert.Equal(t, record.Info, changed[0].Severity)
	drifts := ofKind(findings, record.FieldDrift)
	require.Len(t, drifts, 1)
	assert.Equal(t, "region survived summarizer → planner in 100% of 412 runs; 0% of 2 since summarizer's prompt changed from a1b2a1b2 to c3d4c3d4", drifts[0].Message)
	drops := flagged(ofKind(findings, record.DroppedField))
	require.Len(t, drops, 4)
	for _, f := range drops {
		assert.Equal(t, []string{"baseline", "summarizer", drifts[0].ID}, []string{f.Reason, f.Agent, f.CausedBy})
	}
}

func TestAnOldPromptChangeIsNotBlamed(t *testing.T) {
	traffic := newTraffic(DefaultConfig(), 0)
	traffic.run(200)
	traffic.usePrompt("v2")
	traffic.run(30)
	traffic.survival["region"] = 0
	drifts := ofKind(traffic.run(5), record.FieldDrift)
	require.Len(t, drifts, 1)
	assert.NotContains(t, drifts[0].Message, "prompt")
}

func TestABadVersionIsFoundInASmallRollout(t *testing.T) {
	traffic := newTraffic(DefaultConfig(), 0)
	traffic.run(300)
	var findings []record.Finding
	for range 40 {
		traffic.usePrompt("v2")
		traffic.survival["region"] = 0
		findings = append(findings, traffic.run(1)...)
		traffic.usePrompt("v1")
		traffic.survival["region"] = 1
		findings = append(findings, traffic.run(49)...)
	}
	assert.Len(t, ofKind(findings, record.PromptChanged), 1)
	drifts := ofKind(findings, record.FieldDrift)
	require.Len(t, drifts, 1)
	assert.Contains(t, drifts[0].Message, "from v1 to v2")
	assert.GreaterOrEqual(t, len(flagged(ofKind(findings, record.DroppedField))), 37)
}

func TestADriftEndsWhenItsVersionIsReplacedByASoundOne(t *testing.T) {
	for _, tc := range []struct {
		version  string
		survival float64
		ends     int
	}{{"v1", 1, 1}, {"v3", 1, 1}, {"v3", 0.6, 0}} {
		traffic := newTraffic(DefaultConfig(), 0)
		traffic.run(200)
		traffic.usePrompt("v2")
		traffic.survival["region"] = 0.5
		require.Len(t, ofKind(traffic.run(60), record.FieldDrift), 1)
		traffic.usePrompt(tc.version)
		traffic.survival["region"] = tc.survival
		assert.Len(t, ended(traffic.run(40)), tc.ends, tc)
	}
}

func TestHashesThatVaryByRequestAreNotVersions(t *testing.T) {
	traffic := newTraffic(DefaultConfig(), 0)
	traffic.prompt = func() string { return fmt.Sprintf("%08x", traffic.random.IntN(500)) }
	assert.Empty(t, traffic.run(3000))
	traffic.survival["region"] = 0
	assert.LessOrEqual(t, traffic.runsUntil(record.FieldDrift, 5), 5)
}

func TestAFaultStandsUntilItIsAccepted(t *testing.T) {
	cfg, stored := DefaultConfig(), map[string][]byte{}
	traffic := newTraffic(cfg, 0)
	traffic.restart(t, cfg, stored)
	traffic.run(200)
	traffic.restart(t, cfg, stored)
	traffic.survival["region"] = 0
	drifts := ofKind(traffic.run(5000), record.FieldDrift)
	require.Len(t, drifts, 1)

	traffic.restart(t, cfg, stored)
	assert.Len(t, flagged(traffic.run(10)), 10)
	traffic.runs += int(24 * time.Hour / time.Second)
	reminders := ofKind(traffic.run(10), record.FieldDrift)
	require.Len(t, reminders, 1)
	assert.Equal(t, drifts[0].Fingerprint, reminders[0].Fingerprint)

	name := "change-" + drifts[0].ID
	assert.Contains(t, reminders[0].NextStep, name)
	cfg.Accept = []string{name}
	require.NoError(t, cfg.Validate())
	traffic.restart(t, cfg, stored)
	assert.Empty(t, traffic.run(100))

	// Accepting one change does not accept the next.
	traffic.survival["region"] = 1
	traffic.run(4000)
	traffic.survival["region"] = 0
	assert.LessOrEqual(t, traffic.runsUntil(record.FieldDrift, 10), 10)
}

func TestADriftEndsWhenTheFieldIsBack(t *testing.T) {
	traffic := newTraffic(DefaultConfig(), 0)
	traffic.run(200)
	traffic.survival["region"] = 0
	traffic.run(20)
	traffic.survival["region"] = 1
	ends := traffic.run(20)
	require.Len(t, ends, 1)
	assert.Equal(t, []string{"field_drift", "info", "ended"}, []string{string(ends[0].Kind), string(ends[0].Severity), ends[0].Reason})
	traffic.survival["region"] = 0
	single := traffic.run(1)
	require.Len(t, single, 1)
	assert.Equal(t, record.Info, single[0].Severity)
	assert.LessOrEqual(t, traffic.runsUntil(record.FieldDrift, 4), 4)
}

func TestASlowDeclineDoesNotBecomeNormal(t *testing.T) {
	traffic := newTraffic(DefaultConfig(), 0)
	traffic.run(2000)
	var findings []record.Finding
	for traffic.survival["region"] > 0.8 {
		traffic.survival["region"] -= 0.01
		findings = append(findings, traffic.run(500)...)
	}
	assert.NotEmpty(t, ofKind(findings, record.FieldDrift))
}

func TestWhatSaysNothingAboutAFieldIsIgnored(t *testing.T) {
	for name, spoil := range map[string]func(*record.Record){
		"a name from content":  func(r *record.Record) { r.Handoff.Fields[0].Quoted = true },
		"an unchecked handoff": func(r *record.Record) { r.Handoff.Checked = false },
		"a sender without it":  func(r *record.Record) { r.Handoff.Fields = nil },
		"another tenant":       func(r *record.Record) { r.Tenant = "other" },
		"a row that survived": func(r *record.Record) {
			r.Handoff.Fields = append(r.Handoff.Fields, record.Field{Name: "region", Fate: record.Kept})
		},
	} {
		traffic := newTraffic(DefaultConfig(), 0)
		traffic.run(200)
		traffic.survival["region"] = 0
		for range 20 {
			records := traffic.next()
			spoil(&records[0])
			assert.Empty(t, traffic.Add(records, traffic.now()), name)
		}
	}
}

func TestAResentRecordCountsOnceAcrossARestart(t *testing.T) {
	cfg, stored := DefaultConfig(), map[string][]byte{}
	traffic := newTraffic(cfg, 0)
	traffic.restart(t, cfg, stored)
	traffic.run(200)
	traffic.survival["region"] = 0
	records := traffic.next()
	assert.Len(t, traffic.Add(records, traffic.now()), 1)
	for range 10 {
		traffic.restart(t, cfg, stored)
		assert.Empty(t, traffic.Add(records, traffic.now()))
	}
}

func TestARoutingShiftIsOneFindingAndCanBeAccepted(t *testing.T) {
	cfg, stored := DefaultConfig(), map[string][]byte{}
	traffic := newTraffic(cfg, 0)
	traffic.restart(t, cfg, stored)
	traffic.shares = []float64{0.6, 0.3, 0.1}
	assert.Empty(t, traffic.run(1000))
	traffic.shares = []float64{0.3, 0.3, 0.4}
	shifts := traffic.run(2000)
	require.Len(t, shifts, 1)
	assert.Regexp(t, `^dispatcher sent work to specialist-2 in \d+% of \d+ runs; \d+% of \d+ since, and specialist-0 gets less$`, shifts[0].Message)

	day := int(24 * time.Hour / time.Second)
	traffic.runs += day
	assert.Len(t, traffic.run(100), 1)
	cfg.Accept = []string{"change-" + shifts[0].ID}
	traffic.restart(t, cfg, stored)
	traffic.runs += day
	assert.Empty(t, traffic.run(1000))
}

func TestChecksSetSeverities(t *testing.T) {
	cfg := DefaultConfig()
	cfg.Checks = map[record.Kind]record.Severity{record.FieldDrift: off, record.DroppedField: record.Error}
	traffic := newTraffic(cfg, 0)
	traffic.run(200)
	traffic.survival["region"] = 0
	findings := flagged(traffic.run(5))
	require.NotEmpty(t, findings)
	for _, f := range findings {
		assert.Equal(t, record.DroppedField, f.Kind)
		assert.Equal(t, record.Error, f.Severity)
		assert.True(t, f.Alerts())
	}
}

func TestRunDoesNotDependOnOrder(t *testing.T) {
	traffic := newTraffic(DefaultConfig(), 0)
	var records []record.Record
	for i := range 210 {
		if i == 200 {
			traffic.survival["region"] = 0
		}
		records = append(records, traffic.next()...)
	}
	wanted := findingsOf(Run(DefaultConfig(), records))
	require.Len(t, ofKind(wanted, record.FieldDrift), 1)
	slices.Reverse(records)
	assert.Equal(t, wanted, findingsOf(Run(DefaultConfig(), records)))
}

func TestRestore(t *testing.T) {
	_, err := New(DefaultConfig()).Restore(map[string][]byte{"v2/field/a": []byte("{}")})
	assert.ErrorContains(t, err, `"v2/field/a"`)

	h := New(DefaultConfig())
	damaged, err := h.Restore(map[string][]byte{"v1/field/a": []byte(`{"value":`), "v1/run/b": []byte(`{"value":null}`)})
	require.NoError(t, err)
	assert.Equal(t, 2, damaged)
	assert.Equal(t, map[string][]byte{"v1/field/a": nil, "v1/run/b": nil}, h.Changes())
}

func TestEvictedEntriesLeaveStorage(t *testing.T) {
	cfg, stored := DefaultConfig(), map[string][]byte{}
	cfg.MaxMemoryMiB = minMemoryMiB
	traffic := newTraffic(cfg, 0)
	traffic.restart(t, cfg, stored)
	for range 3 {
		traffic.run(3000)
		traffic.restart(t, cfg, stored)
	}
	assert.Less(t, len(stored), 3000)
}

func TestValidate(t *testing.T) {
	require.NoError(t, DefaultConfig().Validate())
	err := Config{Lateness: -1, Accept: []string{"region"}, Checks: map[record.Kind]record.Severity{record.Loop: off, record.FieldDrift: "loud"}}.Validate()
	for _, cause := range []string{"max_memory_mib", "lateness", `accept holds "region"`, `checks names "loop"`, `"loud"`} {
		assert.ErrorContains(t, err, cause)
	}
}
