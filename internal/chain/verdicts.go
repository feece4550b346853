package chain

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/record"
)

// Verdict is what the guard said of one step of the chain.
type Verdict struct {
	step.Verdict
	Ref  step.Ref
	Time time.Time
	// Turn is the one that asked, or the one before an agent that was not let start.
	Turn *Turn
}

// refusals is what the guard's spans tell of: the calls' ids and spans, the grounds, and the turns that were stopped.
type refusals struct {
	calls   map[string]bool
	grounds map[ground]bool
	spans   map[*node]bool
	stopped map[*draftTurn]bool
}

// ground is a refusal's kind and its tool. That of a handoff or of a model's call names no tool.
type ground struct{ kind, tool string }

func (f *forest) refusals() refusals {
	r := refusals{map[string]bool{}, map[ground]bool{}, map[*node]bool{}, map[*draftTurn]bool{}}
	for _, n := range f.nodes {
		if v := n.Verdict; v != nil && v.Outcome == record.Prevented {
			r.calls[v.CallID], r.grounds[ground{v.Kind, strings.ToLower(v.Tool)}] = v.CallID != "", true
			if v.CallID != "" && n.parent != nil {
				r.spans[n.parent] = true
			}
			if t := n.turn.current(); t != nil && v.Model != "" && strings.EqualFold(t.Agent, v.Agent) {
				r.stopped[t] = true
			}
		}
	}
	return r
}

// unmakeRefusedModels takes the span of a model call that never left the process for a plain one.
func (f *forest) unmakeRefusedModels() {
	for _, n := range f.nodes {
		if v := n.Verdict; v != nil && v.Outcome == record.Prevented && v.Model != "" && n.parent != nil && n.parent.Kind == step.Model {
			n.parent.Kind = step.Plain
		}
	}
}

// include goes by the guard's spans. A tool that ran can return any text, so that only tells which call a span is about.
func (r refusals) include(c *call) bool {
	text := c.Result
	if text == "" && c.Failure != nil {
		text = c.Failure.Message
	}
	kind, says := step.ReadRefusal(text)
	// An id alone decides only where content is off, as some models reuse theirs.
	return r.spans[c.span] || r.calls[c.id] && (says || !c.ResultSeen) ||
		says && (r.grounds[ground{kind, strings.ToLower(c.Name)}] || r.grounds[ground{kind, ""}])
}

// dropRefused takes out of the transcript the calls that the guard refused. They did not happen, so they are no
// work, no failure and no handoff, and the guard's words are no source.
func (t *draftTurn) dropRefused(recorded refusals) {
	if t.Refused = recorded.stopped[t] && len(t.models)+len(t.tools)+len(t.inner) == 0; t.Refused {
		// Its span holds an input that its model never saw.
		t.Entries, t.calls, t.Answer, t.Blind, t.Failure = nil, nil, "", nil, &step.Failure{Type: "refused"}
	}
	refused := map[*Call]bool{}
	for _, c := range t.calls {
		// A helper that ran and was stopped answers with the refusal too.
		ran := func(callee *draftTurn) bool { return c.span != nil && callee.via == c.span && !callee.Refused }
		if recorded.include(c) && !slices.ContainsFunc(t.inner, ran) {
			refused[&c.Call] = true
		}
	}
	gone := func(e Entry) bool {
		_, says := step.ReadRefusal(e.Text)
		return refused[e.Call] || says && (e.Kind == InheritedResult || e.Kind == Inherited)
	}
	if !slices.ContainsFunc(t.Entries, gone) {
		return
	}
	kept := make([]int, len(t.Entries)+1)
	for i, e := range t.Entries {
		if kept[i+1] = kept[i]; !gone(e) {
			kept[i+1]++
		}
	}
	t.Entries = slices.DeleteFunc(t.Entries, gone)
	for _, c := range t.calls {
		if c.entries = kept[c.entries]; refused[&c.Call] {
			c.Control, c.Failure, c.steer, c.target = true, nil, step.Work, ""
		}
	}
}

// verdicts returns those of the guard's spans, in order of time.
func verdicts(f *forest, turns []*draftTurn) (all []Verdict) {
	for _, n := range f.nodes {
		if n.Verdict == nil {
			continue
		}
		t := n.turn.current()
		if t == nil {
			later, _ := slices.BinarySearchFunc(turns, n.Start, func(t *draftTurn, at time.Time) int { return t.began.Compare(at) })
			t = turns[max(later-1, 0)]
		}
		all = append(all, Verdict{Verdict: *n.Verdict, Ref: n.Ref, Time: n.Start, Turn: &t.Turn})
	}
	slices.SortStableFunc(all, func(a, b Verdict) int { return cmp.Or(a.Time.Compare(b.Time), compareRefs(a.Ref, b.Ref)) })
	return all
}
