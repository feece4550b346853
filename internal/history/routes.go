package history

import (
	"fmt"
	"math"
	"slices"
	"unsafe"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	minRouteRuns = 50
	// The baseline is fixed at this size, so that a slow shift cannot carry it along.
	fixedRouteRuns = 5000
	maxRoutes      = 32
	// Work that moves raises another route's share. The test for a fall is for a step that is left out.
	fallThreshold = 13
)

// routes is where one agent sends its work.
type routes struct {
	Runs   int      `json:"runs"`
	Routes []*route `json:"routes"`
	// Shift is about the route Shifted. One cause moves several shares, so there is one at a time.
	Shift   *change `json:"shift,omitempty"`
	Shifted string  `json:"shifted,omitempty"`
}

// route is one receiver. A hit is a run in which it got work.
type route struct {
	To       string `json:"to"`
	Baseline tally  `json:"baseline"`
	Rising   cusum  `json:"rising,omitzero"`
	Falling  cusum  `json:"falling,omitzero"`
}

func (r *routes) bytes() int {
	n := int(unsafe.Sizeof(*r) + unsafe.Sizeof(change{}))
	for _, route := range r.Routes {
		n += 16 + int(unsafe.Sizeof(*route)) + len(route.To)
	}
	return n
}

func (r *routes) proven() bool { return r.Runs >= minRouteRuns/2 }

// riseThreshold rises from 6.5 to 8.6 with the baseline, as that of a field does, and with the log of
// the number of routes, so that false alarms do not.
func (r *routes) riseThreshold() float64 {
	return max(6.5, 2.6+0.7*math.Log(float64(r.Runs))) + math.Log(float64(len(r.Routes)))
}

func fall(before float64) float64 { return before / 2 }

// see counts a run outside any shift, and reports whether it shows a new one.
func (r *routes) see(receivers []string) bool {
	for _, to := range receivers {
		if len(r.Routes) < maxRoutes && !slices.ContainsFunc(r.Routes, func(known *route) bool { return known.To == to }) {
			r.Routes = append(r.Routes, &route{To: to, Baseline: tally{Runs: r.Runs}})
		}
	}
	rising := r.riseThreshold()
	for _, route := range r.Routes {
		hit := slices.Contains(receivers, route.To)
		if r.Runs >= minRouteRuns {
			route.Rising.add(hit, route.Baseline, rise)
			route.Falling.add(hit, route.Baseline, fall)
		}
		if r.Runs < fixedRouteRuns {
			route.Baseline.add(hit)
		}
	}
	r.Runs = min(r.Runs+1, fixedRouteRuns)
	for _, route := range r.Routes {
		switch {
		case route.Rising.Sum >= rising:
			r.begin(route, route.Rising)
		case route.Falling.Sum >= fallThreshold:
			r.begin(route, route.Falling)
		default:
			continue
		}
		return true
	}
	return false
}

// begin starts a shift, and takes its runs out of the baselines of the routes that it moved.
func (r *routes) begin(shifted *route, test cusum) {
	r.Shift, r.Shifted = &change{Before: test.Before, Since: test.Since}, shifted.To
	for _, route := range r.Routes {
		moved := route.Rising
		if route.Falling.Sum > moved.Sum {
			moved = route.Falling
		}
		if 2*moved.Since.Runs >= test.Since.Runs {
			route.Baseline = moved.Before
		}
		route.Rising, route.Falling = cusum{}, cusum{}
	}
}

// watchRoutes counts a closed chain once for each agent that passed work on.
func (h *History) watchRoutes(at place, c *recentChain) {
	sent := map[string][]edge{}
	var senders []string
	for _, e := range c.Edges {
		if e.Kind == "return" || e.Kind == "compaction" {
			continue
		}
		if sent[e.From] == nil {
			senders = append(senders, e.From)
		}
		sent[e.From] = append(sent[e.From], e)
	}
	for _, sender := range senders {
		if slices.ContainsFunc(sent[sender], func(e edge) bool { return !e.Checked }) || !c.first("routes\x00"+sender) {
			continue
		}
		key := at.key(sender)
		r := getOrNew(h.routes, key)
		h.watchSender(at, r, sent[sender])
		h.routes.put(key, r)
	}
}

func (h *History) watchSender(at place, r *routes, sent []edge) {
	if r.Shift != nil && h.accepted(r.Shift) {
		*r = routes{}
	}
	var receivers []string
	for _, e := range sent {
		receivers = append(receivers, e.To)
	}
	first := sent[0]
	id := findingID(record.RoutingShift, first.Trace, first.ID)
	switch {
	case r.Shift == nil:
		if !r.see(receivers) {
			return
		}
		r.Shift.ID, r.Shift.Reported = id, first.Time
	case !r.Shift.lasts(slices.Contains(receivers, r.Shifted)):
		r.Shift, r.Shifted = nil, ""
		return
	case !r.Shift.remind(first.Time):
		return
	}
	h.report(at, record.Finding{
		ID: id, Kind: record.RoutingShift, Severity: record.Warning, Reason: baselineReason,
		Agent: first.From, Owner: first.Owner, From: first.From, To: r.Shifted,
		TraceID: first.Trace, SpanID: first.FromSpan, Time: first.Time,
		Message:  fmt.Sprintf("%s sent work to %s in %v runs; %v since", first.From, r.Shifted, r.Shift.Before, r.Shift.Since),
		NextStep: fmt.Sprintf("Check whether the requests have changed, or how %s routes them. %s", first.From, r.Shift.howToAccept()),
	})
}
