package page

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// maxHops is how many hops one view of the flow has.
const maxHops = 12

// flowView is the flow of one service.
type flowView struct {
	Name            string
	Scopes, Lengths []choice
	From, Until     time.Time
	Hops            []flowHop
	Previous, Next  string
	Grafana         string
	// Unshown counts the hops that a file leaves out.
	Unshown int
}

// flowHop has a row for each field that only sometimes arrives. The others have no trend to draw.
type flowHop struct {
	incident.HopFlow
	Href, UncheckedHref string
	Axis                flowAxis
	Rows                []flowStrip
	Never, Always       []incident.FieldFlow
}

// Unchecked counts the handoffs that are in no field's share.
func (h flowHop) Unchecked() int { return h.Had - h.Arrived }

// shownRows are drawn at once, with all that moved.
const shownRows = 8

// Shown are the rows that need no click.
func (h flowHop) Shown() []flowStrip {
	n := min(len(h.Rows), shownRows)
	for n < len(h.Rows) && len(h.Rows[n].Row.Moves) > 0 {
		n++
	}
	return h.Rows[:n]
}

// Folded are the others.
func (h flowHop) Folded() []flowStrip { return h.Rows[len(h.Shown()):] }

// flowAxis is the time of a hop's rows, with its sender's new prompts.
type flowAxis struct {
	From, Until string
	Prompts     []mark
	// Events are those of an incident that has no other timeline.
	Events []mark
}

type flowRow struct {
	incident.FieldFlow
	Bars bars
	// Levels tell the moves, as in "100% → 64% from Mar 4 12:00".
	Levels string
	// Fell is true if the share is now lower than at first.
	Fell bool
	// Incident is the address of one about the field.
	Incident string
}

func newFlowRow(f incident.FieldFlow) flowRow {
	row := flowRow{FieldFlow: f, Bars: shareBars(f.Steps())}
	for i, m := range f.Moves {
		if i == 0 {
			row.Levels = percent(m.Before.Arrived, m.Before.Had)
		}
		row.Levels += fmt.Sprintf(" → %s from %s", percent(m.After.Arrived, m.After.Had), moment{At: m.At})
		row.Fell = m.After.Rate() < f.Moves[0].Before.Rate()-incident.LeastMove
	}
	return row
}

func axisOf(hop incident.HopFlow, w incident.Window) flowAxis {
	axis := flowAxis{From: stepName(w, 0), Until: stepName(w, w.Steps)}
	// A version that is new in most runs is one that could not be told from what varies by request.
	const mostPrompts = 8
	for _, p := range hop.Prompts {
		if len(hop.Prompts) <= mostPrompts {
			axis.Prompts = append(axis.Prompts, mark{X: place(w, p.At), Label: fmt.Sprintf("%s from %s", p.Version, moment{At: p.At})})
		}
	}
	return axis
}

// flowOf leads to the flow of a scope.
func flowOf(scope record.Scope) choice {
	name := strings.TrimSuffix(cmp.Or(scope.Service, "(no service name)")+", "+scope.Environment, ", ")
	return choice{Label: name, Href: address("/flow", "service", cmp.Or(scope.Service, " "), "environment", scope.Environment)}
}

var lengths = []choice{{Label: "24 hours", Value: "24h"}, {Label: "7 days", Value: "168h"}, {Label: "14 days"}}

func (h *Handler) loadFlow(r *http.Request) (view, error) {
	query, activities := r.URL.Query(), h.incidents.Flow().Activities()
	length, err := time.ParseDuration(cmp.Or(query.Get("last"), incident.Kept.String()))
	if err != nil || length < incident.Period {
		return view{}, badRequest{fmt.Errorf("%.40q is no length of an hour or more, such as 24h", query.Get("last"))}
	}
	chosen := 0
	if query.Has("service") {
		wanted := record.Scope{Service: strings.TrimSpace(query.Get("service")), Environment: query.Get("environment")}
		chosen = slices.IndexFunc(activities, func(a incident.Activity) bool { return a.Scope == wanted })
	}
	var v flowView
	if chosen >= 0 && chosen < len(activities) {
		page := 1
		_, _ = fmt.Sscan(query.Get("page"), &page) // Anything else is the first.
		page = min(max(page, 1), maxListed*maxHops)
		if v = newFlowView(activities[chosen], length, (page-1)*maxHops, h.links); v.Unshown > 0 {
			v.Next, v.Unshown = with("/flow", query, "page", fmt.Sprint(page+1)), 0
		}
		if page > 1 {
			v.Previous = with("/flow", query, "page", fmt.Sprint(page-1))
		}
		for _, c := range lengths {
			c.Chosen, c.Href = c.Value == query.Get("last"), with("/flow", query, "last", c.Value, "page", "")
			v.Lengths = append(v.Lengths, c)
		}
	}
	for i, a := range activities {
		c := flowOf(a.Scope)
		c.Chosen = i == chosen
		v.Scopes = append(v.Scopes, c)
	}
	return view{template: "flow", data: v}, nil
}

func newFlowView(a incident.Activity, length time.Duration, skipped int, l links) flowView {
	w := a.Window(length, l.incidents.Latest())
	v := flowView{Name: flowOf(a.Scope).Label, From: w.From, Until: w.Start(w.Steps), Grafana: l.dashboard("flow", "var-service", a.Service, "var-environment", a.Environment)}
	hops := incident.SummarizeFlow(l.incidents.Flow().Counts(w, func(k incident.FlowKey) bool { return k.Scope == a.Scope }), w)
	hops = hops[min(skipped, len(hops)):]
	hops, v.Unshown = hops[:min(len(hops), maxHops)], max(len(hops)-maxHops, 0)
	incidents, _ := l.incidents.List(incident.Filter{Service: a.Service, Environment: a.Environment})
	for _, hop := range hops {
		shown := flowHop{HopFlow: hop, Axis: axisOf(hop, w)}
		if l.served() {
			shown.Href = address("/chains", "from", hop.From, "to", hop.To)
			shown.UncheckedHref = address("/chains", "from", hop.From, "to", hop.To, "verdict", "unchecked")
		}
		for _, f := range hop.Fields {
			switch f.Arrived {
			case 0:
				shown.Never = append(shown.Never, f)
			case f.Had:
				shown.Always = append(shown.Always, f)
			default:
				row := newFlowRow(f)
				if i := slices.IndexFunc(incidents, func(in incident.Incident) bool {
					return in.Scope() == a.Scope && in.From == hop.From && in.To == hop.To && in.Field == f.Name
				}); i >= 0 {
					row.Incident = l.incident(incidents[i].ID)
				}
				shown.Rows = append(shown.Rows, flowStrip{Row: row, Axis: shown.Axis})
			}
		}
		v.Hops = append(v.Hops, shown)
	}
	return v
}
