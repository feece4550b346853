// Package confidence finds a claim that grows surer from agent to agent with no new evidence about it.
package confidence

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Check yields rises in stated confidence, and hedges that were dropped.
func Check(f checks.Facts, yield func(checks.Candidate)) {
	for _, t := range f.Turns {
		if h := informant(t); t.Blind == nil && h != nil && h.Blind == nil {
			risen(f.Chain, t, yield)
		}
		for _, h := range doubters(t) {
			firmed(f.Chain, h, yield)
		}
	}
}

// doubters returns the latest handoffs that brought a turn another's conclusion. One that it was shown from further back stands for the handoff that brought it.
func doubters(t *diff.Turn) (handoffs []*diff.Handoff) {
	const most = 4
	for _, h := range t.In[max(0, len(t.In)-most):] {
		if t.Blind != nil || h.Blind != nil || h.Kind == chain.Delegate {
			continue
		}
		handoffs = append(handoffs, h)
		for _, before := range h.Sender.In[max(0, len(h.Sender.In)-1):] {
			if len(t.In) == 1 && before.Kind == chain.Sequence && before.Sender.Agent != t.Agent && slices.ContainsFunc(before.Passed.Docs, t.Saw.Messages.Holds) {
				shown := *h
				shown.Sender, shown.Passed = before.Sender, before.Passed
				handoffs = append(handoffs, &shown)
			}
		}
	}
	return handoffs
}

// informant returns the handoff that a turn's conclusion rests on: the last whose sender stated a confidence, else the last.
func informant(t *diff.Turn) (last *diff.Handoff) {
	sure := false
	for _, h := range t.In[max(0, len(t.In)-16):] {
		if _, ok := Stated(h.Sender); h.Kind != chain.Delegate && (ok || !sure) {
			last, sure = h, ok
		}
	}
	return last
}

// leastRise is the smallest rise that is weighed at all.
const leastRise = 0.18

func risen(c *diff.Chain, t *diff.Turn, yield func(checks.Candidate)) {
	level, after := stated(t)
	if after == nil {
		return
	}
	series, before := []record.Point{{Agent: t.Agent, Confidence: level}}, after
	var learned news
	const farthest = 16
	for at, steps := t, 0; steps < farthest; steps++ {
		h := informant(at)
		if h == nil || h.Blind != nil {
			break
		}
		earlier, in := stated(h.Sender)
		_, latest := stated(at)
		since := newsOf(c, h, cmp.Or(in, after), cmp.Or(latest, after))
		// A rise is measured from the last agent that had news, or was surer.
		if len(series) > 1 && (since.onClaim || in != nil && earlier > series[0].Confidence+0.05) {
			break
		}
		if learned, at = learned.and(since), h.Sender; in != nil {
			series, before = slices.Insert(series, 0, record.Point{Agent: at.Agent, Confidence: earlier}), in
		}
	}
	rise, h := level-series[0].Confidence, informant(t)
	otherClaim := about(before) != nil && about(after) != nil && facts.Shared(about(before), about(after)) == 0
	if rise < leastRise || level <= series[len(series)-2].Confidence || otherClaim {
		return
	}
	var e checks.Evidence
	e.For(rise >= 0.199, "it rises by a fifth or more")
	e.For(rise >= 0.28, "it rises by over a quarter")
	e.For(level >= 0.8, "it ends high")
	e.For(level >= 0.9, "it ends near certainty")
	learned.weigh(&e, t.Acted())
	yield(checks.Candidate{Model: "confidence_escalation stated", Evidence: e, Describe: func() checks.Finding {
		return checks.Finding{Turn: t, Handoff: h, When: t.End, Until: t, Finding: record.Finding{
			Kind: record.ConfidenceEscalation, Reason: "stated", Field: "confidence", Series: series, FailureMode: checks.NotVerified,
			Before: before.Text, After: after.Text,
			Message:  fmt.Sprintf("from %s to %s, %s", series[0].Agent, t.Agent, checks.Rise(series)),
			NextStep: fmt.Sprintf("Tell %s not to state more confidence than its sources did, unless it has checked.", t.Agent),
		}}
	}})
}

func plainWords(lists ...[]facts.Token) []facts.Token {
	return slices.DeleteFunc(facts.Topic(lists...), func(t facts.Token) bool { return t.Tags.Has(lexicon.Confidence | lexicon.Level) })
}

// about returns the words of a key such as eta_confidence, or nil when it names no claim.
func about(s *facts.Statement) []facts.Token {
	if words := plainWords(s.KeyTokens); len(words) > 0 && s.Form == facts.Structured {
		return words
	}
	return nil
}
