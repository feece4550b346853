package ledger

import (
	"database/sql"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

const limit = 100

var (
	start = ledgertest.Start
	story = ledgertest.Renewal("C-1042", start)
	other = ledgertest.Renewal("C-10420", start.Add(time.Minute))
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}

func tempPath(t testing.TB) string { return filepath.Join(t.TempDir(), "ledger.db") }

func open(t testing.TB, path string, opts Options) *Ledger {
	t.Helper()
	l := must(Open(t.Context(), path, opts))(t)
	t.Cleanup(func() { assert.NoError(t, l.Close()) })
	return l
}

func filled(t *testing.T, records ...[]record.Record) *Ledger {
	t.Helper()
	l := open(t, tempPath(t), Options{Mode: Create})
	must(l.Append(t.Context(), slices.Concat(records...)))(t)
	return l
}

func intact(t *testing.T, l *Ledger) Verification {
	t.Helper()
	v := must(l.Verify(t.Context(), Head{}))(t)
	require.Nil(t, v.Fault)
	return v
}

func TestResentRecordsAreStoredOnce(t *testing.T) {
	l := filled(t, story.Records(), story.Records())
	assert.EqualValues(t, 8, intact(t, l).Records)
	assert.Equal(t, 8, must(l.Append(t.Context(), slices.Concat(story.Records(), other.Records())))(t))
	assert.EqualValues(t, 16, intact(t, l).Records)
}

func TestSeveralWritersShareANewFile(t *testing.T) {
	path := tempPath(t)
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			l, err := Open(t.Context(), path, Options{Mode: Create})
			if !assert.NoError(t, err) {
				return
			}
			defer l.Close()
			for _, r := range story.Records() {
				_, err := l.Append(t.Context(), []record.Record{r})
				assert.NoError(t, err)
			}
		})
	}
	writers.Wait()
	assert.EqualValues(t, 8, intact(t, open(t, path, Options{})).Records)
}

func TestFilesAreReadableByTheirOwnerOnly(t *testing.T) {
	fresh, touched := filepath.Join(t.TempDir(), "new dir", "a #1?%20.db"), tempPath(t)
	require.NoError(t, os.WriteFile(touched, nil, 0o644))
	for _, path := range []string{fresh, touched} {
		must(open(t, path, Options{Mode: Create}).Append(t.Context(), story.Records()))(t)
		for _, suffix := range []string{"", "-wal", "-shm"} {
			assert.EqualValues(t, 0o600, must(os.Stat(path+suffix))(t).Mode().Perm(), suffix)
		}
	}
}

func TestOpenRefusesWhatIsNoLedger(t *testing.T) {
	text, foreign, missing := tempPath(t), tempPath(t), tempPath(t)
	require.NoError(t, os.WriteFile(text, []byte(strings.Repeat("notes\n", 100)), 0o600))
	db := must(sql.Open("sqlite", foreign))(t)
	must(db.Exec(`CREATE TABLE customers (name TEXT)`))(t)
	require.NoError(t, db.Close())
	before := must(os.ReadFile(foreign))(t)

	for target, want := range map[string]string{
		text: "not a database", foreign: "holds no batondiff ledger", t.TempDir(): "is not a file",
		"mysql://u:hunter2@localhost/db": "postgres:// URL", "postgres://u:hunter2@localhost:port/db": "not valid",
	} {
		_, err := Open(t.Context(), target, Options{Mode: Create})
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "hunter2")
	}
	assert.True(t, slices.Equal(before, must(os.ReadFile(foreign))(t)), "another program's database was changed")

	_, err := Open(t.Context(), missing, Options{})
	require.ErrorContains(t, err, "does not exist")
	assert.NoFileExists(t, missing)
}

func TestOddRecordsDoNotBlockTheLedger(t *testing.T) {
	odd := ledgertest.NewChain("odd", time.Time{}, "nul\x00\xff'); --", strings.Repeat("long", 5000))
	odd.Turns[0].Usage[0].Tokens = record.Tokens{Input: math.MaxInt64, Output: -5}
	odd.TraceIDs = nil
	l := filled(t, odd.Records(), story.Records())
	assert.EqualValues(t, 9, intact(t, l).Records)
	assert.Len(t, must(l.Agents(t.Context()))(t).Agents, 6)
	assert.Len(t, must(l.Why(t.Context(), odd.ID, limit))(t).Chains, 1)
}

func TestTheFileAloneIsWholeOnceItsWriterHasStopped(t *testing.T) {
	path, copied := tempPath(t), tempPath(t)
	writer := must(Open(t.Context(), path, Options{Mode: Create}))(t)
	open(t, path, Options{Mode: ReadOnly})
	added := must(writer.Append(t.Context(), story.Records()))(t)
	require.NoError(t, writer.Close())

	require.NoError(t, os.WriteFile(copied, must(os.ReadFile(path))(t), 0o600))
	assert.EqualValues(t, added, must(open(t, copied, Options{Mode: ReadOnly}).Head(t.Context()))(t).Seq)
}
