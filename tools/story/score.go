package story

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// Score is how the findings on a story compare with its labels.
type Score struct {
	// Faults has one entry for each of the story's Expect.
	Faults []Outcome
	// Right and Unexpected hold the alerts that match a fault, and those that match none.
	Right, Unexpected []record.Finding
}

// Outcome says what became of one fault.
type Outcome struct {
	Fault
	// Caught is set when a flagged finding matches, and Blamed when such a finding names the fault's agent.
	Caught, Blamed bool
}

// Family gives one kind for those that differ only in degree, and so count as one.
func Family(kind record.Kind) record.Kind {
	switch kind {
	case record.FabricatedValue:
		return record.MutatedValue
	case record.EmptyResponse:
		return record.SwallowedError
	}
	return kind
}

// Score compares the chains found in the story's traces with what it expects.
func (s Story) Score(chains []record.Chain) Score {
	var score Score
	for _, fault := range s.Expect {
		score.Faults = append(score.Faults, Outcome{Fault: fault})
	}
	for _, chain := range chains {
		for _, finding := range chain.Findings {
			score.add(finding)
		}
	}
	return score
}

func (s *Score) add(finding record.Finding) {
	if !finding.Flagged() {
		return
	}
	expected := false
	for i := range s.Faults {
		if outcome := &s.Faults[i]; outcome.Matches(finding) {
			expected, outcome.Caught = true, true
			outcome.Blamed = outcome.Blamed || outcome.Blames(finding)
		}
	}
	switch {
	case !finding.Alerts():
	case expected:
		s.Right = append(s.Right, finding)
	default:
		s.Unexpected = append(s.Unexpected, finding)
	}
}

// Perfect reports whether every fault was caught and blamed rightly, with no other alert.
func (s Score) Perfect() bool {
	return len(s.Unexpected) == 0 && !slices.ContainsFunc(s.Faults, func(o Outcome) bool { return !o.Blamed })
}

// Blames reports whether a finding names the fault's agent, if that is known.
func (f Fault) Blames(finding record.Finding) bool {
	return f.Agent == "" || strings.EqualFold(finding.Agent, f.Agent)
}

// Matches reports whether a finding is of the fault's kind, and holds one of its strings if it has any.
func (f Fault) Matches(finding record.Finding) bool {
	text := strings.ToLower(strings.Join([]string{finding.Field, finding.Message, finding.Before, finding.After}, "\n"))
	return Family(f.Kind) == Family(finding.Kind) &&
		(len(f.Match) == 0 || slices.ContainsFunc(f.Match, func(m string) bool { return strings.Contains(text, m) }))
}
