// Package incident turns findings into what people are told: one incident for each fault in each service and
// environment, which opens once, is resolved by the runs that follow or by a person, and regresses if it returns.
package incident

import (
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// State is where an incident stands.
type State string

// The states.
const (
	Open     State = "open"
	Muted    State = "muted"
	Resolved State = "resolved"
)

// States lists them in the order in which they are shown.
var States = []State{Open, Muted, Resolved}

// EventType is a change of state.
type EventType string

// The types of event.
const (
	EventOpened    EventType = "opened"
	EventRegressed EventType = "regressed"
	EventResolved  EventType = "resolved"
	EventMuted     EventType = "muted"
	EventUnmuted   EventType = "unmuted"
)

// EventTypes lists them all.
var EventTypes = []EventType{EventOpened, EventRegressed, EventResolved, EventMuted, EventUnmuted}

// Alerts reports whether such an event leaves an incident open that was not.
func (e EventType) Alerts() bool { return e == EventOpened || e == EventRegressed || e == EventUnmuted }

// Bounds on one incident.
const (
	maxEvents       = 50
	maxDays         = 30
	maxHours        = 48
	maxPrompts      = 8
	maxConsequences = 16
	maxFingerprints = 16
	maxBad          = 5
)

// Incident is one fault. Its JSON is public: keys are added, never changed.
type Incident struct {
	ID          string `json:"id"`
	State       State  `json:"state"`
	Tenant      string `json:"tenant,omitempty"`
	Service     string `json:"service"`
	Environment string `json:"environment"`

	Kind     record.Kind     `json:"kind"`
	Severity record.Severity `json:"severity"`
	Class    record.Class    `json:"class"`
	Agent    string          `json:"agent"`
	Owner    string          `json:"owner,omitempty"`
	From     string          `json:"from,omitempty"`
	To       string          `json:"to,omitempty"`
	// Field is empty when the members name different ones. Quoted marks a name taken from the user's content.
	Field  string `json:"field"`
	Quoted bool   `json:"quoted,omitempty"`
	// Title is true of every member. Message and NextStep are those of Finding, the member that explains most.
	Title    string         `json:"title"`
	Message  string         `json:"message"`
	NextStep string         `json:"next_step,omitempty"`
	Finding  record.Finding `json:"finding"`

	// Count is the runs that showed the fault, and Runs those that could have since the first of them.
	Count     int       `json:"count"`
	Runs      int       `json:"runs"`
	FirstSeen time.Time `json:"first_seen"`
	LastSeen  time.Time `json:"last_seen"`
	// Held is the runs in a row that could have shown it and did not, and Needed how many resolve it.
	// Needed is zero when no number does.
	Held   int    `json:"held"`
	Needed int    `json:"needed"`
	Proof  string `json:"proof,omitempty"`
	Mute   *Mute  `json:"mute,omitempty"`

	// Events, Trend, Hours and Prompts have the oldest first.
	Events       []Event        `json:"events"`
	Trend        []Day          `json:"trend"`
	Hours        []Day          `json:"hours"`
	Prompts      []PromptChange `json:"prompts,omitempty"`
	Consequences []Consequence  `json:"consequences,omitempty"`
	Fingerprints []string       `json:"fingerprints"`
	// Bad has the latest runs that showed it, newest first, and last the one that opened it or brought it back.
	Bad  []Sample `json:"bad"`
	Good *Sample  `json:"good,omitempty"`
}

// Event is one change of an incident's state. TraceID is empty when no run caused it.
type Event struct {
	Type    EventType `json:"type"`
	Time    time.Time `json:"time"`
	TraceID string    `json:"trace_id"`
	// Note is the proof, or a person's reason.
	Note string `json:"note,omitempty"`
}

// Mute silences an incident.
type Mute struct {
	Reason string `json:"reason"`
	// Until is zero for good.
	Until time.Time `json:"until,omitzero"`
	// InFile marks a mute of the contracts file, which only that file can end.
	InFile bool `json:"in_file,omitempty"`
}

// Day counts the runs of one day, or one hour, as Incident does.
type Day struct {
	Date  time.Time `json:"date"`
	Count int       `json:"count"`
	Runs  int       `json:"runs"`
}

// PromptChange is a new prompt of the incident's agent.
type PromptChange struct {
	Time    time.Time `json:"time"`
	From    string    `json:"from"`
	To      string    `json:"to"`
	TraceID string    `json:"trace_id"`
	// Finding is history's, and nil for a return to a version that it knew.
	Finding *record.Finding `json:"finding,omitempty"`
}

// Consequence counts the findings of one sort that only followed from the fault.
type Consequence struct {
	Kind  record.Kind `json:"kind"`
	Agent string      `json:"agent"`
	Field string      `json:"field"`
	Count int         `json:"count"`
}

// Sample names a run.
type Sample struct {
	ChainID string    `json:"chain_id"`
	TraceID string    `json:"trace_id"`
	Time    time.Time `json:"time"`
}

// Scope is where the incident's agent runs.
func (in Incident) Scope() record.Scope {
	return record.Scope{Service: in.Service, Environment: in.Environment}
}

// Where names the service and the environment, as far as they are known.
func (in Incident) Where() string {
	switch {
	case in.Environment == "":
		return in.Service
	case in.Service == "":
		return in.Environment
	}
	return in.Service + ", " + in.Environment
}

// Growing reports whether an open incident began in the last day, or hit a clearly larger share of runs in it.
func (in Incident) Growing(now time.Time) bool {
	dayAgo := now.Add(-24 * time.Hour)
	if in.State != Open {
		return false
	}
	if slices.ContainsFunc(in.Events, func(e Event) bool { return e.Type.Alerts() && e.Time.After(dayAgo) }) {
		return true
	}
	var count, runs int
	for _, hour := range in.Hours {
		if hour.Date.After(dayAgo) {
			count, runs = count+hour.Count, runs+hour.Runs
		}
	}
	const fewest = 3
	return count >= fewest && 2*count*(in.Runs-runs) > 3*(in.Count-count)*runs
}

// Redacted returns a copy without the user's values and without a name taken from content.
func (in Incident) Redacted() Incident {
	in.Finding = in.Finding.Redacted()
	in.Prompts = slices.Clone(in.Prompts)
	for i := range in.Prompts {
		in.Prompts[i].Finding = nil
	}
	if in.Quoted {
		in.Field = ""
	}
	in.describe()
	return in
}

func (in Incident) clone() Incident {
	in.Events, in.Trend, in.Hours = slices.Clone(in.Events), slices.Clone(in.Trend), slices.Clone(in.Hours)
	in.Prompts, in.Consequences = slices.Clone(in.Prompts), slices.Clone(in.Consequences)
	in.Fingerprints, in.Bad = slices.Clone(in.Fingerprints), slices.Clone(in.Bad)
	return in
}

// tally adds to the period that holds a time, and keeps the latest periods.
func tally(periods []Day, at time.Time, length time.Duration, most, count, runs int) []Day {
	date := at.UTC().Truncate(length)
	i, found := slices.BinarySearchFunc(periods, date, func(d Day, date time.Time) int { return d.Date.Compare(date) })
	if !found {
		periods = slices.Insert(periods, i, Day{Date: date})
	}
	periods[i].Count += count
	periods[i].Runs += runs
	return latest(periods, most)
}

// latest drops the start of a list that is too long.
func latest[T any](list []T, most int) []T { return slices.Delete(list, 0, max(0, len(list)-most)) }
