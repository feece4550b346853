// Package checks weighs the evidence for faults in a chain. Each check, in a package below this one,
// reads shared facts, changes nothing, and yields candidates. One scorer turns those into findings.
package checks

import (
	"cmp"
	"time"

	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// Facts is what every check reads.
type Facts struct {
	*diff.Chain
	Memory sharedmem.Uses
}

// Check yields the candidates of one sort of fault, generously.
type Check func(f Facts, yield func(Candidate))

// Candidate is a finding that may be right, with what speaks for and against it.
type Candidate struct {
	// Model names the weights that judge it. It is empty for what a store or a span itself reports, which needs no judging.
	Model string
	// Excused makes a candidate with no Model info.
	Excused bool
	Evidence
	// Doubts, if set, adds more that speaks against it, and reports whether that clears it outright.
	// It is costly to find, and is not sought for a candidate that is weak without it.
	Doubts func(*Evidence) (cleared bool)
	// Describe makes the finding. Most candidates come to nothing, and are never described.
	Describe func() Finding
}

// Evidence is a list of features. The words of each are its name in the model, and what a finding shows.
type Evidence []Feature

// Feature is one thing that is true of a candidate.
type Feature struct {
	Words string
	// Value is from 0 to 1, and negative for what speaks against the finding. No weight is negative.
	Value float64
	// Telling marks what is nearly a reason by itself. The fit starts from a higher weight for it.
	Telling bool
}

// For adds what speaks for the finding, if it holds.
func (e *Evidence) For(holds bool, words string) {
	if holds {
		e.Degree(1, words)
	}
}

// Against adds what speaks against the finding, if it holds.
func (e *Evidence) Against(holds bool, words string) {
	if holds {
		e.Degree(-1, words)
	}
}

// Telling adds what speaks strongly for the finding, if it holds.
func (e *Evidence) Telling(holds bool, words string) {
	if holds {
		*e = append(*e, Feature{words, 1, true})
	}
}

// Excuse adds what speaks strongly against the finding, if it holds.
func (e *Evidence) Excuse(holds bool, words string) {
	if holds {
		*e = append(*e, Feature{words, -1, true})
	}
}

// Degree adds something that holds in part.
func (e *Evidence) Degree(value float64, words string) {
	const negligible = 0.05
	if value > negligible || value < -negligible {
		*e = append(*e, Feature{words, value, false})
	}
}

// Finding is a record.Finding with its place in the chain. Complete fills in the record's id,
// agent, handoff, span, time, fingerprint and cause from these fields.
type Finding struct {
	record.Finding
	// Turn is the one that caused it.
	Turn *diff.Turn
	// Handoff and About are the handoff and the field, if there are any.
	Handoff *diff.Handoff
	About   *diff.Field
	// At and When default to the turn's span and the handoff's time, else the turn's end.
	At   step.Ref
	When time.Time
	// Cause is the finding that this one only follows from.
	Cause *Finding
	// Until is the turn whose end completes the evidence. With none, a finding waits for the
	// chain to close, unless it is Immediate.
	Until     *diff.Turn
	Immediate bool
	// Then, if set, returns what followed from the finding. It is asked only of one that alerts.
	Then func() []Finding
}

// Complete returns the finding with its record filled in, as a warning about quality unless it says otherwise.
func (f Finding) Complete() *Finding {
	f.Severity, f.Class = cmp.Or(f.Severity, record.Warning), cmp.Or(f.Class, record.Quality)
	f.Agent, f.At = f.Turn.Agent, cmp.Or(f.At, f.Turn.Ref)
	f.Time = cmp.Or(f.When, f.Turn.End)
	if f.Handoff != nil {
		f.From, f.To, f.HandoffID = f.Handoff.Sender.Agent, f.Handoff.Receiver.Agent, HandoffID(f.Handoff)
		f.Time = cmp.Or(f.When, f.Handoff.Time)
	}
	f.TraceID, f.SpanID = f.At.Trace.String(), f.At.Span.String()
	f.ID = record.ID(string(f.Kind), f.Reason, f.TraceID, f.SpanID, f.HandoffID, f.Field)
	f.Before, f.After = record.Excerpt(f.Before), record.Excerpt(f.After)
	f.Fingerprint = record.Fingerprint(f.Finding)
	f.follow(f.Cause)
	return &f
}

func (f *Finding) follow(cause *Finding) {
	if f.Cause = cause; cause != nil {
		f.CausedBy = cmp.Or(cause.CausedBy, cause.ID)
	}
}

// HandoffID is the id of a handoff's record.
func HandoffID(h *diff.Handoff) string {
	return record.ID("handoff", string(h.Kind), h.From.Ref.Trace.String(), h.From.Ref.Span.String(), h.To.Ref.Span.String())
}

// Pass is a chain with its findings so far.
type Pass struct {
	*diff.Chain
	Findings []*Finding

	byID map[string]*Finding
}

// Report adds a finding and returns it, or the one with its id that is there already.
func (p *Pass) Report(f Finding) *Finding { return p.add(f.Complete()) }

func (p *Pass) add(f *Finding) *Finding {
	if p.byID == nil {
		p.byID = map[string]*Finding{}
	}
	if p.byID[f.ID] == nil {
		p.byID[f.ID], p.Findings = f, append(p.Findings, f)
	}
	return p.byID[f.ID]
}

// The MAST failure modes that a finding can suggest.
const (
	DisobeyedTask  = "FM-1.1 Disobey task specification"
	RepeatedStep   = "FM-1.3 Step repetition"
	LostHistory    = "FM-1.4 Loss of conversation history"
	Withheld       = "FM-2.4 Information withholding"
	IgnoredInput   = "FM-2.5 Ignored other agent's input"
	ActionMismatch = "FM-2.6 Reasoning-action mismatch"
	EndedEarly     = "FM-3.1 Premature termination"
	NotVerified    = "FM-3.2 No or incomplete verification"
)
