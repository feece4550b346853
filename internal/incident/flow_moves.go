package incident

import (
	"math"
	"slices"
	"time"
)

const (
	// LeastMove is the smallest change that counts, since with much traffic any trifle is significant.
	LeastMove = 0.05
	// leastSurprise is a chance of one in 100,000, since some hundred fields are each tried at some thirty steps.
	leastSurprise = 11.5
)

// Move is a change from one level to the next.
type Move struct {
	At            time.Time
	Before, After Share
}

func (s Series) moves() (moves []Move) {
	bounds := slices.Concat([]int{0}, s.cuts(0, len(s.periods)), []int{len(s.periods)})
	for i := 1; i < len(bounds)-1; i++ {
		at := s.window.From.Add(time.Duration(bounds[i]) * Period)
		moves = append(moves, Move{at, sum(s.periods[bounds[i-1]:bounds[i]]), sum(s.periods[bounds[i]:bounds[i+1]])})
	}
	return moves
}

// cuts finds the clearest change between two periods, and then those on either side of it.
// It is sought step by step, and only then to the period.
func (s Series) cuts(from, to int) []int {
	all, stride := sum(s.periods[from:to]), s.window.periodsInStep()
	best, at := leastSurprise, 0
	try := func(cut int) {
		before := sum(s.periods[from:cut])
		if surprise := surpriseOf(before, Share{all.Had - before.Had, all.Arrived - before.Arrived}); surprise > best {
			best, at = surprise, cut
		}
	}
	for cut := from + stride; cut < to && all.Arrived > 0 && all.Arrived < all.Had; cut += stride {
		try(cut)
	}
	if at == 0 {
		return nil
	}
	for cut, last := max(at-stride, from), min(at+stride, to); cut < last; cut++ {
		try(cut)
	}
	for s.periods[at].Had == 0 {
		at++
	}
	return slices.Concat(s.cuts(from, at), []int{at}, s.cuts(at, to))
}

func surpriseOf(a, b Share) float64 {
	if a.Had == 0 || b.Had == 0 || math.Abs(a.Rate()-b.Rate()) < LeastMove {
		return 0
	}
	return max(Surprise(a.Arrived, a.Had, b.Arrived, b.Had), Surprise(b.Arrived, b.Had, a.Arrived, a.Had))
}
