// Package diff gives each field of a chain one identity, and grades what became of it at every handoff.
// It knows what is equivalent, and nothing of what deserves an alarm.
package diff

import (
	"slices"
	"strings"
	"sync"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// Chain mirrors a chain.Chain, which it never changes.
type Chain struct {
	Source   *chain.Chain
	Turns    []*Turn
	Handoffs []*Handoff
	// Request is what the user said: the messages given to the first turn.
	Request *facts.Set
	// Sources are the texts that no model wrote: what people said and what tools returned.
	Sources *facts.Set
	// Final returns the turn whose answer went to the user, or nil when that is not known.
	Final func() *Turn

	docs     map[string]*facts.Doc
	turns    map[*chain.Turn]*Turn
	verbs    map[string]Verb
	failures map[*chain.Call]*Failure
	// recurrences and used are made when a result's envelope is first asked for.
	recurrences func() map[lexicon.Stem]recurrence
	used        func() *facts.Set
	lineage
}

// Turn is an agent's turn, read.
type Turn struct {
	*chain.Turn
	// Parent is the turn that called this one.
	Parent  *Turn
	In, Out []*Handoff
	Prompt  *facts.Doc
	Log     []Entry
	// Reply is the Answer, read.
	Reply *facts.Doc
	// Saw is everything that the model was shown.
	Saw View
	// Blind is why absence from this turn proves nothing, or nil.
	Blind *step.Blind

	acted    *bool
	changes  *bool
	wrote    *facts.Set
	carriers map[*facts.Doc]*Handoff
	// held is what it was shown in the entries that are traced so far, and leaving has its handoffs by their place in the log.
	held        *facts.Set
	leaving     map[int][]*Handoff
	traced      int
	busy, spoke bool
	// caveats are those of the first texts that it held, up to sifted. skipsSource is set once those include a tool's result.
	caveats     []*Field
	sifted      int
	skipsSource bool
}

// Carrier returns the first handoff that passed on a text which the turn wrote, or nil.
func (t *Turn) Carrier(text *facts.Doc) *Handoff { return t.carriers[text] }

// Entry is one piece of a transcript, read.
type Entry struct {
	chain.Entry
	Doc *facts.Doc
	// Verb is what a tool's name says that it does.
	Verb Verb
}

var tooLarge = &step.Blind{
	Why: "a message is over 4 MiB or nested more than 64 deep",
	Fix: "pass large documents by reference",
}

// New reads each distinct text of the chain once, traces its fields and diffs its handoffs.
func New(source *chain.Chain) *Chain {
	c := &Chain{
		Source: source, Request: facts.NewSet(), Sources: facts.NewSet(), lineage: newLineage(),
		docs: make(map[string]*facts.Doc, 8*len(source.Turns)), turns: map[*chain.Turn]*Turn{}, verbs: map[string]Verb{}, failures: map[*chain.Call]*Failure{},
	}
	c.Final, c.recurrences, c.used = sync.OnceValue(c.findFinal), sync.OnceValue(c.findRecurrences), sync.OnceValue(c.findUsed)
	for _, t := range source.Turns {
		c.Turns = append(c.Turns, c.Of(t))
	}
	for _, h := range source.Handoffs {
		c.Handoffs = append(c.Handoffs, c.handoff(h))
	}
	for _, t := range c.Turns {
		c.trace(t, len(t.Log))
	}
	for _, h := range c.Handoffs {
		c.compare(h)
	}
	return c
}

// Read returns a text, read.
func (c *Chain) Read(text string) *facts.Doc { return c.once(text, facts.Read) }

// ReadStanding is Read for a text that is likely the same in many chains, such as a tool's description.
func (c *Chain) ReadStanding(text string) *facts.Doc { return c.once(text, facts.ReadStanding) }

func (c *Chain) once(text string, read func(string) *facts.Doc) *facts.Doc {
	d := c.docs[text]
	if d == nil {
		d = read(text)
		c.docs[text] = d
	}
	return d
}

// Of returns a turn of the source chain, read. It returns nil for nil.
func (c *Chain) Of(source *chain.Turn) *Turn {
	if t := c.turns[source]; t != nil || source == nil {
		return t
	}
	t := &Turn{Turn: source, Prompt: c.ReadStanding(source.Instructions), Reply: c.Read(source.Answer), Blind: source.Blind, held: facts.NewSet()}
	c.turns[source], c.agents[strings.ToLower(t.Agent)] = t, true
	t.Parent = c.Of(source.Caller)
	t.Saw = View{Messages: facts.NewSet(), Instructions: facts.NewSet(t.Prompt)}
	t.Log = make([]Entry, len(source.Entries))
	for i, e := range source.Entries {
		t.Log[i] = Entry{Entry: e, Doc: c.Read(e.Text)}
		if e.Call != nil {
			t.Log[i].Verb = c.verbOfCall(e.Call)
		}
		if !e.Produced() {
			t.Saw.Messages.Add(t.Log[i].Doc)
		}
		if t.Log[i].Doc.Cut && t.Blind == nil {
			t.Blind = tooLarge
		}
	}
	return t
}

func (c *Chain) findFinal() *Turn {
	var last *Turn
	for _, t := range c.Turns {
		if t.Parent == nil && (last == nil || !t.Start.Before(last.Start)) {
			last = t
		}
	}
	if last == nil || !last.Ended || !c.Source.Ended || slices.ContainsFunc(last.Out, func(h *Handoff) bool { return h.Kind != chain.Delegate }) {
		return nil
	}
	return last
}
