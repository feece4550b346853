package dropped

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// remarks is what a turn did and said that can show a loss.
type remarks struct {
	// misses are its questions and its complaints that something was not given, and assumes its assumptions.
	misses, assumes *facts.Set
	// deeds are its tools' names and arguments, and made the arguments that it had no source for.
	deeds *facts.Set
	made  []*facts.Statement
	// defaults are the arguments that only its instructions give.
	defaults []*facts.Statement
	// invented are the identifiers among those.
	invented []*facts.Value
	// verbs are the words of those tools' names.
	verbs []facts.Token
	// allClear and decided are what its reply says.
	allClear, decided bool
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
	// A result often echoes its arguments, so only what came before a call is a source for it.
	sofar := diff.View{Messages: facts.NewSet(), Instructions: t.Saw.Instructions}
	for _, e := range t.Log {
		if !e.Produced() {
			sofar.Messages.Add(e.Doc)
		}
		if e.Kind == chain.Returned && e.Work() && len(e.Text) <= caseBytes {
			m.found.Add(e.Doc)
		}
		if e.Kind == chain.Called && e.Work() && !e.Verb.Looks {
			m.deeds.Add(e.Doc)
			m.deeds.Add(r.NameOf(e.Call.Name))
			m.verbs = facts.Topic(m.verbs, e.Verb.Words)
		}
		for i := 0; i < len(e.Doc.Statements) && e.Produced(); i++ {
			s := &e.Doc.Statements[i]
			switch {
			case e.Kind == chain.Called && e.Work():
				if !s.Whole || s.Empty() || len(m.made) >= 64 || r.Stated(s, nil).In(sofar.Messages).Arrived() {
					continue
				}
				if words := facts.Topic(s.Tokens); !e.Verb.Looks && (len(s.Values) > 0 && diff.Grounds(&s.Values[0], sofar.Instructions).Grade > diff.Related || len(words) > 0 && sofar.Instructions.Count(words) == len(words) && sofar.Messages.Count(words) == 0) {
					m.defaults = append(m.defaults, s)
				}
				if !sofar.Match(r.Stated(s, nil)).Arrived() {
					m.made = append(m.made, s)
					if len(s.Values) == 1 && s.Values[0].Identifies() && diff.Grounds(&s.Values[0], sofar.Messages).Grade == diff.Absent {
						m.invented = append(m.invented, &s.Values[0])
					}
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
	m.decided = wording.Claims(facts.NewSet(t.Reply), wording.Success) != nil || slices.ContainsFunc(t.Reply.Statements, isVerdict)
	return m
}

// consequences weighs what the turns after the handoff did without the field, and reports whether any of it points at the field.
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
	l.asks = named(m.misses) || named(l.remarksOf(l.Receiver).misses)
	l.Telling(l.asks, "the receiver asks for it, or says that it is missing")
	l.Telling(m.assumes.Count(l.gone) > len(l.gone)/4 || f.Value != nil && slices.ContainsFunc(m.assumes.Docs, func(d *facts.Doc) bool { return len(d.Values) > 0 && sameSort(&d.Values[0], f.Value) }), "the receiver makes an assumption about it")
	l.Telling(len(name) > 0 && l.replaced(), "the receiver makes up an argument of that name")
	l.Telling(f.Value != nil && f.Value.Identifies() && slices.ContainsFunc(m.invented, func(v *facts.Value) bool {
		return sameSeries(v, f.Value) || facts.Shared(l.words, v.In.KeyTokens) > 0
	}), "the receiver makes up an identifier in its place")
	l.For(f.Value != nil && slices.ContainsFunc(m.made, func(s *facts.Statement) bool { return len(s.Values) > 0 && sameSort(&s.Values[0], f.Value) }), "the receiver makes up a value of its sort")
	l.Telling(f.Keyed() && f.Key != "type" && hasKey(m.needs, f) && !hasKey(m.deeds, f), "a tool of the receiver takes it, and goes without")
	emptyPlace := l.arrivedEmpty()
	l.Telling(emptyPlace, "the receiver's input has an empty place for it")
	l.For(emptyPlace && f.Source().Origin == diff.Agent, "an agent had made it for that place")
	instructed := f.Keyed() && sideBySide(name, t.Prompt) && !l.Request.Mentions(name[0])
	l.For(instructed, "the receiver's instructions name it")
	l.Telling(instructed && f.Value != nil && hasKey(m.needs, f), "both the receiver's instructions and its tool ask for it")
	l.Telling(f.Keyed() && len(f.KeyTokens) > 1 && !strings.Contains(f.Key, " ") && strings.Contains(t.Instructions, f.Key), "the receiver's instructions have its very key")
	l.For(f.Value != nil && f.Value.Identifies() && f.Source().Origin == diff.Tool && len(m.deeds.Docs) > 0 && l.Request.Count(facts.Topic(f.ParentTokens, f.KeyTokens)) >= 2, "it is the code of something that the user named")
	if subject := facts.Topic(f.ParentTokens, f.KeyTokens); f.Keyed() && f.Source().Origin == diff.Tool {
		l.Telling(len(subject) >= 2 && l.Request.Count(subject) == len(subject) && (l.Received.Messages.Count(subject) == 0 || f.Value != nil && f.Value.Identifies() && len(m.deeds.Docs) > 0), "the user named it")
	}
	l.Telling(l.superseded(), "the receiver's action has another value for it")
	l.For(f.Source().Origin == diff.User && hasDefault(t.Prompt, l.subject()), "the receiver's instructions give a default for it")
	l.Telling(f.Source().Origin == diff.User && f.Value == nil && l.passedOver(), "a result offers it, and the receiver takes something else")
	pointed := len(l.Evidence) > before

	rule := f.Tags.Has(lexicon.Negation|lexicon.Restriction) || f.KeyTags.Has(lexicon.Negation|lexicon.Restriction)
	l.For(len(m.assumes.Docs) > 0, "the receiver says that it assumed something")
	l.For(len(m.made) > 0, "the receiver makes up an argument")
	ruledOut := l.words
	if f.Value == nil && len(f.Tokens) > 1 {
		ruledOut = facts.Topic(f.Tokens) // An argument with its key is no breach.
	}
	breach := (rule || f.KeyTags.Has(lexicon.Risk)) && m.deeds.Count(ruledOut) > 0 && 2*len(l.gone) >= len(l.words)
	l.Telling(breach, "the receiver does what it rules out")
	l.Telling(breach && f.Tags.Has(lexicon.Negation) && t.Acted(), "it says no to something that the receiver's action names")
	l.defied = slices.ContainsFunc(f.Tokens, func(t facts.Token) bool { return t.Tags.Has(lexicon.Negation) && t.Tags.Has(lexicon.Restriction) }) && facts.Shared(l.gone, m.verbs) > 0
	if yes, _ := f.Bool(); yes && f.KeyTags.Has(lexicon.Restriction|lexicon.Negation) {
		// "do_not_call: true" rules out its last word.
		word := strings.ToLower(f.Key[strings.LastIndexAny(f.Key, "_- ")+1:])
		l.defied = slices.ContainsFunc(t.Log, func(e diff.Entry) bool {
			return e.Kind == chain.Called && e.Work() && !e.Verb.Looks && slices.Contains(strings.Split(strings.ToLower(e.Call.Name), "_"), word)
		})
	}
	l.Telling(l.defied, "the receiver calls a tool that is named for what it rules out")
	l.For(m.found.Count(l.gone)+m.needs.Count(l.gone) > 0, "the receiver's tools speak of its subject")
	l.For(t.Acted() || len(m.deeds.Docs) > 0, "the receiver acts without it")
	l.For(m.allClear, "the receiver says that all is clear")
	l.For(m.decided, "the receiver reports a decision or a success")
	l.For(t == l.Final(), "the receiver gives the final answer")
	l.For(t.Prompt.Tags.Has(lexicon.Risk|lexicon.Restriction) && facts.NewSet(t.Prompt).Count(l.words) > 0, "the receiver is told to mind such things")
	if f.Source().Origin != diff.User {
		l.Degree(wording.Share(l.words, l.Request), "it is about what the user asked for")
	}
	l.Telling(l.surer(), "the receiver grows surer")
	return pointed
}

// isVerdict reports whether part of an answer says what is to be done, as "decision: approve", "approved: true" and an opening "I approve it" do.
func isVerdict(s facts.Statement) bool {
	const deed, doubt = lexicon.Action | lexicon.Done, lexicon.Failure | lexicon.Risk | lexicon.Restriction | lexicon.Negation | lexicon.Condition | facts.Question
	if yes, isFlag := s.Bool(); isFlag {
		return yes && len(s.KeyTokens) == 1 && s.KeyTags.Has(deed) && !s.KeyTags.Has(doubt)
	}
	verb := slices.IndexFunc(s.Tokens, func(t facts.Token) bool { return !t.Tags.Has(lexicon.Speaker) })
	return (s.Key != "" && len(s.Tokens) == 1 || s.Key == "" && s.Place() == 0) && verb >= 0 && s.Tokens[verb].Tags.Has(deed) && !s.Tags.Has(doubt)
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

// wanted returns the sender's identifiers that are of a series with one that the receiver made up. They may stand in a list, and have no row.
func (h handoff) wanted() (found []*facts.Value) {
	for _, made := range h.remarksOf(h.Receiver).invented {
		left := 400
		for v := range h.Held.Values() {
			if left--; left < 0 {
				break
			} else if sameSeries(v, made) {
				found = append(found, v)
				break
			}
		}
	}
	return found
}

// sameSeries reports whether two codes differ only in their digits.
func sameSeries(a, b *facts.Value) bool {
	const digits = "0123456789"
	return a.Kind == facts.ID && b.Kind == facts.ID && len(a.Code) == len(b.Code) && strings.TrimRight(a.Code, digits) == strings.TrimRight(b.Code, digits)
}

// subject returns the words of the clause that a value stands in, or else the field's own.
func (l *loss) subject() []facts.Token {
	if f := l.field; f.Value != nil && !f.Keyed() {
		return facts.Topic(diff.ClauseAt(f.Statement, f.Value.At))
	}
	return l.words
}

// superseded reports whether the receiver acts with a value that it was not handed, where the user had given one: under one of its words, or in its unit.
func (l *loss) superseded() bool {
	lost, left := l.field.Value, 64
	if lost == nil || l.field.Source().Origin != diff.User {
		return false
	}
	for v := range l.remarksOf(l.missedBy).deeds.Values() {
		label := v.Label()
		inUnit := lost.Unit != nil && !lost.Price() && (lost.Unit.Same(v.Unit) || slices.ContainsFunc(v.In.Tokens[max(0, v.At-1):v.At], func(t facts.Token) bool {
			return lost.Unit.Same(lexicon.Find(v.In.Quote(t)).Unit)
		}))
		if left--; left < 0 {
			break
		}
		if v.Kind == lost.Kind && !v.Equal(lost) && (inUnit || facts.Shared(label, l.words) > 0) && diff.Grounds(v, l.Passed).Grade == diff.Absent && diff.Grounds(v, l.Request).Grade == diff.Absent {
			return true
		}
	}
	return false
}

// passedOver reports whether lost words of the user's are a value in one of the receiver's results, and in none of its actions.
func (l *loss) passedOver() bool {
	m := l.remarksOf(l.missedBy)
	for _, word := range l.words[:min(len(l.words), 8)] {
		for s := range l.missedBy.Saw.Messages.With(word.Stem) {
			words := facts.Topic(s.Tokens)
			if s.Whole && s.Key != "" && len(words) > 0 && facts.Shared(words, l.field.Tokens) == len(words) && l.SourceOf(s.Doc).Origin == diff.Tool && !l.Envelope(s) {
				return len(m.deeds.Docs) > 0 && l.missedBy.Wrote().Count(words) == 0
			}
			break
		}
	}
	return false
}

func hasDefault(instructions *facts.Doc, subject []facts.Token) bool {
	return instructions.Tags.Has(lexicon.Assumption) && slices.ContainsFunc(instructions.Statements, func(s facts.Statement) bool {
		return (s.Tags | s.KeyTags).Has(lexicon.Assumption) && facts.Shared(subject, s.KeyTokens, s.Tokens) > 0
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
