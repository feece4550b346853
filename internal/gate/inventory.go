package gate

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/record"
)

// Inventory is public as JSON: keys are added, never changed.
type Inventory struct {
	Schema   int `json:"schema"`
	Requests int `json:"requests"`
	// Start and End are those of the first and the last request's start.
	Start time.Time `json:"start,omitzero"`
	End   time.Time `json:"end,omitzero"`
	// RequestsPerDay is zero when it is not known. VolumeGiven tells the user's figure from the traces'.
	RequestsPerDay float64 `json:"requests_per_day,omitempty"`
	VolumeGiven    bool    `json:"volume_given,omitempty"`
	Spend
	Agents []*Agent `json:"agents"`
	// Unpriced lists the models that have no price.
	Unpriced    []string     `json:"unpriced_models"`
	Differences []Difference `json:"differences"`
}

// Spend is a mean over requests. A cost is nil when a model has no price, or the volume is not known.
type Spend struct {
	TokensPerRequest   float64  `json:"tokens_per_request"`
	CostPerRequest     *float64 `json:"cost_per_request,omitempty"`
	MonthlyCost        *float64 `json:"monthly_cost,omitempty"`
	MonthlyCostTenfold *float64 `json:"monthly_cost_at_10x,omitempty"`

	tokens, cost float64
	unpriced     bool
}

// Agent is what was seen of one agent. Each map counts the requests that showed a name.
type Agent struct {
	Name     string `json:"name"`
	Owner    string `json:"owner,omitempty"`
	Purpose  string `json:"purpose,omitempty"`
	Requests int    `json:"requests"`
	Spend
	Services Counts `json:"services"`
	Models   Counts `json:"models"`
	Tools    Counts `json:"tools"`
	Prompts  Counts `json:"prompts"`
	// Callers handed it work in any way. Calls are the agents that it chose to delegate or transfer to.
	Callers Counts `json:"callers"`
	Calls   Counts `json:"calls"`
}

// Counts holds a number of requests by name.
type Counts map[string]int

// Names is in order.
func (c Counts) Names() []string { return slices.Sorted(maps.Keys(c)) }

const (
	version      = 1
	daysPerMonth = 30
)

// TakeInventory counts some chains. Rules may be nil. With no requestsPerDay, the chains' own rate is used.
func TakeInventory(chains []record.Chain, rules *contract.Rules, requestsPerDay float64) *Inventory {
	inv := &Inventory{Schema: version, Requests: len(chains), Agents: []*Agent{}, RequestsPerDay: requestsPerDay, VolumeGiven: requestsPerDay > 0}
	t := tally{Inventory: inv, rules: rules, agents: map[string]*Agent{}, unpriced: Counts{}}
	for _, c := range chains {
		t.add(c)
	}
	if span := inv.End.Sub(inv.Start); !inv.VolumeGiven && span > 0 {
		inv.RequestsPerDay = float64(inv.Requests-1) / span.Hours() * 24
	}
	inv.average(inv.Requests, inv)
	for _, a := range inv.Agents {
		a.average(a.Requests, inv)
	}
	inv.Unpriced = append([]string{}, t.unpriced.Names()...)
	inv.Differences = []Difference{}
	if rules != nil {
		inv.Differences = append(inv.Differences, inv.Compare(rules.File.Agents)...)
	}
	return inv
}

type tally struct {
	*Inventory
	rules    *contract.Rules
	agents   map[string]*Agent
	unpriced Counts
}

func (t tally) agent(name string) *Agent {
	if t.agents[name] == nil {
		entry, _ := t.rules.Agent(name)
		t.agents[name] = &Agent{
			Name: name, Owner: entry.Owner, Purpose: entry.Purpose,
			Services: Counts{}, Models: Counts{}, Tools: Counts{}, Prompts: Counts{}, Callers: Counts{}, Calls: Counts{},
		}
		t.Agents = append(t.Agents, t.agents[name])
	}
	return t.agents[name]
}

func (t tally) add(c record.Chain) {
	if t.Start.IsZero() || c.Start.Before(t.Start) {
		t.Start = c.Start
	}
	if c.Start.After(t.End) {
		t.End = c.Start
	}
	type item struct {
		counts *Counts
		name   string
	}
	seen := map[item]bool{}
	count := func(counts *Counts, name string) {
		if name != "" && !seen[item{counts, name}] {
			seen[item{counts, name}] = true
			(*counts)[name]++
		}
	}
	for _, name := range c.Agents {
		t.agent(name).Requests++
	}
	for _, turn := range c.Turns {
		a := t.agent(turn.Agent)
		count(&a.Services, turn.Service)
		count(&a.Prompts, turn.Prompt)
		for _, call := range turn.Tools {
			count(&a.Tools, call.Name)
		}
		for _, u := range turn.Usage {
			count(&t.agent(u.Agent).Models, u.Model)
			t.spend(u)
		}
	}
	for _, h := range c.Handoffs {
		if to := t.agents[h.To]; to != nil && h.Kind != string(chain.Return) && h.Kind != string(chain.Compaction) && h.WriteID == "" {
			count(&to.Callers, h.From)
		}
		if from := t.agents[h.From]; from != nil && contract.Calls(chain.HandoffKind(h.Kind)) && h.To != h.From {
			count(&from.Calls, h.To)
		}
	}
}

func (t tally) spend(u record.Usage) {
	cost, priced := t.rules.Cost(u.Model, u.Tokens)
	unpriced := !priced && u.Tokens != record.Tokens{}
	if unpriced {
		t.unpriced[cmp.Or(u.Model, "(unnamed)")]++
	}
	for _, s := range []*Spend{&t.Spend, &t.agent(u.Agent).Spend} {
		s.tokens += float64(u.Tokens.Input + u.Tokens.Output)
		s.cost += cost
		s.unpriced = s.unpriced || unpriced
	}
}

// average works out the means of a spender that took part in some of the inventory's requests.
func (s *Spend) average(requests int, inv *Inventory) {
	if requests == 0 {
		return
	}
	s.TokensPerRequest = s.tokens / float64(requests)
	if s.unpriced || s.tokens == 0 {
		return
	}
	s.CostPerRequest = new(s.cost / float64(requests))
	if inv.RequestsPerDay > 0 {
		monthly := s.cost / float64(inv.Requests) * inv.RequestsPerDay * daysPerMonth
		s.MonthlyCost, s.MonthlyCostTenfold = &monthly, new(10*monthly)
	}
}
