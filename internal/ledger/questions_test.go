package ledger

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

func told(events []Event) []string {
	var lines []string
	for _, e := range events {
		lines = append(lines, e.Agent+" "+string(e.Did))
	}
	return lines
}

func linked(links []Link) []string {
	var lines []string
	for _, l := range links {
		lines = append(lines, l.Write.Agent+" > "+l.Read.Agent+" by "+l.Basis)
	}
	return lines
}

func withoutStoreHandoffs(records []record.Record) []record.Record {
	return slices.DeleteFunc(records, func(r record.Record) bool { return r.Handoff != nil && r.Handoff.WriteID != "" })
}

var everyTouch = []string{
	"support saw", "support wrote", "scoring saw", "scoring read", "scoring wrote",
	"renewal saw", "renewal read", "renewal said", "renewal passed_on", "outreach saw", "outreach acted",
}

func TestTouched(t *testing.T) {
	l := filled(t, story.Records(), other.Records())
	all := must(l.Touched(t.Context(), " #c-1042", time.Time{}, limit))(t)
	assert.Equal(t, everyTouch, told(all.Events))
	assert.Zero(t, all.Coverage)

	newest := must(l.Touched(t.Context(), "C-1042", time.Time{}, 3))(t)
	assert.Equal(t, everyTouch[8:], told(newest.Events))
	assert.True(t, newest.Truncated)
	assert.Equal(t, everyTouch[:4], told(must(l.Touched(t.Context(), "C-1042", start.Add(time.Hour+time.Second), limit))(t).Events))
}

func TestTouchedFindsAnArgumentThatIsNoPartOfTheAccess(t *testing.T) {
	c := ledgertest.Renewal("C-1042", start).Support
	c.Turns[0].Tools[0].Arguments = []record.Value{ledgertest.Value("ticket_id", "T-5")}
	assert.Equal(t, []string{"support called"}, told(must(filled(t, c.Records()).Touched(t.Context(), "T-5", time.Time{}, limit))(t).Events))
}

func TestLookUpsWorkWithoutEvidence(t *testing.T) {
	records := story.Records()
	for i, r := range records {
		records[i] = r.Redacted()
	}
	assert.Equal(t, everyTouch, told(must(filled(t, records).Touched(t.Context(), "C-1042", time.Time{}, limit))(t).Events))
}

func TestWhyLeadsBackToTheFirstWrite(t *testing.T) {
	all := slices.Concat(story.Records(), other.Records())
	for basis, records := range map[string][]record.Record{BasisHandoff: all, BasisValue: withoutStoreHandoffs(slices.Clone(all))} {
		l := filled(t, records)
		for _, id := range []string{story.Renewal.TraceIDs[0], "0x" + strings.ToUpper(story.Renewal.TraceIDs[0]), story.Renewal.ID} {
			why := must(l.Why(t.Context(), id, limit))(t)
			assert.Equal(t, []string{"support > scoring by " + basis, "scoring > renewal by " + basis}, linked(why.Links))
			require.Len(t, why.Chains, 3)
			assert.Equal(t, story.Support.Summary, why.Chains[0].Summary)
			assert.Equal(t, story.Support.RootCause, why.RootCause)
		}
		short := must(l.Why(t.Context(), story.Renewal.ID, 2))(t)
		assert.Len(t, short.Chains, 2)
		assert.True(t, short.Truncated)
		_, err := l.Why(t.Context(), "ffff", limit)
		assert.ErrorIs(t, err, ErrNotFound)
	}
}

// rewritten has billing store the same note again between support's write and scoring's read, and once more after it.
func rewritten() []record.Record {
	write := story.Support.Turns[0].Accesses[0]
	records := withoutStoreHandoffs(story.Records())
	for i, agent := range []string{"billing", "latecomer"} {
		c := ledgertest.NewChain(agent, start.Add(time.Duration(30+60*i)*time.Minute), agent)
		ledgertest.Access(&c, record.Write, write.Entity, write.Values...)
		records = append(records, c.Records()...)
	}
	return records
}

func TestAReadComesFromTheNewestEarlierWrite(t *testing.T) {
	l := filled(t, rewritten())
	why := must(l.Why(t.Context(), story.Scoring.ID, limit))(t)
	assert.Equal(t, []string{"billing > scoring by same_value"}, linked(why.Links))
	assert.Nil(t, why.RootCause)
	assert.Empty(t, must(l.Impact(t.Context(), story.Support.ID, limit))(t).Links)
}

func TestAReadNeverComesFromAnotherTenantsWrite(t *testing.T) {
	theirs := story.Support.Records()
	for i := range theirs {
		theirs[i].Tenant = "another"
	}
	l := filled(t, theirs, withoutStoreHandoffs(story.Scoring.Records()))
	assert.Empty(t, must(l.Why(t.Context(), story.Scoring.ID, limit))(t).Links)
}

func TestKnew(t *testing.T) {
	l := filled(t, story.Records(), other.Records())
	read := story.Scoring.Turns[0].Accesses[0].Time
	assert.Empty(t, must(l.Knew(t.Context(), "scoring", "C-1042", read.Add(-time.Millisecond), limit))(t).Facts)

	facts := must(l.Knew(t.Context(), "Scoring", "C-1042", read, limit))(t).Facts
	require.Len(t, facts, 1)
	require.Len(t, facts[0].Sources, 1)
	source := facts[0].Sources[0]
	assert.Equal(t, "unhappy with pricing", facts[0].Values[0].Excerpt)
	assert.Equal(t, []string{"support wrote", "support saw"}, told(append([]Event{source.Write}, source.From...)))
	assert.Equal(t, story.Support.Findings, source.Findings)

	assert.Len(t, must(l.Knew(t.Context(), "scoring", "C-1042", time.Time{}, limit))(t).Facts, 2, "what it was given counts once the turn has ended")
	_, err := l.Knew(t.Context(), "scorer", "C-1042", time.Time{}, limit)
	assert.ErrorIs(t, err, ErrNotFound)
}

func TestImpact(t *testing.T) {
	write := story.Support.Turns[0].Accesses[0]
	all := slices.Concat(story.Records(), other.Records())
	for basis, records := range map[string][]record.Record{BasisHandoff: all, BasisValue: withoutStoreHandoffs(slices.Clone(all))} {
		l := filled(t, records)
		for _, id := range []string{write.ID, write.SpanID, story.Support.Findings[0].ID, story.Support.TraceIDs[0]} {
			impact := must(l.Impact(t.Context(), id, limit))(t)
			assert.Equal(t, []string{"support > scoring by " + basis, "scoring > renewal by " + basis}, linked(impact.Links))
			assert.Equal(t, []string{"scoring wrote", "outreach acted"}, told(impact.Effects))
			assert.False(t, impact.Truncated)
		}
		assert.True(t, must(l.Impact(t.Context(), write.ID, 1))(t).Truncated)
		_, err := l.Impact(t.Context(), story.Renewal.ID, limit)
		assert.ErrorIs(t, err, ErrNotFound, "that chain wrote nothing")
	}
}

func TestFindingsAndAgents(t *testing.T) {
	l := filled(t, story.Records(), other.Records())
	latest := other.Support.Findings[0]
	want := Group{Fingerprint: latest.Fingerprint, Flagged: true, Count: 2, FirstSeen: story.Support.Findings[0].Time, LastSeen: latest.Time, Latest: latest}
	assert.Equal(t, Findings{Groups: []Group{want}}, must(l.Findings(t.Context(), false, limit))(t))
	assert.Equal(t, Findings{Groups: []Group{want}, Truncated: true}, must(l.Findings(t.Context(), true, 1))(t))
	assert.Len(t, must(l.Findings(t.Context(), true, limit))(t).Groups, 2)

	inventory := must(l.Agents(t.Context()))(t)
	assert.EqualValues(t, 6, inventory.Chains)
	assert.Contains(t, inventory.Hops, Hop{From: "renewal", To: "outreach", Handoffs: 2})
	twice := func(name string) []Seen { return []Seen{{name, 2, start, other.Support.Start}} }
	assert.Contains(t, inventory.Agents, Agent{
		Name: "support", Turns: 2, FirstSeen: start, LastSeen: other.Support.Start, Tokens: record.Tokens{Input: 1400, Output: 180}, Cost: 0.004, Alerts: 2,
		Owners: twice("team-support"), Services: twice("crm"), Models: twice("small"), Tools: twice("write_memory"), Prompts: twice("v1"),
	})

	assert.Equal(t, []string{other.Support.ID, story.Support.ID}, listed(t, l, Filter{Verdict: Flagged}, limit))
	assert.Len(t, must(l.Newest(t.Context(), 5))(t), 5)
}

func TestRevisionsAndJoinsCountOnceInAnyOrder(t *testing.T) {
	first, joined := ledgertest.NewChain("main", start, "a"), ledgertest.NewChain("joined", start.Add(time.Minute), "c")
	second := ledgertest.NewChain("main", start, "a", "b")
	second.Revision, second.Supersedes = record.ID("second"), []string{first.Revision}
	third := second
	third.Revision, third.Supersedes = record.ID("third"), []string{second.Revision, joined.Revision}
	third.Turns, third.TraceIDs = slices.Concat(second.Turns, joined.Turns), slices.Concat(second.TraceIDs, joined.TraceIDs)
	records := slices.Concat(first.Records(), joined.Records(), second.Records(), third.Records())

	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		random.Shuffle(len(records), func(i, j int) { records[i], records[j] = records[j], records[i] })
		l := filled(t)
		for batch := range slices.Chunk(records, 1+random.IntN(3)) {
			must(l.Append(t.Context(), batch))(t)
		}
		inventory := must(l.Agents(t.Context()))(t)
		assert.EqualValues(t, 1, inventory.Chains)
		require.Len(t, inventory.Agents, 3)
		for _, a := range inventory.Agents {
			assert.EqualValues(t, 1, a.Turns, a.Name)
		}
		why := must(l.Why(t.Context(), joined.TraceIDs[0], limit))(t)
		require.Len(t, why.Chains, 1)
		assert.Equal(t, third.Summary, why.Chains[0].Summary)

		must(l.Prune(t.Context(), Retention{MaxBytes: 2000 + random.Int64N(3000)}))(t)
		assert.Positive(t, intact(t, l).Expired, "the tallies follow a removal too")
	}
}

func TestARunSplitByARestartKeepsBothParts(t *testing.T) {
	before, after := ledgertest.NewChain("run", start, "a"), ledgertest.NewChain("run", start, "a", "b")
	after.Turns, after.Agents, after.Start = after.Turns[1:], after.Agents[1:], after.Turns[1].Start
	why := must(filled(t, before.Records(), after.Records()).Why(t.Context(), before.ID, limit))(t)
	require.Len(t, why.Chains, 1)
	assert.Equal(t, []string{"a", "b"}, why.Chains[0].Agents)
}
