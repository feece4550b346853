package patterns

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// Kind is the sort of thing that a trait says about a chain.
type Kind string

// The kinds of trait.
const (
	Error   Kind = "error"
	Prompt  Kind = "prompt"
	Model   Kind = "model"
	Finding Kind = "finding"
	Request Kind = "request"
	Hop     Kind = "hop"
	Field   Kind = "field"
	Tool    Kind = "tool"
	Route   Kind = "route"
)

// kinds puts causes before what goes with them. Of two traits that fit equally well, the earlier is named.
var kinds = []Kind{Error, Prompt, Model, Finding, Request, Hop, Field, Tool, Route}

// Trait is one thing that is true of a chain.
type Trait struct {
	Kind  Kind   `json:"kind"`
	Agent string `json:"agent,omitempty"`
	// To is the receiver of a hop. Fields and findings have none, so that one sender's fault is one trait.
	To string `json:"to,omitempty"`
	// Name is that of the tool, prompt version, model, field or route, or a word of the request.
	Name string `json:"name,omitempty"`
	// Detail is the cause of an error, the kind of a finding or the fate of a field.
	Detail string `json:"detail,omitempty"`
}

func compareTraits(a, b Trait) int {
	return cmp.Or(
		cmp.Compare(slices.Index(kinds, a.Kind), slices.Index(kinds, b.Kind)),
		cmp.Compare(a.Agent, b.Agent), cmp.Compare(a.To, b.To), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Detail, b.Detail),
	)
}

func (t Trait) String() string {
	switch t.Kind {
	case Error:
		return fmt.Sprintf("%s calls %s, which fails (%s)", t.Agent, t.Name, t.Detail)
	case Prompt:
		return fmt.Sprintf("%s runs prompt version %s", t.Agent, t.Name)
	case Model:
		return fmt.Sprintf("%s runs on %s", t.Agent, t.Name)
	case Finding:
		return fmt.Sprintf("%s has the finding %s", t.Agent, strings.TrimSpace(t.Detail+" "+t.Name))
	case Request:
		return fmt.Sprintf("the request mentions %q", t.Name)
	case Hop:
		return fmt.Sprintf("%s hands over to %s", t.Agent, t.To)
	case Field:
		return fmt.Sprintf("%s is %s after %s", t.Name, t.Detail, t.Agent)
	case Tool:
		return fmt.Sprintf("%s calls %s", t.Agent, t.Name)
	}
	return "the route is " + t.Name
}

// maxRoute is how many agents name a route.
const maxRoute = 8

// traitsOf may list a trait more than once.
func traitsOf(c *record.Chain) []Trait {
	var traits []Trait
	if len(c.Agents) > 1 {
		traits = append(traits, Trait{Kind: Route, Name: strings.Join(c.Agents[:min(len(c.Agents), maxRoute)], " → ")})
	}
	for _, word := range c.Topics {
		traits = append(traits, Trait{Kind: Request, Name: word})
	}
	for _, t := range c.Turns {
		traits = append(traits, traitsOfTurn(t)...)
	}
	for _, h := range c.Handoffs {
		if h.Kind != "return" {
			traits = append(traits, Trait{Kind: Hop, Agent: h.From, To: h.To})
		}
		for _, f := range h.Fields {
			if !f.Quoted && (f.Fate == record.Dropped || f.Fate == record.Changed) {
				traits = append(traits, Trait{Kind: Field, Agent: h.From, Name: f.Name, Detail: string(f.Fate)})
			}
		}
	}
	for _, f := range c.Findings {
		// A low score is what makes a chain bad, and explains nothing.
		if f.Alerts() && f.Kind != record.LowScore {
			traits = append(traits, traitOfFinding(f))
		}
	}
	return traits
}

func traitsOfTurn(t record.Turn) (traits []Trait) {
	if t.Prompt != "" {
		traits = append(traits, Trait{Kind: Prompt, Agent: t.Agent, Name: t.Prompt})
	}
	for _, u := range t.Usage {
		if u.Model != "" {
			traits = append(traits, Trait{Kind: Model, Agent: u.Agent, Name: u.Model})
		}
	}
	for _, call := range t.Tools {
		traits = append(traits, Trait{Kind: Tool, Agent: t.Agent, Name: call.Name})
		if call.Failed {
			traits = append(traits, Trait{Kind: Error, Agent: t.Agent, Name: call.Name, Detail: cmp.Or(call.Cause, "error")})
		}
	}
	return traits
}

func traitOfFinding(f record.Finding) Trait {
	t := Trait{Kind: Finding, Agent: f.Agent, Detail: string(f.Kind)}
	if !f.Quoted && f.Field != f.Agent {
		t.Name = f.Field
	}
	return t
}
