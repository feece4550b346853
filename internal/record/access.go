package record

import "time"

// Operation is what an access did.
type Operation string

// The operations on shared memory.
const (
	Read   Operation = "read"
	Write  Operation = "write"
	Delete Operation = "delete"
)

// Access is one read or write of one entity in shared memory.
type Access struct {
	ID        string    `json:"id"`
	Operation Operation `json:"operation"`
	Tool      string    `json:"tool"`
	SpanID    string    `json:"span_id"`
	Time      time.Time `json:"time"`
	// Entity is who or what the memory is about, else the store's id of the record. It may be empty.
	Entity Value `json:"entity"`
	// Values are the fields written or returned. A read that returned a written value has the same Hash.
	Values []Value `json:"values,omitempty"`

	// Record is Hasher.Sum of the store's id of the record.
	Record string `json:"record,omitempty"`
	// Cells say what the Values hold, in a form that can be compared unseen.
	Cells []Cell `json:"cells,omitempty"`
	// Pieces are keyed hashes of the clauses of notes. They find a note in whatever text a read wraps it.
	Pieces []string `json:"pieces,omitempty"`
	// Once is a keyed hash of a write's idempotency key. A later write with the same one changes nothing.
	Once string `json:"once,omitempty"`
	// Corrects marks a write that says it corrects an earlier one.
	Corrects bool `json:"corrects,omitempty"`
	// Announced marks a write whose agent was told that something had changed.
	Announced bool `json:"announced,omitempty"`
	// Reworded marks a write that the store puts in words of its own, which the trace does not show.
	Reworded bool `json:"reworded,omitempty"`
}

// Cell is a field of an entity, a note, or something that a note states.
type Cell struct {
	// Value is an index into the access's Values.
	Value int `json:"value"`
	// Slot is a keyed hash of which field it is. A note that is only appended has none.
	Slot string `json:"slot,omitempty"`
	// Meaning is a keyed hash that the spellings of one value share. Prose has none.
	Meaning string `json:"meaning,omitempty"`
	// Stated marks what a note says about a field. Unlike a write of that field, it replaces nothing.
	Stated bool `json:"stated,omitempty"`
}
