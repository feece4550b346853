package main

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

var renewalStory = ledgertest.Renewal("C-1042", ledgertest.Start)

// useLedger makes a ledger of the records and names it in the environment.
func useLedger(t *testing.T, records []record.Record) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "ledger.db")
	l, err := ledger.Open(t.Context(), path, ledger.Options{Mode: ledger.Create})
	require.NoError(t, err)
	_, err = l.Append(t.Context(), records)
	require.NoError(t, err)
	require.NoError(t, l.Close())
	t.Setenv("BATONDIFF_LEDGER", path)
	t.Setenv("BATONDIFF_HASH_KEY", "")
	return path
}

func TestLedgerAnswersAsTextAndJSON(t *testing.T) {
	useLedger(t, renewalStory.Records())
	write := renewalStory.Support.Turns[0].Accesses[0]
	for _, c := range []struct{ args, text, path, value string }{
		{"touched c-1042", "4 agents touched c-1042: support, scoring, renewal, outreach", "events.10.tool", "send_discount"},
		{"touched C-9", "No record in the ledger holds C-9", "events", "[]"},
		{"why " + renewalStory.Renewal.TraceIDs[0], "  support wrote write_memory(C-1042) content = unhappy with pricing", "root_cause.span_id", write.SpanID},
		{"knew scoring C-1042 --at 2026-03-02T10:00:01Z", "support saw customer_id = C-1042; ticket = charged twice", "facts.0.sources.0.write.agent", "support"},
		{"knew scoring C-1042 --at 2026-03-01", "nothing that scoring had learnt", "facts", "[]"},
		{"impact " + write.ID, "1 write led to 2 reads, 1 further write and 1 action.", "effects.1.agent", "outreach"},
		{"findings --info", "1× warning unfaithful_write content", "groups.1.latest.kind", "prompt_changed"},
		{"agents", "4 agents in 3 chains", "hops.#", "3"},
		{"verify", "Intact: 8 records, head 8:", "records", "8"},
		{"erase C-1042 --dry-run", "Would erase the values of 8 records in 3 traces.", "trace_ids.#", "3"},
		{"erase C-1042 --dry-run", "delete extension_incidents_ from its state folder", "records", "8"},
		{"reindex", "Rebuilt", "reindexed", "true"},
	} {
		args := append([]string{"ledger"}, strings.Fields(c.args)...)
		text, asJSON := runCommand(t, "", args...), runCommand(t, "", append(args, "--format", "JSON")...)
		require.Zero(t, text.status+asJSON.status, text.stderr)
		assert.Contains(t, text.stdout, c.text)
		assert.Equal(t, "1", gjson.Get(asJSON.stdout, "schema").String())
		assert.Equal(t, c.value, gjson.Get(asJSON.stdout, c.path).String(), c.args)
	}
}

func TestLedgerVerifyFailsOnAnAlteredRecordButNotOnAnErasure(t *testing.T) {
	path := useLedger(t, renewalStory.Records())
	head := runCommand(t, "", "ledger", "head").stdout
	require.Zero(t, runCommand(t, "", "ledger", "erase", "C-1042").status)
	result := runCommand(t, "", "ledger", "verify", "--head", head)
	assert.Zero(t, result.status)
	assert.Contains(t, result.stdout, "Values were erased from 8 records.")

	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	_, err = db.Exec(`UPDATE ledger_entries SET outline = replace(outline, 'scoring', 'another')`)
	require.NoError(t, err)
	require.NoError(t, db.Close())
	result = runCommand(t, "", "ledger", "verify")
	assert.Equal(t, exitFailure, result.status)
	assert.Contains(t, result.stdout, "record 3 was altered")
}

func TestLedgerRefusesBadInput(t *testing.T) {
	path := useLedger(t, renewalStory.Records())
	refused := func(want, args string) {
		result := runCommand(t, "", append([]string{"ledger"}, strings.Fields(args)...)...)
		assert.Equal(t, exitBadInput, result.status, args)
		assert.Contains(t, result.stderr, want)
	}
	refused("unknown command", "verfy")
	refused("knew AGENT ENTITY", "knew scoring")
	refused("not in the ledger", "why 4bf92f3577b34da6")
	refused("year first", "knew scoring C-1042 --at 03/02/2026")
	refused("from 1 to", "findings --limit 0")
	refused("choose from text", "agents --format xml")
	refused("NUMBER:HASH", "verify --head=")
	refused("does not exist", "head --db "+path+".typo")
	t.Setenv("BATONDIFF_HASH_KEY", "one")
	require.Zero(t, runCommand(t, "", "analyze", "--db", path, cleanTrace).status)
	t.Setenv("BATONDIFF_HASH_KEY", "another")
	refused("another key", "touched C-1042")
	t.Setenv("BATONDIFF_LEDGER", "")
	refused("--db or BATONDIFF_LEDGER", "head")
}

func TestLedgerTextStaysText(t *testing.T) {
	const hostile = "x\x1b]0;owned\a\nFAKE\u202e"
	story := ledgertest.Renewal(hostile, ledgertest.Start)
	story.Support.Turns[0].Agent, story.Support.Findings[0].Message = hostile, hostile
	useLedger(t, story.Records())
	for _, args := range [][]string{{"touched", hostile}, {"why", story.Renewal.ID}, {"knew", "scoring", hostile}, {"impact", story.Support.ID}, {"findings"}, {"agents"}} {
		out := runCommand(t, "", append([]string{"ledger"}, args...)...).stdout
		assert.Contains(t, out, "owned", args[0])
		assert.NotRegexp(t, "[\x1b\a\u202e]|\nFAKE", out, args[0])
	}
}

func TestTimeFlag(t *testing.T) {
	for text, want := range map[string]string{
		"2026-03-02":                "2026-03-02T23:59:59.999Z",
		"2026/3/2 14:30":            "2026-03-02T14:30:59.999Z",
		"2026-03-02 14:30:05 UTC":   "2026-03-02T14:30:05.999Z",
		"2026-03-02t14:30:05.250z":  "2026-03-02T14:30:05.25Z",
		"2026-03-02T14:30:05+01:00": "2026-03-02T13:30:05.999Z",
		"2026-03-02 14:30 -0500":    "2026-03-02T19:30:59.999Z",
	} {
		var f timeFlag
		require.NoError(t, f.Set(text), text)
		assert.Equal(t, want, f.UTC().Truncate(time.Millisecond).Format(time.RFC3339Nano))
	}
}
