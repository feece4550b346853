package diff

import (
	"iter"
	"math"
	"sort"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// lineage links every statement of a field to the place where the field was born.
type lineage struct {
	texts map[*facts.Doc]*text
	// earlier holds the texts that are traced so far.
	earlier *facts.Set
	fields  map[place]*Field
	// results holds, for each tool, its results that are one record each.
	results map[string]*List
	agents  map[string]bool
	// matches holds what the matcher has found since the last text was traced.
	matches map[question]Match
}

func newLineage() lineage {
	return lineage{texts: map[*facts.Doc]*text{}, earlier: facts.NewSet(), fields: map[place]*Field{}, results: map[string]*List{}, agents: map[string]bool{}, matches: map[question]Match{}}
}

// place is a statement, or one value within it.
type place struct {
	*facts.Statement
	value *facts.Value
}

// text is a text's part in the lineage.
type text struct {
	Source
	// order is its place in time among the chain's texts.
	order int
	// fields are those that it gives or mentions, outside its lists.
	fields []*Field
	lists  []*List
	// records are those of its lists, in order, and whole is the text as one record.
	records []*Record
	whole   *Record
	// marks and envelope have an entry for each statement of a result.
	marks    []lexicon.Stem
	envelope []bool
}

var untraced = &text{order: math.MaxInt}

func (c *Chain) text(d *facts.Doc) *text {
	if t := c.texts[d]; t != nil {
		return t
	}
	return untraced
}

// SourceOf returns where a text came from.
func (c *Chain) SourceOf(d *facts.Doc) Source { return c.text(d).Source }

// Fields returns the fields that a text gives or mentions, outside its lists.
func (c *Chain) Fields(d *facts.Doc) []*Field { return c.text(d).fields }

// Lists returns the lists of records in a text.
func (c *Chain) Lists(d *facts.Doc) []*List { return c.text(d).lists }

// FieldsOf yields the fields of one record of a list.
func (c *Chain) FieldsOf(r *Record) iter.Seq[*Field] {
	return c.stated(r.Statements, c.text(r.Statements[0].Doc), true)
}

func (t *text) recordOf(s *facts.Statement) *Record {
	if len(s.Tokens) == 0 || len(t.records) == 0 {
		return t.whole
	}
	at := s.Place()
	i := sort.Search(len(t.records), func(i int) bool { return t.records[i].Statements[0].Place() > at }) - 1
	if i >= 0 && at < t.records[i].Statements[0].Place()+len(t.records[i].Statements) {
		return t.records[i]
	}
	return t.whole
}

// trace takes in a turn's log up to an entry, after all that led to it.
func (c *Chain) trace(t *Turn, upTo int) {
	if t.busy {
		return
	}
	t.busy = true
	if t.traced == 0 {
		for _, h := range t.In {
			if h.Kind != chain.Return || h.Call == nil && t.Parent == nil && h.Sender.Parent != t {
				c.traceHandoff(h)
			}
		}
	}
	for ; t.traced < min(upTo, len(t.Log)); t.traced++ {
		c.hold(t)
		e := t.Log[t.traced]
		if e.Kind == chain.Returned && e.Call.Callee != nil {
			callee := c.Of(e.Call.Callee)
			c.trace(callee, len(callee.Log))
		}
		c.add(e.Doc, c.sourceOf(t, e))
		if !e.Produced() && (e.Call == nil || !e.Call.Control && e.Call.Failure == nil) {
			t.held.Add(e.Doc)
		}
	}
	c.hold(t)
	t.busy = false
}

// hold gives the handoffs that leave at this point of a turn what it has had so far.
func (c *Chain) hold(t *Turn) {
	for _, h := range t.leaving[t.traced] {
		if h.Held == nil {
			h.Held = t.held.SoFar()
		}
	}
}

func (c *Chain) traceHandoff(h *Handoff) {
	c.trace(h.Sender, len(h.Had))
	for _, d := range h.Passed.Docs {
		c.add(d, Source{Origin: Agent, Name: h.Sender.Agent, Turn: h.Sender})
	}
}

func (c *Chain) sourceOf(t *Turn, e Entry) Source {
	s := Source{Turn: t, Entry: e}
	switch {
	case e.Produced():
		s.Origin, s.Name, t.spoke = Agent, t.Agent, true
	case e.Kind == chain.Returned && e.Call.Callee != nil:
		s.Origin, s.Name = Agent, e.Call.Callee.Agent
	case e.Kind == chain.Returned && e.Work():
		s.Origin, s.Name = Tool, e.Call.Name
	case e.Kind == chain.InheritedResult:
		s.Origin, s.Name = Tool, e.Tool
	case e.Kind == chain.Given && (t == c.Turns[0] || t.spoke && t.Parent == nil):
		if s.Origin = User; t == c.Turns[0] {
			c.Request.Add(e.Doc)
		}
	}
	return s
}

func (c *Chain) add(d *facts.Doc, source Source) {
	if c.texts[d] != nil {
		return
	}
	t := &text{Source: source, order: len(c.texts)}
	c.texts[d] = t
	c.findRecords(d, t)
	var seen facts.StemSet
	for f := range c.stated(d.Statements, t, false) {
		if born := c.link(f, t); born != nil && seen.Add(born.identity()) {
			t.fields = append(t.fields, born)
		}
	}
	c.earlier.Add(d)
	if source.Origin == User || source.Origin == Tool {
		c.Sources.Add(d)
	}
	clear(c.matches)
}

// link returns the field that a statement mentions, or else is the birth of. A template's prose is neither.
func (c *Chain) link(f *Field, t *text) *Field {
	var m Match
	mention := false
	if t.Origin != Tool && t.Origin != User {
		if m = f.In(c.earlier); f.Value == nil && !f.Keyed() {
			m = c.riskIn(f, m)
		}
		mention = m.Arrived() || m.Grade == Changed && f.Keyed()
	} else if f.Keyed() || f.Value != nil && (f.Value.Identifies() || f.Value.Kind == facts.Date) {
		// Two sources may well give one value. It is one field only under one name, or as an identifier.
		m = f.In(c.earlier)
		mention = m.Grade >= Equivalent && (m.Grade == Exact && f.Keyed() || f.Value != nil && (f.Value.Identifies() || f.Value.Kind == facts.Date && !m.Value.Alone() && mayBeThatDay(m.Value, f.Value, t.Turn.Start)))
	}
	switch {
	case mention && m.In != nil:
		born := c.FieldAt(m.In, m.Value)
		if !born.Keyed() && born.keyed == nil && f.Keyed() && (facts.CountTopical(f.KeyTokens) > 0 || f.Value == nil || f.Value.Kind != facts.Number) && m.Grade >= Equivalent && (f.Form == facts.Structured || born.Value != nil || !born.Tags.Has(Caveat)) {
			born.keyed = f
		}
		c.fields[place{f.Statement, f.Value}] = born
		return born
	case t.Origin == Relayed && !f.Keyed():
		return nil
	}
	c.fields[place{f.Statement, f.Value}] = f
	for _, part := range f.Parts {
		c.fields[place{part.Statement, part.Value}] = f
	}
	return f
}

// mayBeThatDay reports whether a date is near enough to the run's for one that was said without a year to mean it.
func mayBeThatDay(said, date *facts.Value, now time.Time) bool {
	const year = 10000
	return said.Number >= year || date.Number < year || math.Abs(date.Number/year-0.5-float64(now.Year())) < 2
}

// riskIn makes a sentence that names a risk a mention of the field that gave the risk, whatever else it has more words of.
func (c *Chain) riskIn(sentence *Field, likeliest Match) Match {
	risks := Risks(sentence.Tokens)
	if len(risks) == 0 || likeliest.In == nil || facts.Shared(risks, likeliest.In.KeyTokens, likeliest.In.Tokens) > 0 && likeliest.Arrived() {
		return likeliest
	}
	for s := range c.Sources.With(risks[0].Meaning()) {
		if m := c.Stated(s, nil).In(facts.NewSet(sentence.Doc)); m.Arrived() && m.In == sentence.Statement {
			return Match{Grade: Related, Cover: 1, In: s}
		}
		break
	}
	if likeliest.Grade == Related {
		return Match{}
	}
	return likeliest
}

// FieldAt returns the field that a statement, or one of its values, gives or mentions.
func (c *Chain) FieldAt(s *facts.Statement, v *facts.Value) *Field {
	if v == nil {
		v = typedValue(s)
	}
	for _, at := range [...]place{{s, v}, {s, nil}} {
		if f := c.fields[at]; f != nil && (at.value == v || f.Keyed() && len(s.Tokens) <= shortTokens) {
			return f
		}
	}
	f := c.Stated(s, v)
	c.fields[place{s, v}] = f
	return f
}

// Stated returns a statement, or one of its values, as a field of its own: as it stands there, whatever it mentions.
func (c *Chain) Stated(s *facts.Statement, v *facts.Value) *Field {
	if v == nil {
		v = typedValue(s)
	}
	return &Field{Statement: s, Value: v, chain: c}
}
