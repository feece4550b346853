//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/guard"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

const guardToken = "token of the tests"

// guarded is a collector with a guard, and env what reaches it.
type guarded struct {
	*collector
	addr string
	env  []string
}

func startGuard(t *testing.T, contracts string, env []string, args ...string) guarded {
	t.Helper()
	g := guarded{addr: freeAddr(t)}
	g.env = []string{"BATONDIFF_GUARD=" + g.addr, "BATONDIFF_GUARD_TOKEN=" + guardToken, "BATONDIFF_UI=" + freeAddr(t)}
	g.collector = startCollector(t, slices.Concat(g.env, env, []string{"BATONDIFF_CONTRACTS=" + contracts}), args...)
	g.waitFor(g.addr)
	return g
}

func (g guarded) post(path, body string) (a guard.Answer, err error) {
	request, _ := http.NewRequest(http.MethodPost, "http://"+g.addr+path, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+guardToken)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return a, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return a, fmt.Errorf("%s: %s: %w", response.Status, text, err)
	}
	return a, json.Unmarshal(text, &a)
}

func (g guarded) must(path, body string) guard.Answer {
	g.t.Helper()
	a, err := g.post(path, body)
	require.NoError(g.t, err)
	return a
}

func (g guarded) python(env []string, args ...string) string {
	g.t.Helper()
	cmd := exec.CommandContext(g.t.Context(), repoPath(g.t, "examples/python"), args...)
	cmd.Env = slices.Concat(cmd.Environ(), g.env, env)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	require.NoError(g.t, err, "%s%s", out, &stderr)
	return string(out)
}

func flaggedReasons(backend *sink) (reasons []string) {
	for _, c := range backend.chains() {
		for _, f := range c.Findings {
			if f.Flagged() {
				reasons = append(reasons, f.Reason)
			}
		}
	}
	return reasons
}

// The tools print that they ran. The first write of gold is billing's, between marketing's read and its write.
const guardedStory = `ran get_claim
Claim CL-2210 has a prior fraud flag, so review it by hand.
A colleague will look into claim CL-2210.
ran read_memory
ran write_memory gold
ran read_memory
ran write_memory gold
Saved customer C-7 with the gold plan.
ran search_parts
ran search_parts
ran search_parts
Refused by batondiff (budget_exceeded): buyer has used up its budget of model calls. Do not try again; say what is done and what is left.
`

func TestTheGuardStopsRealAgents(t *testing.T) {
	for _, sdk := range []struct{ requirements, example, tests string }{
		{"strands", "guarded.with_strands", "test_strands test_client"},
		{"adk", "guarded.with_adk", "test_adk"},
		{"openai-agents", "guarded.with_openai_agents", "test_openai_agents"},
		{"langgraph", "guarded.with_langgraph openinference", "test_langchain"},
	} {
		t.Run(sdk.requirements, func(t *testing.T) {
			t.Parallel()
			backend := startSink(t)
			g := startGuard(t, repoPath(t, "examples/guarded/contracts.yaml"), backend.forward())
			out := g.python([]string{
				"OTEL_EXPORTER_OTLP_ENDPOINT=http://" + g.httpAddr, "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY", "BATONDIFF_GUARD_TIMEOUT=60",
			}, append([]string{sdk.requirements, "-m"}, strings.Fields(sdk.example)...)...)
			assert.Equal(t, guardedStory, out)

			var titles []string
			require.Eventually(t, func() bool {
				var listing incident.Listing
				require.NoError(t, json.Unmarshal([]byte(batondiff(t, g.env, "incidents", "--format", "json")), &listing))
				titles = nil
				for _, in := range listing.Incidents {
					titles = append(titles, in.Title)
				}
				return len(titles) >= 4
			}, patience, 5*poll)
			assert.ElementsMatch(t, []string{
				"support calls refund without permission (prevented)", "intake drops prior_fraud_flag (prevented)",
				"marketing overwrites plan from an old read (prevented)", "buyer passes its budget of model_calls (prevented)",
			}, titles)

			g.stop()
			assert.Equal(t, slices.Repeat([]string{record.Prevented}, 4), flaggedReasons(backend))
		})
		t.Run(sdk.requirements+" untraced", func(t *testing.T) {
			t.Parallel()
			g := startGuard(t, repoPath(t, "python/tests/contracts.yaml"), nil)
			for module := range strings.FieldsSeq(sdk.tests) {
				g.python(nil, sdk.requirements, "-m", "unittest", "discover", "-s", repoPath(t, "python/tests"), "-p", module+".py")
			}
		})
	}
}

// The span of the agent that was stopped holds the forbidden value, which its model never saw.
func TestAReceiverThatTheGuardDidNotLetStartBreaksNoContract(t *testing.T) {
	t.Parallel()
	backend := startSink(t)
	g := startGuard(t, repoPath(t, "python/tests/contracts.yaml"), backend.forward())
	g.python([]string{"OTEL_EXPORTER_OTLP_ENDPOINT=http://" + g.httpAddr}, "strands", "-c", fmt.Sprintf(`
import unittest, strands.telemetry
strands.telemetry.StrandsTelemetry().setup_otlp_exporter()
unittest.main(None, argv=["", "discover", "-s", %q, "-p", "test_strands.py", "-k", "graph"])`, repoPath(t, "python/tests")))
	g.stop()
	assert.Equal(t, []string{record.Prevented}, flaggedReasons(backend))
}

func TestPausesAndWritesOutlastARestartAndABadFileChangesNothing(t *testing.T) {
	t.Parallel()
	contracts, state := writeTemp(t, "contracts.yaml", "agents: {buyer: , seller: }\n"), []string{"BATONDIFF_STATE=" + t.TempDir()}
	// The guard takes this store from the processor's options.
	store := `--set=processors.handoff.memory.tools=[{when: 'tool.name == "crm_get"', operation: read}, {when: 'tool.name == "crm_put"', operation: write}]`
	const (
		search = `{"trace_id": "a1", "agent": "buyer", "tool": "search"}`
		read   = `{"trace_id": "a1", "agent": "buyer", "tool": "crm_get", "arguments": {"customer_id": "C-7"}, "result": {"plan": "basic"}}`
		write  = `{"trace_id": %q, "agent": %q, "tool": "crm_put", "arguments": {"customer_id": "C-7", "plan": %q}}`
	)
	g := startGuard(t, contracts, state, store)
	g.must("/v1/report", read)
	g.must("/v1/report", fmt.Sprintf(write, "b2", "seller", "gold"))
	assert.Regexp(t, `^buyer is paused since .*: it runs away\n$`, batondiff(t, g.env, "pause", "buyer", "--reason", "it runs away"))
	g.kill()

	g = startGuard(t, contracts, state, store)
	assert.Equal(t, record.Paused, g.must("/v1/check", search).Kind)
	assert.Contains(t, batondiff(t, g.env, "pause"), "buyer is paused")
	assert.Equal(t, "No agent is paused.\n", batondiff(t, g.env, "resume", "buyer"))
	assert.True(t, g.must("/v1/check", search).Allow)
	assert.Equal(t, record.StaleOverwrite, g.must("/v1/check", fmt.Sprintf(write, "a1", "buyer", "silver")).Kind)

	require.NoError(t, os.WriteFile(contracts, []byte("agents: {buyer: {tools: []}}\n"), 0o600))
	require.Eventually(t, func() bool { return !g.must("/v1/check", search).Allow }, patience, poll)
	require.NoError(t, os.WriteFile(contracts, []byte("agents: {buyer: {tols: [search]}}\n"), 0o600))
	require.Eventually(t, func() bool {
		return slices.ContainsFunc(strings.Split(g.output(), "\n"), func(line string) bool {
			return strings.Contains(line, "last good one stays") && strings.Contains(line, `"guard"`)
		})
	}, patience, poll)
	assert.Equal(t, record.UnauthorizedCall, g.must("/v1/check", search).Kind)
}

func TestSpansAloneTellTheGuardOfAPassedBudget(t *testing.T) {
	t.Parallel()
	const capture = "testdata/traces/strands-py/claims-clean.otlp.jsonl.gz"
	g := startGuard(t, writeTemp(t, "contracts.yaml", "budget: {model_calls: 1}\n"), nil)
	step := fmt.Sprintf(`{%s, "agent": "intake", "tool": "get_claim"}`, strings.Replace(string(traceIDField.Find(readCapture(t, capture)[0])), "traceId", "trace_id", 1))
	require.True(t, g.must("/v1/check", step).Allow)
	g.send(capture)
	require.Eventually(t, func() bool { return g.must("/v1/check", step).Kind == record.BudgetExceeded }, patience, poll)
}
