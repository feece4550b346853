// Package checks finds faults in a diffed chain. Each check is a pure function of the chain.
package checks

import (
	"cmp"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/step"
)

// Check reports the faults of one sort. It may read the findings of the checks before it.
type Check func(*Pass)

// Defaults are the checks that need no configuration, causes before their consequences.
var Defaults = []Check{loops, emptyResponses, swallowedErrors, wrongValues, flippedFacts, unperformedActions, droppedFields, escalations}

// Pass is one run of the checks over a chain.
type Pass struct {
	*diffed.Chain
	Findings []*Finding

	ids map[string]bool
	// arguments holds those of every tool call, once they are needed.
	arguments *facts.Set
	failures  map[*chain.Call]*failure
	// comparisons and searches count the costly steps, of which a chain has an allowance.
	comparisons, searches int
}

// Finding is a record.Finding with its place in the chain. Report fills in the record's id,
// agent, hop, span, time, fingerprint and cause from these fields.
type Finding struct {
	record.Finding
	// Turn is the one that caused it.
	Turn *diffed.Turn
	// Hop and Fact are the handoff and the row of its diff, if there are any.
	Hop  *diffed.Hop
	Fact diff.Fact
	// At and When default to the turn's span and the hop's time, else the turn's end.
	At   step.Ref
	When time.Time
	// Cause is the finding that this one only follows from.
	Cause *Finding
	// Until is the turn whose end completes the evidence. With none, a finding waits for the
	// chain to close, unless it is Immediate.
	Until     *diffed.Turn
	Immediate bool
}

// A chain with more findings than this has one deeper problem, which the first ones show.
const maxFindings = 100

// Report adds a finding, as a warning about quality unless it says otherwise, and returns it.
func (p *Pass) Report(f Finding) *Finding {
	f.Severity, f.Class = cmp.Or(f.Severity, record.Warning), cmp.Or(f.Class, record.Quality)
	f.Agent, f.At = f.Turn.Agent, cmp.Or(f.At, f.Turn.Ref)
	f.Time = cmp.Or(f.When, f.Turn.End)
	if f.Hop != nil {
		f.From, f.To, f.HandoffID = f.Hop.Sender.Agent, f.Hop.Receiver.Agent, HandoffID(f.Hop)
		f.Time = cmp.Or(f.When, f.Hop.Time)
	}
	f.TraceID, f.SpanID = f.At.Trace.String(), f.At.Span.String()
	f.ID = record.ID(string(f.Kind), f.Reason, f.TraceID, f.SpanID, f.HandoffID, f.Field)
	f.Before, f.After = record.Excerpt(f.Before), record.Excerpt(f.After)
	f.Fingerprint = record.Fingerprint(f.Finding)
	if f.Cause != nil {
		f.CausedBy = cmp.Or(f.Cause.CausedBy, f.Cause.ID)
	}
	if p.ids == nil {
		p.ids = map[string]bool{}
	}
	limit := maxFindings
	if f.Severity == record.Info {
		limit /= 5
	}
	if !p.ids[f.ID] && len(p.Findings) < limit {
		p.ids[f.ID] = true
		p.Findings = append(p.Findings, &f)
	}
	return &f
}

func (p *Pass) full() bool { return len(p.Findings) >= maxFindings }

// HandoffID is the id of a hop's record.
func HandoffID(h *diffed.Hop) string {
	return record.ID("handoff", string(h.Kind), h.From.Ref.Trace.String(), h.From.Ref.Span.String(), h.To.Ref.Span.String())
}

// earlier returns the first flagged finding that passes the test, or nil.
func (p *Pass) earlier(test func(*Finding) bool) *Finding {
	for _, f := range p.Findings {
		if f.Flagged() && test(f) {
			return f
		}
	}
	return nil
}

// The MAST failure modes that a finding can suggest.
const (
	disobeyedTask  = "FM-1.1 Disobey task specification"
	repeatedStep   = "FM-1.3 Step repetition"
	LostHistory    = "FM-1.4 Loss of conversation history"
	Withheld       = "FM-2.4 Information withholding"
	ignoredInput   = "FM-2.5 Ignored other agent's input"
	actionMismatch = "FM-2.6 Reasoning-action mismatch"
	endedEarly     = "FM-3.1 Premature termination"
	NotVerified    = "FM-3.2 No or incomplete verification"
)
