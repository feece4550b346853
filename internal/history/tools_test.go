package history

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

func TestAToolThatBeginsToFailIsOneFaultUntilItWorksAgain(t *testing.T) {
	cfg, stored := DefaultConfig(), map[string][]byte{}
	d := newDesk(cfg, 0)
	d.History = restarted(t, d.History, cfg, stored)
	assert.Empty(t, d.run(42, "support:refund"))
	d.History = restarted(t, d.History, cfg, stored)
	failures := d.run(6, "support:refund=denied")
	require.Len(t, failures, 4)
	first := failures[0]
	assert.Equal(t, "refund failed for support in 0% of 42 runs; 100% of 3 since (denied)", first.Message)
	assert.Equal(t, []any{record.ToolFailure, record.Infrastructure, "refund", true}, []any{first.Kind, first.Class, first.Field, first.Alerts()})
	for _, f := range failures[1:] {
		assert.Equal(t, []string{first.ID, first.Fingerprint}, []string{f.CausedBy, f.CauseFingerprint})
	}

	d.History = restarted(t, d.History, cfg, stored)
	ends := d.run(20, "support:refund")
	require.Len(t, ends, 1)
	assert.Equal(t, []string{record.Ended, first.Fingerprint}, []string{ends[0].Reason, ends[0].Fingerprint})
}

func TestWhatIsNoNewFailureOfATool(t *testing.T) {
	for name, tc := range map[string]struct {
		before, after []string
		runs          int
	}{
		"a retry that works":         {[]string{"a:find"}, []string{"a:find=timeout:find"}, 100},
		"a tool that never worked":   {[]string{"a:find=denied"}, []string{"a:find=denied"}, 100},
		"a steady rate":              {[]string{"a:find", "a:find", "a:find", "a:find=error"}, []string{"a:find", "a:find", "a:find", "a:find=error"}, 3000},
		"one request, tried 4 times": {[]string{"a:find"}, []string{"a:find=error"}, 4},
	} {
		d := newDesk(DefaultConfig(), 0)
		assert.Empty(t, append(d.run(100, tc.before...), d.run(tc.runs, tc.after...)...), name)
	}
}

func TestAToolThatFailsForTwoAgentsAlertsOnce(t *testing.T) {
	d := newDesk(DefaultConfig(), 0)
	d.run(100, "sales:crm", "support:crm")
	alerts, agents := 0, map[string]bool{}
	for _, f := range d.run(40, "sales:crm=unavailable", "support:crm=unavailable") {
		if agents[f.Agent] = true; f.Alerts() {
			alerts++
		}
	}
	assert.Len(t, agents, 2)
	assert.Equal(t, 1, alerts)
}

func TestAChainThatOnlyHistoryFlagsSaysSoAndCountsOnce(t *testing.T) {
	d := newDesk(DefaultConfig(), 0)
	d.run(50, "support:refund")
	d.run(2, "support:refund=denied")
	assert.False(t, d.summary().Flagged)

	c := d.chain("support:refund=denied")
	for range 2 { // A batch that is sent again comes out the same.
		d.pass(c)
		require.True(t, d.summary().Flagged)
		assert.Equal(t, record.ToolFailure, d.summary().RootCause.Kind)
		assert.Equal(t, 1, d.summary().Increase.Flagged)
	}

	c.Supersedes, c.Revision = []string{c.Revision}, "later"
	c.Flagged, c.RootCause, c.Increase.Flagged = true, &record.RootCause{Kind: record.Loop}, 1
	d.pass(c)
	assert.True(t, d.summary().Flagged)
	assert.Zero(t, d.summary().Increase.Flagged)
}
