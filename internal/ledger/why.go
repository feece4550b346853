package ledger

import (
	"context"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// Explanation is a chain and what led to it through shared memory.
type Explanation struct {
	// TraceID is the first trace of the chain that was asked about.
	TraceID string `json:"trace_id"`
	// Chains and Links are oldest first.
	Chains []Chain `json:"chains"`
	Links  []Link  `json:"links"`
	// RootCause is the earliest fault of the chain or of a write that it came from.
	RootCause *record.RootCause `json:"root_cause,omitempty"`
	Truncated bool              `json:"truncated,omitempty"`
}

// Why returns the chain that id names, with up to limit chains in all that it read from, the nearest first.
func (l *Ledger) Why(ctx context.Context, id string, limit int) (Explanation, error) {
	return read(ctx, l, func(t txn) (Explanation, error) {
		chains, err := t.named(id, spanKey(normalID(id)))
		if err != nil {
			return Explanation{}, err
		}
		x := newExplorer(t)
		x.remember(chains)
		return x.explain(chains, limit)
	})
}

func (x *explorer) explain(chains []Chain, limit int) (Explanation, error) {
	why := Explanation{TraceID: chains[len(chains)-1].TraceIDs[0], Chains: slices.Clone(chains), Links: []Link{}}
	var faults []record.Finding
	var reads []site
	for _, c := range chains {
		faults, reads = append(faults, c.Findings...), append(reads, sitesOf(c.Turns, record.Read)...)
	}
	followed := map[eventID]bool{}
	for ; len(reads) > 0; reads = reads[1:] {
		read := reads[0]
		if followed[read.event().id()] {
			continue
		}
		followed[read.event().id()] = true
		sources, err := x.sources(read)
		if err != nil {
			return why, err
		}
		for _, write := range sources {
			writer, err := x.chain(write.turn.TraceID)
			if err != nil {
				return why, err
			}
			if !why.include(*writer, limit) {
				continue
			}
			findings, err := x.findingsOn(write.site)
			if err != nil {
				return why, err
			}
			why.Links = append(why.Links, Link{Write: write.event(), Read: read.event(), Basis: write.basis})
			faults, reads = append(faults, findings...), append(reads, readsBy(writer.Turns, write.access.Time)...)
		}
	}
	why.RootCause = record.FindRootCause(faults)
	slices.SortStableFunc(why.Chains, func(a, b Chain) int { return a.Start.Compare(b.Start) })
	sortLinks(why.Links)
	return why, nil
}

// include reports whether the chain is part of the explanation, which it is unless the limit is reached.
func (e *Explanation) include(c Chain, limit int) bool {
	switch {
	case slices.ContainsFunc(e.Chains, func(known Chain) bool { return known.ID == c.ID }):
	case len(e.Chains) >= limit:
		e.Truncated = true
		return false
	default:
		e.Chains = append(e.Chains, c)
	}
	return true
}

// readsBy returns the reads that could have led to something done at the given time.
func readsBy(turns []record.Turn, by time.Time) []site {
	return slices.DeleteFunc(sitesOf(turns, record.Read), func(s site) bool { return s.access.Time.After(by) })
}

func sortLinks(links []Link) {
	slices.SortStableFunc(links, func(a, b Link) int { return a.Read.Time.Compare(b.Read.Time) })
}
