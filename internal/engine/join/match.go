package join

import (
	"slices"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
)

// The bases of a join, from the strongest to the weakest.
const (
	ByLink         = "link"
	ByTask         = "task id"
	ByContent      = "content"
	ByConversation = "conversation"
)

const (
	// skew is how far the clocks of two processes may differ.
	skew = time.Second
	// soon is how long after an answer a trace that holds it may begin.
	soon = time.Minute
	// atOnce is the same for a trace of the same conversation. A person takes longer to reply.
	atOnce = 2 * time.Second
)

// candidate is one way in which a sender may have started a receiver.
type candidate struct {
	sender *Clues
	// agent is the sending agent. Candidates of one agent are rivals: only one of them can be true.
	agent string
	join  chain.Join
	// output is what the receiver holds, when the join rests on one.
	output *output
	// weight ranks rivals.
	weight int64
}

// couldJoin reports whether anything speaks for r continuing s.
func couldJoin(s, r *Clues) bool {
	return handsOver(s, r) && slices.ContainsFunc(matchers, func(m matcher) bool { return m(s, r) != nil })
}

// handsOver is false when r starts with an agent of s: that is its next request, or the
// conversation's next turn.
func handsOver(s, r *Clues) bool {
	return !r.first.ref.Span.IsEmpty() && !slices.Contains(s.agents, r.first.agent)
}

// A matcher returns the best way in which s started r on one basis, or nil.
type matcher func(s, r *Clues) *candidate

var matchers = []matcher{byLink, byTask, byContent, byConversation}

// sendersOf decides which of its neighbours r continues, on the strongest basis that has any.
func sendersOf(r *Clues, neighbours []*Clues) []chain.Join {
	for _, match := range matchers {
		var candidates []*candidate
		for _, s := range neighbours {
			if !handsOver(s, r) {
				continue
			}
			if c := match(s, r); c != nil && !inDoubt(c, r, neighbours) {
				candidates = append(candidates, c)
			}
		}
		if len(candidates) == 0 {
			continue
		}
		var joins []chain.Join
		for _, c := range candidates {
			if !slices.ContainsFunc(candidates, func(rival *candidate) bool {
				return rival != c && rival.agent == c.agent && rival.weight >= c.weight
			}) {
				c.sender.take(c.join.From, r)
				joins = append(joins, c.join)
			}
		}
		return joins
	}
	return nil
}

// inDoubt reports whether what a candidate rests on turns out not to mark one request.
func inDoubt(c *candidate, r *Clues, neighbours []*Clues) bool {
	s := c.sender
	switch c.join.Basis {
	case ByContent:
		// Words without an identifier that come twice are a stock phrase.
		o := c.output
		return !o.hasID && !o.call && slices.ContainsFunc(neighbours, func(n *Clues) bool {
			return n != s && slices.ContainsFunc(n.outputs, func(other output) bool { return other.text == o.text })
		})
	case ByConversation:
		// An id that one agent serves twice at the same time is a default value, or a whole user's.
		return slices.ContainsFunc(neighbours, func(n *Clues) bool { return n != s && twins(n, s) || twins(n, r) })
	}
	return false
}

func twins(a, b *Clues) bool {
	return a.conversation == b.conversation && a.first.agent == b.first.agent && a.start.Before(b.end) && b.start.Before(a.end)
}

func (c *Clues) take(from step.Ref, r *Clues) {
	if c.taken == nil {
		c.taken = map[claim]pcommon.TraceID{}
	}
	c.taken[claim{from, r.first.agent}] = r.trace
}

// free is false when another run of r's agent has continued the span already.
func (c *Clues) free(from step.Ref, r *Clues) bool {
	by, taken := c.taken[claim{from, r.first.agent}]
	return !taken || by == r.trace
}

func byLink(s, r *Clues) *candidate {
	found := func(from, to step.Ref) *candidate {
		return &candidate{sender: s, agent: s.trace.String(), join: chain.Join{From: from, To: to, Basis: ByLink}}
	}
	// An inbound link says who came first. For any other, the clocks do.
	later := r.start.After(s.start)
	for _, l := range r.links {
		if l.to.Trace == s.trace && (later || l.inbound) {
			return found(l.to, l.at)
		}
	}
	for _, l := range s.links {
		if l.to.Trace == r.trace && later && !l.inbound {
			return found(l.at, l.to)
		}
	}
	return nil
}

// byTask pairs the span through which a task came into r with the latest that sent it before.
// A task can take several rounds, each with a trace on both sides.
func byTask(s, r *Clues) (best *candidate) {
	for _, in := range r.tasks {
		for _, out := range s.tasks {
			if !in.inbound || out.id != in.id || out.inbound && !out.start.Before(in.start) || out.start.After(in.start.Add(skew)) {
				continue
			}
			weight := -int64(in.start.Sub(out.start).Abs())
			if s.free(out.ref, r) && (best == nil || weight > best.weight) {
				best = &candidate{sender: s, join: chain.Join{From: out.ref, To: in.ref, Basis: ByTask}, weight: weight}
			}
		}
		if best != nil {
			break
		}
	}
	return best
}

func byContent(s, r *Clues) *candidate {
	return bestOutput(s, r, ByContent, soon, func(o output) bool {
		if !o.distinctive() {
			return false
		}
		// The second case is an output that lost some of its clauses on the way.
		held := o.within(r.input) || r.input.distinctive() && 2*r.input.words >= o.words && r.input.within(o.passage)
		return held && !clausesWithin(o.text, o.instructions)
	})
}

func byConversation(s, r *Clues) *candidate {
	if s.conversation == "" || s.conversation != r.conversation {
		return nil
	}
	c := bestOutput(s, r, ByConversation, atOnce, func(o output) bool {
		return o.remote || o.echoedIn(r.input) || !o.call && routed(s, r)
	})
	if c != nil {
		c.agent, c.weight = "", 0 // Too weak a basis to choose among senders.
	}
	return c
}

// routed reports whether s passed the request that it was given on to another service.
func routed(s, r *Clues) bool {
	if s.first.agent.service == r.first.agent.service {
		return false
	}
	request := newPassage(r.request)
	return request.words >= wordsWithID && clausesWithin(request.text, s.input.text)
}

// bestOutput picks, among the outputs of s that fit, a call that r ran in, else the nearest answer.
func bestOutput(s, r *Clues, basis string, delay time.Duration, fits func(output) bool) *candidate {
	var best *output
	for i := range s.outputs {
		o := &s.outputs[i]
		from, until := o.end.Add(-skew), o.end.Add(delay)
		if o.call {
			from, until = o.start.Add(-skew), o.end.Add(skew)
		}
		// Whatever the clocks say, an answer comes from a turn that began before the receiver.
		timely := !r.first.start.Before(from) && !r.first.start.After(until) && (o.call || o.start.Before(r.first.start))
		if timely && s.free(o.ref, r) && fits(*o) && (best == nil || o.outranks(best, r.first.start)) {
			best = o
		}
	}
	if best == nil {
		return nil
	}
	return &candidate{
		sender: s, agent: best.agent, output: best, weight: int64(min(best.words, r.input.words)),
		join: chain.Join{From: best.ref, To: r.first.ref, Basis: basis},
	}
}

func (o *output) outranks(other *output, receiverStart time.Time) bool {
	switch {
	case o.call != other.call:
		return o.call
	case o.ref == other.ref || o.call && o.words != other.words:
		return o.words > other.words
	}
	return receiverStart.Sub(o.start).Abs() < receiverStart.Sub(other.start).Abs()
}
