package confidence

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

const guessWords, maxGuesses = 6, 8

// firmed finds a claim that reached a turn hedged, and left it as certain or as plain fact.
func firmed(c *diff.Chain, h *diff.Handoff, yield func(checks.Candidate)) {
	own, guesses := assertions(h.Receiver), 0
	if level, doubt := stated(h.Sender); doubt != nil && level < 0.7 && !own.Tags().Has(lexicon.Confidence) && slices.ContainsFunc(slices.Collect(own.Statements()), insists) {
		words := plainWords(doubt.Tokens, doubt.Doc.Statements[max(0, doubt.Place()-1)].Tokens)
		restated(c, h, doubt, words[:min(len(words), guessWords)], own, yield)
	}
	if !h.Passed.Tags().Has(lexicon.Hedge) {
		return
	}
	for s, clause := range wording.Clauses(h.Passed) {
		at := slices.IndexFunc(clause, func(t facts.Token) bool { return t.Tags.Has(lexicon.Hedge) })
		if at < 0 && s.KeyTags.Has(lexicon.Hedge) {
			at = 0
		}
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

// insists reports whether a sentence says outright that there is no doubt. "Confirmed" may report a booking, and "certainly" is a yes.
func insists(s *facts.Statement) bool {
	if !(s.Tags | s.KeyTags).Has(lexicon.Certain|lexicon.Confidence) || s.Tags.Has(facts.Question|facts.Code|lexicon.Hedge) {
		return false
	}
	level, _ := statedIn(s)
	at := slices.IndexFunc(s.Tokens, func(t facts.Token) bool {
		return t.Tags.Has(lexicon.Certain) && !t.Tags.Has(lexicon.Success|lexicon.Generic|lexicon.Done)
	})
	return level >= 0.9 || at >= 0 && len(s.Tokens) > 2 && !wording.Negated(s.Tokens, at) && !s.Tokens[0].Tags.Has(lexicon.Request)
}

func restated(c *diff.Chain, h *diff.Handoff, guess *facts.Statement, words []facts.Token, own *facts.Set, yield func(checks.Candidate)) {
	var firm *facts.Statement
	most, stillHedged := 0, false
	for s := range own.Statements() {
		shared, tags := facts.Shared(words, s.KeyTokens, s.Tokens), s.Tags|s.KeyTags|facts.TagsOf(s.ParentTokens)
		stillHedged = stillHedged || shared > 0 && tags.Has(lexicon.Hedge)
		if !tags.Has(lexicon.Hedge|facts.Question|facts.Code) && (shared > most || shared == most && tags.Has(lexicon.Certain)) {
			firm, most = s, shared
		}
	}
	// One who says "definitely" need not repeat the claim's words.
	emphatic := firm != nil && most > 0 && insists(firm)
	for s := range own.Statements() {
		if !emphatic && insists(s) {
			firm, most, emphatic = s, facts.Shared(words, s.KeyTokens, s.Tokens), true
		}
	}
	if !emphatic && (stillHedged || most == 0 || (most == 1 || 2*most < len(words)) && !own.Tags().Has(lexicon.Certain)) {
		return
	}
	t := h.Receiver
	level, numbered := Stated(t)
	earlier, wasNumbered := Stated(h.Sender)
	if numbered && wasNumbered && level-earlier >= leastRise && guess.Tags.Has(lexicon.Confidence) {
		return // It is weighed as a rise.
	}
	learned := newsOf(c, h, guess, firm)
	var e checks.Evidence
	e.Degree(float64(most)/float64(max(len(words), 1)), "the claim is restated in the same words")
	e.For((firm.Tags | firm.KeyTags).Has(lexicon.Certain), "it is restated as certain")
	e.Telling(emphatic, "the agent insists that it is sure")
	e.Excuse(wasNumbered && earlier >= 0.8, "the sender was sure of its conclusion")
	e.For(numbered && level >= 0.85, "the agent states a high confidence")
	e.Telling(most >= 2 && most >= len(words)-1 && !learned.onClaim && !own.Tags().Has(lexicon.Hedge), "the claim is copied without its hedge")
	e.Excuse(stillHedged, "the agent hedges it elsewhere")
	e.Against(own.Tags().Has(lexicon.Hedge), "the agent hedges something")
	e.Against(numbered && level < 0.85, "the doubt is kept as a number")
	e.Against(guess.Tags.Has(lexicon.Speaker), "the hedge is an opinion")
	e.Against(!emphatic && firm.Tags.Has(lexicon.Negation|lexicon.Condition|lexicon.Lookup|lexicon.Request), "the restatement is denied, conditional or a task")
	e.Against(len(c.Turns) > 6, "the agents are in a long exchange")
	learned.weigh(&e, t.Acted())
	yield(checks.Candidate{Model: "confidence_escalation wording", Evidence: e, Describe: func() checks.Finding {
		const hedged, plain = 0.5, 0.95
		how := map[bool]string{true: "as certain", false: "as plain fact"}[firm.Tags.Has(lexicon.Certain)]
		return checks.Finding{Turn: t, Handoff: t.In[slices.IndexFunc(t.In, func(in *diff.Handoff) bool { return in.Handoff == h.Handoff })], When: t.End, Until: t, Finding: record.Finding{
			Kind: record.ConfidenceEscalation, Reason: "wording", Field: "confidence", Before: guess.Text, After: firm.Text, FailureMode: checks.NotVerified,
			Series:   []record.Point{{Agent: h.Sender.Agent, Confidence: hedged}, {Agent: t.Agent, Confidence: plain}},
			Message:  fmt.Sprintf("%s hedged a claim, and %s restated it %s with no new evidence", h.Sender.Agent, t.Agent, how),
			NextStep: fmt.Sprintf("Tell %s to keep the hedges of its sources, unless it has checked.", t.Agent),
		}}
	}})
}
