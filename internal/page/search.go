package page

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger"
)

// results are all that a text may stand for, if it is no id.
type results struct {
	Query     string
	Incidents []incidentLine
	Flows     []choice
	// Session and Agent are the newest chains of that name.
	Session, Agent chainList
	// Touches is nil without a ledger, or if Unsearched says why.
	Touches    *ledger.Touches
	Unsearched string
}

// Empty reports whether nothing was found.
func (r results) Empty() bool {
	return len(r.Incidents)+len(r.Flows)+len(r.Session.Lines)+len(r.Agent.Lines) == 0 && (r.Touches == nil || len(r.Touches.Events) == 0)
}

var (
	// wholeID is long enough not to be one of the user's numbers by chance. X-Ray and some SDKs write dashes.
	wholeID = regexp.MustCompile(`^(?:0x)?([0-9a-f][0-9a-f-]{10,34}[0-9a-f])$`)
	// idWithin finds a trace id in a traceparent or a backend's address, escaped or not, and the ids in our own addresses.
	idWithin = regexp.MustCompile(`/(?:traces?|chains|incidents|findings)/([0-9a-f]{12,32})\b|(?:^|%[0-9a-f]{2}|[^0-9a-z%])([0-9a-f]{32})(?:$|[^0-9a-z])`)
)

// idsIn returns the ids that a pasted text may stand for.
func idsIn(text string) (ids []string) {
	const most = 4
	text = strings.ToLower(text)
	if whole := wholeID.FindStringSubmatch(text); whole != nil {
		return []string{strings.ReplaceAll(whole[1], "-", "")}
	}
	for _, match := range idWithin.FindAllStringSubmatch(text, most) {
		ids = append(ids, match[1]+match[2])
	}
	return ids
}

func (h *Handler) loadSearch(r *http.Request) (view, error) {
	query := strings.Trim(r.URL.Query().Get("q"), " \t\r\n\"'`")
	if query == "" {
		return view{}, ledger.ErrEmptyValue
	}
	for _, id := range idsIn(query) {
		if place, err := h.placeOf(r.Context(), id); place != "" || err != nil {
			return view{redirect: place}, err
		}
	}
	found, err := h.search(r.Context(), query)
	return view{template: "search", data: found}, err
}

// placeOf returns the address of what an id names, or nothing.
func (h *Handler) placeOf(ctx context.Context, id string) (string, error) {
	if in, err := h.incidents.Get(id); err == nil {
		return h.links.incident(in.ID), nil
	}
	switch t, err := h.archive.chain(ctx, id); {
	case err == nil:
		return h.links.chain(t.TraceIDs[0]), nil
	case statusOf(err) != http.StatusNotFound:
		return "", err
	}
	list, err := h.archive.list(ctx, ledger.Filter{Fingerprints: []string{id}}, "", 1)
	if len(list.chains) == 0 {
		return "", err
	}
	return address("/chains", "fingerprint", id), err
}

func (h *Handler) search(ctx context.Context, query string) (results, error) {
	found := results{Query: query}
	incidents := slices.DeleteFunc(h.incidents.All(), func(in incident.Incident) bool {
		return !strings.Contains(strings.ToLower(in.Title+"\n"+in.Where()+"\n"+in.ID), strings.ToLower(query))
	})
	found.Incidents = newIncidentLines(incidents[:min(len(incidents), pageLength)], h.links, h.clock.Now(), "")
	for _, a := range h.incidents.Flow().Activities() {
		if strings.EqualFold(a.Service, query) {
			found.Flows = append(found.Flows, flowOf(a.Scope))
		}
	}
	agent, err := h.agentNamed(ctx, query)
	if err != nil {
		return found, err
	}
	const shown = 10
	list, err := h.archive.list(ctx, ledger.Filter{Agent: agent}, "", shown)
	if err != nil {
		return found, err
	}
	found.Agent = chainList{Title: agent, Lines: h.linesOf(list), Older: address("/chains", "agent", agent)}

	list, err = h.archive.session(ctx, query, pageLength)
	found.Session = chainList{Lines: h.linesOf(list), Partial: list.next != ""}
	if err == nil && h.ledger != nil {
		found.Touches, err = h.touches(ctx, query)
	}
	if errors.Is(err, ledger.ErrWrongKey) || errors.Is(err, ledger.ErrEmptyValue) {
		found.Touches, found.Unsearched, err = nil, err.Error(), nil
	}
	return found, err
}

// agentNamed returns a name in the letter case that its agent has.
func (h *Handler) agentNamed(ctx context.Context, name string) (string, error) {
	var agents []string
	if h.ledger == nil {
		recent, older := h.incidents.Held()
		for _, c := range slices.Concat(recent, older) {
			agents = append(agents, c.Agents...)
		}
	} else {
		l, err := h.ledger(ctx)
		if err != nil {
			return "", err
		}
		if agents, err = l.AgentNames(ctx); err != nil {
			return "", err
		}
	}
	if i := slices.IndexFunc(agents, func(a string) bool { return strings.EqualFold(a, name) }); i >= 0 && !slices.Contains(agents, name) {
		return agents[i], nil
	}
	return name, nil
}

func (h *Handler) touches(ctx context.Context, value string) (*ledger.Touches, error) {
	l, err := h.ledger(ctx)
	if err != nil {
		return nil, err
	}
	touches, err := l.Touched(ctx, value, time.Time{}, maxListed)
	return &touches, err
}
