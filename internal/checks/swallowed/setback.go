package swallowed

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// setback is something that failed, or may have.
type setback struct {
	*diff.Chain
	*diff.Failure
	checks.Evidence
	// name is the tool's or the agent's. call is nil for an agent.
	name, happened string
	call           *chain.Call
	verb           diff.Verb
	at             step.Ref
	when           time.Time
	// subject holds the words of what was attempted, and complaint those of the error.
	subject, complaint []facts.Token
	// result is set, with body, when only details of it say that the call failed.
	result diff.Entry
	body
}

func toolSetback(c *diff.Chain, e diff.Entry) *setback {
	s := &setback{Chain: c, Failure: c.FailureOf(e.Call), name: cmp.Or(e.Call.Name, "tool call"), call: e.Call, verb: e.Verb, at: e.Call.Ref, when: e.Call.End}
	if s.Failure == nil {
		s.result, s.body = e, readBody(c, e)
	}
	hint := s.hint
	switch {
	case s.Failure == nil && hint == nil, s.Failure != nil && s.Cause == diff.Empty && e.Verb.Looks && (e.Text == "[]" || len(c.Read(e.Call.Arguments).Words()) > 16):
		return nil
	case s.Failure != nil && s.Cause == diff.Empty && !e.Verb.Looks && (e.Text == "None" || e.Text == "null" || e.Verb.Stores || e.Verb.Is("run", "save", "delete", "update")):
		return nil // such a tool often succeeds in silence
	case s.Failure == nil:
		s.Failure, s.complaint = diff.Classify(hint.String()), hint.Tokens
		s.Against(true, "only a detail of the result says that it failed")
		_, isFlag := hint.Bool()
		s.Excuse(s.succeeds, "the result's state is a success")
		s.Excuse(isFlag && s.signs == 1 && facts.Shared(hint.KeyTokens, e.Verb.Words) == 0, "it is a lone yes or no about something else")
		s.Excuse(len(hint.Tokens) == 1 && !isFlag && c.Read(e.Call.Arguments).Mentions(hint.Tokens[0]), "it repeats a word of the call")
		s.Telling(s.denies, "the result says that the deed was not done")
		s.Excuse(s.foreign, "the detail is a log's line, or of a record that the call does not name")
		s.For(len(hint.Tokens) > 1 && hint.Tags.Has(lexicon.Failure), "a message in the result tells of a failure")
		s.Telling(s.state, "a state in the result is a failure")
		s.Against(e.Verb.Looks, "a lookup's result may describe someone else's failure")
	default:
		for st := range e.Doc.All() {
			if _, isFlag := st.Bool(); !isFlag && len(s.complaint) < 64 {
				s.complaint = append(s.complaint, st.Tokens...)
			}
		}
	}
	asked := c.Read(e.Call.Arguments).Words()
	s.subject = slices.DeleteFunc(facts.Topic(e.Verb.Words, asked[:min(len(asked), 32)]), func(t facts.Token) bool { return t.Tags.Has(lexicon.Lookup) })
	s.For(e.Call.Failure != nil || s.Remedy() != "" && hint == nil, "the span or the infrastructure reports the error")
	s.For(c.Failed(e.Call), "the call plainly failed")
	s.For(!e.Verb.Looks, "the call was to change something")
	return s
}

// agentSetback finds a sender that failed or was cut off, though it said something.
func agentSetback(c *diff.Chain, h *diff.Handoff) *setback {
	t := h.Sender
	if h.Kind != chain.Return && h.Kind != chain.Sequence || t.Blind != nil || !t.Ended || t.Answer == "" && (h.Call == nil || h.Call.Failure == nil) {
		return nil
	}
	s := &setback{Chain: c, name: t.Agent, at: t.Ref, when: t.End, verb: c.VerbOf(t.Agent)}
	var last chain.ModelCall
	if len(t.ModelCalls) > 0 {
		last = t.ModelCalls[len(t.ModelCalls)-1]
	}
	failure := cmp.Or(t.Failure, last.Failure)
	if h.Call != nil {
		failure = cmp.Or(failure, h.Call.Failure)
	}
	unfinished := last.Finish == "tool_call" && h.Kind == chain.Return && t.Log[len(t.Log)-1].Call != nil && t.Log[len(t.Log)-1].Call.ResultSeen && t.Log[len(t.Log)-1].Work() && t.Answer != t.Log[len(t.Log)-1].Text
	switch {
	case failure != nil:
		s.Failure = diff.SpanFailure(failure)
	case last.Finish == "length" || last.Finish == "content_filter" || unfinished:
		s.Failure, s.happened = &diff.Failure{Cause: "unfinished", Text: t.Answer}, "was stopped before it had finished"
	default:
		return nil
	}
	s.subject = facts.Topic(s.verb.Words, t.Log[0].Doc.Words()[:min(len(t.Log[0].Doc.Words()), 32)])
	s.For(true, "an agent failed or was cut off")
	return s
}

// aftermath is what a turn did between a setback and the user's next message.
type aftermath struct {
	said *facts.Set
	// last is true when that ended the turn.
	last bool
	// retried: the same call then worked. workedAround: another may have served. others: other actions worked.
	retried, workedAround, others bool
}

// A failure that lies this many entries back has been left behind.
const maxAftermath = 100

func (s *setback) aftermath(t *diff.Turn, from int) aftermath {
	a := aftermath{said: facts.NewSet()}
	for _, e := range t.Log[from+1 : min(len(t.Log), from+1+maxAftermath)] {
		switch {
		case e.Kind == chain.Given && len(a.said.Docs) > 0:
			return a
		case e.Kind == chain.Said && len(e.Doc.Statements) > 0, e.Kind == chain.Called && e.Call.Control && len(e.Doc.Statements) > 1:
			a.said.Add(e.Doc)
		case e.Kind == chain.Returned && !e.Call.Control && !s.Failed(e.Call) && (s.Cause != diff.Empty || s.FailureOf(e.Call) == nil):
			s.judgeLater(e, &a)
		}
	}
	a.last, a.retried = true, a.retried || from+1+maxAftermath < len(t.Log)
	return a
}

func (s *setback) judgeLater(e diff.Entry, a *aftermath) {
	if s.hint != nil && e.Call.Name == s.call.Name && readBody(s.Chain, e).signs >= s.signs {
		return
	}
	switch {
	case s.call == nil:
		a.retried = a.retried || e.Call.Callee != nil && e.Call.Callee.Agent == s.name && e.Call.Callee.Failure == nil
		a.workedAround = a.workedAround || e.Call.Callee != nil || e.Verb.Looks
	case e.Call.Arguments == s.call.Arguments && (e.Call.Name == s.call.Name || s.call.Name == ""):
		a.retried = true
	case e.Call.Start.Before(s.call.End), e.Call.Name == s.call.Name && s.nextOfBatch(s.Read(e.Call.Arguments)):
		a.others = a.others || !e.Verb.Looks // made in the same breath, or for another item
	case e.Call.Name == s.call.Name:
		a.retried = true
	case e.Call.Callee != nil, !s.verb.Acts && (!e.Verb.Acts || s.Remedy() == "" && facts.Shared(s.subject, e.Verb.Words, s.Read(e.Call.Arguments).Words()) > 0), !e.Verb.Looks && (e.Verb.Word.Same(s.verb.Word) || facts.Shared(facts.Topic(s.verb.Words), e.Verb.Words) > 0):
		a.workedAround = true
	default:
		a.others = a.others || !e.Verb.Looks
	}
}

// nextOfBatch reports whether a call is for another item than the failed one, of a list that the user gave.
func (s *setback) nextOfBatch(next *facts.Doc) bool {
	a, b := facts.NewSet(s.Read(s.call.Arguments)), facts.NewSet(next)
	for st := range s.Request.Statements() {
		only := func(in, notIn *facts.Set) bool {
			return slices.ContainsFunc(st.Values, func(v facts.Value) bool {
				return v.Identifies() && diff.Grounds(&v, in).Grade > diff.Related && diff.Grounds(&v, notIn).Grade <= diff.Related
			})
		}
		if only(a, b) && only(b, a) {
			return true
		}
	}
	return false
}
