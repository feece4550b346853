package main

import (
	"encoding/json"
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/gate"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	needsFlag    = "contracts:\n  - receiver: recommender\n    needs: [prior_fraud_flag]\n"
	airlineTrace = "../../testdata/traces/strands-py/airline-clean.otlp.jsonl.gz"
)

func TestCheckExitStatus(t *testing.T) {
	with := func(file string, args ...string) []string {
		return append([]string{"--contracts", tempFile(t, "contracts.yaml", file)}, args...)
	}
	const blind = "contracts: [{receiver: flight, needs: [member_id]}]"
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{cleanTrace}, 0, "1 check: 1 passed"},
		{[]string{droppedTrace}, 1, "FAILED dropped_field prior_fraud_flag at summarizer → recommender"},
		{with(needsFlag, "--verbose", cleanTrace), 0, "ok recommender needs prior_fraud_flag"},
		{with(needsFlag, cleanTrace, droppedTrace), 1, "contracts.yaml:3)\n    broken in 1 of 2 runs"},
		{with(needsFlag, airlineTrace), 1, "UNEXERCISED recommender needs"},
		{with(needsFlag, "--allow-unexercised", airlineTrace), 0, "unexercised (allowed)"},
		{with(needsFlag+"mutes: [{condition: 'true', reason: known, expires: 2999-01-01}]", droppedTrace), 0, "and muted"},
		{with(needsFlag+"mutes: [{condition: 'true', reason: known, expires: 2001-01-01}]", droppedTrace), 1, "contracts.yaml:4: this mute expired on 2001-01-01"},
		{[]string{noContentTrace}, 1, "UNCHECKED handoff supervisor → flight"},
		{with(blind, noContentTrace), 1, "UNCHECKED flight needs member_id"},
		{with(blind, "--allow-unchecked", noContentTrace), 0, "unchecked (allowed) flight needs"},

		{[]string{"--baseline", cleanTrace, cleanTrace}, 0, " passed\n"},
		{[]string{"--baseline", droppedTrace, droppedTrace}, 0, " passed\n"},
		{[]string{"--baseline", cleanTrace, droppedTrace}, 1, "summarizer had prior_fraud_flag; recommender never saw it, unlike in the baseline"},
		{[]string{"--baseline", cleanTrace, "--allow-unexercised", airlineTrace}, 1, "no handoff in common"},
		{with(needsFlag, "--baseline", droppedTrace, droppedTrace), 1, "FAILED recommender needs prior_fraud_flag"},

		{nil, 2, "name at least one file"},
		{[]string{"absent.json"}, 2, "absent.json"},
		{[]string{"--format", "tap", cleanTrace}, 2, "choose from text, json, junit, github"},
		{[]string{"--contracts", "", cleanTrace}, 2, "--contracts is empty"},
		{[]string{"--contracts", "absent.yaml", cleanTrace}, 2, "absent.yaml"},
		{with("contracts:\n  - reciever: a\n", cleanTrace), 2, `contracts.yaml:2: unknown key "reciever" in an item of contracts; did you mean "receiver"?`},
		{[]string{"--baseline", "absent.json", cleanTrace}, 2, "--baseline: absent.json"},
		{[]string{"--save", "sent.json", cleanTrace}, 2, "--save needs a command"},
		{[]string{cleanTrace, "--"}, 2, "name a command"},

		{[]string{"--", "./absent-program"}, 2, "cannot run the command"},
		{[]string{"--", "true"}, 1, "the command sent nothing"},
		{[]string{cleanTrace, "--", "sh", "-c", "exit 3"}, 1, "sh failed: exit status 3"},
	} {
		result := runCommand(t, "", append([]string{"check"}, c.args...)...)
		assert.Equal(t, c.status, result.status, c.want)
		assert.Contains(t, result.stdout+result.stderr, c.want)
	}
}

func TestCheckFormats(t *testing.T) {
	contracts := tempFile(t, "contracts.yaml", needsFlag+"    never: [passport_number]\n  - {receiver: auditor, needs: [claim_id]}\n")
	report := filepath.Join(t.TempDir(), "report.xml")
	output := func(format string) string {
		result := runCommand(t, "", "check", "--contracts", contracts, "--format", format, "--junit", report, droppedTrace)
		require.Equal(t, exitFailure, result.status, result.stderr)
		return result.stdout
	}

	assert.Contains(t, output("github"), "::error file="+contracts+",line=3,title=recommender needs prior_fraud_flag::broken in 1 of 1 run%0Aerror dropped_field: ")

	var document struct {
		Gate   gate.Verdict
		Chains []record.Chain
	}
	require.NoError(t, json.Unmarshal([]byte(output("json")), &document))
	assert.False(t, document.Gate.Passed)
	assert.Equal(t, "contract", document.Gate.Cases[0].Finding.Reason)
	assert.Equal(t, analyzedChains(t, "", "--contracts", contracts, droppedTrace), document.Chains)

	var junit struct {
		Cases []struct {
			Failure *struct{} `xml:"failure"`
			Error   *struct{} `xml:"error"`
		} `xml:"testsuite>testcase"`
	}
	printed := output("junit")
	require.NoError(t, xml.Unmarshal([]byte(printed), &junit))
	assert.NotNil(t, junit.Cases[0].Failure)
	assert.Zero(t, junit.Cases[1])
	assert.NotNil(t, junit.Cases[2].Error)
	saved, err := os.ReadFile(report)
	require.NoError(t, err)
	assert.Equal(t, printed, string(saved))
}

func TestADraftPassesTheCapturesThatItCameFrom(t *testing.T) {
	folders, err := filepath.Glob("../../testdata/traces/*-*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		draft := runCommand(t, "", "learn", folder)
		require.Zero(t, draft.status, draft.stderr)
		result := runCommand(t, "", "check", "--contracts", tempFile(t, "draft.yaml", draft.stdout), folder)
		assert.Zero(t, result.status, "%s\n%s%s", folder, result.stdout, result.stderr)
	}
}

func TestLearnReadsStandardInput(t *testing.T) {
	piped, err := os.ReadFile(cleanTrace)
	require.NoError(t, err)
	draft := runCommand(t, string(piped), "learn", "-").stdout
	assert.Contains(t, draft, "field: prior_fraud_flag,")
	assert.Equal(t, runCommand(t, "", "learn", cleanTrace).stdout, draft)
	assert.True(t, json.Valid([]byte(runCommand(t, "", "learn", "--schema").stdout)))
}

func TestAgents(t *testing.T) {
	contracts := tempFile(t, "contracts.yaml", `
prices: {gpt-4o: {input: 2, output: 2}}
agents:
  intake: {owner: claims, tools: [get_policy]}
  summarizer: {owner: claims, prompts: [v1]}
  auditor:
`)
	args := []string{"agents", "--contracts", contracts, "--requests-per-day", "1000", cleanTrace, droppedTrace}
	var seen gate.Inventory
	require.NoError(t, json.Unmarshal([]byte(runCommand(t, "", append(args, "--format", "json")...).stdout), &seen))
	var tokens int64
	for _, c := range analyzedChains(t, "", cleanTrace, droppedTrace) {
		tokens += c.Tokens.Input + c.Tokens.Output
	}
	monthly := float64(tokens) / 2 * 2e-6 * 1000 * 30
	assert.InDelta(t, monthly, *seen.MonthlyCost, 1e-9)
	assert.InDelta(t, 10*monthly, *seen.MonthlyCostTenfold, 1e-9)
	assert.Equal(t, gate.Counts{"intake": 2}, seen.Agents[1].Callers)

	var differences []string
	for _, d := range seen.Differences {
		differences = append(differences, d.Agent+" "+d.Kind)
	}
	assert.Equal(t, []string{"intake unlisted_tool", "intake unused_tool", "summarizer unlisted_prompt", "recommender unlisted_agent", "auditor unseen_agent"}, differences)
	assert.Contains(t, runCommand(t, "", args...).stdout, "intake called a new tool, get_claim")

	bare := strings.Join(strings.Fields(runCommand(t, "", "agents", cleanTrace).stdout), " ")
	assert.Contains(t, bare, "give --requests-per-day. No price for gpt-4o.")
	assert.Equal(t, exitBadInput, runCommand(t, "", "agents", "--requests-per-day", "NaN", cleanTrace).status)
}

func TestADraftAllowsTheWorkOfAnAgentThatCannotBeSeen(t *testing.T) {
	const hosted = "../../testdata/sdks/modes/oa-oi-filesearch.otlp.jsonl.gz"
	assert.Contains(t, runCommand(t, "", "check", hosted).stdout, "UNCHECKED the work of support")
	draft := runCommand(t, "", "learn", hosted)
	assert.Contains(t, draft.stdout, "{from: support, to: support}")
	result := runCommand(t, "", "check", "--contracts", tempFile(t, "draft.yaml", draft.stdout), hosted)
	assert.Zero(t, result.status, result.stdout)
}
