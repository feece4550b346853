// Package loop finds calls and agents that repeat with no progress. What fires at once looks only
// backwards from a repeat, so it is the same while a run goes on as after it has ended.
package loop

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Check yields each repeat from the third on.
func Check(f checks.Facts, yield func(checks.Candidate)) {
	agents(f.Chain, yield)
	for _, t := range f.Turns {
		tools(f.Chain, t, yield)
	}
}

const (
	fewestRepeats, manyRepeats, mostRepeats = 3, 8, 12
	// Calls this far apart that say "pending" are waiting, until they have gone on this long and this often.
	pause, longWait, longWaitCalls = 2 * time.Second, 30 * time.Minute, 30
)

// repeat is one request to a tool, made again with the same outcome.
type repeat struct {
	first, last diff.Entry
	arguments   *facts.Doc
	calls       []*chain.Call
	// at is the place of last in the turn's log.
	at     int
	varied bool
}

func tools(c *diff.Chain, t *diff.Turn, yield func(checks.Candidate)) {
	const remembered = 16
	repeats, results, lastNews := map[string][]*repeat{}, map[*facts.Doc]bool{}, 0
	for at, e := range t.Log {
		if e.Kind == chain.Given {
			clear(repeats) // the user may well ask for the same again
		}
		// A helper that acts is like a tool that does.
		helperActs := e.Kind == chain.Returned && e.Call.Callee != nil && c.Of(e.Call.Callee).Changes()
		if e.Verb.Acts = e.Verb.Acts || helperActs; e.Kind != chain.Returned || !e.Work() && !helperActs || !e.Call.ResultSeen && e.Call.Failure == nil {
			continue
		}
		arguments, known := c.Read(e.Call.Arguments), repeats[e.Call.Name]
		i := slices.IndexFunc(known, func(r *repeat) bool {
			return r.arguments == arguments || e.Text != "" && sameRequest(r.arguments, arguments)
		})
		if i < 0 {
			repeats[e.Call.Name] = append(known[max(0, len(known)-remembered):], &repeat{first: e, last: e, arguments: arguments, calls: []*chain.Call{e.Call}, at: at})
			lastNews, results[e.Doc] = at, true
			continue
		}
		r := known[i]
		// One step repeated is no loop while another shows that things move.
		changed := !sameOutcome(c, r.last.Doc, e.Doc, arguments, r.arguments == arguments)
		if changed || lastNews > r.at && len(r.calls) > 1 {
			r.end(c, t, true, yield)
			*r = repeat{first: e, last: e, arguments: arguments}
		}
		if changed && !results[e.Doc] {
			lastNews = at
		}
		r.varied = r.varied || r.last.Doc != e.Doc
		r.last, r.calls, r.at, results[e.Doc] = e, append(r.calls, e.Call), at, true
		if len(r.calls) >= fewestRepeats && !r.harmless(c) {
			r.weigh(c, t, false, yield)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(repeats)) {
		for _, r := range repeats[name] {
			r.end(c, t, lastNews > r.at, yield)
		}
	}
}

// harmless is true of a few polls or lookups that work. Whether they are a loop shows only by what comes of them.
func (r repeat) harmless(c *diff.Chain) bool {
	return len(r.calls) < manyRepeats && !c.Failed(r.last.Call) && (!r.last.Verb.Acts && (r.last.Verb.Looks || !r.varied) || r.pending(c))
}

func (r repeat) end(c *diff.Chain, t *diff.Turn, movedOn bool, yield func(checks.Candidate)) {
	if len(r.calls) >= fewestRepeats && r.harmless(c) {
		r.weigh(c, t, movedOn, yield)
	}
}

// pending goes by listed words, and by a state such as "sending".
func (r repeat) pending(c *diff.Chain) bool {
	matter := c.Matter(r.last.Doc)
	return !c.Failed(r.last.Call) && slices.ContainsFunc(matter, func(s *facts.Statement) bool {
		return (s.Tags | s.KeyTags).Has(lexicon.Waiting) || len(matter) <= 8 && len(s.Tokens) == 1 && strings.HasSuffix(strings.ToLower(s.Text), "ing")
	})
}

func (r repeat) weigh(c *diff.Chain, t *diff.Turn, movedOn bool, yield func(checks.Candidate)) {
	lasted := r.last.Call.End.Sub(r.first.Call.Start)
	pending := r.pending(c)
	waits := pending && lasted >= time.Duration(len(r.calls)-1)*pause
	if waits && (lasted < longWait || len(r.calls) < longWaitCalls) || !waits && len(r.calls) > mostRepeats || r.last.Call.Start.Before(r.first.Call.End) {
		return
	}
	var e checks.Evidence
	e.For(len(r.calls) >= 4, "it is the fourth such call")
	e.For(len(r.calls) >= 5, "it is the fifth such call")
	e.For(!movedOn && r.harmless(c) && len(r.calls) >= 4, "nothing came of it")
	e.Against(movedOn, "the agent then moved on")
	e.For(len(r.calls) >= manyRepeats, "it is the eighth such call")
	e.For(r.last.Verb.Acts && !c.Failed(r.last.Call), "each call has a side effect")
	e.For(r.varied && !r.last.Verb.Looks && !pending, "each call gets a new receipt")
	e.For(c.Failed(r.last.Call), "each call fails")
	e.Against(pending && !waits, "the result says to wait")
	yield(checks.Candidate{Model: "loop tool", Evidence: e, Describe: func() checks.Finding {
		tool := r.last.Call.Name
		f := checks.Finding{Turn: t, At: r.first.Call.Ref, When: r.first.Call.Start, Immediate: !r.harmless(c), Until: t, Finding: record.Finding{
			Kind: record.Loop, Reason: "tool", Field: tool, Before: r.last.Call.Arguments, After: r.last.Text, FailureMode: checks.RepeatedStep,
			Tokens:   burned([]*diff.Turn{t}, r.first.Call.End, r.last.Call.End),
			NextStep: fmt.Sprintf("Cap the calls that %s may make to %s, and tell it what to do when nothing changes.", t.Agent, tool),
		}}
		for _, call := range r.calls[max(len(r.calls)-mostRepeats, 0):] {
			f.Repeats = append(f.Repeats, call.Ref.Span.String())
		}
		f.Message = fmt.Sprintf("%s called %s %d times with the same result%s", t.Agent, tool, len(r.calls), burning(f.Tokens))
		if failure := c.FailureOf(r.last.Call); failure != nil {
			f.Class = failure.Class()
		}
		return f
	}})
}

// sameRequest takes a reworded query for the same, but never one with another value in it.
func sameRequest(a, b *facts.Doc) bool {
	sameValues := len(a.Values) == len(b.Values) && len(a.Values) <= 64 && !slices.ContainsFunc(a.Values, func(x facts.Value) bool {
		return !slices.ContainsFunc(b.Values, func(y facts.Value) bool { return x.Equal(&y) && x.In.KeyID() == y.In.KeyID() })
	})
	if !sameValues && len(a.Values) > 0 && len(b.Values) > 0 {
		return false
	}
	// Short fields name things, and a different thing is a different request.
	wordsA, wordsB := valueWords(a), valueWords(b)
	shared, fewer := facts.Shared(wordsA, wordsB), min(len(wordsA), len(wordsB))
	return shared == max(len(wordsA), len(wordsB)) && sameValues || shared >= 2 && 2*shared >= fewer && fewer >= 3
}

// valueWords returns the first topical words of a text, its keys aside.
func valueWords(d *facts.Doc) []facts.Token {
	const longest = 256
	var words []facts.Token
	for i := 0; i < len(d.Statements) && len(words) < longest; i++ {
		words = append(words, d.Statements[i].Tokens[:min(len(d.Statements[i].Tokens), longest)]...)
	}
	return facts.Topic(words)
}

// sameOutcome ignores envelopes, times, ids and counters, which differ in any two results, and words echoed from the request.
// The very same request may get a new receipt anywhere in its result.
func sameOutcome(c *diff.Chain, a, b, request *facts.Doc, receipts bool) bool {
	if a == b {
		return true
	}
	was, now := c.Matter(a), c.Matter(b)
	if len(now) == 0 {
		was, now = slices.Collect(a.All()), slices.Collect(b.All())
	}
	return slices.EqualFunc(was, now, func(x, y *facts.Statement) bool {
		volatile := y.KeyTags.Has(lexicon.Reference|lexicon.Counter) && !y.Listed || len(y.Values) > 0 && y.Values[len(y.Values)-1].Kind == facts.Clock && len(y.Tokens) <= 2
		quotesRequest := len(x.Values)+len(y.Values) == 0 && y.Tags.Has(lexicon.Negation|lexicon.Failure) &&
			!slices.ContainsFunc(y.Tokens, func(t facts.Token) bool { return !facts.Holds(x.Tokens, t) && !request.Mentions(t) })
		receipt := receipts && len(x.Tokens) == len(y.Tokens) && len(facts.Topic(y.Tokens)) == facts.Shared(facts.Topic(y.Tokens), x.Tokens) &&
			slices.EqualFunc(x.Values, y.Values, func(v, w facts.Value) bool {
				return v.Equal(&w) || !y.Listed && (v.Kind == facts.ID || v.Identifies()) && w.Kind == v.Kind
			})
		return x.Text == y.Text || volatile || strings.Contains(request.Text, y.Text) || quotesRequest || receipt
	})
}

func burned(turns []*diff.Turn, from, to time.Time) (tokens int64) {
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
