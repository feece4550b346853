package diff

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/facts"
)

// Handoff is a chain.Handoff with its diff.
type Handoff struct {
	*chain.Handoff
	Sender, Receiver *Turn
	// Held is what the sender's model saw, less its instructions, and Passed what it sent.
	Held, Passed *facts.Set
	// Received is what the receiver's model saw.
	Received View
	// Rows is empty when Blind is set, and lacks some fields when Cut is.
	Rows       []Row
	Blind, Cut *step.Blind
}

func (c *Chain) handoff(source *chain.Handoff) *Handoff {
	h := &Handoff{Handoff: source, Sender: c.Of(source.From), Receiver: c.Of(source.To), Passed: facts.NewSet(), Blind: source.Blind}
	from, to := h.Sender, h.Receiver
	from.Out, to.In, h.Received = append(from.Out, h), append(to.In, h), to.Saw
	if from.leaving == nil {
		from.leaving, from.carriers = map[int][]*Handoff{}, map[*facts.Doc]*Handoff{}
	}
	from.leaving[len(h.Before())] = append(from.leaving[len(h.Before())], h)
	if h.Blind == nil && (from.Blind == tooLarge || to.Blind == tooLarge) {
		h.Blind = tooLarge
	}
	for _, text := range source.Sent {
		sent := c.Read(text)
		h.Passed.Add(sent)
		from.carriers[sent] = cmp.Or(from.carriers[sent], h)
		// Some SDKs hand a payload over inside the receiver's instructions.
		if text = strings.TrimSpace(text); text != "" && strings.Contains(to.Instructions, text) {
			to.Saw.Messages.Add(c.Read(text))
		}
	}
	return h
}

// Before returns the sender's transcript up to the handoff.
func (h *Handoff) Before() []Entry { return h.Sender.Log[:min(len(h.Had), len(h.Sender.Log))] }

// Arrival grades a field against what the receiver saw. One that the sender had only in another's words arrives when those do.
func (h *Handoff) Arrival(f *Field) Match {
	m := h.Received.Match(f)
	if m.Arrived() || m.Grade == Changed || f.Value != nil || h.Held.Holds(f.Doc) {
		return m
	}
	if had := f.In(h.Held); had.In != nil {
		if retold := h.Received.Match(f.chain.Stated(had.In, nil)); retold.Grade >= Equivalent || retold.Cover >= nearlyAll {
			return Match{Grade: Related, Cover: 1, In: retold.In}
		}
	}
	return m
}

// Downstream returns the turns that work on after a handoff, nearest first: its receiver, and
// whomever that one goes on to call, return to or hand over to.
func (h *Handoff) Downstream() []*Turn {
	const farthest = 16
	turns, reached := []*Turn{h.Receiver}, []*Handoff{h}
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

// Hidden says why one of the handoffs cannot be seen, or returns nil.
func Hidden(handoffs []*Handoff) *step.Blind {
	for _, h := range handoffs {
		if blind := cmp.Or(h.Blind, h.Receiver.Blind); blind != nil {
			return blind
		}
	}
	return nil
}

// farthest bounds a walk upstream, which keeps a long chain linear.
const farthest = 256

// Upstream returns the handoffs and those that led to them, nearest first, up to the first
// round of senders of which enough holds. It reports false when it gave up on a longer way.
func Upstream(handoffs []*Handoff, enough func(*Handoff) bool) (way []*Handoff, whole bool) {
	way = slices.Clone(handoffs)
	slices.Reverse(way)
	seen := map[*Handoff]bool{}
	for from := 0; from < len(way) && !slices.ContainsFunc(way[from:], enough); {
		round := way[from:]
		from = len(way)
		for _, h := range round {
			seen[h] = true
			in := h.Sender.In
			for _, earlier := range slices.Backward(in[:sort.Search(len(in), func(i int) bool { return in[i].Time.After(h.Time) })]) {
				if len(way) >= len(handoffs)+farthest {
					return way, false
				}
				if !seen[earlier] {
					seen[earlier], way = true, append(way, earlier)
				}
			}
		}
	}
	return way, true
}
