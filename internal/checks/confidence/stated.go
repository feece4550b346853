package confidence

import (
	"math"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Stated returns the confidence that a turn stated in what it passed on, from 0 to 1.
func Stated(t *diff.Turn) (float64, bool) {
	level, in := stated(t)
	return level, in != nil
}

func stated(t *diff.Turn) (float64, *facts.Statement) {
	for _, d := range conclusions(t) {
		if !d.Tags.Has(lexicon.Confidence) {
			continue
		}
		for i := range slices.Backward(d.Statements) {
			if level, ok := statedIn(&d.Statements[i]); ok {
				return level, &d.Statements[i]
			}
		}
	}
	return 0, nil
}

// conclusions returns what a turn passed on or answered, its tasks for helpers aside.
func conclusions(t *diff.Turn) []*facts.Doc {
	docs := []*facts.Doc{t.Reply}
	for _, h := range t.Out[max(0, len(t.Out)-4):] {
		if h.Kind != chain.Delegate {
			docs = append(docs, h.Passed.Docs...)
		}
	}
	return docs
}

// assertions returns the conclusions, and what the turn told the user on the way.
func assertions(t *diff.Turn) *facts.Set {
	said, log := facts.NewSet(conclusions(t)...), t.Log[max(0, len(t.Log)-64):]
	for i := 0; i+1 < len(log); i++ {
		if log[i].Kind == chain.Said && log[i+1].Kind == chain.Given {
			said.Add(log[i].Doc)
		}
	}
	return said
}

// keyed reports whether a statement stands under a key, a parent's key or a heading that says confidence.
func keyed(s *facts.Statement) bool {
	if s.Place() > 0 && s.Key == "" {
		if above := &s.Doc.Statements[s.Place()-1]; above.Tags.Has(facts.Heading) && above.Tags.Has(lexicon.Confidence) && len(above.Values) == 0 {
			return true
		}
	}
	return s.KeyTags.Has(lexicon.Confidence) || facts.TagsOf(s.ParentTokens).Has(lexicon.Confidence) && facts.CountTopical(s.KeyTokens) <= 1
}

func statedIn(s *facts.Statement) (float64, bool) {
	at, underKey := slices.IndexFunc(s.Tokens, func(t facts.Token) bool { return t.Tags.Has(lexicon.Confidence) }), keyed(s)
	if !underKey && at < 0 || s.Listed && s.Form == facts.Structured || s.Tags.Has(facts.Question|facts.Code) || strings.Contains(strings.ToLower(s.String()), "interval") {
		return 0, false
	}
	if underKey {
		at = 0
		// "Fairly confident: the dates fit" has its level before the colon.
		if i := slices.IndexFunc(s.KeyTokens, func(t facts.Token) bool { return t.Tags.Has(lexicon.Level) }); i >= 0 && s.Form == facts.Labelled && len(s.Values) == 0 {
			label := &facts.Read(s.Key).Statements[0]
			return levelNear(label, min(i, len(label.Tokens)-1))
		}
	}
	for i := range s.Values {
		v := &s.Values[i]
		// "My confidence that they accept is 55%" names the claim in between.
		predicate := i == 0 && v.At > 0 && v.At-at <= 20 && (s.Tokens[v.At].Tags.Has(facts.Break) || s.Tokens[v.At-1].Tags.Has(lexicon.Stop)) && !facts.TagsOf(s.Tokens[min(at+1, v.At):v.At]).Has(lexicon.Level)
		if v.Kind != facts.Number || v.At-at > 6 && !predicate || at-v.At > 3 || v.Number < 0 {
			continue
		}
		switch {
		case v.Unit.Is(lexicon.Percent) && v.Number <= 100:
			return v.Number / 100, true
		case v.Unit != nil:
		case i+1 < len(s.Values) && s.Values[i+1].At-v.At <= 3 && slices.Contains([]float64{5, 10, 100}, s.Values[i+1].Number) && v.Number <= s.Values[i+1].Number:
			return v.Number / s.Values[i+1].Number, true
		case v.Spelled:
		case v.Number <= 1 && (v.Step < 1 || underKey):
			return v.Number, true
		case underKey && v.Number > 10 && v.Number <= 100:
			return v.Number / 100, true
		}
	}
	return levelNear(s, at)
}

// levelNear reads "high", and "medium-high" or "low to moderate" as the middle of the two.
func levelNear(s *facts.Statement, at int) (float64, bool) {
	sum, count, last := 0.0, 0, 0
	for i, t := range s.Tokens[:min(len(s.Tokens), at+8)] {
		if t.Tags.Has(lexicon.Level) && (count == 0 && i-at <= 4 && at-i <= 3 || count == 1 && i-last <= 2 && !t.Tags.Has(facts.Break)) {
			sum, count, last = sum+s.Sense(t).Number, count+1, i
		}
	}
	if count > 0 && at < len(s.Tokens) && slices.ContainsFunc(diff.ClauseAt(s, last), func(t facts.Token) bool { return t.Tags.Has(lexicon.Negation) && t.Start < s.Tokens[last].Start }) {
		return min(sum/float64(count), 0.5), true
	}
	return sum / float64(max(count, 1)), count > 0
}

// Rise is how a turn's confidence compares with that of the surest of its senders.
type Rise struct {
	From, To record.Point
	Handoff  *diff.Handoff
}

// Size is free of the noise of subtraction: 0.8 less 0.6 is 0.2.
func (r Rise) Size() float64 {
	const places = 1e6
	return math.Round((r.To.Confidence-r.From.Confidence)*places) / places
}

// Gain looks past senders that state no confidence. It reports false when either end states none.
func Gain(to *diff.Turn, handoffs []*diff.Handoff) (r Rise, found bool) {
	level, ok := Stated(to)
	if !ok {
		return r, false
	}
	r.To = record.Point{Agent: to.Agent, Confidence: level}
	way, _ := diff.Upstream(handoffs, func(h *diff.Handoff) bool { _, ok := Stated(h.Sender); return ok && h.Sender != to })
	for i, h := range way {
		if level, ok := Stated(h.Sender); ok && h.Sender != to && (!found || level > r.From.Confidence) {
			r.From, r.Handoff, found = record.Point{Agent: h.Sender.Agent, Confidence: level}, h, true
			if i >= len(handoffs) {
				r.Handoff = handoffs[len(handoffs)-1]
			}
		}
	}
	return r, found
}
