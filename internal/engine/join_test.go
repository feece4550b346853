package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
)

const referral = "Rex, patient PT-20417, needs a dental cleaning on Friday."

func (s spans) with(key, value string) spans {
	s.top().Attributes().PutStr(key, value)
	return s
}

func (s spans) from(service string) spans {
	for _, td := range s {
		td.ResourceSpans().At(0).Resource().Attributes().PutStr("service.name", service)
	}
	return s
}

func (s spans) linkedTo(targets ...ptrace.Span) spans {
	for _, target := range targets {
		link := s.top().Links().AppendEmpty()
		link.SetTraceID(target.TraceID())
		link.SetSpanID(target.SpanID())
	}
	return s
}

func sender(answer string) spans { return newScript(0).agent("reception", "Book Rex in.", answer)() }

func receiver(after time.Duration, given string) spans {
	return newScript(1).at(after).agent("scheduler", given, "Booked.")()
}

func caller(arguments string) spans {
	s := newScript(0)
	return s.agentOf("reception", s.chat("Book Rex in.", "Asking."), s.tool("ask", arguments, "Booked.", s.plain(), s.plain(), s.plain()))()
}

func TestJoins(t *testing.T) {
	const conversation, task, second = "gen_ai.conversation.id", "a2a.task.id", time.Second
	const stock = "Thank you for your message, we have passed it on to the right team and will be in touch."
	const question = "When can Rex have his teeth cleaned?"
	router := newScript(0).agent("reception", question, `{"next": "the front desk"}`)()
	linked := sender("Noted.")
	bridge := newScript(2).at(second / 2).plain()().linkedTo(linked.top())
	otherTenant := newScript(1).at(second)
	otherTenant.tenant = "other"
	sending, serving := newScript(0), newScript(1).at(second/2)
	send := func() spans { return sending.span("SendMessage", map[string]any{task: "7f3a9c21d4e5"}) }

	for name, tc := range map[string]struct {
		traces []spans
		basis  string
	}{
		"a link":                 {[]spans{linked, receiver(second, "Book him.").linkedTo(linked.top())}, "link"},
		"a link by way of a bus": {[]spans{bridge, linked, receiver(second, "Book him.").linkedTo(bridge.top())}, "link"},
		"a task id": {[]spans{
			sending.plain(sending.agent("reception", "Book Rex in.", "Noted."), send)(),
			serving.span("SendMessage", map[string]any{task: "7f3a9c21d4e5"}, serving.agent("scheduler", "Book him.", "Booked.")),
		}, "task id"},
		"an answer":             {[]spans{sender(referral), receiver(second, referral)}, "content"},
		"an answer in a prompt": {[]spans{sender(referral), receiver(20*second, "Please schedule this "+referral+" Be brief.")}, "content"},
		"JSON written out anew": {[]spans{
			sender(`{"patient": "PT-20417", "procedure": "dental cleaning", "day": "Friday"}`),
			receiver(second, "{\n  'day': 'Friday',\n  'patient': 'PT-20417',\n  'procedure': 'dental cleaning'\n}"),
		}, "content"},
		"one field of an answer":   {[]spans{sender(`{"mood": "calm", "note": "` + referral + `"}`), receiver(second, referral)}, "content"},
		"a clause lost on the way": {[]spans{sender(referral + " He is allergic to penicillin."), receiver(second, referral)}, "content"},
		"text without spaces":      {[]spans{sender("患者需要在星期五洗牙，请安排上午的时间。"), receiver(second, "任务：患者需要在星期五洗牙，请安排上午的时间。")}, "content"},
		"a tool's argument":        {[]spans{caller(`{"request": "` + referral + `"}`), receiver(second/3, referral)}, "content"},
		"a conversation and an echo": {[]spans{
			sender("Rex needs a cleaning.").with(conversation, "c1"), receiver(second, "Rex needs a thorough cleaning.").with(conversation, "c1"),
		}, "conversation"},

		"a request routed to another service": {[]spans{
			router.with(conversation, "c1"), receiver(second, question).with(conversation, "c1").from("desk"),
		}, "conversation"},

		"the same request, same service": {traces: []spans{router, receiver(second, question).with(conversation, "c1")}},
		"timing alone":                   {traces: []spans{sender(referral), receiver(second, "Order two bags of kibble for the front desk.")}},
		"another identifier":             {traces: []spans{sender(referral), receiver(second, "Rex, patient PT-20418, needs a dental cleaning on Friday.")}},
		"another word":                   {traces: []spans{sender(referral), receiver(second, "Rex, patient PT-20417, needs a dental cleaning on Monday.")}},
		"values swapped":                 {traces: []spans{sender(`{"id": "PT-20417", "room": 3, "hour": 9}`), receiver(second, `{"id": "PT-20417", "room": 9, "hour": 3}`)}},
		"a short answer":                 {traces: []spans{sender("Yes, that is fine."), receiver(second, "Yes, that is fine.")}},
		"long afterwards":                {traces: []spans{sender(referral), receiver(2*time.Minute, referral)}},
		"before the answer":              {traces: []spans{sender(referral), receiver(-10*second, referral)}},
		"after the call":                 {traces: []spans{caller(`{"request": "` + referral + `"}`), receiver(10*second, referral)}},
		"another tenant":                 {traces: []spans{sender(referral), otherTenant.agent("scheduler", referral, "Booked.")()}},
		"the same agent's next turn":     {traces: []spans{sender(referral), newScript(1).at(second).agent("reception", referral+" Thanks!", "Welcome.")()}},
		"a conversation alone":           {traces: []spans{sender(referral).with(conversation, "c1"), receiver(second, "Give this chat a title.").with(conversation, "c1")}},
		"a person's reply": {traces: []spans{
			sender("Rex needs a cleaning.").with(conversation, "c1"), receiver(8*second, "Rex needs a cleaning? When?").with(conversation, "c1"),
		}},
		"a batch of links":  {traces: []spans{linked, receiver(second, "Book them.").linkedTo(linked.top(), bridge.top())}},
		"a stock phrase":    {traces: []spans{sender(stock), newScript(2).at(-2*time.Minute).agent("billing", "Hello?", stock)(), receiver(second, stock)}},
		"two equal senders": {traces: []spans{sender(referral), newScript(2).agent("reception", "Book Rex in.", referral)(), receiver(second, referral)}},
	} {
		t.Run(name, func(t *testing.T) {
			for range 2 {
				r := newRig(Options{TenantAttribute: "tenant.id"})
				for _, trace := range tc.traces {
					r.send(trace)
				}
				r.wait(time.Minute)
				var bases []string
				for _, c := range r.finish() {
					if len(c.TraceIDs) > 1 {
						require.NotEmpty(t, c.Handoffs)
						assert.Equal(t, "reception>scheduler", hops(c)[0])
						bases = append(bases, c.Handoffs[0].Basis)
					}
				}
				if tc.basis == "" {
					assert.Empty(t, bases)
				} else {
					assert.Equal(t, []string{tc.basis}, bases)
				}
				slices.Reverse(tc.traces)
			}
		})
	}
}

func TestAJoinAfterClosingCountsNothingTwice(t *testing.T) {
	traces := []spans{sender(referral), receiver(time.Second, referral)}
	for range 2 {
		r := newRig(Options{})
		for _, trace := range traces {
			r.send(trace)
			r.wait(20 * time.Second)
		}
		all := summaries(r.records)
		require.Len(t, all, 2)
		assert.Equal(t, []string{all[0].Revision}, all[1].Supersedes)
		assert.Equal(t, 1, all[0].Increase.Chains+all[1].Increase.Chains)
		assert.Len(t, all[1].Increase.Usage, 1)
		chains := r.finish()
		require.Len(t, chains, 1)
		assert.Equal(t, []string{"reception", "scheduler"}, chains[0].Agents)
		slices.Reverse(traces)
	}
}

func TestARepeatedRunIsJoinedEachTime(t *testing.T) {
	r := newRig(Options{})
	for i := range 3 {
		start := time.Duration(i) * 5 * time.Second
		r.send(newScript(2*i).at(start).agent("reception", "Book Rex in.", referral)())
		r.send(newScript(2*i+1).at(start+time.Second).agent("scheduler", referral, "Booked.")())
		r.wait(5 * time.Second)
	}
	chains := r.finish()
	require.Len(t, chains, 3)
	for i, c := range chains {
		assert.Equal(t, []string{newScript(2 * i).trace.String(), newScript(2*i + 1).trace.String()}, c.TraceIDs)
	}
}

func TestNearlyIdenticalConcurrentRequestsJoinOnlyTheirOwn(t *testing.T) {
	const requests = 300
	for name, differ := range map[string]func(i int) string{
		"by an identifier": func(i int) string { return fmt.Sprintf("PT-%05d", i) },
		"by a name":        func(i int) string { return fmt.Sprintf("R%c%cx", 'a'+i/26, 'a'+i%26) },
	} {
		t.Run(name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, 2))
			var traces []spans
			var want [][]string
			for i := range requests {
				text := "Thank you for calling the clinic. The patient " + differ(i) + " needs a dental cleaning. Please book the first free slot."
				from, to := newScript(2*i), newScript(2*i+1).at(time.Second)
				// A third of the requests lose one half, which must not take another's.
				if i%6 != 0 {
					traces = append(traces, from.agent("reception", "Book a cleaning.", text)().with("gen_ai.conversation.id", "default"))
				}
				if i%6 != 1 {
					traces = append(traces, to.agent("scheduler", "Schedule this: "+text, "Booked.")().with("gen_ai.conversation.id", "default"))
				}
				if i%6 > 1 {
					want = append(want, []string{from.trace.String(), to.trace.String()})
				}
			}
			rng.Shuffle(len(traces), func(i, j int) { traces[i], traces[j] = traces[j], traces[i] })
			r := newRig(Options{})
			for _, trace := range traces {
				r.send(trace)
				r.wait(20 * time.Millisecond)
			}
			joined := slices.DeleteFunc(r.finish(), func(c record.Chain) bool { return len(c.TraceIDs) == 1 })
			assert.ElementsMatch(t, want, mapped(joined, func(c record.Chain) []string { return c.TraceIDs }))
		})
	}
}

func TestAStockFieldDoesNotStopAnAnswerWithAnIdentifierFromJoining(t *testing.T) {
	r := newRig(Options{})
	for i := range 2 {
		answer := fmt.Sprintf(`{"patient": "PT-2041%d", "note": "The owner has been told that the clinic will call back within two working days"}`, i)
		r.send(newScript(2*i).agent("reception", "Book him in.", answer)())
		r.send(newScript(2*i+1).at(time.Second).agent("scheduler", answer, "Booked.")())
	}
	chains := r.finish()
	require.Len(t, chains, 2)
	for _, c := range chains {
		assert.Equal(t, []string{"reception>scheduler"}, hops(c))
	}
}
