package chain_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
)

// spans builds steps for a test. Times are in tenths of a second.
type spans struct {
	steps []*step.Step
	trace byte
}

var (
	none = &step.Step{}
	off  = &step.Blind{Why: "content capture is off", Fix: "turn it on"}
)

func at(tenths int) time.Time {
	return time.Unix(0, 0).Add(time.Duration(tenths) * 100 * time.Millisecond)
}

func (s *spans) add(kind step.Kind, name string, parent *step.Step, start, end int) *step.Step {
	st := &step.Step{Kind: kind, Name: name, Parent: parent.Ref.Span, Start: at(start), End: at(end), Service: "app", SDK: "test", Off: off}
	st.Ref.Trace = pcommon.TraceID{s.trace + 1}
	binary.BigEndian.PutUint64(st.Ref.Span[:], uint64(len(s.steps)+1))
	s.steps = append(s.steps, st)
	return st
}

func (s *spans) model(parent *step.Step, start, end int, reply *step.Message, input ...*step.Message) *step.Step {
	m := s.add(step.Model, "gpt", parent, start, end)
	m.Input, m.Output = input, []*step.Message{reply}
	return m
}

func (s *spans) tool(parent *step.Step, start, end int, name, arguments, result string) *step.Step {
	t := s.add(step.Tool, name, parent, start, end)
	t.Input, t.Output = []*step.Message{calls(name, arguments)}, []*step.Message{returns(result)}
	return t
}

// agent adds an agent with one model call.
func (s *spans) agent(name string, parent *step.Step, start, end int, given, answer string) *step.Step {
	a := s.add(step.Agent, name, parent, start, end)
	s.model(a, start, end, says(answer), user(given))
	return a
}

func (s *spans) values(without ...*step.Step) (steps []step.Step) {
	for _, st := range s.steps {
		if !slices.Contains(without, st) {
			steps = append(steps, *st)
		}
	}
	return steps
}

func (s *spans) build(joins ...chain.Join) *chain.Chain { return chain.Build(s.values(), nil, joins) }

func message(role step.Role, kind step.PartKind, text string) *step.Message {
	return &step.Message{Role: role, Parts: []step.Part{step.NewPart(kind, text)}}
}

func user(text string) *step.Message    { return message(step.User, step.Text, text) }
func says(text string) *step.Message    { return message(step.Assistant, step.Text, text) }
func returns(text string) *step.Message { return message(step.User, step.Result, text) }

func calls(name, arguments string) *step.Message {
	m := message(step.Assistant, step.Call, arguments)
	m.Parts[0].Name = name
	m.Parts[0].Target, _ = strings.CutPrefix(name, "transfer_to_")
	if m.Parts[0].Target == name {
		m.Parts[0].Target = ""
	}
	return m
}

func edges(c *chain.Chain) (out []string) {
	for _, h := range c.Handoffs {
		out = append(out, fmt.Sprint(h.From.Agent, " ", h.Kind, " ", h.To.Agent))
	}
	return out
}

func outline(t *chain.Turn) (out []string) {
	for _, e := range t.Entries {
		if e.Call != nil {
			e.Tool = e.Call.Name
		}
		out = append(out, strings.TrimSpace([]string{"given", "inherited", "inherited result", "said", "called", "returned"}[e.Kind]+" "+e.Tool))
	}
	return out
}

func TestNoWorkIsNoChain(t *testing.T) {
	var s spans
	root := s.add(step.Plain, "", none, 0, 9)
	assert.Nil(t, s.build())
	s.tool(root, 1, 2, "lookup", "{}", "a tool server's own trace")
	assert.Nil(t, s.build())
}

func TestFanOutAndIn(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 50)
	s.agent("plan", root, 0, 10, "the request", "the whole plan")
	s.agent("soil", root, 10, 20, "the whole plan", "clay with gravel")
	s.agent("water", root, 10, 30, "the whole plan", "a high water table")
	s.agent("drains", root, 21, 29, "clay with gravel", "two land drains")
	s.agent("report", root, 30, 40, "two land drains, a high water table", "done")
	assert.ElementsMatch(t,
		[]string{"plan sequence soil", "plan sequence water", "soil sequence drains", "drains sequence report", "water sequence report"},
		edges(s.build()))
}

func TestWideFanOut(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 50)
	s.agent("plan", root, 0, 10, "the request", "the whole plan")
	for range 300 {
		s.agent("worker", root, 10, 20, "the whole plan", "done")
	}
	assert.Equal(t, slices.Repeat([]string{"plan sequence worker"}, 300), edges(s.build()))
}

func TestFanOutThatRunsInTurn(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 50)
	s.agent("plan", root, 0, 10, "the request", "the whole plan")
	s.agent("soil", root, 10, 20, "the whole plan", "clay with gravel")
	s.agent("water", root, 20, 30, "the whole plan", "a high water table")
	assert.Equal(t, []string{"plan sequence soil", "plan sequence water"}, edges(s.build()))
}

func TestParallelPipelinesKeepApart(t *testing.T) {
	var s spans
	root := s.add(step.Agent, "parallel", none, 0, 50)
	left, right := s.add(step.Agent, "left", root, 0, 40), s.add(step.Agent, "right", root, 0, 40)
	s.agent("a", left, 0, 10, "go", "1")
	s.agent("c", right, 0, 11, "go", "2")
	s.agent("b", left, 12, 20, "go", "3")
	s.agent("d", right, 13, 20, "go", "4")
	assert.Equal(t, []string{"a sequence b", "c sequence d"}, edges(s.build()))
}

func TestConversationIsOneTurnAndABatchIsNot(t *testing.T) {
	var s spans
	root := s.add(step.Plain, "", none, 0, 50)
	s.agent("clerk", root, 0, 10, "yes", "Shall I renew it?")
	second := s.add(step.Agent, "clerk", root, 10, 20)
	s.model(second, 10, 20, says("Renewed."), user("yes"), says("Shall I renew it?"), user("yes"))
	s.agent("clerk", root, 20, 30, "Another reader's loan", "Due on Friday.")
	c := s.build()
	require.Len(t, c.Turns, 2)
	assert.Equal(t, []string{"given", "said", "given", "said"}, outline(c.Turns[0]))
	assert.Equal(t, "Renewed.", c.Turns[0].Answer)
	assert.Empty(t, c.Handoffs)
}

func TestIdenticalCallsAreEachKept(t *testing.T) {
	for _, window := range []int{2, 100} {
		var s spans
		agent := s.add(step.Agent, "watcher", none, 0, 100)
		var history []*step.Message
		for i := range 4 {
			s.model(agent, 10*i, 10*i+4, calls("status", "{}"), append([]*step.Message{user("watch")}, history[max(0, len(history)-window):]...)...)
			s.tool(agent, 10*i+5, 10*i+9, "status", "{}", "pending")
			history = append(history, calls("status", "{}"), returns("pending"))
		}
		want := append([]string{"given"}, slices.Repeat([]string{"called status", "returned status"}, 4)...)
		assert.Equal(t, want, outline(s.build().Turns[0]), "history of %d messages", window)
	}
}

func TestResultCountsAsTheModelSawIt(t *testing.T) {
	var s spans
	agent := s.add(step.Agent, "clerk", none, 0, 30)
	request, shown := calls("loan", "{}"), returns("due Friday")
	request.Parts[0].ID, shown.Parts[0].ID = "c1", "c1"
	s.model(agent, 0, 9, request, user("when?"))
	s.tool(agent, 10, 19, "loan", "{}", "due Friday, with a fine of 3")
	s.model(agent, 20, 29, says("Friday"), user("when?"), request, shown)
	assert.Equal(t, "due Friday", s.build().Turns[0].Entries[2].Text)
}

func TestTurnShowsBeforeItsSpanArrives(t *testing.T) {
	var s spans
	agent := s.add(step.Agent, "watcher", none, 0, 100)
	s.model(agent, 0, 4, calls("status", "{}"), user("watch")).Owner = "watcher"
	s.tool(agent, 5, 9, "status", "{}", "pending")
	c := chain.Build(s.values(agent), nil, nil)
	require.Len(t, c.Turns, 1)
	turn := c.Turns[0]
	assert.Equal(t, "watcher", turn.Agent)
	assert.Equal(t, agent.Ref, turn.Ref)
	assert.False(t, turn.Ended || c.Ended)
	assert.Equal(t, []string{"given", "called status", "returned status"}, outline(turn))
	assert.True(t, s.build().Ended)
}

func TestRunningAgentIsOneTurnWhicheverCyclesHaveArrived(t *testing.T) {
	var s spans
	agent := s.add(step.Agent, "watcher", none, 0, 100)
	var cycles []*step.Step
	history := []*step.Message{user("watch")}
	for i := range 4 {
		cycles = append(cycles, s.add(step.Cycle, "", agent, 10*i, 10*i+9))
		s.model(cycles[i], 10*i, 10*i+4, calls("status", "{}"), history...)
		s.tool(cycles[i], 10*i+5, 10*i+9, "status", "{}", "pending")
		history = append(slices.Clip(history), calls("status", "{}"), returns("pending"))
	}
	for arrived := range len(cycles) + 1 {
		c := chain.Build(s.values(append(cycles[arrived:], agent)...), nil, nil)
		require.Len(t, c.Turns, 1, "with %d cycles", arrived)
		assert.Len(t, c.Turns[0].Entries, 9)
	}
}

func TestUnexportedParentsAreBridged(t *testing.T) {
	var s spans
	agent := s.add(step.Agent, "clerk", none, 0, 30)
	filtered := s.add(step.Plain, "", agent, 0, 30)
	s.model(filtered, 1, 9, says("Friday"), user("when?"))
	c := chain.Build(s.values(filtered), nil, nil)
	require.Len(t, c.Turns, 1)
	assert.Equal(t, "Friday", c.Turns[0].Answer)
}

func TestModelCallsWithoutAgents(t *testing.T) {
	var s spans
	root := s.add(step.Plain, "", none, 0, 50)
	s.model(root, 0, 9, says("safe"), user("the request")).Instructions = "You are a guardrail."
	s.model(root, 10, 19, says("a long summary"), user("the request")).Instructions = "You summarise."
	s.model(root, 20, 29, says("approve"), user("Decide: a long summary")).Instructions = "You decide."
	c := s.build()
	require.Len(t, c.Turns, 3)
	require.Len(t, c.Handoffs, 1, "order alone does not link model calls")
	assert.Same(t, c.Turns[1], c.Handoffs[0].From)
	assert.Regexp(t, `^agent-[0-9a-f]{4}$`, c.Turns[1].Agent)
}

func TestModelInsideAToolIsACallee(t *testing.T) {
	var s spans
	agent := s.add(step.Agent, "editor", none, 0, 30)
	s.model(agent, 0, 9, calls("translate", "the text"), user("translate the text"))
	s.model(s.tool(agent, 10, 20, "translate", "the text", "der Text"), 11, 19, says("der Text"), user("the text"))
	c := s.build()
	assert.Equal(t, []string{"editor delegate translate", "translate return editor"}, edges(c))
	assert.Equal(t, []string{"given", "called translate", "returned translate"}, outline(c.Turns[0]))
	assert.Same(t, c.Turns[0], c.Turns[1].Caller)
}

func TestToolNodeBelongsToTheNodeThatAsked(t *testing.T) {
	var s spans
	graph := s.add(step.Workflow, "", none, 0, 30)
	s.model(s.add(step.Node, "assistant", graph, 0, 9), 0, 9, calls("loan", "{}"), user("when?"))
	s.tool(s.add(step.Node, "action", graph, 10, 19), 10, 19, "loan", "{}", "Friday")
	s.model(s.add(step.Node, "assistant", graph, 20, 29), 20, 29, says("On Friday."), user("when?"), calls("loan", "{}"), returns("Friday"))
	s.add(step.Node, "format", graph, 29, 30)
	c := s.build()
	require.Len(t, c.Turns, 1)
	assert.Equal(t, []string{"given", "called loan", "returned loan", "said"}, outline(c.Turns[0]))
}

func TestSupervisorGetsControlBack(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 50)
	s.model(s.add(step.Agent, "lead", root, 0, 9), 0, 9, calls("transfer_to_loans", `{"why":"a loan"}`), user("when?"))
	s.agent("loans", root, 10, 19, "when?", "Friday")
	s.agent("lead", root, 20, 29, "when? Friday", "On Friday.")
	c := s.build()
	assert.Equal(t, []string{"lead transfer loans", "loans return lead"}, edges(c))
	assert.True(t, c.Handoffs[0].Call.Control)
	assert.Equal(t, []string{`{"why":"a loan"}`}, c.Handoffs[0].Sent)
}

func TestTransferOfMoneyIsWork(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 50)
	teller := s.add(step.Agent, "teller", root, 0, 20)
	s.model(teller, 0, 9, calls("transfer_to_savings", `{"amount":5}`), user("save 5"))
	s.tool(teller, 10, 19, "transfer_to_savings", `{"amount":5}`, "moved")
	s.agent("auditor", root, 20, 29, "moved", "fine")
	c := s.build()
	assert.Equal(t, []string{"teller sequence auditor"}, edges(c))
	assert.False(t, c.Turns[0].Entries[1].Call.Control)
}

func TestSpanLevelContentIsEnough(t *testing.T) {
	var s spans
	lead := s.add(step.Agent, "lead", none, 0, 30)
	helper := s.add(step.Agent, "helper", lead, 10, 20)
	lead.Input, lead.Output = []*step.Message{user("when?")}, []*step.Message{says("On Friday.")}
	helper.Input, helper.Output = []*step.Message{user("loan 7")}, []*step.Message{says("Friday")}
	c := s.build()
	assert.Equal(t, []string{"lead delegate helper", "helper return lead"}, edges(c))
	assert.Equal(t, []string{"given", "called helper", "returned helper", "said"}, outline(c.Turns[0]))
	assert.Nil(t, c.Handoffs[0].Blind)
}

func TestUnrecordedReplyIsNotAnEmptyOne(t *testing.T) {
	var s spans
	m := s.model(s.add(step.Agent, "clerk", none, 0, 9), 0, 9, &step.Message{Role: step.Assistant}, user("when?"))
	assert.Nil(t, s.build().Turns[0].Blind)
	m.Output = nil
	assert.Equal(t, off, s.build().Turns[0].Blind)
}

func TestHistoryWithoutResultsIsNotChecked(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 50)
	lead := s.add(step.Agent, "lead", root, 0, 30)
	s.model(lead, 0, 9, calls("loan", "{}"), user("when?"))
	s.tool(lead, 10, 19, "loan", "{}", "Friday")
	s.model(lead, 20, 29, calls("transfer_to_loans", "{}"), user("when?"))
	s.agent("loans", root, 30, 39, "when?", "On Friday.")
	assert.Contains(t, s.build().Handoffs[0].Blind.Why, "tool results")
}

func TestJoins(t *testing.T) {
	setUp := func() (s *spans, caller, tool *step.Step) {
		s = &spans{}
		caller = s.add(step.Agent, "desk", none, 0, 40)
		s.model(caller, 0, 9, calls("refer", "the referral"), user("help"))
		tool = s.tool(caller, 10, 30, "refer", "the referral", "booked for Friday")
		s.model(caller, 31, 40, says("It is booked."), user("help"), calls("refer", "the referral"), returns("booked for Friday"))
		s.trace++
		return s, caller, tool
	}
	for name, skew := range map[string]int{"same clock": 0, "clock behind": -600, "clock ahead": 600} {
		t.Run("inside a call, "+name, func(t *testing.T) {
			s, caller, tool := setUp()
			callee := s.agent("clinic", none, 11+skew, 29+skew, "the referral", "booked for Friday")
			c := s.build(chain.Join{From: tool.Ref, To: callee.Ref, Basis: "task id"})
			assert.Equal(t, []string{"desk delegate clinic", "clinic return desk"}, edges(c))
			assert.Equal(t, "task id", c.Handoffs[0].Basis)
			assert.Equal(t, caller.Ref, c.Root)
		})
	}
	t.Run("after a turn", func(t *testing.T) {
		s, caller, _ := setUp()
		next := s.agent("audit", none, 50, 60, "It is booked.", "fine")
		c := s.build(chain.Join{From: caller.Ref, To: next.Ref, Basis: "link"})
		assert.Equal(t, []string{"desk sequence audit"}, edges(c))
		assert.Equal(t, "link", c.Handoffs[0].Basis)
	})
	t.Run("after a message that a turn sent", func(t *testing.T) {
		s, caller, _ := setUp()
		s.trace--
		sent := s.add(step.Plain, "", caller, 39, 40)
		s.trace++
		next := s.agent("audit", none, 41, 60, "It is booked.", "fine")
		assert.Equal(t, []string{"desk sequence audit"}, edges(s.build(chain.Join{From: sent.Ref, To: next.Ref, Basis: "link"})))
	})
	t.Run("a job that nobody waits for", func(t *testing.T) {
		s, _, tool := setUp()
		job := s.agent("mailer", none, 50, 60, "the referral", "letter sent today")
		assert.Equal(t, []string{"desk delegate mailer"}, edges(s.build(chain.Join{From: tool.Ref, To: job.Ref, Basis: "link"})))
	})
	t.Run("in a circle", func(t *testing.T) {
		s, caller, tool := setUp()
		callee := s.agent("clinic", none, 11, 29, "the referral", "booked for Friday")
		back := s.add(step.Plain, "", callee, 28, 29)
		assert.Len(t, s.build(chain.Join{From: tool.Ref, To: callee.Ref}, chain.Join{From: back.Ref, To: caller.Ref}).Turns, 2)
	})
}

func TestExceptionLogs(t *testing.T) {
	denied := &step.Failure{Type: "Denied", Message: "no access"}
	for name, test := range map[string]struct {
		onSpan, want *step.Failure
		caught       bool
	}{
		"the call's own":         {want: denied},
		"handled":                {caught: true},
		"explains a bare status": {onSpan: &step.Failure{}, caught: true, want: denied},
	} {
		var s spans
		m := s.model(s.add(step.Agent, "clerk", none, 0, 9), 0, 9, says("x"), user("y"))
		m.Failure = test.onSpan
		c := chain.Build(s.values(), []step.Log{{Ref: m.Ref, Failure: denied, Caught: test.caught}}, nil)
		assert.Equal(t, test.want, c.Turns[0].ModelCalls[0].Failure, name)
	}
}

func TestEvaluationsFindTheirTurn(t *testing.T) {
	var s spans
	root := s.add(step.Plain, "", none, 0, 30)
	first := s.agent("writer", root, 0, 9, "write", "a draft")
	first.Evaluations = []step.Evaluation{{Name: "tone"}}
	judged := s.model(s.add(step.Agent, "editor", root, 10, 19), 10, 19, says("edited"), user("a draft"))
	judged.ID = "resp-1"
	c := chain.Build(s.values(), []step.Log{{Ref: root.Ref, Time: at(40), Evaluations: []step.Evaluation{{Name: "accuracy", ResponseID: "resp-1"}}}}, nil)
	require.Len(t, c.Evaluations, 2)
	assert.Equal(t, "writer", c.Evaluations[0].Turn.Agent)
	assert.Equal(t, "editor", c.Evaluations[1].Turn.Agent)
	assert.Equal(t, judged.Ref, c.Evaluations[1].Ref)
}

func TestMemoryOperationInsideAToolIsACall(t *testing.T) {
	var s spans
	agent := s.agent("clerk", none, 0, 30, "note it", "noted")
	s.tool(s.tool(agent, 10, 20, "remember", "{}", "ok"), 11, 19, "upsert_memory", `{"records":[]}`, "").Operation = "upsert_memory"
	assert.True(t, slices.ContainsFunc(s.build().Turns[0].Entries, func(e chain.Entry) bool { return e.Call != nil && e.Call.Operation == "upsert_memory" }))
}

func TestToolThatRunsBeforeTheFirstCallFollowsTheRequest(t *testing.T) {
	var s spans
	agent := s.add(step.Agent, "clerk", none, 0, 30)
	s.tool(agent, 10, 19, "loan", `{"id":"L-7"}`, "due Friday")
	s.model(agent, 20, 29, says("Friday"), user("When is L-7 due?"), calls("loan", `{"id":"L-7"}`), returns("due Friday"))
	assert.Equal(t, []string{"given", "called loan", "returned loan", "said"}, outline(s.build().Turns[0]))
}

func TestImaginedObservationIsNoResult(t *testing.T) {
	var s spans
	agent := s.add(step.Agent, "clerk", none, 0, 30)
	reply := calls("loan", "{}")
	reply.Parts = append(reply.Parts, step.NewPart(step.Result, "due Friday"))
	reply.Parts[1].Written = true
	s.model(agent, 0, 9, reply, user("when?"))
	s.model(agent, 20, 29, says("Friday"), user("when?"), reply)
	assert.Equal(t, []string{"given", "called loan", "said", "said"}, outline(s.build().Turns[0]))
}
