package page

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// firstRows are shown at once, with every flagged one; the rest, up to maxRows, on a click.
	firstRows = 12
	maxRows   = 300
	// wideColumns is how many columns have room for their names written across.
	wideColumns = 8
)

// picture is agents as columns and fields as rows.
type picture struct {
	ID         string
	Columns    []*column
	Rows, More []*row
	// Unshown counts the fields past maxRows and those that the handoffs' records left out.
	Unshown    int
	Narrow     bool
	Confidence confidenceLine
	Routes     routes
}

func newPicture(id string, turns []record.Turn, handoffs []record.Handoff, findings []*record.Finding) picture {
	p := picture{ID: id}
	columns, arrivals := visits(turns, handoffs)
	fs := fields{byName: map[string][]*row{}, byHash: map[string][]*row{}}
	hops := map[string]*arrival{}
	for i, a := range arrivals {
		fs.addHandoff(a)
		hops[a.ID], p.Unshown = &arrivals[i], p.Unshown+a.Omitted
	}
	for _, f := range findings {
		at := culprit(columns, hops[f.HandoffID], f)
		if at != nil && f.Flagged() {
			at.Findings = append(at.Findings, f)
		}
		fs.addFinding(f, hops[f.HandoffID], at)
	}
	p.Columns = fold(columns)
	p.Narrow = len(p.Columns) > wideColumns
	p.Confidence, p.Routes = newConfidenceLine(p.Columns), newRoutes(p.Columns)
	p.addRows(fs.rows)
	return p
}

func (p *picture) addRows(rows []*row) {
	ranks := map[*row]int{}
	for _, r := range rows {
		r.draw(p.Columns)
		ranks[r] = r.rank()
	}
	slices.SortStableFunc(rows, func(a, b *row) int { return cmp.Compare(ranks[b], ranks[a]) })
	for i, r := range rows {
		r.ID = fmt.Sprint(p.ID, "-field-", i)
		switch {
		case i >= maxRows || !slices.ContainsFunc(r.Cells, func(c cell) bool { return c.State != absent }):
			p.Unshown++
		case i < firstRows || r.Flagged():
			p.Rows = append(p.Rows, r)
		default:
			p.More = append(p.More, r)
		}
	}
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
