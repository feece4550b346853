package webhookexporter

import (
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// maxGroups bounds the faults that are told apart. Further ones are grouped by kind alone.
	// All of them at once fit in the default queue.
	maxGroups = 500
	// maxTraceIDs bounds the traces that one message lists.
	maxTraceIDs = 100
)

// group counts the occurrences of one fault until it is time to tell of them.
type group struct {
	// due is when the next message may leave. A group that has nothing to tell by then is over.
	due time.Time
	// first is the first finding since the last message, and stands for the rest.
	first               record.Record
	count               int
	firstSeen, lastSeen time.Time
	traceIDs            []string
	// agents are those of the first finding's chain, once that has closed.
	agents         []string
	ongoing, mixed bool
}

type groupKey struct {
	fingerprint string
	kind        record.Kind
	// A fault that turns into an error is news, even while its warnings cool down.
	severity record.Severity
}

// groups decides when a message is due. It is not safe for concurrent use.
type groups struct {
	wait, coolDown time.Duration
	open           map[groupKey]*group
}

func (gs *groups) add(r record.Record, now time.Time) {
	f := r.Finding
	key := groupKey{f.Fingerprint, f.Kind, f.Severity}
	if gs.open[key] == nil && len(gs.open) >= maxGroups {
		key.fingerprint = ""
	}
	g := gs.open[key]
	if g == nil {
		g = &group{due: now.Add(gs.wait)}
		gs.open[key] = g
	}
	if g.count == 0 {
		g.first, g.firstSeen, g.lastSeen = r, f.Time, f.Time
	}
	g.count++
	g.mixed = g.mixed || f.Fingerprint != g.first.Finding.Fingerprint
	if f.Time.Before(g.firstSeen) {
		g.firstSeen = f.Time
	}
	if f.Time.After(g.lastSeen) {
		g.lastSeen = f.Time
	}
	if len(g.traceIDs) < maxTraceIDs && !slices.Contains(g.traceIDs, f.TraceID) {
		g.traceIDs = append(g.traceIDs, f.TraceID)
	}
}

// closed tells the groups which agents ran in a chain.
func (gs *groups) closed(chainID string, agents []string) {
	for _, g := range gs.open {
		if g.first.ChainID == chainID {
			g.agents = agents
		}
	}
}

// take returns the groups that are due, or all that have something to tell, and starts their cool-down.
func (gs *groups) take(now time.Time, all bool) []*group {
	var due []*group
	for key, g := range gs.open {
		switch {
		case now.Before(g.due) && !all:
		case g.count == 0:
			delete(gs.open, key)
		default:
			due = append(due, g)
			gs.open[key] = &group{due: now.Add(gs.coolDown), ongoing: gs.coolDown > 0}
		}
	}
	slices.SortFunc(due, func(a, b *group) int { return record.CompareFindings(*a.first.Finding, *b.first.Finding) })
	return due
}
