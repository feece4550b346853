package patterns

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// remedies take an agent and its tool, by the causes of failure that lie in the infrastructure.
var remedies = map[string]string{
	"denied":      "Grant %s the permission to call %s. The error in the example traces names it.",
	"throttled":   "Let %s retry %s with back-off, or raise its rate limit.",
	"timeout":     "Give %s a longer timeout for %s, or let it retry.",
	"unavailable": "Check the service that %s reaches through %s.",
	"quota":       "Raise the quota that %s has for %s.",
}

// recommend goes by the trait that is nearest to a cause, and adds what a version or model has to do with it.
func (s *search) recommend(p *Pattern, bad []*record.Chain) {
	failure, failed := find(p.Traits, Error)
	finding, found := find(p.Traits, Finding)
	field, lost := find(p.Traits, Field)
	hop, routed := find(p.Traits, Hop)
	switch first := p.Traits[0]; {
	case failed && remedies[failure.Detail] != "":
		p.advise(remedies[failure.Detail], failure.Agent, failure.Name)
	case failed:
		p.addToPrompt(failure.Agent, "If %s fails, check its arguments and try once more; then say that it failed.", failure.Name)
	case found && finding.Name != "" && finding.Detail == string(record.DroppedField) && !lostInTransit(bad, finding):
		p.passOn(finding, bad)
	case found:
		p.advise("%s", nextStep(bad, finding))
		if p.Class == record.Quality && !lostInTransit(bad, finding) {
			p.PromptOf = finding.Agent
		}
	case lost:
		p.passOn(field, bad)
	case first.ofAgent():
	case routed:
		s.reroute(p, hop)
	case first.Kind == Request:
		p.addToPrompt(firstAgent(bad), "For a request that mentions %s, ask for what is missing, or say that you cannot help.", requestWords(p.Traits))
		p.advise("If these requests should be served, give an agent the instructions and tools for them.")
	case first.Kind == Tool:
		p.advise("Check what %s returns in the examples, and say in its description when %s should use it.", first.Name, first.Agent)
		p.PromptOf = first.Agent
	default:
		p.advise("Compare the examples with healthy runs, and tell %s in its prompt when this route is the wrong one.", firstAgent(bad))
		p.PromptOf = firstAgent(bad)
	}
	for _, t := range p.Traits {
		if other, ok := s.bestOther(t); ok && t.Kind == Prompt {
			p.advise("Version %s of the prompt of %s does better than %s: compare the two, or go back to it.", other, t.Agent, t.Name)
			p.PromptOf = t.Agent
		} else if ok {
			p.advise("%s does better on %s than on %s: move it there.", t.Agent, other, t.Name)
		}
	}
	if p.Recommendation == "" {
		p.advise("Undo the change that gave %s %s.", p.Traits[0].Agent, p.Traits[0].Name)
	}
}

func (p *Pattern) advise(format string, args ...any) {
	p.Recommendation = strings.TrimSpace(p.Recommendation + " " + fmt.Sprintf(format, args...))
}

func (p *Pattern) addToPrompt(agent, format string, args ...any) {
	p.advise("Add to the prompt of %s: “%s”", agent, fmt.Sprintf(format, args...))
	p.PromptOf = agent
}

func (p *Pattern) passOn(t Trait, bad []*record.Chain) {
	p.addToPrompt(t.Agent, "Always pass on %s, exactly as you received it.", t.Name)
	for _, c := range bad {
		for _, h := range c.Handoffs {
			i := slices.IndexFunc(h.Fields, func(f record.Field) bool { return f.Name == t.Name && f.Fate != record.Kept })
			if h.From != t.Agent || i < 0 {
				continue
			}
			term := map[bool]string{true: "unchanged", false: "needs"}[h.Fields[i].Fate == record.Changed]
			if entry := fmt.Sprintf("- {receiver: %q, from: %q, %s: [%q]}", h.To, h.From, term, t.Name); !slices.Contains(p.Contracts, entry) {
				p.Contracts = append(p.Contracts, entry)
			}
		}
	}
	slices.Sort(p.Contracts)
}

// reroute looks for the agent that gets the same requests from the same sender when all goes well.
func (s *search) reroute(p *Pattern, hop Trait) {
	words := requestWords(p.Traits)
	if words == "" {
		p.advise("Say in the prompt of %s which requests %s can serve, and check that it has the tools for them.", hop.Agent, hop.To)
		p.PromptOf = hop.Agent
		return
	}
	alike := newSet(len(s.chains))
	for _, c := range s.columns {
		if c.Kind == Request && slices.Contains(p.Traits, c.Trait) {
			alike = alike.or(c.has)
		}
	}
	alike = alike.without(s.bad)
	better, most := "", 0
	for _, c := range s.columns {
		if n := c.has.shared(alike); c.Kind == Hop && c.Agent == hop.Agent && c.To != hop.To && n > most {
			better, most = c.To, n
		}
	}
	if better == "" {
		p.addToPrompt(hop.Agent, "Do not send requests that mention %s to %s.", words, hop.To)
		p.advise("Name the agent that should get them, or else equip %s for them.", hop.To)
		return
	}
	p.addToPrompt(hop.Agent, "Send requests that mention %s to %s, not to %s.", words, better, hop.To)
}

// bestOther returns the same agent's other prompt version or model that has the most healthy chains.
func (s *search) bestOther(t Trait) (name string, found bool) {
	most := 0
	for _, c := range s.columns {
		if t.ofAgent() && c.Kind == t.Kind && c.Agent == t.Agent && c.Name != t.Name {
			if healthy := c.has.without(s.bad).size(); healthy > most {
				name, most = c.Name, healthy
			}
		}
	}
	return name, most > 0
}

func requestWords(traits []Trait) string {
	var words []string
	for _, t := range traits {
		if t.Kind == Request {
			words = append(words, strconv.Quote(t.Name))
		}
	}
	return strings.Join(words, " or ")
}

func firstAgent(bad []*record.Chain) string {
	for _, c := range bad {
		if len(c.Agents) > 0 {
			return c.Agents[0]
		}
	}
	return "the first agent"
}

func nextStep(bad []*record.Chain, t Trait) string {
	for _, c := range bad {
		for _, f := range c.Findings {
			if traitOfFinding(f) == t && f.NextStep != "" {
				return f.NextStep
			}
		}
	}
	return fmt.Sprintf("See `batondiff explain %s`.", t.Detail)
}

// lostInTransit reports whether the sender did pass the field on, so that its prompt is not to blame.
func lostInTransit(bad []*record.Chain, t Trait) bool {
	return slices.ContainsFunc(bad[0].Handoffs, func(h record.Handoff) bool {
		return h.From == t.Agent && slices.ContainsFunc(h.Fields, func(f record.Field) bool { return f.Name == t.Name && f.InTransit })
	})
}
