package history

import (
	"math"
	"unsafe"
)

const (
	// A field is watched once it has survived in this share of at least this many runs.
	minSurvival  = 0.9
	minFieldRuns = 20
	// A watched field's baseline is fixed at this size, so that a slow decline cannot wear it down.
	fixedFieldRuns = 2000
	// Any other field's is halved at this size, so that it is watched soon after it becomes reliable.
	looseFieldRuns = 500
	// youngRuns is for how long a new prompt version is watched by itself.
	youngRuns = 200
)

// field is how one field fares on one hop. A hit is a run that dropped it.
type field struct {
	Baseline tally `json:"baseline"`
	Slipping cusum `json:"slipping,omitzero"`
	Gone     cusum `json:"gone,omitzero"`
	// Trial watches the sender's newest prompt apart, since it may serve only a few of the runs.
	Trial *trial `json:"trial,omitempty"`
	Drift *drift `json:"drift,omitempty"`
}

// edit is a change of the sender's prompt.
type edit struct {
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

type trial struct {
	Edit   edit  `json:"edit"`
	Before tally `json:"before"`
	Since  tally `json:"since"`
	Gone   cusum `json:"gone,omitzero"`
	// Others counts the runs of other versions between those.
	Others int `json:"others,omitempty"`
}

type drift struct {
	change
	// Edit is set when the drift began with it. Runs of other versions are then no part of the drift.
	Edit edit `json:"edit,omitzero"`
	// Away counts the runs of other versions since that one last ran, and Others those before.
	Away   tally `json:"away,omitzero"`
	Others int   `json:"others,omitempty"`
}

// outlived counts a run of another version, and reports whether the drift's own has been replaced by a sound one.
// A version that serves a small share must be away for longer.
func (d *drift) outlived(dropped bool) bool {
	if d.Away.add(dropped); d.Away.Runs >= minFieldRuns && !watched(d.Away) {
		d.Away = tally{}
	}
	return d.Away.Runs >= minFieldRuns+recoveryThreshold*d.Others/max(d.Since.Runs, 1)
}

func (d *drift) covers(version string) bool {
	return d != nil && (d.Edit.To == "" || d.Edit.To == version)
}

func (f *field) bytes() int {
	const versionBytes = 64
	n := int(unsafe.Sizeof(*f))
	if f.Trial != nil {
		n += int(unsafe.Sizeof(trial{})) + versionBytes
	}
	if f.Drift != nil {
		n += int(unsafe.Sizeof(drift{})) + versionBytes
	}
	return n
}

func (f *field) proven() bool { return f.Drift != nil || f.Baseline.Runs >= minFieldRuns }

func watched(baseline tally) bool {
	return baseline.Runs >= minFieldRuns && baseline.misses().share() >= minSurvival
}

// fieldThreshold is the evidence at which a field has drifted. It rises from 10.5 to 13.4 with the
// baseline: a long one has evidence to spare, and serves for far more runs that could give a false alarm.
func fieldThreshold(before tally) float64 { return max(10.5, 2+1.5*math.Log(float64(before.Runs))) }

func gone(float64) float64 { return 0.95 }

// see counts a run of a prompt version outside any drift, and reports whether it shows a new one.
func (f *field) see(dropped bool, version string, latest edit) bool {
	if latest.From != "" && version == latest.To && (f.Trial == nil || f.Trial.Edit != latest) {
		f.Trial = &trial{Edit: latest, Before: f.Baseline}
	}
	f.Slipping.add(dropped, f.Baseline, rise)
	f.Gone.add(dropped, f.Baseline, gone)
	tests := []*cusum{&f.Gone, &f.Slipping}
	if t := f.Trial; t != nil && version == t.Edit.To && t.Since.Runs <= youngRuns {
		t.Since.add(dropped)
		t.Gone.add(dropped, f.Baseline, gone)
		tests = append(tests, &t.Gone)
	} else if t != nil && t.Since.Runs <= youngRuns {
		t.Others++
	}
	for _, test := range tests {
		switch {
		case test.Sum == 0 || test.Sum < fieldThreshold(test.Before):
		case watched(test.Before):
			f.begin(*test)
			return true
		default:
			*test = cusum{}
		}
	}
	f.Baseline.learn(dropped, watched(f.Baseline))
	return false
}

// learn adds a run to a baseline.
func (t *tally) learn(hit, watched bool) {
	if !watched && t.Runs >= looseFieldRuns {
		*t = tally{Runs: t.Runs / 2, Hits: t.Hits / 2}
	}
	if t.Runs < fixedFieldRuns {
		t.add(hit)
	}
}

// begin starts a drift, and takes its runs out of the baseline again.
func (f *field) begin(test cusum) {
	d := &drift{change: change{Before: test.Before, Since: test.Since}}
	t := f.Trial
	if t != nil && t.explains(test.Since) {
		d.Edit, d.Before, d.Since, d.Others = t.Edit, t.Before, t.Since, t.Others
	}
	if t != nil {
		t.Since, t.Gone = tally{Runs: youngRuns + 1}, cusum{}
	}
	*f = field{Baseline: d.Before, Trial: t, Drift: d}
}

// explains reports whether the drops are the new version's, and began about when it did.
func (t *trial) explains(drops tally) bool {
	// More drops than this would have been expected of the version's earlier runs, 99 times in 100.
	const maxUnseenDrops = 4.6
	earlier := float64(t.Since.Runs - drops.Runs)
	return t.Since.Runs <= youngRuns && watched(t.Before) && 4*t.Since.Hits >= 3*drops.Hits && earlier*drops.share() < maxUnseenDrops
}
