package record

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFoldJoinsChainsWhateverTheOrderAndRepeats(t *testing.T) {
	at := time.Unix(100, 0)
	late := Chain{Summary: Summary{ID: "b", Revision: "b", TraceIDs: []string{"tb"}}, Findings: []Finding{{ID: "f2", Severity: Warning, Agent: "second", Time: at.Add(time.Second)}}}
	early := Chain{Summary: Summary{ID: "a", Revision: "a", TraceIDs: []string{"ta"}}, Findings: []Finding{{ID: "f1", Severity: Warning, Agent: "first", Time: at}}}
	joined := Chain{Summary: Summary{ID: "a", Revision: "a2", Supersedes: []string{"a", "b"}, TraceIDs: []string{"ta", "tb"}}}
	records := slices.Concat(late.Records(), early.Records(), joined.Records(), late.Records())
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		rng.Shuffle(len(records), func(i, j int) { records[i], records[j] = records[j], records[i] })
		chains := Fold(records)
		require.Len(t, chains, 1)
		assert.Equal(t, "a2", chains[0].Revision)
		assert.Len(t, chains[0].Findings, 2)
		assert.Equal(t, "first", chains[0].RootCause.Agent)
	}
}

func TestRootCausePassesOverInfoMutesAndConsequences(t *testing.T) {
	at := func(second int64) time.Time { return time.Unix(second, 0) }
	findings := []Finding{
		{ID: "info", Severity: Info, Time: at(1)},
		{ID: "muted", Severity: Error, Muted: "known", Time: at(2)},
		{ID: "follows", Severity: Warning, CausedBy: "cause", Time: at(3)},
		{ID: "cause", Severity: Warning, Time: at(4)},
	}
	assert.Equal(t, "cause", FindRootCause(findings).FindingID)
	assert.Nil(t, FindRootCause(findings[:2]))
}

func TestExcerptIsOneShortLine(t *testing.T) {
	assert.Equal(t, "a b\ufffd", Excerpt(" a\r\n\tb\x1b"))
	assert.Equal(t, strings.Repeat("é", excerptRunes)+"…", Excerpt(strings.Repeat("é", 500)))
}
