package page

import (
	"context"
	"slices"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
)

// maxSources is how many chains are drawn before one that read from them.
const maxSources = 8

// traced is a chain with those that it read from through shared memory, oldest first.
type traced struct {
	record.Chain
	Sources           []record.Chain
	Erased, Truncated bool
}

// listing is a part of a list of chains, newest first.
type listing struct {
	chains []traced
	// next is empty at the end.
	next string
	// partial is as in ledger.Listing.
	partial bool
}

// archive is where a served page finds chains.
type archive interface {
	// chain takes the id of a trace, a chain, a finding or a span.
	chain(ctx context.Context, id string) (traced, error)
	list(ctx context.Context, filter ledger.Filter, after string, limit int) (listing, error)
	session(ctx context.Context, id string, limit int) (listing, error)
	newest(ctx context.Context, limit int) ([]record.Chain, error)
}

// inLedger turns to the incidents for a chain that is still on its way to the ledger, or has expired there.
type inLedger struct {
	open    func(context.Context) (*ledger.Ledger, error)
	samples inMemory
}

func (a inLedger) chain(ctx context.Context, id string) (traced, error) {
	var why ledger.Explanation
	l, err := a.open(ctx)
	if err == nil {
		why, err = l.Why(ctx, id, maxSources+1)
	}
	if err == nil {
		return tracedOf(why), nil
	}
	if sample, missing := a.samples.chain(ctx, id); missing == nil {
		return sample, nil
	}
	return traced{}, err
}

func (a inLedger) list(ctx context.Context, filter ledger.Filter, after string, limit int) (listing, error) {
	cursor, err := ledger.ParseCursor(after)
	if err != nil {
		return listing{}, badRequest{err}
	}
	l, err := a.open(ctx)
	if err != nil {
		return listing{}, err
	}
	return listingOf(l.List(ctx, filter, cursor, limit, maxSources+1))
}

func (a inLedger) session(ctx context.Context, id string, limit int) (listing, error) {
	l, err := a.open(ctx)
	if err != nil {
		return listing{}, err
	}
	return listingOf(l.Session(ctx, id, limit, maxSources+1))
}

func (a inLedger) newest(ctx context.Context, limit int) ([]record.Chain, error) {
	l, err := a.open(ctx)
	if err != nil {
		return nil, err
	}
	return l.Newest(ctx, limit)
}

func listingOf(found ledger.Listing, err error) (listing, error) {
	list := listing{next: found.Next.String(), partial: found.Partial}
	for _, why := range found.Chains {
		list.chains = append(list.chains, tracedOf(why))
	}
	return list, err
}

func tracedOf(why ledger.Explanation) traced {
	t := traced{Truncated: why.Truncated}
	for _, c := range why.Chains {
		c.Handoffs, t.Erased = withLinks(c, why), t.Erased || c.Erased
		if c.TraceIDs[0] == why.TraceID {
			t.Chain = c.Chain
		} else {
			t.Sources = append(t.Sources, c.Chain)
		}
	}
	return t
}

// withLinks adds a store handoff for each read of the chain that only the ledger could trace to a write.
func withLinks(c ledger.Chain, why ledger.Explanation) []record.Handoff {
	handoffs := slices.Clone(c.Handoffs)
	for _, link := range why.Links {
		if link.Basis != ledger.BasisValue || !slices.Contains(c.TraceIDs, link.Read.TraceID) {
			continue
		}
		h := record.Handoff{
			ID: record.ID(link.Write.AccessID, link.Read.AccessID), From: link.Write.Agent, To: link.Read.Agent, Kind: "store", Time: link.Read.Time,
			Sender: sideOf(link.Write, why.Chains), Receiver: sideOf(link.Read, why.Chains), Checked: true, WriteID: link.Write.AccessID,
		}
		for _, v := range link.Write.Values {
			if slices.ContainsFunc(link.Read.Values, func(read record.Value) bool { return read.Hash == v.Hash }) {
				h.Fields = append(h.Fields, record.Field{Name: v.Name, Quoted: v.Quoted, Fate: record.Kept, Before: v.Excerpt, Hash: v.Hash})
			}
		}
		handoffs = append(handoffs, h)
	}
	return handoffs
}

// sideOf finds the turn that made an access.
func sideOf(access ledger.Event, chains []ledger.Chain) record.Side {
	for _, c := range chains {
		for _, turn := range c.Turns {
			if turn.TraceID == access.TraceID && slices.ContainsFunc(turn.Accesses, func(a record.Access) bool { return a.ID == access.AccessID }) {
				return record.Side{TraceID: turn.TraceID, SpanID: turn.SpanID}
			}
		}
	}
	return record.Side{TraceID: access.TraceID, SpanID: access.SpanID}
}
