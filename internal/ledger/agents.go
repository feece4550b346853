package ledger

import (
	"context"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// maxInventory bounds each list of the inventory, over all agents. The least frequent are left out.
const maxInventory = 2000

// Inventory is the agents that the ledger has seen, the busiest first, and the hops between them.
type Inventory struct {
	Chains    int64   `json:"chains"`
	Agents    []Agent `json:"agents"`
	Hops      []Hop   `json:"hops"`
	Truncated bool    `json:"truncated,omitempty"`
}

// Agent is what one agent was seen to do.
type Agent struct {
	Name      string        `json:"name"`
	Turns     int64         `json:"turns"`
	FirstSeen time.Time     `json:"first_seen"`
	LastSeen  time.Time     `json:"last_seen"`
	Tokens    record.Tokens `json:"tokens"`
	Cost      float64       `json:"cost,omitempty"`
	// Alerts counts the flagged findings that it caused and that follow from no other.
	Alerts   int64  `json:"alerts"`
	Owners   []Seen `json:"owners,omitempty"`
	Services []Seen `json:"services,omitempty"`
	Models   []Seen `json:"models,omitempty"`
	Tools    []Seen `json:"tools,omitempty"`
	Prompts  []Seen `json:"prompts,omitempty"`
}

// Seen is a name and how often it came up.
type Seen struct {
	Name      string    `json:"name"`
	Count     int64     `json:"count"`
	FirstSeen time.Time `json:"first_seen"`
	LastSeen  time.Time `json:"last_seen"`
}

// Hop is the handoffs from one agent to another.
type Hop struct {
	From      string `json:"from"`
	To        string `json:"to"`
	Handoffs  int64  `json:"handoffs"`
	Unchecked int64  `json:"unchecked"`
	Alerts    int64  `json:"alerts"`
}

// Agents returns the inventory.
func (l *Ledger) Agents(ctx context.Context) (Inventory, error) {
	return read(ctx, l, func(t txn) (Inventory, error) {
		inventory := Inventory{Agents: []Agent{}, Hops: []Hop{}}
		agents, hops := map[string]int{}, map[[2]string]int{}
		// The topics that introduce an agent or a hop come before those that describe it.
		for _, topic := range []string{
			topicChains, topicTurns, topicHandoffs, topicUnchecked, topicHopAlerts,
			topicInput, topicOutput, topicCost, topicAlerts, topicOwner, topicService, topicModel, topicTool, topicPrompt,
		} {
			counts, err := t.largest(topic, maxInventory+1)
			if err != nil {
				return inventory, err
			}
			if len(counts) > maxInventory {
				counts, inventory.Truncated = counts[:maxInventory], true
			}
			for _, c := range counts {
				hop, hopKnown := hops[c.labels]
				agent, agentKnown := agents[c.labels[0]]
				switch {
				case topic == topicChains:
					inventory.Chains = c.n
				case topic == topicTurns:
					agents[c.labels[0]] = len(inventory.Agents)
					inventory.Agents = append(inventory.Agents, Agent{Name: c.labels[0], Turns: c.n, FirstSeen: fromMillis(c.first), LastSeen: fromMillis(c.last)})
				case topic == topicHandoffs:
					hops[c.labels] = len(inventory.Hops)
					inventory.Hops = append(inventory.Hops, Hop{From: c.labels[0], To: c.labels[1], Handoffs: c.n})
				case topic == topicUnchecked && hopKnown:
					inventory.Hops[hop].Unchecked = c.n
				case topic == topicHopAlerts && hopKnown:
					inventory.Hops[hop].Alerts = c.n
				case agentKnown:
					inventory.Agents[agent].add(c)
				}
			}
		}
		return inventory, nil
	})
}

// AgentNames returns only the names of the inventory's agents.
func (l *Ledger) AgentNames(ctx context.Context) ([]string, error) {
	counts, err := read(ctx, l, func(t txn) ([]tally, error) { return t.largest(topicTurns, maxInventory) })
	names := make([]string, len(counts))
	for i, c := range counts {
		names[i] = c.labels[0]
	}
	return names, err
}

func (a *Agent) add(c tally) {
	seen := Seen{Name: c.labels[1], Count: c.n, FirstSeen: fromMillis(c.first), LastSeen: fromMillis(c.last)}
	switch c.topic {
	case topicInput:
		a.Tokens.Input = c.n
	case topicOutput:
		a.Tokens.Output = c.n
	case topicCost:
		a.Cost = float64(c.n) / costUnit
	case topicAlerts:
		a.Alerts = c.n
	case topicOwner:
		a.Owners = append(a.Owners, seen)
	case topicService:
		a.Services = append(a.Services, seen)
	case topicModel:
		a.Models = append(a.Models, seen)
	case topicTool:
		a.Tools = append(a.Tools, seen)
	case topicPrompt:
		a.Prompts = append(a.Prompts, seen)
	}
}
