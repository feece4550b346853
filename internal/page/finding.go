package page

import (
	"fmt"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// finding is a finding with what its card shows besides.
type finding struct {
	record.Finding
	// Rounds are the turns or calls of a loop.
	Rounds []round
	// Incident is the one that it belongs to, as far as that is known and can be linked to.
	Incident     *incident.Incident
	IncidentHref string
	// Live is true if that incident can be muted there. If not, the card has a mute for the contracts file.
	Live bool
}

// round is one repeat, in the chain's turn of that Number, which is the agent's Visit.
type round struct {
	Number, Visit int
	Agent, Tool   string
	Time          time.Time
}

func newFinding(f record.Finding, turns []record.Turn) *finding {
	shown := &finding{Finding: f}
	if len(f.Repeats) == 0 {
		return shown
	}
	for _, t := range numbered(turns) {
		if slices.Contains(f.Repeats, t.SpanID) && f.Reason != "tool" {
			shown.Rounds = append(shown.Rounds, round{t.Number, t.Visit, t.Agent, "", t.Start})
		}
		for _, call := range t.Tools {
			if slices.Contains(f.Repeats, call.SpanID) && f.Reason == "tool" {
				shown.Rounds = append(shown.Rounds, round{t.Number, t.Visit, t.Agent, call.Name, call.Time})
			}
		}
	}
	return shown
}

func (f *finding) link(tenant string, l links) *finding {
	if f.Severity == record.Info {
		return f
	}
	if in, ok := l.incidents.IncidentOf(tenant, f.Finding); ok {
		f.Incident, f.IncidentHref, f.Live = &in, l.incident(in.ID), l.live
	}
	return f
}

// Labels say what Before and After are.
func (f *finding) Labels() [2]string {
	switch {
	case f.Kind == record.Loop && f.Reason == "tool":
		return [2]string{"Request", "Result"}
	case f.Kind == record.Loop:
		return [2]string{"It said", "Then again"}
	case f.Kind == record.SwallowedError, f.Kind == record.ToolFailure:
		return [2]string{"Error", "It said"}
	}
	return [2]string{"Before", "After"}
}

// Mute is an item for the mutes of a contracts file. Any number of them can stand under that one key.
func (f *finding) Mute() string {
	return fmt.Sprintf("  - fingerprint: %q\n    reason: say why this is fine", f.Fingerprint)
}
