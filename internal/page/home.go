package page

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// home is the list of incidents.
type home struct {
	Totals totals
	States []choice
	// State is as the address gives it, and Menus are the other filters.
	State string
	Menus []menu
	// Clear is set when a menu narrows the list.
	Clear string
	// Done is the incident that was just changed.
	Done  *incident.Incident
	Lines []incidentLine
	// First and Last number the lines among Total.
	First, Last, Total int
	Previous, Next     string
	// Live is true for a running collector, and Muted is its mutes for the contracts file.
	Live  bool
	Muted string
}

// totals say how much has been seen, so that a short list is not taken for good news.
type totals struct {
	incident.Totals
	Since string
	// Newest is the time of the newest run.
	Newest                              moment
	AllHref, FlaggedHref, UncheckedHref string
}

// menu is a filter.
type menu struct {
	Name, Label string
	Options     []choice
}

func newMenu[T ~string](name, label, chosen string, values []T) menu {
	m := menu{name, label, []choice{{Label: "Any " + strings.ToLower(label)}}}
	for _, v := range values {
		m.Options = append(m.Options, choice{Label: string(v), Value: string(v), Chosen: strings.EqualFold(string(v), chosen)})
	}
	if chosen != "" && !slices.ContainsFunc(m.Options, func(c choice) bool { return c.Chosen }) {
		m.Options = append(m.Options, choice{Label: chosen, Value: chosen, Chosen: true})
	}
	return m
}

// incidentLine is an incident as one line of a list.
type incidentLine struct {
	incident.Incident
	Href string
	// News is "new", "regressed", "unmuted", "growing" or empty.
	News  string
	Spark bars
	// Share is what a shifted route now gets.
	Share       string
	First, Last moment
	// Back is the query of the list that an act returns to, or empty for the incident's own view. There are no acts unless Live.
	Back string
	Live bool
}

func newIncidentLines(incidents []incident.Incident, l links, now time.Time, back string) []incidentLine {
	latest, lines := l.incidents.Latest(), make([]incidentLine, len(incidents))
	// One scale for the whole list, so that its trends can be compared.
	first := latest
	for _, in := range incidents {
		first = slices.MinFunc([]time.Time{first, in.FirstSeen}, time.Time.Compare)
	}
	w := trendWindow(first, latest, 14)
	for i, in := range incidents {
		lines[i] = incidentLine{
			Incident: in, Href: l.incident(in.ID), News: news(in, latest), Spark: faultBars(trendOf(in, w)),
			First: moment{in.FirstSeen, now}, Last: moment{in.LastSeen, now}, Back: back, Live: l.live,
		}
		if in.Kind == record.RoutingShift {
			route := incident.RouteFlow(hopsFrom(in.Agent, in, l, w), in.To, w)
			if lines[i].Spark = shareBars(route.Steps()); route.Had > 0 {
				lines[i].Share = percent(route.Latest().Arrived, route.Latest().Had)
			}
		}
	}
	return lines
}

func news(in incident.Incident, latest time.Time) string {
	if !in.Growing(latest) {
		return ""
	}
	for _, e := range slices.Backward(in.Events) {
		if e.Type.Alerts() && latest.Sub(e.Time) < 24*time.Hour {
			return strings.Replace(string(e.Type), string(incident.EventOpened), "new", 1)
		}
	}
	return "growing"
}

// Rated is false where no single run is good or bad, so that a share of runs says nothing.
func (l incidentLine) Rated() bool { return l.Kind != record.RoutingShift && l.Agent != "" }

const anyState = "all"

// ages are the choices of the filter by time.
var ages = []choice{{Label: "Last hour", Value: "1h"}, {Label: "Last 24 hours", Value: "24h"}, {Label: "Last 7 days", Value: "168h"}, {Label: "Last 30 days", Value: "720h"}}

func (h *Handler) loadHome(r *http.Request) (view, error) {
	query, now := r.URL.Query(), h.clock.Now()
	done := query.Get("done")
	query.Del("done")
	filter := incident.Filter{Service: query.Get("service"), Environment: query.Get("environment"), Agent: query.Get("agent"), Kind: record.Kind(query.Get("kind"))}
	v := home{State: strings.ToLower(query.Get("state")), Live: h.links.live}
	if v.State != anyState {
		filter.State = cmp.Or(incident.State(v.State), incident.Open)
	}
	age, ageErr := time.ParseDuration(cmp.Or(query.Get("seen"), "0"))
	page, pageErr := strconv.Atoi(cmp.Or(query.Get("page"), "1"))
	if err := errors.Join(filter.Validate(), ageErr, pageErr); err != nil {
		return view{}, badRequest{err}
	}
	if age > 0 {
		filter.Since = now.Add(-age)
	}

	state := filter.State
	filter.State = ""
	all, _ := h.incidents.List(filter)
	var chosen []incident.Incident
	for _, s := range append(slices.Clone(incident.States), "") {
		having := slices.DeleteFunc(slices.Clone(all), func(in incident.Incident) bool { return s != "" && in.State != s })
		name := cmp.Or(string(s), anyState)
		v.States = append(v.States, choice{Label: name, Value: number(len(having)), Chosen: s == state, Href: with("/", query, "state", name, "page", "")})
		if s == state {
			chosen = having
		}
	}
	if state == incident.Muted && slices.ContainsFunc(chosen, func(in incident.Incident) bool { return !in.Mute.InFile }) {
		v.Muted = incident.MutesYAML(chosen)
	}

	// The last line of a page may just have been muted, so a page past the end is the last.
	v.Total = len(chosen)
	page = max(min(page, (v.Total+pageLength-1)/pageLength), 1)
	v.First, v.Last = (page-1)*pageLength+1, min(page*pageLength, v.Total)
	v.Lines = newIncidentLines(chosen[v.First-1:v.Last], h.links, now, cmp.Or(query.Encode(), "state=open"))
	if in, err := h.incidents.Get(done); err == nil {
		v.Done = &in
	}
	if page > 1 {
		v.Previous = with("/", query, "page", strconv.Itoa(page-1))
	}
	if v.Last < v.Total {
		v.Next = with("/", query, "page", strconv.Itoa(page+1))
	}

	v.Menus = menusOf(h.incidents.Facets(), filter, query.Get("seen"))
	if filter != (incident.Filter{}) {
		v.Clear = address("/", "state", v.State)
	}
	v.Totals = totals{
		Totals: h.incidents.Totals(), Since: "in the ledger", Newest: moment{h.incidents.Latest(), now},
		AllHref: "/chains", FlaggedHref: "/chains?verdict=flagged", UncheckedHref: "/chains?verdict=unchecked",
	}
	if v.Live {
		v.Totals.Since = "since the collector started"
	}
	if v.Totals.Newest.At.IsZero() && v.Totals.Chains == 0 {
		return view{template: "welcome", data: map[string]bool{"Live": v.Live, "Ledger": h.ledger != nil}, reload: 5}, nil
	}
	return view{template: "home", data: v, title: fmt.Sprintf("Incidents (%s open)", v.States[0].Value)}, nil
}

func menusOf(facets incident.Facets, filter incident.Filter, seen string) []menu {
	age := menu{"seen", "Last seen", []choice{{Label: "Any time"}}}
	for _, c := range ages {
		c.Chosen = c.Value == seen
		age.Options = append(age.Options, c)
	}
	menus := []menu{
		newMenu("service", "Service", filter.Service, facets.Services),
		newMenu("environment", "Environment", filter.Environment, facets.Environments),
		newMenu("agent", "Agent", filter.Agent, facets.Agents),
		newMenu("kind", "Kind", string(filter.Kind), facets.Kinds),
		age,
	}
	return slices.DeleteFunc(menus, func(m menu) bool { return len(m.Options) == 1 })
}
