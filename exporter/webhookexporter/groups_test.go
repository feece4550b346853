package webhookexporter

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

func second(n int) time.Time { return time.Unix(int64(n), 0) }

func fault(run int, changes ...func(*record.Finding)) record.Record {
	return badRun(run, changes...).Records()[0]
}

func newTestGroups() *groups {
	return &groups{wait: 5 * time.Second, coolDown: 100 * time.Second, open: map[groupKey]*group{}}
}

func TestLifeOfAGroup(t *testing.T) {
	gs := newTestGroups()
	expect := func(at, count int, ongoing bool) {
		t.Helper()
		assert.Empty(t, gs.take(second(at-1), false), "not due yet")
		due := gs.take(second(at), false)
		require.Len(t, due, 1)
		assert.Equal(t, count, due[0].count)
		assert.Equal(t, ongoing, due[0].ongoing)
	}
	gs.add(fault(0), second(0))
	gs.add(fault(1), second(3))
	expect(5, 2, false)

	gs.add(fault(2), second(6))
	gs.add(fault(3, func(f *record.Finding) { f.Severity = record.Error }), second(10))
	expect(15, 1, false)
	expect(105, 1, true)

	assert.Empty(t, gs.take(second(205), false))
	assert.Empty(t, gs.open, "a quiet cool-down ends the group")
	gs.add(fault(4), second(300))
	expect(305, 1, false)
}

func TestNamesFromContentDoNotSplitAGroup(t *testing.T) {
	gs := newTestGroups()
	for run := range 3 {
		gs.add(fault(run, func(f *record.Finding) { f.Field, f.Quoted = "order "+strconv.Itoa(run), true }), second(0))
	}
	due := gs.take(second(5), false)
	require.Len(t, due, 1)
	assert.Equal(t, 3, due[0].count)
}

func TestEndlessFingerprintsAreBoundedAndAllCounted(t *testing.T) {
	gs := newTestGroups()
	for run := range 3 * maxGroups {
		gs.add(fault(run, func(f *record.Finding) { f.Agent = "worker-" + strconv.Itoa(run) }), second(0))
	}
	due := gs.take(second(5), false)
	require.Len(t, due, maxGroups+1)
	assert.Equal(t, 2*maxGroups, due[maxGroups].count)
	assert.True(t, due[maxGroups].mixed)
}
