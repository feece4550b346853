package page

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

// point is a place in a drawing that spans the columns: X is a percentage and Y is in pixels.
type point struct {
	X string
	Y int
}

func centre(index, columns int) string {
	return fmt.Sprintf("%.2f%%", (float64(index)+0.5)*100/float64(columns))
}

// confidenceLine joins what the agents stated. It is empty if none did.
type confidenceLine []confidencePoint

type confidencePoint struct {
	point
	Previous *point
	Agent    string
	Value    string
	// Flagged marks a rise that nothing supports.
	Flagged bool
}

func newConfidenceLine(columns []*column) confidenceLine {
	const top, height = 24, 52
	// The scale starts a little under the lowest value, where the differences are.
	floor := 0.6
	for _, c := range columns {
		if c.Confidence != nil {
			floor = max(min(floor, *c.Confidence), 0)
		}
	}
	var line confidenceLine
	for i, c := range columns {
		if c.Confidence == nil {
			continue
		}
		value := min(max(*c.Confidence, 0), 1)
		p := confidencePoint{
			point: point{centre(i, len(columns)), top + int((1-value)/(1-floor)*height)}, Agent: c.Agent,
			Value: fmt.Sprintf("%.2f", value), Flagged: slices.Contains(c.Kinds(), record.ConfidenceEscalation),
		}
		if len(line) > 0 {
			p.Previous = new(line[len(line)-1].point)
		}
		line = append(line, p)
	}
	return line
}

// routes shows the handoffs that pass over a column, as in a fan-out or a fan-in.
type routes struct {
	Height   int
	Brackets []bracket
}

// bracket rises from one column, runs level at Y and comes down on another.
type bracket struct {
	From, To string
	Y        int
}

func newRoutes(columns []*column) routes {
	const levels, gap = 6, 7
	// The brackets of one sender share a level, and so do those of one receiver.
	type span struct{ from, to int }
	var taken [levels][]span
	var r routes
	highest := 0
	for i, c := range columns {
		for _, a := range c.arrivals {
			s := span{a.from.index, i}
			if s.from < 0 || s.from >= i-1 {
				continue
			}
			level := 0
			for level < levels-1 && slices.ContainsFunc(taken[level], func(o span) bool { return o.to >= s.from && o.from != s.from && o.to != s.to }) {
				level++
			}
			taken[level], highest = append(taken[level], s), max(highest, level)
			r.Brackets = append(r.Brackets, bracket{centre(s.from, len(columns)), centre(i, len(columns)), level})
		}
	}
	r.Height = 16 + highest*gap
	for i := range r.Brackets {
		r.Brackets[i].Y = r.Height - 14 - r.Brackets[i].Y*gap
	}
	return r
}
