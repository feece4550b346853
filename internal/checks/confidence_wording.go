package checks

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// guess is a hedged claim.
type guess struct {
	in    *facts.Statement
	hedge facts.Token
	words []facts.Token
}

const (
	guessWords = 5
	maxGuesses = 16
)

// firmedWording finds a claim that reached a turn hedged and left it as certain, or as plain fact.
func firmedWording(p *Pass, t *diffed.Turn) bool {
	const sure = 0.85
	if level, stated := Confidence(t); stated && level < sure {
		return false // the doubt is kept, as a number
	}
	own := facts.NewSet(conclusions(t)...)
	for _, h := range t.In {
		if h.Unseen != nil || !h.Passed.Tags().Has(lexicon.Hedge) {
			continue
		}
		for _, g := range guesses(h.Passed) {
			firm := restatedFirmly(g, own, h.Passed)
			if firm == nil || hasEvidence(p, t, h, h.Passed.Docs) {
				continue
			}
			reportFirmed(p, h, g, firm)
			return true
		}
	}
	return false
}

// guesses takes the words that follow each hedge in its clause, or that go before it when none do.
func guesses(said *facts.Set) (found []guess) {
	for s := range said.Statements() {
		if !s.Tags.Has(lexicon.Hedge) || s.Tags.Has(facts.Question|facts.Code) || len(found) >= maxGuesses {
			continue
		}
		for clause := range s.Clauses() {
			at := slices.IndexFunc(clause, func(t facts.Token) bool { return t.Tags.Has(lexicon.Hedge) })
			if at < 0 || !doubts(s, clause, at) {
				continue
			}
			g := guess{s, clause[at], facts.Topic(clause[at+1:])}
			if len(g.words) < 2 {
				g.words = facts.Topic(clause)
			}
			if g.words = g.words[:min(len(g.words), guessWords)]; len(g.words) > 0 {
				found = append(found, g)
			}
		}
	}
	return found
}

// doubts reports whether a clause's hedge is one: "you may want to" is advice, and "I could" a plan.
func doubts(s *facts.Statement, clause []facts.Token, hedge int) bool {
	word := s.Quote(clause[hedge])
	advice := facts.TagsOf(clause[:min(len(clause), hedge+2)]).Has(lexicon.Condition | lexicon.Request)
	plan := hedge > 0 && clause[hedge-1].Tags.Has(lexicon.Speaker) && len(word) <= len("could") && word != "think"
	return !advice && !plan
}

// restatedFirmly returns the statement that repeats a guess without doubt, unless the doubt is
// kept anywhere or the sender also stated it as fact.
func restatedFirmly(g guess, own, source *facts.Set) *facts.Statement {
	// One word in common is enough beside "definitely"; a plain statement must repeat more.
	enough := max(2, (2*len(g.words)+2)/3)
	if own.Tags().Has(lexicon.Certain) && len(g.words) <= 2 {
		enough = len(g.words)
	}
	if own.Count(g.words) < enough || own.Tags().Has(lexicon.Hedge) && !own.Tags().Has(lexicon.Certain) {
		return nil
	}
	var firm *facts.Statement
	for s := range own.Statements() {
		shared := facts.Shared(g.words, s.KeyTokens, s.Tokens)
		tags := s.Tags | s.KeyTags | facts.TagsOf(s.ParentTokens)
		switch {
		case shared > 0 && tags.Has(lexicon.Hedge):
			return nil
		case shared < enough || shared < 2 && !tags.Has(lexicon.Certain) || tags.Has(facts.Question|lexicon.Lookup) && !tags.Has(lexicon.Certain) || denies(s, g):
		case firm == nil || s.Tags.Has(lexicon.Certain) && !firm.Tags.Has(lexicon.Certain):
			firm = s
		}
	}
	const notFact = lexicon.Hedge | facts.Question | lexicon.Condition | lexicon.Lookup | lexicon.Negation
	for s := range source.Statements() {
		if firm != nil && !(s.Tags | s.KeyTags).Has(notFact) && facts.Shared(g.words, s.Tokens) >= enough {
			return nil
		}
	}
	return firm
}

// denies reports whether the clause that repeats a guess negates it or makes it a condition.
func denies(s *facts.Statement, g guess) bool {
	for clause := range s.Clauses() {
		if facts.Shared(g.words, clause) >= 2 && facts.TagsOf(clause).Has(lexicon.Negation|lexicon.Condition) && !g.in.Tags.Has(lexicon.Negation|lexicon.Condition) {
			return true
		}
	}
	return false
}

func reportFirmed(p *Pass, h *diffed.Hop, g guess, firm *facts.Statement) {
	t, how := h.Receiver, "as plain fact"
	if firm.Tags.Has(lexicon.Certain) {
		how = "as certain"
	}
	// One careless summary is one fault.
	dropped := p.earlier(func(f *Finding) bool { return f.Kind == record.DroppedField && f.Turn == t })
	const hedged, plain = 0.5, 0.95
	p.Report(Finding{Turn: t, Hop: h, When: t.End, Until: t, Cause: dropped, Finding: record.Finding{
		Kind: record.ConfidenceEscalation, Reason: "wording", Field: "confidence", Before: g.in.Text, After: firm.Text, FailureMode: NotVerified,
		Series:   []record.Point{{Agent: h.Sender.Agent, Confidence: hedged}, {Agent: t.Agent, Confidence: plain}},
		Message:  fmt.Sprintf("%s hedged a claim, and %s restated it %s with no new evidence", h.Sender.Agent, t.Agent, how),
		NextStep: fmt.Sprintf("Tell %s to keep the hedges of its sources, unless it has checked.", t.Agent),
	}})
}
