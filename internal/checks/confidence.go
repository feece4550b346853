package checks

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// A rise counts from this much, and only when it ends somewhere confident.
const (
	minRise       = 0.2
	minConfidence = 0.7
)

// Confidence returns the confidence that a turn stated in what it passed on, from 0 to 1.
func Confidence(t *diffed.Turn) (float64, bool) {
	level, in := statedConfidence(t)
	return level, in != nil
}

func statedConfidence(t *diffed.Turn) (float64, *facts.Statement) {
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
func conclusions(t *diffed.Turn) []*facts.Doc {
	docs := []*facts.Doc{t.Reply}
	for _, h := range t.Out {
		if h.Kind != chain.Delegate {
			docs = append(docs, h.Passed.Docs...)
		}
	}
	return docs
}

func statedIn(s *facts.Statement) (float64, bool) {
	at := slices.IndexFunc(s.Tokens, func(t facts.Token) bool { return t.Tags.Has(lexicon.Confidence) })
	keyed := s.KeyTags.Has(lexicon.Confidence) || facts.TagsOf(s.ParentTokens).Has(lexicon.Confidence) && len(facts.Topic(s.KeyTokens)) == 0
	if !keyed && at < 0 || s.Listed || s.Tags.Has(facts.Question|facts.Code) || namesInterval(s) {
		return 0, false
	}
	if keyed {
		at = 0
	}
	near := func(i int) bool { return i-at <= 5 && at-i <= 3 }
	for i := range s.Values {
		v := &s.Values[i]
		if v.Kind != facts.Number || !near(v.At) || v.Spelled || v.Number < 0 {
			continue
		}
		switch {
		case v.Unit.Is(lexicon.Percent) && v.Number <= 100:
			return v.Number / 100, true
		case v.Unit != nil:
		case i+1 < len(s.Values) && s.Values[i+1].At-v.At <= 3 && slices.Contains([]float64{5, 10, 100}, s.Values[i+1].Number) && v.Number <= s.Values[i+1].Number:
			return v.Number / s.Values[i+1].Number, true
		case v.Number <= 1 && (v.Step < 1 || keyed):
			return v.Number, true
		case keyed && v.Number > 10 && v.Number <= 100:
			return v.Number / 100, true
		}
	}
	for i, t := range s.Tokens {
		if t.Tags.Has(lexicon.Level) && i-at <= 3 && at-i <= 2 {
			return s.Sense(t).Number, true
		}
	}
	return 0, false
}

func namesInterval(s *facts.Statement) bool {
	return strings.Contains(strings.ToLower(s.Key), "interval") || strings.Contains(strings.ToLower(s.Text), "interval")
}

func escalations(p *Pass) {
	for _, t := range p.Turns {
		if t.Unseen != nil {
			continue
		}
		if !firmedWording(p, t) {
			risenConfidence(p, t)
		}
	}
}

// informant returns the hop that a turn's conclusion rests on, or nil when it had several sources or none.
func informant(t *diffed.Turn) *diffed.Hop {
	var last, stated *diffed.Hop
	for _, h := range t.In {
		if h.Kind == chain.Delegate {
			continue
		}
		if _, ok := Confidence(h.Sender); ok {
			if stated != nil && stated.Sender.Agent != h.Sender.Agent {
				return nil // independent agents that agree are evidence
			}
			stated = h
		}
		last = h
	}
	if stated != nil {
		return stated
	}
	return last
}

func risenConfidence(p *Pass, t *diffed.Turn) {
	level, after := statedConfidence(t)
	before := after
	if after == nil || level < minConfidence {
		return
	}
	series := []record.Point{{Agent: t.Agent, Confidence: level}}
	var cause *Finding
	const farthest = 16
	for at, steps := t, 0; steps < farthest; steps++ {
		h := informant(at)
		if h == nil || h.Unseen != nil || hasEvidence(p, at, h, conclusions(h.Sender)) || !sameSubject(h) {
			break
		}
		if found := p.earlier(func(f *Finding) bool {
			return f.Kind == record.DroppedField && (f.Hop == h || f.Turn == t) || f.Turn == h.Sender && f.Kind == record.ConfidenceEscalation
		}); found != nil && cause == nil {
			cause = found
		}
		at = h.Sender
		if earlier, in := statedConfidence(at); in != nil {
			if earlier > series[0].Confidence+0.05 {
				break
			}
			before = in
			series = slices.Insert(series, 0, record.Point{Agent: at.Agent, Confidence: earlier})
		}
	}
	if n := len(series); n < 2 || level-series[0].Confidence < minRise-1e-9 || level <= series[n-2].Confidence {
		return
	}
	rise := fmt.Sprintf("confidence rose from %v to %v with no new evidence", twoPlaces(series[0].Confidence), twoPlaces(level))
	if cause != nil && cause.Kind == record.DroppedField && cause.Hop != nil && cause.Hop.Receiver == t {
		cause.Message += ", and " + rise
	}
	p.Report(Finding{Turn: t, Hop: informant(t), When: t.End, Cause: cause, Until: t, Finding: record.Finding{
		Kind: record.ConfidenceEscalation, Reason: "stated", Field: "confidence", Series: series, FailureMode: NotVerified,
		Before: before.Text, After: after.Text,
		Message:  fmt.Sprintf("from %s to %s, %s", series[0].Agent, t.Agent, rise),
		NextStep: fmt.Sprintf("Tell %s not to state more confidence than its sources did, unless it has checked.", t.Agent),
	}})
}

func twoPlaces(x float64) float64 { return math.Round(x*100) / 100 }

// sameSubject reports whether the receiver concludes about what the sender did.
func sameSubject(h *diffed.Hop) bool {
	earlier := facts.NewSet(conclusions(h.Sender)...)
	for _, d := range conclusions(h.Receiver) {
		words := slices.DeleteFunc(facts.Topic(d.Words()), func(t facts.Token) bool { return t.Tags.Has(lexicon.Confidence | lexicon.Level) })
		if len(d.Statements) > 0 && (len(words) <= 3 || earlier.Count(words) > 0 || sharesValue(d, earlier)) {
			return true
		}
	}
	return false
}
