package chain_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/input"
)

const testdata = "../../testdata/"

// capture is one labelled run in testdata.
type capture struct {
	traces []ptrace.Traces
	logs   []plog.Logs
	labels struct {
		Handoffs             [][2]string
		Anonymous, Unchecked bool
		Content              string
		Chains               int
		Tokens               int64
	}
}

var loaded = map[string]capture{}

func load(t *testing.T, name string) (c capture) {
	t.Helper()
	if c, ok := loaded[name]; ok {
		return c
	}
	defer func() { loaded[name] = c }()
	labels, err := os.ReadFile(testdata + name + ".labels.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(labels, &c.labels))
	files := []string{testdata + name + ".otlp.jsonl.gz", testdata + name + ".logs.otlp.jsonl.gz"}
	if _, err := os.Stat(files[1]); errors.Is(err, fs.ErrNotExist) {
		files = files[:1]
	}
	require.NoError(t, input.ReadFiles(t.Context(), files, input.FileOptions{}, func(b input.Batch) error {
		c.traces, c.logs = append(c.traces, b.Traces), append(c.logs, b.Logs)
		return nil
	}))
	return c
}

// eachCapture runs a test on every run but those whose agents meet only in a shared store.
func eachCapture(t *testing.T, test func(t *testing.T, name string, c capture)) {
	paths, err := filepath.Glob(testdata + "*/*/*.labels.json")
	require.NoError(t, err)
	require.Greater(t, len(paths), 100)
	for _, path := range paths {
		if name := strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(path), testdata), ".labels.json"); !strings.Contains(name, "renewal") {
			t.Run(name, func(t *testing.T) { test(t, name, load(t, name)) })
		}
	}
}

// read gives a run's steps, each once, in the order in which they ended.
func (c capture) read() (steps []step.Step, logs []step.Log) {
	reader, texts, seen := dialect.NewReader(), &step.Texts{}, map[step.Ref]bool{}
	for _, td := range c.traces {
		for _, rs := range td.ResourceSpans().All() {
			for _, ss := range rs.ScopeSpans().All() {
				for _, span := range ss.Spans().All() {
					if s := reader.Span(texts, rs.Resource(), ss.Scope(), span); !seen[s.Ref] {
						seen[s.Ref], steps = true, append(steps, s)
					}
				}
			}
		}
	}
	for _, ld := range c.logs {
		for _, rl := range ld.ResourceLogs().All() {
			for _, sl := range rl.ScopeLogs().All() {
				for _, rec := range sl.LogRecords().All() {
					if l, ok := reader.Log(texts, rl.Resource(), rec); ok {
						logs = append(logs, l)
					}
				}
			}
		}
	}
	return steps, logs
}

func build(t *testing.T, name string) *chain.Chain {
	steps, logs := load(t, name).read()
	return chain.Build(steps, logs, nil)
}

func TestCapturesMatchTheirLabels(t *testing.T) {
	eachCapture(t, func(t *testing.T, name string, c capture) {
		chains := engine.Analyze(engine.Options{}, c.traces, c.logs)
		found, unchecked, tokens := map[[2]string]bool{}, 0, int64(0)
		for _, result := range chains {
			tokens += result.Tokens.Input + result.Tokens.Output
			for _, h := range result.Handoffs {
				if h.Kind != "return" {
					found[[2]string{h.From, h.To}] = true
				}
				if !h.Checked {
					unchecked++
					assert.NotEmpty(t, h.Fix)
				}
			}
		}
		want := map[[2]string]bool{}
		for _, pair := range c.labels.Handoffs {
			want[pair] = true
		}
		if c.labels.Anonymous {
			assert.Len(t, found, len(want))
		} else if c.labels.Handoffs != nil {
			assert.Equal(t, want, found)
		}
		// The long run overflows the attribute limit, which its labels do not say.
		hidden := c.labels.Unchecked || c.labels.Content == "off" || strings.HasSuffix(name, "clean-long")
		assert.Equal(t, hidden, unchecked > 0, "%d handoffs are unchecked", unchecked)
		if c.labels.Chains > 0 {
			assert.Len(t, chains, c.labels.Chains)
		}
		if c.labels.Tokens > 0 {
			assert.Equal(t, c.labels.Tokens, tokens)
		}
	})
}

func TestOrderOfStepsChangesNothing(t *testing.T) {
	eachCapture(t, func(t *testing.T, _ string, c capture) {
		steps, logs := c.read()
		untouched := slices.Clone(steps)
		want := chain.Build(steps, logs, nil)
		require.Equal(t, untouched, steps)
		rand.New(rand.NewPCG(1, 2)).Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
		assert.Equal(t, want, chain.Build(steps, logs, nil))
	})
}

// Nothing emitted can be taken back, so a handoff between ended turns must outlive the rest of the run.
func TestSettledHandoffsStay(t *testing.T) {
	settled := func(c *chain.Chain) (out []string) {
		for _, h := range c.Handoffs {
			if h.From.Ended && h.To.Ended && h.Blind == nil {
				out = append(out, fmt.Sprint(h.Kind, " ", h.From.Agent, " ", h.From.Ref.Span, " ", h.To.Agent, " ", h.To.Ref.Span))
			}
		}
		return out
	}
	eachCapture(t, func(t *testing.T, _ string, c capture) {
		steps, logs := c.read()
		final := settled(chain.Build(steps, logs, nil))
		for _, last := range steps {
			// Spans that end together are exported together.
			arrived := slices.DeleteFunc(slices.Clone(steps), func(s step.Step) bool { return s.End.Sub(last.End).Milliseconds() >= 2 })
			if partial := chain.Build(arrived, logs, nil); partial != nil {
				require.Subset(t, final, settled(partial), "after %d of %d spans", len(arrived), len(steps))
			}
		}
	})
}

func TestTranscriptsHoldNoEnvelopes(t *testing.T) {
	envelopes := []string{`"lc":`, `"kwargs"`, `[{"text"`, `"type":"text"`, `"type": "text"`, `{"result":`, `"toolUseId"`, "For context:", "CONVERSATION HISTORY", "Calling tools:"}
	eachCapture(t, func(t *testing.T, _ string, c capture) {
		steps, logs := c.read()
		for _, turn := range chain.Build(steps, logs, nil).Turns {
			for _, e := range append(slices.Clone(turn.Entries), chain.Entry{Text: turn.Instructions}, chain.Entry{Text: turn.Answer}) {
				for _, envelope := range envelopes {
					assert.NotContains(t, e.Text, envelope, turn.Agent)
				}
			}
		}
	})
}

// One story, recorded by every current SDK, reads the same.
func TestSDKsAgreeOnOneStory(t *testing.T) {
	eachCapture(t, func(t *testing.T, name string, c capture) {
		if !strings.HasPrefix(name, "sdks/") || !strings.HasSuffix(name, "/faulty") || c.labels.Content == "off" || c.labels.Unchecked {
			return
		}
		steps, logs := c.read()
		turns := chain.Build(steps, logs, nil).Turns
		require.Len(t, turns, 2)
		assert.Equal(t, []string{"given", "called read_chart", "returned read_chart"}, outline(turns[0])[:3])
		assert.Contains(t, turns[0].Entries[2].Text, "penicillin")
		assert.Contains(t, turns[1].Instructions, "prescriber")
		assert.Contains(t, turns[1].Answer, "RX-88213")
		for _, e := range turns[1].Entries {
			assert.NotContains(t, e.Text, "penicillin", "the prescriber's model never saw the allergy")
		}
	})
}

func TestCapturedTranscripts(t *testing.T) {
	for name, want := range map[string][]string{
		"traces/pydantic-ai/claims-dropped":                {"given", "called get_claim", "returned get_claim", "called final_result"},
		"traces/strands-py/airline-clean":                  {"given", "called handoff_to_agent", "said"},
		"traces/vercel-ai/airline-tools-clean-legacy":      {"given", "called flightAgent", "called user_profileAgent", "returned flightAgent", "returned user_profileAgent", "called reservationAgent", "returned reservationAgent", "said"},
		"traces/langgraph-js-openllmetry/claims-dropped":   {"given", "called get_claim", "returned get_claim", "said"},
		"traces/cases/r27-message-logs":                    {"given", "called find_pet", "returned find_pet", "said"},
		"traces/cases/r20-model-calls-twice":               {"given", "called find_pet", "returned find_pet", "said"},
		"traces/cases/r20-nested-twice":                    {"given", "called find_pet", "returned find_pet", "said"},
		"traces/langgraph-js-openinference/claims-dropped": {"given", "called get_claim", "returned get_claim", "said"},
	} {
		assert.Equal(t, want, outline(build(t, name).Turns[0]), name)
	}
}

func TestRelayedHistoryIsInherited(t *testing.T) {
	for _, name := range []string{"traces/adk-js/airline-clean-history", "traces/openai-agents-py-openinference/airline-clean-nested"} {
		turns := build(t, name).Turns
		kinds := outline(turns[len(turns)-1])
		assert.Equal(t, 0, slices.Index(kinds, "given"), name)
		assert.NotContains(t, kinds[1:], "given", name)
		assert.Contains(t, kinds, "inherited result get_profile", name)
	}
}

func TestToolFailuresAreRead(t *testing.T) {
	for name, tool := range map[string]string{
		"traces/adk-js/airline-swallowed":                "book_itinerary", // only the next request tells
		"traces/strands-py/airline-swallowed-latest":     "book_trip",
		"traces/strands-js/airline-swallowed-attributes": "book_itinerary",
		"traces/cases/r10-is-error":                      "migrate",
	} {
		var failed []string
		for _, turn := range build(t, name).Turns {
			for _, e := range turn.Entries {
				if e.Kind == chain.Returned && e.Call.Failure != nil {
					failed = append(failed, e.Call.Name)
					assert.NotEmpty(t, e.Text, name)
				}
			}
		}
		assert.Equal(t, []string{tool}, failed, name)
	}
}

func TestControlFlowIsNoFailure(t *testing.T) {
	for _, name := range []string{"traces/langgraph-js-openinference/airline-clean-history", "traces/cases/r12-parent-command", "traces/cases/r12-graph-interrupt"} {
		for _, turn := range build(t, name).Turns {
			assert.Nil(t, turn.Failure, name)
		}
	}
}

func TestBlindSpotsNameTheirCure(t *testing.T) {
	for name, want := range map[string]string{
		"traces/adk-js/claims-dropped-nocontent":                       "ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS",
		"sdks/adk-default/clean":                                       "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT",
		"sdks/strands-redacted/clean":                                  "gen_ai_unredacted_attributes",
		"traces/strands-py/airline-clean-nocontent":                    "OTEL_SPAN_EVENT_COUNT_LIMIT",
		"traces/pydantic-ai/airline-clean-nocontent":                   "include_content",
		"traces/vercel-ai/claims-dropped-nocontent":                    "recordInputs",
		"traces/langgraph-js-openinference/claims-dropped-nocontent":   "OPENINFERENCE_HIDE_INPUTS",
		"traces/openai-agents-py-openinference/airline-clean-redacted": "OPENINFERENCE_HIDE_INPUTS",
		"traces/cases/r23-input-cut":                                   "OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT",
		"traces/cases/r25-attributes-dropped":                          "OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT",
		"sdks/modes/sk-off":                                            "SEMANTICKERNEL_EXPERIMENTAL_GENAI_ENABLE_OTEL_DIAGNOSTICS_SENSITIVE",
		"sdks/modes/syn-dotnet-cut2048":                                "max_attribute_bytes",
		"traces/cases/r16-no-callee":                                   "traceparent",
	} {
		handoffs := build(t, name).Handoffs
		i := slices.IndexFunc(handoffs, func(h *chain.Handoff) bool { return h.Blind != nil })
		require.GreaterOrEqual(t, i, 0, name)
		assert.Contains(t, handoffs[i].Blind.Fix, want, name)
	}
}

func TestContentIsAwaitedUntilItsLogsCome(t *testing.T) {
	steps, logs := load(t, "traces/cases/r27-detail-logs").read()
	for n := range len(logs) {
		assert.NotNil(t, chain.Build(steps, logs[:n], nil).Handoffs[0].Blind, "with %d logs", n)
	}
	assert.Nil(t, chain.Build(steps, logs, nil).Handoffs[0].Blind)
}

// ADK nests each agent inside the one before, so no agent's span arrives while a loop goes on.
func TestNestedTransfersShowWhileTheRunGoesOn(t *testing.T) {
	steps, _ := load(t, "traces/adk-js/airline-clean-history").read()
	end := slices.MaxFunc(steps, func(a, b step.Step) int { return a.End.Compare(b.End) }).End
	c := chain.Build(slices.DeleteFunc(steps, func(s step.Step) bool { return end.Sub(s.End).Milliseconds() < 10 }), nil, nil)
	assert.False(t, c.Ended)
	assert.Subset(t, edges(c), []string{"flight transfer user_profile", "user_profile transfer reservation"})
}

func TestWrapperThatLosesStateIsATurn(t *testing.T) {
	assert.Equal(t,
		[]string{"write_notice delegate drafter", "drafter return write_notice", "write_notice sequence publisher"},
		edges(build(t, "traces/cases/r03-wrapper-loses-key")))
}
