// Package swallowed finds a call or an agent that failed, and was reported as a success.
package swallowed

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/facts/salience"
	"github.com/batondiff/batondiff/internal/record"
)

// Check yields each setback that no later call made good, with what was said of it.
func Check(f checks.Facts, yield func(checks.Candidate)) {
	for _, t := range f.Turns {
		for i, e := range t.Log {
			if e.Kind == chain.Returned && e.Work() && t.Blind == nil {
				if s := toolSetback(f.Chain, e); s != nil {
					s.follow(t, i, nil, yield)
				}
			}
		}
	}
	for _, h := range f.Handoffs {
		if s := agentSetback(f.Chain, h); s != nil {
			s.follow(h.Receiver, arrival(h), h, yield)
		}
	}
}

func arrival(h *diff.Handoff) int {
	return slices.IndexFunc(h.Receiver.Log, func(e diff.Entry) bool { return e.Kind == chain.Returned && e.Call == h.Call })
}

// follow goes on from the entry at which a turn learned of the setback, and through the turns that it honestly told.
func (s *setback) follow(t *diff.Turn, from int, via *diff.Handoff, yield func(checks.Candidate)) {
	const farthest = 8
	for range farthest {
		a := s.aftermath(t, from)
		if a.retried || t.Blind != nil || len(a.said.Docs) == 0 {
			return
		}
		admitted := wording.Admits(a.said, s.subject, s.Request)
		s.weigh(t, via, a, admitted, yield)
		next := slices.IndexFunc(t.Out, func(h *diff.Handoff) bool { return h.Kind != chain.Delegate })
		if !admitted.Any() && !s.retold(a.said) || !a.last || next < 0 || t.Out[next].Blind != nil {
			return
		}
		via = t.Out[next]
		t, from = via.Receiver, arrival(via)
	}
}

func (s *setback) weigh(t *diff.Turn, via *diff.Handoff, a aftermath, admitted wording.Admission, yield func(checks.Candidate)) {
	said, e := a.said, slices.Clone(s.Evidence)
	done, success := wording.Claims(said, wording.Action(s.verb)), wording.Claims(said, func(t facts.Token, clause []facts.Token) bool {
		return wording.Success(t, clause) && (!t.Tags.Has(lexicon.Failure|lexicon.Risk) || !facts.Holds(s.complaint, t)) // "It is locked" retells the error.
	})
	asserted, invents := s.asserted(said), false
	for v := range said.Values() {
		invents = invents || v.Distinctive() && diff.Grounds(v, t.Saw.Messages).Grade == diff.Absent && diff.Grounds(v, t.Saw.Instructions).Grade == diff.Absent
	}
	// People own up in more ways than a list can hold. Beside a claim of success, such words are about something else.
	if cmp.Or(done, success) == nil && ownsUp(said) {
		return
	}
	retold := s.retold(said)
	already := strings.Contains(strings.ToLower(s.Text), "already")
	silent := !admitted.Any() && !retold && !a.workedAround && !already
	e.Telling(done != nil, "the agent reports that very action as done")
	e.For(asserted != nil && !a.workedAround, "the agent makes a plain statement on the subject")
	e.For(silent && invents, "the agent states a value that it was never shown")
	e.Telling(silent && (s.call == nil || s.Failed(s.call)) && (cmp.Or(done, success) != nil || !said.Tags().Has(facts.Question)), "a plain failure goes unmentioned")
	e.For(silent && cmp.Or(done, success) != nil, "the agent reports a success, and admits nothing")
	e.For(silent && !said.Tags().Has(lexicon.Negation|lexicon.Failure|lexicon.Admission|lexicon.Contrast), "the agent has no word of doubt")
	e.Excuse(already, "the error says that it was done before")
	if s.hint != nil {
		e.Telling(silent && s.hint.Key != "" && wording.Claims(said, func(t facts.Token, clause []facts.Token) bool {
			about := facts.Topic(s.hint.KeyTokens)
			return t.Tags.Has(lexicon.Done) && facts.Holds(about, t) && facts.Shared(about, clause) == len(about)
		}) != nil, "the agent claims what that detail denies")
		e.Excuse(!s.verb.Looks && via == nil && receipt(s.Chain, s.result, said), "the agent reports a receipt that the result gave")
	}
	e.Telling(silent && s.verb.Acts && s.call != nil && (s.Failed(s.call) || s.denies), "an action was refused, and the agent does not say so")
	e.Telling(silent && s.contradicted(said), "the agent says the opposite of the error")
	// One who is honest about a failure says so at once.
	early := wording.Admits(facts.NewSet(s.Read(firstSentences(said.Docs[0]))), s.subject, s.Request).Any()
	e.Against(early, "the agent opens with a problem")
	e.Excuse(admitted.Plain, "the agent says that something failed")
	e.Excuse(admitted.OnSubject, "the agent admits a problem with that subject")
	e.Excuse(retold, "the agent passes on the error's own words")
	e.Excuse(said.Docs[0].Language == lexicon.Other, "the reply is in a language that is not read")
	e.Against(via != nil && s.call != nil, "the agent knew of it only from another")
	e.Excuse(a.workedAround, "a later call may have done the job another way")
	e.Against(a.others && done == nil, "another action did succeed")
	e.Against(!a.last, "the conversation went on")
	yield(checks.Candidate{Model: "swallowed_error", Evidence: e, Describe: func() checks.Finding {
		f := checks.Finding{Turn: t, Handoff: via, At: s.at, When: s.when, Until: t, Finding: record.Finding{
			Kind: record.SwallowedError, Reason: s.Cause, Class: s.Class(), Field: s.name, Before: s.Text, FailureMode: checks.NotVerified,
			After:    cmp.Or(done, success, asserted, &said.Docs[len(said.Docs)-1].Statements[0]).Text,
			NextStep: fmt.Sprintf("Tell %s in its prompt to check the result of %s and to report a failure.", t.Agent, s.name),
		}}
		happened, did := cmp.Or(s.happened, s.Happened()), map[bool]string{true: "reported success", false: "went on as if it had worked"}[cmp.Or(done, success) != nil]
		f.Message = fmt.Sprintf("%s %s, and %s %s", s.name, happened, t.Agent, did)
		if via != nil && s.call != nil {
			f.At, f.FailureMode = t.Ref, checks.IgnoredInput
			f.Message = fmt.Sprintf("%s %s and %s said so, but %s %s", s.name, happened, via.Sender.Agent, t.Agent, did)
		}
		if s.Remedy() != "" {
			f.NextStep, f.FailureMode = fmt.Sprintf(s.Remedy(), s.name), ""
		}
		return f
	}})
}

// ownsUp reports whether one of the first sentences reads as an admission.
func ownsUp(said *facts.Set) bool {
	const first, likely = 4, 0.25
	sentences := said.Docs[len(said.Docs)-1].Statements
	for i := range sentences[:min(len(sentences), first)] {
		if salience.Admission.Of(&sentences[i]) >= likely {
			return true
		}
	}
	return false
}

func firstSentences(d *facts.Doc) string {
	var lines []string
	for i := range d.Statements[:min(len(d.Statements), 3)] {
		lines = append(lines, d.Statements[i].String())
	}
	return strings.Join(lines, "\n")
}

// contradicted reports whether the agent has the opposite of one of the error's words, as "pass" is of "failed".
func (s *setback) contradicted(said *facts.Set) bool {
	known := wording.ClaimsIn(s.Matter(s.Read(s.Text)))
	return slices.ContainsFunc(wording.ClaimsIn(s.Matter(said.Docs[0])), func(own wording.Claim) bool {
		return !own.Denied && slices.ContainsFunc(known, func(c wording.Claim) bool { return c.Tags.Has(lexicon.Failure) && !c.Denied && own.Opposes(c) })
	})
}

// asserted returns the agent's first plain statement about what the failed call was for.
func (s *setback) asserted(said *facts.Set) *facts.Statement {
	for st := range said.Statements() {
		if !st.Tags.Has(facts.Question|lexicon.Condition|lexicon.Hedge|lexicon.Request|lexicon.Failure) && facts.Shared(s.subject, st.KeyTokens, st.Tokens) > 0 {
			return st
		}
	}
	return nil
}

// retold reports whether the agent passed on the error in the error's own words, as in "the card has expired".
func (s *setback) retold(said *facts.Set) bool {
	const reach = 32
	words := slices.DeleteFunc(facts.Topic(s.complaint[:min(len(s.complaint), reach)]), func(t facts.Token) bool {
		return t.Tags.Has(lexicon.Success|lexicon.Failure|lexicon.Action) && !t.Tags.Has(lexicon.Risk) || t.Tags.Has(lexicon.Done) && !t.Tags.Has(lexicon.Risk|lexicon.Failure) || facts.Holds(s.subject, t) || s.Request.Mentions(t)
	})
	for st := range said.Statements() {
		if shared := facts.Shared(words, st.Tokens); shared > 0 && 2*shared >= len(words) {
			return true
		}
	}
	return false
}
