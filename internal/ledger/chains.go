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
	Tenant string `json:"tenant,omitempty"`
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
func (t txn) named(id string) ([]Chain, error) {
	id = normalID(id)
	// Jaeger drops the leading zeros of a trace id.
	records, err := t.find(traceKey(strings.Repeat("0", max(32-len(id), 0))+id), traceKey(id), idKey(id))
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

// Filter chooses chains. The zero value chooses all.
type Filter struct {
	Flagged bool
	// Fingerprint chooses the chains with such a finding, flagged or, with Noted, not.
	Fingerprint string
	Noted       bool
}

// Recent returns the newest chains that pass the filter, newest first.
func (l *Ledger) Recent(ctx context.Context, filter Filter, limit int) ([]Chain, error) {
	k := summariesKey
	switch {
	case filter.Fingerprint != "" && filter.Noted:
		k = groupKey(topicNoted, filter.Fingerprint)
	case filter.Fingerprint != "":
		k = groupKey(topicFlagged, filter.Fingerprint)
	case filter.Flagged:
		k = alertsKey
	}
	return read(ctx, l, func(t txn) ([]Chain, error) {
		var traces []string
		seen := map[string]bool{}
		for s, err := range t.newest(k, forever) {
			if err != nil {
				return nil, err
			}
			if len(traces) == limit {
				break
			}
			if !seen[s.TraceID] {
				seen[s.TraceID], traces = true, append(traces, s.TraceID)
			}
		}
		chains, err := t.chains(traces...)
		slices.Reverse(chains)
		return chains, err
	})
}

// Newest returns the newest chains, as an analysis of their traces would give them.
func (l *Ledger) Newest(ctx context.Context, limit int) ([]record.Chain, error) {
	stored, err := l.Recent(ctx, Filter{}, limit)
	chains := make([]record.Chain, len(stored))
	for i, c := range stored {
		chains[i] = c.Chain
	}
	return chains, err
}
