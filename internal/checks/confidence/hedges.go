package confidence

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

const guessWords, maxGuesses = 6, 16

// firmed finds a claim that reached a turn hedged, and left it as certain or as plain fact.
func firmed(c *diff.Chain, h *diff.Hop, yield func(checks.Candidate)) {
	if !h.Passed.Tags().Has(lexicon.Hedge) {
		return
	}
	own, guesses := facts.NewSet(conclusions(h.Receiver)...), 0
	for s, clause := range wording.Clauses(h.Passed) {
		at := slices.IndexFunc(clause, func(t facts.Token) bool { return t.Tags.Has(lexicon.Hedge) })
		// "You may want to" is advice, "I could" a plan, and "assuming" a premise.
		if at < 0 || s.Tags.Has(facts.Question) || at == 0 && clause[0].Tags.Has(lexicon.Assumption) || facts.TagsOf(clause[:min(len(clause), at+2)]).Has(lexicon.Condition|lexicon.Request|lexicon.Speaker) && clause[at].End-clause[at].Start <= 5 {
			continue
		}
		if guesses++; guesses > maxGuesses {
			return
		}
		words := facts.Topic(clause)
		if len(words) < 2 {
			words = facts.Topic(s.Tokens)
		}
		restated(c, h, s, words[:min(len(words), guessWords)], own, yield)
	}
}

func restated(c *diff.Chain, h *diff.Hop, guess *facts.Statement, words []facts.Token, own *facts.Set, yield func(checks.Candidate)) {
	var firm *facts.Statement
	most, stillHedged := 0, false
	for s := range own.Statements() {
		shared, tags := facts.Shared(words, s.KeyTokens, s.Tokens), s.Tags|s.KeyTags|facts.TagsOf(s.ParentTokens)
		stillHedged = stillHedged || shared > 0 && tags.Has(lexicon.Hedge)
		if !tags.Has(lexicon.Hedge|facts.Question|facts.Code) && (shared > most || shared == most && tags.Has(lexicon.Certain)) {
			firm, most = s, shared
		}
	}
	if most == 0 || most == 1 && !own.Tags().Has(lexicon.Certain) {
		return
	}
	doubts := 0
	for s := range h.Passed.Statements() {
		if s.Tags.Has(lexicon.Hedge) {
			doubts++
		}
	}
	learned, t := newsOf(c, h, words), h.Receiver
	level, numbered := Stated(t)
	earlier, wasNumbered := Stated(h.Sender)
	var e checks.Evidence
	e.Degree(float64(most)/float64(len(words)), "the claim is restated in the same words")
	e.For((firm.Tags | firm.KeyTags).Has(lexicon.Certain), "it is restated as certain")
	e.For(own.Tags().Has(lexicon.Certain), "the agent speaks of certainty")
	e.For(doubts > 1, "the sender hedged more than once")
	e.For(wasNumbered && earlier < 0.6, "the sender stated a low confidence")
	e.For(numbered && level >= 0.85, "the agent states a high confidence")
	e.Telling(most >= 2 && most >= len(words)-1 && !learned.relevant && !own.Tags().Has(lexicon.Hedge), "the claim is copied without its hedge")
	e.Excuse(stillHedged, "the agent hedges it elsewhere")
	e.Against(own.Tags().Has(lexicon.Hedge), "the agent hedges something")
	e.Against(numbered && level < 0.85, "the doubt is kept as a number")
	e.Against(guess.Tags.Has(lexicon.Speaker), "the hedge is an opinion")
	e.Against(firm.Tags.Has(lexicon.Negation|lexicon.Condition|lexicon.Lookup|lexicon.Request), "the restatement is denied, conditional or a task")
	e.Against(len(c.Turns) > 6, "the agents are in a long exchange")
	e.Against(slices.ContainsFunc(slices.Collect(h.Passed.Statements()), func(s *facts.Statement) bool {
		return !s.Tags.Has(lexicon.Hedge|facts.Question|lexicon.Condition|lexicon.Negation) && facts.Shared(words, s.Tokens) >= most
	}), "the sender also stated it as fact")
	learned.weigh(&e)
	yield(checks.Candidate{Model: "confidence_escalation wording", Evidence: e, Describe: func() checks.Finding {
		const hedged, plain = 0.5, 0.95
		how := map[bool]string{true: "as certain", false: "as plain fact"}[firm.Tags.Has(lexicon.Certain)]
		return checks.Finding{Turn: t, Hop: h, When: t.End, Until: t, Finding: record.Finding{
			Kind: record.ConfidenceEscalation, Reason: "wording", Field: "confidence", Before: guess.Text, After: firm.Text, FailureMode: checks.NotVerified,
			Series:   []record.Point{{Agent: h.Sender.Agent, Confidence: hedged}, {Agent: t.Agent, Confidence: plain}},
			Message:  fmt.Sprintf("%s hedged a claim, and %s restated it %s with no new evidence", h.Sender.Agent, t.Agent, how),
			NextStep: fmt.Sprintf("Tell %s to keep the hedges of its sources, unless it has checked.", t.Agent),
		}}
	}})
}
