package trail

import (
	"cmp"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/step"
)

// Fate is what became of a field on its way to a turn.
type Fate uint8

// The fates of a field.
const (
	// Absent is a field that no agent had.
	Absent Fate = iota
	// Kept arrived with its source's value, in any spelling.
	Kept
	// Changed arrived with another value, or only roughly.
	Changed
	Lost
	Unseen
)

// Trail is the way of one field to one turn.
type Trail struct {
	Fate Fate
	// Fact is the source's value, and After what a Changed one became.
	Fact  diff.Fact
	After string
	// Hop is where it was Lost or Changed.
	Hop   *diffed.Hop
	Blind *step.Blind
}

// Trails follows fields through one chain.
type Trails struct {
	chain   *diffed.Chain
	indexes map[*facts.Doc]index
	sources *facts.Set
	// secrets holds the values that the sources give for a field that must not be seen.
	secrets map[*Field][]diff.Fact
}

// New reads nothing until it is asked.
func New(c *diffed.Chain) *Trails {
	return &Trails{chain: c, indexes: map[*facts.Doc]index{}, secrets: map[*Field][]diff.Fact{}}
}

// Sources returns the texts that no model wrote: what the user said and what tools returned.
func (t *Trails) Sources() *facts.Set {
	if t.sources == nil {
		t.sources = t.chain.Request()
		for _, turn := range t.chain.Turns {
			for _, e := range turn.Log {
				if e.Kind == chain.Returned && e.Work() && e.Call.Failure == nil {
					t.sources.Add(e.Doc)
				}
			}
		}
	}
	return t.sources
}

// Hidden says why one of the handoffs cannot be seen, or returns nil.
func Hidden(hops []*diffed.Hop) *step.Blind {
	for _, h := range hops {
		if blind := cmp.Or(h.Unseen, h.Receiver.Unseen); blind != nil {
			return blind
		}
	}
	return nil
}

// farthest bounds a walk upstream, which keeps a long chain linear.
const farthest = 64

// Upstream returns the handoffs and those that led to them, nearest first.
func Upstream(hops []*diffed.Hop) []*diffed.Hop {
	way := slices.Clone(hops[max(0, len(hops)-farthest):])
	slices.Reverse(way)
	for i := 0; i < len(way) && len(way) < farthest; i++ {
		for _, earlier := range slices.Backward(way[i].Sender.In) {
			if len(way) < farthest && !earlier.Time.After(way[i].Time) && !slices.Contains(way, earlier) {
				way = append(way, earlier)
			}
		}
	}
	return way
}

// Texts returns what the senders on a way had and sent, earliest first.
func Texts(way []*diffed.Hop) []*facts.Doc {
	texts := facts.NewSet()
	for _, h := range slices.Backward(way) {
		for _, d := range slices.Concat(h.Held.Docs, h.Passed.Docs) {
			texts.Add(d)
		}
	}
	return texts.Docs
}

// Follow says what became of a field on the way to a turn, through some of the handoffs to it.
func (t *Trails) Follow(f *Field, to *diffed.Turn, hops []*diffed.Hop) Trail {
	if blind := Hidden(hops); blind != nil {
		return Trail{Fate: Unseen, Blind: blind}
	}
	way := Upstream(hops)
	upstream := Texts(way)
	arrived := t.versions(f, to.Saw.Messages.Docs)
	originals := t.originals(f, upstream)
	if len(originals) == 0 {
		return t.unnamed(f, to, way, upstream, len(arrived) > 0)
	}

	// What the receiver looked up for itself is as good as what its senders did.
	known := slices.Concat(originals, slices.DeleteFunc(slices.Clone(arrived), func(v version) bool { return !t.Sources().Holds(v.doc) }))
	latest := originals[len(originals)-1]
	if wrong, ok := altered(arrived, known); ok && !latest.list {
		return changed(way, latest.facts[0], wrong)
	}
	if slices.ContainsFunc(known, func(v version) bool { return v.exactlyIn(to.Saw) }) {
		return Trail{Fate: Kept}
	}
	lost, anyLost := latest.missingFrom(to.Saw)
	switch {
	case slices.ContainsFunc(arrived, func(v version) bool { return len(v.facts) > 0 }) && !latest.list:
		return Trail{Fate: Kept} // under an alias, or in other words
	case slices.ContainsFunc(originals, func(v version) bool { _, lacks := v.missingFrom(to.Saw); return !lacks }), !anyLost:
		return roughly(way, latest.facts[0], to.Saw)
	case lost.Value == nil && !latest.list && f.mentionsAlias(to.Saw.Messages.Docs):
		return Trail{Fate: Kept}
	}
	// The sender nearest to the receiver that still had it is the one that lost it.
	for _, h := range way {
		if diff.Survives(lost, h.Held) || diff.Survives(lost, h.Passed) {
			return Trail{Fate: Lost, Fact: lost, Hop: h}
		}
		if h.Unseen != nil {
			return Trail{Fate: Unseen, Blind: h.Unseen}
		}
	}
	return Trail{Fate: Lost, Fact: lost, Hop: way[0]}
}

// originals returns the field as tools and the user gave it, else as agents wrote it.
func (t *Trails) originals(f *Field, upstream []*facts.Doc) []version {
	all := t.versions(f, upstream)
	if sourced := slices.DeleteFunc(slices.Clone(all), func(v version) bool { return !t.Sources().Holds(v.doc) }); len(sourced) > 0 {
		return sourced
	}
	// Agents' own fields, such as a verdict, are theirs to revise.
	return all
}

// unnamed follows a field that nothing upstream gives a value for.
func (t *Trails) unnamed(f *Field, to *diffed.Turn, way []*diffed.Hop, upstream []*facts.Doc, arrived bool) Trail {
	if arrived || len(t.stated(f, to.Prompt)) > 0 || f.mention(to.Saw.Messages.Docs) != nil {
		return Trail{Fate: Kept}
	}
	if blind := Hidden(way); blind != nil {
		return Trail{Fate: Unseen, Blind: blind}
	}
	s := f.mention(upstream)
	if s == nil {
		return Trail{Fate: Absent}
	}
	fact := diff.Fact{Statement: s}
	if to.Saw.Sees(fact) {
		return Trail{Fate: Kept}
	}
	at := slices.IndexFunc(way, func(h *diffed.Hop) bool { return diff.Survives(fact, h.Held) || diff.Survives(fact, h.Passed) })
	return Trail{Fate: Lost, Fact: fact, Hop: way[max(at, 0)]}
}

func (f *Field) mentionsAlias(docs []*facts.Doc) bool {
	return (&Field{names: f.names[1:]}).mention(docs) != nil
}

// altered returns a value that arrived under the field's name, and that no known version has.
func altered(arrived, known []version) (diff.Fact, bool) {
	for _, v := range arrived {
		for _, got := range v.facts {
			if !v.part && !slices.ContainsFunc(known, func(k version) bool { return k.admits(got, v.prose) }) {
				return got, true
			}
		}
	}
	return diff.Fact{}, false
}

// changed blames the sender farthest upstream that passed the wrong value on.
func changed(way []*diffed.Hop, original, wrong diff.Fact) Trail {
	t := Trail{Fate: Changed, Fact: original, After: wrong.Wording(), Hop: way[0]}
	for _, h := range way {
		for s := range h.Passed.Statements() {
			if s == wrong.Statement || wrong.Value != nil && wrong.Value.Distinctive() && holdsValue(s, wrong.Value) ||
				s.Key != "" && s.KeyID() == wrong.KeyID() && s.Text == wrong.Text {
				t.Hop = h
			}
		}
	}
	return t
}

func holdsValue(s *facts.Statement, v *facts.Value) bool {
	return slices.ContainsFunc(s.Values, func(own facts.Value) bool { return equal(&own, v) })
}

// equal also minds the sign, which the default checks leave to wording such as "refund".
func equal(a, b *facts.Value) bool { return a.Equal(b) && (a.Number < 0) == (b.Number < 0) }

// roughly judges a field that survived, but not exactly: a number was rounded, or a text reworded.
func roughly(way []*diffed.Hop, original diff.Fact, saw diff.View) Trail {
	if v := original.Value; v != nil {
		for near := range saw.Messages.Values() {
			if near.Kind == facts.Number && near.Round(v.Number) {
				return changed(way, original, diff.Fact{Statement: near.In, Value: near})
			}
		}
	}
	return Trail{Fate: Kept}
}
