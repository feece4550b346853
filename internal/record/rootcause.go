package record

import (
	"cmp"
	"slices"
)

// RootCause is the earliest fault of a flagged chain.
type RootCause struct {
	Agent       string `json:"agent"`
	TraceID     string `json:"trace_id"`
	SpanID      string `json:"span_id"`
	Class       Class  `json:"class"`
	Kind        Kind   `json:"kind"`
	FindingID   string `json:"finding_id"`
	NextStep    string `json:"next_step,omitempty"`
	FailureMode string `json:"failure_mode,omitempty"`
	// Quoted is true when NextStep names a field that was taken from the user's content.
	Quoted bool `json:"quoted,omitempty"`
}

// FindRootCause returns the earliest flagged finding that follows from no other in the list,
// or nil. A fault that came through shared memory is put on its first writer.
func FindRootCause(findings []Finding) *RootCause {
	flagged := map[string]bool{}
	for _, f := range findings {
		flagged[f.ID] = f.Flagged()
	}
	causes := slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool {
		return !f.Flagged() || flagged[f.CausedBy]
	})
	if len(causes) == 0 {
		return nil
	}
	f := slices.MinFunc(causes, CompareFindings)
	cause := &RootCause{
		Agent: f.Agent, TraceID: f.TraceID, SpanID: f.SpanID, Class: f.Class,
		Kind: f.Kind, FindingID: f.ID, NextStep: f.NextStep, FailureMode: f.FailureMode, Quoted: f.Quoted,
	}
	if len(f.Path) > 0 {
		cause.Agent, cause.TraceID, cause.SpanID = f.Path[0].Agent, f.Path[0].TraceID, f.Path[0].SpanID
	}
	return cause
}

// CompareFindings orders findings by when they happened, and always in the same way.
func CompareFindings(a, b Finding) int {
	return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.ID, b.ID))
}
