package incident

import (
	"cmp"
	"slices"
	"time"
)

// Window is a time in equal steps.
type Window struct {
	From  time.Time
	Step  time.Duration
	Steps int
}

// Window covers at most length of an activity, up to its end.
func (a Activity) Window(length time.Duration, now time.Time) Window {
	const fewestSteps, mostSteps = 12, 32
	last := a.Last
	// One wrong clock must not carry the window away from all other counts.
	if last.After(now) && a.First.Before(now) {
		last = now.Truncate(Period)
	}
	length = min(length, max(last.Sub(a.First)+Period, fewestSteps*Period))
	step := Period
	for _, longer := range []time.Duration{2 * time.Hour, 6 * time.Hour, 12 * time.Hour, 24 * time.Hour} {
		if length > mostSteps*step {
			step = longer
		}
	}
	from := last.Add(Period - length).Truncate(step)
	return Window{from, step, int(last.Sub(from)/step) + 1}
}

// Start is when a step begins. That of step Steps is the window's end.
func (w Window) Start(step int) time.Time { return w.From.Add(time.Duration(step) * w.Step) }

// Index returns the step that holds a time.
func (w Window) Index(at time.Time) (step int, inside bool) {
	return int(at.Sub(w.From) / w.Step), !at.Before(w.From) && at.Before(w.Start(w.Steps))
}

// Series is a share in all, and in each period of a window.
type Series struct {
	Share
	window  Window
	periods []Share
}

func newSeries(w Window) *Series {
	return &Series{window: w, periods: make([]Share, w.Steps*w.periodsInStep())}
}

func (w Window) periodsInStep() int { return int(w.Step / Period) }

func (s *Series) add(period int, share Share) {
	s.Share, s.periods[period] = s.plus(share), s.periods[period].plus(share)
}

// Steps returns the share in each step of the window.
func (s Series) Steps() (steps []Share) {
	for periods := range slices.Chunk(s.periods, s.window.periodsInStep()) {
		steps = append(steps, sum(periods))
	}
	return steps
}

// HopFlow is the handoffs from one agent to another, and how many of them could be checked.
type HopFlow struct {
	From, To string
	Series
	// Prompts are the sender's versions that appeared after the hop's first period, oldest first.
	Prompts []PromptFlow
	// Fields has those that moved first, the others by how often they are lost.
	Fields []FieldFlow
}

// PromptFlow is a version, and the period in which it was first seen.
type PromptFlow struct {
	Version string
	At      time.Time
}

// FieldFlow is how often one field arrives.
type FieldFlow struct {
	Name string
	Series
	// Moves are the changes of its share that chance does not explain, oldest first.
	Moves []Move
}

// Latest is the level since the last move.
func (f FieldFlow) Latest() Share {
	if len(f.Moves) == 0 {
		return f.Share
	}
	return f.Moves[len(f.Moves)-1].After
}

// SummarizeFlow returns the hops, the busiest first.
func SummarizeFlow(counts []FlowCount, w Window) []HopFlow {
	series, firsts := map[FlowKey]*Series{}, map[FlowKey]time.Time{}
	for _, c := range counts {
		if _, inside := w.Index(c.At); !inside {
			continue
		}
		if c.Field == "" {
			for _, k := range []FlowKey{c.FlowKey, c.hop()} {
				if first, seen := firsts[k]; !seen || c.At.Before(first) {
					firsts[k] = c.At
				}
			}
		}
		if c.Prompt = ""; series[c.FlowKey] == nil {
			series[c.FlowKey] = newSeries(w)
		}
		series[c.FlowKey].add(int(c.At.Sub(w.From)/Period), c.Share)
	}
	fields, prompts := map[FlowKey][]FieldFlow{}, map[FlowKey][]PromptFlow{}
	for k, s := range series {
		if k.Field != "" {
			fields[k.hop()] = append(fields[k.hop()], FieldFlow{k.Field, *s, s.moves()})
		}
	}
	for k, first := range firsts {
		if first.After(firsts[k.hop()]) {
			prompts[k.hop()] = append(prompts[k.hop()], PromptFlow{k.Prompt, first})
		}
	}
	var hops []HopFlow
	for k, s := range series {
		if k.Field == "" {
			slices.SortFunc(fields[k], compareFields)
			slices.SortFunc(prompts[k], func(a, b PromptFlow) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Version, b.Version)) })
			hops = append(hops, HopFlow{k.From, k.To, *s, prompts[k], fields[k]})
		}
	}
	slices.SortFunc(hops, func(a, b HopFlow) int {
		return cmp.Or(b.Had-a.Had, cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	return hops
}

// RouteFlow tells the share of some hops' handoffs that go to one receiver, as if it were a field that arrives.
func RouteFlow(hops []HopFlow, to string, w Window) FieldFlow {
	route := newSeries(w)
	for _, hop := range hops {
		for period, s := range hop.periods {
			if s.Arrived = 0; hop.To == to {
				s.Arrived = s.Had
			}
			route.add(period, s)
		}
	}
	return FieldFlow{to, *route, route.moves()}
}

func (k FlowKey) hop() FlowKey { return FlowKey{Scope: k.Scope, From: k.From, To: k.To} }

func compareFields(a, b FieldFlow) int {
	return cmp.Or(min(len(b.Moves), 1)-min(len(a.Moves), 1), cmp.Compare(a.Rate(), b.Rate()), b.Had-a.Had, cmp.Compare(a.Name, b.Name))
}
