// Package patterns finds what flagged and low-scoring chains share, and healthy ones do not. It needs no model.
package patterns

import (
	"cmp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	maxRounds   = 20
	maxExamples = 3
)

// Report is the result of Find. Its JSON is public.
type Report struct {
	// Share counts the chains that were compared. A bad one is flagged or has a poor score.
	Share
	// Unchecked chains are neither bad nor known to be healthy, and were left out.
	Unchecked int       `json:"unchecked"`
	Patterns  []Pattern `json:"patterns"`
	// Unexplained counts the bad chains that are in no pattern.
	Unexplained int `json:"unexplained"`
}

// Pattern is a group of bad chains with a likely common cause. No chain is in two.
type Pattern struct {
	Title  string       `json:"title"`
	Class  record.Class `json:"class"`
	Traits []Trait      `json:"traits"`
	// With counts the chains of the pattern, and Without those that are in no pattern.
	With    Share `json:"with"`
	Without Share `json:"without"`
	// Examples are trace ids, the newest first.
	Examples       []string `json:"examples"`
	Recommendation string   `json:"recommendation"`
	// Contracts are entries for the contracts file that would catch the fault.
	Contracts []string `json:"contracts,omitempty"`
	// PromptOf is the agent whose prompt should change, if any. Draft is a judge's wording of that change.
	PromptOf string `json:"prompt_of,omitempty"`
	Draft    *Draft `json:"draft,omitempty"`
	// PromptVersion is that agent's in the newest example, and Complaints what was said about the examples. A judge drafts from both.
	PromptVersion string   `json:"-"`
	Complaints    []string `json:"-"`
}

// Draft is an edit to a prompt that a model wrote.
type Draft struct {
	Add    string `json:"add"`
	Remove string `json:"remove,omitempty"`
}

func isBad(c *record.Chain) bool {
	return c.Flagged || slices.ContainsFunc(c.Scores, func(s record.Score) bool { return s.Poor })
}

func isUnchecked(c record.Chain) bool {
	blind := c.Unchecked != "" || len(c.Turns) == 0 ||
		len(c.Handoffs) > 0 && !slices.ContainsFunc(c.Handoffs, func(h record.Handoff) bool { return h.Checked })
	return blind && len(c.Scores) == 0 && !c.Flagged
}

// Find returns the patterns, the one with the most bad chains first. The order of the chains does not matter.
func Find(chains []record.Chain) Report {
	compared := slices.DeleteFunc(slices.Clone(chains), isUnchecked)
	slices.SortFunc(compared, func(a, b record.Chain) int { return cmp.Or(b.Start.Compare(a.Start), cmp.Compare(a.ID, b.ID)) })
	s := newSearch(compared)
	report := Report{Share: s.share(s.left), Unchecked: len(chains) - len(compared), Patterns: []Pattern{}}

	var groups []group
	for range maxRounds {
		g, found := s.next()
		if !found {
			break
		}
		g.traits = s.explain(g)
		groups, s.left = merge(groups, g), s.left.without(g.members)
	}
	for _, g := range groups {
		report.Patterns = append(report.Patterns, s.describe(g))
	}
	slices.SortStableFunc(report.Patterns, func(a, b Pattern) int { return cmp.Compare(b.With.Bad, a.With.Bad) })
	report.Unexplained = s.share(s.left).Bad
	return report
}

// merge adds a group, to an earlier one if the two differ only in how their requests are worded.
func merge(groups []group, g group) []group {
	isRequest := func(t Trait) bool { return t.Kind == Request }
	rest := func(g group) []Trait { return slices.DeleteFunc(slices.Clone(g.traits), isRequest) }
	for i, earlier := range groups {
		if len(rest(g)) > 0 && slices.Equal(rest(earlier), rest(g)) {
			traits := slices.SortedFunc(slices.Values(slices.Concat(earlier.traits, g.traits)), compareTraits)
			groups[i] = group{traits: slices.Compact(traits), members: earlier.members.or(g.members)}
			return groups
		}
	}
	return append(groups, g)
}

// describe runs once the search has ended, so that a pattern is set against the chains that are in none.
func (s *search) describe(g group) Pattern {
	p := Pattern{Traits: g.traits, Class: record.Quality, With: s.share(g.members), Without: s.share(s.left)}
	var clauses []string
	if words := requestWords(g.traits); words != "" {
		clauses = append(clauses, "the request mentions "+words)
	}
	for _, t := range g.traits {
		if t.Kind != Request {
			clauses = append(clauses, t.String())
		}
	}
	p.Title = strings.Join(clauses, ", and ")

	var bad []*record.Chain
	infrastructure := 0
	for i := range g.members.and(s.bad).all() {
		c := &s.chains[i]
		if bad = append(bad, c); c.RootCause != nil && c.RootCause.Class == record.Infrastructure {
			infrastructure++
		}
	}
	if failure, failed := find(g.traits, Error); failed && remedies[failure.Detail] != "" || 2*infrastructure > len(bad) {
		p.Class = record.Infrastructure
	}
	for _, c := range bad[:min(len(bad), maxExamples)] {
		p.Examples, p.Complaints = append(p.Examples, c.TraceIDs[0]), append(p.Complaints, complaint(c))
	}
	s.recommend(&p, bad)
	if i := slices.IndexFunc(bad[0].Turns, func(t record.Turn) bool { return t.Agent == p.PromptOf }); i >= 0 {
		p.PromptVersion = bad[0].Turns[i].Prompt
	}
	return p
}

func complaint(c *record.Chain) string {
	if i := slices.IndexFunc(c.Findings, record.Finding.Alerts); i >= 0 && c.Findings[i].Kind != record.LowScore {
		return strings.TrimSuffix(c.Findings[i].Message+": "+c.Findings[i].Before, ": ")
	}
	if i := slices.IndexFunc(c.Scores, func(s record.Score) bool { return s.Poor }); i >= 0 {
		return strings.TrimSuffix("poor "+c.Scores[i].Name+": "+c.Scores[i].Explanation, ": ")
	}
	return ""
}
