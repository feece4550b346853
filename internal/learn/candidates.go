// Package learn finds what good runs have in common, as a draft contracts file or as a baseline.
package learn

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/trail"
)

const (
	// A longer value is a text, which a summary may rightly reword.
	maxValueTokens = 8
	maxCandidates  = 200
)

// candidate is a field that a contract might name.
type candidate struct {
	*trail.Field
	// typed is true while every value seen is one number, date or identifier.
	typed, risk bool
	// sourced marks a name that a tool or the user gave, and relayed one that came from before the sender.
	sourced, relayed bool
	runs             int
}

// candidates collects, for each route, the fields that some agent before its receiver had.
type candidates struct {
	mu     sync.Mutex
	routes map[contract.Route]map[string]*candidate
}

// eachDelivery visits every turn once for each agent that handed it something, as a contract with "from" does.
func eachDelivery(p *checks.Pass, visit func(contract.Route, *diffed.Turn, []*diffed.Hop)) {
	seen := map[*diffed.Hop]bool{}
	for _, h := range p.Hops {
		if seen[h] {
			continue
		}
		hops := slices.DeleteFunc(slices.Clone(h.Receiver.In), func(in *diffed.Hop) bool { return !strings.EqualFold(in.Sender.Agent, h.Sender.Agent) })
		for _, in := range hops {
			seen[in] = true
		}
		visit(contract.Route{From: h.Sender.Agent, To: h.Receiver.Agent}, h.Receiver, hops)
	}
}

func (c *candidates) observe(p *checks.Pass) {
	c.mu.Lock()
	defer c.mu.Unlock()
	counted := map[*candidate]bool{}
	sources := trail.New(p.Chain).Sources()
	eachDelivery(p, func(route contract.Route, _ *diffed.Turn, hops []*diffed.Hop) {
		if c.routes[route] == nil {
			c.routes[route] = map[string]*candidate{}
		}
		for _, f := range diff.Facts(trail.Texts(trail.Upstream(hops))) {
			k := add(c.routes[route], f)
			if k == nil {
				continue
			}
			k.sourced = k.sourced || sources.Holds(f.Doc)
			k.relayed = k.relayed || !slices.ContainsFunc(hops, func(h *diffed.Hop) bool { return h.Passed.Holds(f.Doc) })
			k.runs += one(!counted[k])
			counted[k] = true
		}
	})
}

// add takes only names from a schema. One from prose is the user's content, and varies from run to run.
func add(known map[string]*candidate, f diff.Fact) *candidate {
	if !f.IsField() || f.Listed || len(f.Tokens) > maxValueTokens || f.KeyTags.Has(lexicon.Confidence) {
		return nil
	}
	name, quoted := f.Name()
	if quoted || f.Value == nil && len(facts.Topic(f.KeyTokens, f.ParentTokens)) == 0 {
		return nil
	}
	field, ok := trail.NewField(strings.Clone(name))
	if !ok {
		return nil
	}
	k := known[field.Key()]
	if k == nil {
		k = &candidate{Field: field, typed: true, risk: f.KeyTags.Has(lexicon.Risk)}
		known[field.Key()] = k
	}
	// Chains are seen in no fixed order, and a draft must not depend on it.
	if field.Name < k.Name {
		k.Field = field
	}
	k.typed = k.typed && f.Value != nil
	return k
}

// best returns each route's candidates: those of a source, risks and common fields first.
func (c *candidates) best() map[contract.Route][]*candidate {
	best := map[contract.Route][]*candidate{}
	for route, known := range c.routes {
		list := slices.SortedFunc(maps.Values(known), func(a, b *candidate) int {
			return cmp.Or(one(b.sourced)-one(a.sourced), one(b.risk)-one(a.risk), b.runs-a.runs, cmp.Compare(a.Name, b.Name))
		})
		best[route] = list[:min(len(list), maxCandidates)]
	}
	return best
}
