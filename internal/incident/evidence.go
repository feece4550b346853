package incident

import (
	"fmt"
	"math"
	"slices"
)

const (
	// fewestHeld is the least evidence that resolves anything. It doubles with each regression, up to maxDoublings.
	fewestHeld   = 20
	maxDoublings = 6
	// A fault too rare to have a rate is resolved when it must be under 1%, or under 6% on a new prompt.
	rareHeld, rareHeldOnFix = 300, 50
	// The chance that a fault which goes on as before stays away for as long as is asked.
	risk, riskOnFix = 0.01, 0.05
	// longestReturn bounds what a fault that came back after very many runs must then outlast.
	longestReturn = 5000
	maxTainted    = 16
)

// evidence counts the runs that could have shown a fault, since it opened or last came back.
type evidence struct {
	// Hits is the runs that showed it, Span all from the first of them to the last, and Gap the most between two.
	Hits int `json:"hits"`
	Span int `json:"span"`
	Gap  int `json:"gap"`
	// Held is the runs since the last hit, and OnFix the latest of those that had the prompt Fix.
	Held  int    `json:"held"`
	OnFix int    `json:"on_fix"`
	Fix   string `json:"fix,omitempty"`
	// Lapsed is the other runs since then that lost the field or saw the tool fail, with no finding.
	Lapsed int `json:"lapsed,omitempty"`
	// Tainted are the prompts that were in use while the fault occurred, and so cannot be its fix.
	Tainted []string `json:"tainted,omitempty"`
	// Regressions counts the times that it came back, the last of them after ReturnedAfter runs.
	Regressions   int `json:"regressions"`
	ReturnedAfter int `json:"returned_after"`
	// Standing is set while history holds the fault for a lasting change, and Ended is history's word that it is over.
	Standing bool   `json:"standing,omitempty"`
	Ended    string `json:"ended,omitempty"`
}

func (e *evidence) hit() {
	e.Hits, e.Span, e.Gap = e.Hits+1, e.Span+e.Held+1, max(e.Gap, e.Held)
	e.taint(e.Fix)
	e.Held, e.OnFix, e.Lapsed, e.Fix, e.Ended = 0, 0, 0, "", ""
}

func (e *evidence) taint(prompt string) {
	if prompt != "" && !slices.Contains(e.Tainted, prompt) {
		e.Tainted = latest(append(e.Tainted, prompt), maxTainted)
	}
}

func (e *evidence) hold(prompt string) {
	e.Held++
	switch {
	case prompt == "" || len(e.Tainted) == 0 || slices.Contains(e.Tainted, prompt):
		e.taint(e.Fix) // Versions that run side by side prove nothing of each other.
		e.OnFix, e.Fix = 0, ""
	case prompt == e.Fix:
		e.OnFix++
	default:
		e.OnFix, e.Fix = 1, prompt
	}
}

func (e *evidence) regress() {
	*e = evidence{Regressions: e.Regressions + 1, ReturnedAfter: min(e.Held, longestReturn)}
}

// needed is how many runs in a row must hold.
func (e *evidence) needed() int {
	fewest := fewestHeld << min(e.Regressions, maxDoublings)
	switch {
	case e.Ended != "" && e.Regressions == 0:
		return e.Held
	case e.Ended != "":
		return fewest
	}
	// Every gap between two hits is a chance to be wrong, so a fault with many hits is allowed less risk in each.
	needed := max(fewest, 2*e.ReturnedAfter, e.outlasts(risk/float64(e.Hits), rareHeld))
	if e.OnFix > 0 {
		needed = min(needed, e.Held-e.OnFix+max(fewest, e.outlasts(riskOnFix, rareHeldOnFix)))
	}
	return needed
}

// outlasts is the number of runs that the fault stays away with some chance. After k gaps in n runs, and with the
// rate unknown, the next gap passes m runs with a chance of about (n/(n+m))^k. Few gaps make that very long.
func (e *evidence) outlasts(chance float64, rare int) int {
	if e.Hits < 2 {
		return rare
	}
	runs := float64(e.Span) * (math.Pow(chance, -1/float64(e.Hits-1)) - 1)
	return min(int(math.Ceil(runs)), max(rare, 5*e.Gap))
}

func (e *evidence) proof() string {
	switch {
	case e.Held > 0 && e.Lapsed > 0:
		return fmt.Sprintf("held in %d of %d runs, and nothing was flagged in the rest", e.Held, e.Held+e.Lapsed)
	case e.OnFix > 1:
		return fmt.Sprintf("held in %d of %[1]d runs since prompt %s", e.OnFix, e.Fix)
	case e.Held > 1:
		return fmt.Sprintf("held in %d of %[1]d runs", e.Held)
	case e.Held == 1:
		return "held in 1 run"
	}
	return ""
}
