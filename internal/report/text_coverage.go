package report

import (
	"fmt"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// maxBlindSpots bounds a live tally, since a cause may name an agent.
const maxBlindSpots = 20

// Coverage counts what was flagged and what could not be checked. The zero value is ready.
type Coverage struct {
	Chains, Flagged                int
	UncheckedChains, PartialChains int
	Handoffs, Checked              int
	blind, gaps                    map[BlindSpot]int
}

// BlindSpot is a cause of unchecked handoffs, with the setting that cures it.
type BlindSpot struct{ Why, Fix string }

// Add counts a whole chain.
func (c *Coverage) Add(chain record.Chain) {
	c.Chains++
	if chain.Flagged {
		c.Flagged++
	}
	if chain.Unchecked != "" {
		c.UncheckedChains++
	}
	c.AddGaps(chain.Summary)
	for _, h := range chain.Handoffs {
		c.AddHandoff(h)
	}
}

// AddHandoff counts one handoff.
func (c *Coverage) AddHandoff(h record.Handoff) {
	c.Handoffs++
	if h.Checked {
		c.Checked++
		return
	}
	if c.blind == nil {
		c.blind = map[BlindSpot]int{}
	}
	spot := BlindSpot{h.Why, h.Fix}
	if c.blind[spot] == 0 && len(c.blind) >= maxBlindSpots {
		spot = BlindSpot{Why: "for other causes"}
	}
	c.blind[spot]++
}

// String gives one line for the chains and one for the handoffs, the commonest blind spot first.
func (c Coverage) String() string {
	if c.Chains == 0 && c.Handoffs == 0 {
		return "No agents found, so nothing was checked. `batondiff doctor` says what the traces hold.\n"
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %d flagged", Count(c.Chains, "chain"), c.Flagged)
	if c.UncheckedChains > 0 {
		fmt.Fprintf(&b, "; %d not checked", c.UncheckedChains)
	}
	c.writeGaps(&b)
	fmt.Fprintf(&b, "\n%s", Count(c.Handoffs, "handoff"))
	if c.Handoffs > 0 {
		fmt.Fprintf(&b, ": %d checked", c.Checked)
	}
	spots := commonestFirst(c.blind)
	separator := "; "
	if len(spots) > 1 {
		separator = ";\n  "
	}
	for _, spot := range spots {
		fmt.Fprintf(&b, "%s%d not, %s", separator, c.blind[spot], spot)
	}
	return b.String() + "\n"
}

func (s BlindSpot) String() string {
	if s.Fix == "" {
		return record.Printable(s.Why)
	}
	return record.Printable(s.Why + " (" + s.Fix + ")")
}
