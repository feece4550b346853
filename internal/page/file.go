package page

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	// maxInFile is how many chains one file draws.
	maxInFile = 300
	// maxSources is how many chains are drawn before one that read from them.
	maxSources = 8
)

// overview is the first view of a file and of a ledger.
type overview struct {
	Chains, Handoffs, Unchecked int64
	Groups                      []groupLine
	// MoreGroups is true if some are left out.
	MoreGroups bool
	Lines      []chainLine
}

type groupLine struct {
	ledger.Group
	Href string
}

// Flags counts the flagged findings.
func (o overview) Flags() (n int64) {
	for _, g := range o.Groups {
		n += g.Count
	}
	return n
}

// CausesFirst returns the groups with those that only follow from another fault last.
func (o overview) CausesFirst() []groupLine {
	var causes, effects []groupLine
	for _, g := range o.Groups {
		if g.Latest.CausedBy == "" {
			causes = append(causes, g)
		} else {
			effects = append(effects, g)
		}
	}
	return append(causes, effects...)
}

type fileView struct {
	Overview overview
	Views    []chainView
	Undrawn  int
}

// Write writes the chains as one HTML file that needs nothing else, flagged ones first.
func Write(w io.Writer, chains []record.Chain) error {
	lines := make([]chainLine, len(chains))
	for i, c := range chains {
		lines[i] = newChainLine(c, "")
	}
	order := []verdict{flagged, blind, clean}
	slices.SortStableFunc(lines, func(a, b chainLine) int { return slices.Index(order, a.Verdict) - slices.Index(order, b.Verdict) })
	drawn := lines[:min(len(lines), maxInFile)]
	for i := range drawn {
		drawn[i].Href = fmt.Sprint("#chain-", i+1)
	}
	byTrace := map[string]chainLine{}
	for _, line := range lines {
		for _, id := range line.TraceIDs {
			byTrace[id] = line
		}
	}
	file := fileView{Overview: overviewOf(lines), Undrawn: len(lines) - len(drawn)}
	file.Overview.Lines = drawn
	for _, line := range drawn {
		sources, truncated := sourcesOf(line, byTrace)
		view := newChainView(line.Href[1:], line, sources)
		view.Truncated = truncated
		file.Views = append(file.Views, view)
	}
	return document{Title: "Agent handoffs"}.write(w, "file", file)
}

func overviewOf(lines []chainLine) overview {
	o := overview{Chains: int64(len(lines))}
	groups := map[string]int{}
	for _, line := range lines {
		o.Handoffs += int64(len(line.Handoffs))
		for _, b := range line.Blindness {
			o.Unchecked += int64(b.Handoffs)
		}
		for _, f := range line.Findings {
			if !f.Flagged() {
				continue
			}
			if _, ok := groups[f.Fingerprint]; !ok {
				groups[f.Fingerprint] = len(o.Groups)
				o.Groups = append(o.Groups, groupLine{ledger.Group{Fingerprint: f.Fingerprint, Flagged: true, FirstSeen: f.Time}, line.Href})
			}
			g := &o.Groups[groups[f.Fingerprint]]
			if g.Count++; !f.Time.Before(g.LastSeen) {
				g.LastSeen, g.Latest, g.Href = f.Time, f, cmp.Or(line.Href, g.Href)
			}
			if f.Time.Before(g.FirstSeen) {
				g.FirstSeen = f.Time
			}
		}
	}
	slices.SortStableFunc(o.Groups, func(a, b groupLine) int { return cmp.Compare(b.Count, a.Count) })
	o.Groups, o.MoreGroups = o.Groups[:min(len(o.Groups), maxListed)], len(o.Groups) > maxListed
	return o
}

// sourcesOf follows store handoffs back to the chains that wrote, and returns those oldest first.
func sourcesOf(c chainLine, byTrace map[string]chainLine) (sources []chainLine, truncated bool) {
	found := []chainLine{c}
	for i := 0; i < len(found); i++ {
		for _, h := range found[i].Handoffs {
			source, ok := byTrace[h.Sender.TraceID]
			switch {
			case !ok || slices.ContainsFunc(found, func(l chainLine) bool { return l.ID == source.ID }):
			case len(found) > maxSources:
				truncated = true
			default:
				found = append(found, source)
			}
		}
	}
	sources = found[1:]
	slices.SortStableFunc(sources, func(a, b chainLine) int { return a.Start.Compare(b.Start) })
	return sources, truncated
}
