package chain

import (
	"regexp"
	"slices"
	"sort"
	"time"
)

// ByBranch is the basis of a handoff from a parallel branch whose text did not arrive. It rests on the branch
// having led nowhere else, so it is not certain until the chain is closed.
const ByBranch = "parallel branch"

// maxBranchTurns is how far a branch is followed back towards its fork.
const maxBranchTurns = 8

// junction is a turn and the time in which its senders ran.
type junction struct {
	*draftTurn
	senders     []*draftTurn
	from, until time.Time
	// enclosed is set when a sender shares the turn's wrapper.
	enclosed bool
}

func newJunction(t *draftTurn, senders []*draftTurn) junction {
	j := junction{draftTurn: t, senders: senders, from: senders[0].Start}
	for _, s := range senders {
		if s.origin().Start.Before(j.from) {
			j.from = s.origin().Start
		}
		j.until, j.enclosed = later(j.until, s.End), j.enclosed || s.group == t.group
	}
	return j
}

// linkBranches gives an edge to each turn that ran beside a junction's senders and led nowhere.
// Where a branch's text is lost, so is the evidence for its edge.
func (l *linker) linkBranches(turns []*draftTurn, junctions []junction) {
	if len(junctions) == 0 {
		return
	}
	for _, t := range turns {
		if l.passed[t] || t.aside() {
			continue
		}
		first := sort.Search(len(junctions), func(i int) bool { return junctions[i].Start.After(t.origin().Start) })
		beside := filter(junctions[first:min(len(junctions), first+window)], func(j junction) bool { return l.ranBeside(t, j) })
		i := slices.IndexFunc(beside, func(j junction) bool { return t.precedes(j.draftTurn) })
		if i < 0 {
			continue
		}
		// With a rival, these are separate pipelines, as in a batch, and nothing says which one the branch fed.
		to := beside[i].draftTurn
		rival := func(j junction) bool {
			return j.draftTurn != to && (j.Agent == to.Agent || !j.precedes(to) && !to.precedes(j.draftTurn))
		}
		if !slices.ContainsFunc(beside, rival) && !unrelated(t, to) {
			l.passed[t] = true
			l.add(t, to, Handoff{Kind: Sequence, Basis: ByBranch, Time: to.Start, Had: t.Entries, Sent: t.passedOn()})
		}
	}
}

// ranBeside reports whether the branch that ends in t ran at the same time as a junction's senders.
func (l *linker) ranBeside(t *draftTurn, j junction) (beside bool) {
	if j.enclosed && t.group != j.group {
		return false
	}
	for range maxBranchTurns {
		if t == nil || slices.Contains(j.senders, t) {
			break
		}
		overlaps := t.Start.Add(2*rounding).Before(j.until) && j.from.Add(2*rounding).Before(t.End)
		// Parallel starts tell it for turns that are too short to overlap by more than rounding.
		overlaps = overlaps || t.Start.Sub(j.from).Abs() < min(t.End.Sub(t.Start), j.until.Sub(j.from))/2
		if !overlaps && beside {
			break
		}
		if t.Agent == j.Agent {
			return false // The branch has passed this stage already.
		}
		beside, t = beside || overlaps, l.from[t]
	}
	return beside
}

var (
	asideName   = regexp.MustCompile(`guard|moderation|jailbreak|injection|^titler?(agent)?$|title(writer|gen|maker)|(generate|write|make|chat|thread|conversation|session)title`)
	asidePrompt = regexp.MustCompile(`(?i)guardrail|jailbreak|prompt injection|\btitle (?:for|of) (?:the|this|a) (?:chat|conversation|thread|session)`)
)

// maxRoleBytes is how much of a prompt says what its agent is for.
const maxRoleBytes = 160

// aside recognises a model that watches or labels a run, such as a guardrail or a title writer. It feeds no agent.
func (t *draftTurn) aside() bool {
	return t.anonymous || asideName.MatchString(plainName(t.Agent)) || asidePrompt.MatchString(t.Instructions[:min(len(t.Instructions), maxRoleBytes)])
}
