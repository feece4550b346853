package ledger

import (
	"database/sql"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// version1Head is the head of testdata/version1.sql, a ledger with an erasure and a retention note.
// Neither may ever be made again: they stand for the ledgers that users have.
const version1Head = "26:2b5da110342c3a6811edcd80540f2e1986cf7050f4f33bbf951225ff04100132"

func version1(t *testing.T) string {
	t.Helper()
	path := tempPath(t)
	db := must(sql.Open("sqlite", path))(t)
	must(db.Exec(string(must(os.ReadFile("testdata/version1.sql"))(t))))(t)
	require.NoError(t, db.Close())
	return path
}

func requireVersion1Works(t *testing.T, l *Ledger) {
	t.Helper()
	head := must(ParseHead(version1Head))(t)
	assert.Equal(t, Verification{Head: head, Records: 16, Erased: 8, Expired: 8}, must(l.Verify(t.Context(), head))(t))

	touches := must(l.Touched(t.Context(), "C-1042", time.Time{}, limit))(t)
	require.Len(t, touches.Events, 11)
	why := must(l.Why(t.Context(), touches.Events[10].TraceID, limit))(t)
	require.NotNil(t, why.RootCause)
	assert.Equal(t, "support", why.RootCause.Agent)

	assert.Zero(t, must(l.Append(t.Context(), why.Chains[0].Records()))(t), "its records are still known")
	assert.Equal(t, 8, must(l.Append(t.Context(), other.Records()))(t))
	assert.Nil(t, must(l.Verify(t.Context(), head))(t).Fault)
}

func TestVersion1StillWorks(t *testing.T) {
	requireVersion1Works(t, open(t, version1(t), Options{Mode: ReadWrite}))
}

func TestVersion1IsReadAsItIsAndListedAfterReindex(t *testing.T) {
	path := version1(t)
	reader, outreach := open(t, path, Options{}), Filter{Agent: "outreach"}
	before := must(os.ReadFile(path))(t)
	assert.EqualValues(t, 16, intact(t, reader).Records)
	assert.Len(t, listed(t, reader, Filter{}, 2), 6)
	assert.Equal(t, Listing{Partial: true}, must(reader.List(t.Context(), outreach, Cursor{}, limit, 1))(t))
	assert.True(t, slices.Equal(before, must(os.ReadFile(path))(t)), "a reader changed the file")

	writer := open(t, path, Options{Mode: ReadWrite})
	must(writer.Append(t.Context(), other.Records()))(t)
	assert.Equal(t, []string{other.Renewal.ID}, listed(t, reader, outreach, limit))
	must(writer.Erase(t.Context(), "C-1042", false))(t)
	intact(t, reader)

	require.NoError(t, writer.Reindex(t.Context()))
	intact(t, reader)
	listing := must(reader.List(t.Context(), outreach, Cursor{}, limit, 1))(t)
	assert.Len(t, listing.Chains, 3)
	assert.False(t, listing.Partial)
}

func TestMigration(t *testing.T) {
	path := version1(t)
	old := open(t, path, Options{Mode: ReadWrite})
	released := migrations
	t.Cleanup(func() { migrations = released })

	migrations = append(slices.Clone(released), func(tx txn, _ backend) error {
		require.NoError(t, tx.exec(`DELETE FROM ledger_lookups`))
		return assert.AnError
	})
	_, err := Open(t.Context(), path, Options{Mode: ReadWrite})
	require.ErrorIs(t, err, assert.AnError)
	intact(t, old)

	migrations[len(released)] = func(t txn, _ backend) error { return t.reindex() }
	requireVersion1Works(t, open(t, path, Options{Mode: ReadWrite}))

	migrations = released
	_, err = Open(t.Context(), path, Options{Mode: Create})
	require.ErrorContains(t, err, "upgrade batondiff")
	_, err = old.Append(t.Context(), story.Records())
	require.ErrorContains(t, err, "upgrade batondiff", "a collector that was already running stops writing")
}
