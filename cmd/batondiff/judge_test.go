package main

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/judge/judgetest"
	"github.com/batondiff/batondiff/internal/record"
)

func TestAnalyzeWithAJudge(t *testing.T) {
	t.Setenv(judgeKeyVariable, "key-of-the-test")
	server := judgetest.NewServer(t, judgetest.Grades(map[string]int{"helpfulness": 1}))
	flags := []string{"--judge-endpoint", server.Endpoint, "--judge-model", "m", cleanTrace}
	chains := analyzedChains(t, "", flags...)
	require.Len(t, chains, 1)
	assert.Len(t, chains[0].Scores, 4)
	assert.Equal(t, record.LowScore, chains[0].RootCause.Kind)
	assert.Equal(t, "Bearer key-of-the-test", server.Calls()[0].Header.Get("Authorization"))

	result := runCommand(t, "", append([]string{"analyze"}, flags...)...)
	assert.Contains(t, result.stdout, "m scored the helpfulness of intake as 0 (fail)")
	assert.Contains(t, result.stderr, "will be sent to http://127.0.0.1:")
	assert.NotContains(t, result.stdout+result.stderr, "key-of-the-test")
}

func TestAJudgeFromAConfigurationKeepsItsKeyToItsEndpoint(t *testing.T) {
	t.Setenv(judgeKeyVariable, "")
	own, other := judgetest.NewServer(t, judgetest.Grades(nil)), judgetest.NewServer(t, judgetest.Grades(nil))
	config := tempFile(t, "config.yaml", fmt.Sprintf(
		"processors: {handoff: {judge: {endpoint: %q, model: m, api_key: k, sampling_percentage: 100, rubrics: {tone: Is it kind}}}}", own.Endpoint))
	assert.Len(t, analyzedChains(t, "", "--config", config, cleanTrace)[0].Scores, 5)
	assert.Equal(t, "Bearer k", own.Calls()[0].Header.Get("Authorization"))
	analyzedChains(t, "", "--config", config, "--judge-endpoint", other.Endpoint, cleanTrace)
	assert.Empty(t, other.Calls()[0].Header.Get("Authorization"))
}

func TestCheckDoesNotPassOnAJudgeThatDidNotAnswer(t *testing.T) {
	check := func(reply judgetest.Reply, more ...string) int {
		flags := []string{"check", "--judge-endpoint", judgetest.NewServer(t, reply).Endpoint, "--judge-model", "m", cleanTrace}
		return runCommand(t, "", append(flags, more...)...).status
	}
	assert.Zero(t, check(judgetest.Grades(nil)))
	assert.Equal(t, exitFailure, check(judgetest.Grades(map[string]int{"correctness": 2})))
	assert.Equal(t, exitFailure, check(judgetest.Status(http.StatusUnauthorized, "")))
	assert.Zero(t, check(judgetest.Status(http.StatusUnauthorized, ""), "--allow-unchecked"))
}

func TestHalfAJudgeIsBadInput(t *testing.T) {
	endpoint := judgetest.NewServer(t, judgetest.Hangs).Endpoint
	for want, flags := range map[string][]string{
		"needs --judge-endpoint": {"--judge-model", "m"},
		"endpoint must be":       {"--judge-endpoint", "", "--judge-model", "m"},
		"model must name":        {"--judge-endpoint", endpoint},
		"from 0 to 100":          {"--judge-endpoint", endpoint, "--judge-model", "m", "--judge-sampling", "101"},
	} {
		result := runCommand(t, "", append([]string{"analyze", cleanTrace}, flags...)...)
		assert.Equal(t, exitBadInput, result.status, want)
		assert.Contains(t, result.stderr, want)
	}
}
