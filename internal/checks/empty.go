package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

func emptyResponses(p *Pass) {
	for _, t := range p.Turns {
		if !t.Ended || t.Unseen != nil || len(t.Log) == 0 || spoke(t) || triedAgain(p, t) {
			continue
		}
		f := silence(t)
		next := slices.IndexFunc(t.Out, func(h *diffed.Hop) bool { return h.Kind != chain.Delegate })
		if next < 0 {
			// The user gets nothing. A lone agent's span in error is loud already.
			owedAnswer := t == p.Final() && len(t.In) > 0 && !t.Acted() && stopped(t)
			loud := t.Failure != nil && len(t.In) == 0
			if (f.Reason != "empty" || owedAnswer) && !loud {
				p.Report(f)
			}
			continue
		}
		f.Hop = t.Out[next]
		reportSilence(p, f, f.Hop)
	}
}

// spoke reports whether the turn gave an answer or passed control on with a tool.
func spoke(t *diffed.Turn) bool {
	if strings.TrimSpace(t.Answer) != "" {
		return true
	}
	return slices.ContainsFunc(t.Log, func(e diffed.Entry) bool { return e.Call != nil && e.Call.Control }) ||
		slices.ContainsFunc(t.Out, func(h *diffed.Hop) bool { return h.Kind == chain.Transfer })
}

func triedAgain(p *Pass, t *diffed.Turn) bool {
	return slices.ContainsFunc(p.Turns, func(later *diffed.Turn) bool {
		return later.Agent == t.Agent && later.Start.After(t.Start) && (later.Unseen != nil || spoke(later))
	})
}

// silence says why a turn returned nothing, as far as its last model call tells.
func silence(t *diffed.Turn) Finding {
	f := Finding{Turn: t, Finding: record.Finding{
		Kind: record.EmptyResponse, Reason: "empty", Field: t.Agent, FailureMode: endedEarly,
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
		cause := spanFailure(last.Failure)
		because(cause.cause, cause.happened(), cmp.Or(infrastructureCauses[cause.cause].next, "Retry the call to %s, and surface its error."))
		f.Class, f.Before = cause.class(), cause.text
	case last.Finish == "content_filter":
		because("content_filter", "was stopped by a content filter", "Review the content filter of %s, and handle a filtered reply.")
	case last.Finish == "length":
		because("length", "was cut off at its token limit", "Raise the output token limit for %s.")
	}
	return f
}

// reportSilence flags an empty response that the next agent covered up.
func reportSilence(p *Pass, f Finding, h *diffed.Hop) {
	next, t := h.Receiver, f.Turn
	from := slices.IndexFunc(next.Log, func(e diffed.Entry) bool { return e.Kind == chain.Returned && e.Call == h.Call })
	said := facts.NewSet()
	madeGood := false
	for _, e := range next.Log[from+1:] {
		if e.Kind == chain.Said {
			said.Add(e.Doc)
		}
		madeGood = madeGood || e.Kind == chain.Returned && standsIn(p, e, t)
	}
	// An agent that only acts, or that writes to shared state, has no need to speak.
	workedSilently := f.Reason == "empty" && (t.Acted() || t.StateOut != "" && len(t.ModelCalls) == 0)
	// "Nothing came back" is honest, but leaves a denied or filtered model call unknown to everyone.
	reported := owns(said, &failure{cause: "empty"}, p.Request())
	causeTold := f.Reason == "empty" || t.Failure != nil || said.Tags().Has(lexicon.Failure) && said.Tags().Has(lexicon.Admission)
	unreadable := next.Unseen != nil || len(said.Docs) == 0 || next.Reply.Language == lexicon.Other
	if unreadable || reported && causeTold || madeGood || workedSilently {
		f.Severity = record.Info
	}
	f.Cause = p.earlier(func(other *Finding) bool { return other.Kind == f.Kind && other.Agent == t.Agent })
	cause := p.Report(f)
	if cause.Flagged() && !reported {
		p.Report(Finding{Turn: next, Hop: h, When: next.End, Cause: cause, Finding: record.Finding{
			Kind: record.SwallowedError, Reason: "empty", Field: t.Agent, After: next.Answer, FailureMode: NotVerified,
			Message:  fmt.Sprintf("%s got an empty response from %s and went on as if it had answered", next.Agent, t.Agent),
			NextStep: f.NextStep,
		}})
	}
}

// standsIn reports whether a later call did the silent turn's task: by a tool or by another agent.
func standsIn(p *Pass, e diffed.Entry, silent *diffed.Turn) bool {
	if e.Call.Control || e.Call.Start.Before(silent.End) || p.failureOf(e) != nil {
		return false
	}
	var task []facts.Token
	for _, given := range silent.Log {
		if given.Kind == chain.Given {
			task = facts.Topic(task, given.Doc.Words())
		}
	}
	shared := facts.Shared(task, p.Read(e.Call.Arguments).Words(), e.Verb.Words)
	if e.Call.Callee != nil {
		return 4*shared >= 3*len(task)
	}
	return !e.Verb.Acts && (shared > 0 || silent.Parent != nil)
}

// stopped reports whether the turn's model ended its reply in the ordinary way.
func stopped(t *diffed.Turn) bool {
	return len(t.ModelCalls) > 0 && t.ModelCalls[len(t.ModelCalls)-1].Finish == "stop" && t.StateOut == ""
}
