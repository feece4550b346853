package engine

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
)

// relay is three agents that take ten seconds each.
func (s *script) relay() spans {
	const before, after = `{"order_id": "ORD-55120", "total": 8400}`, `{"order_id": "ORD-55120", "status": "cleared"}`
	slowly := func(name, given, answer string) func() spans {
		return s.agentOf(name, s.chat(given, answer), s.pause(10*time.Second))
	}
	return s.plain(slowly("intake", before, before), slowly("billing", before, before+" "+after), slowly("shipper", after, "Shipped."))()
}

// pause is a plain span that lasts for a while.
func (s *script) pause(d time.Duration) func() spans {
	return func() spans {
		written := s.plain()()
		s.now = s.now.Add(d)
		written.top().SetEndTimestamp(pcommon.NewTimestampFromTime(s.now))
		return written
	}
}

// whys lists every reason for which a chain is not fully checked.
func whys(c record.Chain) (all []string) {
	if c.Unchecked != "" {
		return []string{c.Unchecked}
	}
	for _, gap := range c.Gaps {
		all = append(all, gap.Why)
	}
	for _, h := range c.Handoffs {
		if !h.Checked {
			all = append(all, h.Why)
		}
	}
	return all
}

func TestARunIsMarkedByItsShape(t *testing.T) {
	for name, tc := range map[string]struct {
		keep func(spans) spans
		want []string
	}{
		"whole":            {func(s spans) spans { return s }, nil},
		"the first agents": {func(s spans) spans { return s[:6] }, []string{noEnd.Why}},
		"the last agents":  {func(s spans) spans { return s[3:] }, []string{noBeginning.Why}},
		"no middle agent":  {func(s spans) spans { return slices.Concat(s[:3], s[6:]) }, []string{noMiddle.Why}},
		"called by a process that does not report here": {func(s spans) spans {
			s.top().SetKind(ptrace.SpanKindServer)
			s.top().SetParentSpanID(pcommon.SpanID{9})
			return s
		}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			sent := tc.keep(newScript(0).relay())
			r := newRig(Options{})
			r.send(sent)
			live := record.Fold(r.wait(time.Hour))
			for _, chains := range [][]record.Chain{live, Analyze(Options{}, sent, nil)} {
				require.Len(t, chains, 1)
				assert.Equal(t, tc.want, whys(chains[0]))
				assert.False(t, chains[0].Flagged)
			}
		})
	}
}

func TestAWaitWithASpanAroundItIsNoHole(t *testing.T) {
	s := newScript(0)
	const request = `Book Rex. {"name": "Rex", "drug_allergy": "penicillin"}`
	run := s.plain(s.pause(time.Minute), s.agent("reception", request, request), s.pause(time.Minute), s.agent("scheduler", "Book Rex.", "Booked."))()
	c := Analyze(Options{}, run, nil)[0]
	assert.Empty(t, whys(c))
	assert.True(t, c.Flagged)
}

func TestASlowStartIsNoHole(t *testing.T) {
	s := newScript(0)
	wait := func(then func() spans) func() spans {
		return func() spans { s.now = s.now.Add(8 * time.Second); return then() }
	}
	workflow := func() spans {
		return s.span("clinic", map[string]any{"gen_ai.operation.name": "invoke_workflow"}, s.agentOf("reception", wait(s.chat("Book Rex.", "Booked."))))
	}
	assert.Empty(t, whys(Analyze(Options{}, s.plain(wait(workflow))(), nil)[0]))
}

func TestAGraphsFirstStepHasNothingBeforeIt(t *testing.T) {
	for number, want := range map[string][]string{"1": nil, "2": {noBeginning.Why}} {
		s := newScript(0)
		run := s.span("clinic", map[string]any{"openinference.span.kind": "CHAIN"}, func() spans {
			s.now = s.now.Add(8 * time.Second)
			metadata := `{"langgraph_node": "reception", "langgraph_step": ` + number + `}`
			return s.span("reception", map[string]any{"openinference.span.kind": "CHAIN", "metadata": metadata}, s.chat("Book Rex.", "Booked."))
		})
		assert.Equal(t, want, whys(Analyze(Options{}, run, nil)[0]), "step %s", number)
	}
}

func TestAnAgentThatWasGivenTheWorkflowsInputHasNothingBeforeIt(t *testing.T) {
	for input, want := range map[string][]string{"Book Rex.": nil, `{"request": "Book Rex."}`: nil, "My dog has a bad tooth.": {noBeginning.Why}} {
		s := newScript(0)
		messages := fmt.Sprintf(`[{"role":"user","parts":[{"type":"text","content":%q}]}]`, input)
		run := s.span("clinic", map[string]any{"gen_ai.operation.name": "invoke_workflow", "gen_ai.input.messages": messages}, func() spans {
			s.now = s.now.Add(8 * time.Second)
			return s.agent("reception", "Book Rex.", "Booked.")()
		})
		assert.Equal(t, want, whys(Analyze(Options{}, run, nil)[0]), input)
	}
}

func TestAnAgentInAnotherProcessMayComeABatchLate(t *testing.T) {
	r, run := newRig(Options{}), newScript(0).relay()
	r.send(slices.Concat(run[:3], run[6:]))
	r.wait(5500 * time.Millisecond)
	r.send(run[3:6])
	chains := record.Fold(r.wait(time.Hour))
	require.Len(t, chains, 1)
	assert.Equal(t, []string{"intake>billing", "billing>shipper"}, hops(chains[0]))
	assert.Empty(t, whys(chains[0]))
}

func TestARunEvictedBeforeALateBatchBlamesNobody(t *testing.T) {
	r, s := newRig(Options{}), newScript(0)
	const request = `Book Rex. {"name": "Rex", "drug_allergy": "penicillin"}`
	run := s.plain(s.agent("reception", request, request), s.agent("clerk", request, "Book Rex."), s.agent("scheduler", "Book Rex.", "Booked."))()
	r.send(slices.Concat(run[:2], run[4:]))
	r.evict(listed(&r.open), r.now)
	chains := r.finish()
	require.Len(t, chains, 1)
	assert.Equal(t, []string{closedEarly.Why}, whys(chains[0]))
	assert.False(t, chains[0].Flagged)
}

func TestBothHalvesOfAPausedRunAreMarked(t *testing.T) {
	r, run := newRig(Options{}), newScript(0).relay()
	r.send(run[:6])
	r.wait(3 * time.Hour)
	r.send(run[6:])
	chains := record.Fold(append(r.records, r.wait(time.Hour)...))
	require.Len(t, chains, 2)
	assert.ElementsMatch(t, []string{noEnd.Why, partReleased.Why}, append(whys(chains[0]), whys(chains[1])...))
}

func TestARunThatAShutdownCutsSaysSo(t *testing.T) {
	r := newRig(Options{})
	r.send(newScript(0).relay()[:6])
	assert.Equal(t, stoppedMidway, r.finish()[0].Unchecked)
}

func TestALiveFindingWaitsABatchForItsAgentsName(t *testing.T) {
	loop := func() spans {
		s := newScript(0)
		work := []func() spans{s.chat("Is it ready?", "")}
		for range 8 {
			work = append(work, s.tool("status", `{"job":"J-1042"}`, "no such job"))
		}
		return s.agentOf("watcher", work...)()
	}
	named := func(records []record.Record) (agents []string) {
		for _, rec := range records {
			if rec.Finding != nil && rec.Finding.Kind == record.Loop {
				agents = append(agents, rec.Finding.Agent)
			}
		}
		return agents
	}
	r, run := newRig(Options{}), loop()
	r.send(run[:len(run)-1])
	assert.Empty(t, named(r.wait(afterGrace+4*time.Second)))
	r.send(run[len(run)-1:])
	assert.Equal(t, []string{"watcher"}, named(r.wait(time.Minute)))

	r = newRig(Options{})
	r.send(run[:len(run)-1])
	assert.Len(t, named(r.wait(2*afterGrace)), 1, "a loop that goes on is still reported")
}

func TestAnAgentWhoseLastCallIsLostIsNotBlamed(t *testing.T) {
	for wait, marked := range map[time.Duration]bool{0: false, 2 * time.Second: true} {
		s := newScript(0)
		reply := func() spans { s.now = s.now.Add(wait); return s.plain()() }
		run := s.agentOf("reception", s.chat("Book Rex.", ""), s.tool("find_pet", "{}", "Rex, 4 years"), reply)()
		spanOf(run[0]).Attributes().PutStr("gen_ai.output.messages", `[{"role":"assistant","parts":[{"type":"tool_call","name":"find_pet","arguments":{}}]}]`)
		assert.Equal(t, marked, !Analyze(Options{}, run, nil)[0].FullyChecked(), wait)
	}
}

func TestTheLaterHalfOfARunIsNeitherGreenNorBlamed(t *testing.T) {
	for _, name := range []string{"claims-clean", "airline-clean"} {
		run, _ := readRun(t, "../../testdata/traces/strands-py/"+name+".otlp.jsonl.gz")
		slices.SortStableFunc(run, func(a, b ptrace.Traces) int { return cmp.Compare(spanOf(a).EndTimestamp(), spanOf(b).EndTimestamp()) })
		whole := Analyze(Options{}, run, nil)[0]
		for cut := range run {
			for _, c := range Analyze(Options{}, run[cut:], nil) {
				assert.False(t, c.Flagged, "%s from span %d: %v", name, cut, c.RootCause)
				if len(c.Agents) < len(whole.Agents) {
					assert.False(t, c.FullyChecked(), "%s from span %d", name, cut)
				}
			}
		}
	}
}
