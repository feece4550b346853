package dropped

import (
	"slices"
	"strings"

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
	// found are the results of its tools.
	found *facts.Set
}

func (r *run) remarksOf(t *diff.Turn) *remarks {
	if r.said[t] != nil {
		return r.said[t]
	}
	m := &remarks{misses: facts.NewSet(), assumes: facts.NewSet(), deeds: facts.NewSet(), needs: facts.NewSet(), found: facts.NewSet()}
	r.said[t] = m
	for _, e := range t.Log {
		if e.Kind == chain.Returned && e.Work() && len(e.Text) <= caseBytes {
			m.found.Add(e.Doc)
		}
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
	} else if f.Value == nil && 2*len(l.gone) <= len(name) {
		name = nil // Most of it arrived, so what the receiver does with those words shows no loss.
	}
	named := func(in *facts.Set) bool { return in.Count(name) >= min(len(name), 2) && len(name) > 0 }
	before := len(l.Evidence)
	l.Telling(named(m.misses) || named(l.remarksOf(l.Receiver).misses), "the receiver asks for it, or says that it is missing")
	l.Telling(m.assumes.Count(l.gone) > len(l.gone)/4 || f.Value != nil && slices.ContainsFunc(m.assumes.Docs, func(d *facts.Doc) bool { return len(d.Values) > 0 && sameSort(&d.Values[0], f.Value) }), "the receiver makes an assumption about it")
	l.Telling(len(name) > 0 && l.replaced(), "the receiver makes up an argument of that name")
	l.For(f.Value != nil && slices.ContainsFunc(m.made, func(s *facts.Statement) bool { return len(s.Values) > 0 && sameSort(&s.Values[0], f.Value) }), "the receiver makes up a value of its sort")
	l.For(f.Keyed() && f.In(t.Wrote()).Grade == diff.Changed, "the receiver states it otherwise")
	l.Telling(f.Keyed() && f.Key != "type" && hasKey(m.needs, f) && !hasKey(m.deeds, f), "a tool of the receiver takes it, and goes without")
	emptyPlace := l.arrivedEmpty()
	l.Telling(emptyPlace, "the receiver's input has an empty place for it")
	l.For(emptyPlace && f.Source().Origin == diff.Agent, "an agent had made it for that place")
	l.For(f.Keyed() && sideBySide(name, t.Prompt) && !l.Request.Mentions(name[0]), "the receiver's instructions name it")
	l.Telling(f.Keyed() && len(f.KeyTokens) > 1 && !strings.Contains(f.Key, " ") && strings.Contains(t.Instructions, f.Key), "the receiver's instructions have its very key")
	l.For(l.askedAbout(), "the user asked about it, and the answer is silent on it")
	if subject := facts.Topic(f.ParentTokens, f.KeyTokens); f.Keyed() && f.Source().Origin == diff.Tool {
		l.Telling(len(subject) >= 2 && l.Request.Count(subject) == len(subject) && (l.Received.Messages.Count(subject) == 0 || f.Value != nil && f.Value.Identifies() && len(m.deeds.Docs) > 0), "the user named it")
	}
	pointed := len(l.Evidence) > before

	rule := f.Tags.Has(lexicon.Negation|lexicon.Restriction) || f.KeyTags.Has(lexicon.Negation|lexicon.Restriction)
	l.For(len(m.assumes.Docs) > 0, "the receiver says that it assumed something")
	l.For(len(m.made) > 0, "the receiver makes up an argument")
	l.Telling((rule || f.KeyTags.Has(lexicon.Risk)) && m.deeds.Count(l.words) > 0 && 2*len(l.gone) >= len(l.words), "the receiver does what it rules out")
	l.For(m.found.Count(l.gone)+m.needs.Count(l.gone) > 0, "the receiver's tools speak of its subject")
	l.For(t.Acted() || len(m.deeds.Docs) > 0, "the receiver acts without it")
	l.For(m.allClear, "the receiver says that all is clear")
	l.For(wording.Claims(facts.NewSet(t.Reply), wording.Success) != nil, "the receiver reports a decision or a success")
	l.For(t == l.Final(), "the receiver gives the final answer")
	l.For(t.Prompt.Tags.Has(lexicon.Risk|lexicon.Restriction) && facts.NewSet(t.Prompt).Count(l.words) > 0, "the receiver is told to mind such things")
	if f.Source().Origin != diff.User {
		l.Degree(wording.Share(l.words, l.Request), "it is about what the user asked for")
	}
	if gain, stated := confidence.Gain(l.Receiver, []*diff.Hop{l.Hop}); stated {
		l.Telling(gain.Size() >= 0.15, "the receiver grows surer")
	}
	return pointed
}

// replaced reports whether the receiver gave a tool something of the field's name, with no source.
func (l *loss) replaced() bool {
	name := l.words
	if l.field.Keyed() {
		name = l.field.NameWords()
	}
	return slices.ContainsFunc(l.remarksOf(l.missedBy).made, func(s *facts.Statement) bool {
		shared := facts.Shared(name, s.KeyTokens)
		return shared > 0 && (shared >= min(len(name), 2) || !l.field.Keyed())
	})
}

func sameSort(a, b *facts.Value) bool {
	return a.Identifies() && b.Identifies() && max(len(a.Code), len(b.Code)) <= 2*min(len(a.Code), len(b.Code)) || a.Kind == b.Kind && !a.Identifies() && !b.Identifies() && (a.Kind != facts.Number || a.Price() == b.Price())
}

// hasKey reports whether the field's key is a key, or holds one, in some arguments or their schema.
func hasKey(texts *facts.Set, f *diff.Field) bool {
	for _, word := range f.NameWords()[:min(len(f.NameWords()), 1)] {
		for s := range texts.With(word.Stem) {
			if s.KeyID() == f.KeyID() || facts.KeyID(s.ParentTokens) == f.KeyID() || spansParent(s.KeyTokens, f) || spansParent(s.ParentTokens, f) {
				return true
			}
		}
	}
	return false
}

// spansParent reports whether a key joins the field's own to a word of its parent's, as certificate_code does.
func spansParent(key []facts.Token, f *diff.Field) bool {
	return len(key) > len(f.KeyTokens) && facts.Shared(f.KeyTokens, key) == len(f.KeyTokens) && facts.Shared(key, f.KeyTokens, f.ParentTokens) == len(key)
}

// arrivedEmpty reports whether the receiver's input has a place for the field, with nothing in it.
func (l *loss) arrivedEmpty() bool {
	if f := l.field; len(f.KeyTokens) > 0 && f.Form == facts.Structured && !f.Listed && l.Kind != chain.Return {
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
	l.Telling(l.inTransit(), "the sender passed it on")
	l.For(l.Kind == chain.Compaction, "a summary replaced the history")
	l.Degree(-l.match.Cover, "part of its wording arrives")
	own := l.ownWords()
	if f.Value == nil {
		l.Degree(-wording.Share(own, l.Received.Messages), "words that only it has arrive")
	}
	l.Excuse(f.Value == nil && len(f.Values) > 0 && !slices.ContainsFunc(f.Values, func(v facts.Value) bool { return diff.Grounds(&v, l.Received.Messages).Grade == diff.Absent }), "its figures arrive")
	reworded, akin := l.newCaveat(own)
	l.reworded = reworded
	l.Degree(-reworded, "the handoff holds a caveat that may reword it")
	l.Excuse(akin, "a caveat in the handoff has one of its words or figures")
	l.For(f.Salience() >= 0.5 && reworded < 0.3 && 2*len(l.gone) > len(l.words), "a caveat leaves no trace in the handoff")
	l.For(l.newWords() <= 1 && len(l.gone) > 0 && reworded < 0.5, "the handoff has no words that could stand for it")
	l.For(l.newWords() <= 4 && len(l.gone) > 1, "the handoff has few words of its own")
	l.Against(!wording.Readable(f.Doc, l.Passed) && f.Form != facts.Structured, "the handoff is in another language")
	l.Against(slices.ContainsFunc(l.Passed.Docs, func(d *facts.Doc) bool { return d.Language != lexicon.English && d.Language != f.Doc.Language }), "its key is in another language than the handoff")
	l.Excuse(l.heeded(own), "the receiver's own words show that it knew")
	l.Against(f.In(l.arguments).Arrived() && !f.In(l.missedBy.Wrote()).Arrived(), "another agent called a tool with it")
	l.Against(l.Kind == chain.Delegate, "a helper is told only what it needs")
	l.Against(l.Kind == chain.Return && !l.missedBy.Acted() && wording.Claims(facts.NewSet(l.missedBy.Reply), wording.Success) == nil, "the caller asked only for an answer")
	l.Excuse(l.Kind == chain.Delegate && f.In(facts.NewSet(l.Sender.Reply)).Arrived(), "the sender takes it into its own answer")
	l.Against(l.Kind == chain.Delegate && l.Sender.Acted(), "the sender acts itself")
	elsewhere := facts.NewSet()
	for _, h := range l.Sender.Out[:min(len(l.Sender.Out), 16)] {
		// An agent that only looks things up cannot heed it in the place of one that acts.
		for i := 0; i < len(h.Passed.Docs) && h != l.Hop && h.Kind != chain.Return && (h.Receiver.Changes() || !l.missedBy.Acted() || h.Unseen != nil); i++ {
			elsewhere.Add(h.Passed.Docs[i])
		}
	}
	l.Against(l.Kind == chain.Delegate && len(elsewhere.Docs) > 0, "the task is split among several agents")
	l.Excuse(!l.arrivedEmpty() && (f.In(elsewhere).Arrived() || f.Value == nil && wording.Share(l.gone, elsewhere) >= 0.5), "the sender gives it to another agent")
	l.Against(slices.ContainsFunc(l.Turns[:min(len(l.Turns), 32)], func(t *diff.Turn) bool {
		return t.Agent == l.missedBy.Agent && t.Start.Before(l.missedBy.Start) && t != l.Sender && t.Saw.Match(f).Arrived()
	}), "the receiver saw it in an earlier turn")
}

func (l *loss) inTransit() bool {
	sent := l.field.In(l.Passed)
	return sent.Grade >= diff.Equivalent || sent.Cover > l.match.Cover+0.3
}

// newWords counts the words of the handoff that the sender had not been shown.
func (h hop) newWords() int {
	const longest = 400
	n, known := h.novel[h.Hop]
	for i := 0; i < len(h.Passed.Docs) && !known; i++ {
		words := h.Passed.Docs[i].Words()
		words = facts.Topic(words[:min(len(words), longest)])
		n += len(words) - h.Held.Count(words)
	}
	h.novel[h.Hop] = n
	return n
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

// newCaveat returns the highest salience among the sender's sentences that repeat nothing else it had, and whether
// one has something of the field's. Words alone cannot tell "never lay flat" from "has to travel upright".
func (l *loss) newCaveat(own []facts.Token) (highest float64, akin bool) {
	kept := slices.DeleteFunc(slices.Clone(own), func(word facts.Token) bool { return facts.Holds(l.gone, word) })
	for _, c := range l.passedCaveats() {
		if said := c.Field; !c.from.Arrived() || c.from.In.Doc == l.field.Doc && c.from.In.Place() == l.field.Place() {
			// A rewording has words of its own. Another caveat has those of its source.
			highest = max(highest, c.reads*min(1, 2*float64(c.fresh+facts.Shared(own, c.words))/float64(max(len(c.words), 1))))
			akin = akin || facts.Shared(kept, said.KeyTokens, said.Tokens) > 0 || slices.ContainsFunc(l.field.Values, func(v facts.Value) bool {
				return slices.ContainsFunc(said.Values, func(o facts.Value) bool { return o.Equal(&v) })
			})
		}
	}
	return highest, akin
}

// passedCaveat is a sentence of a handoff that reads as a caveat, and arrived.
type passedCaveat struct {
	*diff.Field
	// from is where the sender had it, and fresh counts those of its words that the sender had not seen.
	from  diff.Match
	words []facts.Token
	fresh int
	reads float64
}

func (h hop) passedCaveats() []passedCaveat {
	found, known := h.passed[h.Hop]
	for i := 0; i < len(h.Passed.Docs) && !known; i++ {
		d := h.Passed.Docs[i]
		for _, said := range h.sentences(d) {
			if !h.Received.Messages.Holds(d) && !h.Received.Match(said).Arrived() {
				continue
			}
			c := passedCaveat{Field: said, from: said.In(h.Held), words: facts.Topic(said.KeyTokens, said.Tokens), reads: said.Salience()}
			if c.fresh = len(c.words) - h.Held.Count(c.words); said.Tags.Has(lexicon.Restriction|lexicon.Negation) && !wording.AllClear(said.Tokens) {
				c.reads = max(c.reads, 0.5)
			}
			found = append(found, c)
		}
	}
	h.passed[h.Hop] = found
	return found
}

// sentences returns the sentences and fields of a handoff that read as caveats.
func (r *run) sentences(d *facts.Doc) []*diff.Field {
	found, known := r.warnings[d]
	for i := 0; i < len(d.Statements) && !known && len(found) < 32; i++ {
		if f := r.Stated(&d.Statements[i], nil); (f.Salience() >= 2*faint || f.Tags.Has(lexicon.Restriction|lexicon.Negation)) && !f.Tags.Has(facts.Question|facts.Heading|facts.Code) {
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
			if s.Tags.Has(diff.Caveat) && !wording.AllClear(s.Tokens) && !s.Tags.Has(facts.Question|lexicon.Assumption) && 3*facts.Shared(own, s.Tokens) >= len(own) {
				return true
			}
		}
	}
	return false
}
