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
	Entity    Value     `json:"entity"`
	// Values are the fields written or returned. A read that returned a written value has the same Hash.
	Values []Value `json:"values,omitempty"`
}
