package record

import "time"

// Handoff is the diff of what passed from one agent to another. It never changes once emitted.
type Handoff struct {
	ID   string `json:"id"`
	From string `json:"from"`
	To   string `json:"to"`
	// Kind is "transfer", "delegate", "return", "sequence" or "store".
	Kind string `json:"kind"`
	// Basis is the evidence that the two turns belong together.
	Basis    string    `json:"basis,omitempty"`
	Time     time.Time `json:"time"`
	Sender   Side      `json:"sender"`
	Receiver Side      `json:"receiver"`

	Checked bool `json:"checked"`
	// Why and Fix say what hid an unchecked handoff's content and which setting shows it.
	Why string `json:"why,omitempty"`
	Fix string `json:"fix,omitempty"`
	// Fields is capped, flagged fields first; Omitted counts the rest.
	Fields  []Field `json:"fields"`
	Omitted int     `json:"omitted,omitempty"`
	// WriteID is the Access that a store handoff read.
	WriteID string `json:"write_id,omitempty"`
}

// Side is one of a handoff's two turns.
type Side struct {
	TraceID     string   `json:"trace_id"`
	SpanID      string   `json:"span_id"`
	Service     string   `json:"service,omitempty"`
	Environment string   `json:"environment,omitempty"`
	Owner       string   `json:"owner,omitempty"`
	Prompt      string   `json:"prompt,omitempty"`
	Confidence  *float64 `json:"confidence,omitempty"`
}

// Fate is what became of a field.
type Fate string

// The fates of a field.
const (
	Kept    Fate = "kept"
	Dropped Fate = "dropped"
	Changed Fate = "changed"
	Added   Fate = "added"
)

// Match is the grade that the matcher gave a field.
type Match string

// The grades.
const (
	Exact      Match = "exact"
	Equivalent Match = "equivalent"
	Altered    Match = "changed"
	Related    Match = "related"
	Absent     Match = "absent"
)

// Field is one row of a diff.
type Field struct {
	Name string `json:"name"`
	// Quoted marks a name that was taken from the user's content and is as private as a value.
	Quoted bool  `json:"quoted,omitempty"`
	Fate   Fate  `json:"fate"`
	Match  Match `json:"match,omitempty"`
	// Path says where the field was born, as in "get_order.items[].price".
	Path string `json:"path,omitempty"`
	// Owner is the id of the field's record, where there are several. It is one of the user's values.
	Owner string `json:"owner,omitempty"`
	// Records is set when the row stands for that many records of a list, which nobody picked.
	Records int    `json:"records,omitempty"`
	Before  string `json:"before,omitempty"`
	After   string `json:"after,omitempty"`
	// Hash is Hasher.Sum of the sender's value.
	Hash string `json:"hash,omitempty"`
	// InTransit marks a field that the sender passed on and the receiver's model did not get.
	InTransit bool `json:"in_transit,omitempty"`
	// Used marks a field that the receiver went on to repeat, or to give to a tool.
	Used    bool `json:"used,omitempty"`
	Flagged bool `json:"flagged,omitempty"`
}
