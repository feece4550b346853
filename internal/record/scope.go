package record

// Scope is where an agent runs. What is normal in one scope says nothing of another.
type Scope struct {
	Service     string `json:"service,omitempty"`
	Environment string `json:"environment,omitempty"`
}

// Scope is where the turn ran.
func (t Turn) Scope() Scope { return Scope{t.Service, t.Environment} }

// Scope is where the side's turn ran.
func (s Side) Scope() Scope { return Scope{s.Service, s.Environment} }

// Scope is where the agent that caused the finding ran.
func (f Finding) Scope() Scope { return Scope{f.Service, f.Environment} }

// In returns the finding with a scope.
func (f Finding) In(s Scope) Finding {
	f.Service, f.Environment = s.Service, s.Environment
	return f
}

// ScopeOf is that of an agent's first turn, or of the chain's if the agent has none.
func (s Summary) ScopeOf(agent string) (scope Scope) {
	for i := range s.Turns {
		if t := &s.Turns[i]; t.Agent == agent {
			return t.Scope()
		} else if i == 0 {
			scope = t.Scope()
		}
	}
	return scope
}
