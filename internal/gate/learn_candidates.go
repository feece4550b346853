package gate

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

const (
	// A longer value is a text, which a summary may rightly reword.
	maxValueTokens = 8
	maxCandidates  = 200
)

// candidate is a field that a contract might name.
type candidate struct {
	*diff.Term
	// typed is true while every value seen is one number, date or identifier.
	typed, risk bool
	// sourced marks a name that a tool or the user gave, and relayed one that came from before the sender.
	sourced, relayed bool
	runs             int
}

// candidates collects, for each route, the fields that some agent before its receiver had.
type candidates struct {
	mu     sync.Mutex
	routes map[contract.Route]map[uint32]*candidate
}

// eachDelivery visits every turn once for each agent that handed it something, as a contract with "from" does.
func eachDelivery(p *checks.Pass, visit func(contract.Route, *diff.Turn, []*diff.Handoff)) {
	seen := map[*diff.Handoff]bool{}
	for _, h := range p.Handoffs {
		if seen[h] {
			continue
		}
		handoffs := slices.DeleteFunc(slices.Clone(h.Receiver.In), func(in *diff.Handoff) bool { return !strings.EqualFold(in.Sender.Agent, h.Sender.Agent) })
		for _, in := range handoffs {
			seen[in] = true
		}
		visit(contract.Route{From: h.Sender.Agent, To: h.Receiver.Agent}, h.Receiver, handoffs)
	}
}

func (c *candidates) observe(p *checks.Pass) {
	c.mu.Lock()
	defer c.mu.Unlock()
	counted := map[*candidate]bool{}
	eachDelivery(p, func(route contract.Route, _ *diff.Turn, handoffs []*diff.Handoff) {
		if c.routes[route] == nil {
			c.routes[route] = map[uint32]*candidate{}
		}
		for f := range upstreamFields(p.Chain, handoffs) {
			k := add(c.routes[route], f)
			if k == nil {
				continue
			}
			k.sourced = k.sourced || p.Sources.Holds(f.Doc)
			k.relayed = k.relayed || !slices.ContainsFunc(handoffs, func(h *diff.Handoff) bool { return h.Passed.Holds(f.Doc) })
			k.runs += one(!counted[k])
			counted[k] = true
		}
	})
}

// upstreamFields yields the fields of the texts that led to some handoffs, each under the key that its text gives it.
func upstreamFields(c *diff.Chain, handoffs []*diff.Handoff) iter.Seq[*diff.Field] {
	return func(yield func(*diff.Field) bool) {
		texts := facts.NewSet()
		way, _ := diff.Upstream(handoffs, func(*diff.Handoff) bool { return false })
		for _, h := range way {
			for _, d := range slices.Concat(h.Held.Docs, h.Passed.Docs) {
				texts.Add(d)
			}
		}
		for s := range texts.Statements() {
			if f := c.Stated(s, nil); f.Keyed() && !s.Empty() && !yield(f) {
				return
			}
		}
	}
}

// add takes only names from a schema. One from prose is the user's content, and varies from run to run.
func add(known map[uint32]*candidate, f *diff.Field) *candidate {
	if f.Listed || len(f.Tokens) > maxValueTokens || f.KeyTags.Has(lexicon.Confidence) {
		return nil
	}
	name, quoted := f.Name()
	if quoted || f.Value == nil && len(facts.Topic(f.KeyTokens, f.ParentTokens)) == 0 {
		return nil
	}
	field, ok := diff.NewTerm(strings.Clone(name))
	if !ok {
		return nil
	}
	k := known[field.Key()]
	if k == nil {
		k = &candidate{Term: field, typed: true, risk: f.KeyTags.Has(lexicon.Risk)}
		known[field.Key()] = k
	}
	// Chains are seen in no fixed order, and a draft must not depend on it.
	if field.Name < k.Name {
		k.Term = field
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
