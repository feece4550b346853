// Package learn finds what good runs have in common, as a draft contracts file or as a baseline.
package learn

import (
	"cmp"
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
	runs        int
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
	eachDelivery(p, func(route contract.Route, _ *diffed.Turn, hops []*diffed.Hop) {
		if c.routes[route] == nil {
			c.routes[route] = map[string]*candidate{}
		}
		for _, f := range diff.Facts(trail.Texts(trail.Upstream(hops))) {
			if known := c.add(c.routes[route], f); known != nil && !counted[known] {
				counted[known] = true
				known.runs++
			}
		}
	})
}

// add takes only names from a schema. One from prose is the user's content, and varies from run to run.
func (c *candidates) add(known map[string]*candidate, f diff.Fact) *candidate {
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

// best returns each route's candidates, risks and common fields first.
func (c *candidates) best() map[contract.Route][]*candidate {
	best := map[contract.Route][]*candidate{}
	for route, known := range c.routes {
		var list []*candidate
		for _, k := range known {
			list = append(list, k)
		}
		slices.SortFunc(list, func(a, b *candidate) int {
			if a.risk != b.risk && a.risk {
				return -1
			} else if a.risk != b.risk {
				return 1
			}
			return cmp.Or(b.runs-a.runs, cmp.Compare(a.Name, b.Name))
		})
		best[route] = list[:min(len(list), maxCandidates)]
	}
	return best
}
