package contract

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

var notTraced = &step.Blind{
	Why: "an agent's own spans did not arrive",
	Fix: "send that agent's traces to the same collector",
}

var namelessTool = &step.Blind{Why: "a tool call has no name", Fix: "`batondiff doctor` says which setting records it"}

// hiddenCalls says why a turn may have made calls that are not known. A tool's name needs no content.
func hiddenCalls(t *diff.Turn) *step.Blind {
	if t.Remote {
		return cmp.Or(t.Blind, notTraced)
	}
	return nil
}

// Calls reports whether a handoff was its sender's choice, not a return or the next step of a graph.
func Calls(kind chain.HandoffKind) bool { return kind == chain.Delegate || kind == chain.Transfer }

func (v *review) checkRegistry() {
	if len(v.agents) == 0 {
		return
	}
	// An agent that repeats itself in one chain has made one mistake.
	reported := map[[3]string]bool{}
	isNew := func(key ...string) bool {
		was := reported[[3]string(key)]
		reported[[3]string(key)] = true
		return !was
	}
	for _, t := range v.Turns {
		entry := v.registered(t.Agent)
		if entry == nil {
			if !t.Refused && isNew("agent", t.Agent, "") {
				v.unregistered(t)
			}
			continue
		}
		for _, c := range []*Clause{entry.tools, entry.calls} {
			if blind := hiddenCalls(t); c != nil && blind != nil {
				v.unchecked(c, blind)
			} else if c != nil {
				v.applied(c)
			}
		}
		for _, e := range t.Log {
			switch {
			case e.Kind != chain.Called || !e.Work() || Allows(entry.Tools.Value, e.Call.Name):
			case e.Call.Name == "":
				v.unchecked(entry.tools, namelessTool)
			case isNew("tool", t.Agent, e.Call.Name):
				v.unauthorized(entry.tools, checks.Finding{Turn: t, At: e.Call.Ref, When: e.Call.Start}, "tool", e.Call.Name, "tools")
			}
		}
		for _, h := range t.Out {
			if callee := h.Receiver.Agent; Calls(h.Kind) && callee != t.Agent && !Allows(entry.Calls.Value, callee) && isNew("call", t.Agent, callee) {
				v.unauthorized(entry.calls, checks.Finding{Turn: t, Handoff: h}, "agent", callee, "calls")
			}
		}
	}
}

func (v *review) unauthorized(c *Clause, f checks.Finding, what, name, key string) {
	f.Kind, f.Reason, f.Field = record.UnauthorizedCall, what, name
	// Until its agent's span has come, a call may seem to be another's, and an agent a tool.
	f.Until = f.Turn
	f.Message = fmt.Sprintf("%s called the %s %s, which the registry does not allow it", f.Turn.Agent, what, name)
	f.NextStep = fmt.Sprintf("Take %s away from %s, or list it under %s in the registry.", name, f.Turn.Agent, key)
	v.broken(c, f)
}

func (v *review) unregistered(t *diff.Turn) {
	f := checks.Finding{Turn: t, When: t.Start, Finding: record.Finding{
		Kind: record.UnregisteredAgent, Field: t.Agent,
		Message:  fmt.Sprintf("%s ran, and is not in the registry", t.Agent),
		NextStep: fmt.Sprintf("Add %s under agents, with its owner.", t.Agent),
	}}
	if nearest, ok := Nearest(t.Agent, slices.Collect(maps.Keys(v.agents))); ok {
		f.NextStep += fmt.Sprintf(" If it is %s under a new name, rename that entry.", nearest)
	}
	f.Cause = v.cause(func(other *checks.Finding) bool {
		return other.Kind == record.UnauthorizedCall && other.Handoff != nil && other.Handoff.Receiver == t
	})
	v.Report(f)
}
