package page

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// flowStrip is one row of the flow. It has a Title where it stands alone.
type flowStrip struct {
	Title string
	Row   flowRow
	Axis  flowAxis
	Href  string
}

// hopsFrom returns an agent's hops in an incident's scope, with no field but the incident's.
func hopsFrom(agent string, in incident.Incident, l links, w incident.Window) []incident.HopFlow {
	return incident.SummarizeFlow(l.incidents.Flow().Counts(w, func(k incident.FlowKey) bool {
		return k.Scope == in.Scope() && k.From == agent && (k.Field == "" || k.Field == in.Field && k.To == in.To)
	}), w)
}

// stripsOf finds an incident's field or route in the flow.
func stripsOf(in incident.Incident, l links) (strips []flowStrip) {
	activities := l.incidents.Flow().Activities()
	i := slices.IndexFunc(activities, func(a incident.Activity) bool { return a.Scope == in.Scope() })
	if i < 0 {
		return nil
	}
	w := activities[i].Window(incident.Kept, l.incidents.Latest())
	hops := hopsFrom(in.Agent, in, l, w)
	switch at := slices.IndexFunc(hops, func(h incident.HopFlow) bool { return h.To == in.To }); {
	case at < 0:
		return nil
	case in.Kind == record.RoutingShift:
		strips = []flowStrip{routeStrip(in, hops, hops[at], w)}
		// Work that was sent to the wrong agent shows best in where that one passes it on.
		const most = 3
		onward := hopsFrom(in.To, in, l, w)
		for _, hop := range onward[:min(len(onward), maxHops)] {
			if strip := routeStrip(in, onward, hop, w); len(strip.Row.Moves) > 0 && len(strips) < most {
				strips = append(strips, strip)
			}
		}
	case len(hops[at].Fields) > 0:
		strips = []flowStrip{{Title: "Share of handoffs in which it reaches " + in.To, Row: newFlowRow(hops[at].Fields[0]), Axis: axisOf(hops[at], w)}}
	default:
		return nil
	}
	if l.served() {
		strips[0].Href = flowOf(in.Scope()).Href
	}
	return strips
}

func routeStrip(in incident.Incident, hops []incident.HopFlow, hop incident.HopFlow, w incident.Window) flowStrip {
	strip := flowStrip{Title: fmt.Sprintf("Share of the handoffs from %s that go to", hop.From), Row: newFlowRow(incident.RouteFlow(hops, hop.To, w)), Axis: axisOf(hop, w)}
	strip.Row.Fell = false
	for _, e := range in.Events {
		if _, inside := w.Index(e.Time); inside && e.TraceID != "" {
			strip.Axis.Events = append(strip.Axis.Events, mark{X: place(w, e.Time), Label: string(e.Type), Class: string(e.Type)})
		}
	}
	return strip
}
