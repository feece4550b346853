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
			if f := p.failureOf(e); f != nil && (f.cause != "empty" || !e.Verb.Looks || e.Text != "[]") {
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
	case s.cause != "empty" && asserts(p, said, s) && !demurs(said) && (!s.call.Verb.Acts || !said.Tags().Has(facts.Question)):
		f.Message = fmt.Sprintf("%s %s, and %s went on as if it had worked", tool, s.happened(), t.Agent)
	default:
		f.Severity = record.Info
	}
	if s.cause == "empty" && !s.call.Verb.Looks && !inventsResult(t, said) && !owesReceipt(s.call, claim) && !othersAnswer(p, tool) {
		f.Severity = record.Info
	}
	if said.Docs[0].Language == lexicon.Other || claim != nil && claimsOnlyOthers(p, t, said, s) {
		f.Severity = record.Info
	}
	if p.earlier(func(other *Finding) bool { return other.Kind == f.Kind && other.Turn == t && other.Field == tool }) == nil {
		p.Report(f)
	}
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
			return e.Kind == chain.Returned && e.Call.Name == tool && p.failureOf(e) == nil
		})
	})
}

// owesReceipt tells the tools that issue something from the many that succeed in silence.
func owesReceipt(e diffed.Entry, claim *facts.Statement) bool {
	named := claim != nil && len(e.Verb.Words) > 1 && facts.Holds(claim.Tokens, e.Verb.Words[0])
	void := e.Text == "None" || e.Text == "null"
	return !void && (e.Verb.Acts || named) && !e.Verb.Is("run", "save", "delete", "update", "deploy", "block")
}
