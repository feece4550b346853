package incident

import (
	"cmp"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

// maxFeeds bounds the names that one incident remembers, as a user may rename components for ever.
const maxFeeds = 64

// Feed gives one component the events of the incidents that it follows, each until it has been told.
// What was told is stored with the incident, so a restart neither repeats nor loses an event.
type Feed struct {
	tracker *Tracker
	name    string
}

// Notice is an event, with its incident as that is now.
type Notice struct {
	Event
	// Number counts the incident's events from 1.
	Number   int
	Incident Incident
	// Opener is the finding that last opened the incident.
	Opener record.Finding
}

// Feed returns the feed of a component, by a name that outlasts a restart.
func (t *Tracker) Feed(name string) *Feed { return &Feed{tracker: t, name: name} }

// Follow subscribes to the members' incidents, from the event that had last opened each by then. A component
// hears only of faults whose findings have reached it, so its pipeline's filters apply to events too.
func (f *Feed) Follow(members []Member) {
	defer f.tracker.lock()()
	for _, m := range members {
		in := f.tracker.incidents[m.Incident]
		if in == nil || m.Folded || in.Mute != nil {
			continue
		}
		if _, follows := in.Told[f.name]; follows {
			continue
		}
		if len(in.Told) == 0 || len(in.Told) >= maxFeeds {
			in.Told = map[string]int{}
		}
		in.Told[f.name] = in.Happened
		for i, e := range in.Events {
			if before := in.Happened - len(in.Events) + i; e.Type.Alerts() && before < m.events {
				in.Told[f.name] = before
			}
		}
		f.tracker.changed[in.ID] = true
	}
}

// Untold returns the events that wait, each incident's in their order.
func (f *Feed) Untold() (notices []Notice) {
	defer f.tracker.lock()()
	var waiting []*tracked
	for _, in := range f.tracker.incidents {
		if told, follows := in.Told[f.name]; follows && told < in.Happened {
			waiting = append(waiting, in)
		}
	}
	slices.SortFunc(waiting, func(a, b *tracked) int {
		return cmp.Or(a.Events[len(a.Events)-1].Time.Compare(b.Events[len(b.Events)-1].Time), cmp.Compare(a.ID, b.ID))
	})
	for _, in := range waiting {
		v := in.view()
		for i, e := range in.Events {
			if number := in.Happened - len(in.Events) + i + 1; number > in.Told[f.name] {
				notices = append(notices, Notice{Event: e, Number: number, Incident: v, Opener: in.Opener})
			}
		}
	}
	return notices
}

// Told marks a notice, and its incident's earlier ones, as passed on.
func (f *Feed) Told(n Notice) {
	defer f.tracker.lock()()
	if in := f.tracker.incidents[n.Incident.ID]; in != nil && in.Told != nil {
		in.Told[f.name] = max(in.Told[f.name], n.Number)
		f.tracker.changed[in.ID] = true
	}
}

// Openers returns, by the id of each open incident, the finding that opened it. Unlike the incident, that never changes while it is open.
func (t *Tracker) Openers() map[string]record.Finding {
	defer t.lock()()
	openers := map[string]record.Finding{}
	for id, in := range t.incidents {
		if in.state() == Open {
			openers[id] = in.Opener
		}
	}
	return openers
}
