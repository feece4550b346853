// Package step is the SDK-neutral form of a span or log record.
package step

import (
	"time"
	"unsafe"

	"go.opentelemetry.io/collector/pdata/pcommon"
)

// Ref names one span.
type Ref struct {
	Trace pcommon.TraceID
	Span  pcommon.SpanID
}

// Kind says what a span stands for.
type Kind uint8

// The kinds of step. A Plain span only connects others.
const (
	Plain Kind = iota
	Workflow
	Agent
	Model
	Tool
	// Node is a graph's node: an agent unless it only wraps one or does no work.
	Node
	// Cycle is one pass of an agent's loop, so its parent is the agent. It has a Name if it may also be a node.
	Cycle
	// Signature follows an agent's calls without holding them, and gives the agent's Name.
	Signature
)

// Step is what the analysis keeps of one span. Its messages and long texts belong to a Texts.
type Step struct {
	Ref     Ref
	Parent  pcommon.SpanID
	Kind    Kind
	Service string
	// Environment is where the service is deployed, such as "staging".
	Environment string
	Start, End  time.Time
	Links       []Ref
	// Entry marks the first span of a process, whose parent may never come to this collector.
	Entry bool
	// TaskIDs are A2A task and message ids, which mark one piece of work in two processes.
	TaskIDs []string
	// Conversation may span many runs, so it never joins traces alone.
	Conversation string

	// SDK names the instrumentation that wrote the span, such as "Strands Agents".
	SDK string
	// Name is that of the agent, node, tool or model. It may be empty.
	Name string
	// Owner is the agent that a model or tool span says it works for.
	Owner string
	// Remote marks an Agent that is only the caller's half of a call to another process.
	Remote bool
	Content
	Tokens Tokens
	// ID is a model's response id or a tool's call id.
	ID string
	// Previous is the response, or the conversation, whose history the provider puts before a Model's Input,
	// or before that of an Agent's first call.
	Previous string
	// Abridged marks a Model whose Input leaves out the tool results in it.
	Abridged bool
	// Resumed marks an Agent whose Input is the history that it began with, which its model's spans may leave out.
	Resumed bool
	// First marks a Node that its graph ran before any other, and Preceded an Agent whose input says that others came before.
	First, Preceded bool
	// Delegates marks a Tool that runs an agent which has no span of its own. The call's Target names it.
	Delegates bool
	// Unrecorded is set when a model had a source that the span does not tell apart, or does not hold.
	Unrecorded *Blind
	// Operation is the GenAI memory operation of a Tool.
	Operation     string
	PromptVersion string
	Failure       *Failure
	// Off says how to turn this SDK's content on. It applies if content that is needed is missing.
	Off         *Blind
	Evaluations []Evaluation
	// Verdict is set on a span that records an answer of the guard.
	Verdict *Verdict
}

// Content is what went into and came out of a span.
// A Tool's Input holds one Call part and its Output one Result part.
// Input or Output is empty when it was not recorded; an empty reply is a message without parts.
type Content struct {
	Instructions  string
	Tools         []ToolSpec
	Input, Output []*Message
	// StateIn and StateOut are a graph node's input and output as JSON, less their messages.
	StateIn, StateOut string
	// Finish is "stop", "tool_call", "length", "content_filter", "error" or empty.
	Finish string
	// Blind is set when the content is known to lack something.
	Blind *Blind
}

// Log is what the analysis keeps of one log record.
type Log struct {
	// Ref is the span that the record belongs to.
	Ref Ref
	// Hash is equal for resent copies of a record.
	Hash uint64
	Time time.Time

	Content
	Failure *Failure
	// Caught marks a Failure that may have been handled, and so only explains a span that failed.
	Caught      bool
	Evaluations []Evaluation
}

// Evaluation is a score that some evaluator gave.
type Evaluation struct {
	Name, Label, Explanation string
	Score                    *float64
	// ResponseID names the judged model call, when the event is not on the judged span.
	ResponseID string
}

// Bytes estimates the memory that the step holds beyond its Texts.
func (s Step) Bytes() int {
	n := int(unsafe.Sizeof(s)) + len(s.Links)*int(unsafe.Sizeof(Ref{})) + len(s.Conversation) + len(s.ID)
	for _, id := range s.TaskIDs {
		n += len(id)
	}
	if s.Verdict != nil {
		n += int(unsafe.Sizeof(*s.Verdict))
	}
	return n + heldBytes(&s.Content, s.Evaluations)
}

// Bytes estimates the memory that the log holds beyond its Texts.
func (l Log) Bytes() int {
	return int(unsafe.Sizeof(l)) + heldBytes(&l.Content, l.Evaluations)
}

func heldBytes(c *Content, evaluations []Evaluation) int {
	return (cap(c.Input)+cap(c.Output))*int(unsafe.Sizeof(&Message{})) + len(evaluations)*int(unsafe.Sizeof(Evaluation{}))
}

// Tokens counts a model's input and output.
type Tokens struct {
	Input, Output int64
}

// Failure is an error that the span itself reports. Control-flow exceptions are not failures.
type Failure struct {
	Type, Message string
}

// Blind says why content cannot be seen. Both texts are ours and hold nothing of the user's.
type Blind struct {
	// Why completes "not checked: ...", such as "content capture is off".
	Why string
	// Fix is the setting that cures it.
	Fix string
}

// ToolSpec is a tool that a model was offered.
type ToolSpec struct {
	Name, Description string
	// Parameters is the JSON Schema of the arguments, if it was recorded.
	Parameters string
}
