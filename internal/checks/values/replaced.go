package values

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// A text is compared field by field with this many of the latest that its writer was shown, and with so many fields of each.
const latestTexts, fieldsOfText = 12, 200

func (w writing) latest() []*facts.Doc { return w.shown.Docs[max(0, len(w.shown.Docs)-latestTexts):] }

// replaced finds a field that the text gives with another known value, another word, or the opposite.
func (w writing) replaced() {
	var done facts.StemSet
	consider := func(f *diff.Field) {
		if m := f.In(w.own); m.Grade == diff.Changed && !m.Rounded && !f.KeyTags.Has(lexicon.Confidence) && done.Add(lexicon.Stem(m.In.Place())<<1|1) {
			w.weighReplaced(f, m)
		}
	}
	for _, d := range slices.Backward(w.latest()) {
		for _, f := range w.Fields(d)[:min(len(w.Fields(d)), fieldsOfText)] {
			if f.Keyed() && !f.List() {
				consider(f)
			}
			if f.Value != nil && w.entry.Doc.Tags.Has(lexicon.Period) {
				w.otherPeriod(f)
			}
		}
		for _, list := range w.Lists(d) {
			for _, r := range w.Picks(list, w.own) {
				for f := range w.FieldsOf(r) {
					consider(f)
				}
			}
		}
	}
}

func (w writing) weighReplaced(f *diff.Field, m diff.Match) {
	written, clause := w.Stated(m.In, m.Value), m.In.Tokens
	known := written.In(w.shown)
	if m.Value != nil {
		if known = diff.Grounds(m.Value, w.shown); known.Grade < diff.Equivalent || known.Value == nil {
			return // It is weighed as a value without a source.
		}
		if f.Value != nil && (!known.Value.Unit.Same(f.Value.Unit) || m.Value.Unit != nil && f.Value.Unit == nil && !m.Value.Price() && known.In.KeyID() != f.KeyID()) {
			return // A value with its own unit only stands near the field's name.
		}
		if m.Value.Spelled || !m.Value.Distinctive() && !m.Value.Alone() {
			return // A small number in prose may count anything.
		}
		clause = diff.ClauseAt(m.In, m.Value.At)
	}
	_, isFlag := f.Bool()
	origin := f.Source()
	var e checks.Evidence
	e.Telling(isFlag, "a yes or no is turned round")
	e.For(m.Value != nil, "it is another known value")
	e.For(m.In.KeyID() == f.KeyID(), "it stands under the same key")
	e.For(m.In.Form != facts.Structured && !isFlag && m.Value == nil && f.Tags.Has(facts.Capital), "one name stands for another")
	e.For(w.names(f.Owner()), "the text names the field's record")
	e.For(m.Value != nil && diff.Grounds(f.Value, w.own).Grade > diff.Related, "the field's own value stands under another name")
	e.Telling(m.Value != nil && f.Owner() != nil && known.In != nil && known.In.KeyID() == f.KeyID() && w.names(f.Owner()), "it is that field of another record")
	e.For(known.In != nil && known.In.Doc == f.Doc && known.In.Group == f.Group && !isFlag, "it is the value of a neighbouring field")
	e.For(!isFlag && m.Value == nil && len(facts.Topic(m.In.Tokens)) > 0 && w.shown.Count(facts.Topic(m.In.Tokens))+w.standing.Count(facts.Topic(m.In.Tokens)) == 0, "its words have no source")
	if known.In != nil && (known.In.Doc == f.Doc || known.In.KeyID() == f.KeyID()) && !isFlag {
		back := w.Stated(known.In, known.Value).In(w.own)
		e.Telling(back.Grade == diff.Changed && back.Wording() != m.Wording(), "two fields have changed places")
	}
	e.Telling(!isFlag && m.Value == nil && opposites(f.Statement, m.In), "it is the opposite word")
	e.For(isFlag && f.Salience() > 0.5, "the field is a caveat")
	e.Against(len(facts.Topic(f.KeyTokens)) == 0, "the key is a general one")
	e.Against(origin.Origin != diff.Tool && origin.Origin != diff.User, "the field is an agent's own, which may be revised")
	e.Against(known.In != nil && known.Grade >= diff.Equivalent && m.Value == nil && (known.In.Doc != f.Doc || known.In.KeyID() == f.KeyID() && isFlag) || known.In != nil && known.In.Doc != f.Doc && w.SourceOf(known.In.Doc).Origin == diff.User, "the agent was given that value for it")
	e.Against(w.entry.Verb.Is("update", "create", "schedule") || w.Request.Count(f.NameWords()) > 0 && w.acts(), "the call is meant to set it")
	e.Against(w.actedSince(f.Doc), "the agent has acted since")
	e.Against(m.Value == nil && !isFlag && (len(m.In.Text) <= 3 || len(f.Text) <= 3 || facts.Shared(f.Tokens, m.In.Tokens) > 0), "one may be short for the other")
	e.Excuse(w.otherCall(f), "another call of the tool has the known value")
	w.setting(&e, m.In, clause)
	w.offerChange("replaced", e, f, m.In, m.Value, m.Wording())
}

func opposites(a, b *facts.Statement) bool {
	if len(a.Tokens) != 1 || len(b.Tokens) != 1 || !(a.Tags & b.Tags).Has(lexicon.Pole) {
		return false
	}
	x, y := a.Sense(a.Tokens[0]), b.Sense(b.Tokens[0])
	return x.Group == y.Group && x.Side != y.Side
}

// actedSince reports whether the turn changed something after it was shown a text.
func (w writing) actedSince(d *facts.Doc) bool {
	for _, e := range slices.Backward(w.before()) {
		if e.Doc == d {
			break
		}
		if e.Kind == chain.Called && (e.Verb.Acts || e.Call.Callee != nil) && !e.Call.Control {
			return true
		}
	}
	return false
}

// otherPeriod finds a known amount that is given for another period: monthly for quarterly.
func (w writing) otherPeriod(f *diff.Field) {
	m := diff.Grounds(f.Value, w.own)
	if m.Grade < diff.Equivalent || m.Value == nil || !f.Value.Distinctive() || f.Value.Unit.Is(lexicon.Duration) {
		return
	}
	if was, now := periodOf(f.Value), periodOf(m.Value); was != 0 && now != 0 && was != now {
		var e checks.Evidence
		e.For(true, "the same amount is given for another period")
		w.setting(&e, m.In, m.In.Tokens)
		w.offerChange("replaced", e, w.Stated(f.Statement, nil), m.In, nil, m.In.Text)
	}
}

// periodOf returns the period named beside a value or in its key, or 0.
func periodOf(v *facts.Value) lexicon.Stem {
	before, after := v.Near()
	near := slices.Concat(after[:min(len(after), 1)], before[max(0, len(before)-2):])
	if len(v.In.Values) == 1 {
		near = append(near, v.In.KeyTokens...)
	}
	if i := slices.IndexFunc(near, func(t facts.Token) bool { return t.Tags.Has(lexicon.Period) }); i >= 0 {
		return near[i].Concept
	}
	return 0
}

// mispicked finds the id of one record where the task, or the text itself, describes another.
func (w writing) mispicked() {
	task := facts.NewSet(w.lastGiven())
	for _, d := range w.Request.Docs[:min(len(w.Request.Docs), 4)] {
		task.Add(d)
	}
	for _, d := range w.latest() {
		for _, list := range w.Lists(d) {
			if len(list.Records) <= 32 && w.SourceOf(d).Origin == diff.Tool {
				w.pickIn(list, task)
			}
		}
	}
}

func (w writing) pickIn(list *diff.List, task *facts.Set) {
	var picked, wanted *diff.Record
	var used diff.Match
	best, second := 0, 0
	for _, r := range list.Records {
		if r.ID == nil || len(r.ID.Values) != 1 || !r.ID.Values[0].Identifies() {
			return
		}
		if m := diff.Grounds(&r.ID.Values[0], w.own); m.Grade > diff.Related {
			if picked != nil {
				return
			}
			picked, used = r, m
		}
	}
	if picked == nil {
		return
	}
	own := w.described(picked, list, task)
	for _, r := range list.Records {
		if n := w.described(r, list, task); r != picked && n > best {
			wanted, best, second = r, n, best
		} else if r != picked {
			second = max(second, n)
		}
	}
	if best <= own {
		return
	}
	right := w.Stated(wanted.ID, nil)
	var e checks.Evidence
	e.For(own == 0, "nothing in the task describes the record that it picks")
	e.For(best > second, "the task describes one other record")
	e.Telling(own == 0 && best > second && w.acts() && len(w.Request.Docs) == 1, "the agent acts on a record that the one request does not describe")
	e.For(best-own > 1, "several words of the task describe the other record")
	e.Telling(slices.ContainsFunc(wanted.Handles()[1:], func(name *facts.Statement) bool { return w.Stated(name, nil).In(task).Grade >= diff.Equivalent }), "the task has the other record's name")
	e.For(w.described(wanted, list, w.own) > w.described(picked, list, w.own), "the text itself describes the other record")
	e.Against(w.described(picked, list, w.own) > 0, "the text describes the record that it picks")
	e.Against(w.otherCall(right) || diff.Grounds(right.Value, w.wrote).Grade > diff.Related, "the agent uses the other record too")
	e.Against(diff.Grounds(right.Value, task).Grade > diff.Related, "the task has the other record's id, as of one to replace")
	e.Against(diff.Grounds(&picked.ID.Values[0], w.wrote).Grade > diff.Related || len(w.Request.Docs) > 1, "the pick may have been agreed in conversation")
	w.setting(&e, used.In, used.In.Tokens)
	w.offerChange("pick", e, right, used.In, used.Value, used.Wording())
}

// described counts the words and values that some texts share with a record, and that its peers do not all have.
func (w writing) described(r *diff.Record, list *diff.List, in *facts.Set) (n int) {
	const longest = 24
	for i := range r.Statements[:min(len(r.Statements), longest)] {
		s := &r.Statements[i]
		for j, t := range s.Tokens[:min(len(s.Tokens), 8)] {
			shown := t.Topical() && in.Mentions(t)
			if at := slices.IndexFunc(s.Values, func(v facts.Value) bool { return v.At == j }); at >= 0 && s != r.ID {
				shown = s.Values[at].Distinctive() && diff.Grounds(&s.Values[at], in).Grade > diff.Related
			}
			n += one(shown && slices.ContainsFunc(list.Records, func(peer *diff.Record) bool {
				return !slices.ContainsFunc(peer.Statements[:min(len(peer.Statements), longest)], func(o facts.Statement) bool { return facts.Holds(o.Tokens, t) })
			}))
		}
	}
	return n
}

// outdated finds an action that uses a value which the user has since replaced.
func (w writing) outdated() {
	var given []*facts.Doc
	for _, e := range w.before() {
		if e.Kind == chain.Given {
			given = append(given, e.Doc)
		}
	}
	for i := len(given) - 1; i > 0 && i >= len(given)-3; i-- {
		for j := range given[i].Values[:min(len(given[i].Values), 8)] {
			wanted := &given[i].Values[j]
			if diff.Grounds(wanted, w.own).Grade > diff.Absent || wanted.Spelled && wanted.Number < 2 {
				continue
			}
			for old := range facts.NewSet(given[:i]...).Values() {
				if used := diff.Grounds(old, w.own); used.Grade > diff.Related && used.Value != nil && old.Kind == wanted.Kind && old.Unit.Same(wanted.Unit) && old.Identifies() == wanted.Identifies() {
					w.weighOutdated(wanted, old, used)
					break
				}
			}
		}
	}
}

func (w writing) weighOutdated(wanted, old *facts.Value, used diff.Match) {
	var e checks.Evidence
	e.For(wanted.In.Doc.Tags.Has(lexicon.Correction|lexicon.Contrast), "the user's later message is a correction")
	e.For(facts.Shared(wanted.Label(), old.Label(), used.Value.Label()) > 0, "the two have a word of their labels in common")
	e.Telling(wanted.In.Doc.Tags.Has(lexicon.Correction) && w.acts() && !wanted.Identifies(), "the agent acts on what the user took back")
	e.For(len(wanted.In.Doc.Values) == 1, "the later message has no other value")
	e.For(old.Distinctive(), "the old value is a distinctive one")
	e.For(diff.Grounds(wanted, w.wrote).Grade > diff.Related && w.acts(), "the agent had acknowledged the new value")
	e.Against(w.otherCall(w.Stated(wanted.In, wanted)), "another call of the tool has the new value")
	e.Against(wanted.Identifies(), "the later value may be another thing's id")
	e.Against(len(w.Request.Docs) > 4, "the conversation is long")
	w.setting(&e, used.In, used.In.Tokens)
	w.offerChange("outdated", e, w.Stated(wanted.In, wanted), used.In, used.Value, used.Wording())
}
