package gate

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

func TestTextFromTracesStaysText(t *testing.T) {
	const odd = "x\n::warning::100%\x1b[2J</failure>, y"
	finding := record.Finding{Kind: record.Loop, Severity: record.Warning, Agent: odd, Message: odd, Before: odd}
	v := Judge([]record.Chain{{Summary: record.Summary{Flagged: true}, Findings: []record.Finding{finding}}}, nil, Options{})
	require.False(t, v.Passed)

	var text, github, junit strings.Builder
	require.NoError(t, v.Text(&text, true))
	require.NoError(t, v.GitHub(&github))
	require.NoError(t, v.JUnit(&junit))
	assert.NotContains(t, text.String()+github.String()+junit.String(), "\x1b")
	assert.NotContains(t, text.String(), "\n::")
	assert.Equal(t, 2, strings.Count(github.String(), "\n"), "one annotation and the summary")
	assert.Contains(t, github.String(), "::error title=loop in x %3A%3Awarning%3A%3A100%25")
	assert.NoError(t, xml.Unmarshal([]byte(junit.String()), new(struct{})))
}

func TestAChainThatWasNotAnalysedIsNoPass(t *testing.T) {
	chains := []record.Chain{{Summary: record.Summary{Unchecked: "it has too many spans"}}}
	assert.False(t, Judge(chains, nil, Options{}).Passed)
	assert.True(t, Judge(chains, nil, Options{AllowUnchecked: true}).Passed)
	assert.False(t, Judge(nil, nil, Options{}).Passed)
}

func TestAGapFailsTheGateUnlessItIsAllowed(t *testing.T) {
	chains := []record.Chain{{Summary: record.Summary{Gaps: []record.Gap{{Agent: "desk", Why: "content capture is off", Fix: "turn it on"}}}}}
	v := Judge(chains, nil, Options{})
	assert.False(t, v.Passed)
	assert.Equal(t, []Case{{Name: "the work of desk", Status: Unchecked, Message: "could not be checked in 1 of 1 run: content capture is off (turn it on)"}}, v.Cases)
	assert.True(t, Judge(chains, nil, Options{AllowUnchecked: true}).Passed)
}
