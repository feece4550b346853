package incident

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// inFlight is how long before a person's resolution a run may have failed and still be on its way to us.
	inFlight     = 10 * time.Minute
	maxReceivers = 16
	// settledRuns is how many runs on another prompt make that a change.
	settledRuns = 3
)

// tracked is an incident with all that its next state depends on.
type tracked struct {
	Incident
	// Opener is the finding that last opened it.
	Opener record.Finding `json:"opener"`
	// Receivers are those whom a field did not reach.
	Receivers []string `json:"receivers,omitempty"`
	// Wordings has hashes of its names from prose, in the order they came. SetApart marks the incident of one that recurred.
	Wordings []string `json:"wordings,omitempty"`
	SetApart bool     `json:"set_apart,omitempty"`
	// Loose is set when any checked run of the agent could show the fault.
	Loose    bool     `json:"loose,omitempty"`
	Evidence evidence `json:"evidence"`
	// OverAt is when it was resolved, and zero until then. That goes on, untold, under a mute.
	OverAt time.Time `json:"over_at,omitzero"`
	// ByHand marks an OverAt that is a person's time, not a trace's.
	ByHand bool `json:"by_hand,omitempty"`
	// MutedInRow counts findings that the contracts file muted, and Unmutings the times that it then missed one.
	MutedInRow int `json:"muted_in_row,omitempty"`
	Unmutings  int `json:"unmutings,omitempty"`
	// Happened counts its events, and Told how many of them each feed that follows it has passed on.
	Happened int            `json:"happened"`
	Told     map[string]int `json:"told,omitempty"`
}

func (in *tracked) actor() actor { return actor{in.Tenant, in.Scope(), in.Agent} }

func (in *tracked) state() State {
	switch {
	case in.Mute != nil:
		return Muted
	case in.OverAt.IsZero():
		return Open
	}
	return Resolved
}

// view returns a copy with the derived parts filled in.
func (in *tracked) view() Incident {
	v := in.clone()
	v.State, v.Held, v.Proof = in.state(), in.Evidence.Held, in.proof()
	if in.provable() {
		v.Needed = in.Evidence.needed()
	}
	v.describe()
	return v
}

// proof leaves to history what no count of ours shows.
func (in *tracked) proof() string {
	if e := in.Evidence; e.Ended != "" && (in.Kind == record.RoutingShift || e.Held < 2) {
		return e.Ended
	}
	return in.Evidence.proof()
}

// provable is false where no single run is good or bad, until history has seen the old shares return.
func (in *tracked) provable() bool {
	return in.Agent != "" && (in.Kind != record.RoutingShift || in.Evidence.Ended != "")
}

func (in *tracked) happen(e Event) {
	e.Time = e.Time.UTC()
	in.Events, in.Happened = latest(append(in.Events, e), maxEvents), in.Happened+1
}

// stale reports whether a finding is of a run that came before the incident's resolution.
func (in *tracked) stale(f record.Finding) bool {
	ago := in.OverAt.Sub(f.Time)
	return !in.OverAt.IsZero() && (f.Time.Before(in.LastSeen) || ago >= 0 && (ago < inFlight || !in.ByHand))
}

// recur takes a finding of the fault itself, and reports whether that leaves the incident open when it was not.
func (in *tracked) recur(f record.Finding) (opens bool) {
	isNew, was := in.Happened == 0, in.state()
	if !in.stale(f) && !in.OverAt.IsZero() {
		in.OverAt, in.ByHand, in.Finding = time.Time{}, false, f
		in.Evidence.regress()
	}
	in.learn(f)
	in.followFile(f)
	if in.state() != Open || was == Open && !isNew {
		return false
	}
	event := Event{Type: EventRegressed, Time: f.Time, TraceID: f.TraceID}
	switch {
	case isNew:
		event.Type = EventOpened
	case was == Muted:
		event.Type, event.Note = EventUnmuted, "the contracts file does not mute it"
	}
	in.Opener = f
	in.happen(event)
	return true
}

// followFile mutes and unmutes as the contracts file has the findings. A condition may cover only some of
// them, so each unmuting asks for four times as many muted ones in a row.
func (in *tracked) followFile(f record.Finding) {
	switch {
	case f.Muted != "":
		if in.MutedInRow++; in.Mute == nil && in.MutedInRow >= 1<<(2*min(in.Unmutings, maxDoublings)) {
			in.Mute = &Mute{Reason: f.Muted, InFile: true}
			in.happen(Event{Type: EventMuted, Time: f.Time, TraceID: f.TraceID, Note: f.Muted})
		}
	case f.CausedBy == "":
		if in.MutedInRow = 0; in.Mute != nil && in.Mute.InFile {
			in.Mute, in.Unmutings = nil, in.Unmutings+1
		}
	}
}

// learn widens the incident's description to hold for one more finding.
func (in *tracked) learn(f record.Finding) {
	if standing(f.Kind) && in.OverAt.IsZero() {
		in.Kind, in.Evidence.Standing = f.Kind, true
	}
	if f.CausedBy == "" && (standing(f.Kind) || !standing(in.Finding.Kind)) {
		in.Finding, in.Class = f, f.Class
	}
	if standing(f.Kind) && f.TraceID == in.Opener.TraceID {
		in.Opener = f
	}
	if f.Severity == record.Error {
		in.Severity = f.Severity
	}
	if in.Agent != "" {
		in.Owner = f.Owner
	}
	if in.Quoted && !sameName(in.Field, f.Field) {
		in.Field = ""
	}
	if in.From == "" && in.Agent != "" {
		in.From, in.To = f.From, f.To
	}
	in.Receivers = including(in.Receivers, f.To, maxReceivers)
	in.Fingerprints = including(in.Fingerprints, f.Fingerprint, maxFingerprints)
}

func including(list []string, item string, most int) []string {
	if item == "" || len(list) >= most || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// fold counts a finding that only followed from the fault.
func (in *tracked) fold(f record.Finding) {
	c := Consequence{Kind: f.Kind, Agent: f.Agent, Field: f.Redacted().Field}
	i := slices.IndexFunc(in.Consequences, func(old Consequence) bool { return old.Kind == c.Kind && old.Agent == c.Agent && old.Field == c.Field })
	if i < 0 && len(in.Consequences) < maxConsequences {
		i, in.Consequences = len(in.Consequences), append(in.Consequences, c)
	}
	if i >= 0 {
		in.Consequences[i].Count++
	}
}

func (in *tracked) count(at time.Time, count, runs int) {
	in.Count, in.Runs = in.Count+count, in.Runs+runs
	in.Trend = tally(in.Trend, at, 24*time.Hour, maxDays, count, runs)
	in.Hours = tally(in.Hours, at, time.Hour, maxHours, count, runs)
}

// hit counts a run that shows the fault. One that was taken for clean has been counted as a run already.
func (in *tracked) hit(at time.Time, wasClean bool) {
	if wasClean {
		in.count(at, 1, 0)
	} else {
		in.count(at, 1, 1)
	}
	if at.Before(in.FirstSeen) {
		in.FirstSeen = at.UTC()
	}
	if in.OverAt.IsZero() {
		in.Evidence.hit()
	}
	if at.After(in.LastSeen) {
		in.LastSeen = at.UTC()
	}
}

// hold counts a run that could have shown the fault and did not. Runs that overtook each other count in their own order.
func (in *tracked) hold(r *run, prompt string) {
	switch {
	case r.End.Before(in.FirstSeen):
		return
	case r.End.Before(in.LastSeen):
		in.Evidence.Span++
	default:
		in.Evidence.hold(prompt)
	}
	in.count(r.End, 0, 1)
	if e := in.Evidence; e.OnFix == settledRuns && in.OverAt.IsZero() {
		in.notePrompt(PromptChange{Time: r.Start.UTC(), From: e.Tainted[len(e.Tainted)-1], To: e.Fix, TraceID: r.TraceIDs[0]})
	}
}

func (in *tracked) notePrompt(change PromptChange) {
	if n := len(in.Prompts); n > 0 && in.Prompts[n-1].To == change.To {
		in.Prompts[n-1].Finding = cmp.Or(in.Prompts[n-1].Finding, change.Finding)
		return
	}
	in.Prompts = latest(append(in.Prompts, change), maxPrompts)
}

// settle resolves the incident if the evidence is enough, and reports whether it did.
func (in *tracked) settle(at time.Time, traceID string) bool {
	if !in.OverAt.IsZero() || !in.provable() || in.Evidence.Held < in.Evidence.needed() {
		return false
	}
	if in.OverAt = at; in.Mute == nil {
		in.happen(Event{Type: EventResolved, Time: at, TraceID: traceID, Note: in.proof()})
	}
	return true
}
