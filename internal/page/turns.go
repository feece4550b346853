package page

import (
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

// listedTurn is one of the turns that a chain's view lists. Its Number counts all of them, and its Visit those of its agent.
type listedTurn struct {
	record.Turn
	Number, Visit int
	// Kinds are those of the flagged findings that point into it.
	Kinds []record.Kind
	// Open shows its details at once.
	Open bool
	// Repeated counts the values that were taken out of Given, as an earlier turn shows them.
	Repeated int
}

func numbered(turns []record.Turn) []listedTurn {
	all, visits := make([]listedTurn, len(turns)), map[string]int{}
	for i, t := range turns {
		if !t.Continues {
			visits[t.Agent]++
		}
		all[i] = listedTurn{Turn: t, Number: i + 1, Visit: visits[t.Agent]}
	}
	return all
}

// markTurns opens the turns that findings are about, and all of a short chain. A long one shows each value once.
func markTurns(turns []listedTurn, flags []*finding) {
	const short, mostOpen = 4, 6
	open, shown := 0, map[record.Value]bool{}
	for i := range turns {
		t := &turns[i]
		if given := t.Given; len(turns) > short {
			t.Given = slices.DeleteFunc(slices.Clone(given), func(v record.Value) bool { return shown[v] })
			t.Repeated = len(given) - len(t.Given)
			for _, v := range t.Given {
				shown[v] = true
			}
		}
		for _, f := range flags {
			if t.holds(f) && !slices.Contains(t.Kinds, f.Kind) {
				t.Kinds = append(t.Kinds, f.Kind)
			}
		}
		if t.Open = len(turns) <= short || len(t.Kinds) > 0 && open < mostOpen; t.Open {
			open++
		}
	}
}

func (t listedTurn) holds(f *finding) bool {
	if len(f.Rounds) > 0 {
		return slices.ContainsFunc(f.Rounds, func(r round) bool { return r.Number == t.Number })
	}
	return t.SpanID == f.SpanID || slices.ContainsFunc(t.Tools, func(call record.ToolCall) bool { return call.SpanID == f.SpanID })
}

// failure is the calls of one tool by one agent that failed alike.
type failure struct {
	record.ToolCall
	Agent       string
	Turn, Times int
	// Recovered is true if the agent's last call of the tool succeeded.
	Recovered bool
}

func failuresOf(turns []listedTurn) []failure {
	var failures []failure
	for _, t := range turns {
		for _, call := range t.Tools {
			known := false
			for i := range failures {
				if f := &failures[i]; f.Agent == t.Agent && f.Name == call.Name {
					if f.Recovered = !call.Failed; call.Failed && call.Cause == f.Cause {
						f.Times, known = f.Times+1, true
					}
				}
			}
			if call.Failed && !known && len(failures) < maxListed {
				failures = append(failures, failure{ToolCall: call, Agent: t.Agent, Turn: t.Number, Times: 1})
			}
		}
	}
	return failures
}

func failureOf(call record.ToolCall) string {
	if call.Cause == "" || call.Cause == "error" {
		return "failed"
	}
	return "failed: " + call.Cause
}
