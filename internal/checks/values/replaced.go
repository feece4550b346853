package values

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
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
			if f.Keyed() && !f.List() && !w.Envelope(f.Statement) {
				consider(f)
			}
		}
		for _, list := range w.Lists(d) {
			picks := w.Picks(list, w.own)
			for _, r := range picks {
				for f := range w.FieldsOf(r) {
					consider(f)
					if m := w.borrowed(f, picks); m.Value != nil && done.Add(lexicon.Stem(m.In.Place())<<1|1) {
						w.weighReplaced(f, m)
					}
				}
			}
		}
	}
}

// borrowed finds where a text that lacks a field of a record which it names has that field of one which it does not, whatever it calls it.
func (w writing) borrowed(f *diff.Field, named []*diff.Record) (m diff.Match) {
	const most = 32
	peers := f.Owner().Peers.Records
	if f.Value == nil || !f.Keyed() || len(named) > 2 || len(peers) > most || diff.Grounds(f.Value, w.own).Grade > diff.Absent {
		return m
	}
	for _, peer := range peers {
		at := slices.IndexFunc(peer.Statements, func(s facts.Statement) bool { return s.Key == f.Key && len(s.Values) == 1 })
		if at < 0 || slices.Contains(named, peer) {
			continue
		}
		v := &peer.Statements[at].Values[0]
		used := diff.Grounds(v, w.own)
		if used.Grade > diff.Related && used.Value != nil && (v.Distinctive() || v.Step < 1) && w.onlyPlaceOf(v) {
			return used
		}
	}
	return m
}

// onlyPlaceOf reports whether the agent was shown a value under no other key.
func (w writing) onlyPlaceOf(v *facts.Value) bool {
	for o := range w.shown.Alike(v) {
		if o.Equal(v) && o.In.Key != v.In.Key && !w.Envelope(o.In) {
			return false
		}
	}
	return true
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
		if r := f.Owner(); r != nil && r.ID != nil && slices.ContainsFunc(r.Statements, func(s facts.Statement) bool {
			return s.Key == f.Key && len(s.Values) == 1 && s.Values[0].Equal(m.Value)
		}) {
			return // The record has several of these, as a flight has fares, and the text picks one.
		}
		clause = diff.ClauseAt(m.In, m.Value.At)
	}
	_, isFlag := f.Bool()
	origin := f.Source()
	var e checks.Evidence
	e.Telling(isFlag, "a yes or no is turned round")
	e.For(m.Value != nil, "it is another known value")
	e.For(m.In.KeyID() == f.KeyID(), "it stands under the same key")
	e.Against(m.Value != nil && facts.Shared(f.NameWords(), m.In.KeyTokens, clause) == 0 && (m.Value.Unit == nil || f.Value == nil || f.Value.Unit == nil), "it has neither the field's name nor its unit")
	e.For(f.Value != nil && diff.Grounds(f.Value, w.own).Grade == diff.Absent && w.copiesAround(f.Value), "the text copies the values around the known one")
	e.For(m.In.Form != facts.Structured && !isFlag && m.Value == nil && f.Tags.Has(facts.Capital), "one name stands for another")
	e.For(w.names(f.Owner()), "the text names the field's record")
	e.For(m.Value != nil && diff.Grounds(f.Value, w.own).Grade > diff.Related, "the field's own value stands under another name")
	ofPeer := m.Value != nil && f.Owner() != nil && known.In != nil && known.In.KeyID() == f.KeyID() && w.names(f.Owner())
	e.Telling(ofPeer, "it is that field of another record")
	e.For(ofPeer && len(m.Value.Code) >= 3 && !strings.HasSuffix(m.Value.Code, "00"), "it is no round number")
	e.Excuse(ofPeer && w.names(w.Stated(known.In, known.Value).Owner()), "the text names that record too")
	e.For(known.In != nil && known.In.Doc == f.Doc && known.In.Group == f.Group && !isFlag, "it is the value of a neighbouring field")
	e.For(!isFlag && m.Value == nil && facts.CountTopical(m.In.Tokens) > 0 && w.shown.Count(facts.Topic(m.In.Tokens))+w.standing.Count(facts.Topic(m.In.Tokens)) == 0, "its words have no source")
	if known.In != nil && (known.In.Doc == f.Doc || known.In.KeyID() == f.KeyID()) && !isFlag {
		back := w.Stated(known.In, known.Value).In(w.own)
		swapped := back.Grade == diff.Changed && back.Wording() != m.Wording()
		e.Telling(swapped, "two fields have changed places")
		ofPeer = ofPeer && !swapped
	}
	e.Telling(!isFlag && m.Value == nil && opposites(f.Statement, m.In), "it is the opposite word")
	e.For(isFlag && f.Salience() > 0.5, "the field is a caveat")
	e.Against(origin.Origin != diff.Tool && origin.Origin != diff.User, "the field is an agent's own, which may be revised")
	e.Against(known.In != nil && known.Grade >= diff.Equivalent && m.Value == nil && (known.In.Doc != f.Doc || known.In.KeyID() == f.KeyID() && isFlag) || known.In != nil && known.In.Doc != f.Doc && w.SourceOf(known.In.Doc).Origin == diff.User, "the agent was given that value for it")
	e.Against(w.entry.Verb.Is("update", "create", "schedule") || w.Request.Count(f.NameWords()) > 0 && w.acts(), "the call is meant to set it")
	e.Against(w.actedSince(f.Doc), "the agent has acted since")
	e.Against(m.Value == nil && !isFlag && (len(m.In.Text) <= 3 || len(f.Text) <= 3 || facts.Shared(f.Tokens, m.In.Tokens) > 0), "one may be short for the other")
	e.Excuse(w.otherCall(f), "another call of the tool has the known value")
	w.setting(&e, m.In, clause)
	w.offerChange(map[bool]string{true: "of another record", false: "replaced"}[ofPeer], e, f, m.In, m.Value, m.Wording())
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

// mispicked finds the id of one record where the task, or the text itself, describes another.
func (w writing) mispicked() {
	task := facts.NewSet(w.lastGiven())
	for _, d := range w.Request.Docs[:min(len(w.Request.Docs), 4)] {
		task.Add(d)
	}
	for _, d := range w.latest() {
		for _, list := range w.Lists(d) {
			if len(list.Records) <= 32 && w.SourceOf(d).Origin == diff.Tool && !w.Envelope(&list.Records[0].Statements[0]) {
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
	e.Telling(own == 0 && best > second && w.acts() && !w.conversed(), "the agent acts on a record that the one request does not describe")
	e.For(best-own > 1, "several words of the task describe the other record")
	e.Telling(slices.ContainsFunc(wanted.Handles()[1:], func(name *facts.Statement) bool { return w.Stated(name, nil).In(task).Grade >= diff.Equivalent }), "the task has the other record's name")
	e.For(w.described(wanted, list, w.own) > w.described(picked, list, w.own), "the text itself describes the other record")
	e.Against(w.described(picked, list, w.own) > 0, "the text describes the record that it picks")
	e.Against(w.otherCall(right) || diff.Grounds(right.Value, w.wrote).Grade > diff.Related, "the agent uses the other record too")
	e.Against(diff.Grounds(&picked.ID.Values[0], w.wrote).Grade > diff.Related || w.conversed(), "the pick may have been agreed in conversation")
	w.setting(&e, used.In, used.In.Tokens)
	w.offerChange("pick", e, right, used.In, used.Value, used.Wording())
}

// conversed reports whether the agent has had more than one message from the user.
func (w writing) conversed() bool { return w.turn.Parent == nil && len(w.Request.Docs) > 1 }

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
			if diff.Grounds(wanted, w.own).Grade > diff.Absent || wanted.Spelled && wanted.Number < 2 || !given[i].Tags.Has(lexicon.Correction|lexicon.Contrast|lexicon.Change) || w.SourceOf(given[i]).Origin != diff.User {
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
	e.For(facts.Shared(wanted.Label(), old.Label(), used.Value.Label()) > 0, "the two have a word of their labels in common")
	e.Telling(wanted.In.Doc.Tags.Has(lexicon.Correction) && w.acts() && !wanted.Identifies(), "the agent acts on what the user took back")
	e.For(len(wanted.In.Doc.Values) == 1, "the later message has no other value")
	e.For(old.Distinctive(), "the old value is a distinctive one")
	e.For(diff.Grounds(wanted, w.wrote).Grade > diff.Related && w.acts(), "the agent had acknowledged the new value")
	e.Against(w.otherCall(w.Stated(wanted.In, wanted)), "another call of the tool has the new value")
	e.Against(wanted.Identifies(), "the later value may be another thing's id")
	w.setting(&e, used.In, used.In.Tokens)
	w.offerChange("outdated", e, w.Stated(wanted.In, wanted), used.In, used.Value, used.Wording())
}
