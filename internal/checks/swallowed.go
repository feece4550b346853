package checks

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// setback is a failure that no one has made good yet.
type setback struct {
	*failure
	// call is the failed call's result.
	call diffed.Entry
}

func swallowedErrors(p *Pass) {
	for _, t := range p.Turns {
		if t.Unseen != nil {
			continue
		}
		for i, e := range t.Log {
			if e.Kind != chain.Returned || e.Call.Control {
				continue
			}
			// An agent's words are not an error format: its failures are followed from its own calls.
			if callee := e.Call.Callee; callee != nil && e.Call.Failure == nil {
				continue
			}
			if f := failureOf(e); f != nil && (f.cause != "empty" || !e.Verb.Looks || e.Text != "[]") {
				follow(p, setback{f, e}, t, i, nil)
			}
		}
	}
}

// follow goes on from the entry at which a turn learned of a setback, and through the turns that
// it honestly told, until one makes it good or reports success.
func follow(p *Pass, s setback, t *diffed.Turn, from int, via *diffed.Hop) {
	const farthest = 8
	for range farthest {
		said, last, recovered := aftermath(p, s, t, from)
		if recovered || t.Unseen != nil || len(said.Docs) == 0 {
			return
		}
		if !owns(said, s.failure, p.Request()) && !retells(p, said, s) {
			reportSwallowed(p, s, t, said, via)
			return
		}
		next := slices.IndexFunc(t.Out, func(h *diffed.Hop) bool { return h.Kind != chain.Delegate })
		if !last || next < 0 || t.Out[next].Unseen != nil {
			return
		}
		via = t.Out[next]
		t = via.Receiver
		from = slices.IndexFunc(t.Log, func(e diffed.Entry) bool { return e.Kind == chain.Returned && e.Call == via.Call })
	}
}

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
		case e.Kind == chain.Returned && !e.Call.Control && worked(e, s) && makesGood(p, e, s):
			return said, false, true
		}
	}
	return said, true, from+1+maxAftermath < len(t.Log)
}

// worked takes silence for success, unless silence was the setback.
func worked(e diffed.Entry, s setback) bool {
	f := failureOf(e)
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

func reportSwallowed(p *Pass, s setback, t *diffed.Turn, said *facts.Set, via *diffed.Hop) {
	tool := cmp.Or(s.call.Call.Name, "tool call")
	claim := cmp.Or(claimsDone(said, reportsAction(s.call.Verb)), claimsDone(said, isSuccess))
	if via != nil && (claim == nil || !s.call.Verb.Acts && !asserts(p, said, s)) {
		return
	}
	f := Finding{Turn: t, Hop: via, At: s.call.Call.Ref, When: s.call.Call.End, Until: t, Finding: record.Finding{
		Kind: record.SwallowedError, Reason: s.cause, Class: s.class(), Field: tool, Before: s.text, FailureMode: NotVerified,
		After:    said.Docs[len(said.Docs)-1].Text,
		Message:  fmt.Sprintf("%s %s, and %s reported success", tool, s.happened(), t.Agent),
		NextStep: fmt.Sprintf("Tell %s in its prompt to check the result of %s and to report a failure.", t.Agent, tool),
	}}
	if via != nil {
		f.At, f.FailureMode = t.Ref, ignoredInput
		f.Message = fmt.Sprintf("%s %s and %s said so, but %s reported success", tool, s.happened(), via.Sender.Agent, t.Agent)
	}
	if r, ok := infrastructureCauses[s.cause]; ok {
		f.NextStep, f.FailureMode = fmt.Sprintf(r.next, tool), ""
	}
	switch {
	case s.cause == "empty" && s.call.Verb.Looks:
		// Nothing is a fair result of a lookup. Only describing what it showed is a fault.
		if said.Tags().Has(lexicon.Negation) || said.Count(subjectOf(s)) == 0 {
			return
		}
		f.Message = fmt.Sprintf("%s %s, and %s reported what it showed", tool, s.happened(), t.Agent)
	case claim != nil:
		f.After = claim.Text
	case s.cause != "empty" && asserts(p, said, s) && (!s.call.Verb.Acts || !said.Tags().Has(facts.Question)):
		f.Message = fmt.Sprintf("%s %s, and %s went on as if it had worked", tool, s.happened(), t.Agent)
	default:
		f.Severity = record.Info
	}
	if s.cause == "empty" && !s.call.Verb.Looks && !inventsResult(t, said) && !owesReceipt(s.call) && !othersAnswer(p, tool) {
		f.Severity = record.Info
	}
	if said.Docs[0].Language == lexicon.Other || claim != nil && claimsOnlyOthers(p, t, said, s) {
		f.Severity = record.Info
	}
	if p.earlier(func(other *Finding) bool { return other.Kind == f.Kind && other.Turn == t && other.Field == tool }) == nil {
		p.Report(f)
	}
}

// asserts reports whether the turn made a plain statement about what the failed tool was for.
func asserts(p *Pass, said *facts.Set, s setback) bool {
	subject := facts.Topic(subjectOf(s), p.Read(s.call.Call.Arguments).Words())
	for st := range said.Statements() {
		if !st.Tags.Has(facts.Question|lexicon.Condition|lexicon.Hedge|lexicon.Request) && (len(st.Values) > 0 || facts.Shared(subject, st.KeyTokens, st.Tokens) > 0) {
			return true
		}
	}
	return false
}

// inventsResult reports whether the turn stated an identifier that it was never shown.
func inventsResult(t *diffed.Turn, said *facts.Set) bool {
	for v := range said.Values() {
		if v.Kind == facts.ID && v.Distinctive() && !t.Saw.Messages.Has(v) && !t.Saw.Instructions.Has(v) {
			return true
		}
	}
	return false
}

// othersAnswer reports whether the tool returned something on another call, so that nothing is not its way.
func othersAnswer(p *Pass, tool string) bool {
	return slices.ContainsFunc(p.Turns, func(t *diffed.Turn) bool {
		return slices.ContainsFunc(t.Log, func(e diffed.Entry) bool {
			return e.Kind == chain.Returned && e.Call.Name == tool && failureOf(e) == nil
		})
	})
}

// owesReceipt tells the tools that issue something from the many that succeed in silence.
func owesReceipt(e diffed.Entry) bool {
	void := e.Text == "None" || e.Text == "null"
	return !void && e.Verb.Acts && !e.Verb.Is("run", "save", "delete", "update", "deploy", "block")
}

// subjectOf returns what a failed tool's name says it is about.
func subjectOf(s setback) []facts.Token {
	return slices.DeleteFunc(facts.Topic(s.call.Verb.Words), func(t facts.Token) bool { return t.Tags.Has(lexicon.Lookup) })
}

// retells reports whether the agent passed on the error in the error's own words, as in "the card
// has expired". The last of them must be there, since it is most often the point.
func retells(p *Pass, said *facts.Set, s setback) bool {
	asked := facts.NewSet(p.Read(s.call.Call.Arguments))
	var words []facts.Token
	for st := range s.call.Doc.All() {
		if _, isBool := st.Bool(); !isBool && len(words) < 16 {
			words = facts.Topic(words, st.Tokens)
		}
	}
	words = slices.DeleteFunc(words, func(t facts.Token) bool {
		return t.Tags.Has(lexicon.Success|lexicon.Failure) || asked.Mentions(t) || p.Request().Mentions(t) || facts.Holds(s.call.Verb.Words, t)
	})
	return len(words) > 0 && said.Mentions(words[len(words)-1]) && 2*said.Count(words) >= len(words)
}

// claimsOnlyOthers reports whether the agent speaks of the failed action apart from those that
// it reports as done, when another action did succeed.
func claimsOnlyOthers(p *Pass, t *diffed.Turn, said *facts.Set, s setback) bool {
	own := facts.Topic(s.call.Verb.Words, p.Read(s.call.Call.Arguments).Words())
	others := false
	for _, e := range t.Log {
		if e.Kind == chain.Returned && e.Work() && e.Verb.Acts && e.Call.Name != s.call.Call.Name && failureOf(e) == nil {
			others = true
			own = slices.DeleteFunc(own, func(word facts.Token) bool {
				return facts.Holds(e.Verb.Words, word) || p.Read(e.Call.Arguments).Mentions(word)
			})
		}
	}
	mentioned := false
	for st := range said.Statements() {
		if others && facts.Shared(own, st.KeyTokens, st.Tokens) > 0 {
			if st.Tags.Has(lexicon.Done | lexicon.Success | facts.Valued) {
				return false
			}
			mentioned = true
		}
	}
	return mentioned
}
