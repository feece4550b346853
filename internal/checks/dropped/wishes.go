package dropped

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/facts/salience"
)

// gap is a stretch of a user's clause that the receiver was not told, between words that it was.
type gap struct {
	clause   *facts.Statement
	from, to int
	// gone are the words in it that the sender had, and value the most telling of its values.
	gone  []facts.Token
	value *facts.Value
	// wish is how much it reads as one.
	wish float64
}

// wishes weighs what the user said in prose, and the receiver was not told.
func (h handoff) wishes() {
	const latest = 6
	var gaps []gap
	said := slices.DeleteFunc(slices.Clone(h.spoken), func(d *facts.Doc) bool { return h.SourceOf(d).Entry.Time.After(h.Time) })
	for i, d := range said {
		if i > 0 && i < len(said)-latest || h.Received.Messages.Holds(d) {
			continue
		}
		for _, clause := range h.clausesOf(d) {
			gaps = append(gaps, h.gapsIn(clause)...)
		}
	}
	for _, g := range gaps {
		h.weighGap(g, len(gaps))
	}
}

// weighGap weighs values and names apart from other words, since no one rewords them.
func (h handoff) weighGap(g gap, gaps int) {
	l := &loss{handoff: h, field: h.Stated(g.clause.Part(g.clause.Tokens[g.from:g.to]), nil), words: g.gone, gone: g.gone}
	model := "words"
	if slices.ContainsFunc(g.gone, g.isName) {
		model = "name"
	}
	if v := g.value; v != nil && (v.Distinctive() || model == "words") {
		model, l.field = "value", h.Stated(g.clause, v)
		l.words = l.field.Words()
	}
	if l.missedBy = l.actor(); model != "value" && max(g.wish, l.field.Salience()) < 2*faint && (model == "words" || salience.Wish.Of(g.clause) < 2*faint) || l.oneOfMany() || l.settled() {
		return
	}
	// "At the depot, not at the yard" has arrived when the depot has.
	tags := facts.TagsOf(g.clause.Tokens[g.from:g.to])
	if model == "name" && tags.Has(lexicon.Negation) && !tags.Has(lexicon.Restriction) && l.remarksOf(l.missedBy).deeds.Count(g.gone) == 0 {
		return
	}
	l.consequences()
	felt := l.felt()
	l.literal = model != "words"
	// A helper that only looks things up needs little of the request.
	if !felt && (h.Kind == chain.Delegate && !l.missedBy.Changes() && (len(h.Sender.Out) > 1 || slices.ContainsFunc(l.missedBy.Log, diff.Entry.Work)) || model == "value" && !g.value.Distinctive() && len(g.gone) == 0) {
		return
	}
	l.wish(g.clause)
	l.stretch(g, gaps)
	if felt && (model == "value" || l.defied) {
		model = "and missed"
	}
	l.offer("requested", "requested "+model)
}

const verbs = lexicon.Action | lexicon.Lookup | lexicon.Asking | lexicon.Need | lexicon.Done | lexicon.Relative

// isName reports whether a word of the gap is a proper name. In German, only one after another may be.
func (g gap) isName(t facts.Token) bool {
	at := slices.Index(g.clause.Tokens, t)
	paired := at+1 < len(g.clause.Tokens) && g.clause.Tokens[at+1].Tags.Has(facts.Capital) && g.clause.Tokens[at+1].Topical()
	return t.Start > 0 && g.clause.Text[t.Start-1] == '@' || t.Tags.Has(facts.Capital) && !t.Tags.Has(verbs) && t.End-t.Start > 3 && (paired || at > 0 && g.clause.Doc.Language != lexicon.German)
}

// clausesOf returns the clauses of a user's message. One too short to stand alone is joined to the one before.
func (r *run) clausesOf(d *facts.Doc) []*facts.Statement {
	clauses, known := r.clauses[d]
	for i := 0; i < len(d.Statements) && !known; i++ {
		s, from, at := &d.Statements[i], 0, 0
		if s.Listed || s.Tags.Has(facts.Code|facts.Heading) || s.Form == facts.Structured && s.Whole && (len(s.Tokens) <= 2 || r.Stated(s, nil).Value != nil) {
			continue
		}
		for clause := range s.Clauses() {
			if at += len(clause); facts.CountTopical(s.Tokens[from:at]) > 0 && facts.CountTopical(s.Tokens[at:]) > 0 || at == len(s.Tokens) {
				clauses, from = append(clauses, s.Part(s.Tokens[from:at])), at
			}
		}
	}
	r.clauses[d] = clauses
	return clauses
}

func (h handoff) gapsIn(clause *facts.Statement) (gaps []gap) {
	g, values := gap{clause: clause}, clause.Values
	end := func(at int) {
		if g.to = at; len(g.gone) > 0 || g.value != nil {
			g.wish = salience.Wish.Of(clause.Part(clause.Tokens[g.from:g.to]))
			gaps = append(gaps, g)
		}
		g = gap{clause: clause, from: at + 1}
	}
	for i, t := range clause.Tokens {
		if t.Topical() && h.told().Mentions(t) {
			end(i)
		} else if t.Topical() && h.Held.Mentions(t) && !facts.Holds(g.gone, t) {
			g.gone = append(g.gone, t)
		}
		for ; len(values) > 0 && values[0].At == i; values = values[1:] {
			v := &values[0]
			if m := h.Stated(clause, v).In(h.told()); m.Arrived() || m.Grade == diff.Changed || !v.Distinctive() && diff.Grounds(v, h.told()).Grade > diff.Related {
				end(i)
			} else if (v.Number > 1 || v.Distinctive()) && (h.Held.Holds(clause.Doc) || diff.Grounds(v, h.Held).Grade > diff.Absent) && (g.value == nil || !g.value.Distinctive()) {
				g.value = v
			}
			if v.Kind == facts.Clock && g.value == v && h.hourArrives(v) {
				g.value = nil
			}
		}
	}
	end(len(clause.Tokens))
	return gaps
}

// hourArrives reports whether the handoff gives a time of day by its hour alone, as in "after ten".
func (h handoff) hourArrives(clock *facts.Value) bool {
	return slices.ContainsFunc(h.Passed.Docs, func(d *facts.Doc) bool {
		return slices.ContainsFunc(d.Values, func(v facts.Value) bool {
			return v.Kind == facts.Number && v.Unit == nil && v.Number < 25 && int(v.Number)%12 == int(clock.Number)/60%12
		})
	})
}

// stretch weighs how a gap stands in its clause, and among the others of the handoff.
func (l *loss) stretch(g gap, gaps int) {
	f, tokens := l.field, g.clause.Tokens
	forgotten := l.written.Count(g.gone) == 0
	joined := g.from > 0 && (facts.Holds(conjunctions, tokens[g.from]) || tokens[g.from].Tags.Has(facts.Break)) && tokens[g.from-1].Tags.Has(facts.Capital) || g.to < len(tokens) && facts.Holds(conjunctions, tokens[g.to-1]) && tokens[g.to].Tags.Has(facts.Capital)
	l.Degree(g.wish, "the lost words read as a wish")
	unwritten := g.value == nil && forgotten || g.value != nil && g.value.Distinctive() && diff.Grounds(g.value, l.written).Grade == diff.Absent
	asked := g.wish >= 0.6 || l.literal && salience.Wish.Of(g.clause) >= 0.6
	// In "keep it within $40", the words only frame the figure.
	piece := (g.from == 0 || facts.Holds(conjunctions, tokens[g.from])) && (g.to == len(tokens) || slices.ContainsFunc(tokens[g.from+1:g.to], func(t facts.Token) bool { return facts.Holds(conjunctions, t) }))
	frames := !l.literal && !piece && facts.TagsOf(tokens[max(0, g.from-1):g.from]).Has(facts.Valued|facts.Capital) || !l.literal && !piece && facts.TagsOf(tokens[g.to:min(len(tokens), g.to+2)]).Has(facts.Valued|facts.Capital)
	l.Excuse(frames, "the lost words only frame a name or a value that arrives")
	l.Telling(asked && unwritten && piece && !l.literal && l.news().wish < 0.5, "a whole wish is gone, and the handoff has none in words of its own")
	l.Telling(asked && unwritten && (l.literal || piece) && l.missedBy.Changes(), "it is a wish that no agent writes again, and the receiver acts")
	deeds := l.remarksOf(l.missedBy).deeds
	l.Telling(asked && l.remarksOf(l.missedBy).needs.Count(g.gone) > 0 && len(deeds.Docs) > 0 && deeds.Count(g.gone) == 0, "a tool of the receiver takes it, and goes without")
	l.Telling(asked && unwritten && l.literal && g.clause.Tags.Has(lexicon.Duty|lexicon.Restriction), "the user demands it, and no agent writes it again")
	l.For(piece, "its whole clause is lost")
	l.For(len(g.gone) > 1, "several of its words are gone")
	l.For(forgotten, "no agent ever writes any of its words")
	l.Degree(-wording.Share(g.gone, l.written), "an agent writes of it elsewhere")
	l.Telling(joined && g.value == nil && l.literal && forgotten, "it is one of several names, of which another arrives")
	l.For(slices.ContainsFunc(l.remarksOf(l.missedBy).defaults, func(s *facts.Statement) bool {
		return g.value == nil && len(s.Values) == 0 || g.value != nil && len(s.Values) > 0 && sameSort(&s.Values[0], g.value)
	}), "the receiver acts with a default of its sort")
	l.Against(g.value == nil && !slices.ContainsFunc(g.gone, func(t facts.Token) bool { return !t.Tags.Has(verbs) && t != tokens[0] }), "only a verb is gone")
	l.Against(g.value != nil && !g.value.Distinctive(), "it is a small number")
	l.For(g.value != nil && g.value.Identifies() && asked && unwritten, "it is a code or an address that the user asked to be used")
	l.Against(gaps > 4, "much of the request is reworded or left out")
	l.For(f.Place() > 0 || tokens[0].Start > 0, "it is added to the main request")
}

// wish weighs something that the user said, in its clause.
func (l *loss) wish(clause *facts.Statement) {
	f, reads := l.field, salience.Wish.Of(clause)
	tags := f.Tags
	if f.Value != nil {
		tags = clause.Tags
		l.For(f.Value.Identifies(), "it is an identifier")
		l.For(f.Value.Unit != nil, "it is an amount with its unit")
		l.For(diff.Grounds(f.Value, l.written).Grade == diff.Absent, "no agent ever writes it")
		l.Against(l.standsIn(), "the handoff has a new value of its sort")
	}
	l.reads()
	l.Degree(reads, "its clause reads as a wish")
	l.Against(max(reads, f.Salience()) < 0.3, "its clause reads as a greeting, a reason or a story")
	l.Telling(tags.Has(lexicon.Restriction|lexicon.Negation) && reads >= 0.5 && !f.Tags.Has(facts.Question), "the user forbids or limits something")
	l.Telling(tags.Has(lexicon.Risk) && f.Salience() >= 0.5, "the user names a risk")
	l.For(clause.Tags.Has(lexicon.Request|lexicon.Duty) && reads >= 0.3, "the user asks for it")
	l.Against(!l.Held.Holds(f.Doc), "the sender had it only in another's words")
	l.Telling(l.exceeded(), "the receiver goes past it")
	l.Against(l.Kind != chain.Delegate && slices.ContainsFunc(l.Before(), func(e diff.Entry) bool {
		return e.Kind == chain.Returned && e.Work() && slices.ContainsFunc(l.Lists(e.Doc), l.mayMeet)
	}), "the sender had options, and may have met it by its choice")
	const opening = 200
	rest := slices.DeleteFunc(facts.Topic(f.Doc.Words()[:min(len(f.Doc.Words()), opening)]), func(t facts.Token) bool { return facts.Holds(l.gone, t) })
	l.Degree(wording.Share(rest, l.told()), "the rest of the request arrives")
	if !l.literal {
		l.Degree(-l.news().wish, "the handoff holds a wish in words of its own")
	}
}

// standsIn reports whether the handoff has a value of the lost one's sort that the sender was never shown. It may be converted or worked out.
func (l *loss) standsIn() bool {
	lost, left := l.field.Value, 64
	for v := range l.Passed.Values() {
		if left--; left < 0 {
			break
		} else if (sameSort(v, lost) && (lost.Unit == nil || v.Unit == nil || v.Unit.Dimension == lost.Unit.Dimension) && !lost.Identifies()) && diff.Grounds(v, l.Held).Grade == diff.Absent {
			return true
		}
	}
	return false
}

// mayMeet reports whether the records of a list have something of the sort that the user's wish is about.
func (l *loss) mayMeet(list *diff.List) bool {
	wished := l.field.Value
	return !l.Envelope(&list.Records[0].Statements[0]) && (wished == nil || slices.ContainsFunc(list.Records[0].Statements, func(s facts.Statement) bool {
		return facts.Shared(l.words, s.KeyTokens) > 0 || len(s.Values) > 0 && sameSort(&s.Values[0], wished) && (wished.Unit == nil || wished.Price() || wished.Unit.Same(s.Values[0].Unit))
	}))
}
