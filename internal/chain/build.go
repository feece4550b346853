package chain

import (
	"slices"

	"github.com/batondiff/batondiff/internal/step"
)

// Build rebuilds the chain of some steps, which may come in any order and from several traces.
// It changes none of its arguments, and returns nil when no agent or model did any work.
func Build(steps []step.Step, _ []step.Log, _ []Join) *Chain {
	steps = slices.SortedFunc(slices.Values(steps), func(a, b step.Step) int { return a.Start.Compare(b.Start) })
	c := &Chain{}
	turns := map[step.Ref]*Turn{}
	for _, s := range steps {
		if s.Kind == step.Agent {
			turns[s.Ref] = &Turn{Agent: s.Name, Service: s.Service, Ref: s.Ref, Start: s.Start, End: s.End, Ended: true}
			c.Turns = append(c.Turns, turns[s.Ref])
		}
	}
	if len(c.Turns) == 0 {
		return nil
	}
	c.Root = steps[0].Ref
	for _, s := range steps {
		t := turns[step.Ref{Trace: s.Ref.Trace, Span: s.Parent}]
		if s.Kind != step.Model || t == nil {
			continue
		}
		c.Tokens.Input += s.Tokens.Input
		c.Tokens.Output += s.Tokens.Output
		if len(t.Entries) == 0 {
			for _, p := range step.Parts(s.Input) {
				t.Entries = append(t.Entries, Entry{Kind: Given, Text: p.Text, Ref: s.Ref, Time: s.Start})
			}
		}
		for _, p := range step.Parts(s.Output) {
			t.Entries, t.Answer = append(t.Entries, Entry{Kind: Said, Text: p.Text, Ref: s.Ref, Time: s.End}), p.Text
		}
	}
	for i, to := range c.Turns[1:] {
		from := c.Turns[i]
		c.Handoffs = append(c.Handoffs, &Handoff{From: from, To: to, Kind: Sequence, Basis: "order", Time: to.Start, Had: from.Entries, Sent: []string{from.Answer}})
	}
	return c
}
