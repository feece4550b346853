package ledger

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

func TestRetentionByAgeLeavesTheRestVerifiable(t *testing.T) {
	clock := clockwork.NewFakeClock()
	l := open(t, tempPath(t), Options{Mode: Create, Clock: clock})
	day := Retention{MaxAge: 24 * time.Hour}
	must(l.Append(t.Context(), story.Support.Records()))(t)
	early := must(l.Head(t.Context()))(t)
	must(l.Append(t.Context(), story.Records()))(t)
	boundary := must(l.Head(t.Context()))(t)
	clock.Advance(23 * time.Hour)
	must(l.Append(t.Context(), other.Records()))(t)
	assert.Zero(t, must(l.Prune(t.Context(), day))(t))

	clock.Advance(2 * time.Hour)
	assert.Equal(t, 8, must(l.Prune(t.Context(), day))(t))
	v := must(l.Verify(t.Context(), boundary))(t)
	assert.Equal(t, Verification{Head: v.Head, Records: 8, Expired: 8}, v)
	assert.Equal(t, "expired", must(l.Verify(t.Context(), early))(t).Fault.Kind)
	assert.Empty(t, must(l.Touched(t.Context(), "C-1042", time.Time{}, limit))(t).Events)
	assert.EqualValues(t, 1, must(l.Findings(t.Context(), false, limit))(t).Groups[0].Count)

	clock.Advance(48 * time.Hour)
	assert.Equal(t, 8, must(l.Prune(t.Context(), day))(t))
	assert.Empty(t, must(l.Agents(t.Context()))(t).Agents)
	must(l.Append(t.Context(), story.Records()))(t)
	assert.EqualValues(t, 8, intact(t, l).Records)

	must(l.db.Exec(`DELETE FROM ledger_entries WHERE kind = 'retention'`))(t)
	assert.Equal(t, "removed", must(l.Verify(t.Context(), Head{}))(t).Fault.Kind)
}

func TestRetentionBySizeBoundsTheFile(t *testing.T) {
	const maxBytes = 1 << 20
	path := tempPath(t)
	l := open(t, path, Options{Mode: Create})
	for round := range 20 {
		var records []record.Record
		for i := range 10 {
			records = append(records, ledgertest.Renewal(fmt.Sprint("C-", round, "-", i), start).Records()...)
		}
		must(l.Append(t.Context(), records))(t)
		must(l.Prune(t.Context(), Retention{MaxBytes: maxBytes}))(t)
	}
	assert.Greater(t, intact(t, l).Expired, int64(1000))
	require.NoError(t, emptyWriteAheadLog(t.Context(), l.db))
	assert.InEpsilon(t, maxBytes, must(os.Stat(path))(t).Size(), 0.25)
}
