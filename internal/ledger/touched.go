package ledger

import (
	"context"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// Coverage says what a question about a value did not look at.
type Coverage struct {
	// Truncated is true if there is more than the limit allowed.
	Truncated bool `json:"truncated,omitempty"`
	// OtherKeys counts the chains that were hashed with another key and could not be searched.
	OtherKeys int64 `json:"other_keys,omitempty"`
}

// Touches is who handled a value.
type Touches struct {
	// Events are oldest first.
	Events []Event `json:"events"`
	Coverage
}

// Touched returns the newest events that involve a value, up to a time unless that is zero.
func (l *Ledger) Touched(ctx context.Context, value string, until time.Time, limit int) (Touches, error) {
	return read(ctx, l, func(t txn) (Touches, error) {
		touches := Touches{Events: []Event{}}
		search, err := l.search(t, value)
		if err != nil {
			return touches, err
		}
		touches.OtherKeys = search.otherKeys
		by := bound(until)
		seen := map[eventID]bool{}
		for _, hash := range search.hashes {
			earlier := len(touches.Events)
			for s, err := range t.newest(valueKey(hash), by) {
				if err != nil {
					return touches, err
				}
				if len(touches.Events)-earlier > limit {
					break
				}
				for _, e := range eventsHolding(s.Record, hash) {
					if !seen[e.id()] && e.Time.UnixMilli() <= by {
						seen[e.id()], touches.Events = true, append(touches.Events, e)
					}
				}
			}
		}
		sortEvents(touches.Events)
		if extra := len(touches.Events) - limit; extra > 0 {
			touches.Events, touches.Truncated = touches.Events[extra:], true
		}
		return touches, nil
	})
}

func bound(until time.Time) int64 {
	if until.IsZero() {
		return forever
	}
	return until.UnixMilli()
}

func eventsHolding(r record.Record, hash string) []Event {
	var events []Event
	if r.Summary != nil {
		for _, turn := range r.Summary.Turns {
			events = append(events, Events(turn)...)
			// Events shows a call to shared memory as its access, which may not hold every argument.
			for _, call := range turn.Tools {
				shown := func(a record.Access) bool { return a.SpanID == call.SpanID }
				holds := func(a record.Access) bool { return shown(a) && accessEvent(turn, a).holds(hash) }
				if slices.ContainsFunc(turn.Accesses, shown) && !slices.ContainsFunc(turn.Accesses, holds) {
					events = append(events, callEvent(turn, call))
				}
			}
		}
	}
	// A store handoff is already there as a write and a read.
	if h := r.Handoff; h != nil && h.WriteID == "" {
		for _, f := range h.Fields {
			if did, ok := didWithField[f.Fate]; ok {
				events = append(events, Event{
					Time: h.Time, Agent: h.From, Did: did, To: h.To, TraceID: h.Sender.TraceID, SpanID: h.Sender.SpanID,
					Values: []record.Value{{Name: f.Name, Quoted: f.Quoted, Excerpt: f.Before, Hash: f.Hash}},
				})
			}
		}
	}
	return slices.DeleteFunc(events, func(e Event) bool { return !e.holds(hash) })
}

var didWithField = map[record.Fate]Did{record.Kept: PassedOn, record.Added: PassedOn, record.Changed: Changed, record.Dropped: Dropped}
