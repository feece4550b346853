// Package loadgen makes traces to measure cost with, sends them over OTLP gRPC and counts what arrives.
package loadgen

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// Source makes requests of n traces each, with fresh ids.
type Source func(n int) ptrace.Traces

// MessageBytes is the size of a message in the standard load.
const MessageBytes = 2048

// Agents makes traces of one orchestrator with three workers under it. Every agent has five spans:
// invoke_agent, chat, execute_tool, chat, chat. The words mean nothing, so they measure cost alone.
func Agents(seed uint64, messageBytes int) Source {
	g := &generator{rng: rand.New(rand.NewPCG(seed, 0)), payload: messageBytes}
	return g.request
}

var (
	agents = []string{"orchestrator", "researcher", "analyst", "writer"}
	words  = strings.Fields(`the a of to and in for with on is was not may be should customer order refund
		invoice account policy payment shipment warehouse supplier contract estimate pending approved declined
		confirmed likely unverified total balance currency address deadline priority review report summary
		source evidence check request response because however before after between under within each every
		agent tool result error retry limit quarter revenue forecast region product quantity discount status`)
)

type generator struct {
	rng     *rand.Rand
	payload int
	facts   facts
}

// facts are the values that every message of one trace agrees on.
type facts struct {
	order, cents, confidence int
	numbers                  [16]int
}

// One trace in faultEvery has its amount altered by the last agent.
const faultEvery = 50

func (g *generator) newFacts() {
	g.facts = facts{order: g.rng.IntN(1e6), cents: g.rng.IntN(5e5), confidence: g.rng.IntN(100)}
	for i := range g.facts.numbers {
		g.facts.numbers[i] = g.rng.IntN(1e5)
	}
}

// text returns fresh prose with the trace's numbers and an escaped JSON object in it,
// ready to stand inside a JSON string.
func (g *generator) text() string {
	var b strings.Builder
	b.Grow(g.payload)
	fmt.Fprintf(&b, `{\"order_id\":\"ORD-%06d\",\"amount\":%d.%02d,\"confidence\":0.%02d}\n`,
		g.facts.order, g.facts.cents/100, g.facts.cents%100, g.facts.confidence)
	const envelope = 80
	for n := 1; b.Len() < g.payload-envelope; n++ {
		b.WriteString(words[g.rng.IntN(len(words))])
		if n%16 == 0 {
			fmt.Fprintf(&b, ` %d.\n`, g.facts.numbers[n/16%len(g.facts.numbers)])
		} else {
			b.WriteByte(' ')
		}
	}
	return b.String()
}

func message(role, text string) string {
	return `{"role":"` + role + `","parts":[{"type":"text","content":"` + text + `"}]}`
}

func (g *generator) request(n int) ptrace.Traces {
	out := ptrace.NewTraces()
	dst := make([]ptrace.SpanSlice, len(agents))
	for i := range agents {
		a := (i + 1) % len(agents) // the orchestrator finishes last
		rs := out.ResourceSpans().AppendEmpty()
		rs.Resource().Attributes().PutStr("service.name", agents[a])
		ss := rs.ScopeSpans().AppendEmpty()
		ss.Scope().SetName("loadgen")
		dst[a] = ss.Spans()
	}
	for range n {
		id := newTraceID(g.rng)
		start := time.Now().Add(-time.Second)
		g.newFacts()
		root, task := g.agent(dst[0], id, pcommon.SpanID{}, agents[0], g.text(), start, time.Second)
		for a := 1; a < len(agents); a++ {
			const step = 200 * time.Millisecond
			if a == len(agents)-1 && g.rng.IntN(faultEvery) == 0 {
				g.facts.cents += 9000
			}
			_, task = g.agent(dst[a], id, root, agents[a], task, start.Add(time.Duration(a)*step), step)
		}
	}
	return out
}

// agent appends one agent's five spans and returns its span id and its answer.
// Each chat span repeats the history before it: 1, 3, then 4 messages.
func (g *generator) agent(dst ptrace.SpanSlice, trace pcommon.TraceID, parent pcommon.SpanID,
	name, task string, start time.Time, total time.Duration,
) (pcommon.SpanID, string) {
	span := func(parent pcommon.SpanID, op, target string, from time.Time, d time.Duration) ptrace.Span {
		s := dst.AppendEmpty()
		s.SetTraceID(trace)
		s.SetSpanID(newSpanID(g.rng))
		s.SetParentSpanID(parent)
		s.SetName(op + " " + target)
		s.SetKind(ptrace.SpanKindInternal)
		s.SetStartTimestamp(pcommon.NewTimestampFromTime(from))
		s.SetEndTimestamp(pcommon.NewTimestampFromTime(from.Add(d)))
		s.Attributes().PutStr("gen_ai.operation.name", op)
		s.Attributes().PutStr("gen_ai.agent.name", name)
		return s
	}
	put := func(s ptrace.Span, key string, messages ...string) {
		v := "[" + strings.Join(messages, ",") + "]"
		s.Attributes().PutStr(key, v)
	}

	invoke := span(parent, "invoke_agent", name, start, total)
	history := []string{message("user", task)}
	var answer string
	slot, at := total/4, start
	for turn := range 3 {
		chat := span(invoke.SpanID(), "chat", "test-model", at, slot)
		at = at.Add(slot)
		answer = g.text()
		put(chat, "gen_ai.input.messages", history...)
		chat.Attributes().PutStr("gen_ai.request.model", "test-model")
		chat.Attributes().PutInt("gen_ai.usage.input_tokens", int64(len(history)*g.payload/4))
		chat.Attributes().PutInt("gen_ai.usage.output_tokens", int64(g.payload/4))
		history = append(history, message("assistant", answer))
		put(chat, "gen_ai.output.messages", history[len(history)-1])
		if turn == 0 {
			tool := span(invoke.SpanID(), "execute_tool", "lookup", at, slot)
			at = at.Add(slot)
			result := g.text()
			tool.Attributes().PutStr("gen_ai.tool.name", "lookup")
			tool.Attributes().PutStr("gen_ai.tool.call.arguments", fmt.Sprintf(`{"page":%d}`, g.rng.IntN(100)))
			tool.Attributes().PutStr("gen_ai.tool.call.result", `{"text":"`+result+`"}`)
			history = append(history, message("tool", result))
		}
	}
	put(invoke, "gen_ai.input.messages", history[0])
	put(invoke, "gen_ai.output.messages", history[len(history)-1])
	return invoke.SpanID(), answer
}

func newTraceID(rng *rand.Rand) (id pcommon.TraceID) {
	binary.BigEndian.PutUint64(id[:8], rng.Uint64())
	binary.BigEndian.PutUint64(id[8:], rng.Uint64())
	return id
}

func newSpanID(rng *rand.Rand) (id pcommon.SpanID) {
	binary.BigEndian.PutUint64(id[:], rng.Uint64()|1)
	return id
}
