package assemble

import "time"

// Progress says how much of a trace has come, as far as its shape shows.
type Progress uint8

const (
	// Whole is a trace whose root has come, and every span that another refers to.
	Whole Progress = iota
	// Straggling is a trace that has ended, at least in this process, while spans may be under way.
	Straggling
	// Running is a trace whose root has not ended.
	Running
)

// Progress looks at every step.
func (t *Trace) Progress() Progress {
	var rootEnd, lastStart time.Time
	midway := false
	for i := range t.Steps {
		s := &t.Steps[i]
		if s.Parent.IsEmpty() && s.End.After(rootEnd) {
			rootEnd = s.End
		}
		if s.Start.After(lastStart) {
			lastStart = s.Start
		}
		if _, orphan := t.awaited[s.Parent]; orphan && !t.taken[s.Ref.Span] {
			midway = true
		}
	}
	switch {
	case !t.rooted && (midway || len(t.Steps) == 0):
		return Running
	// Work that began after the root had ended runs in the background, and nothing marks its end.
	case !t.rooted || len(t.awaited) > 0 || lastStart.After(rootEnd):
		return Straggling
	}
	return Whole
}
