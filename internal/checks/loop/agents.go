package loop

import (
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// round is what one turn added to all that its chain had said and learned.
type round struct {
	*diff.Turn
	// learned is a new result or a new value, and fresh the share of new words in what it wrote.
	learned bool
	fresh   float64
	// again is set when it wrote, word for word, what was written before.
	again bool
	// refigured is set when its reply has a series of figures that no earlier one had.
	refigured bool
	// revised is set when its reply is the agent's last one with something new in it.
	revised bool
	// echo is the share of its reply's words that the agent's last one had. edited is set when it keeps most of those, and not just those.
	echo   float64
	edited bool
}

// agents yields agents that keep taking turns while nothing is learned.
func agents(c *diff.Chain, yield func(checks.Candidate)) {
	turns, most := map[string]int{}, 0
	for _, t := range c.Turns {
		turns[t.Agent]++
		most = max(most, turns[t.Agent])
	}
	if clear(turns); most < fewestRepeats {
		return
	}
	known := knowledge{Chain: c, texts: map[*facts.Doc]bool{}, drafts: map[string][]facts.Token{}}
	var stale []round
	for i, t := range c.Turns {
		if t.Blind != nil {
			return
		}
		r := known.learn(t)
		if t.Continues != nil {
			continue
		}
		turns[t.Agent]++
		sideBySide := i > 0 && c.Turns[i-1].Agent == t.Agent && t.Start.Before(c.Turns[i-1].End)
		if r.learned || turns[t.Agent] == 1 || sideBySide {
			stale = nil
		} else if stale = append(stale, r); len(stale) >= fewestRepeats && len(stale) <= mostRepeats && turns[t.Agent] >= fewestRepeats {
			weighRounds(c, stale, turns[t.Agent], yield)
		}
	}
}

// knowledge is all that a chain has said and learned so far.
type knowledge struct {
	*diff.Chain
	words facts.StemSet
	texts map[*facts.Doc]bool
	// drafts are the words of each agent's last reply.
	drafts map[string][]facts.Token
}

// learn adds a turn. A task in other words is not news, but one with another value or name in it is.
func (k *knowledge) learn(t *diff.Turn) round {
	r, words, fresh := round{Turn: t, again: k.texts[t.Reply] && t.Answer != ""}, 1, 0
	for _, e := range t.Log {
		if e.Call != nil && e.Call.Callee != nil {
			break // the rest comes after the callee's turn
		}
		// Working through what the user listed is progress, so the request's words are not known yet.
		if k.texts[e.Doc] || e.Kind == chain.Given && t.Parent == nil && k.Request.Holds(e.Doc) {
			continue
		}
		k.texts[e.Doc] = true
		r.learned = r.learned || e.Kind == chain.Returned && !e.Call.Control && k.FailureOf(e.Call) == nil
		for s := range e.Doc.All() {
			for i := range s.Values {
				r.learned = k.words.Add(s.Values[i].Identity()) && s.Values[i].Distinctive() || r.learned
			}
			for i, word := range s.Tokens {
				isNew := k.words.Add(word.Meaning()) && word.Topical()
				if e.Kind == chain.Given || e.Produced() {
					words, fresh = words+one(word.Topical()), fresh+one(isNew)
				}
				name := e.Kind == chain.Given && i > 0 && word.Tags.Has(facts.Capital) && e.Doc.Language != lexicon.German
				r.learned = r.learned || isNew && (name || e.Kind == chain.Called && e.Work() && len(s.Tokens) <= 2)
			}
		}
	}
	const longest = 200
	before, now := k.drafts[t.Agent], facts.Topic(t.Reply.Words()[:min(len(t.Reply.Words()), longest)])
	kept := facts.Shared(before, now)
	r.echo = float64(kept+1) / float64(len(now)+1)
	r.edited = 2*kept >= len(before) && len(now) > 8 && len(now)-kept+len(before)-kept > 0
	k.drafts[t.Agent], r.revised = now, 2*kept >= len(before) && len(now) > kept && len(before) > 0 && !t.Reply.Tags.Has(lexicon.Negation|lexicon.Failure|facts.Question)
	r.learned = r.learned || r.revised && !r.again && k.Request.Count(now) > k.Request.Count(before)
	var series lexicon.Stem
	for i := range t.Reply.Values {
		series += t.Reply.Values[i].Identity() * 31
	}
	r.refigured = k.words.Add(series|1) && len(t.Reply.Values) > 3
	r.fresh = float64(fresh) / float64(words)
	return r
}

func one(when bool) int {
	if when {
		return 1
	}
	return 0
}

func weighRounds(c *diff.Chain, stale []round, visits int, yield func(checks.Candidate)) {
	var agents []string
	fresh, again, long, figures := 0.0, 0, 0, 0
	for _, r := range stale {
		if !slices.Contains(agents, r.Agent) {
			agents = append(agents, r.Agent)
		}
		fresh, again, long = fresh+r.fresh, again+one(r.again), long+one(len(r.Reply.Words()) > 80)
		figures += one(r.refigured)
	}
	share, last := func(n int) float64 { return float64(n) / float64(len(stale)) }, stale[len(stale)-1]
	var e checks.Evidence
	e.For(len(stale) >= 4, "four turns in a row learn nothing")
	e.Telling(fresh/float64(len(stale)) < 0.15, "the turns bring hardly a new word")
	e.For(visits >= 4, "an agent is on its fourth turn")
	e.Degree(share(again), "replies are repeated word for word")
	e.Telling(len(agents) == 1 && stale[0].Parent != nil && figures+long == 0 && !slices.ContainsFunc(stale, func(r round) bool { return slices.ContainsFunc(r.Log, diff.Entry.Work) }), "one helper is asked again and again, and does no work")
	e.For(slices.ContainsFunc(last.In, func(h *diff.Handoff) bool { return h.Kind == chain.Transfer || h.Kind == chain.Return }), "control is passed back and forth")
	e.Degree(-fresh/float64(len(stale)), "the turns bring new words")
	e.Degree(-share(long), "the replies argue at length")
	e.Degree(-share(figures), "the replies work through figures")
	grows := slices.ContainsFunc(stale, func(r round) bool { return r.revised && r.fresh > 0.1 })
	e.Excuse(grows, "a draft grows from round to round")
	// A critic who asks for something else each time is being served.
	e.Excuse(slices.ContainsFunc(agents, func(agent string) bool {
		return !slices.ContainsFunc(stale, func(r round) bool { return r.Agent == agent && r.echo > 0.4 })
	}) && slices.ContainsFunc(stale, func(r round) bool { return r.edited }), "one agent asks for other things each time, and another edits its draft")
	e.For(!grows && !slices.ContainsFunc(stale, func(r round) bool { return r.echo < 0.5 }), "each agent repeats its last reply")
	e.Against(len(agents) > 3, "many agents take their turns in order")
	yield(checks.Candidate{Model: "loop agents", Evidence: e, Describe: func() checks.Finding { return describeRounds(c, stale, agents, visits) }})
}

func describeRounds(c *diff.Chain, stale []round, agents []string, visits int) checks.Finding {
	ran := func(agent string) int {
		return slices.IndexFunc(c.Turns, func(t *diff.Turn) bool { return t.Agent == agent })
	}
	slices.SortFunc(agents, func(a, b string) int { return ran(a) - ran(b) })
	last, names := stale[len(stale)-1], strings.Join(agents, " and ")
	f := checks.Finding{Turn: c.Turns[ran(agents[0])], When: stale[0].Start, Immediate: true, Finding: record.Finding{
		Kind: record.Loop, Reason: "agents", Field: "handoff", FailureMode: checks.RepeatedStep,
		Tokens: burned(c.Turns, stale[0].Start, last.Start), Message: names + " keep handing over with no progress",
	}}
	for _, r := range stale {
		f.Repeats = append(f.Repeats, r.Ref.Span.String())
		if r.Agent == last.Agent && r.Turn != last.Turn {
			f.Before = r.Answer
		}
	}
	f.After = last.Answer
	if caller := last.Parent; caller != nil && !slices.Contains(agents, caller.Agent) && caller == stale[0].Parent {
		f.Turn, f.Message = caller, fmt.Sprintf("%s keeps calling %s with no progress", caller.Agent, names)
	} else if len(agents) == 1 {
		f.Message = names + " keeps running with no progress"
	}
	f.Message += fmt.Sprintf(" (turn %d of %s)%s", visits, last.Agent, burning(f.Tokens))
	f.NextStep = fmt.Sprintf("Cap the rounds, and tell %s who decides when they disagree or cannot go on.", f.Turn.Agent)
	return f
}
