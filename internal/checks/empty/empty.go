// Package empty finds an agent that returned nothing, where someone needed its answer.
package empty

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Check yields the turns that said nothing and were not tried again.
func Check(f checks.Facts, yield func(checks.Candidate)) {
	lastSpoke := map[string]*diff.Turn{}
	for _, t := range f.Turns {
		if t.Blind != nil || spoke(t) {
			lastSpoke[t.Agent] = t
		}
	}
	for _, t := range f.Turns {
		retry := lastSpoke[t.Agent]
		if !t.Ended || t.Blind != nil || len(t.Log) == 0 || spoke(t) || retry != nil && retry.Start.After(t.Start) {
			continue
		}
		finding := silence(t)
		// An agent that only acts, or that writes to shared state, has no need to speak.
		if finding.Reason == diff.Empty && (t.Acted() || t.StateOut != "" || t.Log[len(t.Log)-1].Kind == chain.Called) {
			continue
		}
		var excused bool
		if next := slices.IndexFunc(t.Out, func(h *diff.Handoff) bool { return h.Kind != chain.Delegate }); next >= 0 {
			finding.Handoff = t.Out[next]
			excused = !coveredUp(f.Chain, &finding)
		} else {
			stopped := len(t.ModelCalls) > 0 && t.ModelCalls[len(t.ModelCalls)-1].Finish == "stop"
			owed := t == f.Final() && len(t.In) > 0 && stopped
			excused = !owed && (finding.Reason == diff.Empty || t.Failure != nil && len(t.In) == 0)
		}
		yield(checks.Candidate{Excused: excused, Describe: func() checks.Finding { return finding }})
	}
}

// spoke reports whether the turn gave an answer or passed control on with a tool.
func spoke(t *diff.Turn) bool {
	return strings.TrimSpace(t.Answer) != "" || slices.ContainsFunc(t.Log, func(e diff.Entry) bool { return e.Call != nil && e.Call.Control }) ||
		slices.ContainsFunc(t.Out, func(h *diff.Handoff) bool { return h.Kind == chain.Transfer })
}

// silence says why a turn returned nothing, as far as its last model call tells.
func silence(t *diff.Turn) checks.Finding {
	f := checks.Finding{Turn: t, Finding: record.Finding{
		Kind: record.EmptyResponse, Reason: diff.Empty, Field: t.Agent, FailureMode: checks.EndedEarly,
		Message:  t.Agent + " returned an empty response",
		NextStep: fmt.Sprintf("Make the caller of %s treat an empty response as a failure.", t.Agent),
	}}
	if len(t.ModelCalls) == 0 {
		return f
	}
	// An SDK may follow a failed call with one that only records the empty reply.
	last := t.ModelCalls[len(t.ModelCalls)-1]
	if n := len(t.ModelCalls); n > 1 && last.Failure == nil && t.ModelCalls[n-2].Failure != nil {
		last = t.ModelCalls[n-2]
	}
	model := cmp.Or(last.Model, "its model")
	because := func(reason, happened, next string) {
		f.Reason, f.At, f.FailureMode = reason, last.Ref, ""
		f.Message += fmt.Sprintf(": the call to %s %s", model, happened)
		f.NextStep = fmt.Sprintf(next, model)
	}
	switch {
	case last.Failure != nil:
		cause := diff.SpanFailure(last.Failure)
		because(cause.Cause, cause.Happened(), cmp.Or(cause.Remedy(), "Retry the call to %s, and surface its error."))
		f.Class, f.Before = cause.Class(), cause.Text
	case last.Finish == "content_filter":
		because("content_filter", "was stopped by a content filter", "Review the content filter of %s, and handle a filtered reply.")
	case last.Finish == "length":
		because("length", "was cut off at its token limit", "Raise the output token limit for %s.")
	}
	return f
}

// coveredUp reports whether the next agent went on without the answer, and told no one.
func coveredUp(c *diff.Chain, f *checks.Finding) bool {
	h, t := f.Handoff, f.Turn
	next, said, madeGood := h.Receiver, facts.NewSet(), false
	for _, entry := range next.Log[1+slices.IndexFunc(next.Log, func(e diff.Entry) bool { return e.Kind == chain.Returned && e.Call == h.Call }):] {
		if entry.Kind == chain.Said {
			said.Add(entry.Doc)
		}
		madeGood = madeGood || entry.Kind == chain.Returned && (h.Kind == chain.Return || entry.Call.Callee != nil || slices.ContainsFunc(t.Tools, func(tool step.ToolSpec) bool { return tool.Name == entry.Call.Name })) && standsIn(c, entry, t)
	}
	admitted := wording.Admits(said, c.VerbOf(t.Agent).Words, c.Request)
	if !admitted.Any() {
		f.Then = func() []checks.Finding {
			return []checks.Finding{{Turn: next, Handoff: h, When: next.End, Finding: record.Finding{
				Kind: record.SwallowedError, Reason: diff.Empty, Field: t.Agent, After: next.Answer, FailureMode: checks.NotVerified,
				Message:  fmt.Sprintf("%s got an empty response from %s and went on as if it had answered", next.Agent, t.Agent),
				NextStep: f.NextStep,
			}}}
		}
	}
	// To say only that nothing came back tells no one why a model call failed.
	told := admitted.Plain && (f.Reason == diff.Empty || said.Tags().Has(lexicon.Failure)) || admitted.OnSubject && f.Reason == diff.Empty
	return !told && !madeGood && (f.Reason != diff.Empty || len(said.Docs) > 0 && next.Blind == nil && next.Reply.Language != lexicon.Other)
}

// standsIn reports whether a later call did the silent turn's task: by a tool or by another agent.
func standsIn(c *diff.Chain, e diff.Entry, silent *diff.Turn) bool {
	if e.Call.Control || e.Call.Start.Before(silent.End) || c.FailureOf(e.Call) != nil {
		return false
	}
	task := facts.Topic(silent.Log[0].Doc.Words())
	shared := facts.Shared(task, c.Read(e.Call.Arguments).Words(), e.Verb.Words)
	if e.Call.Callee != nil {
		return 3*shared >= len(task)
	}
	return shared > 0 || !e.Verb.Acts && silent.Parent != nil
}
