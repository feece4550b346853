package ledger

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestVerifyNamesTheFirstFault(t *testing.T) {
	const set = `UPDATE ledger_entries SET `
	for name, c := range map[string]struct {
		sql    string
		record int64
		kind   string
	}{
		"a value":         {set + `record = replace(record, 'pricing', 'billing')`, 1, "altered"},
		"an outline":      {set + `outline = replace(outline, 'outreach', 'someone')`, 6, "altered"},
		"a time":          {set + `stored_at = stored_at + 1 WHERE seq = 4`, 4, "altered"},
		"a kind":          {set + `kind = 'erasure' WHERE seq = 4`, 4, "altered"},
		"an identity":     {set + `identity = 'x' WHERE seq = 8`, 8, "altered"},
		"a hash":          {set + `hash = seal WHERE seq = 3`, 3, "altered"},
		"broken JSON":     {set + `record = '{' WHERE seq = 3`, 3, "altered"},
		"a quiet erasure": {set + `record = '', salt = '' WHERE seq = 2`, 2, "altered"},
		"the first":       {`DELETE FROM ledger_entries WHERE seq = 1`, 1, "removed"},
		"two within":      {`DELETE FROM ledger_entries WHERE seq IN (4, 5)`, 4, "removed"},
		"the tail":        {`DELETE FROM ledger_entries WHERE seq > 6`, 7, "removed"},
		"all":             {`DELETE FROM ledger_entries`, 1, "removed"},
		"a swap":          {set + `seq = 99 WHERE seq = 3;` + set + `seq = 3 WHERE seq = 6;` + set + `seq = 6 WHERE seq = 99`, 3, "reordered"},
		"a move":          {set + `seq = 9 WHERE seq = 3`, 3, "reordered"},
		"a look-up":       {`DELETE FROM ledger_lookups WHERE seq = 2`, 0, "index"},
		"a tally":         {`UPDATE ledger_tallies SET n = n + 1 WHERE topic = 'flagged'`, 0, "index"},
	} {
		t.Run(name, func(t *testing.T) {
			l := filled(t, story.Records())
			must(l.db.Exec(c.sql))(t)
			fault := must(l.Verify(t.Context(), Head{}))(t).Fault
			require.NotNil(t, fault)
			assert.Equal(t, c.kind, fault.Kind, fault.Message)
			assert.Equal(t, c.record, fault.Record)
			if c.kind == "index" {
				require.NoError(t, l.Reindex(t.Context()))
				intact(t, l)
			}
		})
	}
}

func TestAKeptHeadShowsACutTailAndARewrittenChain(t *testing.T) {
	l := filled(t, story.Records())
	kept := must(ParseHead(" " + strings.ToUpper(must(l.Head(t.Context()))(t).String()) + "\r\n"))(t)
	must(l.Append(t.Context(), other.Records()))(t)
	assert.Nil(t, must(l.Verify(t.Context(), kept))(t).Fault, "the ledger may grow")

	must(l.db.Exec(`DELETE FROM ledger_entries WHERE seq > 5`))(t)
	require.NoError(t, l.Reindex(t.Context()))
	intact(t, l)
	fault := must(l.Verify(t.Context(), kept))(t).Fault
	require.NotNil(t, fault)
	assert.Equal(t, []any{"removed", int64(6)}, []any{fault.Kind, fault.Record})

	forged := filled(t, slices.Delete(story.Records(), 0, 1), other.Records())
	intact(t, forged)
	fault = must(forged.Verify(t.Context(), kept))(t).Fault
	require.NotNil(t, fault)
	assert.Equal(t, "rewritten", fault.Kind)
}

func TestParseHead(t *testing.T) {
	empty := must(filled(t).Head(t.Context()))(t)
	assert.Equal(t, empty, must(ParseHead(empty.String()))(t))
	for _, text := range []string{"", "8", "8:", "8:abc", strings.Repeat("a", 64), "0:" + strings.Repeat("a", 64)} {
		_, err := ParseHead(text)
		assert.ErrorContains(t, err, "NUMBER:HASH", text)
	}
}
