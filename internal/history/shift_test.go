package history

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

func TestACoordinatorThatStopsDelegatingIsNoticedWithItsEdit(t *testing.T) {
	d := newDesk(DefaultConfig(), 0)
	d.prompts["lead"] = "v1"
	assert.Empty(t, d.run(80, "lead tester", "lead scribe"))
	d.prompts["lead"] = "v2"
	shifts := flagged(d.run(200, "lead", "lead scribe"))
	require.Len(t, shifts, 1)
	assert.Equal(t, []string{"lead", "tester"}, []string{shifts[0].Agent, shifts[0].Field})
	assert.Regexp(t, `^lead passed no work on in 0% of 8\d runs; .* tester gets less, after lead's prompt changed from v1 to v2$`, shifts[0].Message)
	assert.Equal(t, &record.PromptEdit{Agent: "lead", From: "v1", To: "v2"}, shifts[0].Edit)

	ends := d.run(40, "lead tester", "lead scribe")
	require.Len(t, ends, 1)
	assert.Equal(t, []string{record.Ended, shifts[0].Fingerprint}, []string{ends[0].Reason, ends[0].Fingerprint})
}

func TestARunThatWasNotSeenWholeKeptNothing(t *testing.T) {
	d := newDesk(DefaultConfig(), 0)
	d.run(80, "lead tester")
	for range 50 {
		c := d.chain("lead")
		c.Gaps = []record.Gap{{Why: "a span was lost"}}
		assert.Empty(t, d.pass(c))
	}
}

func TestAnOldEditIsNotBlamedForAShift(t *testing.T) {
	d := newDesk(DefaultConfig(), 0)
	for _, d.prompts["lead"] = range []string{"v1", "v2"} {
		d.run(100, "lead tester")
	}
	shifts := d.run(20, "lead scribe")
	require.Len(t, shifts, 1)
	assert.Nil(t, shifts[0].Edit)
}

func TestMisroutedWorkIsOneShiftOfTheSupervisor(t *testing.T) {
	for name, booking := range map[string]string{"a receiver with routes": "boss booking:book profile", "a receiver with none": "boss booking:book"} {
		for seed := range uint64(10) {
			d := newDesk(DefaultConfig(), seed)
			healthy := []string{booking, "boss booking:cancel", "boss profile", "boss flights:status"}
			require.Empty(t, d.run(300, healthy...), name)
			shifts := d.run(600, booking, "boss booking:cancel", "boss profile", "boss booking flights:status")
			require.Len(t, shifts, 1, "%s, seed %d", name, seed)
			assert.Equal(t, "boss", shifts[0].Agent, name)

			ends := d.run(150, healthy...)
			require.Len(t, ends, 1, "%s, seed %d", name, seed)
			assert.Equal(t, []string{record.Ended, shifts[0].Fingerprint}, []string{ends[0].Reason, ends[0].Fingerprint})
		}
	}
}

func TestAReceiverWhosePromptChangedIsBlamedItself(t *testing.T) {
	d := newDesk(DefaultConfig(), 0)
	d.prompts["booking"] = "v1"
	d.run(200, "boss booking:book", "boss flights")
	d.prompts["booking"] = "v2"
	shifts := flagged(d.run(100, "boss booking flights", "boss flights"))
	require.Len(t, shifts, 1)
	assert.Equal(t, []string{"booking", "flights"}, []string{shifts[0].Agent, shifts[0].To})
}

func TestAcceptingAShiftAcceptsWhatFollowedFromIt(t *testing.T) {
	cfg, accepted := DefaultConfig(), ""
	cfg.Accepts = func(_ string, f record.Finding) bool { return f.Fingerprint == accepted }
	d := newDesk(cfg, 0)
	d.run(300, "boss booking:book", "boss flights")
	changed := []string{"boss booking:book", "boss booking flights"}
	shifts := d.run(300, changed...)
	require.Len(t, shifts, 1)
	accepted, d.runs = shifts[0].Fingerprint, d.runs+2*24*3600
	assert.Empty(t, d.run(600, changed...))
}

func TestABlamedSupervisorIsWatchedAgainOnceItsReceiverIsGone(t *testing.T) {
	d := newDesk(DefaultConfig(), 0)
	d.run(300, "boss booking:book", "boss flights")
	require.Len(t, d.run(60, "boss booking:book", "boss booking flights"), 1)
	d.runs += 4 * 24 * 3600
	shifts := d.run(20, "boss hotels")
	require.Len(t, shifts, 1)
	assert.Equal(t, "hotels", shifts[0].To)
}
