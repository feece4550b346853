package dropped

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// excuses weighs what may make the loss harmless, or no loss at all.
func (l *loss) excuses() {
	f := l.field
	l.For(l.inTransit, "the sender passed it on")
	l.Telling(l.inTransit && f.Salience() >= 0.5 && statesRisk(f), "the sender passed it on as a caveat")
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
	l.Excuse(!l.asks && l.heeded(own), "the receiver's own words show that it knew")
	l.Against(f.In(l.arguments).Arrived() && !f.In(l.missedBy.Wrote()).Arrived(), "another agent called a tool with it")
	l.Against(l.Kind == chain.Delegate && !l.missedBy.Changes() && slices.ContainsFunc(l.missedBy.Log, diff.Entry.Work), "the receiver only looks things up")
	l.Against(l.Kind == chain.Delegate, "a helper is told only what it needs")
	l.Against(l.Kind == chain.Return && !l.missedBy.Acted() && wording.Claims(facts.NewSet(l.missedBy.Reply), wording.Success) == nil, "the caller asked only for an answer")
	l.Excuse(l.Kind == chain.Delegate && f.In(facts.NewSet(l.Sender.Reply)).Arrived(), "the sender takes it into its own answer")
	l.Against(l.Kind == chain.Delegate && l.Sender.Acted(), "the sender acts itself")
	l.Against(l.Kind != chain.Delegate && l.Kind != chain.Compaction && l.actedOn(), "the sender has acted, knowing it")
	elsewhere := facts.NewSet()
	for _, h := range l.Sender.Out[:min(len(l.Sender.Out), 16)] {
		// An agent that only looks things up cannot heed it in the place of one that acts.
		for i := 0; i < len(h.Passed.Docs) && h != l.Handoff && h.Kind != chain.Return && (h.Receiver.Changes() || !l.missedBy.Acted() || h.Blind != nil); i++ {
			elsewhere.Add(h.Passed.Docs[i])
		}
	}
	l.Against(l.Kind == chain.Delegate && len(elsewhere.Docs) > 0, "the task is split among several agents")
	l.Excuse(!l.arrivedEmpty() && (f.In(elsewhere).Arrived() || f.Value == nil && wording.Share(l.gone, elsewhere) >= 0.5), "the sender gives it to another agent")
	l.Against(slices.ContainsFunc(l.Turns[:min(len(l.Turns), 32)], func(t *diff.Turn) bool {
		return t.Agent == l.missedBy.Agent && t.Start.Before(l.missedBy.Start) && t != l.Sender && t.Saw.Match(f).Arrived()
	}), "the receiver saw it in an earlier turn")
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

// newWords counts the words of the handoff that the sender had not been shown.
func (h handoff) newWords() int {
	const longest = 400
	n, known := h.novel[h.Handoff]
	for i := 0; i < len(h.Passed.Docs) && !known; i++ {
		words := h.Passed.Docs[i].Words()
		words = facts.Topic(words[:min(len(words), longest)])
		n += len(words) - h.Held.Count(words)
	}
	h.novel[h.Handoff] = n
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

func (h handoff) passedCaveats() []passedCaveat {
	found, known := h.passed[h.Handoff]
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
	h.passed[h.Handoff] = found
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
