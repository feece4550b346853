// Package step is the SDK-neutral form of a span or log record.
package step

import (
	"time"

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
)

// Step is what the analysis keeps of one span.
type Step struct {
	Ref        Ref
	Parent     pcommon.SpanID
	Kind       Kind
	Service    string
	Start, End time.Time
	Links      []Ref
	// TaskIDs are A2A task and message ids, which mark one piece of work in two processes.
	TaskIDs []string
	// Conversation may span many runs, so it never joins traces alone.
	Conversation string
}

// Log is what the analysis keeps of one log record.
type Log struct {
	// Ref is the span that the record belongs to.
	Ref Ref
	// Hash is equal for resent copies of a record.
	Hash uint64
	Time time.Time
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
