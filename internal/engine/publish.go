package engine

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/batondiff/batondiff/internal/record"
)

// Rough costs in memory of remembering a handoff, a finding and a turn.
const (
	handoffBytes = 160
	findingBytes = 1024
	turnBytes    = 2048
)

// published is what has gone out for a run. Nothing that has gone out can be taken back.
// Its fields, and those of the types in it, are exported so that it can be saved.
type published struct {
	Handoffs []mention
	Findings []record.Finding
	// ChainIDs are those that records have named, and Revisions the summaries that stand.
	// Both have more than one only after a join.
	ChainIDs  []string
	Revisions []revision

	// Judged are the judge's findings, kept apart so that none is taken for a later one of the checks.
	Judged   []record.Finding
	Reviewed bool
	// Scores are all that are known, and Counted the ids of those that a revision has named as new.
	Scores  []record.Score
	Counted []string
	// standing is the latest summary of a reviewed run, for the judge's answers to revise.
	standing *record.Summary
}

// mention is a record's id, and what stays the same if more spans give it another.
type mention struct{ ID, Gist string }

type revision struct {
	ID      string
	Flagged bool
	Usage   []record.Usage
	Calls   []record.Calls
	Totals  totals
}

// totals are what must differ for a summary to be worth a new revision.
type totals struct {
	Chain, Root, Cause, Unchecked string
	Gaps                          int
	Traces, Turns, Tools, Scores  int
	Tokens                        record.Tokens
}

func (p *published) empty() bool { return len(p.ChainIDs) == 0 }

func (p *published) bytes() int {
	n := len(p.Handoffs)*handoffBytes + (len(p.Findings)+len(p.Judged)+len(p.Scores))*findingBytes
	if p.standing != nil {
		n += len(p.standing.Turns) * turnBytes
	}
	return n
}

// absorb takes over what has gone out for a run that is joined into this one.
func (p *published) absorb(other published) {
	p.Handoffs = append(p.Handoffs, other.Handoffs...)
	p.Findings = append(p.Findings, other.Findings...)
	p.ChainIDs = append(p.ChainIDs, other.ChainIDs...)
	p.Revisions = append(p.Revisions, other.Revisions...)
	p.Judged, p.Reviewed = append(p.Judged, other.Judged...), p.Reviewed || other.Reviewed
	p.Scores, p.Counted = append(p.Scores, other.Scores...), append(p.Counted, other.Counted...)
	p.standing = cmp.Or(p.standing, other.standing)
}

// update returns the records of an analysis that are new. Only a closed chain has a summary.
func (p *published) update(c record.Chain, closed bool) []record.Record {
	handoffIDs := match(p.Handoffs, mapped(c.Handoffs, mentionHandoff))
	findingIDs := match(mapped(p.Findings, mentionFinding), mapped(c.Findings, mentionFinding))

	c.Handoffs = unpublished(c.Handoffs, handoffIDs, func(h record.Handoff) string { return h.ID })
	c.Findings = unpublished(c.Findings, findingIDs, func(f record.Finding) string { return f.ID })
	for i := range c.Findings {
		f := &c.Findings[i]
		f.HandoffID = cmp.Or(handoffIDs[f.HandoffID], f.HandoffID)
		f.CausedBy = cmp.Or(findingIDs[f.CausedBy], f.CausedBy)
	}
	p.Handoffs = append(p.Handoffs, mapped(c.Handoffs, mentionHandoff)...)
	p.Findings = append(p.Findings, c.Findings...)

	revised := closed && p.revise(&c.Summary)
	records := c.Records()
	if !revised {
		records = slices.DeleteFunc(records, func(r record.Record) bool { return r.Summary != nil })
	}
	if len(records) > 0 && !slices.Contains(p.ChainIDs, c.ID) {
		p.ChainIDs = append(p.ChainIDs, c.ID)
	}
	return records
}

func mentionHandoff(h record.Handoff) mention {
	return mention{ID: h.ID, Gist: record.ID(h.From, h.To, h.Kind, strconv.FormatBool(h.Checked))}
}

// mentionFinding leaves out the agent and the hop, which may not be known yet while a turn runs.
func mentionFinding(f record.Finding) mention {
	return mention{ID: f.ID, Gist: string(f.Kind) + " " + f.Field}
}

// match maps the present ids to those under which the same things went out. An id comes from
// spans, so it can change when more of them come; the same gist then shows that nothing is new.
func match(past, present []mention) map[string]string {
	if len(past) == 0 {
		return nil
	}
	stands := map[string]bool{}
	for _, m := range present {
		stands[m.ID] = true
	}
	known := map[string]string{}
	vanished := map[string][]string{}
	for _, m := range past {
		known[m.ID] = m.ID
		if !stands[m.ID] {
			vanished[m.Gist] = append(vanished[m.Gist], m.ID)
		}
	}
	for _, m := range present {
		if ids := vanished[m.Gist]; known[m.ID] == "" && len(ids) > 0 {
			known[m.ID], vanished[m.Gist] = ids[0], ids[1:]
		}
	}
	return known
}

func unpublished[T any](items []T, known map[string]string, id func(T) string) []T {
	seen := map[string]bool{}
	return slices.DeleteFunc(items, func(item T) bool {
		skip := known[id(item)] != "" || seen[id(item)]
		seen[id(item)] = true
		return skip
	})
}

// revise makes s the summary that replaces those which stand, and reports false if it adds nothing.
func (p *published) revise(s *record.Summary) bool {
	s.RootCause = record.FindRootCause(p.findings())
	s.Flagged = s.RootCause != nil
	p.withScores(s)
	p.standing = new(*s)
	next := revision{ID: s.ID, Flagged: s.Flagged, Totals: totalsOf(s)}
	if len(p.Revisions) == 1 && p.Revisions[0].Totals == next.Totals {
		return false
	}

	var counted []record.Usage
	var calls []record.Calls
	wasFlagged, named := false, false
	for _, old := range p.Revisions {
		s.Supersedes = append(s.Supersedes, old.ID)
		counted, calls = append(counted, old.Usage...), append(calls, old.Calls...)
		wasFlagged = wasFlagged || old.Flagged
		named = named || old.Totals.Chain == s.ID
	}
	// A chain that was joined before it closed has records and no summary.
	for _, id := range p.ChainIDs {
		if id != s.ID && !slices.Contains(s.Supersedes, id) {
			s.Supersedes = append(s.Supersedes, id)
		}
	}
	slices.Sort(s.Supersedes)
	if named {
		next.ID = record.ID(append([]string{"revision", s.ID}, s.Supersedes...)...)
	}
	s.Revision = next.ID

	s.Increase = record.Increase{Usage: increase(s.Turns, counted), Calls: s.CallsBeyond(calls), Scores: p.countScores()}
	if len(p.Revisions) == 0 {
		s.Increase.Chains = 1
	}
	if s.Flagged && !wasFlagged {
		s.Increase.Flagged = 1
	}
	next.Usage, next.Calls = append(counted, s.Increase.Usage...), append(calls, s.Increase.Calls...)
	p.Revisions, p.ChainIDs = []revision{next}, []string{s.ID}
	return true
}

func totalsOf(s *record.Summary) totals {
	t := totals{Chain: s.ID, Root: s.RootSpanID, Unchecked: s.Unchecked, Gaps: len(s.Gaps), Traces: len(s.TraceIDs), Turns: len(s.Turns), Scores: len(s.Scores), Tokens: s.Tokens}
	if s.RootCause != nil {
		t.Cause = s.RootCause.FindingID
	}
	for _, turn := range s.Turns {
		t.Tools += len(turn.Tools)
	}
	return t
}

// increase is the usage of turns, by agent and model, beyond what has been counted.
func increase(turns []record.Turn, counted []record.Usage) []record.Usage {
	type key struct{ agent, model string }
	sums := map[key]record.Usage{}
	var total record.Usage
	add := func(u record.Usage, sign int64) {
		k := key{u.Agent, u.Model}
		sum := sums[k]
		sum.Agent, sum.Model = u.Agent, u.Model
		sums[k], total = plus(sum, u, sign), plus(total, u, sign)
	}
	for _, turn := range turns {
		for _, u := range turn.Usage {
			add(u, 1)
		}
	}
	for _, u := range counted {
		add(u, -1)
	}

	var out []record.Usage
	for _, u := range slices.SortedFunc(maps.Values(sums), func(a, b record.Usage) int {
		return cmp.Or(cmp.Compare(a.Agent, b.Agent), cmp.Compare(a.Model, b.Model))
	}) {
		// Tokens that were counted under another name, before the agent's own span came, are not new.
		u.Tokens.Input = max(0, min(u.Tokens.Input, total.Tokens.Input))
		u.Tokens.Output = max(0, min(u.Tokens.Output, total.Tokens.Output))
		u.Cost = max(0, min(u.Cost, total.Cost))
		if u.Tokens != (record.Tokens{}) {
			out, total = append(out, u), plus(total, u, -1)
		}
	}
	return out
}

func plus(sum, u record.Usage, sign int64) record.Usage {
	sum.Tokens.Input += sign * u.Tokens.Input
	sum.Tokens.Output += sign * u.Tokens.Output
	sum.Cost += float64(sign) * u.Cost
	return sum
}

func mapped[T, U any](items []T, change func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = change(item)
	}
	return out
}
