package ledger

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

func TestErasureKeepsTheChainAndOtherEntities(t *testing.T) {
	l := filled(t, story.Records(), other.Records())
	kept := must(l.Head(t.Context()))(t)
	assert.Equal(t, 8, must(l.Erase(t.Context(), "c-1042", true))(t).Records)
	assert.Equal(t, Verification{Head: kept, Records: 16}, intact(t, l))

	assert.Equal(t, 8, must(l.Erase(t.Context(), "c-1042", false))(t).Records)
	v := must(l.Verify(t.Context(), kept))(t)
	assert.Equal(t, Verification{Head: v.Head, Records: 16, Erased: 8}, v)
	assert.Empty(t, must(l.Touched(t.Context(), "C-1042", time.Time{}, limit))(t).Events)
	assert.Len(t, must(l.Touched(t.Context(), "C-10420", time.Time{}, limit))(t).Events, 11)

	why := must(l.Why(t.Context(), story.Renewal.TraceIDs[0], limit))(t)
	require.Len(t, why.Chains, 3, "who did what is still known")
	assert.True(t, why.Chains[0].Erased)
	assert.Equal(t, "support", why.RootCause.Agent)

	assert.Zero(t, must(l.Append(t.Context(), story.Records()))(t), "a resent record brings nothing back")
	assert.Zero(t, must(l.Erase(t.Context(), "C-1042", false))(t).Records)
}

func TestErasureLeavesNothingInTheFiles(t *testing.T) {
	const name = "Zofia Quill"
	inProse := ledgertest.NewChain("prose", start, "triage")
	inProse.Turns[0].Said = []record.Value{ledgertest.Value("note", "Call "+name+", who is upset")}
	inName := ledgertest.NewChain("name", start, "a", "b")
	inName.Handoffs = []record.Handoff{ledgertest.Handoff(inName.Turns[0], inName.Turns[1], record.Field{Name: name, Quoted: true, Fate: record.Dropped})}
	inName.RootCause = &record.RootCause{NextStep: "Pass on " + name}
	subject := ledgertest.Renewal(name, start)
	write := &subject.Support.Turns[0].Accesses[0]
	write.Once, write.Record, write.Pieces, write.Cells = "keyed-1", "keyed-2", []string{"keyed-3"}, []record.Cell{{Meaning: "keyed-4"}}
	scored := ledgertest.NewChain("scored", start, "triage")
	scored.Scores = []record.Score{{Name: "helpfulness", Explanation: "It was rude to " + name}}
	tainted := ledgertest.NewChain("tainted", start, "billing")
	tainted.Findings = []record.Finding{{ID: "f1", Before: "charged twice", Path: []record.PathStep{{TraceID: subject.Support.TraceIDs[0]}}}}

	path := tempPath(t)
	l := open(t, path, Options{Mode: Create})
	for _, records := range [][]record.Record{subject.Records(), inProse.Records(), inName.Records(), scored.Records(), tainted.Records()} {
		must(l.Append(t.Context(), records))(t)
	}
	inFiles := func(text string) bool {
		return bytes.Contains(must(os.ReadFile(path))(t), []byte(text)) || bytes.Contains(must(os.ReadFile(path+"-wal"))(t), []byte(text))
	}
	secrets := []string{name, record.Hasher{}.Sum(name), "charged twice", "keyed-", record.Hasher{}.Sum("high")}
	for _, secret := range secrets {
		require.True(t, inFiles(secret), secret)
	}
	must(l.Erase(t.Context(), name, false))(t)
	for _, secret := range secrets {
		assert.False(t, inFiles(secret), secret)
	}
	intact(t, l)
}

func TestErasureRefusesAnEmptyValue(t *testing.T) {
	_, err := filled(t, story.Records()).Erase(t.Context(), ` "" `, false)
	assert.ErrorContains(t, err, "empty")
}

func TestErasureCoversTheNamesOfFields(t *testing.T) {
	const user = "jane_quixote"
	c := ledgertest.NewChain("keyed by user", start, "a", "b")
	c.Turns[0].Said = []record.Value{ledgertest.Value("flags."+user, "true")}
	c.Handoffs = []record.Handoff{ledgertest.Handoff(c.Turns[0], c.Turns[1], record.Field{Name: "flags." + user, Fate: record.Dropped})}
	c.Findings = []record.Finding{{ID: "f1", Field: "flags." + user, Message: "a had flags." + user, NextStep: "Pass on flags." + user}}
	path := tempPath(t)
	l := open(t, path, Options{Mode: Create})
	must(l.Append(t.Context(), c.Records()))(t)
	assert.Zero(t, must(l.Erase(t.Context(), "jane", false))(t).Records)
	assert.Equal(t, Erasure{Records: 3, TraceIDs: c.TraceIDs}, must(l.Erase(t.Context(), "Jane_Quixote", false))(t))
	assert.False(t, bytes.Contains(must(os.ReadFile(path))(t), []byte(user)))
	intact(t, l)
}

func TestErasureSaysWhenANameCannotGo(t *testing.T) {
	l := filled(t, story.Records())
	early := must(json.Marshal(record.Record{Handoff: &record.Handoff{Fields: []record.Field{{Name: "jane_quixote"}}}}))(t)
	must(l.db.Exec(`UPDATE ledger_entries SET outline = $1 WHERE seq = 1`, string(early)))(t)
	assert.Equal(t, 1, must(l.Erase(t.Context(), "jane_quixote", true))(t).NamedInOutlines)
}

func TestErasureFindsOwnersPathsAndRelatedWords(t *testing.T) {
	const user = "jane_quixote"
	for place, put := range map[string]func(*record.Chain){
		"owner":         func(c *record.Chain) { c.Handoffs[0].Fields[0].Owner = user },
		"path":          func(c *record.Chain) { c.Handoffs[0].Fields[0].Path = "get_users." + user + ".plan" },
		"related words": func(c *record.Chain) { c.Contracts = []record.ContractUse{{Name: "plan", Found: "ask " + user}} },
	} {
		c := ledgertest.NewChain(place, start, "a", "b")
		c.Handoffs = []record.Handoff{ledgertest.Handoff(c.Turns[0], c.Turns[1], record.Field{Name: "plan", Fate: record.Kept})}
		put(&c)
		path := tempPath(t)
		l := open(t, path, Options{Mode: Create})
		must(l.Append(t.Context(), c.Records()))(t)
		assert.Equal(t, 2, must(l.Erase(t.Context(), user, false))(t).Records, place)
		assert.False(t, bytes.Contains(must(os.ReadFile(path))(t), []byte(user)), place)
	}
}
