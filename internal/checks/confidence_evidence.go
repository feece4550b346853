package checks

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// hasEvidence reports whether a turn learned something relevant from anyone but the hop's sender.
func hasEvidence(p *Pass, t *diffed.Turn, h *diffed.Hop, about []*facts.Doc) bool {
	subject, spoken := facts.NewSet(about...), false
	own := facts.NewSet(conclusions(t)...)
	for _, e := range t.Log {
		switch {
		case e.Produced():
			spoken = true
		case e.Kind == chain.Given && spoken:
			return true
		case e.Kind == chain.Returned && (e.Call == h.Call || !p.informs(e)):
		case h.Held.Holds(e.Doc) || h.Passed.Holds(e.Doc):
		case e.Kind == chain.Returned:
			if e.Call.Callee != nil || bearsOn(p, e, subject, own) {
				return true
			}
		case addsToHandoff(e.Doc, h):
			return true
		}
	}
	return false
}

// informs reports whether a result can be evidence at all: it is no transfer, receipt or failure.
func (p *Pass) informs(result diffed.Entry) bool {
	receipt := result.Verb.Acts && result.Work() && !result.Verb.Is("run")
	return !result.Call.Control && !receipt && p.failureOf(result) == nil
}

// addsToHandoff reports whether a message brings values that the sender never had.
func addsToHandoff(d *facts.Doc, h *diffed.Hop) bool {
	for i := range d.Values {
		if v := &d.Values[i]; v.Distinctive() && !h.Passed.Has(v) && !h.Held.Has(v) && !upstreamHas(h, v) {
			return true
		}
	}
	return false
}

func upstreamHas(h *diffed.Hop, v *facts.Value) bool {
	return slices.ContainsFunc(h.Sender.In, func(in *diffed.Hop) bool { return in.Held.Has(v) || in.Passed.Has(v) })
}

func sharesValue(d *facts.Doc, with *facts.Set) bool {
	return slices.ContainsFunc(d.Values, func(v facts.Value) bool { return v.Distinctive() && with.Has(&v) })
}

// bearsOn reports whether a tool's result can support a claim: it gives a verdict, or it is about
// the claim's subject and holds more than a name.
func bearsOn(p *Pass, result diffed.Entry, subject, own *facts.Set) bool {
	if result.Doc.Tags.Has(lexicon.Success | lexicon.Certain | lexicon.Cleared | lexicon.Affirmative | lexicon.Negation) {
		return true
	}
	onlyNames := !slices.ContainsFunc(result.Doc.Statements, func(s facts.Statement) bool {
		return slices.ContainsFunc(s.Tokens, func(t facts.Token) bool { return !t.Tags.Has(facts.Capital) })
	})
	if onlyNames {
		return subject.Count(namesIn(result.Doc)) > 0
	}
	arguments := p.Read(result.Call.Arguments)
	words := facts.Topic(result.Doc.Words(), result.Verb.Words, arguments.Words())
	return subject.Count(words) > 0 || sharesValue(arguments, subject) || cites(own, result.Doc, subject)
}

func namesIn(d *facts.Doc) []facts.Token {
	return slices.DeleteFunc(facts.Topic(d.Words()), func(t facts.Token) bool { return !t.Tags.Has(facts.Capital) })
}

// cites reports whether a statement brings a result together with the claim or the confidence in it.
func cites(own *facts.Set, result *facts.Doc, subject *facts.Set) bool {
	found := facts.NewSet(result)
	for s := range own.Statements() {
		words := facts.Topic(s.Tokens)
		quotes := found.Count(words) > 0 || slices.ContainsFunc(s.Values, func(v facts.Value) bool { return found.Has(&v) })
		if quotes && (subject.Count(words) > 0 || s.Tags.Has(lexicon.Confidence|lexicon.Certain)) {
			return true
		}
	}
	return false
}
