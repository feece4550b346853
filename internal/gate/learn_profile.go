package gate

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/confidence"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

// Replay analyses the same traces each time that it is called, and shows observe every chain.
type Replay func(observe func(*checks.Pass)) ([]record.Chain, error)

// Profile is what some runs did.
type Profile struct {
	Chains []record.Chain

	mu         sync.Mutex
	candidates map[contract.Route][]*candidate
	routes     map[contract.Route]*route
	agents     map[string]*agent
	// counted keeps a chain that reopens from counting twice.
	counted map[string]bool
}

// route counts, in runs, what passed from one agent to another.
type route struct {
	contract.Route
	runs, unchecked int
	// fields lies in the order of the route's candidates.
	fields []survival
	// gain is the largest rise in confidence. unstated counts the runs that state none.
	gain     float64
	unstated int
}

// survival counts the runs in which a field met each fate. A run counts for its worst.
type survival struct {
	*candidate
	kept, changed, lost, absent, unchecked int
	// likely counts the runs in which related words arrived, which prove nothing.
	likely int
}

func (s survival) arrived() int { return s.kept + s.changed + s.likely }
func (s survival) had() int     { return s.arrived() + s.lost }

// agent holds what records leave out or cap.
type agent struct {
	tools             map[string]bool
	most              contract.Budget
	uncounted, remote bool
}

// Study reads the traces twice: for the names of fields, then to follow each name as a contract would.
// So a line is drafted on just the evidence that will judge it.
func Study(replay Replay) (*Profile, error) {
	found := candidates{routes: map[contract.Route]map[uint32]*candidate{}}
	if _, err := replay(found.observe); err != nil {
		return nil, err
	}
	return measure(found.best(), replay)
}

func measure(candidates map[contract.Route][]*candidate, replay Replay) (p *Profile, err error) {
	p = &Profile{candidates: candidates, routes: map[contract.Route]*route{}, agents: map[string]*agent{}, counted: map[string]bool{}}
	p.Chains, err = replay(p.observe)
	return p, err
}

// delivered is one run's part in a route.
type delivered struct {
	fates               []fate
	unchecked, unstated bool
	gain                float64
}

// fate is what became of a field in a run.
type fate uint8

// The fates, by how strongly they speak against a line of a draft.
const (
	kept fate = iota
	changed
	likely
	absent
	unchecked
	lost
)

// fateOf takes a related match for one that was not seen: a draft holds only what the matcher proves.
func fateOf(t diff.Trail) fate {
	switch {
	case t.Blind == nil && t.Field != nil && t.Grade == diff.Related && t.Arrived():
		return likely
	case t.Blind != nil, t.Field != nil && t.Grade == diff.Related:
		return unchecked
	case t.Field == nil:
		return absent
	}
	return [...]fate{diff.Absent: lost, diff.Changed: changed, diff.Equivalent: kept, diff.Exact: kept}[t.Grade]
}

func (p *Profile) observe(pass *checks.Pass) {
	run := map[contract.Route]*delivered{}
	eachDelivery(pass, func(r contract.Route, to *diff.Turn, handoffs []*diff.Handoff) {
		d := run[r]
		if d == nil {
			d = &delivered{fates: make([]fate, len(p.candidates[r]))}
			run[r] = d
		}
		d.unchecked = d.unchecked || diff.Hidden(handoffs) != nil
		for i, c := range p.candidates[r] {
			d.fates[i] = max(d.fates[i], fateOf(pass.Follow(c.Term, to, handoffs)))
		}
		if gain, stated := confidence.Gain(to, handoffs); stated {
			d.gain = max(d.gain, gain.Size())
		} else {
			d.unstated = true
		}
	})

	p.mu.Lock()
	defer p.mu.Unlock()
	p.addAgents(pass)
	for r, d := range run {
		id := record.ID(pass.Source.Root.Trace.String(), r.From, r.To)
		p.addRoute(r, d, p.counted[id])
		p.counted[id] = true
	}
}

// addRoute lets a second look at a run add only what speaks against a line.
func (p *Profile) addRoute(key contract.Route, d *delivered, again bool) {
	r := p.routes[key]
	if r == nil {
		r = &route{Route: key}
		for _, c := range p.candidates[key] {
			r.fields = append(r.fields, survival{candidate: c})
		}
		p.routes[key] = r
	}
	r.runs, r.gain = r.runs+one(!again), max(r.gain, d.gain)
	r.unchecked += one(d.unchecked)
	r.unstated += one(d.unstated)
	for i, fate := range d.fates {
		s := &r.fields[i]
		s.kept += one(fate == kept && !again)
		s.changed += one(fate == changed)
		s.lost += one(fate == lost)
		s.absent += one(fate == absent)
		s.unchecked += one(fate == unchecked)
		s.likely += one(fate == likely)
	}
}

func one(when bool) int {
	if when {
		return 1
	}
	return 0
}

func (p *Profile) addAgents(pass *checks.Pass) {
	turns := map[string][]*diff.Turn{}
	for _, t := range pass.Turns {
		turns[t.Agent] = append(turns[t.Agent], t)
	}
	for name, own := range turns {
		a := p.agents[name]
		if a == nil {
			a = &agent{tools: map[string]bool{}}
			p.agents[name] = a
		}
		spent := contract.Spent(own)
		a.most.Tokens, a.most.Turns = max(a.most.Tokens, spent.Tokens), max(a.most.Turns, spent.Turns)
		a.uncounted = a.uncounted || spent.Tokens == 0
		for _, t := range own {
			a.remote = a.remote || t.Remote
			for _, e := range t.Log {
				if e.Work() {
					a.tools[e.Call.Name] = true
				}
			}
		}
	}
}

// sortedRoutes follows the order in which the agents first ran.
func (p *Profile) sortedRoutes() []*route {
	place := map[string]int{}
	for _, c := range p.Chains {
		for _, name := range c.Agents {
			place[name] = cmp.Or(place[name], len(place)+1)
		}
	}
	return slices.SortedFunc(maps.Values(p.routes), func(a, b *route) int {
		return cmp.Or(place[a.To]-place[b.To], place[a.From]-place[b.From], cmp.Compare(a.To, b.To), cmp.Compare(a.From, b.From))
	})
}

// Fault is the flagged findings of one fingerprint.
type Fault struct {
	// Finding is the first of them.
	record.Finding
	Runs int
}

// Faults lists what was flagged in some chains, in the order in which it first happened.
func Faults(chains []record.Chain) []*Fault {
	var faults []*Fault
	known := map[string]*Fault{}
	for _, c := range chains {
		counted := map[string]bool{}
		for _, f := range c.Findings {
			if !f.Flagged() || counted[f.Fingerprint] {
				continue
			}
			if counted[f.Fingerprint] = true; known[f.Fingerprint] == nil {
				known[f.Fingerprint] = &Fault{Finding: f}
				faults = append(faults, known[f.Fingerprint])
			}
			known[f.Fingerprint].Runs++
		}
	}
	return faults
}
