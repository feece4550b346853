package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	taintReason = "tainted"
	// A longer path loses its middle.
	maxPathSteps = 31
	originBytes  = 400
)

// origin is a flagged finding that may be about a write, without the user's values.
type origin struct {
	ID       string          `json:"id"`
	Kind     record.Kind     `json:"kind"`
	Severity record.Severity `json:"severity"`
	Owner    string          `json:"owner,omitempty"`
	Field    string          `json:"field,omitempty"`
	Span     string          `json:"span"`
	Scope    record.Scope    `json:"scope,omitzero"`
	// Access is set when the span made several writes and only one is meant.
	Access string `json:"access,omitempty"`
}

var spoilers = []record.Kind{record.UnfaithfulWrite, record.UnauthorizedWrite, record.MutatedValue, record.FabricatedValue}

func spoilsWrite(f *record.Finding) bool {
	return f.Flagged() && f.Reason != taintReason && !f.Guarded() && slices.Contains(spoilers, f.Kind)
}

func originOf(f record.Finding) origin {
	o := origin{ID: f.ID, Kind: f.Kind, Severity: f.Severity, Owner: f.Owner, Span: f.SpanID, Scope: f.Scope()}
	if !f.Quoted {
		o.Field = f.Field
	}
	if len(f.Path) > 0 {
		o.Access = f.Path[0].AccessID
	}
	return o
}

// taint is why a write is bad.
type taint struct {
	Origin origin `json:"origin"`
	// Since is the time of the first bad write, and Path leads from it to this one.
	Since time.Time         `json:"since"`
	Path  []record.PathStep `json:"path"`
	// Only lists the hashes of the bad values, when the write also holds sound ones.
	Only []string `json:"only,omitempty"`
}

func (s site) step() record.PathStep {
	return record.PathStep{Agent: s.turn.Agent, Did: string(s.Operation), Tool: s.Tool, TraceID: s.turn.TraceID, SpanID: s.SpanID, AccessID: s.ID}
}

// then returns the taint one read and one step further on.
func (t taint) then(read site, next record.PathStep) taint {
	t.Path, t.Only = slices.Concat(t.Path, []record.PathStep{read.step(), next}), nil
	if extra := len(t.Path) - maxPathSteps; extra > 0 {
		t.Path = slices.Delete(t.Path, 1, 1+extra)
	}
	return t
}

// spoil marks a write that is derived from a bad one, or was flagged itself.
func (r *run) spoil(write site, links []link) {
	var t taint
	if inherited := r.taintsAt(links, write.turn, write.Time, []record.Value{write.Entity}); len(inherited) > 0 {
		t = inherited[0].then(inherited[0].read, write.step())
	} else if own := r.faultsOf(write); len(own) > 0 {
		t = taint{Origin: own[0], Since: write.Time, Path: []record.PathStep{write.step()}, Only: badValues(write, own)}
	} else {
		return
	}
	if r.Taints == nil {
		r.Taints = map[string]taint{}
	}
	r.Taints[write.ID] = t
}

func (r *run) faultsOf(write site) []origin {
	faults := slices.DeleteFunc(slices.Clone(r.Faults), func(o origin) bool {
		return o.Span != write.SpanID || o.Access != "" && o.Access != write.ID
	})
	slices.SortFunc(faults, func(a, b origin) int { return strings.Compare(a.ID, b.ID) })
	return faults
}

// badValues returns the hashes of the values that the faults name, or nil if one is about the whole write.
func badValues(write site, faults []origin) (hashes []string) {
	for _, o := range faults {
		known := len(hashes)
		for _, v := range write.Values {
			if v.Name == o.Field {
				hashes = append(hashes, v.Hash)
			}
		}
		if len(hashes) == known {
			return nil
		}
	}
	return hashes
}

// exposure is a taint and the read that brought it into a chain.
type exposure struct {
	taint
	read site
}

// taintsAt returns what can have led a turn to do something about the given values: for each bad
// write the longest way from it, the oldest write first.
func (r *run) taintsAt(links []link, turn *record.Turn, when time.Time, about []record.Value) []exposure {
	var found []exposure
	for _, l := range links {
		t, bad := l.write.run.Taints[l.write.ID]
		if bad && t.Only != nil {
			bad = slices.ContainsFunc(l.values, func(v record.Value) bool { return slices.Contains(t.Only, v.Hash) })
		}
		if bad && r.reaches(l.read, turn, when) && !r.aboutAnother(l.read, about) && !r.corrected(l, t, links, when) {
			found = append(found, exposure{t, l.read})
		}
	}
	slices.SortStableFunc(found, func(a, b exposure) int {
		return cmp.Or(a.Since.Compare(b.Since), strings.Compare(a.Origin.ID, b.Origin.ID), len(b.Path)-len(a.Path))
	})
	return slices.CompactFunc(found, func(a, b exposure) bool { return a.Origin.ID == b.Origin.ID })
}

// aboutAnother reports whether the values name an entity that the run read apart, and not the one of this read.
func (r *run) aboutAnother(read site, about []record.Value) bool {
	names := func(entity record.Value) bool {
		return entity.Hash != "" && slices.ContainsFunc(about, func(v record.Value) bool { return v.Hash == entity.Hash })
	}
	return !names(read.Entity) && slices.ContainsFunc(r.sites(), func(s site) bool { return s.Operation == record.Read && names(s.Entity) })
}

// corrected reports whether, by the given time, the run had read a correction of a bad write or made one.
func (r *run) corrected(bad link, t taint, links []link, by time.Time) bool {
	for _, l := range links {
		_, alsoBad := l.write.run.Taints[l.write.ID]
		sameMatter := l.write.related(bad.write) || l.read.SpanID == bad.read.SpanID && !l.write.aboutOtherEntity(bad.write)
		if l.write.Corrects && !alsoBad && sameMatter && l.write.Time.After(t.Since) && !l.read.Time.After(by) {
			return true
		}
	}
	return slices.ContainsFunc(r.sites(), func(s site) bool {
		if s.Operation == record.Read || s.Time.Before(bad.read.Time) || s.Time.After(by) {
			return false
		}
		return s.Corrects && !s.aboutOtherEntity(bad.read) || s.related(bad.write) && (s.Operation == record.Delete || s.replaces(bad))
	})
}

// replaces reports whether a write puts something else where the value of a link stood.
func (s site) replaces(l link) bool {
	for _, old := range l.write.Cells {
		if old.Slot == "" || old.Stated || !slices.Contains(l.values, l.write.Values[old.Value]) {
			continue
		}
		if slices.ContainsFunc(s.Cells, func(c record.Cell) bool { return c.Slot == old.Slot && s.gist(c) != l.write.gist(old) }) {
			return true
		}
	}
	return false
}

// reportActions flags a run once for each bad write that it acted on.
func (h *History) reportActions(r *run, links []link) {
	var findings []record.Finding
	for i := range r.Turns {
		turn := &r.Turns[i]
		for _, call := range turn.Tools {
			for _, e := range r.taintsAt(links, turn, call.Time, call.Arguments) {
				known := slices.IndexFunc(findings, func(f record.Finding) bool { return f.CausedBy == e.Origin.ID })
				if known < 0 {
					findings = append(findings, e.finding(turn, call))
				} else if !slices.Contains(findings[known].Reached, call.Name) {
					findings[known].Reached = append(findings[known].Reached, call.Name)
				}
			}
		}
	}
	for _, f := range findings {
		if r.first(f.ID) {
			h.report(r.At, f)
		}
	}
}

func (e exposure) finding(turn *record.Turn, call record.ToolCall) record.Finding {
	path := e.then(e.read, record.PathStep{Agent: turn.Agent, Did: "action", Tool: call.Name, TraceID: turn.TraceID, SpanID: call.SpanID}).Path
	var agents []string
	for _, step := range path {
		agents = append(agents, step.Agent)
	}
	first := path[0]
	return record.Finding{
		ID: findingID(e.Origin.Kind, taintReason, turn.TraceID, e.Origin.ID), Kind: e.Origin.Kind, Severity: e.Origin.Severity,
		Reason: taintReason, CausedBy: e.Origin.ID, Agent: first.Agent, Owner: e.Origin.Owner, From: first.Agent, To: turn.Agent,
		Field: e.Origin.Field, TraceID: turn.TraceID, SpanID: call.SpanID, Time: call.Time, Reached: []string{call.Name}, Path: path,
		Message: fmt.Sprintf("%s called %s after reading what came from %s's flagged write (%s)",
			turn.Agent, call.Name, first.Agent, strings.Join(slices.Compact(agents), " → ")),
		NextStep: fmt.Sprintf("Review the call of %s, and correct what %s wrote in trace %s and what was derived from it.", call.Name, first.Agent, first.TraceID),
	}.In(e.Origin.Scope)
}
