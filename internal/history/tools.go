package history

import (
	"fmt"
	"unsafe"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// A tool is watched once it has worked in most of at least this many runs.
	minToolRuns = 10
	// It has failed in at least this many runs before that is told. A plain error needs more, as one user's bad request may repeat it.
	minOutages, minErrors = 3, 5
)

// tool is how one tool serves one agent. A hit is a run that ended with it failing.
type tool struct {
	Baseline tally   `json:"baseline"`
	Slipping cusum   `json:"slipping,omitzero"`
	Gone     cusum   `json:"gone,omitzero"`
	Failing  *change `json:"failing,omitempty"`
	// First is set in the entry of no agent, and names the one for which the tool began to fail first.
	First string `json:"first,omitempty"`
}

func (t *tool) bytes() int { return int(unsafe.Sizeof(*t)+unsafe.Sizeof(change{})) + len(t.First) }

func (t *tool) proven() bool { return t.First != "" || t.Baseline.Runs >= minToolRuns }

func worked(baseline tally) bool {
	return baseline.Runs >= minToolRuns && 2*baseline.Hits < baseline.Runs
}

// see counts a run outside any failure, and reports whether it shows a new one.
func (t *tool) see(call *record.ToolCall) bool {
	least := minOutages
	if call.Cause == "error" {
		least = minErrors
	}
	t.Gone.add(call.Failed, t.Baseline, gone)
	t.Slipping.add(call.Failed, t.Baseline, rise)
	for _, test := range []*cusum{&t.Gone, &t.Slipping} {
		switch {
		case !call.Failed || test.Since.Hits < least || test.Sum < fieldThreshold(test.Before):
		case worked(test.Before):
			*t = tool{Baseline: test.Before, Failing: &change{Before: test.Before, Since: test.Since}}
			return true
		default:
			*test = cusum{}
		}
	}
	t.Baseline.learn(call.Failed, worked(t.Baseline))
	return false
}

// watchTools counts a chain once for each agent and tool.
func (h *History) watchTools(at place, c *recentChain, s *record.Summary) {
	for _, o := range s.ToolOutcomes() {
		if c.first("tool\x00" + o.Turn.Agent + "\x00" + o.Last.Name) {
			key := at.keyIn(o.Turn.Scope(), o.Turn.Agent, o.Last.Name)
			t := getOrNew(h.tools, key)
			h.watchTool(at, t, o)
			h.tools.put(key, t)
		}
	}
}

func (h *History) watchTool(at place, t *tool, o record.ToolOutcome) {
	begins := t.Failing == nil
	if begins && !t.see(o.Last) {
		return
	}
	f := o.Failure()
	f.ID = findingID(record.ToolFailure, f.TraceID, f.SpanID, f.Agent, f.Field)
	switch {
	case begins:
		t.Failing.ID, t.Failing.Reported = f.ID, f.Time
	case h.accepted(at, t.Failing, f):
		*t = tool{Baseline: t.Failing.Since}
		return
	case !t.Failing.lasts(o.Last.Failed):
		f.NextStep = ""
		h.reportEnd(at, f, fmt.Sprintf("%s worked for %s in %v runs", f.Field, f.Agent, t.Failing.Held.misses()))
		t.Failing = nil
		return
	case !o.Last.Failed:
		return
	case !t.Failing.remind(f.Time):
		h.follow(&f, t.Failing, f)
	}
	h.followFirstAgent(at, &f)
	f.Message = fmt.Sprintf("%s failed for %s in %v runs; %v since (%s)", f.Field, f.Agent, t.Failing.Before, t.Failing.Since, f.Reason)
	h.report(at, f)
}

// followFirstAgent makes one fault of a tool that fails for several agents.
func (h *History) followFirstAgent(at place, f *record.Finding) {
	key := at.keyIn(f.Scope(), "", f.Field)
	cause := *f
	cause.Agent = getOrNew(h.tools, key).First
	if cause.Agent == f.Agent {
		return
	}
	if first := h.tools.get(at.keyIn(f.Scope(), cause.Agent, f.Field)); first != nil && first.Failing != nil {
		h.follow(f, first.Failing, cause)
	} else {
		h.tools.put(key, &tool{First: f.Agent})
	}
}
