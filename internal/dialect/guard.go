package dialect

import (
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

const guardSpan = "batondiff.guard"

// verdict reads the span with which a hook records an answer of the guard.
func (p parser) verdict(src ptrace.Span) *step.Verdict {
	if src.Name() != guardSpan {
		return nil
	}
	a := attributes{src.Attributes()}
	name := func(key string) string { return p.name(a.text(guardSpan + "." + key)) }
	reason := a.text(guardSpan + ".reason")
	return &step.Verdict{
		Outcome: name("outcome"), Kind: name("kind"), Agent: name("agent"), From: name("from"), To: name("to"),
		Field: name("field"), Quoted: name("quoted") == "true", Contract: name("contract"), CallID: name("call_id"), Tool: name("tool"), Model: name("model"),
		Reason: p.texts.Keep(reason[:min(len(reason), maxFailure)]),
	}
}

// Steering says how a call of a tool steers the run, and to which agent.
func Steering(tool, arguments string) (how step.Steer, target string) {
	call := step.Part{Name: tool, Text: arguments}
	steer(&call)
	return call.Steer, call.Target
}
