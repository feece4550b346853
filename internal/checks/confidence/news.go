package confidence

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// news is what a turn learned from anyone but a handoff's sender.
type news struct {
	// any is set when it was told more than an action's receipt, and onSubject when that has a word or a value of the sender's message.
	any, onSubject bool
	// onClaim is set when it has words of the very claim, used when the turn repeats some of it, and cited when it does so with its confidence.
	onClaim, used, cited bool
	// probed is set when it looked into something, or had another do so, once it knew of the doubt.
	probed bool
}

func (n news) and(o news) news {
	return news{n.any || o.any, n.onSubject || o.onSubject, n.onClaim || o.onClaim, n.used || o.used, n.cited || o.cited, n.probed || o.probed}
}

func (n news) weigh(e *checks.Evidence, acted bool) {
	e.For(!n.any, "the agent learned nothing in between")
	e.Telling(!n.probed && !n.cited, "the agent looked into nothing after it")
	e.For(!n.onSubject && !n.used, "the agent learned nothing on the subject")
	e.Telling(!n.onClaim && !n.cited, "the agent learned nothing about the claim")
	e.Telling(!n.cited, "the agent gives no new ground for it")
	e.Excuse(n.probed && n.onSubject && !acted, "the agent's work was to look into the subject")
}

// passage returns a statement with those next to it, which say what a bare "Confidence: high" is about, or why.
func passage(s *facts.Statement) []facts.Statement {
	const wordy = 6
	reach := 2
	if facts.CountTopical(s.KeyTokens)+facts.CountTopical(s.Tokens) >= wordy {
		reach = 1
	}
	return s.Doc.Statements[max(0, s.Place()-reach):min(len(s.Doc.Statements), s.Place()+reach+1)]
}

func wordsOf(statements []facts.Statement) (words []facts.Token) {
	for i := range statements {
		words = plainWords(words, statements[i].KeyTokens, statements[i].Tokens)
	}
	return words
}

// newsOf compares what the receiver learned with the statement in which the sender doubted, and that in which the receiver is surer.
func newsOf(c *diff.Chain, h *diff.Handoff, doubt, surer *facts.Statement) (n news) {
	const longest = 400
	t, spoken := h.Receiver, false
	earlier, own, grounds := facts.NewSet(conclusions(h.Sender)...), facts.NewSet(conclusions(t)...), passage(surer)
	claim := plainWords(doubt.KeyTokens, doubt.Tokens)
	if len(claim) < 3 {
		claim = wordsOf(passage(doubt))
	}
	for _, e := range t.Log[max(0, len(t.Log)-64):] {
		spoken = spoken || e.Produced()
		if e.Produced() || h.Held.Holds(e.Doc) || h.Passed.Holds(e.Doc) || !isNews(c, e, spoken) || e.Call != nil && e.Call == h.Call {
			continue
		}
		// What an action's result repeats of the call is no news.
		asked, told := c.Read(""), []facts.Token(nil)
		if e.Work() {
			asked = c.Read(e.Call.Arguments)
		}
		for _, s := range c.Matter(e.Doc) {
			if len(told) < longest {
				told = append(append(told, s.KeyTokens...), s.Tokens...)
			}
		}
		words, looked := facts.Topic(told), !e.Verb.Acts || e.Verb.Is("run") || !e.Work()
		if e.Call != nil && e.Call.Callee != nil {
			looked = !c.Of(e.Call.Callee).Acted()
		}
		if looked {
			words = facts.Topic(words, e.Verb.Words, asked.Words())
		} else {
			words = slices.DeleteFunc(words, asked.Mentions)
		}
		fresh, result := slices.DeleteFunc(slices.Clone(words), earlier.Mentions), facts.NewSet(e.Doc)
		taken := func(v facts.Value) bool {
			return v.Distinctive() && !v.Identifies() && diff.Grounds(&v, result).Grade > diff.Absent && diff.Grounds(&v, earlier).Grade == diff.Absent
		}
		cites := facts.Shared(wordsOf(grounds), fresh) >= 2 || slices.ContainsFunc(grounds, func(s facts.Statement) bool { return slices.ContainsFunc(s.Values, taken) })
		uses := own.Count(fresh) >= 3 || slices.ContainsFunc(surer.Doc.Values[:min(len(surer.Doc.Values), 64)], taken)
		person := e.Kind == chain.Given && spoken
		n = n.and(news{
			probed: person || looked && e.Kind == chain.Returned && !e.Time.Before(h.Time),
			any:    looked || cites, onSubject: person || looked && (len(fresh) < len(words) || sharesValue(asked, earlier)), used: uses && looked, cited: cites && looked || person,
			onClaim: person || looked && facts.Shared(claim, words) >= min(2, len(claim)) || !e.Work() && e.Doc.Tags.Has(lexicon.Certain),
		})
	}
	return n
}

// isNews leaves out failures, transfers, and what an agent is handed with no value of its own.
func isNews(c *diff.Chain, e diff.Entry, spoken bool) bool {
	if e.Kind == chain.Returned {
		return !e.Call.Control && c.FailureOf(e.Call) == nil
	}
	return e.Kind == chain.Given && spoken || !c.Request.Holds(e.Doc) && slices.ContainsFunc(c.Fields(e.Doc), func(f *diff.Field) bool {
		return f.Doc == e.Doc && f.Value != nil && f.Value.Distinctive()
	})
}

func sharesValue(d *facts.Doc, with *facts.Set) bool {
	return slices.ContainsFunc(d.Values, func(v facts.Value) bool { return v.Distinctive() && diff.Grounds(&v, with).Grade > diff.Related })
}
