package dropped

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/facts/salience"
)

// absence weighs how surely the field is gone, and not reworded.
func (l *loss) absence() {
	f, fresh := l.field, len(l.news().fresh)
	l.For(l.inTransit, "the sender passed it on")
	l.Telling(l.inTransit && f.Salience() >= 0.5 && statesRisk(f), "the sender passed it on as a caveat")
	l.For(l.Kind == chain.Compaction, "a summary replaced the history")
	if l.literal {
		return
	}
	l.Degree(-l.match.Cover, "part of its wording arrives")
	l.Excuse(slices.ContainsFunc(starts(f.Statement, l.gone), func(start string) bool { return slices.Contains(l.news().starts, start) }), "a new word of the handoff starts like one of its own")
	l.Degree(-l.reworded, "the handoff holds a caveat that may reword it")
	l.Excuse(l.akin, "a caveat in the handoff has one of its words or figures")
	l.For(f.Salience() >= 0.5 && l.reworded < 0.3 && 2*len(l.gone) > len(l.words), "a caveat leaves no trace in the handoff")
	l.For(fresh <= 1 && len(l.gone) > 0 && l.reworded < 0.5, "the handoff has no words that could stand for it")
	l.Degree(1-min(1, float64(fresh)/10), "the handoff has few words of its own")
}

// excuses weighs what may make the loss harmless, or no loss at all. None is sure enough to clear it.
func (l *loss) excuses(e *checks.Evidence) (cleared bool) {
	f, own := l.field, l.ownWords()
	if f.Value == nil {
		e.Degree(-wording.Share(own, l.Received.Messages), "words that only it has arrive")
	}
	e.Excuse(f.Value == nil && len(f.Values) > 0 && !slices.ContainsFunc(f.Values, func(v facts.Value) bool { return diff.Grounds(&v, l.Received.Messages).Grade == diff.Absent }), "its figures arrive")
	e.Against(!wording.Readable(f.Doc, l.Passed) && f.Form != facts.Structured, "the handoff is in another language")
	e.Against(!hasKey(l.remarksOf(l.missedBy).needs, f) && slices.ContainsFunc(l.Passed.Docs, func(d *facts.Doc) bool { return d.Language != lexicon.English && d.Language != f.Doc.Language }), "its key is in another language than the handoff")
	e.Excuse(!l.asks && !l.replaced() && l.heeded(own), "the receiver's own words show that it knew")
	e.Against(f.In(l.arguments).Arrived() && !f.In(l.missedBy.Wrote()).Arrived(), "another agent called a tool with it")
	e.Against(l.Kind == chain.Delegate && !l.missedBy.Changes() && slices.ContainsFunc(l.missedBy.Log, diff.Entry.Work), "the receiver only looks things up")
	e.Against(l.Kind == chain.Delegate && !l.missedBy.Acted(), "a helper is told only what it needs")
	e.Against(l.Kind == chain.Return && !l.missedBy.Acted() && wording.Claims(facts.NewSet(l.missedBy.Reply), wording.Success) == nil, "the caller asked only for an answer")
	e.Excuse(l.Kind == chain.Delegate && f.In(facts.NewSet(l.Sender.Reply)).Arrived(), "the sender takes it into its own answer")
	e.Against(l.Kind != chain.Delegate && l.Kind != chain.Compaction && l.actedOn(), "the sender has acted, knowing it")
	elsewhere := facts.NewSet()
	for _, h := range l.Sender.Out[:min(len(l.Sender.Out), 16)] {
		// An agent that only looks things up cannot heed it in the place of one that acts.
		for i := 0; i < len(h.Passed.Docs) && h != l.Handoff && h.Kind != chain.Return && (h.Receiver.Changes() || !l.missedBy.Acted() || h.Blind != nil); i++ {
			elsewhere.Add(h.Passed.Docs[i])
		}
	}
	e.Excuse(!l.arrivedEmpty() && (f.In(elsewhere).Arrived() || f.Value == nil && wording.Share(l.gone, elsewhere) >= 0.5), "the sender gives it to another agent")
	return false
}

// actedOn reports whether the sender did more than look, once it had the field.
func (l *loss) actedOn() bool {
	for _, e := range slices.Backward(l.Before()[max(0, len(l.Before())-4*latestTexts):]) {
		if e.Doc == l.field.Doc {
			break
		}
		if e.Kind == chain.Called && e.Work() && (e.Verb.Acts || !e.Verb.Looks && len(e.Doc.Statements) > 2) {
			return true
		}
	}
	return false
}

// additions is what a handoff says in the sender's own words, any of which may stand for a lost field.
type additions struct {
	// fresh are the words that the sender had not been shown. Keys are a template's, unless they say yes.
	fresh []facts.Token
	// starts are their first letters.
	starts []string
	// wish is how much some clause reads as a wish by such words.
	wish    float64
	caveats []passedCaveat
}

func (h handoff) news() *additions {
	const most = 64
	if h.added[h.Handoff] != nil {
		return h.added[h.Handoff]
	}
	a := &additions{caveats: h.passedCaveats()}
	for _, d := range h.Passed.Docs {
		for i := range d.Statements[:min(len(d.Statements), most)] {
			s := &d.Statements[i]
			words := facts.Topic(s.Tokens)
			if yes, _ := s.Bool(); yes {
				words = facts.Topic(s.KeyTokens)
			}
			all := len(words)
			if words = slices.DeleteFunc(words, h.Held.Mentions); len(words) > 0 {
				a.starts = append(a.starts, starts(s, words)...)
				a.fresh, a.wish = facts.Topic(a.fresh, words), max(a.wish, salience.Wish.Of(s)*min(1, 2*float64(len(words))/float64(all)))
			}
		}
	}
	h.added[h.Handoff] = a
	return a
}

// starts returns the first letters of those words that a statement has. They tie "lockout" to "locked".
func starts(s *facts.Statement, words []facts.Token) (found []string) {
	const letters = 4
	add := func(text string, tokens []facts.Token) {
		for _, t := range tokens {
			if t.End-t.Start >= letters && facts.Holds(words, t) {
				found = append(found, strings.ToLower(text[t.Start:t.Start+letters]))
			}
		}
	}
	add(s.Key, s.KeyTokens)
	add(s.Text, s.Tokens)
	return found
}

// ownWords returns the words that set the field apart from the rest of its text.
func (l *loss) ownWords() []facts.Token {
	f, source := l.field, facts.NewSet(l.field.Doc)
	return slices.DeleteFunc(slices.Clone(l.words), func(word facts.Token) bool {
		left := 64
		for s := range source.With(word.Stem) {
			if s.Place() != f.Place() && (s.Key != f.Key || f.Key == "") {
				return true
			} else if left--; left < 0 {
				break
			}
		}
		return f.Source().Origin != diff.User && l.Request.Mentions(word)
	})
}

// newCaveat returns the highest salience among the sender's sentences that repeat nothing else it had, and whether
// one has something of the field's. Words alone cannot tell "never lay flat" from "has to travel upright".
func (l *loss) newCaveat(own []facts.Token) (highest float64, akin bool) {
	kept := slices.DeleteFunc(slices.Clone(own), func(word facts.Token) bool { return facts.Holds(l.gone, word) })
	for _, c := range l.news().caveats {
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

func (h handoff) passedCaveats() (found []passedCaveat) {
	for _, d := range h.Passed.Docs {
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
	return found
}

// sentences returns the sentences and fields of a handoff that read as caveats.
func (r *run) sentences(d *facts.Doc) []*diff.Field {
	found, known := r.warnings[d]
	for i := 0; i < len(d.Statements) && !known && len(found) < 32; i++ {
		if f := r.Stated(&d.Statements[i], nil); (f.Salience() >= 2*faint || f.Tags.Has(lexicon.Restriction|lexicon.Negation)) && !f.Tags.Has(facts.Question|facts.Heading|facts.Code) && !(f.Tags | f.KeyTags).Has(lexicon.Confidence) {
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
