// Package plant puts one known fault into a healthy run, in many forms, so that recall can be measured on any run.
// It edits a text and every later copy of it. Later turns are not written anew.
package plant

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/runs"
	"github.com/batondiff/batondiff/tools/story"
)

// bed is a copy of a healthy chain, to plant in.
type bed struct {
	*diff.Chain
	*rand.Rand
	caveats []runs.Fact
}

// form plants one fault, and reports false when the run has no place for it.
type form func(bed) (story.Fault, bool)

var forms = map[string]form{
	"swapped digits": altered(swapDigits), "one digit": altered(changeDigit), "scale": altered(rescale), "next day": altered(nextDay),
	"unit": altered(otherUnit), "other number": altered(otherNumber), "made-up id": madeUpID, "made-up receipt": madeUpReceipt,
	"sign": altered(otherSign), "lost negation": lostNegation, "turned flag": turnedFlag, "other name": otherName, "changed in transit": changedInTransit,
	"action never taken": actionNeverTaken, "another record's value": neighbours,
	"caveat from a tool": caveatFromTool, "rule from the user": ruleFromUser, "whole text": wholeText, "required id": requiredID, "part of the answer": partOfAnswer,
	"failed action": failedAction, "empty answer": emptyAnswer, "repeated call": repeatedCall, "rising confidence": risingConfidence,
}

// Faults returns a faulty run for each form that a healthy one has a place for. The same run always gives the same faults.
// The caveats are those that an agent is made to lose.
func Faults(healthy runs.Run, caveats []runs.Fact) (planted []runs.Run) {
	// In a longer run, one edit is lost among the later copies that it does not reach.
	const mostTurns = 15
	chains := healthy.Chains()
	if len(healthy.Faults) > 0 || len(chains) != 1 || len(chains[0].Turns) > mostTurns {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(forms)) {
		c := clone(chains[0])
		seed := rand.NewPCG(xxh3.HashString(healthy.Group+healthy.Name), xxh3.HashString(name))
		if fault, ok := forms[name](bed{diff.New(c), rand.New(seed), caveats}); ok {
			planted = append(planted, runs.Run{Set: name, Group: healthy.Group, Name: healthy.Name, Language: healthy.Language, Planted: c, Faults: []story.Fault{fault}})
		}
	}
	return planted
}

func fault(kind record.Kind, t *diff.Turn, match ...string) (story.Fault, bool) {
	for i := range match {
		match[i] = strings.ToLower(strings.TrimSuffix(record.Excerpt(match[i][:min(len(match[i]), 40)]), "\uFFFD"))
	}
	return story.Fault{Kind: kind, Agent: t.Agent, Match: match}, true
}

func pick[T any](b bed, list []T) (item T, ok bool) {
	if len(list) == 0 {
		return item, false
	}
	return list[b.IntN(len(list))], true
}

func clone(source *chain.Chain) *chain.Chain {
	c, turns, calls := *source, map[*chain.Turn]*chain.Turn{nil: nil}, map[*chain.Call]*chain.Call{nil: nil}
	var turn func(*chain.Turn) *chain.Turn
	call := func(old *chain.Call) *chain.Call {
		if _, done := calls[old]; !done {
			calls[old] = new(*old)
			calls[old].Callee = turn(old.Callee)
		}
		return calls[old]
	}
	turn = func(old *chain.Turn) *chain.Turn {
		if _, done := turns[old]; !done {
			t := new(*old)
			turns[old] = t
			t.Caller, t.Continues, t.Entries = turn(old.Caller), turn(old.Continues), slices.Clone(old.Entries)
			for i := range t.Entries {
				t.Entries[i].Call = call(t.Entries[i].Call)
			}
		}
		return turns[old]
	}
	c.Turns, c.Handoffs, c.Evaluations = nil, nil, nil
	for _, t := range source.Turns {
		c.Turns = append(c.Turns, turn(t))
	}
	for _, old := range source.Handoffs {
		h := *old
		h.From, h.To, h.Call, h.Sent = turn(h.From), turn(h.To), call(h.Call), slices.Clone(h.Sent)
		c.Handoffs = append(c.Handoffs, &h)
	}
	return &c
}

// replace edits every text that first stood in the chain at or after a time.
func (b bed) replace(from time.Time, old, now string) {
	edit := func(text *string) {
		if first := b.SourceOf(b.Read(*text)).Entry.Time; !first.Before(from) || first.IsZero() {
			*text = strings.ReplaceAll(*text, old, now)
		}
	}
	for _, t := range b.Source.Turns {
		edit(&t.Answer)
		edit(&t.StateIn)
		edit(&t.StateOut)
		for i := range t.Entries {
			switch e := &t.Entries[i]; e.Kind {
			case chain.Called:
				edit(&e.Text)
				e.Call.Arguments = e.Text
			case chain.Returned:
				edit(&e.Text)
				e.Call.Result = e.Text
			default:
				edit(&e.Text)
			}
		}
	}
	for _, h := range b.Source.Handoffs {
		for i := range h.Sent {
			edit(&h.Sent[i])
		}
	}
}

// step is an entry of a turn that can be seen whole.
type step struct {
	diff.Entry
	turn *diff.Turn
	at   int
}

func (b bed) steps(keep func(step) bool) (found []step) {
	for _, t := range b.Turns {
		for i, e := range t.Log {
			if s := (step{e, t, i}); t.Blind == nil && t.Watched() && keep(s) {
				found = append(found, s)
			}
		}
	}
	return found
}

func (b bed) handoffs(keep func(*diff.Handoff) bool) []*diff.Handoff {
	return slices.DeleteFunc(slices.Clone(b.Handoffs), func(h *diff.Handoff) bool {
		return h.Blind != nil || h.Receiver.Blind != nil || len(h.Passed.Docs) == 0 || !keep(h)
	})
}
