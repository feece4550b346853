package webhookexporter

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/incident"
)

func second(n int) time.Time { return time.Unix(int64(n), 0) }

func TestLifeOfAGroup(t *testing.T) {
	gs := &groups{wait: 5 * time.Second, coolDown: new(100 * time.Second), open: map[string]*group{}}
	add := func(run, at int) {
		gs.add(incident.Member{Record: badRun(run).Records()[0], Incident: "a"}, second(at))
	}
	expect := func(notices []incident.Notice, at, count int) {
		t.Helper()
		assert.Empty(t, gs.take(notices, second(at-1), false), "not due yet")
		due := gs.take(notices, second(at), false)
		require.Len(t, due, 1)
		assert.Equal(t, count, due[0].count)
		assert.Equal(t, notices == nil, due[0].notice == nil)
	}
	opened := []incident.Notice{{Event: incident.Event{Type: incident.EventOpened}, Incident: incident.Incident{ID: "a"}}}
	add(0, 0)
	assert.Empty(t, gs.take(opened, second(0), false))
	add(1, 3)
	expect(opened, 5, 2)

	add(2, 6)
	expect(nil, 105, 1)

	assert.Empty(t, gs.take(nil, second(205), false))
	assert.Empty(t, gs.open, "a quiet cool-down ends the group")
	add(4, 300)
	expect(nil, 305, 1)
}
