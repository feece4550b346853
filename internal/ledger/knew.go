package ledger

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// Knowledge is what one agent had learnt about one entity.
type Knowledge struct {
	// Facts are oldest first.
	Facts []Fact `json:"facts"`
	Coverage
}

// Fact is a read of shared memory, or what the agent saw in a turn.
type Fact struct {
	Event
	// Sources are the writes that a read returned.
	Sources []Source `json:"sources,omitempty"`
}

// Source is a write and what its writer had to go on.
type Source struct {
	Write Event  `json:"write"`
	Basis string `json:"basis"`
	// From is what the writer saw in that turn and had read.
	From     []Event          `json:"from,omitempty"`
	Findings []record.Finding `json:"findings,omitempty"`
}

// Knew returns the newest things that an agent had seen or read about an entity by a time,
// or by now if that is zero.
func (l *Ledger) Knew(ctx context.Context, agent, entity string, at time.Time, limit int) (Knowledge, error) {
	return read(ctx, l, func(t txn) (Knowledge, error) {
		knew := Knowledge{Facts: []Fact{}}
		search, err := l.search(t, entity)
		if err != nil {
			return knew, err
		}
		if agent, err = t.agentNamed(agent); err != nil {
			return knew, err
		}
		knew.OtherKeys = search.otherKeys
		x, seen := newExplorer(t), map[eventID]bool{}
		for _, hash := range search.hashes {
			facts, err := x.newestFacts(agent, hash, bound(at), limit, seen)
			if err != nil {
				return knew, err
			}
			knew.Facts = append(knew.Facts, facts...)
		}
		slices.SortStableFunc(knew.Facts, func(a, b Fact) int { return a.Time.Compare(b.Time) })
		if extra := len(knew.Facts) - limit; extra > 0 {
			knew.Facts, knew.Truncated = knew.Facts[extra:], true
		}
		return knew, nil
	})
}

// newestFacts returns facts that are not among those seen, and stops once it has more than the limit.
func (x *explorer) newestFacts(agent, hash string, by int64, limit int, seen map[eventID]bool) (found []Fact, err error) {
	for s, err := range x.txn.newest(valueKey(hash), by) {
		if err != nil || len(found) > limit {
			return found, err
		}
		for _, turn := range turnsOf(s) {
			if turn.Agent != agent {
				continue
			}
			facts, err := x.learnt(turn, hash, by)
			if err != nil {
				return nil, err
			}
			for _, f := range facts {
				if !seen[f.id()] {
					seen[f.id()], found = true, append(found, f)
				}
			}
		}
	}
	return found, nil
}

// agentNamed refuses a mistyped name, which would otherwise seem to have known nothing.
func (t txn) agentNamed(name string) (string, error) {
	name = strings.TrimSpace(name)
	exact, err := t.tallies(`WHERE key = $1`, int64(keyOf(topicTurns, name, "")))
	if err != nil || len(exact) > 0 {
		return name, err
	}
	agents, err := t.largest(topicTurns, maxInventory)
	if err != nil {
		return "", err
	}
	for _, a := range agents {
		if strings.EqualFold(a.labels[0], name) {
			return a.labels[0], nil
		}
	}
	return "", fmt.Errorf("the agent %q is %w; `batondiff ledger agents` lists those that are", name, ErrNotFound)
}

func (x *explorer) learnt(turn record.Turn, hash string, by int64) ([]Fact, error) {
	var facts []Fact
	// What a turn saw includes its tools' results, so it is certain only once the turn has ended.
	if events := Events(turn); turn.End.UnixMilli() <= by && len(events) > 0 && events[0].Did == Saw && events[0].holds(hash) {
		facts = append(facts, Fact{Event: events[0]})
	}
	for _, read := range sitesOf([]record.Turn{turn}, record.Read) {
		fact := Fact{Event: read.event()}
		if fact.Time.UnixMilli() > by || !fact.holds(hash) {
			continue
		}
		sources, err := x.sources(read)
		if err != nil {
			return nil, err
		}
		for _, write := range sources {
			findings, err := x.findingsOn(write.site)
			if err != nil {
				return nil, err
			}
			from := slices.DeleteFunc(Events(write.turn), func(e Event) bool {
				return (e.Did != Saw && e.Did != Read) || e.Time.After(write.access.Time)
			})
			fact.Sources = append(fact.Sources, Source{Write: write.event(), Basis: write.basis, From: from, Findings: findings})
		}
		facts = append(facts, fact)
	}
	return facts, nil
}
