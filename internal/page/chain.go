package page

import (
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// maxListed bounds each list, and the rows of each fate.
const maxListed = 100

// verdict is also a class of the style sheet.
type verdict string

const (
	flagged verdict = "flagged"
	// tainted has no finding of its own, but read a write that has one.
	tainted verdict = "tainted"
	// blind is neither a finding nor a pass.
	blind verdict = "blind"
	clean verdict = "clean"
)

// Label says the verdict in a sign and in words.
func (v verdict) Label() string {
	return map[verdict]string{flagged: "✕ Flagged", tainted: "! Read a flagged write", blind: "? Not fully checked", clean: "✓ Nothing flagged"}[v]
}

// chainLine is a chain as one line of a list.
type chainLine struct {
	record.Chain
	Href    string
	Verdict verdict
	// Cause is the finding behind the root cause.
	Cause     *record.Finding
	Blindness []blindness
}

// blindness is one reason why handoffs could not be checked.
type blindness struct {
	Why, Fix string
	Handoffs int
}

// newChainLine gives the verdict, for a list as for the chain's own view.
func newChainLine(t traced, l links) chainLine {
	c := t.Chain
	line := chainLine{Chain: c, Verdict: clean}
	if len(c.TraceIDs) > 0 {
		line.Href = l.chain(c.TraceIDs[0])
	}
	for _, h := range c.Handoffs {
		if h.Checked {
			continue
		}
		i := slices.IndexFunc(line.Blindness, func(b blindness) bool { return b.Why == h.Why })
		if i < 0 {
			i, line.Blindness = len(line.Blindness), append(line.Blindness, blindness{Why: h.Why, Fix: h.Fix})
		}
		line.Blindness[i].Handoffs++
	}
	// Without a summary, the chain is still running or its collector was stopped.
	if !c.FullyChecked() || c.Revision == "" {
		line.Verdict = blind
	}
	findings := t.findings()
	if cause := record.FindRootCause(findings); cause != nil {
		line.Verdict, line.RootCause = tainted, cause
		line.Cause = &findings[slices.IndexFunc(findings, func(f record.Finding) bool { return f.ID == cause.FindingID })]
	}
	if record.FindRootCause(c.Findings) != nil {
		line.Verdict = flagged
	}
	return line
}

// findings returns the chain's own, and those of its sources on a write that led to it, in order of time.
func (t traced) findings() []record.Finding {
	written := map[string]bool{}
	for _, part := range t.parts() {
		for _, h := range part.Handoffs {
			written[h.WriteID] = true
		}
	}
	findings := slices.Clone(t.Findings)
	for _, source := range t.Sources {
		findings = append(findings, findingsOnWrites(source, written)...)
	}
	slices.SortStableFunc(findings, record.CompareFindings)
	return findings
}

func (t traced) parts() []record.Chain { return append(slices.Clip(t.Sources), t.Chain) }

// Route names the first agents.
func (l chainLine) Route() []string { return l.Agents[:min(len(l.Agents), 5)] }

// Duration is how long the chain ran.
func (l chainLine) Duration() time.Duration { return l.End.Sub(l.Start) }

// chainView is a chain, drawn after those that it read from.
type chainView struct {
	chainLine
	Picture picture
	// Flags and Notes are the findings that are flagged, the root cause first, and those that are not.
	Flags, Notes []*finding
	Failures     []failure
	Work         []listedTurn
	Sources      []chainLine
	// Traces lead to the user's backend, and Sessions to the session's other chains.
	Traces      []choice
	SessionHref string
	// Unlisted counts the findings past maxListed.
	Unlisted          int
	Erased, Truncated bool
	// Unkept is true if there is no ledger.
	Unkept bool
}

func newChainView(id string, t traced, l links) chainView {
	v := chainView{chainLine: newChainLine(t, l), Erased: t.Erased, Truncated: t.Truncated}
	var turns []record.Turn
	var handoffs []record.Handoff
	for _, part := range t.parts() {
		turns, handoffs = append(turns, part.Turns...), append(handoffs, part.Handoffs...)
	}
	slices.SortStableFunc(handoffs, func(a, b record.Handoff) int { return a.Time.Compare(b.Time) })
	known := byTrace(t.Sources)
	for _, source := range t.Sources {
		v.Sources = append(v.Sources, newChainLine(trace(source, known), l))
	}
	for _, f := range t.findings() {
		switch shown := newFinding(f, turns).link(t.Tenant, l); {
		case v.Cause != nil && f.ID == v.Cause.ID:
			v.Flags = slices.Insert(v.Flags, 0, shown)
		case f.Flagged():
			v.Flags = append(v.Flags, shown)
		default:
			v.Notes = append(v.Notes, shown)
		}
	}
	v.Picture = newPicture(id, turns, handoffs, slices.Concat(v.Flags, v.Notes))
	v.Flags, v.Notes, v.Work = listed(v.Flags, &v.Unlisted), listed(v.Notes, &v.Unlisted), numbered(turns)
	markTurns(v.Work, v.Flags)
	v.Failures = slices.DeleteFunc(failuresOf(v.Work), func(failed failure) bool {
		// A card on top shows this one already.
		return v.Picture.Aside && failed.Times == 1 && slices.ContainsFunc(v.Flags, func(f *finding) bool {
			return f.SpanID == failed.SpanID && f.Before != "" && f.Before == failed.Error.Excerpt
		})
	})
	for _, id := range t.TraceIDs {
		v.Traces = append(v.Traces, choice{Label: id, Href: l.trace(id)})
	}
	if l.served() {
		v.SessionHref = address("/search", "q", t.Session.Excerpt)
	}
	return v
}

func findingsOnWrites(c record.Chain, writeIDs map[string]bool) []record.Finding {
	spans := map[string]bool{}
	for _, turn := range c.Turns {
		for _, a := range turn.Accesses {
			spans[a.SpanID] = spans[a.SpanID] || writeIDs[a.ID]
		}
	}
	return slices.DeleteFunc(slices.Clone(c.Findings), func(f record.Finding) bool { return !spans[f.SpanID] })
}

func listed[T any](items []T, unlisted *int) []T {
	*unlisted += max(len(items)-maxListed, 0)
	return items[:min(len(items), maxListed)]
}
