package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// AddGaps counts a chain that was checked only in part, under each of its causes.
func (c *Coverage) AddGaps(s record.Summary) {
	if len(s.Gaps) == 0 || s.Unchecked != "" {
		return
	}
	if c.PartialChains++; c.gaps == nil {
		c.gaps = map[BlindSpot]int{}
	}
	for i, gap := range s.Gaps {
		spot := BlindSpot{gap.Why, gap.Fix}
		first := slices.IndexFunc(s.Gaps, func(other record.Gap) bool { return other.Why == gap.Why }) == i
		if first && (c.gaps[spot] > 0 || len(c.gaps) < maxBlindSpots) {
			c.gaps[spot]++
		}
	}
}

func (c Coverage) writeGaps(b *strings.Builder) {
	if c.PartialChains > 0 {
		fmt.Fprintf(b, "; %d partly not checked", c.PartialChains)
	}
	for _, spot := range commonestFirst(c.gaps) {
		fmt.Fprintf(b, "\n  in %d, %s", c.gaps[spot], spot)
	}
}

func commonestFirst(counts map[BlindSpot]int) []BlindSpot {
	return slices.SortedFunc(maps.Keys(counts), func(x, y BlindSpot) int {
		return cmp.Or(counts[y]-counts[x], cmp.Compare(x.Why, y.Why), cmp.Compare(x.Fix, y.Fix))
	})
}
