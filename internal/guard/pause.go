package guard

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/contract"
)

const maxPauses = 1000

// Pause stops an agent, or all that fit a pattern.
type Pause struct {
	Agent  string    `json:"agent"`
	Reason string    `json:"reason,omitempty"`
	Since  time.Time `json:"since,omitzero"`
}

// Pauses is what stands.
type Pauses struct {
	Paused []Pause `json:"paused"`
	// Trial is true when they stop nothing.
	Trial bool `json:"trial"`
}

// Pauses lists them by name.
func (g *Guard) Pauses() Pauses {
	g.mu.Lock()
	defer g.mu.Unlock()
	paused := slices.AppendSeq([]Pause{}, maps.Values(g.pauses))
	slices.SortFunc(paused, func(a, b Pause) int { return cmp.Compare(a.Agent, b.Agent) })
	return Pauses{paused, g.opts.Trial}
}

// Pause refuses every step of an agent until Resume. The error is an Invalid.
func (g *Guard) Pause(p Pause) error {
	p.Agent, p.Reason, p.Since = strings.TrimSpace(p.Agent), strings.TrimSpace(p.Reason), g.clock.Now().UTC()
	if p.Agent == "" || len(p.Agent) > maxNameBytes || len(p.Reason) > maxNameBytes {
		return Invalid(fmt.Sprintf("agent is required, and it and reason may have %d bytes each", maxNameBytes))
	}
	// A slip would leave the runaway running.
	if rules := g.opts.Contracts.Rules(); rules != nil && len(rules.File.Agents) > 0 && !strings.Contains(p.Agent, "*") {
		if _, ok := rules.Agent(p.Agent); !ok {
			return Invalid(fmt.Sprintf("%q is not in the registry; %s", p.Agent, contract.Suggest(p.Agent, slices.Collect(maps.Keys(rules.File.Agents)))))
		}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, again := g.pauses[fold(p.Agent)]; !again && len(g.pauses) == maxPauses {
		return Invalid(fmt.Sprintf("%d agents are paused, which is the limit; use a pattern such as \"worker-*\"", maxPauses))
	}
	g.pauses[fold(p.Agent)], g.headChanged = p, true
	return nil
}

// Resume ends a pause of that very name or pattern. The error is an Invalid.
func (g *Guard) Resume(agent string) error {
	agent = strings.TrimSpace(agent)
	g.mu.Lock()
	defer g.mu.Unlock()
	switch key, ok := contract.Lookup(g.pauses, fold(agent)); {
	case !ok:
		return Invalid(fmt.Sprintf("%.80q is not paused", agent))
	case key != fold(agent):
		return Invalid(fmt.Sprintf("%.80q is paused by the pattern %q; resume that", agent, key))
	}
	delete(g.pauses, fold(agent))
	g.headChanged = true
	return nil
}

// pausedIn also refuses a handoff to a paused agent, while its sender can still do something else.
func (g *Guard) pausedIn(p *plan) (Answer, bool) {
	for _, agent := range []string{p.Agent, p.To} {
		if key, ok := contract.Lookup(g.pauses, fold(agent)); ok && agent != "" {
			a := againstPause(agent, g.pauses[key])
			if agent != p.Agent {
				a.From, a.To = p.Agent, agent
			}
			return a, true
		}
	}
	return Answer{}, false
}
