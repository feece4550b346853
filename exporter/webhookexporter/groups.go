package webhookexporter

import (
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// maxTraceIDs bounds the traces that one message lists.
const maxTraceIDs = 100

// group counts the findings of one incident since its last message.
type group struct {
	// alertAt is when an event that waits for more findings leaves, and remindAt when a reminder may.
	alertAt, remindAt time.Time
	// first is the first finding since the last message, and stands for the rest.
	first               record.Record
	count               int
	firstSeen, lastSeen time.Time
	traceIDs            []string
	// agents are those of the first finding's chain, once that has closed.
	agents []string
	mixed  bool
}

// news is one message: an event, or a reminder if notice is nil.
type news struct {
	incident string
	notice   *incident.Notice
	group
}

// groups decides when a message is due. It is not safe for concurrent use.
type groups struct {
	wait time.Duration
	// coolDown is nil when there are no reminders.
	coolDown *time.Duration
	open     map[string]*group
}

func (gs *groups) of(incident string, now time.Time) *group {
	if gs.open[incident] == nil {
		gs.open[incident] = &group{remindAt: now.Add(gs.wait)}
	}
	return gs.open[incident]
}

func (gs *groups) add(m incident.Member, now time.Time) {
	f, g := m.Record.Finding, gs.of(m.Incident, now)
	if g.count == 0 {
		g.first, g.firstSeen, g.lastSeen = m.Record, f.Time, f.Time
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

// take returns the messages that are due, or all that there are: first the events, in their order, and then reminders.
func (gs *groups) take(notices []incident.Notice, now time.Time, all bool) (due []news) {
	waiting := map[string]bool{}
	for i, n := range notices {
		id := n.Incident.ID
		if !n.Type.Alerts() {
			due = append(due, news{incident: id, notice: &notices[i]})
			if n.Incident.State != incident.Open {
				delete(gs.open, id)
			}
			continue
		}
		g := gs.of(id, now)
		if g.alertAt.IsZero() {
			g.alertAt = now.Add(gs.wait)
		}
		overtaken := i+1 < len(notices) && notices[i+1].Incident.ID == id
		if waiting[id] = now.Before(g.alertAt) && !overtaken && !all; !waiting[id] {
			due = append(due, news{id, &notices[i], gs.restart(id, now)})
		}
	}
	events := len(due)
	for id, g := range gs.open {
		switch {
		case waiting[id], gs.coolDown != nil && now.Before(g.remindAt) && !all:
		case gs.coolDown == nil, g.count == 0:
			delete(gs.open, id)
		default:
			due = append(due, news{id, nil, gs.restart(id, now)})
		}
	}
	slices.SortFunc(due[events:], func(a, b news) int { return record.CompareFindings(*a.first.Finding, *b.first.Finding) })
	return due
}

// restart returns a group's counts, and starts its cool-down.
func (gs *groups) restart(id string, now time.Time) group {
	counted := *gs.open[id]
	if *gs.open[id] = (group{}); gs.coolDown != nil {
		gs.open[id].remindAt = now.Add(*gs.coolDown)
	}
	return counted
}
