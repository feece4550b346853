package checks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// agentLoop finds agents that keep taking turns while nothing new is said or learned.
func agentLoop(p *Pass) bool {
	turns, most := map[string]int{}, 0
	for _, t := range p.Turns {
		turns[t.Agent]++
		most = max(most, turns[t.Agent])
	}
	if most < loopTurns {
		return false
	}
	clear(turns)
	known := knowledge{request: p.Request(), texts: map[*facts.Doc]bool{}}
	var stale []*diffed.Turn
	for i, t := range p.Turns {
		if t.Unseen != nil {
			return false
		}
		turns[t.Agent]++
		if known.learn(p, t) || turns[t.Agent] == 1 || i > 0 && overlaps(p.Turns[i-1], t) {
			stale = stale[:0]
			continue
		}
		if stale = append(stale, t); len(stale) >= loopTurns && turns[t.Agent] >= loopTurns {
			reportAgentLoop(p, stale, turns)
			return true
		}
	}
	return false
}

// overlaps reports whether two turns of one agent ran side by side, as a fan-out does.
func overlaps(a, b *diffed.Turn) bool {
	return a.Agent == b.Agent && b.Start.Before(a.End)
}

// knowledge is all that a chain has said and learned so far.
type knowledge struct {
	words   facts.StemSet
	request *facts.Set
	texts   map[*facts.Doc]bool
}

// learn adds a turn, and reports whether it brought anything new. A task in other words is not
// news, but one with another value or name in it is.
func (k *knowledge) learn(p *Pass, t *diffed.Turn) (news bool) {
	var words, fresh, inTask, freshInTask int
	for _, e := range t.Log {
		if e.Call != nil && e.Call.Callee != nil {
			break // the rest comes after the callee's turn
		}
		// Working through what the user listed is progress, so the request's words are not known yet.
		if e.Kind == chain.Given && t.Parent == nil && k.request.Holds(e.Doc) {
			continue
		}
		if e.Kind == chain.Returned {
			news = news || !k.texts[e.Doc] && p.failureOf(e) == nil
		}
		if k.texts[e.Doc] && !e.Produced() {
			continue
		}
		k.texts[e.Doc] = true
		for s := range e.Doc.All() {
			for i := range s.Values {
				news = k.words.Add(s.Values[i].Identity()) && s.Values[i].Distinctive() || news
			}
			for i, word := range s.Tokens {
				isNew := word.Topical() && k.words.Add(word.Meaning())
				switch {
				case e.Kind == chain.Called && e.Work():
					news = news || isNew && len(s.Tokens) <= 2
				case e.Produced() && word.Topical():
					if words++; isNew {
						fresh++
					}
				case e.Kind == chain.Given && word.Topical():
					if inTask++; isNew {
						freshInTask++
					}
					news = news || isNew && i > 0 && word.Tags.Has(facts.Capital) && e.Doc.Language != lexicon.German
				}
			}
		}
	}
	const manyFreshWords = 12
	return news || fresh >= manyFreshWords || fresh > 1 && 5*fresh > 2*words || freshInTask > 2 && 2*freshInTask > inTask
}

func reportAgentLoop(p *Pass, stale []*diffed.Turn, turns map[string]int) {
	// The agents of the cycle, in the order in which they first ran.
	var agents []string
	var first *diffed.Turn
	for _, t := range p.Turns {
		if !slices.Contains(agents, t.Agent) && slices.ContainsFunc(stale, func(s *diffed.Turn) bool { return s.Agent == t.Agent }) {
			if agents = append(agents, t.Agent); first == nil {
				first = t
			}
		}
	}
	last := stale[len(stale)-1]
	f := Finding{Turn: first, When: stale[0].Start, Immediate: true, Finding: record.Finding{
		Kind: record.Loop, Reason: "agents", Field: "handoff", FailureMode: repeatedStep,
		Tokens:  burned(p.Turns, stale[0].Start, last.Start),
		Message: fmt.Sprintf("%s keep handing over with no progress", strings.Join(agents, " and ")),
	}}
	if caller := last.Parent; caller != nil && !slices.Contains(agents, caller.Agent) && caller == stale[0].Parent {
		f.Turn = caller
		f.Message = fmt.Sprintf("%s keeps calling %s with no progress", caller.Agent, strings.Join(agents, " and "))
	} else if len(agents) == 1 {
		f.Message = agents[0] + " keeps running with no progress"
	}
	f.Message += fmt.Sprintf(" (turn %d of %s)%s", turns[last.Agent], last.Agent, burning(f.Tokens))
	f.NextStep = fmt.Sprintf("Cap the rounds, and tell %s who decides when they disagree or cannot go on.", f.Turn.Agent)
	p.Report(f)
}
