package diff

import (
	"slices"

	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/facts"
)

// Trail is the way of a named field to one turn.
type Trail struct {
	// Match is how the turn saw it.
	Match
	// Field is its source's statement of it. It is nil when no one upstream had it.
	Field *Field
	// Handoff is where it was lost or changed.
	Handoff *Handoff
	// Blind is set when the way cannot be seen. The rest then means nothing.
	Blind *step.Blind
}

// Search results can hold a field thousands of times. Past this many, what arrived finds its source.
const fewVersions = 200

var tooFar = &step.Blind{Why: "no source of the field lies within 256 handoffs", Fix: "put the contract on an agent nearer to the source"}

// Follow says what became of a field on the way to a turn, through some of the handoffs to it.
func (c *Chain) Follow(term *Term, to *Turn, handoffs []*Handoff) Trail {
	if blind := Hidden(handoffs); blind != nil {
		return Trail{Blind: blind}
	}
	var sourced, written []place
	seen := map[place]bool{}
	way, whole := Upstream(handoffs, func(*Handoff) bool { return false })
	for i, h := range way {
		for _, texts := range [...]*facts.Set{h.Passed, h.Held} {
			for at := range c.versions(term, texts, to) {
				if !seen[at] && c.Sources.Holds(at.Doc) {
					sourced = append(sourced, at)
				} else if !seen[at] {
					written = append(written, at)
				}
				seen[at] = true
			}
		}
		if len(sourced) > 0 && i >= len(handoffs)-1 {
			way = way[:i+1]
			break
		}
	}
	// An agent's own fields, such as a verdict, are followed only where no source gives them.
	if sourced == nil {
		sourced = written
	}
	if sourced == nil {
		return c.followWords(term, to, way, whole)
	}
	t := c.grade(term, current(c, sourced), to)
	// What the receiver looked up for itself is as good as what its senders did.
	for at := range term.places(to.Saw.Messages) {
		if source := c.SourceOf(at.Doc); t.Grade < Changed && source.Origin == Tool && source.Turn == to && !at.Empty() && term.Names(at.Statement) {
			t.Match = Match{Grade: Exact, In: at.Statement}
		}
	}
	return t.blame(way)
}

// versions yields the places that give a field in some texts. Of very many, it adds those whose value the turn saw.
func (c *Chain) versions(term *Term, texts *facts.Set, to *Turn) func(func(place) bool) {
	return func(yield func(place) bool) {
		count := 0
		for at := range term.places(texts) {
			if count++; count > fewVersions || !yield(at) {
				break
			}
		}
		if count <= fewVersions {
			return
		}
		for seen := range to.Saw.Messages.Values() {
			for v := range texts.Alike(seen) {
				if v.Equal(seen) && term.Names(v.In) && !yield(place{v.In, v}) {
					return
				}
			}
		}
	}
}

// current leaves out what a later result for the same record has replaced.
func current(c *Chain, places []place) []place {
	type reading struct {
		tool, id, path string
	}
	latest := map[reading]int{}
	readingOf := func(at place) (reading, int) {
		t := c.text(at.Doc)
		if r := t.recordOf(at.Statement); t.Origin == Tool && r.ID != nil {
			return reading{t.Name, r.ID.Text, at.Path()}, t.order
		}
		return reading{}, 0
	}
	for _, at := range places {
		r, order := readingOf(at)
		latest[r] = max(latest[r], order)
	}
	return slices.DeleteFunc(places, func(at place) bool { r, order := readingOf(at); return order < latest[r] })
}

// grade wants every item of a list, and any one of several records or of an object's parts. Any that is changed spoils it.
func (c *Chain) grade(term *Term, places []place, to *Turn) (best Trail) {
	for len(places) > 0 {
		first, n := places[0], 1
		for n < len(places) && first.Whole && places[n].Whole && places[n].Doc == first.Doc && places[n].Group == first.Group && places[n].Key == first.Key && first.Form == facts.Structured {
			n++
		}
		worst := Trail{Match: Match{Grade: Exact}, Field: term.field(c, first)}
		for _, at := range places[:n] {
			f := term.field(c, at)
			if m := c.arrival(term, f, to); worst.better(m) {
				worst = Trail{Match: m, Field: f}
			}
		}
		// An empty field has nothing to lose, but says nothing of one that is not.
		if first.Empty() && (best.Field != nil || len(places) > n) && worst.Grade != Changed {
			worst.Grade = Absent
		}
		if worst.Grade == Changed && c.Sources.Holds(first.Doc) {
			return worst
		}
		if best.Field == nil || worst.better(best.Match) || best.Field.Empty() && !first.Empty() {
			best = worst
		}
		places = places[n:]
	}
	return best
}

func (c *Chain) arrival(term *Term, f *Field, to *Turn) Match {
	if f.Empty() {
		for at := range term.places(to.Saw.Messages) {
			if at.value != nil && term.isKey(at.Statement) && !c.Sources.Holds(at.Doc) {
				return Match{Grade: Changed, In: at.Statement, Value: at.value}
			}
		}
		return Match{Grade: Exact}
	}
	m := to.Saw.Match(f)
	if _, isFlag := f.Bool(); m.Grade >= Changed || f.Value != nil || isFlag {
		return m
	}
	// The user's alias says that a text has arrived in other words, and not that it is the same.
	for _, alias := range term.spellings[1:] {
		if said := c.Stated(alias.flag, nil).In(to.Saw.Messages); said.Grade >= Equivalent {
			return Match{Grade: Changed, In: said.In}
		}
	}
	return m
}

// followWords follows a field that nothing upstream gives a value for: a claim in its words, or a sentence that has them.
func (c *Chain) followWords(term *Term, to *Turn, way []*Handoff, whole bool) Trail {
	for _, texts := range [...]*facts.Set{to.Saw.Messages, to.Saw.Instructions} {
		for at := range term.places(texts) {
			if !at.Empty() && (texts == to.Saw.Messages || term.Names(at.Statement)) {
				return Trail{Match: Match{Grade: Exact, In: at.Statement}, Field: term.field(c, at)}
			}
		}
	}
	if blind := Hidden(way); blind != nil {
		return Trail{Blind: blind}
	}
	claim := term.field(c, place{Statement: term.spellings[0].flag})
	arrived := claim.In(to.Saw.Messages)
	for _, h := range way {
		for _, texts := range [...]*facts.Set{h.Held, h.Passed} {
			said := claim.In(texts)
			if said.Grade == Absent || said.Grade == Related && (said.Cover < 1 || said.In.Tags.Has(facts.Question)) {
				continue
			}
			t := Trail{Field: &Field{Statement: said.In, chain: c}}
			t.Match = to.Saw.Match(t.Field)
			if said.Grade >= Changed && arrived.Grade >= Changed {
				if t.Match = (Match{Grade: Equivalent, In: arrived.In}); (said.Grade == Changed) != (arrived.Grade == Changed) {
					t.Grade = Changed
				}
			}
			return t.blame(way)
		}
	}
	if !whole {
		return Trail{Blind: tooFar}
	}
	return Trail{}
}

// blame finds the sender farthest upstream that passed a wrong value on, or the nearest that still had a lost one.
func (t Trail) blame(way []*Handoff) Trail {
	if t.Grade >= Equivalent {
		return t
	}
	t.Handoff = way[0]
	for _, h := range way {
		sent := t.Field.In(h.Passed)
		switch {
		case t.Grade == Changed:
			if sent.Grade == Changed {
				t.Handoff = h
			}
		case sent.Grade >= Changed || t.Field.In(h.Held).Grade >= Changed:
			t.Handoff = h
			return t
		case h.Blind != nil:
			return Trail{Blind: h.Blind}
		}
	}
	return t
}
