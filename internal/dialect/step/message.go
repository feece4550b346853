package step

import (
	"iter"
	"strings"

	"github.com/zeebo/xxh3"
)

// Role says who a message speaks for.
type Role uint8

// The roles of a message.
const (
	User Role = iota
	Assistant
	System
	// Relayed is other agents' history, which an SDK passed on in words of its own.
	Relayed
)

// PartKind says what a part holds.
type PartKind uint8

// The kinds of part.
const (
	Text PartKind = iota
	Call
	Result
)

// Steer says how a tool call steers the run.
type Steer uint8

// The ways to steer.
const (
	Work Steer = iota
	// Transfer passes control to another agent.
	Transfer
	// Back passes control back to the agent that gave it.
	Back
	// Final gives the agent's answer as the call's arguments.
	Final
)

// Part is a text, a tool call's arguments or a tool's result, free of SDK envelopes.
type Part struct {
	Kind PartKind
	// Failed marks a result that the SDK flagged as an error.
	Failed bool
	// Hosted marks a call to a tool that the model's provider ran.
	Hosted bool
	// Written marks a result that stands in a model's own text, where it may be imagined.
	Written bool
	Steer   Steer
	// ID and Name are those of the tool call, as far as they were recorded.
	ID, Name string
	// Target is the agent that a call seems to name. Only Steer makes it certain.
	Target string
	Text   string
	// Hash stands for Kind and Text.
	Hash uint64
}

// Gap says what is known to be missing from a message.
type Gap uint8

// The gaps, from the mildest to the worst.
const (
	Whole Gap = iota
	Cut
	Redacted
	Absent
	// Streamed marks the pieces of a reply that nobody put together.
	Streamed
)

// Message is one message of a conversation. It never changes, because steps share it.
type Message struct {
	Role Role
	Gap  Gap
	// Media marks a message that also held an image, a sound or a file.
	Media bool
	// Name is the author's, if it was recorded.
	Name   string
	Parts  []Part
	Finish string
}

// NewPart returns a part with its text trimmed and its hash set.
func NewPart(kind PartKind, text string) Part {
	text = strings.TrimSpace(text)
	return Part{Kind: kind, Text: text, Hash: xxh3.HashString(text) + uint64(kind)}
}

// Parts yields the parts of the messages in order, each with its message.
func Parts(messages []*Message) iter.Seq2[*Message, Part] {
	return func(yield func(*Message, Part) bool) {
		for _, m := range messages {
			for _, p := range m.Parts {
				if !yield(m, p) {
					return
				}
			}
		}
	}
}
