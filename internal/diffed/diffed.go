// Package diffed holds a chain with its texts read and its handoffs diffed: the costly facts that
// every check shares.
package diffed

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/step"
)

// Chain mirrors a chain.Chain, which it never changes.
type Chain struct {
	Source *chain.Chain
	Turns  []*Turn
	Hops   []*Hop

	arena   *facts.Arena
	docs    map[string]*facts.Doc
	turns   map[*chain.Turn]*Turn
	verbs   map[string]Verb
	names   *names
	request *facts.Set
	final   func() *Turn
}

// Turn is an agent's turn, read.
type Turn struct {
	*chain.Turn
	// Parent is the turn that called this one.
	Parent  *Turn
	In, Out []*Hop
	Prompt  *facts.Doc
	Log     []Entry
	// Reply is the Answer, read.
	Reply *facts.Doc
	// Saw is everything that the model was shown.
	Saw diff.View
	// Unseen is why absence from this turn proves nothing, or nil.
	Unseen *step.Blind

	acted    *bool
	wrote    *facts.Set
	carriers map[*facts.Doc]*Hop
}

// Carrier returns the first hop that passed on a text which the turn wrote, or nil.
func (t *Turn) Carrier(text *facts.Doc) *Hop { return t.carriers[text] }

// Entry is one piece of a transcript, read.
type Entry struct {
	chain.Entry
	Doc *facts.Doc
	// Verb is what a tool's name says that it does.
	Verb Verb
}

// Hop is a handoff with its diff.
type Hop struct {
	*chain.Handoff
	Sender, Receiver *Turn
	// Held is what the sender's model saw, less its instructions, and Passed what it sent.
	Held, Passed *facts.Set
	// Received is what the receiver's model saw.
	Received diff.View
	// Rows is empty when Unseen is set.
	Rows   []diff.Row
	Unseen *step.Blind
}

var tooLarge = &step.Blind{
	Why: "a message is over 1 MiB or nested more than 64 deep",
	Fix: "pass large documents by reference",
}

// New reads each distinct text of the chain once, and diffs its handoffs.
func New(source *chain.Chain) *Chain {
	c := &Chain{
		Source: source, arena: facts.NewArena(),
		docs: make(map[string]*facts.Doc, 8*len(source.Turns)), turns: map[*chain.Turn]*Turn{}, verbs: map[string]Verb{},
	}
	c.final = sync.OnceValue(c.findFinal)
	for _, t := range source.Turns {
		c.Turns = append(c.Turns, c.turn(t))
	}
	for _, h := range source.Handoffs {
		c.Hops = append(c.Hops, c.hop(h))
	}
	return c
}

// Release lets the next chain use this one's memory. Of what was read, only strings may be used afterwards.
func (c *Chain) Release() { c.arena.Release() }

// Read returns a text, read.
func (c *Chain) Read(text string) *facts.Doc { return c.once(text, (*facts.Arena).Read) }

// ReadStanding is Read for a text that is likely the same in many chains, such as a tool's description.
func (c *Chain) ReadStanding(text string) *facts.Doc {
	return c.once(text, (*facts.Arena).ReadStanding)
}

func (c *Chain) once(text string, read func(*facts.Arena, string) *facts.Doc) *facts.Doc {
	d := c.docs[text]
	if d == nil {
		d = read(c.arena, text)
		c.docs[text] = d
	}
	return d
}

// Of returns a turn of the source chain, read. It returns nil for nil.
func (c *Chain) Of(source *chain.Turn) *Turn {
	if source == nil {
		return nil
	}
	return c.turn(source)
}

func (c *Chain) turn(source *chain.Turn) *Turn {
	if t := c.turns[source]; t != nil {
		return t
	}
	t := &Turn{Turn: source, Prompt: c.ReadStanding(source.Instructions), Reply: c.Read(source.Answer), Unseen: source.Blind}
	c.turns[source] = t
	t.Parent = c.Of(source.Caller)
	t.Saw = diff.View{Messages: facts.NewSet(), Instructions: facts.NewSet(t.Prompt)}
	t.Log = make([]Entry, len(source.Entries))
	for i, e := range source.Entries {
		t.Log[i] = Entry{Entry: e, Doc: c.Read(e.Text)}
		if e.Call != nil {
			t.Log[i].Verb = c.VerbOf(e.Call.Name)
		}
		if !e.Produced() {
			t.Saw.Messages.Add(t.Log[i].Doc)
		}
		if t.Log[i].Doc.Cut && t.Unseen == nil {
			t.Unseen = tooLarge
		}
	}
	return t
}

func (c *Chain) hop(source *chain.Handoff) *Hop {
	h := &Hop{
		Handoff: source, Sender: c.turn(source.From), Receiver: c.turn(source.To),
		Held: facts.NewSet(), Passed: facts.NewSet(), Unseen: source.Blind,
	}
	h.Sender.Out, h.Receiver.In = append(h.Sender.Out, h), append(h.Receiver.In, h)
	if h.Unseen == nil && (h.Sender.Unseen == tooLarge || h.Receiver.Unseen == tooLarge) {
		h.Unseen = tooLarge
	}
	for _, text := range source.Sent {
		sent := c.Read(text)
		if h.Passed.Add(sent); h.Sender.carriers == nil {
			h.Sender.carriers = map[*facts.Doc]*Hop{}
		}
		h.Sender.carriers[sent] = cmp.Or(h.Sender.carriers[sent], h)
		// Some SDKs hand a payload over inside the receiver's instructions.
		if text = strings.TrimSpace(text); text != "" && strings.Contains(source.To.Instructions, text) {
			h.Receiver.Saw.Messages.Add(c.Read(text))
		}
	}
	for _, e := range h.Before() {
		if !e.Produced() && (e.Call == nil || !e.Call.Control && e.Call.Failure == nil) {
			h.Held.Add(e.Doc)
		}
	}
	h.Received = h.Receiver.Saw
	if h.Unseen == nil {
		h.Rows = diff.Compare(h.Held, h.Passed, h.Received)
	}
	return h
}

// A sender's transcript is compared this far back, so that a long turn's many hops stay cheap.
const maxHeldEntries = 64

// Before returns the sender's transcript up to the handoff: its latest entries, and its first.
func (h *Hop) Before() []Entry {
	log := h.Sender.Log[:min(len(h.Had), len(h.Sender.Log))]
	if len(log) <= maxHeldEntries {
		return log
	}
	const first = 4
	return slices.Concat(log[:first], log[len(log)-maxHeldEntries+first:])
}

// Downstream returns the turns that work on after a hop, nearest first: its receiver, and
// whomever that one goes on to call, return to or hand over to.
func (h *Hop) Downstream() []*Turn {
	const farthest = 16
	turns, reached := []*Turn{h.Receiver}, []*Hop{h}
	for i := 0; i < len(reached) && len(turns) < farthest; i++ {
		out := reached[i].Receiver.Out
		later := sort.Search(len(out), func(j int) bool { return !out[j].Time.Before(reached[i].Time) })
		for _, next := range out[later:min(len(out), later+farthest-len(turns))] {
			backToSender := h.Kind == chain.Delegate && next.Receiver == h.Sender
			if !backToSender && !slices.Contains(turns, next.Receiver) {
				turns, reached = append(turns, next.Receiver), append(reached, next)
			}
		}
	}
	return turns
}

// Final returns the turn whose answer went to the user, or nil when that is not known.
func (c *Chain) Final() *Turn { return c.final() }

func (c *Chain) findFinal() *Turn {
	var last *Turn
	for _, t := range c.Turns {
		if t.Parent == nil && (last == nil || !t.Start.Before(last.Start)) {
			last = t
		}
	}
	if last == nil || !last.Ended || !c.Source.Ended || slices.ContainsFunc(last.Out, func(h *Hop) bool { return h.Kind != chain.Delegate }) {
		return nil
	}
	return last
}

// Request returns what the user said: the messages given to the first turn.
func (c *Chain) Request() *facts.Set {
	if c.request != nil {
		return c.request
	}
	request := facts.NewSet()
	c.request = request
	if len(c.Turns) > 0 {
		for _, e := range c.Turns[0].Log {
			if e.Kind == chain.Given {
				request.Add(e.Doc)
			}
		}
	}
	return request
}
