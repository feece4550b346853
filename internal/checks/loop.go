package checks

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	// loopCalls is how many calls with one result make a loop; a job that says it is waiting gets more.
	loopCalls    = 4
	waitingCalls = 5
	// loopTurns is how many turns in a row must bring nothing new, once an agent is on its third.
	loopTurns = 3
)

// loops looks only backwards from each repeat, so it reports the same loop whenever it runs.
func loops(p *Pass) {
	if agentLoop(p) {
		return
	}
	for _, t := range p.Turns {
		toolLoop(p, t)
	}
}

type repeat struct {
	first, last diffed.Entry
	arguments   *facts.Doc
	count       int
	// at is the place of last in the turn's log.
	at int
}

func toolLoop(p *Pass, t *diffed.Turn) {
	repeats := map[string][]*repeat{}
	results := map[*facts.Doc]bool{}
	lastNews := 0
	for at, e := range t.Log {
		if e.Kind == chain.Given {
			clear(repeats) // the user may well ask for the same again
		}
		if e.Kind != chain.Returned || !e.Work() || !e.Call.ResultSeen && e.Call.Failure == nil {
			continue
		}
		arguments, known := p.Read(e.Call.Arguments), repeats[e.Call.Name]
		i := slices.IndexFunc(known, func(r *repeat) bool {
			return r.arguments == arguments || e.Text != "" && sameRequest(r.arguments, arguments)
		})
		if i < 0 {
			const remembered = 16
			repeats[e.Call.Name] = append(known[max(0, len(known)-remembered):], &repeat{e, e, arguments, 1, at})
			lastNews, results[e.Doc] = at, true
			continue
		}
		r := known[i]
		// One step repeated is no loop while another shows that things move.
		changed := !sameOutcome(r.last.Doc, e.Doc, arguments)
		if changed || lastNews > r.at && r.count > 1 {
			*r = repeat{first: e, arguments: arguments}
		}
		if changed && !results[e.Doc] {
			lastNews = at
		}
		r.last, r.count, r.at, results[e.Doc] = e, r.count+1, at, true
		limit := loopCalls
		if e.Doc.Tags.Has(lexicon.Waiting) {
			limit = waitingCalls
		}
		if r.count >= limit && e.Call.Start.After(r.first.Call.End.Add(-time.Nanosecond)) {
			reportToolLoop(p, t, r)
			return
		}
	}
}

// sameRequest takes a reworded query for the same, but never one with another value in it.
func sameRequest(a, b *facts.Doc) bool {
	if !sameValues(a, b) && len(a.Values) > 0 && len(b.Values) > 0 {
		return false
	}
	// Short fields name things, and a different thing is a different request.
	var wordsA, wordsB []facts.Token
	for s := range a.All() {
		wordsA = append(wordsA, s.Tokens...)
	}
	for s := range b.All() {
		wordsB = append(wordsB, s.Tokens...)
	}
	wordsA, wordsB = facts.Topic(wordsA), facts.Topic(wordsB)
	shared, fewer := facts.Shared(wordsA, wordsB), min(len(wordsA), len(wordsB))
	return shared == max(len(wordsA), len(wordsB)) && sameValues(a, b) || shared >= 2 && 2*shared >= fewer && fewer >= 3
}

func sameValues(a, b *facts.Doc) bool {
	return slices.EqualFunc(a.Values, b.Values, func(x, y facts.Value) bool { return x.Equal(&y) })
}

// sameOutcome ignores times, ids and counters, which differ in any two results, and words echoed from the request.
func sameOutcome(a, b, request *facts.Doc) bool {
	if a == b {
		return true
	}
	if len(a.Statements) != len(b.Statements) {
		return false
	}
	for i := range b.Statements {
		x, y := &a.Statements[i], &b.Statements[i]
		volatile := y.KeyTags.Has(lexicon.Reference|lexicon.Counter) && !y.Listed || len(y.Values) > 0 && y.Values[len(y.Values)-1].Kind == facts.Clock && len(y.Tokens) <= 2
		if x.Text != y.Text && !volatile && !strings.Contains(request.Text, y.Text) && !sameWording(x, y, request) {
			return false
		}
	}
	return true
}

// sameWording reports whether two sentences differ only in quoting their requests.
func sameWording(x, y *facts.Statement, request *facts.Doc) bool {
	return len(x.Values) == 0 && len(y.Values) == 0 && y.Tags.Has(lexicon.Negation|lexicon.Failure) &&
		!slices.ContainsFunc(y.Tokens, func(t facts.Token) bool { return !facts.Holds(x.Tokens, t) && !request.Mentions(t) })
}

func reportToolLoop(p *Pass, t *diffed.Turn, r *repeat) {
	tool := r.last.Call.Name
	f := Finding{Turn: t, At: r.first.Call.Ref, When: r.first.Call.Start, Immediate: true, Finding: record.Finding{
		Kind: record.Loop, Reason: "tool", Field: tool, Before: r.last.Call.Arguments, After: r.last.Text, FailureMode: repeatedStep,
		Tokens:   burned([]*diffed.Turn{t}, r.first.Call.End, r.last.Call.End),
		NextStep: fmt.Sprintf("Cap the calls that %s may make to %s, and tell it what to do when nothing changes.", t.Agent, tool),
	}}
	f.Message = fmt.Sprintf("%s called %s %d times with the same result%s", t.Agent, tool, r.count, burning(f.Tokens))
	if cause := p.failureOf(r.last); cause != nil {
		f.Class = cause.class()
	}
	p.Report(f)
}

func burned(turns []*diffed.Turn, from, to time.Time) (tokens int64) {
	for _, t := range turns {
		for _, call := range t.ModelCalls {
			if !call.Start.Before(from) && !call.End.After(to) {
				tokens += call.Tokens.Input + call.Tokens.Output
			}
		}
	}
	return tokens
}

func burning(tokens int64) string {
	if tokens == 0 {
		return ""
	}
	return fmt.Sprintf(", burning %d tokens", tokens)
}
