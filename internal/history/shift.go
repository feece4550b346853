package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// shift is a change in one agent's routes, and who made it.
type shift struct {
	change
	// Agent is the one to blame, if that is the agent before this one. To is the receiver that findings name.
	Agent string       `json:"agent,omitempty"`
	Scope record.Scope `json:"scope,omitzero"`
	To    string       `json:"to,omitempty"`
	// Also says what else moved.
	Also   string  `json:"also,omitempty"`
	Edit   edit    `json:"edit,omitzero"`
	Detour *detour `json:"detour,omitempty"`
	// Follows is set for a shift that another explains. It is not reported.
	Follows shiftRef `json:"follows,omitzero"`
}

// shiftRef is a shift's id, and the key of the routes that hold it.
type shiftRef struct {
	Key string `json:"key"`
	ID  string `json:"id"`
}

// dispatch is what one agent did with its work in one run.
type dispatch struct {
	at    place
	agent string
	scope record.Scope
	// receivers is empty if it kept the work. whole is false if the run may hide a receiver.
	receivers []string
	whole     bool
	// sent is its first handoff, and given the first to it. Either may be nil.
	sent, given *edge
	summary     *record.Summary
}

func (d dispatch) key() string { return d.at.keyIn(d.scope, d.agent) }

// watchRoutes counts a closed chain once for each agent.
func (h *History) watchRoutes(at place, c *recentChain, s *record.Summary) {
	var agents []*dispatch
	named, unchecked := map[string]*dispatch{}, map[string]bool{}
	of := func(agent string, scope record.Scope) *dispatch {
		if named[agent] == nil {
			named[agent] = &dispatch{at: at, agent: agent, scope: scope, whole: s.Unchecked == "" && len(s.Gaps) == 0, summary: s}
			agents = append(agents, named[agent])
		}
		return named[agent]
	}
	for i := range s.Turns {
		of(s.Turns[i].Agent, s.Turns[i].Scope())
	}
	for i, e := range c.Edges {
		if e.Kind == "return" || e.Kind == "compaction" {
			continue
		}
		from := of(e.From, e.Scope)
		from.receivers, from.sent = append(from.receivers, e.To), cmp.Or(from.sent, &c.Edges[i])
		unchecked[e.From] = unchecked[e.From] || !e.Checked
		if to := named[e.To]; to != nil && to.sent == nil {
			to.given = cmp.Or(to.given, &c.Edges[i])
		}
	}
	for _, d := range agents {
		if unchecked[d.agent] || d.sent == nil && !d.whole {
			continue
		}
		// An agent that kept its work may send it on in a later part of the chain, which then counts for its routes alone.
		d.whole = d.whole && c.first("kept\x00"+d.agent)
		if d.sent == nil && !d.whole || d.sent != nil && !c.first("routes\x00"+d.agent) {
			continue
		}
		key := d.key()
		r := seeded(h.routes, key, func() string { return at.key(d.agent) })
		h.watchDispatch(r, *d)
		h.routes.put(key, r)
	}
}

func (h *History) watchDispatch(r *routes, d dispatch) {
	// While an agent stands blamed, its runs are the fault's, and nothing to learn from. A shift that
	// is no longer reported may never end, as its agent gets no work any more.
	if h.stands(r.Blamed) && d.summary.Start.Sub(h.routes.get(r.Blamed.Key).Shift.Reported) < 3*reminderInterval {
		h.watchStraight(r, d)
		return
	}
	if h.wasAccepted(r.Blamed) {
		*r = routes{}
	}
	r.Blamed = shiftRef{}
	if r.Shift != nil {
		h.release(r, d)
	}
	if r.Shift != nil {
		h.watchShift(r, d)
		return
	}
	if d.whole {
		r.seeKept(d.sent == nil)
	}
	if d.sent != nil {
		r.seeSent(d.receivers)
	}
	if p := r.find(d.sent != nil); p != nil {
		r.Shift, r.Shifted = r.describe(p, d), p.To
		f := r.finding(d)
		r.Shift.ID, r.Shift.Reported = f.ID, f.Time
		h.blame(r, p, d)
		r.unlearn(p.test.Since.Runs)
		h.reportShift(r, d)
	}
}

// release ends a shift that the user has accepted, or whose cause is gone.
func (h *History) release(r *routes, d dispatch) {
	cause := r.Shift.Follows
	switch {
	case cause.ID == "" && h.accepted(d.at, &r.Shift.change, r.finding(d)):
		*r = routes{Accepted: r.Shift.ID}
	case cause.ID == "" || h.stands(cause):
	case h.wasAccepted(cause):
		*r = routes{}
	default:
		r.Shift, r.Shifted = nil, ""
	}
}

func (h *History) stands(ref shiftRef) bool {
	if ref.ID == "" {
		return false
	}
	r := h.routes.get(ref.Key)
	return r != nil && r.Shift != nil && r.Shift.ID == ref.ID
}

func (h *History) wasAccepted(ref shiftRef) bool {
	return ref.ID != "" && getOrNew(h.routes, ref.Key).Accepted == ref.ID
}

func (h *History) watchShift(r *routes, d dispatch) {
	hit, counts := slices.Contains(d.receivers, r.Shifted), d.sent != nil
	if r.Shifted == "" {
		hit, counts = d.sent == nil, d.whole
	}
	s := r.Shift
	if s.Detour != nil && slices.Contains(d.receivers, s.Detour.To) {
		s.Detour.lasts(true)
	}
	switch {
	case !counts:
	case !s.lasts(hit) && (s.Detour == nil || s.Detour.Recovery > 0):
		if s.Follows.ID == "" {
			h.reportEnd(d.at, r.finding(d), fmt.Sprintf("%s in %v runs", r.subject(d), s.Held))
		}
		r.Shift, r.Shifted = nil, ""
	case hit == s.rose() && s.remind(r.finding(d).Time):
		h.reportShift(r, d)
	}
}

func (c *change) rose() bool { return c.Since.share() > c.Before.share() }

// describe names the receiver that a proof is about, and what moved with it.
func (r *routes) describe(p *proof, d dispatch) *shift {
	s := &shift{change: change{Before: p.test.Before, Since: p.test.Since}, To: p.To}
	lost, gained := r.most(falling), r.most(rising)
	if p.To == "" {
		lost, gained = r.most(starved), r.most(fed)
	}
	switch {
	case p.To == "" && !s.rose() && d.sent != nil:
		if s.To = d.receivers[0]; gained != nil {
			s.To = gained.To
		}
		s.Also = s.To + " gets more"
	case p.To == "" && len(r.Routes) == 1:
		s.To, s.Also = r.Routes[0].To, r.Routes[0].To+" gets less"
	case p.To == "" && lost == nil:
		const named = 4
		var usual []string
		for _, route := range r.Routes[:min(len(r.Routes), named)] {
			usual = append(usual, route.To)
		}
		s.Also = "less goes to " + strings.Join(usual, ", ")
	case s.rose() && lost != nil && lost != p.route:
		s.To, s.Also = cmp.Or(s.To, lost.To), lost.To+" gets less"
	case !s.rose() && gained != nil && gained != p.route:
		s.Also = gained.To + " gets more"
	}
	return s
}

// finding stands for the shift in this run. It has no message yet.
func (r *routes) finding(d dispatch) record.Finding {
	s := r.Shift
	agent, scope := d.agent, d.scope
	if s.Agent != "" {
		agent, scope = s.Agent, s.Scope
	}
	f := record.Finding{
		ID: findingID(record.RoutingShift, d.at.Chain, d.agent), Kind: record.RoutingShift, Severity: record.Warning, Reason: baselineReason,
		Agent: agent, From: agent, To: cmp.Or(s.To, r.Shifted), TraceID: d.at.Trace, SpanID: d.summary.RootSpanID, Time: d.summary.Start,
	}.In(scope)
	if i := slices.IndexFunc(d.summary.Turns, func(t record.Turn) bool { return t.Agent == agent }); i >= 0 {
		t := &d.summary.Turns[i]
		f.Owner, f.TraceID, f.SpanID, f.Time = t.Owner, t.TraceID, t.SpanID, t.Start
	}
	if e := d.sent; e != nil && s.Agent == "" {
		f.Owner, f.TraceID, f.SpanID, f.Time = e.Owner, e.Trace, e.FromSpan, e.Time
	}
	// The field only repeats the receiver, so users' mutes know the fingerprint without it.
	f.Fingerprint = record.Fingerprint(f)
	f.Field = f.To
	return f
}

func (r *routes) subject(d dispatch) string {
	if r.Shifted == "" {
		return d.agent + " passed no work on"
	}
	return d.agent + " sent work to " + r.Shifted
}

func (h *History) reportShift(r *routes, d dispatch) {
	s, f := r.Shift, r.finding(d)
	if s.Follows.ID != "" {
		return
	}
	f.Message = fmt.Sprintf("%s in %v runs; %v since", r.subject(d), s.Before, s.Since)
	if s.Also != "" {
		f.Message += ", and " + s.Also
	}
	if s.Agent != "" {
		f.Message = fmt.Sprintf("%s gives %s other work than it did: %s", s.Agent, d.agent, f.Message)
	}
	f.NextStep = fmt.Sprintf("Check whether the requests have changed, or how %s routes them.", f.Agent)
	if s.Edit.To != "" {
		f.Message += fmt.Sprintf(", after %s's prompt changed from %s to %s", f.Agent, s.Edit.From, s.Edit.To)
		f.Edit = h.promptEdit(d.at, f.Scope(), f.Agent, s.Edit)
		f.NextStep = reviewEdit(f.Edit)
	}
	f.NextStep += " " + s.howToAccept(f)
	h.report(d.at, f)
}
