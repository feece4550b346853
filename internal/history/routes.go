package history

import (
	"math"
	"slices"
	"unsafe"

	"github.com/batondiff/batondiff/internal/incident"
)

const (
	minRouteRuns = 50
	// The baseline is fixed at this size, so that a slow shift cannot carry it along.
	fixedRouteRuns = 5000
	maxRoutes      = 32
	// Work is followed from one route to another among this many.
	maxPairedRoutes = 6
	// Work that moves raises another route's share. The test for a fall is for a step that is left out.
	fallThreshold = 13
	// Fewer runs on a rare route may be one user's conversation.
	minShiftRuns = 4
	// Once a shift is proved, this much evidence says what else moved with it.
	hint = 3.0
	// An agent that keeps work is watched for at most this many runs, to see whose work it is.
	namingRuns = 24
)

// routes is where one agent sends its work.
type routes struct {
	// Runs counts those in which it sent any, which are all that Routes and Moves see.
	Runs   int      `json:"runs"`
	Routes []*route `json:"routes"`
	Moves  []*move  `json:"moves,omitempty"`
	// Kept sees every run. A hit is one in which the agent sent no work on.
	Kept route `json:"kept,omitzero"`

	// Shift is about the route Shifted, or about Kept if that is empty. One cause moves several shares, so there is one at a time.
	Shift   *shift `json:"shift,omitempty"`
	Shifted string `json:"shifted,omitempty"`
	// Blamed is the latest shift of another agent that was put down to this one.
	Blamed shiftRef `json:"blamed,omitzero"`
	// Accepted is the id of the shift after which these routes were learnt afresh.
	Accepted string `json:"accepted,omitempty"`
}

// route is one receiver. A hit is a run in which it got work.
type route struct {
	To       string `json:"to"`
	Baseline tally  `json:"baseline"`
	Rising   cusum  `json:"rising,omitzero"`
	Falling  cusum  `json:"falling,omitzero"`
	// Keeping and Passing count the runs since the agent seems to have begun to keep more work, or less.
	Keeping tally `json:"keeping,omitzero"`
	Passing tally `json:"passing,omitzero"`
	// AfterHit counts the runs that followed a hit, and Hit is true if the latest was one.
	AfterHit tally `json:"after_hit,omitzero"`
	Hit      bool  `json:"hit,omitempty"`
}

// move sees the runs that took just one of two routes, given by their places. A hit took To.
// Work that goes from one to the other shows sooner here than in either share.
type move struct {
	From     int   `json:"from"`
	To       int   `json:"to"`
	Baseline tally `json:"baseline"`
	Rising   cusum `json:"rising,omitzero"`
}

func (r *routes) bytes() int {
	const namesBytes = 256
	n := int(unsafe.Sizeof(*r)+unsafe.Sizeof(shift{})+unsafe.Sizeof(detour{})) + namesBytes + len(r.Moves)*(16+int(unsafe.Sizeof(move{})))
	for _, route := range r.Routes {
		n += 16 + int(unsafe.Sizeof(*route)) + len(route.To)
	}
	return n
}

func (r *routes) proven() bool { return max(r.Runs, r.Kept.Baseline.Runs) >= minRouteRuns/2 }

func (r *routes) route(to string) *route {
	if i := slices.IndexFunc(r.Routes, func(known *route) bool { return known.To == to }); i >= 0 {
		return r.Routes[i]
	}
	return nil
}

// riseThreshold rises from 7 to 10.1 with the baseline, as that of a field does, and with the log of
// the number of tests, so that false alarms do not.
func riseThreshold(runs, tests int) float64 {
	return max(7, 0.7+1.1*math.Log(float64(runs))) + math.Log(float64(tests))
}

func fall(before float64) float64 { return before / 2 }

// ease is rise for the misses.
func ease(before float64) float64 { return 1 - rise(1-before) }

// swing is the move that the test is tuned for.
func swing(before float64) float64 {
	const odds = 2.5
	return odds * before / (odds*before + 1 - before)
}

func (r *route) see(hit bool, runs int, falling func(float64) float64) {
	if runs >= minRouteRuns {
		r.Rising.expire()
		r.Falling.expire()
		r.Rising.add(hit, r.Baseline, rise)
		r.Falling.add(hit, r.Baseline, falling)
	}
	if runs < fixedRouteRuns {
		r.Baseline.add(hit)
		if r.Hit {
			r.AfterHit.add(hit)
		}
	}
	r.Hit = hit
}

// burstiness is how many runs tell as much as one independent run. It is above 1 where like requests
// come together, as the turns of a conversation do.
func (r *route) burstiness() float64 {
	const leastRuns, most = 20, 3
	if r.AfterHit.Runs < leastRuns || r.Baseline.misses().Hits < leastRuns {
		return 1
	}
	share := r.Baseline.share()
	// The correlation of one run with the next, less what chance gives.
	correlation := max(0, (r.AfterHit.share()-share)/(1-share)-1.5/math.Sqrt(float64(r.Baseline.Runs)))
	return min((1+correlation)/(1-correlation), most)
}

func (r *route) rose(threshold float64) bool {
	return r.Rising.Since.Hits >= minShiftRuns && r.Rising.Sum >= threshold*r.burstiness()
}

func (r *route) fell(threshold float64) bool {
	return r.Falling.Since.misses().Hits >= minShiftRuns && r.Falling.Sum >= threshold*r.burstiness()
}

// seeKept counts a run that was seen whole.
func (r *routes) seeKept(kept bool) {
	for _, route := range r.Routes {
		if r.Kept.Rising.Sum == 0 {
			route.Keeping = tally{}
		}
		if r.Kept.Falling.Sum == 0 {
			route.Passing = tally{}
		}
	}
	r.Kept.see(kept, r.Kept.Baseline.Runs, ease)
}

// seeSent counts a run in which the agent sent work on.
func (r *routes) seeSent(receivers []string) {
	for _, to := range receivers {
		if n := len(r.Routes); n < maxRoutes && r.route(to) == nil {
			r.Routes = append(r.Routes, &route{To: to, Baseline: tally{Runs: r.Runs}, Passing: tally{Runs: r.Kept.Falling.Since.misses().Hits}})
		}
	}
	for _, route := range r.Routes {
		route.see(slices.Contains(receivers, route.To), r.Runs, fall)
		route.Keeping.add(route.Hit)
		route.Passing.add(route.Hit)
	}
	r.pair()
	for _, m := range r.Moves {
		if from, to := r.Routes[m.From], r.Routes[m.To]; from.Hit != to.Hit {
			if m.Baseline.Runs >= minRouteRuns {
				m.Rising.expire()
				m.Rising.add(to.Hit, m.Baseline, swing)
			}
			if r.Runs < fixedRouteRuns {
				m.Baseline.add(to.Hit)
			}
		}
	}
	r.Runs = min(r.Runs+1, fixedRouteRuns)
}

// pair adds the moves that the routes lack, each beside its way back.
func (r *routes) pair() {
	for n := 1; n < min(len(r.Routes), maxPairedRoutes); n++ {
		for other := 0; len(r.Moves) < n*(n+1); other++ {
			r.Moves = append(r.Moves, &move{From: other, To: n}, &move{From: n, To: other})
		}
	}
}

// proof is a test that has found a shift.
type proof struct {
	*route
	test cusum
}

// find returns what the runs so far prove, or nil. sent is whether the agent sent work on in the latest.
func (r *routes) find(sent bool) *proof {
	// How much an agent keeps follows the requests more than its choice of route does, so it needs more evidence.
	const keptTests = 5
	switch kept, threshold := &r.Kept, riseThreshold(r.Kept.Baseline.Runs, keptTests); {
	case kept.rose(threshold):
		return r.keeps()
	case kept.fell(threshold) && sent && (r.most(fed) == nil || r.most(fed).Hit):
		return &proof{kept, kept.Falling}
	}
	p := r.findAmongRoutes()
	// The share of one route rises when the agent keeps the work of another.
	if p != nil && r.Kept.rose(hint) {
		return r.keeps()
	}
	return p
}

func (r *routes) keeps() *proof {
	if len(r.Routes) > 1 && r.Kept.Rising.Since.Runs < namingRuns && r.most(starved) == nil {
		return nil
	}
	return &proof{&r.Kept, r.Kept.Rising}
}

func (r *routes) findAmongRoutes() *proof {
	// A route that rises while no other falls is the less likely change.
	const alone = 0.5
	threshold := riseThreshold(r.Runs, len(r.Routes))
	for _, route := range r.Routes {
		if route.rose(threshold + alone) {
			return &proof{route, route.Rising}
		}
		if !route.fell(fallThreshold) {
			continue
		}
		// Where the work went says more than where it left.
		if gained := r.most(rising); gained != nil && gained.Hit && gained.rose(hint) {
			return &proof{gained, gained.Rising}
		}
		return &proof{route, route.Falling}
	}
	for _, m := range r.Moves {
		from, to := r.Routes[m.From], r.Routes[m.To]
		if to.rose(hint/2) && m.Rising.Sum >= threshold*max(from.burstiness(), to.burstiness()) {
			return &proof{to, to.Rising}
		}
	}
	return nil
}

func rising(r *route) float64  { return r.Rising.Sum }
func falling(r *route) float64 { return r.Falling.Sum }

func starved(r *route) float64 {
	return incident.Surprise(r.Keeping.misses().Hits, r.Keeping.Runs, r.Baseline.misses().Hits, r.Baseline.Runs)
}

func fed(r *route) float64 {
	return incident.Surprise(r.Passing.Hits, r.Passing.Runs, r.Baseline.Hits, r.Baseline.Runs)
}

// most returns the route with the most evidence of a kind, if that amounts to a hint.
func (r *routes) most(evidence func(*route) float64) (found *route) {
	for _, route := range r.Routes {
		if evidence(route) >= hint && (found == nil || evidence(route) > evidence(found)) {
			found = route
		}
	}
	return found
}

// unlearn takes a shift of about so many runs out of the baselines that it moved, and starts the tests anew.
func (r *routes) unlearn(runs int) {
	for _, route := range append(slices.Clip(r.Routes), &r.Kept) {
		moved := route.Rising
		if route.Falling.Sum > moved.Sum {
			moved = route.Falling
		}
		if 2*moved.Since.Runs >= runs {
			route.Baseline = moved.Before
		}
		route.Rising, route.Falling = cusum{}, cusum{}
	}
	for pair := range slices.Chunk(r.Moves, 2) {
		moved, back := pair[0], pair[len(pair)-1]
		if back.Rising.Sum > moved.Rising.Sum {
			moved, back = back, moved
		}
		if 4*moved.Rising.Since.Runs >= runs {
			moved.Baseline, back.Baseline = moved.Rising.Before, moved.Rising.Before.misses()
		}
		moved.Rising, back.Rising = cusum{}, cusum{}
	}
}
