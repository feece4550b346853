package history

import (
	"fmt"
	"math"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// tally counts runs, and those in which something happened.
type tally struct {
	Runs int `json:"runs"`
	Hits int `json:"hits"`
}

func (t *tally) add(hit bool) {
	t.Runs++
	if hit {
		t.Hits++
	}
}

// chance predicts a hit in the next run, under Jeffreys' prior. It is never 0 or 1.
func (t tally) chance() float64 { return (float64(t.Hits) + 0.5) / (float64(t.Runs) + 1) }

func (t tally) share() float64 { return float64(t.Hits) / float64(max(t.Runs, 1)) }

func (t tally) misses() tally { return tally{Runs: t.Runs, Hits: t.Runs - t.Hits} }

// String rounds no share to 0% or 100% that is not.
func (t tally) String() string {
	percent := math.Round(100 * t.share())
	if t.Hits > 0 && t.Hits < t.Runs {
		percent = min(max(percent, 1), 99)
	}
	return fmt.Sprintf("%.0f%% of %d", percent, t.Runs)
}

// evidence is the log of how much likelier an outcome is at one chance of a hit than at another.
func evidence(hit bool, chance, against float64) float64 {
	if hit {
		return math.Log(chance / against)
	}
	return math.Log((1 - chance) / (1 - against))
}

// cusum is Page's sequential test for a change in the chance of a hit. Its null hypothesis is the
// prediction from all runs so far, so a short baseline gives little evidence and needs no warm-up
// rule. While nothing changes, it reaches a threshold h less than once in e^h runs on average.
type cusum struct {
	Sum float64 `json:"sum,omitempty"`
	// Before is the baseline at the likeliest start of the change, and Since what came after.
	Before tally `json:"before,omitzero"`
	Since  tally `json:"since,omitzero"`
}

// add weighs one run, which the baseline does not hold yet. changed gives the chance to test for.
func (c *cusum) add(hit bool, baseline tally, changed func(before float64) float64) {
	if c.Sum == 0 {
		*c = cusum{Before: baseline}
	}
	c.Since.add(hit)
	if c.Sum += evidence(hit, changed(c.Before.chance()), baseline.chance()); c.Sum <= 0 {
		*c = cusum{}
	}
}

// expire starts anew once the baseline is mostly the runs under test. Little more can then be
// proved, and the old sum would be added to the next change's, with the wrong start.
func (c *cusum) expire() {
	if 2*c.Since.Runs > 5*c.Before.Runs {
		*c = cusum{}
	}
}

// rise is the change that the tests are tuned for: a fifth of the runs that were misses become hits.
func rise(before float64) float64 { return before + (1-before)/5 }

const (
	// recoveryThreshold is the evidence for the old rate at which a change is over.
	recoveryThreshold = 8
	reminderInterval  = 24 * time.Hour
)

// change is a departure from a baseline. It stands until the old rate returns or a user accepts it.
type change struct {
	// ID is that of the finding that first reported it.
	ID       string  `json:"id"`
	Before   tally   `json:"before"`
	Since    tally   `json:"since"`
	Recovery float64 `json:"recovery,omitempty"`
	// Held counts the runs since the old rate began to look the likelier.
	Held     tally     `json:"held,omitzero"`
	Reported time.Time `json:"reported"`
}

// name is what a user accepts the change by. The prefix keeps YAML from reading it as a number.
func (c *change) name() string { return "change-" + c.ID }

// lasts counts a run, and reports false once the old rate is back.
func (c *change) lasts(hit bool) bool {
	c.Recovery = max(0, c.Recovery+evidence(hit, c.Before.chance(), c.Since.chance()))
	c.Since.add(hit)
	if c.Held.add(hit); c.Recovery == 0 {
		c.Held = tally{}
	}
	return c.Recovery < recoveryThreshold
}

// remind reports whether it is time to say again that the change stands.
func (c *change) remind(now time.Time) bool {
	if now.Sub(c.Reported) < reminderInterval {
		return false
	}
	c.Reported = now
	return true
}

func (c *change) howToAccept(reported record.Finding) string {
	return fmt.Sprintf("If the change is meant, run batondiff mute %s, or add %s to history's accept list.", incident.ID(reported), c.name())
}

func findingID(kind record.Kind, parts ...string) string {
	return record.ID(append(parts, string(kind))...)
}
