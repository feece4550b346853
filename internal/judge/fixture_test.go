package judge_test

import (
	"fmt"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/judge/judgetest"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

// The rest of a story, after its name.
const (
	healthy = `request: Where is my parcel?
turns: [{agent: clerk, instructions: You track parcels., steps: [{call: track, result: {state: sorted}}, {say: It is being sorted.}]}]`

	// lossy drops a field that no rule has a reason to flag.
	lossy = `request: Please plan my dinner party.
turns:
- {agent: host, instructions: You collect the details., steps: [{call: get_guests, result: {guests: 8, kitchen_equipment: a single camping stove}}, {say: There are 8 guests.}]}
- {agent: chef, instructions: You write menus., steps: [{say: I suggest a roast for 8 guests.}]}`

	// faulty drops a field that the receiver's instructions name.
	faulty = `request: Please plan my dinner party.
turns:
- {agent: host, instructions: You collect the details., steps: [{call: get_guests, result: {guests: 8, allergies: peanuts}}, {say: There are 8 guests.}]}
- {agent: chef, instructions: You write menus. Mind the allergies., steps: [{say: I suggest satay for 8 guests.}]}`
)

func traceOf(t testing.TB, number int, text string) ptrace.Traces {
	t.Helper()
	stories, err := story.Parse("test", fmt.Appendf(nil, "name: run-%d\ndomain: test\nlanguage: en\nexpect: []\n%s\n", number, text))
	require.NoError(t, err)
	return stories[0].Traces()[0]
}

func tracesOf(t testing.TB, n int, text string) (traces []ptrace.Traces) {
	for i := range n {
		traces = append(traces, traceOf(t, i, text))
	}
	return traces
}

// bench is a judge of every chain, its server and its clock.
type bench struct {
	*judge.Judge
	server *judgetest.Server
	clock  *clockwork.FakeClock
}

func newBench(t *testing.T, change func(*judge.Config), replies ...judgetest.Reply) bench {
	b := bench{server: judgetest.NewServer(t, replies...), clock: clockwork.NewFakeClock()}
	cfg := judge.DefaultConfig()
	cfg.Client.Endpoint, cfg.Model, cfg.SamplingPercentage, cfg.Concurrency = b.server.Endpoint, "m", 100, 1
	if change != nil {
		change(&cfg)
	}
	require.NoError(t, cfg.Validate())
	var err error
	b.Judge, err = judge.New(cfg, nil, componenttest.NewNopTelemetrySettings(), b.clock)
	require.NoError(t, err)
	require.NoError(t, b.Start(t.Context(), nil))
	t.Cleanup(b.Stop)
	return b
}

func (b bench) analyze(traces ...ptrace.Traces) []record.Chain {
	return engine.Analyze(engine.Options{Judge: b.Judge}, traces, nil)
}

// inBackground is analyze for a test that must move the clock meanwhile.
func (b bench) inBackground(traces ...ptrace.Traces) <-chan []record.Chain {
	done := make(chan []record.Chain, 1)
	go func() { done <- b.analyze(traces...) }()
	return done
}

func spansOf(td ptrace.Traces) ptrace.SpanSlice {
	return td.ResourceSpans().At(0).ScopeSpans().At(0).Spans()
}
