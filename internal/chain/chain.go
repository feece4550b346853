// Package chain rebuilds agent turns, and the handoffs between them, from steps.
package chain

import (
	"time"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// Chain is one request's way through its agents.
type Chain struct {
	// Root is the span that added spans hang under: the earliest trace's root, else its first turn.
	Root step.Ref
	// Ended is true once the root span of every trace has arrived.
	Ended bool
	// Turns are in order of their start, so a caller stands before its delegates.
	Turns []*Turn
	// Handoffs are in the order in which they happened.
	Handoffs []*Handoff
	// Conversation is the first session id that a span gave.
	Conversation string
	// Tokens counts every model call once.
	Tokens step.Tokens
	// Evaluations are the scores that evaluators gave, in order of time.
	Evaluations []Evaluation
	// Verdicts are the guard's, in order of time. A call that it refused is in no turn's Entries.
	Verdicts []Verdict
	// Blind is set when turns or handoffs may be missing from the chain.
	Blind *step.Blind
}

// Evaluation is a score and what it judged.
type Evaluation struct {
	step.Evaluation
	// Ref is the judged span. Turn is nil when that span belongs to no turn.
	Ref  step.Ref
	Turn *Turn
	Time time.Time
}

// Join says that To, a span of another trace, continues the work of From.
type Join struct {
	From, To step.Ref
	Basis    string
}

// Turn is one agent's work on one invocation.
type Turn struct {
	// Agent is never empty: an agent without a name gets a stable one that holds no user content.
	Agent string
	// Unnamed marks an Agent that is such a stand-in.
	Unnamed              bool
	Service, Environment string
	// SDK names the instrumentation that recorded the turn.
	SDK        string
	Ref        step.Ref
	Start, End time.Time
	// Ended is false while only some of the turn's spans have arrived.
	Ended bool
	// Caller is the turn that waits for this one's answer, if there is one.
	Caller *Turn
	// Continues is the turn whose history a summary replaced. The two are one invocation, so this one
	// counts as no further turn. Its Ref is that of its first model call.
	Continues *Turn
	// Refused marks an agent that the guard did not let start. It has no entries and no handoffs.
	Refused bool
	// Remote marks an agent of which only the caller's span arrived.
	Remote bool
	// Hosted marks such an agent whose input and output that span holds. It can be compared.
	Hosted bool
	// Media marks a model that was shown something from which any value may have come: an image, a sound,
	// a file, or an Unrecorded source.
	Media bool
	// Unrecorded is set when the model had a source that no span holds, such as a search that its provider ran.
	// What Entries hold is still whole, so the turn's handoffs can be compared.
	Unrecorded *step.Blind

	Instructions string
	// PromptVersion is the version that the application declared, if any.
	PromptVersion string
	Tools         []step.ToolSpec
	// Entries is what the agent's model saw and produced, each once, in order.
	Entries []Entry
	// Answer is the turn's final text or structured result, without tool calls and their results.
	Answer string
	// StateIn and StateOut are a graph node's input and output as JSON, less their messages.
	// Its model may have seen neither.
	StateIn, StateOut string

	ModelCalls []ModelCall
	Tokens     step.Tokens
	Failure    *step.Failure
	// Blind is set when Entries may lack something, so that absence proves nothing.
	Blind *step.Blind
}

// EntryKind says where an entry came from.
type EntryKind uint8

const (
	// Given is a user-role message: a person's words, or the task that another agent set.
	Given EntryKind = iota
	// Inherited is history from before this turn: others' words and tool calls.
	Inherited
	// InheritedResult is a tool's result in that history.
	InheritedResult
	// Said is text that this turn's model wrote, the answer included.
	Said
	// Called holds the arguments of a tool call, as the model wrote them.
	Called
	// Returned holds the result of a tool call.
	Returned
)

// Entry is one piece of a turn's transcript. Text is free of SDK envelopes.
type Entry struct {
	Kind EntryKind
	Text string
	// Call is set for Called and Returned.
	Call *Call
	// Tool names the tool of an inherited call or result, and Author who wrote an entry, where that was recorded.
	Tool, Author string
	// Ref and Time are those of the span that first showed the entry.
	Ref  step.Ref
	Time time.Time
}

// Produced reports whether the turn's own model wrote the entry.
func (e Entry) Produced() bool { return e.Kind == Said || e.Kind == Called }

// Call is one tool call, however many spans recorded it.
type Call struct {
	Name              string
	Arguments, Result string
	// Asked is the arguments as the model wrote them. It is set only when the tool's span lacks or changes
	// one of their values, and Arguments is then the span's.
	Asked string
	// ResultSeen tells an empty result from one that was not recorded.
	ResultSeen bool
	Failure    *step.Failure
	// Ref is the tool's span, or the model call's when the tool has none.
	Ref        step.Ref
	Start, End time.Time
	// Callee is the agent that ran inside the call.
	Callee *Turn
	// Control marks calls that steer the run and do no work: transfers and structured answers.
	Control bool
	// Operation is the GenAI memory operation, such as "upsert_memory", when the span names one.
	Operation string
}

// ModelCall is one request to a model.
type ModelCall struct {
	Model      string
	Ref        step.Ref
	Start, End time.Time
	Tokens     step.Tokens
	// Finish is "stop", "tool_call", "length", "content_filter", "error" or empty.
	Finish  string
	Failure *step.Failure
}

// HandoffKind says how control or data passed.
type HandoffKind string

// The kinds of handoff within a chain.
const (
	Transfer HandoffKind = "transfer"
	Delegate HandoffKind = "delegate"
	Return   HandoffKind = "return"
	Sequence HandoffKind = "sequence"
	// Compaction leads from an agent to itself, through the summary that replaced its history.
	Compaction HandoffKind = "compaction"
)

// Handoff is data passing from one turn to another.
type Handoff struct {
	// To is a blind turn without entries when the receiver's spans never arrived.
	From, To *Turn
	Kind     HandoffKind
	// Basis is the evidence for the edge, such as "nesting", "order", "content", "link" or "task id".
	Basis string
	Time  time.Time
	// Call is the tool call that carried a transfer, a delegation or its return.
	Call *Call
	// Had is the start of From.Entries: all that the sender saw and produced before it handed off.
	Had []Entry
	// Sent is what the sender passed on.
	Sent []string
	// Blind is set when either side cannot be seen well enough to compare.
	Blind *step.Blind
}
