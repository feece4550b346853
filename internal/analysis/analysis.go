// Package analysis turns one chain into its record: diffs, findings and root cause.
// The result depends on the chain alone, never on the order in which its spans came.
package analysis

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/step"
)

// Off is the severity of a kind of finding that the user has turned off.
const Off record.Severity = "off"

// Options are the user's choices.
type Options struct {
	Hasher record.Hasher
	// Severities replaces the severity of a kind's warnings and errors. Off removes the kind.
	Severities map[record.Kind]record.Severity
}

// Run analyses a chain. Until it is closed, more spans are expected, and the result holds only
// the handoffs and findings that they cannot change.
func Run(c *chain.Chain, closed bool, opts Options) record.Chain {
	id := record.ID("chain", c.Root.Trace.String())
	out := record.Chain{Summary: record.Summary{
		ID: id, Revision: id, RootSpanID: c.Root.Span.String(), TraceIDs: []string{c.Root.Trace.String()},
		Tokens: record.Tokens(c.Tokens), KeyID: opts.Hasher.ID(),
	}}
	for _, t := range c.Turns {
		if !slices.Contains(out.Agents, t.Agent) {
			out.Agents = append(out.Agents, t.Agent)
		}
		if trace := t.Ref.Trace.String(); !slices.Contains(out.TraceIDs, trace) {
			out.TraceIDs = append(out.TraceIDs, trace)
		}
		if out.Start.IsZero() || t.Start.Before(out.Start) {
			out.Start = t.Start
		}
		if t.End.After(out.End) {
			out.End = t.End
		}
	}
	for _, h := range c.Handoffs {
		if !closed && (!h.From.Ended || !h.To.Ended || h.Blind != nil) {
			continue
		}
		r := record.Handoff{
			ID:   record.ID("handoff", h.From.Ref.Trace.String(), h.From.Ref.Span.String(), h.To.Ref.Span.String()),
			From: h.From.Agent, To: h.To.Agent, Kind: string(h.Kind), Basis: h.Basis, Time: h.Time,
			Sender: side(h.From.Ref), Receiver: side(h.To.Ref), Checked: h.Blind == nil,
		}
		if h.Blind != nil {
			r.Why, r.Fix = h.Blind.Why, h.Blind.Fix
		}
		out.Handoffs = append(out.Handoffs, r)
	}
	return out
}

func side(ref step.Ref) record.Side {
	return record.Side{TraceID: ref.Trace.String(), SpanID: ref.Span.String()}
}
