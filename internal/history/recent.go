package history

import (
	"cmp"
	"slices"
	"time"
	"unsafe"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/record"
)

// maxMarks bounds what is remembered of one chain. Its further records are passed over.
const maxMarks = 4096

// recentChain gathers a chain's records, which come apart, and keeps each from counting twice.
type recentChain struct {
	// Marks are the sorted hashes of what has been counted.
	Marks  []uint64 `json:"marks"`
	Edges  []edge   `json:"edges,omitempty"`
	Faults []origin `json:"faults,omitempty"`
	// Excused are the ids of the warnings that became info, and Standing the first of the others.
	Excused  []string         `json:"excused,omitempty"`
	Standing []record.Finding `json:"standing,omitempty"`
	// Raised is set once history has flagged the chain, and Summed once a summary of it has gone on.
	Raised bool `json:"raised,omitempty"`
	Summed bool `json:"summed,omitempty"`
	// CountedBy is the id of the record that counts the chain as flagged.
	CountedBy string `json:"counted_by,omitempty"`
}

// edge is a handoff without its diff.
type edge struct {
	ID       string       `json:"id"`
	From     string       `json:"from"`
	To       string       `json:"to"`
	Kind     string       `json:"kind"`
	Checked  bool         `json:"checked,omitempty"`
	Time     time.Time    `json:"time"`
	Trace    string       `json:"trace"`
	FromSpan string       `json:"from_span"`
	ToSpan   string       `json:"to_span"`
	Owner    string       `json:"owner,omitempty"`
	Scope    record.Scope `json:"scope,omitzero"`
}

func edgeOf(h *record.Handoff) edge {
	return edge{
		ID: h.ID, From: h.From, To: h.To, Kind: h.Kind, Checked: h.Checked, Time: h.Time,
		Trace: h.Sender.TraceID, FromSpan: h.Sender.SpanID, ToSpan: h.Receiver.SpanID, Owner: h.Sender.Owner, Scope: h.Sender.Scope(),
	}
}

// first reports whether the chain sees the mark for the first time.
func (c *recentChain) first(mark string) bool { return c.mark(xxh3.HashString(mark)) }

func (c *recentChain) has(mark string) bool {
	_, seen := slices.BinarySearch(c.Marks, xxh3.HashString(mark))
	return seen
}

func (c *recentChain) mark(hash uint64) bool {
	i, seen := slices.BinarySearch(c.Marks, hash)
	if seen || len(c.Marks) >= maxMarks {
		return false
	}
	c.Marks = slices.Insert(c.Marks, i, hash)
	return true
}

// join takes over what is known of the chains that a summary replaces.
func (h *History) join(c *recentChain, s *record.Summary) {
	for _, id := range s.Supersedes {
		c.first(id)
		if id == s.ID {
			continue
		}
		old := getOrNew(h.chains, id)
		for _, hash := range old.Marks {
			c.mark(hash)
		}
		c.Edges, c.Faults = union(c.Edges, old.Edges), union(c.Faults, old.Faults)
		c.Raised, c.CountedBy = c.Raised || old.Raised, cmp.Or(c.CountedBy, old.CountedBy)
		for _, f := range old.Standing {
			c.stand(f)
		}
		// The replaced summary may yet come.
		old.first(id)
		h.chains.put(id, old)
	}
}

// union appends the items that list lacks.
func union[T comparable](list, more []T) []T {
	held := make(map[T]bool, len(list))
	for _, item := range list {
		held[item] = true
	}
	for _, item := range more {
		if !held[item] {
			list = append(list, item)
		}
	}
	return list
}

func (c *recentChain) bytes() int {
	return int(unsafe.Sizeof(*c)) + 8*cap(c.Marks) + edgesBytes(c.Edges) + (len(c.Faults)+2*len(c.Standing))*originBytes + stringsBytes(c.Excused)
}

func (*recentChain) proven() bool { return false }

func edgesBytes(edges []edge) int {
	const idBytes = 96
	n := cap(edges) * int(unsafe.Sizeof(edge{}))
	for _, e := range edges {
		n += idBytes + len(e.From) + len(e.To) + len(e.Owner) + len(e.Scope.Service) + len(e.Scope.Environment)
	}
	return n
}
