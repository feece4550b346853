// Package join finds the traces that belong to one request although no trace context passed between
// them. A wrong join makes up a handoff, so whatever is in doubt stays apart. See docs/architecture.md.
package join

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/zeebo/xxh3"
	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/engine/assemble"
)

const (
	// Only a trace's latest answers, calls and marks are kept, so that a long run costs no more than a short one.
	maxAnswers = 3
	maxCalls   = 32
	maxMarks   = 32
	// inputMessages is how many of the first turn's last given messages count as its input.
	inputMessages = 3
	// A task id shorter than this is a counter, which every client starts at the same number.
	taskIDLength = 8

	keyBytes    = 72
	outputBytes = 160
)

// Clues is what one trace offers to a join, as a sender and as a receiver.
type Clues struct {
	trace  pcommon.TraceID
	tenant string
	// agents are those that ran in this trace.
	agents     []agent
	start, end time.Time

	// first is the turn that another trace may have started. Its Ref is empty while it runs.
	first turn
	input passage
	// request is the last message of the input.
	request string
	outputs []output

	links        []link
	tasks        []task
	conversation string

	keys []uint64
	// taken says which trace has continued a span of this one, for each receiving agent.
	taken map[claim]pcommon.TraceID
}

type agent struct{ name, service string }

type turn struct {
	agent agent
	ref   step.Ref
	start time.Time
}

// output is a turn's answer, or the request in a call that no agent of the trace served.
type output struct {
	passage
	agent string
	ref   step.Ref
	// A receiver starts between start and end for a call, and soon after end for an answer.
	call       bool
	start, end time.Time
	// remote marks a call that is known to go to an agent.
	remote bool
	// instructions are the sender's. What they dictate is boilerplate.
	instructions string
}

type link struct {
	at, to step.Ref
	// inbound is set when the span began before any agent of its trace.
	inbound bool
}

type task struct {
	id      string
	ref     step.Ref
	start   time.Time
	inbound bool
}

type claim struct {
	from step.Ref
	by   agent
}

// Gather returns the clues of a trace, given the chain of that trace alone. follow says where a link
// leads in the end. The result is nil for a trace that can join no other.
func Gather(t *assemble.Trace, c *chain.Chain, follow func(step.Ref) step.Ref) *Clues {
	if c == nil || len(c.Turns) == 0 || t.Mixed {
		return nil
	}
	clues := &Clues{trace: t.ID, tenant: t.Tenant, start: t.Start, end: t.End}
	if first := c.Turns[0]; first.Ended {
		clues.first = turn{agent: agent{first.Agent, first.Service}, ref: first.Ref, start: first.Start}
		if given := givenTo(first); len(given) > 0 {
			clues.input, clues.request = newPassage(strings.Join(given, "\n")), given[0]
		}
	}
	seen := map[agent]bool{}
	for _, turn := range c.Turns {
		if a := (agent{turn.Agent, turn.Service}); !turn.Remote && !seen[a] {
			seen[a], clues.agents = true, append(clues.agents, a)
		}
	}
	clues.gatherOutputs(c)
	clues.gatherMarks(t.Steps, c.Turns[0].Start)
	for i := range clues.links {
		clues.links[i].to = follow(clues.links[i].to)
	}
	clues.listKeys()
	return clues
}

// Bytes estimates the memory that the clues hold, in themselves and in an index.
func (c *Clues) Bytes() int {
	if c == nil {
		return 0
	}
	return len(c.keys)*keyBytes + (len(c.outputs)+len(c.links)+len(c.tasks)+2)*outputBytes
}

// Continues reports whether the trace says that it continues another, which may be yet to come.
func (c *Clues) Continues() bool {
	return c != nil && (len(c.links) > 0 || slices.ContainsFunc(c.tasks, func(t task) bool { return t.inbound }))
}

// givenTo returns the last messages that a turn began with, the latest first.
func givenTo(t *chain.Turn) []string {
	var given []string
	for _, e := range t.Entries {
		if e.Produced() {
			break
		}
		if e.Kind == chain.Given {
			given = append(given, e.Text)
		}
	}
	given = last(given, inputMessages)
	slices.Reverse(given)
	return given
}

func (c *Clues) gatherOutputs(ch *chain.Chain) {
	var answers, calls []output
	for _, t := range ch.Turns {
		if t.Caller == nil && t.Ended && t.Answer != "" {
			answers = append(answers, output{
				passage: passage{text: t.Answer}, agent: t.Agent, ref: t.Ref, start: t.Start, end: t.End, instructions: t.Instructions,
			})
		}
		for _, e := range t.Entries {
			// What goes to a memory store is no request to an agent, though another may be shown it at once.
			if call := e.Call; e.Kind == chain.Called && call != nil && !call.Control && call.Operation == "" && (call.Callee == nil || call.Callee.Remote) {
				calls = append(calls, output{
					passage: passage{text: call.Arguments}, agent: t.Agent, ref: call.Ref, call: true, start: call.Start, end: call.End,
					remote: call.Callee != nil, instructions: t.Instructions,
				})
			}
		}
	}
	for _, h := range ch.Handoffs {
		if h.Call == nil && h.Kind != chain.Return && h.To.Remote {
			calls = append(calls, output{
				passage: passage{text: strings.Join(h.Sent, "\n")}, agent: h.From.Agent, ref: h.To.Ref, call: true,
				start: h.To.Start, end: h.To.End, remote: true,
			})
		}
	}
	for _, o := range append(last(answers, maxAnswers), last(calls, maxCalls)...) {
		// Applications often pass on one field of a structured result, and a call wraps its request in one.
		if field := longestString(o.text); len(field) >= wordsWithID*idLength {
			c.addOutput(o, field)
		}
		c.addOutput(o, o.text)
	}
}

func (c *Clues) addOutput(o output, text string) {
	if o.passage = newPassage(text); o.words >= phraseWords || o.remote {
		c.outputs = append(c.outputs, o)
	}
}

// longestString returns the longest string in a JSON text, or "" for any other text.
func longestString(text string) (longest string) {
	if len(text) > maxText {
		return ""
	}
	var walk func(v gjson.Result, depth int)
	walk = func(v gjson.Result, depth int) {
		v.ForEach(func(_, item gjson.Result) bool {
			if item.Type == gjson.JSON && depth > 0 {
				walk(item, depth-1)
			} else if len(item.Str) > len(longest) {
				longest = item.Str
			}
			return true
		})
	}
	const maxDepth = 6
	if v := gjson.Parse(text); v.Type == gjson.JSON {
		walk(v, maxDepth)
	}
	return longest
}

func (c *Clues) gatherMarks(steps []step.Step, firstTurn time.Time) {
	mixed := false
	for i := range steps {
		s := &steps[i]
		inbound := !s.Start.After(firstTurn)
		// A span with several links stands for a batch, which continues no one request.
		if len(s.Links) == 1 && s.Links[0].Trace != c.trace && !s.Links[0].Trace.IsEmpty() {
			c.links = append(c.links, link{at: s.Ref, to: s.Links[0], inbound: inbound})
		}
		for _, id := range s.TaskIDs {
			if len(id) >= taskIDLength {
				c.tasks = append(c.tasks, task{id: id, ref: s.Ref, start: s.Start, inbound: inbound})
			}
		}
		if s.Conversation != "" {
			mixed = mixed || c.conversation != "" && c.conversation != s.Conversation
			c.conversation = s.Conversation
		}
	}
	if mixed {
		c.conversation = ""
	}
	// Steps are in order of arrival, which must not matter.
	slices.SortFunc(c.links, func(a, b link) int { return slices.Compare(a.at.Span[:], b.at.Span[:]) })
	slices.SortFunc(c.tasks, func(a, b task) int {
		return cmp.Or(a.start.Compare(b.start), slices.Compare(a.ref.Span[:], b.ref.Span[:]), cmp.Compare(a.id, b.id))
	})
	c.links, c.tasks = last(c.links, maxMarks), last(c.tasks, maxMarks)
}

func (c *Clues) listKeys() {
	keys := append(slices.Clone(c.input.keys), traceKey(c.trace))
	for _, o := range c.outputs {
		if o.distinctive() {
			keys = append(keys, o.keys...)
		}
	}
	for _, l := range c.links {
		keys = append(keys, traceKey(l.to.Trace))
	}
	for _, t := range c.tasks {
		keys = append(keys, xxh3.HashString(t.id))
	}
	if c.conversation != "" {
		keys = append(keys, xxh3.HashString(c.conversation))
	}
	// One tenant's boilerplate must not crowd out another's keys.
	salt := xxh3.HashString(c.tenant)
	for i := range keys {
		keys[i] ^= salt
	}
	slices.Sort(keys)
	c.keys = slices.Compact(keys)
}

func traceKey(id pcommon.TraceID) uint64 {
	return binary.BigEndian.Uint64(id[:8])*31 + binary.BigEndian.Uint64(id[8:])
}

func last[T any](items []T, n int) []T { return items[max(len(items)-n, 0):] }
