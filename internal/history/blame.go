package history

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

// blame decides whether a new shift is the agent's own doing, or that of the agent that gives it its work.
func (h *History) blame(r *routes, p *proof, d dispatch) {
	s := r.Shift
	// An edit explains a shift that began about when it did, which is known only roughly.
	const slack = 20
	runs := 2*s.Since.Runs + slack
	if p.To != "" {
		runs = int(float64(runs) / (1 - r.Kept.Baseline.chance()))
	}
	s.Edit = h.editWithin(d.key(), runs)
	if s.Edit.To != "" || d.given == nil || d.given.From == d.agent {
		return
	}
	key := d.at.keyIn(d.given.Scope, d.given.From)
	giver := h.routes.get(key)
	switch {
	case giver == nil || giver.route(d.agent) == nil && giver.Shift == nil:
	case giver.Shift != nil:
		s.Follows = cmp.Or(giver.Shift.Follows, shiftRef{key, giver.Shift.ID})
	case h.stands(giver.Blamed):
		s.Follows = giver.Blamed
	default:
		toAgent := giver.route(d.agent)
		edit := h.editWithin(key, int(float64(runs)/toAgent.Baseline.chance()))
		detour := d.relays(giver, s.To)
		if detour {
			s.Detour = newDetour(r, giver.route(s.To))
		}
		if detour || edit.To != "" || max(rising(toAgent), falling(toAgent)) >= hint {
			s.Agent, s.Scope, s.To, s.Edit, s.Also = d.given.From, d.given.Scope, d.agent, edit, ""
			giver.unlearn(s.Since.Runs)
			giver.Blamed = shiftRef{d.key(), s.ID}
			h.routes.put(key, giver)
		}
	}
}

// relays reports whether the agent passed on work that its giver used to send straight to that receiver.
func (d dispatch) relays(giver *routes, to string) bool {
	direct := giver.route(to)
	if direct == nil || direct.Baseline.Hits < minShiftRuns || !slices.Contains(d.receivers, to) {
		return false
	}
	worked := slices.ContainsFunc(d.summary.Turns, func(t record.Turn) bool { return t.Agent == d.agent && len(t.Tools) > 0 })
	return !worked || falling(direct) >= hint
}

// detour sees the runs in which the giver's work reached a receiver. A hit went through the agent between.
// It shows a fix far sooner than that agent's own routes, which may see few runs once the fix is in.
type detour struct {
	change
	To string `json:"to"`
}

func newDetour(between *routes, direct *route) *detour {
	before, since := between.Shift.Before.Hits, between.Shift.Since.Hits
	if via := between.route(direct.To); between.Shifted == "" && via != nil {
		before, since = via.Baseline.Hits-min(via.Passing.Hits, via.Baseline.Hits), via.Passing.Hits
	}
	// How much still goes straight is not known yet, so half is assumed.
	since = max(since, minShiftRuns)
	return &detour{To: direct.To, change: change{
		Before: tally{Runs: direct.Baseline.Hits + before, Hits: before}, Since: tally{Runs: 2 * since, Hits: since},
	}}
}

// watchStraight ends the shift that was put down to an agent, once its work takes no detour any more.
func (h *History) watchStraight(giver *routes, d dispatch) {
	r := h.routes.get(giver.Blamed.Key)
	way := r.Shift.Detour
	if way == nil || !slices.Contains(d.receivers, way.To) {
		return
	}
	if !way.lasts(false) {
		h.reportEnd(d.at, r.finding(d), fmt.Sprintf("%s's work for %s went straight there in %v runs", d.agent, way.To, way.Held.misses()))
		r.Shift, r.Shifted = nil, ""
	}
	h.routes.put(giver.Blamed.Key, r)
}
