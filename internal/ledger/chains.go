package ledger

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// Chain is a chain as the ledger holds it.
type Chain struct {
	record.Chain
	// Erased is true if values were erased from it.
	Erased bool `json:"erased,omitempty"`
}

// joined returns the records of the traces and of all that were joined to them, in the order they were stored.
func (t txn) joined(traces ...string) ([]stored, error) {
	var records []stored
	asked := map[string]bool{}
	for len(traces) > 0 {
		var keys []key
		for _, id := range traces {
			if !asked[id] {
				asked[id], keys = true, append(keys, traceKey(id))
			}
		}
		found, err := t.find(keys...)
		if err != nil {
			return nil, err
		}
		records, traces = append(records, found...), nil
		for _, s := range found {
			if s.Summary != nil {
				traces = append(traces, s.Summary.TraceIDs...)
			}
		}
	}
	slices.SortFunc(records, func(a, b stored) int { return cmp.Compare(a.seq, b.seq) })
	return slices.CompactFunc(records, func(a, b stored) bool { return a.seq == b.seq }), nil
}

// chains returns the chains that ran in the traces, oldest first.
func (t txn) chains(traces ...string) ([]Chain, error) {
	found, err := t.joined(traces...)
	if err != nil {
		return nil, err
	}
	records := make([]record.Record, len(found))
	byTrace := map[string][]stored{}
	for i, s := range found {
		if s.Summary != nil && len(s.Summary.TraceIDs) == 0 {
			s.Summary.TraceIDs = []string{s.TraceID}
		}
		records[i], byTrace[s.TraceID] = s.Record, append(byTrace[s.TraceID], s)
	}
	var chains []Chain
	for _, folded := range record.Fold(records) {
		c := Chain{Chain: folded}
		for _, id := range folded.TraceIDs {
			for _, s := range byTrace[id] {
				c.Erased, c.Tenant = c.Erased || s.erased, cmp.Or(c.Tenant, s.Tenant)
				if s.Summary != nil && s.Summary.Revision == c.Revision {
					c.addTurns(s.Summary.Turns)
				}
			}
		}
		chains = append(chains, c)
	}
	return chains, nil
}

// addTurns completes a chain that a restart split into summaries of the same revision.
func (c *Chain) addTurns(turns []record.Turn) {
	known := map[turnRef]bool{}
	for _, turn := range c.Turns {
		known[refOf(turn)] = true
	}
	before := len(c.Turns)
	for _, turn := range turns {
		if known[refOf(turn)] {
			continue
		}
		c.Turns = append(c.Turns, turn)
		if !slices.Contains(c.Agents, turn.Agent) {
			c.Agents = append(c.Agents, turn.Agent)
		}
	}
	if len(c.Turns) > before {
		slices.SortStableFunc(c.Turns, func(a, b record.Turn) int { return a.Start.Compare(b.Start) })
	}
}

type turnRef struct{ trace, span string }

func refOf(turn record.Turn) turnRef { return turnRef{turn.TraceID, turn.SpanID} }

func refOfSide(side record.Side) turnRef { return turnRef{side.TraceID, side.SpanID} }

// named returns the chains that an id names: that of a trace, a chain, a finding, a write or its span.
func (t txn) named(id string, also ...key) ([]Chain, error) {
	id = normalID(id)
	// Jaeger drops the leading zeros of a trace id.
	records, err := t.find(append(also, traceKey(strings.Repeat("0", max(32-len(id), 0))+id), traceKey(id), idKey(id))...)
	if err != nil {
		return nil, err
	}
	if len(records) == 0 {
		return nil, fmt.Errorf("%q is %w", id, ErrNotFound)
	}
	var traces []string
	for _, s := range records {
		traces = append(traces, s.TraceID)
	}
	return t.chains(traces...)
}

// normalID accepts a hexadecimal id as SDKs and backends print it.
func normalID(id string) string {
	return strings.TrimPrefix(strings.ReplaceAll(strings.ToLower(bare(id)), "-", ""), "0x")
}

// Newest returns the newest chains, newest first, as an analysis of their traces would give them.
func (l *Ledger) Newest(ctx context.Context, limit int) ([]record.Chain, error) {
	return read(ctx, l, func(t txn) ([]record.Chain, error) {
		stored, _, err := t.list([]key{summariesKey}, Cursor{}, limit)
		chains := make([]record.Chain, len(stored))
		for i, c := range stored {
			chains[i] = c.Chain
		}
		return chains, err
	})
}

// After returns up to a page of the records stored after the one with that number, less the erased,
// and the number to go on from. That is the same number at the end.
func (l *Ledger) After(ctx context.Context, seq int64) ([]record.Record, int64, error) {
	page, err := read(ctx, l, func(t txn) ([]entry, error) { return t.entries(`WHERE seq > $1 ORDER BY seq LIMIT $2`, seq, pageSize) })
	if err != nil || len(page) == 0 {
		return nil, seq, err
	}
	found, err := decode(page)
	var records []record.Record
	for _, s := range found {
		if !s.erased {
			records = append(records, s.Record)
		}
	}
	return records, page[len(page)-1].seq, err
}
