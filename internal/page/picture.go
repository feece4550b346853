package page

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// firstRows are shown at once, with every flagged one; the rest on a click.
	firstRows = 12
	// wideColumns is how many columns have room for their names written across.
	wideColumns = 7
)

// picture is agents as columns and fields as rows.
type picture struct {
	ID          string
	Columns     []*column
	Rows, More  []*row
	MoreDropped int
	// Unshown counts the fields past maxListed and those that the handoffs' records left out.
	Unshown int
	Narrow  bool
	// Aside is true if the fault lies in no field. All rows then wait for a click.
	Aside      bool
	Confidence confidenceLine
	Routes     routes
}

func newPicture(id string, turns []record.Turn, handoffs []record.Handoff, findings []*finding) picture {
	p := picture{ID: id}
	columns, arrivals := visits(turns, handoffs)
	describe(columns, turns)
	fs := fields{byName: map[string][]*row{}, byHash: map[string][]*row{}}
	hops := map[string]*arrival{}
	for i, a := range arrivals {
		fs.addHandoff(a)
		hops[a.ID], p.Unshown = &arrivals[i], p.Unshown+a.Omitted
	}
	for _, f := range findings {
		var at *column
		for _, at = range culprits(columns, hops[f.HandoffID], f) {
			if f.Flagged() {
				at.Findings = append(at.Findings, f)
			}
		}
		fs.addFinding(f, hops[f.HandoffID], at)
		if i := slices.IndexFunc(f.Path, func(s record.PathStep) bool { return s.Did == "action" }); i >= 0 && f.Flagged() {
			if actor := visitAt(columns, f.Path[i].Agent, f.Time); actor != nil {
				actor.Acted = f.Path[i].Tool
			}
		}
	}
	p.Columns = fold(columns)
	p.Narrow = len(p.Columns) > wideColumns
	p.Confidence, p.Routes = newConfidenceLine(p.Columns), newRoutes(p.Columns)
	p.Aside = len(findings) > 0 && findings[0].Flagged() && findings[0].Kind != record.ConfidenceEscalation && !slices.ContainsFunc(fs.rows, (*row).Flagged)
	p.addRows(fs.rows)
	return p
}

// addRows puts flagged rows first, then changed, kept and dropped ones, each by how far they went.
// The first rows hold some of each, or a chain that drops half its fields would look whole.
func (p *picture) addRows(rows []*row) {
	var flags []*row
	byFate, reach := map[state][]*row{}, map[*row]int{}
	for i, r := range rows {
		r.ID = fmt.Sprint(p.ID, "-field-", i)
		r.draw(p.Columns)
		var fate state
		switch fate, reach[r] = r.fate(); {
		case !slices.ContainsFunc(r.Cells, func(c cell) bool { return c.State != absent }):
			p.Unshown++
		case r.Flagged():
			flags = append(flags, r)
		default:
			byFate[fate] = append(byFate[fate], r)
		}
	}
	p.Rows = listed(flags, &p.Unshown)
	fates, first := []state{changed, kept, dropped}, map[state]int{}
	for i, room := 0, firstRows-len(p.Rows); i < firstRows*len(fates) && room > 0 && !p.Aside; i++ {
		if fate := fates[i%len(fates)]; first[fate] < len(byFate[fate]) {
			first[fate], room = first[fate]+1, room-1
		}
	}
	for _, fate := range fates {
		rows := byFate[fate]
		slices.SortStableFunc(rows, func(a, b *row) int { return cmp.Compare(reach[b], reach[a]) })
		more := listed(rows[first[fate]:], &p.Unshown)
		p.Rows, p.More = append(p.Rows, rows[:first[fate]]...), append(p.More, more...)
		if fate == dropped {
			p.MoreDropped = len(more)
		}
	}
}

// Crowded is true if the columns' names fit a phone only on end.
func (p picture) Crowded() bool { return len(p.Columns) > 3 }

// MinWidth is the room that the columns need, in pixels. With less, the picture scrolls.
func (p picture) MinWidth() int {
	if p.Narrow {
		return 30 * len(p.Columns)
	}
	return 112 * len(p.Columns)
}

// Kinds names the column's findings, each kind once.
func (c *column) Kinds() []record.Kind {
	var kinds []record.Kind
	for _, f := range c.Findings {
		if !slices.Contains(kinds, f.Kind) {
			kinds = append(kinds, f.Kind)
		}
	}
	return kinds
}
