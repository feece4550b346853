package page

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger"
)

// pageLength is how many chains or incidents are listed at a time.
const pageLength = 25

// chainList is a part of a list of chains.
type chainList struct {
	Title    string
	Verdicts []choice
	// Related leads to the incidents of the same subject.
	Related choice
	Lines   []chainLine
	// Newest and Older lead to the other parts.
	Newest, Older string
	// Partial is as in ledger.Listing, and Recent true if there is no ledger.
	Partial, Recent bool
}

func (h *Handler) linesOf(list listing) []chainLine {
	lines := make([]chainLine, len(list.chains))
	for i, t := range list.chains {
		lines[i] = newChainLine(t, h.links)
	}
	return lines
}

func (h *Handler) loadChains(r *http.Request) (view, error) {
	query := r.URL.Query()
	filter := ledger.Filter{Verdict: ledger.Verdict(query.Get("verdict")), From: query.Get("from"), To: query.Get("to"), Agent: query.Get("agent"), Service: query.Get("service")}
	if query.Has("flagged") {
		filter.Verdict = ledger.Flagged
		query.Del("flagged")
	}
	v := chainList{Title: "Chains", Recent: h.ledger == nil}
	known := false
	for _, c := range []choice{{Label: "All"}, {Label: "Flagged", Value: string(ledger.Flagged)}, {Label: "Not fully checked", Value: string(ledger.Unchecked)}} {
		c.Chosen, c.Href = c.Value == string(filter.Verdict), with("/chains", query, "verdict", c.Value, "after", "")
		v.Verdicts, known = append(v.Verdicts, c), known || c.Chosen
	}
	if !known {
		return view{}, badRequest{fmt.Errorf("%.40q is no verdict; choose flagged or unchecked", filter.Verdict)}
	}
	switch {
	case query.Get("incident") != "":
		in, err := h.incidents.Get(query.Get("incident"))
		if err != nil {
			return view{}, err
		}
		filter, v.Verdicts = membersOf(in), nil
		v.Title, v.Related = "Chains in which "+in.Title, choice{Label: "The incident", Href: h.links.incident(in.ID)}
	case query.Get("fingerprint") != "":
		filter, v.Verdicts = ledger.Filter{Fingerprints: []string{query.Get("fingerprint")}}, nil
		v.Title = "Chains with the fingerprint " + query.Get("fingerprint")
	case filter.From != "" || filter.To != "":
		v.Title, v.Related = "Chains with "+filter.From+" → "+filter.To, choice{Label: "Incidents of " + filter.From, Href: address("/", "agent", filter.From)}
	case filter.Agent != "":
		v.Title, v.Related = "Chains of "+filter.Agent, choice{Label: "Its incidents", Href: address("/", "agent", filter.Agent)}
	case filter.Service != "":
		v.Title, v.Related = "Chains of "+filter.Service, choice{Label: "Its incidents", Href: address("/", "service", filter.Service)}
	}
	list, err := h.archive.list(r.Context(), filter, query.Get("after"), pageLength)
	v.Lines, v.Partial = h.linesOf(list), list.partial
	if list.next != "" {
		v.Older = with("/chains", query, "verdict", string(filter.Verdict), "after", list.next)
	}
	if query.Get("after") != "" {
		v.Newest = with("/chains", query, "after", "")
	}
	return view{template: "chains", data: v, title: v.Title}, err
}

func membersOf(in incident.Incident) ledger.Filter {
	return ledger.Filter{Fingerprints: in.Fingerprints, Scope: new(in.Scope())}
}

// with is an address that keeps a query, but for some names and their new values.
func with(path string, query url.Values, changes ...string) string {
	values := map[string]string{}
	for name := range query {
		values[name] = query.Get(name)
	}
	for i := 0; i+1 < len(changes); i += 2 {
		values[changes[i]] = changes[i+1]
	}
	var pairs []string
	for name, value := range values {
		pairs = append(pairs, name, value)
	}
	return address(path, pairs...)
}

func (h *Handler) loadChain(r *http.Request) (view, error) {
	t, err := h.archive.chain(r.Context(), r.PathValue("id"))
	if err != nil {
		return view{}, err
	}
	v := newChainView("chain", t, h.links)
	v.Unkept = h.ledger == nil
	return view{template: "chain", data: v, title: strings.Join(t.Agents[:min(len(t.Agents), 3)], " → ")}, nil
}

// loadGroup leads from a fingerprint to its incident. Notes have none, and a fault of several services has one in each.
func (h *Handler) loadGroup(r *http.Request) (view, error) {
	fingerprint := strings.ToLower(r.PathValue("fingerprint"))
	if in, err := h.incidents.Get(fingerprint); err == nil {
		return view{redirect: h.links.incident(in.ID)}, nil
	}
	list, err := h.archive.list(r.Context(), ledger.Filter{Fingerprints: []string{fingerprint}}, "", 1)
	if err == nil && len(list.chains) == 0 {
		err = fmt.Errorf("the fingerprint %.40q is %w", fingerprint, map[bool]error{true: errNotHeld, false: ledger.ErrNotFound}[h.ledger == nil])
	}
	return view{redirect: address("/chains", "fingerprint", fingerprint)}, err
}

func (h *Handler) loadAgents(r *http.Request) (view, error) {
	if h.ledger == nil {
		return view{template: "no agents"}, nil
	}
	l, err := h.ledger(r.Context())
	if err != nil {
		return view{}, err
	}
	inventory, err := l.Agents(r.Context())
	return view{template: "agents", data: map[string]any{"Inventory": inventory, "Map": newAgentMap(inventory)}}, err
}
