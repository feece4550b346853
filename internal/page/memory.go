package page

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
)

var errNotHeld = errors.New("not among the recent chains or those of an incident; a ledger (BATONDIFF_LEDGER) keeps them all")

// inMemory is the archive of a collector without a ledger: the chains that its incidents hold.
type inMemory struct{ incidents *incident.Tracker }

func (a inMemory) chain(_ context.Context, id string) (traced, error) {
	id = strings.ToLower(id)
	found := a.find(0, 1, func(c record.Chain) bool { return names(c, id) })
	if len(found.chains) == 0 {
		return traced{}, fmt.Errorf("%.64q is %w", id, errNotHeld)
	}
	return found.chains[0], nil
}

func (a inMemory) list(_ context.Context, filter ledger.Filter, after string, limit int) (listing, error) {
	offset, err := strconv.Atoi(after)
	if after != "" && (err != nil || offset < 0) {
		return listing{}, badRequest{fmt.Errorf("%.40q is no place in a list", after)}
	}
	return a.find(offset, limit, filter.Passes), nil
}

func (a inMemory) session(_ context.Context, id string, limit int) (listing, error) {
	return a.find(0, limit, func(c record.Chain) bool { return strings.EqualFold(c.Session.Excerpt, id) }), nil
}

// newest leaves out the older samples, which were kept for being bad and would skew any share.
func (a inMemory) newest(_ context.Context, limit int) ([]record.Chain, error) {
	recent, _ := a.incidents.Held()
	return a.showable(recent[:min(len(recent), limit)]), nil
}

func (a inMemory) showable(chains []record.Chain) []record.Chain {
	for i, c := range chains {
		chains[i] = a.incidents.Showable(c)
	}
	return chains
}

func (a inMemory) find(offset, limit int, wanted func(record.Chain) bool) (list listing) {
	recent, older := a.incidents.Held()
	all := slices.Concat(recent, older)
	known := byTrace(all)
	all = slices.DeleteFunc(slices.Clone(all), func(c record.Chain) bool { return !wanted(c) })
	if all = all[min(offset, len(all)):]; len(all) > limit {
		all, list.next = all[:limit], strconv.Itoa(offset+limit)
	}
	for _, c := range a.showable(all) {
		t := trace(c, known)
		t.Sources = a.showable(t.Sources)
		list.chains = append(list.chains, t)
	}
	return list
}

// names reports whether an id is that of the chain, or of one of its traces, findings or spans.
func names(c record.Chain, id string) bool {
	// Jaeger drops the leading zeros of a trace id.
	padded := strings.Repeat("0", max(32-len(id), 0)) + id
	return c.ID == id || c.RootSpanID == id || slices.Contains(c.TraceIDs, padded) ||
		slices.ContainsFunc(c.Handoffs, func(h record.Handoff) bool { return h.ID == id }) ||
		slices.ContainsFunc(c.Findings, func(f record.Finding) bool { return f.ID == id || f.SpanID == id }) ||
		slices.ContainsFunc(c.Turns, func(t record.Turn) bool {
			return t.SpanID == id || slices.ContainsFunc(t.Tools, func(call record.ToolCall) bool { return call.SpanID == id })
		})
}

func byTrace(chains []record.Chain) map[string]*record.Chain {
	known := map[string]*record.Chain{}
	for i, c := range chains {
		for _, id := range c.TraceIDs {
			known[id] = &chains[i]
		}
	}
	return known
}

// trace follows store handoffs back to the chains that wrote.
func trace(c record.Chain, known map[string]*record.Chain) traced {
	t, found := traced{Chain: c}, []record.Chain{c}
	for i := 0; i < len(found); i++ {
		for _, h := range found[i].Handoffs {
			source := known[h.Sender.TraceID]
			switch {
			case source == nil || slices.ContainsFunc(found, func(old record.Chain) bool { return old.ID == source.ID }):
			case len(found) > maxSources:
				t.Truncated = true
			default:
				found = append(found, *source)
			}
		}
	}
	t.Sources = found[1:]
	slices.SortStableFunc(t.Sources, func(a, b record.Chain) int { return a.Start.Compare(b.Start) })
	return t
}
