package page

import (
	"fmt"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
)

const day = 24 * time.Hour

// bars is a small bar chart as two paths, in a box that is one unit wide for each step and 100 high.
type bars struct {
	Steps       int
	Whole, Part string
}

// newBars takes each bar's height and that of its marked part, from 0 to 1.
func newBars(steps int, heights func(step int) (whole, part float64)) bars {
	// The least that is not nothing must be visible.
	const least = 6
	var wholes, parts strings.Builder
	draw := func(path *strings.Builder, step int, height float64) {
		if height > 0 {
			fmt.Fprintf(path, "M%d.1 100v-%dh.8V100z", step, max(int(height*100), least))
		}
	}
	for step := range steps {
		whole, part := heights(step)
		draw(&wholes, step, whole)
		draw(&parts, step, part)
	}
	return bars{steps, wholes.String(), parts.String()}
}

// faultBars draws the runs that could have shown a fault, and those that did.
func faultBars(trend []incident.Day) bars {
	most := float64(mostRuns(trend))
	return newBars(len(trend), func(step int) (float64, float64) {
		return float64(trend[step].Runs) / most, float64(trend[step].Count) / most
	})
}

func mostRuns(trend []incident.Day) int {
	most := 1
	for _, d := range trend {
		most = max(most, d.Runs, d.Count)
	}
	return most
}

// shareBars draws a full bar for each step that had runs, and fills it to the share that arrived.
func shareBars(steps []incident.Share) bars {
	return newBars(len(steps), func(step int) (float64, float64) {
		if steps[step].Had == 0 {
			return 0, 0
		}
		return 1, float64(steps[step].Arrived) / float64(steps[step].Had)
	})
}

// trendWindow ends with latest. It is in hours while an incident has those for all its life, and else has up to some days.
func trendWindow(first, latest time.Time, mostDays int) incident.Window {
	const fewestHours, mostHours, fewestDays = 24, 48, 7
	step, steps := time.Hour, max(stepsFrom(first, latest, time.Hour)+1, fewestHours)
	if steps > mostHours {
		step, steps = day, min(max(stepsFrom(first, latest, day)+1, fewestDays), mostDays)
	}
	return incident.Window{From: latest.Truncate(step).Add(-time.Duration(steps-1) * step), Step: step, Steps: steps}
}

func stepsFrom(first, last time.Time, step time.Duration) int {
	return int(last.Truncate(step).Sub(first.Truncate(step))/step) + 1
}

// trendOf returns an incident's counts for each step of a window.
func trendOf(in incident.Incident, w incident.Window) []incident.Day {
	trend, counted := make([]incident.Day, w.Steps), in.Trend
	if w.Step < day {
		counted = in.Hours
	}
	for _, d := range counted {
		if step, inside := w.Index(d.Date); inside {
			trend[step] = d
		}
	}
	return trend
}

// mark is something at a place of a chart's width.
type mark struct {
	X, Label string
	// Class is that of the style sheet.
	Class string
}

// place is where a time lies in a window, as a percentage.
func place(w incident.Window, at time.Time) string {
	return fmt.Sprintf("%.2f%%", 100*float64(at.Sub(w.From))/float64(w.Start(w.Steps).Sub(w.From)))
}

// ticks name the starts of a few steps.
func ticks(w incident.Window) []mark {
	const most = 5
	var marks []mark
	for step := 0; step < w.Steps; step += (w.Steps + most - 1) / most {
		marks = append(marks, mark{X: place(w, w.Start(step)), Label: stepName(w, step)})
	}
	return marks
}

func stepName(w incident.Window, step int) string {
	at := w.Start(step).UTC()
	if w.Step < day {
		return at.Format("Jan 2 15:04")
	}
	return at.Format("Jan 2")
}
