package ledger

import (
	"context"
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

// Impact is what came after one write, or after the writes of one trace.
type Impact struct {
	Writes []Event `json:"writes"`
	// Links are the reads of those writes, and of the writes that followed from them.
	Links []Link `json:"links"`
	// Effects are what the readers, and the agents they handed off to, then wrote and did.
	Effects   []Event `json:"effects"`
	Truncated bool    `json:"truncated,omitempty"`
}

// Impact follows a write through up to limit reads, the nearest first. id is that of the write,
// its span, a finding about it or its trace.
func (l *Ledger) Impact(ctx context.Context, id string, limit int) (Impact, error) {
	return read(ctx, l, func(t txn) (Impact, error) {
		impact := Impact{Links: []Link{}, Effects: []Event{}}
		chains, err := t.named(id)
		if err != nil {
			return impact, err
		}
		writes := writesNamed(chains, normalID(id))
		if len(writes) == 0 {
			return impact, fmt.Errorf("a write to shared memory by %q is %w", id, ErrNotFound)
		}
		x := newExplorer(t)
		x.remember(chains)
		seen := map[eventID]bool{}
		for _, write := range writes {
			seen[write.event().id()], impact.Writes = true, append(impact.Writes, write.event())
		}
		for ; len(writes) > 0 && !impact.Truncated; writes = writes[1:] {
			reads, err := x.follow(writes[0], &impact, limit)
			if err != nil {
				return impact, err
			}
			for _, read := range reads {
				reader, err := x.chain(read.turn.TraceID)
				if err != nil {
					return impact, err
				}
				for _, turn := range downstream(reader, read.turn) {
					for _, e := range Events(turn) {
						if seen[e.id()] || e.Time.Before(read.access.Time) || (e.Did != Acted && e.Did != Wrote && e.Did != Deleted) {
							continue
						}
						seen[e.id()], impact.Effects = true, append(impact.Effects, e)
						if i := slices.IndexFunc(turn.Accesses, func(a record.Access) bool { return a.ID == e.AccessID }); e.Did == Wrote {
							writes = append(writes, site{turn, turn.Accesses[i]})
						}
					}
				}
			}
		}
		sortLinks(impact.Links)
		sortEvents(impact.Effects)
		return impact, nil
	})
}

func writesNamed(chains []Chain, id string) []site {
	var all []site
	ids, ofFinding := []string{id}, false
	for _, c := range chains {
		all = append(all, sitesOf(c.Turns, record.Write)...)
		if i := slices.IndexFunc(c.Findings, func(f record.Finding) bool { return f.ID == id }); i >= 0 {
			ids, ofFinding = append(ids, c.Findings[i].SpanID), true
		}
	}
	named := slices.DeleteFunc(slices.Clone(all), func(s site) bool { return s.access.ID != id && !slices.Contains(ids, s.access.SpanID) })
	if len(named) > 0 || ofFinding {
		return named
	}
	return all
}

// follow adds the links from one write to the impact and returns their reads.
func (x *explorer) follow(write site, impact *Impact, limit int) ([]site, error) {
	traces, more, err := x.readerTraces(write, limit)
	if err != nil {
		return nil, err
	}
	impact.Truncated = more
	var reads []site
	visited := map[string]bool{}
	for _, trace := range traces {
		reader, err := x.chain(trace)
		if err != nil {
			return nil, err
		}
		if visited[reader.ID] {
			continue
		}
		visited[reader.ID] = true
		for _, read := range sitesOf(reader.Turns, record.Read) {
			sources, err := x.sources(read)
			if err != nil {
				return nil, err
			}
			i := slices.IndexFunc(sources, func(s source) bool { return s.event().id() == write.event().id() })
			if i < 0 {
				continue
			}
			if len(impact.Links) == limit {
				impact.Truncated = true
				return reads, nil
			}
			impact.Links = append(impact.Links, Link{Write: write.event(), Read: read.event(), Basis: sources[i].basis})
			reads = append(reads, read)
		}
	}
	return reads, nil
}

// downstream returns a turn and those that its work reached through the chain's handoffs.
func downstream(c *Chain, from record.Turn) []record.Turn {
	reached := map[turnRef]bool{refOf(from): true}
	for grew := true; grew; {
		grew = false
		for _, h := range c.Handoffs {
			if to := refOfSide(h.Receiver); reached[refOfSide(h.Sender)] && !reached[to] {
				reached[to], grew = true, true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(c.Turns), func(turn record.Turn) bool { return !reached[refOf(turn)] })
}
