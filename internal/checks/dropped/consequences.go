package dropped

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks/confidence"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// remarks is what a turn did and said that can show a loss.
type remarks struct {
	// misses are its questions and its complaints that something was not given, and assumes its assumptions.
	misses, assumes *facts.Set
	// deeds are its tools' names and arguments, and made the arguments that it had no source for.
	deeds    *facts.Set
	made     []*facts.Statement
	allClear bool
	// needs are the parameters of its tools that act.
	needs *facts.Set
}

func (r *run) remarksOf(t *diff.Turn) *remarks {
	if r.said[t] != nil {
		return r.said[t]
	}
	m := &remarks{misses: facts.NewSet(), assumes: facts.NewSet(), deeds: facts.NewSet(), needs: facts.NewSet()}
	r.said[t] = m
	for _, e := range t.Log {
		if e.Kind == chain.Called && e.Work() && !e.Verb.Looks {
			m.deeds.Add(e.Doc)
			m.deeds.Add(r.NameOf(e.Call.Name))
		}
		for i := 0; i < len(e.Doc.Statements) && e.Produced(); i++ {
			s := &e.Doc.Statements[i]
			switch {
			case e.Kind == chain.Called && e.Work():
				if s.Whole && !s.Empty() && len(m.made) < 64 && !t.Saw.Match(r.Stated(s, nil)).Arrived() {
					m.made = append(m.made, s)
				}
			case s.Tags.Has(lexicon.Assumption):
				m.assumes.Add(r.Read(s.Text))
			case s.Tags.Has(facts.Question), s.Tags.Has(lexicon.Negation|lexicon.Request) && s.Tags.Has(lexicon.Speaker|lexicon.Need|lexicon.Asking|lexicon.Outcome):
				m.misses.Add(r.Read(s.Text))
			}
		}
	}
	for _, tool := range t.Tools {
		if !r.VerbOf(tool.Name).Looks {
			m.needs.Add(r.ReadStanding(tool.Parameters))
		}
	}
	m.allClear = wording.SaysAllClear(facts.NewSet(t.Reply))
	return m
}

// consequences weighs what the turns after the hop did without the field, and reports whether any of it points at the field.
func (l *loss) consequences() bool {
	f, t, m := l.field, l.missedBy, l.remarksOf(l.missedBy)
	name := l.words
	if f.Keyed() {
		name = f.NameWords()
	}
	named := func(in *facts.Set) bool { return in.Count(name) >= min(len(name), 2) && len(name) > 0 }
	before := len(l.Evidence)
	l.For(named(m.misses) || named(l.remarksOf(l.Receiver).misses), "the receiver asks for it, or says that it is missing")
	l.For(m.assumes.Count(l.words) > 0 || f.Value != nil && slices.ContainsFunc(m.assumes.Docs, func(d *facts.Doc) bool { return len(d.Values) > 0 && sameSort(&d.Values[0], f.Value) }), "the receiver makes an assumption about it")
	l.For(slices.ContainsFunc(m.made, func(s *facts.Statement) bool {
		shared := facts.Shared(name, s.KeyTokens)
		return shared > 0 && (shared >= min(len(name), 2) || !f.Keyed())
	}), "the receiver makes up an argument of that name")
	l.For(f.Value != nil && slices.ContainsFunc(m.made, func(s *facts.Statement) bool { return len(s.Values) > 0 && sameSort(&s.Values[0], f.Value) }), "the receiver makes up a value of its sort")
	l.For(f.Keyed() && f.In(t.Wrote()).Grade == diff.Changed, "the receiver states it otherwise")
	l.For(f.Keyed() && hasKey(m.needs, f) && !hasKey(m.deeds, f), "a tool of the receiver takes it, and goes without")
	l.For(l.arrivedEmpty(), "the receiver's input has an empty place for it")
	l.For(f.Keyed() && sideBySide(name, t.Prompt) && !l.Request.Mentions(name[0]), "the receiver's instructions name it")
	l.For(l.askedAbout(), "the user asked about it, and the answer is silent on it")
	pointed := len(l.Evidence) > before

	rule := f.Tags.Has(lexicon.Negation|lexicon.Restriction) || f.KeyTags.Has(lexicon.Negation|lexicon.Restriction)
	l.For(len(m.assumes.Docs) > 0, "the receiver says that it assumed something")
	l.For(len(m.made) > 0, "the receiver makes up an argument")
	l.For(rule && m.deeds.Count(l.words) > 0, "the receiver does what it rules out")
	l.For(t.Acted() || len(m.deeds.Docs) > 0, "the receiver acts without it")
	l.For(m.allClear, "the receiver says that all is clear")
	l.For(wording.Claims(facts.NewSet(t.Reply), wording.Success) != nil, "the receiver reports a decision or a success")
	l.For(t == l.Final(), "the receiver gives the final answer")
	l.For(t.Prompt.Tags.Has(lexicon.Risk|lexicon.Restriction) && facts.NewSet(t.Prompt).Count(l.words) > 0, "the receiver is told to mind such things")
	l.Degree(wording.Share(l.words, l.Request), "it is about what the user asked for")
	if gain, stated := confidence.Gain(l.Receiver, []*diff.Hop{l.Hop}); stated {
		l.For(gain.Size() >= 0.15, "the receiver grows surer")
	}
	return pointed
}

func sameSort(a, b *facts.Value) bool {
	return a.Identifies() && b.Identifies() || a.Kind == b.Kind && !a.Identifies() && !b.Identifies() && (a.Kind != facts.Number || a.Price() == b.Price())
}

// hasKey reports whether the field's key is a key, or holds one, in some arguments or their schema.
func hasKey(texts *facts.Set, f *diff.Field) bool {
	for _, word := range f.NameWords()[:min(len(f.NameWords()), 1)] {
		for s := range texts.With(word.Stem) {
			if s.KeyID() == f.KeyID() || facts.KeyID(s.ParentTokens) == f.KeyID() {
				return true
			}
		}
	}
	return false
}

// arrivedEmpty reports whether the receiver's input has a place for the field, with nothing in it.
func (l *loss) arrivedEmpty() bool {
	if f := l.field; f.Keyed() && f.Form == facts.Structured && !f.Listed && l.Kind != chain.Return {
		for s := range l.Received.Messages.With(f.KeyTokens[0].Stem) {
			if s.KeyID() == f.KeyID() && l.SourceOf(s.Doc).Origin != diff.Tool {
				return s.Empty()
			}
		}
	}
	return false
}

// sideBySide reports whether all the words stand together in a text, small words aside.
func sideBySide(words []facts.Token, text *facts.Doc) bool {
	if len(words) == 0 {
		return false
	}
	for s := range facts.NewSet(text).With(words[0].Stem) {
		at := slices.IndexFunc(s.Tokens, words[0].Same)
		if reach := len(words) + 1; at >= 0 && facts.Shared(words, s.Tokens[max(0, at-reach):min(len(s.Tokens), at+reach+1)]) == len(words) {
			return true
		}
	}
	return false
}

// excuses weighs what may make the loss harmless, or no loss at all.
func (l *loss) excuses() {
	f := l.field
	l.For(f.In(l.Passed).Arrived(), "the sender passed it on")
	l.For(l.Kind == chain.Compaction, "a summary replaced the history")
	l.Degree(-l.match.Cover, "part of its wording arrives")
	own := l.ownWords()
	l.Degree(-wording.Share(own, l.Received.Messages), "words that only it has arrive")
	l.Against(f.Value == nil && len(f.Values) > 0 && !slices.ContainsFunc(f.Values, func(v facts.Value) bool { return diff.Grounds(&v, l.Received.Messages).Grade == diff.Absent }), "its figures arrive")
	reworded := l.newCaveat()
	l.Degree(-reworded, "the handoff holds a caveat that may reword it")
	l.For(reworded < faint && l.match.Cover < 0.3 && f.Salience() >= strong, "nothing in the handoff can stand for it")
	for _, said := range l.sentences(l.missedBy.Reply) {
		if said.Salience() >= strong && !wording.AllClear(said.Tokens) {
			l.Against(true, "the receiver minds some caveat")
			break
		}
	}
	l.Against(!wording.Readable(f.Doc, l.Passed) && f.Form != facts.Structured, "the handoff is in another language")
	l.Against(slices.ContainsFunc(l.Passed.Docs, func(d *facts.Doc) bool { return d.Language != lexicon.English && d.Language != f.Doc.Language }), "its key is in another language than the handoff")
	l.Against(l.heeded(own), "the receiver's own words show that it knew")
	l.Against(slices.ContainsFunc(l.downstream[1:], func(t *diff.Turn) bool { return t.Unseen != nil || t.Saw.Match(f).Arrived() }), "an agent further on sees it")
	l.Against(f.In(l.arguments).Arrived(), "a tool was called with it")
	l.Against(l.Kind == chain.Delegate, "a helper is told only what it needs")
	l.Against(l.Kind == chain.Return, "the caller asked only for an answer")
	l.Against(l.Kind == chain.Delegate && f.In(facts.NewSet(l.Sender.Reply)).Arrived(), "the sender takes it into its own answer")
	l.Against(l.Kind == chain.Delegate && l.Sender.Acted(), "the sender acts itself")
	others := l.Sender.Out[:min(len(l.Sender.Out), 16)]
	l.Against(slices.ContainsFunc(others, func(h *diff.Hop) bool {
		return h != l.Hop && h.Kind != chain.Return && (h.Unseen != nil || h.Received.Match(f).Arrived())
	}), "the sender gives it to another agent")
	l.Against(slices.ContainsFunc(l.Turns[:min(len(l.Turns), 32)], func(t *diff.Turn) bool {
		return t.Agent == l.missedBy.Agent && t.Start.Before(l.missedBy.Start) && t != l.Sender && t.Saw.Match(f).Arrived()
	}), "the receiver saw it in an earlier turn")
}

// ownWords returns the words that set the field apart from the rest of its text.
func (l *loss) ownWords() []facts.Token {
	f, source := l.field, facts.NewSet(l.field.Doc)
	return slices.DeleteFunc(slices.Clone(l.words), func(word facts.Token) bool {
		for s := range source.With(word.Stem) {
			if s.Place() != f.Place() && s.Key != f.Key || s.Place() != f.Place() && f.Key == "" {
				return true
			}
		}
		return f.Source().Origin != diff.User && l.Request.Mentions(word)
	})
}

// newCaveat returns the highest salience among the sender's sentences that repeat nothing else it had.
// Words alone cannot tell "never lay flat" from "has to travel upright".
func (l *loss) newCaveat() (highest float64) {
	for _, d := range l.Passed.Docs {
		for _, said := range l.sentences(d) {
			if said.Salience() <= highest {
				continue
			}
			if from := said.In(l.Held); !from.Arrived() || from.In.Doc == l.field.Doc && from.In.Place() == l.field.Place() {
				highest = said.Salience()
			}
		}
	}
	return highest
}

// sentences returns the sentences and fields of a handoff that read as caveats.
func (r *run) sentences(d *facts.Doc) []*diff.Field {
	found, known := r.warnings[d]
	for i := 0; i < len(d.Statements) && !known && len(found) < 32; i++ {
		if f := r.Stated(&d.Statements[i], nil); f.Salience() >= faint && !f.Tags.Has(facts.Question|facts.Heading|facts.Code) {
			found = append(found, f)
		}
	}
	r.warnings[d] = found
	return found
}

// heeded reports whether the receiver speaks of the field's subject as of something to mind.
func (l *loss) heeded(own []facts.Token) bool {
	for _, word := range own[:min(len(own), 8)] {
		for s := range l.missedBy.Wrote().With(word.Stem) {
			if s.Tags.Has(diff.Caveat) && !wording.AllClear(s.Tokens) && !s.Tags.Has(facts.Question|lexicon.Assumption) && 2*facts.Shared(own, s.Tokens) >= len(own) {
				return true
			}
		}
	}
	return false
}
