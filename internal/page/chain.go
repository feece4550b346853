package page

import (
	"cmp"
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

func newChainLine(c record.Chain, href string) chainLine {
	line := chainLine{Chain: c, Href: href, Verdict: clean}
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
	line.blame(c.Findings)
	return line
}

func (l *chainLine) blame(findings []record.Finding) {
	if cause := record.FindRootCause(findings); cause != nil {
		l.Verdict, l.RootCause = flagged, cause
		l.Cause = &findings[slices.IndexFunc(findings, func(f record.Finding) bool { return f.ID == cause.FindingID })]
	}
}

// Route names the first agents.
func (l chainLine) Route() []string { return l.Agents[:min(len(l.Agents), 5)] }

// Duration is how long the chain ran.
func (l chainLine) Duration() time.Duration { return l.End.Sub(l.Start) }

// chainView is a chain, with those that it read from through shared memory.
type chainView struct {
	chainLine
	Picture picture
	// Flags and Notes are the findings that are flagged and those that are not.
	Flags, Notes []*record.Finding
	Work         []record.Turn
	Sources      []chainLine
	// Unlisted counts the findings and turns past maxListed.
	Unlisted          int
	Erased, Truncated bool
}

// newChainView draws c after its sources. Of their findings, only those on a write count against c.
func newChainView(id string, c chainLine, sources []chainLine) chainView {
	v := chainView{chainLine: c, Sources: sources}
	var handoffs []record.Handoff
	var findings []record.Finding
	written := map[string]bool{}
	for _, part := range append(slices.Clone(sources), c) {
		v.Work, handoffs = append(v.Work, part.Turns...), append(handoffs, part.Handoffs...)
	}
	for _, h := range handoffs {
		written[h.WriteID] = true
	}
	for _, source := range sources {
		findings = append(findings, findingsOnWrites(source.Chain, written)...)
	}
	findings = append(findings, c.Findings...)
	slices.SortStableFunc(handoffs, func(a, b record.Handoff) int { return a.Time.Compare(b.Time) })
	slices.SortStableFunc(findings, record.CompareFindings)
	if v.blame(findings); v.Cause != nil && c.Cause == nil {
		v.Verdict = tainted
	}

	for i, f := range findings {
		if f.Flagged() {
			v.Flags = append(v.Flags, &findings[i])
		} else {
			v.Notes = append(v.Notes, &findings[i])
		}
	}
	slices.SortStableFunc(v.Flags, func(a, b *record.Finding) int { return cmp.Compare(v.order(a), v.order(b)) })
	v.Picture = newPicture(id, v.Work, handoffs, slices.Concat(v.Flags, v.Notes))
	v.Flags, v.Notes, v.Work = listed(v.Flags, &v.Unlisted), listed(v.Notes, &v.Unlisted), listed(v.Work, &v.Unlisted)
	return v
}

// order puts the root cause first.
func (v chainView) order(f *record.Finding) int {
	if f == v.Cause {
		return 0
	}
	return 1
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
