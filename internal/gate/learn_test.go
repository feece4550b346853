package gate

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.yaml.in/yaml/v3"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

var today = time.Date(2030, 6, 15, 0, 0, 0, 0, time.UTC)

func replayOf(traces []ptrace.Traces, rules *contract.Rules) Replay {
	return func(observe func(*checks.Pass)) ([]record.Chain, error) {
		return engine.Analyze(engine.Options{Analysis: analysis.Options{Observe: observe, Contracts: contract.Fixed(rules)}}, traces, nil), nil
	}
}

func profileOf(t *testing.T, traces []ptrace.Traces) *Profile {
	t.Helper()
	p, err := Study(replayOf(traces, nil))
	require.NoError(t, err)
	return p
}

// jobs gives a run for each thing that planner says of a looked-up job.
func jobs(t *testing.T, said ...string) []ptrace.Traces {
	t.Helper()
	text := "name: jobs\ndomain: test\nlanguage: en\nnote: A test.\nexpect: []\nruns:\n"
	for _, words := range said {
		text += fmt.Sprintf(`
  - request: Please handle the next job.
    turns:
      - agent: planner
        instructions: You brief a colleague.
        steps: [{call: get_job, result: {job_id: JB-7731, dock: north, colour: teal}}, {say: %q}]
      - {agent: driver, instructions: You reply briefly., steps: [{say: Understood.}]}`, words)
	}
	stories, err := story.Parse("jobs.yaml", []byte(text))
	require.NoError(t, err)
	return stories[0].Traces()
}

func times(n int, said string) []string { return slices.Repeat([]string{said}, n) }

const (
	everything = "JB-7731 is the teal one, at dock north."
	noColour   = "JB-7731 is at dock north."
	noDock     = "JB-7731 is the teal one."
)

func TestADraftGivesItsSupport(t *testing.T) {
	draft := strings.Join(strings.Fields(profileOf(t, jobs(t, everything, everything, everything, everything, noColour)).Draft(today)), " ")
	assert.Contains(t, draft, "tools: [get_job] # in 5 of 5 runs")
	assert.Contains(t, draft, "- receiver: driver from: [planner] # in 5 of 5 runs needs: - dock # arrived in 5 of 5 runs "+
		"# Not drafted: colour arrived in only 4 of 5 runs that had it. unchanged: - job_id # arrived unchanged in 5 of 5 runs")
	assert.NotContains(t, draft, "7731", "a draft is committed, so it holds no values")
}

func TestOnlyWhatIsProvedIsDraftedButABaselineMissesTheRest(t *testing.T) {
	vague := jobs(t, times(5, "JB-7731 is on the north side.")...)
	draft := profileOf(t, vague).Draft(today)
	assert.NotContains(t, draft, "- dock")
	assert.Contains(t, draft, "Not drafted: dock arrived only as related words in 5 of 5 runs")

	assert.Empty(t, Faults(compare(t, vague, vague).Chains))
	faults := Faults(compare(t, vague, jobs(t, noDock)).Chains)
	require.Len(t, faults, 1)
	assert.Equal(t, "dock", faults[0].Field)
}

func TestAFewRunsDoNotShowThatEveryRequestHasAField(t *testing.T) {
	assert.Contains(t, profileOf(t, jobs(t, everything, everything)).Draft(today), "- {field: dock, optional: true} ")
}

func TestAKeyThatAModelChoseNeedsSeveralRuns(t *testing.T) {
	const said = `{"job_id": "JB-7731", "urgency": "routine"}`
	assert.NotContains(t, profileOf(t, jobs(t, said)).Draft(today), "urgency")
	assert.Contains(t, profileOf(t, jobs(t, times(runsToRequire, said)...)).Draft(today), "- urgency ")
}

// Faulty stories are included: their faults must end up muted.
func TestEveryDraftPassesItsOwnRuns(t *testing.T) {
	stories, err := story.LoadDir(filepath.Join("..", "..", "testdata", "stories", "tuning"))
	require.NoError(t, err)
	const together = 6
	for group := range slices.Chunk(stories, together) {
		var traces []ptrace.Traces
		for _, s := range group {
			traces = append(traces, s.Traces()...)
		}
		draft := profileOf(t, traces).Draft(today)
		rules, err := contract.Parse("draft.yaml", []byte(draft), clockwork.NewFakeClockAt(today))
		require.NoError(t, err, draft)
		chains, _ := replayOf(traces, rules)(nil)
		assert.Empty(t, Faults(chains), group[0].Name)
		for _, c := range chains {
			for _, use := range c.Contracts {
				assert.Equal(t, record.ContractUse{Name: use.Name}, use, group[0].Name)
			}
		}
	}
}

func TestNamesStayOneString(t *testing.T) {
	for _, name := range []string{"plain_name", "no", "null", "1e5", "007", "2030-01-01", "a: b", "x]\nmutes: [", "# not a comment", "*", "<<", "助手", "a\u2028b", "\x1b[0m"} {
		var read map[string][]any
		require.NoError(t, yaml.Unmarshal([]byte(scalar(name)+": "+list([]string{name})), &read), name)
		assert.Equal(t, map[string][]any{name: {name}}, read)
	}
}

func compare(t *testing.T, good, candidate []ptrace.Traces) Comparison {
	t.Helper()
	baseline := profileOf(t, good)
	rules, err := contract.Compile("", baseline.Extend(contract.File{}), clockwork.NewFakeClock())
	require.NoError(t, err)
	result, err := baseline.Compare(replayOf(candidate, rules))
	require.NoError(t, err)
	return result
}

func TestBaseline(t *testing.T) {
	good := jobs(t, append(times(18, everything), noColour, noColour)...)

	same := compare(t, good, jobs(t, append(times(7, everything), times(3, noColour)...)...))
	assert.True(t, same.Related)
	assert.Empty(t, Faults(same.Chains))
	assert.Empty(t, same.Drifts, "3 of 10 is within chance of 2 of 20")
	assert.Empty(t, same.Changes)

	faults := Faults(compare(t, good, jobs(t, everything, noDock)).Chains)
	require.Len(t, faults, 1)
	assert.Equal(t, "warning baseline dock", fmt.Sprint(faults[0].Severity, " ", faults[0].Reason, " ", faults[0].Field))

	drifts := compare(t, good, jobs(t, times(10, noColour)...)).Drifts
	require.Len(t, drifts, 1)
	assert.Equal(t, "colour survived planner → driver in 18 of 20 runs of the baseline, and in 0 of 10 runs now", drifts[0].Message)
}

func TestAFaultOfTheBaselineFailsOnlyWhenItSpreads(t *testing.T) {
	const mistyped = "JB-7713 is the teal one, at dock north."
	good := jobs(t, append(times(19, everything), mistyped)...)
	require.Len(t, Faults(profileOf(t, good).Chains), 1)
	assert.Empty(t, Faults(compare(t, good, good).Chains))
	assert.Len(t, Faults(compare(t, good, jobs(t, times(10, mistyped)...)).Chains), 1)
}
