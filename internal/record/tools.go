package record

// Calls counts an agent's calls of a tool that ended in one way.
type Calls struct {
	Agent string `json:"agent"`
	Tool  string `json:"tool"`
	// Cause is that of ToolCall, and empty for calls that worked.
	Cause string `json:"cause,omitempty"`
	Count int    `json:"count"`
}

// CallsBeyond counts the chain's calls, less those that are counted already.
func (s Summary) CallsBeyond(counted []Calls) (calls []Calls) {
	// An agent's name may change when its own span comes, so it has no part in what is known.
	known, places := map[[2]string]int{}, map[Calls]int{}
	for _, c := range counted {
		known[[2]string{c.Tool, c.Cause}] += c.Count
	}
	for i := range s.Turns {
		for _, call := range s.Turns[i].Tools {
			if key := [2]string{call.Name, call.Cause}; known[key] > 0 {
				known[key]--
				continue
			}
			kind := Calls{Agent: s.Turns[i].Agent, Tool: call.Name, Cause: call.Cause}
			if _, ok := places[kind]; !ok {
				places[kind], calls = len(calls), append(calls, kind)
			}
			calls[places[kind]].Count++
		}
	}
	return calls
}

// ToolOutcome is how one tool served one agent in a run.
type ToolOutcome struct {
	// Last is the agent's last call, and Turn the one that made it. A failure that a retry cured is not the last.
	Last *ToolCall
	Turn *Turn
}

// Failure is the finding that the outcome is a part of when its tool has begun to fail. It has no id and no message yet.
func (o ToolOutcome) Failure() Finding {
	f := Finding{
		Kind: ToolFailure, Severity: Warning, Reason: o.Last.Cause, Class: Infrastructure, Agent: o.Turn.Agent, Owner: o.Turn.Owner,
		Field: o.Last.Name, Before: o.Last.Error.Excerpt, TraceID: o.Turn.TraceID, SpanID: o.Last.SpanID, Time: o.Last.Time,
	}.In(o.Turn.Scope())
	switch f.NextStep = "Look for a change in "; f.Reason {
	case "denied":
		f.NextStep += f.Agent + "'s permissions."
	case "error":
		f.Class, f.NextStep = Quality, f.NextStep+"the tool, or in what "+f.Agent+" gives it."
	default:
		f.NextStep += "the service behind it, or in its limits."
	}
	f.Fingerprint = Fingerprint(f)
	return f
}

// ToolOutcomes lists each agent's tools, in the order of their first calls.
func (s Summary) ToolOutcomes() (outcomes []ToolOutcome) {
	places := map[[2]string]int{}
	for i := range s.Turns {
		turn := &s.Turns[i]
		for j := range turn.Tools {
			call := &turn.Tools[j]
			key := [2]string{turn.Agent, call.Name}
			at, known := places[key]
			if !known {
				at, places[key], outcomes = len(outcomes), len(outcomes), append(outcomes, ToolOutcome{})
			}
			outcomes[at] = ToolOutcome{Last: call, Turn: turn}
		}
	}
	return outcomes
}
