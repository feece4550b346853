package report

import (
	"fmt"
	"strings"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	minutes = "2006-01-02 15:04"
	// eventsShown keeps the line of an incident with a long past readable.
	eventsShown = 4
)

// IncidentsText gives a count by state, and then each incident with its evidence.
func IncidentsText(incidents []incident.Incident, opts TextOptions) string {
	counts := map[incident.State]int{}
	for _, in := range incidents {
		counts[in.State]++
	}
	var parts []string
	for _, state := range incident.States {
		if counts[state] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[state], state))
		}
	}
	if len(parts) == 0 {
		return "No incidents.\n"
	}
	text := Count(len(incidents), "incident") + ": " + strings.Join(parts, ", ") + "\n"
	for _, in := range incidents {
		text += "\n" + incidentText(in, opts)
	}
	return text
}

// SeenText says how much a list of incidents rests on.
func SeenText(seen incident.Totals) string {
	switch {
	case seen.Chains == 0:
		return "No chain has been seen since the start.\n"
	case seen.Unchecked > 0:
		return fmt.Sprintf("%s since the start: %d flagged, %d not checked in full\n", Count(seen.Chains, "chain"), seen.Flagged, seen.Unchecked)
	}
	return fmt.Sprintf("%s since the start: %d flagged\n", Count(seen.Chains, "chain"), seen.Flagged)
}

func incidentText(in incident.Incident, opts TextOptions) string {
	t := chainText{TextOptions: opts, written: map[string]bool{}}
	t.WriteString(StateText(in, opts))
	seen := fmt.Sprintf("%s, last at %s UTC", Count(in.Count, "run"), in.LastSeen.Format(minutes))
	if in.Kind == record.RoutingShift {
		seen = "last reported at " + in.LastSeen.Format(minutes) + " UTC"
	} else if in.Runs > in.Count {
		seen = fmt.Sprintf("%d of %s, last at %s UTC", in.Count, Count(in.Runs, "run"), in.LastSeen.Format(minutes))
	}
	t.detail(1, "seen:   ", seen)
	t.detail(1, "events: ", joined(in.Events[max(0, len(in.Events)-eventsShown):], ", ", func(e incident.Event) string {
		return string(e.Type) + " " + e.Time.Format(minutes)
	}))
	t.detail(1, "proof:  ", proofText(in))
	t.finding(1, "", in.Finding)
	t.detail(1, "led to: ", joined(in.Consequences, ", ", func(c incident.Consequence) string {
		return fmt.Sprintf("%s in %s (%d)", strings.TrimSpace(string(c.Kind)+" "+c.Field), c.Agent, c.Count)
	}))
	if len(in.Bad) > 0 {
		t.detail(1, "bad:    ", "trace "+in.Bad[0].TraceID)
	}
	if in.Good != nil {
		t.detail(1, "good:   ", "trace "+in.Good.TraceID)
	}
	if in.State == incident.Open {
		t.detail(1, "next step: ", in.NextStep)
	}
	return t.String()
}

// StateText gives an incident, and its mute, on one line.
func StateText(in incident.Incident, opts TextOptions) string {
	return opts.headline(in, string(in.State), in.State) + record.Printable(muteText(in.Mute)) + "\n"
}

// EventText gives one line for a change of an incident's state.
func EventText(in incident.Incident, e incident.Event, opts TextOptions) string {
	state := incident.Open
	if !e.Type.Alerts() {
		state = incident.State(e.Type)
	}
	line := opts.headline(in, string(e.Type), state)
	if e.Note != "" {
		line += ": " + record.Printable(e.Note)
	}
	return line + "\n"
}

func (o TextOptions) headline(in incident.Incident, word string, state incident.State) string {
	colors := map[incident.State]color{incident.Open: red, incident.Resolved: green, incident.Muted: dim}
	line := "incident " + record.Printable(in.ID) + " " + o.paint(colors[state], record.Printable(word)) + ": " + o.paint(bold, record.Printable(in.Title))
	if where := strings.Trim(in.Where()+", "+in.Tenant, ", "); where != "" {
		line += " " + o.paint(dim, "("+record.Printable(where)+")")
	}
	return line
}

func muteText(m *incident.Mute) string {
	switch {
	case m == nil:
		return ""
	case m.InFile:
		return " by the contracts file: " + m.Reason
	case m.Until.IsZero():
		return " for good: " + m.Reason
	}
	return " until " + m.Until.UTC().Format(minutes) + " UTC: " + m.Reason
}

func proofText(in incident.Incident) string {
	if in.State == incident.Open && in.Proof != "" && in.Needed > in.Held {
		return fmt.Sprintf("%s; %d more resolve it", in.Proof, in.Needed-in.Held)
	}
	return in.Proof
}
