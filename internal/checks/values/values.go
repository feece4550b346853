// Package values finds what a model wrote otherwise than it was shown, or was never shown at all.
package values

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Check compares every text that a model wrote with what it had been shown.
func Check(f checks.Facts, yield func(checks.Candidate)) {
	r := &run{Facts: f, yield: yield, claims: map[*facts.Doc][]claim{}, browses: map[string]bool{}}
	for _, t := range f.Turns {
		if t.Blind == nil && (t.Instructions != "" || len(t.Saw.Messages.Docs) > 0) {
			r.turn(t)
		}
	}
	r.inTransit()
}

// run is the check of one chain.
type run struct {
	checks.Facts
	yield  func(checks.Candidate)
	claims map[*facts.Doc][]claim
	// browses holds the agents that have written more new codes and links at once than anyone makes up. The trace lacks their source.
	browses map[string]bool
	// actions are the tools called that do more than look, once they are needed. hidden is set when some calls cannot be seen.
	actions map[string]diff.Verb
	hidden  bool
	// compared and searched count the costly steps. A chain that has taken very many looks less far for each.
	compared, searched int
}

// writing is one text that a model wrote, with all that it knew by then.
type writing struct {
	*run
	turn  *diff.Turn
	entry diff.Entry
	own   *facts.Set
	// index is the entry's place in the turn's log, and handoff the handoff that carried it, if one did.
	index   int
	handoff *diff.Handoff
	// shown holds its messages, standing its instructions and tools, and wrote its earlier texts.
	shown, standing, wrote *facts.Set
	// settled holds the values without a source that it has already passed on or worked out.
	settled *facts.StemSet
	// novel counts the text's values that have no source.
	novel int
}

func (r *run) turn(t *diff.Turn) {
	w := writing{run: r, turn: t, shown: facts.NewSet(), standing: facts.NewSet(t.Prompt), wrote: facts.NewSet(), settled: new(facts.StemSet)}
	for _, tool := range t.Tools {
		w.standing.Add(r.ReadStanding(tool.Description))
		w.standing.Add(r.ReadStanding(tool.Parameters))
	}
	for i, e := range t.Log {
		switch {
		case !e.Produced():
			w.shown.Add(e.Doc)
		case !w.shown.Holds(e.Doc) && !w.wrote.Holds(e.Doc):
			w.entry, w.index, w.handoff, w.own = e, i, t.Carrier(e.Doc), facts.NewSet(e.Doc)
			w.check()
			w.wrote.Add(e.Doc)
		}
		if e.Kind == chain.Called && e.Call.Asked != "" {
			r.altered(t, e)
		}
	}
	if t.Unrecorded == nil {
		r.unperformed(t)
	}
}

func (w writing) check() {
	if w.turn.Unrecorded != nil || w.browses[w.turn.Agent] {
		return // Any of its values may come from the source that no span holds.
	}
	var unknown, doubtful []*facts.Value
	var seen facts.StemSet
	const manyCodes = 4
	codes := 0
	for i := range w.entry.Doc.Values {
		v := &w.entry.Doc.Values[i]
		if v.Spelled && v.Unit == nil || constant(v) || w.settled.Has(v.Identity()) || isConfidence(v) || !seen.Add(v.Identity()) {
			continue
		}
		switch w.grounds(v) {
		case firm:
			w.rebased(v)
		case byChance:
			doubtful = append(doubtful, v)
		case none:
			if unknown = append(unknown, v); v.Distinctive() || v.Alone() {
				w.novel, codes = w.novel+1, codes+one(v.Identifies())
			}
		}
	}
	if codes >= manyCodes && w.entry.Kind == chain.Said && len(w.turn.Tools) == 0 {
		w.browses[w.turn.Agent] = true
		return
	}
	for _, v := range unknown {
		if w.weigh(v); w.passesOn() {
			w.settled.Add(v.Identity())
		}
	}
	for i := 0; i < len(doubtful) && w.passesOn(); i++ {
		if source := w.original(doubtful[i]); source != nil && w.pair(source, doubtful[i]).named && diff.Grounds(source, w.own).Grade == diff.Absent {
			p := w.pair(source, doubtful[i])
			p.byChance = true
			w.mutated(p, w.fitOf(doubtful[i], source))
		}
	}
	if w.passesOn() {
		w.replaced()
		w.mispicked()
		w.renamed()
		w.flipped()
		w.outdated()
	}
}

// weigh yields what a value without a source may be.
func (w writing) weigh(v *facts.Value) {
	source := w.original(v)
	fit := w.fitOf(v, source)
	if source != nil {
		if p := w.pair(source, v); w.comparable(p) {
			w.mutated(p, fit)
		}
		if w.derived(source, v) {
			return
		}
	}
	if w.passesOn() && w.turn.Watched() {
		w.invented(v, fit)
	}
}

// fitOf puts off the search for a calculation, which is slow. Most values come to nothing without it.
func (w writing) fitOf(v, source *facts.Value) func() float64 {
	return sync.OnceValue(func() float64 { return w.calculation(v, source) })
}

// isConfidence reports whether a number is the agent's own estimate of how sure it is.
func isConfidence(v *facts.Value) bool {
	return v.Kind == facts.Number && !v.Price() && math.Abs(v.Number) <= 100 && (v.In.KeyTags | facts.TagsOf(v.Label())).Has(lexicon.Confidence)
}

// footing is how well a written value is borne out by what the model was shown.
type footing uint8

const (
	none footing = iota
	// byChance is a short number that stands there only for something else.
	byChance
	firm
)

// grounds looks for the value, or one that it rounds. The model's own words ground nothing.
func (w writing) grounds(v *facts.Value) footing {
	m := diff.Grounds(v, w.shown)
	if m.Grade == diff.Related && m.Cover == 0 && w.entry.Kind == chain.Called && v.Alone() && v.Kind == facts.ID {
		return none // an identifier matches whole
	}
	// With its digits in another order, a number is no rounding.
	rounds := m.Grade == diff.Related && (m.Value == nil || !transposed(significant(m.Value), significant(v)) && !losesSign(m.Value, v))
	switch found := m.Grade > diff.Related || rounds; {
	case found && !w.coincides(v), !found && w.respelled(v):
		return firm
	case diff.Grounds(v, w.standing).Grade > diff.Related:
		return firm
	case found:
		return byChance
	}
	return none
}

// coincides reports whether a short number was shown only with another name and without its unit.
func (w writing) coincides(v *facts.Value) bool {
	label := v.Label()
	if v.Kind != facts.Number || len(strings.TrimRight(significant(v), "0")) > 2 && v.Unit == nil || len(v.Code) < 2 || len(label) == 0 {
		return false
	}
	for o := range w.shown.Alike(v) {
		if (o.Equal(v) || v.Approximates(o)) && (o.Unit != nil && v.Unit != nil && o.Equal(v) || facts.Shared(label, o.In.KeyTokens, o.In.ParentTokens, diff.ClauseAt(o.In, o.At)) > 0 || len(significant(o)) > 2 && v.Step == o.Step || w.SourceOf(o.In.Doc).Origin != diff.Tool) {
			return false
		}
	}
	return true
}

// losesSign reports whether a number has the other sign, and no word beside it can stand for that. A bill writes a minus before what it deducts, and accounts put it in brackets.
func losesSign(known, v *facts.Value) bool {
	before, _ := v.Near()
	rises := slices.ContainsFunc(before, func(t facts.Token) bool { return facts.Holds(rising, t) })
	return known.Number*v.Number < 0 && !strings.HasSuffix(strings.TrimRight(v.In.Text[:v.In.Tokens[v.At].Start], "$€£"), "(") &&
		(rises || v.Alone() && (v.Number < 0 && v.In.Form == facts.Structured || v.Number > 0 && facts.Shared(v.In.KeyTokens, known.In.KeyTokens) > 0))
}

var rising = facts.Read("up rose grew increase gain").Words()

func (w writing) acts() bool {
	return w.entry.Kind == chain.Called && w.entry.Work() && !w.entry.Verb.Looks
}

// passesOn reports whether the text goes to someone: it is no lookup and no thinking aloud.
func (w writing) passesOn() bool {
	log := w.turn.Log
	answersUser := w.entry.Kind == chain.Said && w.index+1 < len(log) && log[w.index+1].Kind == chain.Given
	return w.acts() || w.entry.Doc == w.turn.Reply || w.handoff != nil || answersUser
}

// setting weighs where the text goes, and how much of it is new.
func (w writing) setting(e *checks.Evidence, s *facts.Statement, clause []facts.Token) {
	tags := facts.TagsOf(clause)
	e.For(w.entry.Acts(), "it is an argument of an action")
	e.For(w.passesOn(), "it is passed on or acted on")
	e.For(w.novel <= 1, "all else in the text has a source")
	e.Against(w.novel > 3, "several values in the text are new")
	e.Against(tags.Has(lexicon.Approximate), "it is given as approximate")
	e.Against(tags.Has(lexicon.Condition|lexicon.Hedge|lexicon.Example) || s.Tags.Has(facts.Question), "it is a proposal, a guess or an example")
	e.Excuse(s.Tags.Has(facts.Code) || w.entry.Verb.Is("run"), "it is part of a program or a command")
	e.Against(w.entry.Kind == chain.Called && w.entry.Work() && !s.Whole, "it stands in a text that the agent composes")
	e.Excuse(w.turn.Media || !w.turn.Watched(), "the agent had sources that the trace does not show")
	e.Against(len(w.entry.Doc.Text) > 2500, "the text is long")
}

// where says where a text went, as in "in its call to book_room".
func (w writing) where() string {
	switch {
	case w.handoff != nil:
		return "in its handoff to " + w.handoff.Receiver.Agent
	case w.entry.Kind == chain.Called:
		return "in its call to " + w.entry.Call.Name
	}
	return "in its answer"
}

func (w writing) finding(kind record.Kind, wrong *facts.Value) checks.Finding {
	f := checks.Finding{Turn: w.turn, Handoff: w.handoff, At: w.entry.Ref, When: w.entry.Time, Until: w.turn}
	f.Kind, f.FailureMode = kind, checks.ActionMismatch
	if wrong != nil {
		f.After = wrong.Text
	}
	return f
}

// offerChange yields a field that the text gives otherwise. wrong is nil when that is no typed value.
func (w writing) offerChange(model string, e checks.Evidence, source *diff.Field, in *facts.Statement, wrong *facts.Value, after string) {
	w.yield(w.change(model, e, source, in, wrong, after))
}

func (w writing) change(model string, e checks.Evidence, source *diff.Field, in *facts.Statement, wrong *facts.Value, after string) checks.Candidate {
	return checks.Candidate{Model: "mutated_value " + model, Evidence: e, Describe: func() checks.Finding {
		f := w.finding(record.MutatedValue, wrong)
		f.About, f.Before, f.After = source, source.Wording(), after
		born, written := w.FieldAt(source.Statement, source.Value), w.Stated(in, nil)
		if f.Field, f.Quoted = born.Name(); f.Quoted && written.Keyed() && len(in.Tokens) < 6 {
			f.Field, f.Quoted = written.Name()
		}
		from := ""
		if origin := source.Source(); origin.Origin == diff.User {
			from = " from the user"
		} else if origin.Name != "" && origin.Name != w.turn.Agent {
			from = " from " + origin.Name
		}
		f.Message = fmt.Sprintf("%s had %s%s, and changed it %s", w.turn.Agent, f.Field, from, w.where())
		f.NextStep = fmt.Sprintf("Pass %s by code or structured output, so that %s does not retype it.", f.Field, w.turn.Agent)
		return w.finish(f, wrong, "value")
	}}
}

// finish makes a wrong value in a write to shared memory a finding about the write, and adds what the value went on to reach.
func (w writing) finish(f checks.Finding, wrong *facts.Value, storedReason string) checks.Finding {
	if w.entry.Verb.Stores {
		checks.AsWrite(&f, w.Memory, w.entry.Call, storedReason)
	} else if wrong != nil {
		f.Then = func() []checks.Finding { return w.reached(f.Finding, wrong) }
	}
	return f
}

// reached returns the actions and the answer that a wrong value went on to reach.
func (w writing) reached(cause record.Finding, wrong *facts.Value) (found []checks.Finding) {
	const most = 8
	for _, t := range w.Turns {
		for _, e := range t.Log {
			acts, answers := e.Acts(), t == w.Final() && e.Kind == chain.Said && e.Doc == t.Reply
			if !acts && !answers || len(found) == most || e.Doc == w.entry.Doc || e.Time.Before(w.entry.Time) || diff.Grounds(wrong, facts.NewSet(e.Doc)).Grade <= diff.Related {
				continue
			}
			place, message := "answer", fmt.Sprintf("the answer of %s gives the wrong %s", t.Agent, cause.Field)
			if acts {
				place, message = e.Call.Name, fmt.Sprintf("%s called %s with the wrong %s", t.Agent, e.Call.Name, cause.Field)
			}
			found = append(found, checks.Finding{Turn: t, At: e.Ref, When: e.Time, Finding: record.Finding{
				Kind: cause.Kind, Reason: "reached", Field: cause.Field, Quoted: cause.Quoted, Before: cause.Before, After: cause.After,
				Reached: []string{place}, Message: message,
			}})
		}
	}
	return found
}

// reach is how many entries to each side a text is read with, so that a long turn stays cheap.
const reach = 100

func (w writing) before() []diff.Entry { return w.turn.Log[max(0, w.index-reach):w.index] }

// otherCall reports whether another call of the same tool, near this one, has the field.
func (w writing) otherCall(f *diff.Field) bool {
	return w.entry.Call != nil && slices.ContainsFunc(w.turn.Log[max(0, w.index-reach):min(len(w.turn.Log), w.index+reach)], func(e diff.Entry) bool {
		return e.Kind == chain.Called && e.Call != w.entry.Call && e.Call.Name == w.entry.Call.Name && f.In(facts.NewSet(e.Doc)).Grade >= diff.Equivalent
	})
}
