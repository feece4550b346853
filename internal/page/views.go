package page

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/patterns"
	"github.com/batondiff/batondiff/internal/record"
)

// recentChains is the length of a list of chains.
const recentChains = 50

func lineOf(c ledger.Chain) chainLine {
	return newChainLine(c.Chain, "/chains/"+url.PathEscape(c.TraceIDs[0]))
}

func recent(r *http.Request, l *ledger.Ledger, filter ledger.Filter, limit int) ([]chainLine, error) {
	chains, err := l.Recent(r.Context(), filter, limit)
	lines := make([]chainLine, len(chains))
	for i, c := range chains {
		lines[i] = lineOf(c)
	}
	return lines, err
}

func loadOverview(r *http.Request, l *ledger.Ledger) (view, error) {
	inventory, inventoryErr := l.Agents(r.Context())
	findings, findingsErr := l.Findings(r.Context(), false, maxListed)
	lines, linesErr := recent(r, l, ledger.Filter{}, 10)
	o := overview{Chains: inventory.Chains, MoreGroups: findings.Truncated, Lines: lines}
	for _, hop := range inventory.Hops {
		o.Handoffs, o.Unchecked = o.Handoffs+hop.Handoffs, o.Unchecked+hop.Unchecked
	}
	for _, g := range findings.Groups {
		o.Groups = append(o.Groups, groupLine{g, "/findings/" + url.PathEscape(g.Fingerprint)})
	}
	return view{"overview", o}, errors.Join(inventoryErr, findingsErr, linesErr)
}

func loadChains(r *http.Request, l *ledger.Ledger) (view, error) {
	filter := ledger.Filter{Flagged: r.URL.Query().Has("flagged")}
	lines, err := recent(r, l, filter, recentChains)
	return view{"chains", map[string]any{"Lines": lines, "Flagged": filter.Flagged}}, err
}

func loadGroup(r *http.Request, l *ledger.Ledger) (view, error) {
	group, err := l.Group(r.Context(), r.PathValue("fingerprint"))
	if err != nil {
		return view{}, fmt.Errorf("the fingerprint %q: %w", r.PathValue("fingerprint"), err)
	}
	lines, err := recent(r, l, ledger.Filter{Fingerprint: group.Fingerprint, Noted: !group.Flagged}, recentChains)
	return view{"group", map[string]any{"Group": group, "Lines": lines}}, err
}

func loadAgents(r *http.Request, l *ledger.Ledger) (view, error) {
	inventory, err := l.Agents(r.Context())
	return view{"agents", map[string]any{"Inventory": inventory, "Map": newAgentMap(inventory)}}, err
}

func loadPatterns(r *http.Request, l *ledger.Ledger) (view, error) {
	const compared = 2000
	chains, err := l.Newest(r.Context(), compared)
	return view{"patterns", map[string]any{"Report": patterns.Find(chains), "Cut": len(chains) >= compared}}, err
}

func loadChain(r *http.Request, l *ledger.Ledger) (view, error) {
	return explain(r, l, r.PathValue("id"))
}

// loadSearch takes the query for an id, and failing that for one of the user's values.
func loadSearch(r *http.Request, l *ledger.Ledger) (view, error) {
	query := r.FormValue("q")
	if found, err := explain(r, l, query); !errors.Is(err, ledger.ErrNotFound) {
		return found, err
	}
	touches, err := l.Touched(r.Context(), query, time.Time{}, 2*maxListed)
	return view{"search", map[string]any{"Query": query, "Touches": touches}}, err
}

func explain(r *http.Request, l *ledger.Ledger, id string) (view, error) {
	why, err := l.Why(r.Context(), id, maxSources+1)
	if err != nil {
		return view{}, err
	}
	var asked chainLine
	var sources []chainLine
	erased := false
	for _, c := range why.Chains {
		c.Handoffs, erased = withLinks(c, why), erased || c.Erased
		if line := lineOf(c); c.TraceIDs[0] == why.TraceID {
			asked = line
		} else {
			sources = append(sources, line)
		}
	}
	v := newChainView("chain", asked, sources)
	v.Erased, v.Truncated = erased, why.Truncated
	return view{"chain", v}, nil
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
