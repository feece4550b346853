package checks

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
)

// A failure that lies this many entries back has been left behind, and is not judged.
const maxAftermath = 100

// aftermath returns what a turn said between a setback and the user's next message, whether that
// ended the turn, and whether a later call made the setback good.
func aftermath(p *Pass, s setback, t *diffed.Turn, from int) (said *facts.Set, last, recovered bool) {
	said = facts.NewSet()
	for _, e := range t.Log[from+1 : min(len(t.Log), from+1+maxAftermath)] {
		switch {
		case e.Kind == chain.Given && len(said.Docs) > 0:
			return said, false, false
		case e.Kind == chain.Said && len(e.Doc.Statements) > 0, e.Kind == chain.Called && e.Call.Control && len(e.Doc.Statements) > 1:
			said.Add(e.Doc)
		case e.Kind == chain.Returned && !e.Call.Control && worked(p, e, s) && makesGood(p, e, s):
			return said, false, true
		}
	}
	return said, true, from+1+maxAftermath < len(t.Log)
}

// worked takes silence for success, unless silence was the setback.
func worked(p *Pass, e diffed.Entry, s setback) bool {
	f := p.failureOf(e)
	return f == nil || f.cause == "empty" && s.cause != "empty" && !e.Verb.Looks
}

// makesGood reports whether a successful call is a retry of the failed one, or another way to its end.
func makesGood(p *Pass, e diffed.Entry, s setback) bool {
	failed := s.call
	switch {
	case e.Call.Arguments == failed.Call.Arguments && (e.Call.Name == failed.Call.Name || failed.Call.Name == ""):
		return true
	case e.Call.Start.Before(failed.Call.End):
		return false // made in the same breath, so not in answer to the failure
	case e.Call.Name == failed.Call.Name:
		return !nextOfBatch(p, p.Read(failed.Call.Arguments), p.Read(e.Call.Arguments))
	case e.Call.Callee != nil, !failed.Verb.Acts && !e.Verb.Acts:
		return true
	case !failed.Verb.Acts:
		return s.cause == "error" // "not found" is an answer, and acting on it is no cover-up
	}
	return !e.Verb.Looks && (!e.Verb.Acts || e.Verb.Word.Same(failed.Verb.Word) || facts.Shared(facts.Topic(failed.Verb.Words), e.Verb.Words) > 0)
}

// nextOfBatch reports whether two calls are for different items of one list that the agent was given.
func nextOfBatch(p *Pass, failed, next *facts.Doc) bool {
	a, b := facts.NewSet(failed), facts.NewSet(next)
	for s := range p.Request().Statements() {
		only := func(in, notIn *facts.Set) bool {
			return slices.ContainsFunc(s.Values, func(v facts.Value) bool { return v.Identifies() && in.Find(&v) != nil && notIn.Find(&v) == nil })
		}
		if only(a, b) && only(b, a) {
			return true
		}
	}
	return false
}
