package engine

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/batondiff/batondiff/internal/record"
)

// Rough costs in memory of remembering a handoff and a finding.
const (
	handoffBytes = 160
	findingBytes = 1024
)

// published is what has gone out for a run. Nothing that has gone out can be taken back.
type published struct {
	handoffs []mention
	findings []record.Finding
	// chainIDs are those that records have named, and revisions the summaries that stand.
	// Both have more than one only after a join.
	chainIDs  []string
	revisions []revision
}

// mention is a record's id, and what stays the same if more spans give it another.
type mention struct{ id, gist string }

type revision struct {
	id      string
	flagged bool
	usage   []record.Usage
	totals  totals
}

// totals are what must differ for a summary to be worth a new revision.
type totals struct {
	chain, root, cause, unchecked string
	traces, turns, tools          int
	tokens                        record.Tokens
}

func (p *published) empty() bool { return len(p.chainIDs) == 0 }

func (p *published) bytes() int { return len(p.handoffs)*handoffBytes + len(p.findings)*findingBytes }

// absorb takes over what has gone out for a run that is joined into this one.
func (p *published) absorb(other published) {
	p.handoffs = append(p.handoffs, other.handoffs...)
	p.findings = append(p.findings, other.findings...)
	p.chainIDs = append(p.chainIDs, other.chainIDs...)
	p.revisions = append(p.revisions, other.revisions...)
}

// update returns the records of an analysis that are new. Only a closed chain has a summary.
func (p *published) update(c record.Chain, closed bool) []record.Record {
	handoffIDs := match(p.handoffs, mapped(c.Handoffs, mentionHandoff))
	findingIDs := match(mapped(p.findings, mentionFinding), mapped(c.Findings, mentionFinding))

	c.Handoffs = unpublished(c.Handoffs, handoffIDs, func(h record.Handoff) string { return h.ID })
	c.Findings = unpublished(c.Findings, findingIDs, func(f record.Finding) string { return f.ID })
	for i := range c.Findings {
		f := &c.Findings[i]
		f.HandoffID = cmp.Or(handoffIDs[f.HandoffID], f.HandoffID)
		f.CausedBy = cmp.Or(findingIDs[f.CausedBy], f.CausedBy)
	}
	p.handoffs = append(p.handoffs, mapped(c.Handoffs, mentionHandoff)...)
	p.findings = append(p.findings, c.Findings...)

	revised := closed && p.revise(&c.Summary)
	records := c.Records()
	if !revised {
		records = slices.DeleteFunc(records, func(r record.Record) bool { return r.Summary != nil })
	}
	if len(records) > 0 && !slices.Contains(p.chainIDs, c.ID) {
		p.chainIDs = append(p.chainIDs, c.ID)
	}
	return records
}

func mentionHandoff(h record.Handoff) mention {
	return mention{id: h.ID, gist: record.ID(h.From, h.To, h.Kind, strconv.FormatBool(h.Checked))}
}

func mentionFinding(f record.Finding) mention { return mention{id: f.ID, gist: f.Fingerprint} }

// match maps the present ids to those under which the same things went out. An id comes from
// spans, so it can change when more of them come; the same gist then shows that nothing is new.
func match(past, present []mention) map[string]string {
	if len(past) == 0 {
		return nil
	}
	stands := map[string]bool{}
	for _, m := range present {
		stands[m.id] = true
	}
	known := map[string]string{}
	vanished := map[string][]string{}
	for _, m := range past {
		known[m.id] = m.id
		if !stands[m.id] {
			vanished[m.gist] = append(vanished[m.gist], m.id)
		}
	}
	for _, m := range present {
		if ids := vanished[m.gist]; known[m.id] == "" && len(ids) > 0 {
			known[m.id], vanished[m.gist] = ids[0], ids[1:]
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
	s.RootCause = record.FindRootCause(p.findings)
	s.Flagged = s.RootCause != nil
	next := revision{id: s.ID, flagged: s.Flagged, totals: totalsOf(s)}
	if len(p.revisions) == 1 && p.revisions[0].totals == next.totals {
		return false
	}

	var counted []record.Usage
	wasFlagged, named := false, false
	for _, old := range p.revisions {
		s.Supersedes = append(s.Supersedes, old.id)
		counted = append(counted, old.usage...)
		wasFlagged = wasFlagged || old.flagged
		named = named || old.totals.chain == s.ID
	}
	// A chain that was joined before it closed has records and no summary.
	for _, id := range p.chainIDs {
		if id != s.ID && !slices.Contains(s.Supersedes, id) {
			s.Supersedes = append(s.Supersedes, id)
		}
	}
	slices.Sort(s.Supersedes)
	if named {
		next.id = record.ID(append([]string{"revision", s.ID}, s.Supersedes...)...)
	}
	s.Revision = next.id

	s.Increase = record.Increase{Usage: increase(s.Turns, counted)}
	if len(p.revisions) == 0 {
		s.Increase.Chains = 1
	}
	if s.Flagged && !wasFlagged {
		s.Increase.Flagged = 1
	}
	next.usage = append(counted, s.Increase.Usage...)
	p.revisions, p.chainIDs = []revision{next}, []string{s.ID}
	return true
}

func totalsOf(s *record.Summary) totals {
	t := totals{chain: s.ID, root: s.RootSpanID, unchecked: s.Unchecked, traces: len(s.TraceIDs), turns: len(s.Turns), tokens: s.Tokens}
	if s.RootCause != nil {
		t.cause = s.RootCause.FindingID
	}
	for _, turn := range s.Turns {
		t.tools += len(turn.Tools)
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
