package record

// Calls counts an agent's calls of a tool that ended in one way.
type Calls struct {
	Agent string `json:"agent"`
	Tool  string `json:"tool"`
	// Cause is that of ToolCall, and empty for calls that worked.
	Cause string `json:"cause,omitempty"`
	Count int    `json:"count"`
}

// ToolOutcome is how one tool served one agent in a run.
type ToolOutcome struct {
	// Last is the agent's last call, and Turn the one that made it. A failure that a retry cured is not the last.
	Last            *ToolCall
	Turn            *Turn
	Calls, Failures int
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
			o := &outcomes[at]
			o.Last, o.Turn, o.Calls = call, turn, o.Calls+1
			if call.Failed {
				o.Failures++
			}
		}
	}
	return outcomes
}
