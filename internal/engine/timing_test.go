package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/record"
)

func TestAChainClosesAfterThePatienceThatItsShapeCallsFor(t *testing.T) {
	timing := DefaultTiming()
	for name, tc := range map[string]struct {
		spoil func(spans) spans
		want  time.Duration
	}{
		"whole":            {func(s spans) spans { return s }, timing.Grace},
		"a parent missing": {func(s spans) spans { return append(s[:3], s[4]) }, timing.Lateness},
		"content yet to come": {func(s spans) spans {
			spanOf(s[2]).Attributes().Remove("gen_ai.input.messages")
			spanOf(s[2]).Attributes().Remove("gen_ai.output.messages")
			return s
		}, timing.Lateness},
		"the root in another process": {func(s spans) spans {
			s.top().SetKind(ptrace.SpanKindServer)
			s.top().SetParentSpanID(pcommon.SpanID{9})
			return s
		}, timing.Lateness},
		"work after the root's end": {func(s spans) spans {
			s.top().SetEndTimestamp(s.top().StartTimestamp() + 1)
			return s
		}, timing.Lateness},
		"no root": {func(s spans) spans { return s[:4] }, timing.Idle},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(Options{})
			r.send(tc.spoil(newScript(0).visit()))
			assert.Empty(t, summaries(r.wait(tc.want-time.Millisecond)))
			assert.Equal(t, 1, r.Stats().Open)
			assert.Len(t, summaries(r.wait(time.Millisecond)), 1)
			assert.Zero(t, r.Stats().Open)
		})
	}
}

func TestAFindingThatIsCertainIsOutBeforeTheRoot(t *testing.T) {
	r, visit := newRig(Options{}), newScript(0).faultyVisit()
	r.send(visit[:4])
	early := r.wait(afterGrace)
	require.Len(t, early, 2)
	assert.Equal(t, "scheduler", early[0].Handoff.To)
	assert.Equal(t, "drug_allergy", early[1].Finding.Field)

	r.send(visit[4:])
	late := r.wait(afterGrace)
	require.Len(t, late, 1)
	assert.Equal(t, early[0].ChainID, late[0].Summary.Revision)
	assert.Equal(t, early[1].Finding.ID, late[0].Summary.RootCause.FindingID)
}

func TestARunWhoseRootHasComeIsAnalysedOnlyWhenItCloses(t *testing.T) {
	r, visit := newRig(Options{}), newScript(0).faultyVisit()
	for _, piece := range []spans{visit[:2], visit[2:4], visit[4:]} {
		r.send(piece)
		assert.Empty(t, r.wait(5*time.Second))
	}
	assert.Len(t, r.wait(2*time.Second), 3)
}

func TestAnOpenRunIsAnalysedAgainOnlyWhenAFindingMayHaveSettled(t *testing.T) {
	r, s := newRig(Options{}), newScript(0)
	work := s.agentOf("clerk", s.chat("Hello", "One moment"), s.tool("find_order", "{}", "none"), s.tool("find_customer", "{}", "none"), s.tool("find_order", "{}", "none"))()
	for i, want := range []bool{false, false, false, true, true} {
		r.send(work[i : i+1])
		run := r.traces[work.top().TraceID()].run
		assert.Equal(t, want, r.analyseOpen(run, run.build(&r.responses)) != nil, "after span %d", i)
	}
}

func TestResentSpansAddNothing(t *testing.T) {
	r, visit := newRig(Options{}), newScript(0).visit()
	r.send(visit)
	r.send(visit)
	require.Len(t, r.wait(time.Minute), 2)
	r.send(visit)
	assert.Empty(t, r.wait(time.Hour))
	require.Empty(t, r.traces, "the content should have been released")
	r.send(visit)
	assert.Empty(t, r.wait(time.Hour))
	assert.Zero(t, r.Stats().Late)
}

func TestALateAgentRevisesTheSummary(t *testing.T) {
	r, visit := newRig(Options{}), newScript(0).visit()
	r.send(spans{visit[0], visit[1], visit[4]})
	first := summaries(r.wait(time.Minute))
	r.send(visit[2:4])
	second := summaries(r.wait(time.Minute))
	require.Len(t, first, 1)
	require.Len(t, second, 1)

	assert.Equal(t, first[0].ID, first[0].Revision)
	assert.Equal(t, []string{first[0].Revision}, second[0].Supersedes)
	assert.NotEqual(t, first[0].Revision, second[0].Revision)
	usage := func(agent string) []record.Usage {
		return []record.Usage{{Agent: agent, Model: "small", Tokens: record.Tokens{Input: 100, Output: 10}}}
	}
	assert.Equal(t, record.Increase{Chains: 1, Usage: usage("reception")}, first[0].Increase)
	assert.Equal(t, record.Increase{Usage: usage("scheduler")}, second[0].Increase)
	assert.Equal(t, 2, r.Stats().Late)

	chains := r.finish()
	require.Len(t, chains, 1)
	assert.Equal(t, []string{"reception>scheduler"}, hops(chains[0]))
}

func TestTokensAreNotCountedAgainWhenTheirAgentGetsItsName(t *testing.T) {
	r, visit := newRig(Options{}), newScript(0).visit()
	r.send(spans{visit[0], visit[1], visit[2], visit[4]})
	r.wait(time.Minute)
	r.send(visit[3:4])
	r.wait(time.Minute)
	var input int64
	for _, s := range summaries(r.records) {
		for _, u := range s.Increase.Usage {
			input += u.Tokens.Input
		}
	}
	assert.EqualValues(t, 200, input)
}

func TestAPlainSpanThatLeadsToNoAgentReopensNothing(t *testing.T) {
	r, s := newRig(Options{}), newScript(0)
	visit := s.visit()
	r.send(visit)
	r.wait(time.Minute)
	query := s.plain()()
	query.top().SetParentSpanID(visit.top().SpanID())
	r.send(query)
	assert.Zero(t, r.Stats().Open)
}

func TestPlainSpansConnectAgentsWhicheverComesFirst(t *testing.T) {
	s := newScript(0)
	callee := s.agent("scheduler", "Book Rex.", "Booked.")
	all := s.agentOf("reception", s.chat("Book Rex.", "Asking."), s.tool("ask", `{"task":"Book Rex."}`, "Booked.", s.plain(s.plain(callee))))()
	var plain, rest spans
	for _, td := range all {
		if spanOf(td).Name() == "work" {
			plain = append(plain, td)
		} else {
			rest = append(rest, td)
		}
	}
	for _, order := range [][]spans{{plain, rest}, {rest, plain}} {
		r := newRig(Options{})
		r.send(order[0])
		r.wait(time.Second)
		r.send(order[1])
		chains := record.Fold(r.wait(afterGrace))
		require.Len(t, chains, 1)
		require.NotEmpty(t, chains[0].Handoffs)
		assert.Equal(t, "delegate", chains[0].Handoffs[0].Kind)
		assert.Zero(t, r.Stats().Open)
	}
}

func TestTracesWithoutAgentsLeaveNothing(t *testing.T) {
	r := newRig(Options{MaxBytes: 16 << 20})
	for i := range 10_000 {
		s := newScript(i)
		r.send(s.plain(s.plain())())
	}
	assert.Empty(t, r.traces)
	assert.LessOrEqual(t, r.Stats().Bytes, r.budget.Recent)
	assert.Empty(t, r.finish())
}

func TestAddedSpansAreNotAnalysedAgain(t *testing.T) {
	r := newRig(Options{})
	r.send(newScript(0).visit())
	records := r.wait(time.Minute)
	require.NotEmpty(t, records)
	assert.True(t, assemble.TakeTraces(r.opts.Reader, record.ToSpans(records)).Empty())
}

func TestALongRunIsAnalysedOnlyAFewTimes(t *testing.T) {
	r, s := newRig(Options{}), newScript(0)
	const batches = 1000
	analysed, last := 0, time.Time{}
	for range batches {
		turn := s.agent("worker", "Go on.", "Done.")()
		turn.top().SetParentSpanID(pcommon.SpanID{9})
		r.send(turn)
		r.wait(3 * time.Second)
		if run := r.traces[s.trace].run; run.analysedAt != last {
			analysed, last = analysed+run.analysedSize, run.analysedAt
		}
	}
	// From scratch at each batch, it would be a thousand times the batches.
	assert.Less(t, analysed, 40*batches)
	assert.Len(t, r.finish(), 1)
}

func TestARunThatIsNeverQuietStillGetsItsFindings(t *testing.T) {
	r, s := newRig(Options{}), newScript(0)
	visit := s.faultyVisit()
	r.send(visit[:4])
	for range 16 {
		call := s.chat("Go on.", "Working.")()
		call.top().SetParentSpanID(pcommon.SpanID{9})
		r.send(call)
		r.wait(time.Second)
	}
	chains := record.Fold(r.records)
	require.Len(t, chains, 1)
	assert.True(t, chains[0].Flagged)
}

func TestBlindSpotsAreReportedWithTheirService(t *testing.T) {
	services := map[string]bool{}
	r := newRig(Options{OnBlind: func(service string, blind step.Blind) { services[service] = blind.Fix != "" }})
	r.send(newScript(0).visit())
	r.wait(time.Minute)
	assert.Empty(t, services)

	dark := newScript(1).visit()
	spanOf(dark[2]).Attributes().Remove("gen_ai.input.messages")
	spanOf(dark[2]).Attributes().Remove("gen_ai.output.messages")
	r.send(dark)
	r.wait(time.Minute)
	assert.Equal(t, map[string]bool{"clinic": true}, services)
}
