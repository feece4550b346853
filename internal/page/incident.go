package page

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
)

// incidentView is all about one incident.
type incidentView struct {
	incidentLine
	Timeline timeline
	// Activity has the newest first.
	Activity []happening
	// Flow is the share of runs in which the field arrives, or the route is taken, also before the incident.
	Flow       []flowStrip
	Comparison comparison
	// Picture is that of the bad run, if it has something to show.
	Picture *picture
	Guard   safeguard
	Chains  chainList
	// Elsewhere leads to the user's own tools, and Unlinked is true if a served page knows of none.
	Elsewhere []choice
	Unlinked  bool
}

// timeline is the runs over time, with what happened.
type timeline struct {
	Bars bars
	// Most is the height of the scale, in runs for each Step.
	Most         int
	Step         string
	Steps        []mark
	StepWidth    string
	Ticks, Marks []mark
}

// happening is an event of an incident, or a change of its agent's prompt.
type happening struct {
	When moment
	// What is an incident.EventType or "prompt".
	What string
	Note string
	Href string
	Edit *record.PromptEdit
	// Number is that of a prompt's mark on the timeline.
	Number int
}

func (h *Handler) loadIncident(r *http.Request) (view, error) {
	in, err := h.incidents.Get(r.PathValue("id"))
	if err != nil {
		return view{}, err
	}
	bad, good := samplesOf(in, func(s incident.Sample) (traced, bool) {
		t, err := h.archive.chain(r.Context(), s.TraceID)
		return t, err == nil
	})
	v := newIncidentView(in, bad, h.closest(r.Context(), in, good), h.links, h.clock.Now())
	v.Chains = h.newestOf(r.Context(), in)
	return view{template: "incident", data: v, title: in.Title}, nil
}

// samplesOf loads the latest run with the fault that is still there, and the one without.
func samplesOf(in incident.Incident, load func(incident.Sample) (traced, bool)) (bad, good *traced) {
	for _, sample := range in.Bad {
		if t, ok := load(sample); ok {
			bad = &t
			break
		}
	}
	if in.Good != nil {
		if t, ok := load(*in.Good); ok {
			good = &t
		}
	}
	return bad, good
}

// closest replaces a good run that did not take the incident's hop with one that did, if one is at hand.
func (h *Handler) closest(ctx context.Context, in incident.Incident, good *traced) *traced {
	took := func(t *traced) bool { return len(rowsOn(t.Chain, in.Finding)) > 0 }
	if in.Kind == record.RoutingShift || in.Finding.HandoffID == "" || good != nil && took(good) {
		return good
	}
	const tried = 10
	list, _ := h.archive.list(ctx, ledger.Filter{From: in.Finding.From, To: in.Finding.To}, "", tried) // The first will do, then.
	for _, t := range list.chains {
		sameScope := t.Tenant == in.Tenant && t.ScopeOf(in.Agent) == in.Scope()
		if sameScope && took(&t) && !fateIn(t.Chain, in.Finding, in.Field).Bad && newChainLine(t, h.links).Verdict == clean {
			return &t
		}
	}
	return good
}

// newestOf does without the list while the ledger is down, since the incident must still be shown and muted.
func (h *Handler) newestOf(ctx context.Context, in incident.Incident) chainList {
	const shown = 5
	list, err := h.archive.list(ctx, membersOf(in), "", shown)
	if err != nil {
		return chainList{}
	}
	chains := chainList{Lines: h.linesOf(list)}
	if list.next != "" {
		chains.Older = address("/chains", "incident", in.ID)
	}
	return chains
}

func newIncidentView(in incident.Incident, bad, good *traced, l links, now time.Time) incidentView {
	v := incidentView{incidentLine: newIncidentLines([]incident.Incident{in}, l, now, "")[0], Activity: activityOf(in, l, now), Flow: stripsOf(in, l)}
	v.Timeline = newTimeline(in, v.Activity, l.incidents.Latest())
	v.Comparison, v.Guard = compare(in, bad, good, l), safeguardOf(in, good)
	if bad != nil && l.served() {
		if chain := newChainView("bad", *bad, l); !chain.Picture.Aside && len(chain.Picture.Columns) > 1 {
			v.Picture = &chain.Picture
		}
	}
	if len(in.Bad) > 0 {
		v.Elsewhere = append(v.Elsewhere, choice{Label: "Open the trace", Href: l.trace(in.Bad[0].TraceID)})
	}
	v.Elsewhere = append(v.Elsewhere, choice{Label: "Open in Grafana", Href: grafanaOf(in, l)})
	v.Elsewhere = slices.DeleteFunc(v.Elsewhere, func(c choice) bool { return c.Href == "" })
	v.Unlinked = l.served() && len(v.Elsewhere) == 0
	return v
}

func grafanaOf(in incident.Incident, l links) string {
	from := fmt.Sprint(in.FirstSeen.Add(-day).UnixMilli())
	if in.From == "" || in.To == "" {
		return l.dashboard("overview", "from", from, "to", "now")
	}
	return l.dashboard("hop", "var-sender", in.From, "var-receiver", in.To, "from", from, "to", "now")
}

func activityOf(in incident.Incident, l links, now time.Time) []happening {
	var all []happening
	for i, p := range in.Prompts {
		change := happening{When: moment{p.Time, now}, What: "prompt", Href: l.chain(p.TraceID), Number: i + 1, Edit: &record.PromptEdit{Agent: in.Agent, From: p.From, To: p.To}}
		if p.Finding != nil && p.Finding.Edit != nil {
			change.Edit = p.Finding.Edit
		}
		all = append(all, change)
	}
	for _, e := range in.Events {
		all = append(all, happening{When: moment{e.Time, now}, What: string(e.Type), Note: e.Note, Href: l.chain(e.TraceID)})
	}
	slices.SortStableFunc(all, func(a, b happening) int { return a.When.At.Compare(b.When.At) })
	slices.Reverse(all)
	return all
}

func newTimeline(in incident.Incident, activity []happening, latest time.Time) timeline {
	const mostDays = 30
	if n := len(in.Trend); n > 0 && latest.Sub(in.Trend[n-1].Date) > mostDays/2*day {
		latest = in.Trend[n-1].Date.Add(day)
	}
	// The prompt that came shortly before is the likeliest cause.
	first := in.FirstSeen
	if len(in.Prompts) > 0 && in.Prompts[0].Time.Before(first) && first.Sub(in.Prompts[0].Time) < 7*day {
		first = in.Prompts[0].Time
	}
	w := trendWindow(first, latest, mostDays)
	trend := trendOf(in, w)
	t := timeline{
		Bars: faultBars(trend), Most: mostRuns(trend), Step: map[bool]string{true: "day", false: "hour"}[w.Step == day],
		Ticks: ticks(w), StepWidth: place(w, w.Start(1)),
	}
	for step, d := range trend {
		t.Steps = append(t.Steps, mark{X: place(w, w.Start(step)), Label: fmt.Sprintf("%s: %d of %d runs", stepName(w, step), d.Count, d.Runs)})
	}
	for _, a := range slices.Backward(activity) {
		if _, inside := w.Index(a.When.At); inside {
			t.Marks = append(t.Marks, mark{X: place(w, a.When.At), Class: a.What, Label: a.Sign()})
		}
	}
	return t
}

// Sign stands for the happening, on the timeline and in its list.
func (a happening) Sign() string {
	if a.Edit != nil {
		return fmt.Sprint("P", a.Number)
	}
	return map[incident.EventType]string{
		incident.EventOpened: "!", incident.EventRegressed: "↻", incident.EventResolved: "✓", incident.EventMuted: "–", incident.EventUnmuted: "+",
	}[incident.EventType(a.What)]
}
