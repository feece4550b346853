package chain

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// call is a Call while its request, its span and its copies in later inputs are being matched.
type call struct {
	Call
	id, target string
	steer      step.Steer
	hosted     bool
	span       *node
	// round is that of the reply which asked for it, and said the text in that reply.
	round int
	said  string
	// entries is the number of the turn's entries up to and with the call's own.
	entries  int
	returned bool
	// shown is set once a model's input has held the result.
	shown bool
}

// written is the arguments as the model wrote them.
func (c *Call) written() string { return cmp.Or(c.Asked, c.Arguments) }

// queue holds calls in the order in which they were made.
type queue []*call

// add forgets calls of earlier rounds, once they would hide the new ones from take.
func (q *queue) add(c *call) {
	for len(*q) > window/2 && (*q)[0].round < c.round {
		*q = (*q)[1:]
	}
	*q = append(*q, c)
}

// take removes and returns the first call that passes the earliest possible test.
func (q *queue) take(tests ...func(*call) bool) *call {
	for _, test := range tests {
		if i := slices.IndexFunc((*q)[:min(len(*q), window)], test); i >= 0 {
			c := (*q)[i]
			copy((*q)[1:], (*q)[:i])
			*q = (*q)[1:]
			return c
		}
	}
	return nil
}

func (w *transcript) newCall(part step.Part, n *node, at time.Time) *call {
	c := &call{
		Call: Call{Name: part.Name, Arguments: part.Text, Ref: n.Ref, Start: at, End: at, Control: part.Steer != step.Work},
		id:   part.ID, target: part.Target, steer: part.Steer, hosted: part.Hosted, round: w.round, said: w.Answer, entries: len(w.Entries) + 1,
	}
	w.calls = append(w.calls, c)
	w.Entries = append(w.Entries, Entry{Kind: Called, Call: &c.Call, Ref: n.Ref, Time: at})
	w.needEcho.add(c)
	w.needResult.add(c)
	return c
}

// match finds the call that a part refers to: by id, else among this round's by arguments, name or order.
func (w *transcript) match(q *queue, part step.Part) *call {
	possible := func(c *call) bool {
		return c.round == w.round && (c.Name == part.Name || c.Name == "" || part.Name == "")
	}
	return q.take(
		func(c *call) bool { return part.ID != "" && c.id == part.ID && c.round == w.round },
		func(c *call) bool { return part.ID != "" && c.id == part.ID },
		func(c *call) bool { return possible(c) && part.Kind == step.Result && c.Result == part.Text },
		func(c *call) bool { return possible(c) && part.Kind == step.Call && sameValue(c.written(), part.Text) },
		func(c *call) bool {
			return possible(c) && part.Kind == step.Call && isObject(part.Text) && isObject(c.written()) && part.Target == "" && !alters(c.written(), part.Text)
		},
		func(c *call) bool {
			return possible(c) && part.Target != "" && plainName(c.target) == plainName(part.Target)
		},
		func(c *call) bool { return possible(c) && part.Steer == step.Transfer && c.target != "" },
		// A result that matches none may belong to a call that failed and recorded none.
		func(c *call) bool { return possible(c) && part.Kind == step.Result && !c.ResultSeen },
		possible,
	)
}

// sameValue sees through JSON's spacing and Python's quotes, and a lone argument recorded bare.
func sameValue(a, b string) bool {
	return a == b || len(a)+len(b) < 4096 && (plainName(a) == plainName(b) || soleText(a) == b)
}

// soleText gives the text in an object that holds nothing else, and anything else as it is.
func soleText(arguments string) string {
	if strings.HasPrefix(arguments, "{") {
		if fields := gjson.Parse(arguments).Map(); len(fields) == 1 {
			for _, value := range fields {
				return cmp.Or(value.Str, arguments)
			}
		}
	}
	return arguments
}

// readTools adds the tool spans of one round.
func (w *transcript) readTools(tools []*node) {
	var done []*call
	for _, tool := range tools {
		part := toolCall(tool)
		part.ID, part.Name = tool.ID, tool.Name
		if slices.ContainsFunc(recent(done), func(c *call) bool { return c.span.absorbedTool(tool) }) {
			continue
		}
		c := w.match(&w.needSpan, part)
		if c == nil {
			c = w.newCall(part, tool, tool.Start)
		}
		c.learn(part)
		if tool.Blind == nil && c.steer == step.Work && alters(c.Arguments, part.Text) {
			c.Asked, c.Arguments = c.Arguments, part.Text
		}
		c.span, c.Ref, c.Start, c.End, c.Operation = tool, tool.Ref, tool.Start, tool.End, tool.Operation
		done = append(done, c)
	}
	for _, c := range done {
		result, seen := toolResult(c.span)
		c.Failure = cmp.Or(c.span.Failure, c.Failure)
		if seen && !c.shown {
			c.setResult(result)
		}
		if seen || c.Failure != nil {
			w.addReturned(c, c.Ref, c.End)
		}
	}
}

// absorbedTool takes in a second span of the same call, and reports whether other was one.
func (n *node) absorbedTool(other *node) bool {
	twins := n.Name == other.Name && other.Start.Before(n.End) &&
		(n.ID != "" && n.ID == other.ID || n.SDK != other.SDK && n.contains(other) && (n.ID == "" || other.ID == ""))
	if twins {
		n.absorb(other)
	}
	return twins
}

// learn fills in what another record of the call adds.
func (c *call) learn(part step.Part) {
	c.id, c.Name, c.Arguments = cmp.Or(c.id, part.ID), cmp.Or(c.Name, part.Name), cmp.Or(c.Arguments, part.Text)
	if part.Steer != step.Work {
		c.steer, c.Control, c.target = part.Steer, true, cmp.Or(part.Target, c.target)
	}
	c.target = cmp.Or(c.target, part.Target)
}

func (c *call) setResult(result step.Part) {
	c.Result, c.ResultSeen = result.Text, true
	if result.Failed && c.Failure == nil || c.Failure != nil && c.Failure.Message == "" {
		c.Failure = &step.Failure{Type: cmp.Or(c.Failure, &step.Failure{Type: "tool_error"}).Type, Message: result.Text}
	}
}

func (w *transcript) addReturned(c *call, ref step.Ref, at time.Time) {
	// What a control call returns is an echo of its arguments, which must not pass for a tool's evidence.
	echo := c.steer != step.Work && c.Failure == nil && (c.span == nil || len(c.span.children) == 0 || c.steer == step.Final)
	if !c.returned && !echo {
		c.returned = true
		w.Entries = append(w.Entries, Entry{Kind: Returned, Call: &c.Call, Ref: ref, Time: at})
	}
}

// readEcho reads one of the turn's own calls in a later input, which may be the only record of it.
func (w *transcript) readEcho(part step.Part, n *node) {
	c := w.match(&w.needEcho, part)
	if c == nil {
		c = w.newCall(part, n, n.Start)
		w.needEcho = w.needEcho[:len(w.needEcho)-1]
	}
	c.learn(part)
}

// readShownResult reads a result as the model was shown it, and reports whether it is of one of the turn's calls.
func (w *transcript) readShownResult(part step.Part, n *node) bool {
	c := w.match(&w.needResult, part)
	if c == nil {
		return false
	}
	// What the model saw counts, unless it is only the span's value in another spelling or may be another call's.
	if !c.ResultSeen || part.ID != "" && part.ID == c.id && !isRespelling(part.Text, c.Result) {
		c.setResult(part)
	}
	if c.span == nil {
		c.End = later(c.End, n.Start)
	}
	c.shown, c.Name = true, cmp.Or(c.Name, part.Name)
	w.addReturned(c, n.Ref, n.Start)
	return true
}

func isRespelling(repr, value string) bool {
	return repr == value || strings.HasPrefix(strings.TrimLeft(repr, "["), "{'") && strings.HasPrefix(strings.TrimLeft(value, "["), `{"`)
}

// readDelegates gives a turn without model calls a call for each agent that ran directly inside it.
func (w *transcript) readDelegates() {
	if w.delegated {
		return
	}
	w.delegated = true
	for _, callee := range w.inner {
		if callee.via != nil {
			continue
		}
		c := w.newCall(step.Part{Name: callee.Agent, Text: strings.Join(callee.given(), "\n")}, callee.span, callee.Start)
		c.End, c.Failure, c.span, callee.via = callee.End, callee.Failure, callee.span, callee.span
		c.setResult(step.Part{Text: strings.Join(callee.passedOn(), "\n")})
		w.addReturned(c, c.Ref, c.End)
	}
}
