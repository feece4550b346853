package engine

import (
	"encoding/binary"
	"fmt"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/record"
)

var epoch = time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)

var afterGrace = DefaultTiming().Grace + time.Second

// script writes the spans of one trace, each a tenth of a second after the last.
type script struct {
	trace  pcommon.TraceID
	tenant string
	now    time.Time
	ids    uint32
}

// spans is what a script wrote, children before their parent.
type spans []ptrace.Traces

func newScript(n int) *script {
	s := &script{now: epoch}
	binary.BigEndian.PutUint32(s.trace[:], uint32(n)+1)
	return s
}

func (s *script) at(offset time.Duration) *script {
	s.now = epoch.Add(offset)
	return s
}

// span writes a span around what children write. Without a parent it is a root.
func (s *script) span(name string, attrs map[string]any, children ...func() spans) spans {
	td := ptrace.NewTraces()
	rs := td.ResourceSpans().AppendEmpty()
	rs.Resource().Attributes().PutStr("service.name", "clinic")
	rs.Resource().Attributes().PutStr("tenant.id", s.tenant)
	span := rs.ScopeSpans().AppendEmpty().Spans().AppendEmpty()
	s.ids++
	var id pcommon.SpanID
	copy(id[:4], s.trace[:])
	binary.BigEndian.PutUint32(id[4:], s.ids)
	span.SetTraceID(s.trace)
	span.SetSpanID(id)
	span.SetName(name)
	_ = span.Attributes().FromRaw(attrs)
	span.SetStartTimestamp(pcommon.NewTimestampFromTime(s.now))
	s.now = s.now.Add(100 * time.Millisecond)
	var all spans
	for _, child := range children {
		written := child()
		written.top().SetParentSpanID(id)
		all = append(all, written...)
	}
	span.SetEndTimestamp(pcommon.NewTimestampFromTime(s.now))
	return append(all, td)
}

func (s *script) plain(children ...func() spans) func() spans {
	return func() spans { return s.span("work", nil, children...) }
}

func (s *script) chat(given, answer string) func() spans {
	return func() spans {
		message := `[{"role":%q,"parts":[{"type":"text","content":%q}]}]`
		return s.span("chat", map[string]any{
			"gen_ai.operation.name": "chat", "gen_ai.request.model": "small",
			"gen_ai.usage.input_tokens": 100, "gen_ai.usage.output_tokens": 10,
			"gen_ai.input.messages":  fmt.Sprintf(message, "user", given),
			"gen_ai.output.messages": fmt.Sprintf(message, "assistant", answer),
		})
	}
}

func (s *script) tool(name, arguments, result string, children ...func() spans) func() spans {
	return func() spans {
		return s.span("execute_tool "+name, map[string]any{
			"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name,
			"gen_ai.tool.call.arguments": arguments, "gen_ai.tool.call.result": result,
		}, children...)
	}
}

func (s *script) agentOf(name string, children ...func() spans) func() spans {
	return func() spans {
		return s.span("invoke_agent "+name, map[string]any{"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": name}, children...)
	}
}

func (s *script) agent(name, given, answer string) func() spans {
	return s.agentOf(name, s.chat(given, answer))
}

// visit is a healthy run of five spans: chat, reception, chat, scheduler and the root.
func (s *script) visit() spans {
	const note = "Rex needs a dental cleaning."
	return s.plain(s.agent("reception", "Book a dental cleaning for Rex.", note), s.agent("scheduler", note, "The dental cleaning for Rex is booked."))()
}

// faultyVisit is visit with an allergy lost between the agents.
func (s *script) faultyVisit() spans {
	const note = "Rex needs a dental cleaning."
	const request = `Book a dental cleaning for Rex. {"name": "Rex", "drug_allergy": "penicillin"}`
	return s.plain(s.agent("reception", request, note), s.agent("scheduler", note, "The dental cleaning for Rex is booked."))()
}

func spanOf(td ptrace.Traces) ptrace.Span {
	return td.ResourceSpans().At(0).ScopeSpans().At(0).Spans().At(0)
}

func (s spans) top() ptrace.Span { return spanOf(s[len(s)-1]) }

func (s spans) request() ptrace.Traces {
	all := ptrace.NewTraces()
	for _, td := range s {
		td.ResourceSpans().At(0).CopyTo(all.ResourceSpans().AppendEmpty())
	}
	return all
}

// rig drives an engine as the processor does, on a clock of its own.
type rig struct {
	*Engine
	now     time.Time
	records []record.Record
}

func newRig(opts Options) *rig { return &rig{Engine: New(opts), now: epoch} }

func (r *rig) take(s spans) assemble.Batch { return assemble.TakeTraces(r.opts.Reader, s.request()) }

func (r *rig) send(s spans) { r.Add(r.take(s), r.now) }

// wait lets time pass, and returns the records that came out meanwhile.
func (r *rig) wait(d time.Duration) []record.Record {
	before := len(r.records)
	for end := r.now.Add(d); r.now.Before(end); {
		r.now = earliest(r.now.Add(250*time.Millisecond), end)
		r.records = append(r.records, r.Advance(r.now)...)
	}
	return r.records[before:]
}

// finish shuts the engine down, and returns all chains.
func (r *rig) finish() []record.Chain {
	r.records = append(r.records, r.Flush(r.now)...)
	return record.Fold(r.records)
}

func summaries(records []record.Record) []record.Summary {
	var found []record.Summary
	for _, r := range records {
		if r.Summary != nil {
			found = append(found, *r.Summary)
		}
	}
	return found
}

func hops(c record.Chain) []string {
	return mapped(c.Handoffs, func(h record.Handoff) string { return h.From + ">" + h.To })
}
