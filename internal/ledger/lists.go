package ledger

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// Verdict chooses chains by their result.
type Verdict string

// The verdicts. The zero value is any.
const (
	Flagged   Verdict = "flagged"
	Unchecked Verdict = "unchecked"
)

// Filter chooses chains by a verdict and by one of the rest, the first that is set. The zero value chooses all.
type Filter struct {
	Verdict Verdict
	// Fingerprints chooses the chains with such a finding, whatever the Verdict. With a Scope, those with a warning or an error in it.
	Fingerprints []string
	Scope        *record.Scope
	// From and To are a hop. With a verdict, it is that of the hop, as it is that of the Agent.
	From, To string
	Agent    string
	Service  string
}

// nameKey is the same for names as they come and as they are read back from JSON, which mends their UTF-8.
func nameKey(names ...string) key { return keyOf(string([]rune(strings.Join(names, "\x00")))) }

// spanKey finds the records that name a span.
func spanKey(id string) key { return keyOf("span", id) }

func serviceKey(v Verdict, service string) key { return nameKey("service", string(v), service) }

func agentKey(v Verdict, agent string) key { return nameKey("agent", string(v), agent) }

func hopKey(v Verdict, from, to string) key { return nameKey("hop", string(v), from, to) }

func faultKey(scope record.Scope, fingerprint string) key {
	return nameKey("fault", scope.Service, scope.Environment, fingerprint)
}

func sessionKey(hash string) key { return keyOf("session", hash) }

var uncheckedKey = keyOf("unchecked")

// earlyListKeys are those of the lists that version 1 had.
func earlyListKeys(r record.Record) []key {
	switch f := r.Finding; {
	case r.Summary != nil:
		return []key{summariesKey}
	case f == nil:
		return nil
	case f.Flagged():
		return []key{groupKey(topicFlagged, f.Fingerprint), alertsKey}
	default:
		return []key{groupKey(topicNoted, f.Fingerprint)}
	}
}

// listKeys are the keys that version 2 added.
func listKeys(r record.Record) []key {
	switch {
	case r.Summary != nil:
		return summaryListKeys(r.Summary)
	case r.Handoff != nil:
		h := r.Handoff
		keys := []key{spanKey(h.ID), hopKey("", h.From, h.To)}
		if !h.Checked {
			keys = append(keys, uncheckedKey, hopKey(Unchecked, h.From, h.To), agentKey(Unchecked, h.From), agentKey(Unchecked, h.To),
				serviceKey(Unchecked, h.Sender.Service), serviceKey(Unchecked, h.Receiver.Service))
		}
		return keys
	case r.Finding != nil && r.Finding.Severity != record.Info:
		f := r.Finding
		keys := []key{spanKey(f.SpanID), faultKey(f.Scope(), f.Fingerprint)}
		if f.Flagged() {
			keys = append(keys, agentKey(Flagged, f.Agent), serviceKey(Flagged, f.Service), hopKey(Flagged, f.From, f.To))
		}
		return keys
	}
	return nil
}

func summaryListKeys(s *record.Summary) []key {
	keys := []key{spanKey(s.RootSpanID)}
	if s.Session.Hash != "" {
		keys = append(keys, sessionKey(s.Session.Hash))
	}
	for _, turn := range s.Turns {
		keys = append(keys, spanKey(turn.SpanID), agentKey("", turn.Agent), serviceKey("", turn.Service))
		for _, call := range turn.Tools {
			keys = append(keys, spanKey(call.SpanID))
		}
	}
	if s.Unchecked == "" && len(s.Gaps) == 0 {
		return keys
	}
	for _, turn := range s.Turns {
		keys = append(keys, serviceKey(Unchecked, turn.Service))
		if s.Unchecked != "" || slices.ContainsFunc(s.Gaps, func(g record.Gap) bool { return g.Agent == "" || g.Agent == turn.Agent }) {
			keys = append(keys, agentKey(Unchecked, turn.Agent))
		}
	}
	return append(keys, uncheckedKey)
}

// keys returns those of the filter, and whether version 1 has them too.
func (f Filter) keys() (keys []key, early bool) {
	for _, fingerprint := range f.Fingerprints {
		if f.Scope != nil {
			keys = append(keys, faultKey(*f.Scope, fingerprint))
		} else {
			keys = append(keys, groupKey(topicFlagged, fingerprint), groupKey(topicNoted, fingerprint))
		}
	}
	switch {
	case len(keys) > 0:
		return keys, f.Scope == nil
	case f.From != "" || f.To != "":
		return []key{hopKey(f.Verdict, f.From, f.To)}, false
	case f.Agent != "":
		return []key{agentKey(f.Verdict, f.Agent)}, false
	case f.Service != "":
		return []key{serviceKey(f.Verdict, f.Service)}, false
	case f.Verdict == Unchecked:
		return []key{uncheckedKey}, false
	case f.Verdict == Flagged:
		return []key{alertsKey}, true
	}
	return []key{summariesKey}, true
}

// Passes reports whether List would find a chain, were it in the ledger.
func (f Filter) Passes(c record.Chain) bool {
	wanted, _ := f.keys()
	return slices.ContainsFunc(c.Records(), func(r record.Record) bool {
		return slices.ContainsFunc(slices.Concat(listKeys(r), earlyListKeys(r)), func(k key) bool { return slices.Contains(wanted, k) })
	})
}

// Cursor is a place in a list, which later records do not move. The zero value is its start.
type Cursor struct{ at, seq int64 }

// String is empty for the zero value.
func (c Cursor) String() string {
	if c.seq == 0 {
		return ""
	}
	return fmt.Sprintf("%d.%d", c.at, c.seq)
}

// ParseCursor reads what String wrote.
func ParseCursor(text string) (c Cursor, err error) {
	if _, err := fmt.Sscanf(text, "%d.%d", &c.at, &c.seq); err != nil && text != "" {
		return Cursor{}, fmt.Errorf("%q is no place in a list", text)
	}
	return c, nil
}

// Listing is a part of a list of chains.
type Listing struct {
	// Chains are newest first, each with what it read from.
	Chains []Explanation
	// Next is zero at the end of the list.
	Next Cursor
	// Partial is true if records from before version 2 were not searched. Reindex mends that.
	Partial bool
}

// List returns the next limit chains that pass the filter. Each has up to explained chains in all, as in Why.
func (l *Ledger) List(ctx context.Context, filter Filter, after Cursor, limit, explained int) (Listing, error) {
	return read(ctx, l, func(t txn) (listing Listing, err error) {
		keys, early := filter.keys()
		if !early {
			if listing.Partial, err = t.partlyListed(); err != nil {
				return listing, err
			}
		}
		chains, next, err := t.list(keys, after, limit)
		if err != nil {
			return listing, err
		}
		listing.Next = next
		listing.Chains, err = t.explainEach(chains, explained)
		return listing, err
	})
}

// Session returns the newest chains of a session, as List does.
func (l *Ledger) Session(ctx context.Context, id string, limit, explained int) (Listing, error) {
	return read(ctx, l, func(t txn) (listing Listing, err error) {
		search, err := l.search(t, id)
		if err != nil {
			return listing, err
		}
		keys := make([]key, len(search.hashes))
		for i, hash := range search.hashes {
			keys[i] = sessionKey(hash)
		}
		chains, next, err := t.list(keys, Cursor{}, limit)
		if err != nil {
			return listing, err
		}
		listing.Next = next
		listing.Chains, err = t.explainEach(chains, explained)
		return listing, err
	})
}

func (t txn) explainEach(chains []Chain, explained int) (all []Explanation, err error) {
	x := newExplorer(t)
	x.remember(chains)
	for _, c := range chains {
		why, err := x.explain([]Chain{c}, explained)
		if err != nil {
			return nil, err
		}
		all = append(all, why)
	}
	return all, nil
}

func (t txn) partlyListed() (bool, error) {
	early, err := column[int64](t, `SELECT seq FROM ledger_entries WHERE seq <= $1 ORDER BY seq LIMIT 1`, t.listedAfter)
	return len(early) > 0, err
}

func (t txn) list(keys []key, after Cursor, limit int) (chains []Chain, next Cursor, err error) {
	if after.seq == 0 {
		after = Cursor{forever, forever}
	}
	// One trace more than is asked for tells whether the list goes on.
	var found []stored
	for _, k := range keys {
		seen := map[string]bool{}
		for s, err := range t.before(k, lookup{at: after.at, seq: after.seq}) {
			if err != nil {
				return nil, next, err
			}
			if found, seen[s.TraceID] = append(found, s), true; len(seen) > limit {
				break
			}
		}
	}
	slices.SortFunc(found, func(a, b stored) int { return cmp.Or(cmp.Compare(b.at(), a.at()), cmp.Compare(b.seq, a.seq)) })
	var traces []string
	seen := map[string]bool{}
	for i, s := range found {
		if seen[s.TraceID] {
			continue
		}
		if len(traces) == limit {
			next = Cursor{found[max(i-1, 0)].at(), found[max(i-1, 0)].seq}
			break
		}
		seen[s.TraceID], traces = true, append(traces, s.TraceID)
	}
	chains, err = t.chains(traces...)
	slices.Reverse(chains)
	return chains, next, err
}
