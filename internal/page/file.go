package page

import (
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// What one file draws at most.
const (
	maxChainsInFile    = 300
	maxIncidentsInFile = 100
	maxFlowsInFile     = 10
)

// fileView is an index, and sheets of which the address picks one.
type fileView struct {
	Totals    totals
	Incidents []incidentLine
	Lines     []chainLine
	Flows     []choice

	IncidentSheets []incidentView
	ChainSheets    []chainView
	FlowSheets     []flowView
	// Undrawn counts the chains, and Unlisted the incidents, that are left out.
	Undrawn, Unlisted int
}

// Write writes chains and their incidents as one HTML file that needs nothing else.
func Write(w io.Writer, chains []record.Chain, incidents *incident.Tracker) error {
	l, known := links{incidents: incidents, sheets: map[string]string{}}, byTrace(chains)
	if len(chains) == 1 {
		return document{Title: "Agent handoffs"}.write(w, "chain", newChainView("chain", traced{Chain: chains[0]}, l))
	}
	var file fileView
	all := incidents.All()
	all, file.Unlisted = all[:min(len(all), maxIncidentsInFile)], max(len(all)-maxIncidentsInFile, 0)
	for _, in := range all {
		l.sheets[in.ID] = "#incident-" + in.ID
	}
	drawn := worthDrawing(chains, known, all)
	for i, t := range drawn {
		for _, id := range t.TraceIDs {
			l.sheets[id] = fmt.Sprint("#chain-", i+1)
		}
	}
	for i, t := range drawn {
		v := newChainView(fmt.Sprint("chain-", i+1), t, l)
		file.ChainSheets, file.Lines = append(file.ChainSheets, v), append(file.Lines, v.chainLine)
	}
	file.Undrawn = len(chains) - len(drawn)

	// A file is read at any later time, so nothing in it is "ago".
	var never time.Time
	file.Incidents = newIncidentLines(all, l, never, "")
	for _, in := range all {
		bad, good := samplesOf(in, func(s incident.Sample) (traced, bool) {
			if c := known[s.TraceID]; c != nil {
				return traced{Chain: *c}, true
			}
			return traced{}, false
		})
		file.IncidentSheets = append(file.IncidentSheets, newIncidentView(in, bad, good, l, never))
	}
	activities := incidents.Flow().Activities()
	for i, a := range activities[:min(len(activities), maxFlowsInFile)] {
		file.FlowSheets = append(file.FlowSheets, newFlowView(a, incident.Kept, 0, l))
		file.Flows = append(file.Flows, choice{Label: flowOf(a.Scope).Label, Href: fmt.Sprint("#flow-", i)})
	}
	file.Totals = totals{Totals: incidents.Totals(), Newest: moment{At: incidents.Latest()}}
	if slices.ContainsFunc(file.Lines, func(line chainLine) bool { return !line.FullyChecked() }) {
		file.Totals.UncheckedHref = "#unchecked"
	}
	return document{Title: "Agent handoffs"}.write(w, "file", file)
}

// worthDrawing chooses the chains that incidents point to, and then the worst. It returns them worst first.
func worthDrawing(chains []record.Chain, known map[string]*record.Chain, incidents []incident.Incident) []traced {
	samples := map[string]bool{}
	for _, in := range incidents {
		if len(in.Bad) > 0 {
			samples[in.Bad[0].ChainID] = true
		}
		if in.Good != nil {
			samples[in.Good.ChainID] = true
		}
	}
	var chosen, others []traced
	ranks := map[string]int{}
	for _, c := range chains {
		t := trace(c, known)
		if ranks[c.ID] = slices.Index([]verdict{flagged, tainted, blind, clean}, newChainLine(t, links{}).Verdict); samples[c.ID] {
			chosen = append(chosen, t)
		} else {
			others = append(others, t)
		}
	}
	worstFirst := func(a, b traced) int { return ranks[a.ID] - ranks[b.ID] }
	slices.SortStableFunc(others, worstFirst)
	chosen = append(chosen, others[:min(len(others), maxChainsInFile-len(chosen))]...)
	slices.SortStableFunc(chosen, worstFirst)
	return chosen
}
