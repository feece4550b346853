package contract

import (
	"slices"

	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

// Rules is a file, ready to be checked. It never changes, and nil stands for no file.
type Rules struct {
	Path string
	File File
	// Clauses lists all that the file asks for.
	Clauses []*Clause

	clock     clockwork.Clock
	budget    []limit
	agents    map[string]*registered
	contracts []*terms
	writes    []writeRule
	mutes     []mute
}

// Clause is one thing that the file asks for, such as "recommender needs claim_id".
type Clause struct {
	Name string
	Line int
	// Expected is true when a gate should see it apply at least once.
	Expected bool
	Habit    *Habit
}

// registered is an agent of the registry. A clause is nil when the file leaves it out.
type registered struct {
	Agent
	tools, calls *Clause
	budget       []limit
}

// terms is a Contract, compiled.
type terms struct {
	receiver string
	from     Names
	clauses  []term
}

// term judges one clause on one turn of its receiver.
type term struct {
	*Clause
	judge func(*delivery)
	// onHandoff is true when a turn that no agent handed anything to has nothing to judge.
	onHandoff bool
	// field is set when the clause is about one, and so can be judged before the receiver runs. forbids marks a never.
	field   *diff.Term
	forbids bool
}

// Agent returns the registry's entry for an agent.
func (r *Rules) Agent(name string) (Agent, bool) {
	if entry := r.registered(name); entry != nil {
		return entry.Agent, true
	}
	return Agent{}, false
}

func (r *Rules) registered(name string) *registered {
	if r == nil {
		return nil
	}
	if key, ok := Lookup(r.agents, name); ok {
		return r.agents[key]
	}
	return nil
}

// Cost prices some tokens. It reports false when the file has no price for the model.
func (r *Rules) Cost(model string, tokens record.Tokens) (float64, bool) {
	if r == nil {
		return 0, false
	}
	key, ok := Lookup(r.File.Prices, model)
	price := r.File.Prices[key]
	const million = 1e6
	return (float64(tokens.Input)*price.Input + float64(tokens.Output)*price.Output) / million, ok
}

// AllowsUnchecked reports whether the file accepts that a handoff cannot be seen.
func (r *Rules) AllowsUnchecked(from, to string) bool {
	return r != nil && slices.ContainsFunc(r.File.AllowUnchecked, func(route Route) bool { return Match(route.From, from) && Match(route.To, to) })
}

// Annotate fills in a chain's owners and costs.
func (r *Rules) Annotate(c *record.Chain) {
	if r == nil {
		return
	}
	owner := func(agent string) string {
		entry, _ := r.Agent(agent)
		return entry.Owner
	}
	for i := range c.Turns {
		t := &c.Turns[i]
		t.Owner = owner(t.Agent)
		for j, u := range t.Usage {
			t.Usage[j].Cost, _ = r.Cost(u.Model, u.Tokens)
		}
	}
	for i := range c.Handoffs {
		h := &c.Handoffs[i]
		h.Sender.Owner, h.Receiver.Owner = owner(h.From), owner(h.To)
	}
	for i, f := range c.Findings {
		c.Findings[i].Owner = owner(f.Agent)
	}
}
