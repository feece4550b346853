// Package confidence finds a claim that grows surer from agent to agent with no new evidence about it.
package confidence

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Check yields rises in stated confidence, and hedges that were dropped.
func Check(f checks.Facts, yield func(checks.Candidate)) {
	for _, t := range f.Turns {
		if h := informant(t); t.Unseen == nil && h != nil && h.Unseen == nil {
			risen(f.Chain, t, yield)
			firmed(f.Chain, h, yield)
		}
	}
}

// informant returns the hop that a turn's conclusion rests on: the last whose sender stated a confidence, else the last.
func informant(t *diff.Turn) (last *diff.Hop) {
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
		if h == nil || h.Unseen != nil {
			break
		}
		since := newsOf(c, h, claimOf(h.Sender))
		earlier, in := stated(h.Sender)
		// A rise is measured from the last agent that had news, or was surer.
		if len(series) > 1 && (since.relevant || in != nil && earlier > series[0].Confidence+0.05) {
			break
		}
		if learned, at = learned.and(since), h.Sender; in != nil {
			series, before = slices.Insert(series, 0, record.Point{Agent: at.Agent, Confidence: earlier}), in
		}
	}
	rise, h := level-series[0].Confidence, informant(t)
	if rise < leastRise || level <= series[len(series)-2].Confidence {
		return
	}
	var e checks.Evidence
	e.For(rise >= 0.199, "it rises by a fifth or more")
	e.For(rise >= 0.28, "it rises by over a quarter")
	e.For(level >= 0.8, "it ends high")
	e.For(level >= 0.9, "it ends near certainty")
	own, earlier := claimOf(t), facts.NewSet(conclusions(h.Sender)...)
	e.Against(len(own) > 3 && wording.Share(own, earlier) < 0.15, "the two conclude about different things")
	e.Against(about(before) != nil && about(after) != nil && facts.Shared(about(before), about(after)) == 0, "the two confidences name different claims")
	e.Against(slices.ContainsFunc(t.In, func(other *diff.Hop) bool {
		_, ok := Stated(other.Sender)
		return ok && other.Kind != chain.Delegate && other.Sender.Agent != h.Sender.Agent
	}), "several agents agree")
	learned.weigh(&e)
	yield(checks.Candidate{Model: "confidence_escalation stated", Evidence: e, Describe: func() checks.Finding {
		return checks.Finding{Turn: t, Hop: h, When: t.End, Until: t, Finding: record.Finding{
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

// claimOf returns the words of what a turn concluded.
func claimOf(t *diff.Turn) []facts.Token {
	const longest = 400
	var words []facts.Token
	for _, d := range conclusions(t) {
		words = append(words, d.Words()[:min(len(d.Words()), longest)]...)
	}
	return plainWords(words)
}

// news is what a turn learned from anyone but a hop's sender.
type news struct {
	// relevant is news about the claim: a result that shares its words or that the agent cites, or a person's or an agent's word.
	any, relevant bool
}

func (n news) and(o news) news { return news{n.any || o.any, n.relevant || o.relevant} }

func (n news) weigh(e *checks.Evidence) {
	e.For(!n.any, "the agent learned nothing in between")
	e.Telling(!n.relevant, "the agent learned nothing about the claim")
}

func newsOf(c *diff.Chain, h *diff.Hop, claim []facts.Token) (n news) {
	t, spoken := h.Receiver, false
	earlier, own := facts.NewSet(conclusions(h.Sender)...), facts.NewSet(conclusions(t)...)
	for _, e := range t.Log[max(0, len(t.Log)-64):] {
		switch {
		case e.Produced():
			spoken = true
		case h.Held.Holds(e.Doc) || h.Passed.Holds(e.Doc) || e.Call != nil && (e.Call == h.Call || e.Call.Control):
		case e.Kind == chain.Given && spoken, e.Call != nil && e.Call.Callee != nil:
			n = news{true, true}
		case e.Kind != chain.Returned:
			if slices.ContainsFunc(c.Fields(e.Doc), func(f *diff.Field) bool {
				return f.Doc == e.Doc && f.Value != nil && f.Value.Distinctive() && !c.Request.Holds(e.Doc)
			}) {
				n = news{true, true}
			}
		case c.FailureOf(e.Call) == nil && (!e.Verb.Acts || e.Verb.Is("run")):
			asked := c.Read(e.Call.Arguments)
			words := facts.Topic(e.Doc.Words()[:min(len(e.Doc.Words()), 400)], e.Verb.Words, asked.Words())
			fresh := slices.DeleteFunc(facts.Topic(e.Doc.Words()[:min(len(e.Doc.Words()), 400)]), earlier.Mentions)
			n.any = true
			n.relevant = n.relevant || facts.Shared(words, claim) > 0 || sharesValue(asked, earlier) || own.Count(fresh) >= 3 || slices.ContainsFunc(e.Doc.Values[:min(len(e.Doc.Values), 64)], func(v facts.Value) bool {
				return v.Distinctive() && diff.Grounds(&v, own).Grade > diff.Absent && diff.Grounds(&v, earlier).Grade == diff.Absent
			})
		}
	}
	return n
}

func sharesValue(d *facts.Doc, with *facts.Set) bool {
	return slices.ContainsFunc(d.Values, func(v facts.Value) bool { return v.Distinctive() && diff.Grounds(&v, with).Grade > diff.Related })
}
