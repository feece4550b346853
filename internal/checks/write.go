package checks

import (
	"fmt"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

var flaws = map[string]string{
	"value":       "a value that differs from what it saw",
	"reversed":    "the opposite of what it saw",
	"unsupported": "a claim that nothing it saw supports",
	"overstated":  "as a fact what it saw only as a possibility or a request",
	"generalised": "without a limit or condition that its source had",
	"person":      "what it was told about someone else",
	"omitted":     "an account that leaves out a risk or a ban that it was told of",
	"deleted":     "nothing in place of the memory that its write deleted",
	"wiped":       "an update that wiped other fields",
}

// AsWrite makes a finding one about a write to shared memory, whichever check found it, so that one fault has one name.
func AsWrite(f *Finding, uses sharedmem.Uses, call *chain.Call, reason string) {
	agent := f.Turn.Agent
	f.Kind, f.Reason, f.At, f.When, f.Until, f.FailureMode = record.UnfaithfulWrite, reason, call.Ref, call.Start, f.Turn, ActionMismatch
	f.Message = fmt.Sprintf("%s stored with %s %s", agent, call.Name, flaws[reason])
	f.NextStep = fmt.Sprintf("Correct the stored %s, and tell %s to keep to the words of its source.", f.Field, agent)
	// The span alone does not say which write is meant when it made several.
	if id, several := uses.WriteOf(f.Turn, call, f.After); several {
		f.Path = []record.PathStep{{
			Agent: agent, Did: string(record.Write), Tool: call.Name, TraceID: call.Ref.Trace.String(), SpanID: call.Ref.Span.String(), AccessID: id,
		}}
	}
}
