package page

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/ledger"
)

// The sizes of the map, in pixels.
const (
	nodeWidth, nodeHeight = 208, 48
	nodeStepX, nodeStepY  = 280, 68
	mapMargin             = 16
	maxNodes              = 60
)

// agentMap draws the busiest agents, each to the right of the one that first hands work to it.
type agentMap struct {
	Width, Height int
	Nodes         []node
	Edges         []edge
}

type node struct {
	X, Y        int
	Name, Owner string
	Agent       ledger.Agent
}

type edge struct {
	ledger.Hop
	Path string
}

func newAgentMap(inventory ledger.Inventory) agentMap {
	agents := slices.Clone(inventory.Agents[:min(len(inventory.Agents), maxNodes)])
	// The agent that a group's work starts with is the one that was seen first.
	slices.SortStableFunc(agents, func(a, b ledger.Agent) int { return a.FirstSeen.Compare(b.FirstSeen) })
	unplaced := map[string]ledger.Agent{}
	for _, a := range agents {
		unplaced[a.Name] = a
	}
	m := agentMap{Height: mapMargin}
	placed := map[string]node{}
	for _, first := range agents {
		if _, ok := unplaced[first.Name]; !ok {
			continue
		}
		delete(unplaced, first.Name)
		top := m.Height
		for depth, layer := 0, []ledger.Agent{first}; len(layer) > 0; depth++ {
			var next []ledger.Agent
			for i, a := range layer {
				placed[a.Name] = m.add(a, mapMargin+depth*nodeStepX, top+i*nodeStepY)
				for _, hop := range inventory.Hops {
					if to, ok := unplaced[hop.To]; ok && hop.From == a.Name {
						delete(unplaced, hop.To)
						next = append(next, to)
					}
				}
			}
			layer = next
		}
	}
	for _, hop := range inventory.Hops {
		from, fromPlaced := placed[hop.From]
		to, toPlaced := placed[hop.To]
		if fromPlaced && toPlaced && hop.From != hop.To {
			m.Edges = append(m.Edges, edge{hop, curve(from, to)})
		}
	}
	return m
}

func (m *agentMap) add(a ledger.Agent, x, y int) node {
	n := node{X: x, Y: y, Name: shorten(a.Name, 25), Owner: "no owner", Agent: a}
	if len(a.Owners) > 0 {
		n.Owner = shorten(slices.MaxFunc(a.Owners, func(a, b ledger.Seen) int { return a.LastSeen.Compare(b.LastSeen) }).Name, 22)
	}
	m.Nodes, m.Width, m.Height = append(m.Nodes, n), max(m.Width, x+nodeStepX), max(m.Height, y+nodeStepY)
	return n
}

// curve runs forwards a little above the middle of the boxes and backwards a little below it.
func curve(from, to node) string {
	const bend, apart = 36, 7
	x1, x2, out, in, dy := from.X+nodeWidth, to.X, bend, -bend, nodeHeight/2-apart
	switch {
	case to.X == from.X:
		x2, in = x1, bend
	case to.X < from.X:
		x1, x2, out, in, dy = from.X, to.X+nodeWidth, -bend, bend, nodeHeight/2+apart
	}
	y1, y2 := from.Y+dy, to.Y+dy
	if distance := max(to.X-from.X, from.X-to.X); distance > nodeStepX && from.Y == to.Y {
		// A straight line would run behind the boxes in between.
		y, mid := from.Y+nodeHeight, nodeWidth/2
		return fmt.Sprintf("M%d %dC%d %d %d %d %d %d", from.X+mid, y, from.X+mid, y+22, to.X+mid, y+22, to.X+mid, y)
	}
	return fmt.Sprintf("M%d %dC%d %d %d %d %d %d", x1, y1, x1+out, y1, x2+in, y2, x2, y2)
}
