package incident

import (
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

// goodSearch is how many recent runs are searched for one to show beside a new fault.
const goodSearch = 200

// countBad counts a run once for an incident, however many of its findings belong there.
func (t *Tracker) countBad(in *tracked, r *run, f record.Finding, opens bool) {
	bad, counted := r.counted[in.ID]
	if r.counted[in.ID] = true; bad || slices.ContainsFunc(in.Bad, func(s Sample) bool { return s.ChainID == r.ID }) {
		return
	}
	in.hit(f.Time, counted)
	t.runs.keep(r, t.clock.Now())
	sample := Sample{ChainID: r.ID, TraceID: f.TraceID, Time: f.Time.UTC()}
	if opens {
		for _, old := range in.Bad {
			t.runs.release(old.ChainID)
		}
		in.Bad = nil
	}
	if in.Bad = slices.Insert(in.Bad, 0, sample); len(in.Bad) > maxBad {
		t.runs.release(in.Bad[maxBad-1].ChainID)
		in.Bad = slices.Delete(in.Bad, maxBad-1, maxBad)
	}
	if in.Good != nil && in.Good.ChainID == r.ID {
		t.runs.release(r.ID)
		in.Good = nil
	}
	if r.closed {
		t.study(in, r, r.actors()[in.actor()])
	}
}

// study learns from a closed run with the fault which runs could show it, and looks back for one that did not.
func (t *Tracker) study(in *tracked, bad *run, prompt string) {
	in.Evidence.taint(prompt)
	if in.Count == 1 || in.Loose {
		in.Loose = in.subjectless(bad)
	}
	if in.Good != nil || in.Count > 1 || in.Kind == record.RoutingShift {
		return
	}
	recent := t.runs.recent.Values()
	for _, r := range slices.Backward(recent[max(0, len(recent)-goodSearch):]) {
		if _, took := r.actors()[in.actor()]; took && r.closed && !r.flagged() && in.judge(r) == held {
			t.showGood(in, r)
			return
		}
	}
}

func (r *run) flagged() bool {
	return slices.ContainsFunc(r.Findings, func(f record.Finding) bool { return f.Severity != record.Info })
}

func (t *Tracker) showGood(in *tracked, r *run) {
	t.runs.keep(r, t.clock.Now())
	if in.Good != nil {
		t.runs.release(in.Good.ChainID)
	}
	in.Good = r.sample()
}

func (in *tracked) samples() []Sample {
	if in.Good == nil {
		return in.Bad
	}
	return append(slices.Clip(in.Bad), *in.Good)
}

// weigh takes a closed run as evidence on every incident of its agents.
func (t *Tracker) weigh(r *run) {
	t.see(r.End)
	for who, prompt := range r.actors() {
		for _, in := range t.byActor[who] {
			if bad, counted := r.counted[in.ID]; bad {
				t.study(in, r, prompt)
				t.changed[in.ID] = true
			} else if !counted && t.weighFor(in, r, prompt) {
				r.counted[in.ID], t.recounted[in.ID] = false, true
			}
		}
	}
}

// weighFor reports whether the run said anything of the fault.
func (t *Tracker) weighFor(in *tracked, r *run, prompt string) bool {
	v := in.judge(r)
	switch {
	case v == silent, in.Kind == record.RoutingShift && in.Evidence.Ended == "":
		return false
	case r.repeats(in), v == lapsed && in.Evidence.Standing && in.Evidence.Ended == "":
		// The fault is there, though it was put down to another or history has lost its baseline.
		if in.OverAt.IsZero() {
			in.Evidence.Span += in.Evidence.Held + 1
			in.Evidence.Held, in.Evidence.OnFix = 0, 0
		}
		return true
	case v == lapsed && (in.Evidence.Standing || family(in.Kind) == record.DroppedField):
		// A loss that did no harm is no proof. That an agent admits a failure which it used to hide is.
		in.Evidence.Lapsed++
		return true
	}
	in.hold(r, prompt)
	if resolved := in.settle(r.End, r.TraceIDs[0]); resolved || in.Good == nil && !r.flagged() {
		if t.changed[in.ID] = true; !r.flagged() {
			t.showGood(in, r)
		}
	}
	return true
}

// repeats reports whether the run has the incident's fault as another's consequence.
func (r *run) repeats(in *tracked) bool {
	return slices.ContainsFunc(r.Findings, func(f record.Finding) bool {
		return f.Severity != record.Info && f.Agent == in.Agent && family(f.Kind) == family(in.Kind) && f.Field == in.Field
	})
}

// end takes history's word that a lasting change is over.
func (t *Tracker) end(r *run, f record.Finding) {
	if in := t.incidents[t.idOf(r.Tenant, f)]; in != nil && in.OverAt.IsZero() {
		in.Evidence.Ended = f.Message
		in.settle(f.Time, f.TraceID)
		t.changed[in.ID] = true
	}
}

func (t *Tracker) total(r *run) {
	if len(r.Supersedes) > 0 {
		return
	}
	t.totals.Chains++
	if slices.ContainsFunc(r.Findings, record.Finding.Flagged) {
		t.totals.Flagged++
	}
	if !r.FullyChecked() {
		t.totals.Unchecked++
	}
}
