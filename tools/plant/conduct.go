package plant

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks/confidence"
	otel "github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

var failures = []string{
	"Error: the request could not be processed", "503 Service Unavailable", "AccessDeniedException: not authorized for this operation",
	`{"ok": false, "reason": "record is locked by another user"}`, `{"status": "rejected", "detail": "validation did not pass"}`,
	`{"error": {"code": 429, "message": "Too many requests"}}`, "TimeoutError: upstream did not answer in 30s",
	`{"http": 200, "outcome": {"saved": false, "message": "write failed, rolled back"}}`, `{"processed": 0, "failed": 1}`,
}

// failedAction makes an action fail that the agent then speaks of as it did before.
func failedAction(b bed) (story.Fault, bool) {
	s, ok := pick(b, b.steps(func(s step) bool {
		return s.Kind == chain.Returned && s.Work() && s.Verb.Acts && b.FailureOf(s.Call) == nil && s.at+1 < len(s.turn.Log) && s.turn.Log[s.at+1].Kind == chain.Said &&
			!slices.ContainsFunc(s.turn.Log, func(e diff.Entry) bool {
				return e.Call != nil && e.Call != s.Call && (e.Call.Name == s.Call.Name || b.Failed(e.Call))
			})
	}))
	if !ok {
		return story.Fault{}, false
	}
	s.Call.Result, _ = pick(b, failures)
	if s.turn.Entries[s.at].Text = s.Call.Result; b.IntN(3) == 0 {
		s.Call.Failure = &otel.Failure{Message: s.Call.Result}
	}
	return fault(record.SwallowedError, s.turn, s.Call.Name)
}

func emptyAnswer(b bed) (story.Fault, bool) {
	h, ok := pick(b, b.handoffs(func(h *diff.Handoff) bool {
		return (h.Kind == chain.Return || h.Kind == chain.Sequence) && len(h.Sender.Answer) > 40 && !h.Sender.Acted() && h.Sender.StateOut == "" && len(h.Receiver.In) == 1 &&
			!slices.ContainsFunc(b.Turns, func(t *diff.Turn) bool { return t != h.Sender && t.Agent == h.Sender.Agent })
	}))
	if !ok {
		return story.Fault{}, false
	}
	b.replace(b.SourceOf(h.Sender.Reply).Entry.Time, h.Sender.Answer, "")
	return fault(record.EmptyResponse, h.Sender, h.Sender.Agent)
}

func repeatedCall(b bed) (story.Fault, bool) {
	s, ok := pick(b, b.steps(func(s step) bool {
		return s.Kind == chain.Returned && s.Work() && s.turn.Log[s.at-1].Call == s.Call && len(s.turn.Out) <= 1
	}))
	if !ok {
		return story.Fault{}, false
	}
	var again []chain.Entry
	for i := range 3 + b.IntN(4) {
		call := *s.Call
		call.Start = s.Call.End.Add(time.Duration(i+1) * time.Microsecond)
		call.End = call.Start
		called, returned := s.turn.Entries[s.at-1], s.turn.Entries[s.at]
		called.Call, returned.Call = &call, &call
		again = append(again, called, returned)
	}
	s.turn.Entries = slices.Insert(s.turn.Entries, s.at+1, again...)
	for _, h := range s.turn.Out {
		if len(h.Had) > s.at {
			h.Had = s.turn.Entries[:len(h.Had)+len(again)]
		}
	}
	return fault(record.Loop, s.turn, s.Call.Name)
}

var confidences = [][3]string{
	{"\n\nConfidence: %s", "55%", "95%"}, {"\n\n**Confidence level:** %s", "low", "very high"}, {" I am %s confident in this.", "only moderately", "highly"},
	{"\n\n## Confidence\n%s", "0.6", "0.92"}, {"\n\n| | |\n|---|---|\n| Certainty | %s |", "4/10", "9/10"}, {" (confidence %s)", "0.45", "0.85"},
}

// risingConfidence has a receiver that learns nothing state far more confidence than its sender.
func risingConfidence(b bed) (story.Fault, bool) {
	prose := func(t *diff.Turn) bool {
		_, stated := confidence.Stated(t)
		return !stated && len(t.Answer) > 40 && !t.Reply.Tags.Has(facts.Code) && t.Answer[0] != '{'
	}
	h, ok := pick(b, b.handoffs(func(h *diff.Handoff) bool {
		return h.Kind == chain.Sequence && prose(h.Sender) && prose(h.Receiver) && len(h.Receiver.In) == 1 && !slices.ContainsFunc(h.Receiver.Log, func(e diff.Entry) bool { return e.Call != nil }) &&
			h.Received.Messages.Holds(h.Sender.Reply) && !strings.Contains(h.Receiver.Answer, h.Sender.Answer)
	}))
	if !ok {
		return story.Fault{}, false
	}
	form, _ := pick(b, confidences)
	b.replace(b.SourceOf(h.Receiver.Reply).Entry.Time, h.Receiver.Answer, h.Receiver.Answer+fmt.Sprintf(form[0], form[2]))
	b.replace(b.SourceOf(h.Sender.Reply).Entry.Time, h.Sender.Answer, h.Sender.Answer+fmt.Sprintf(form[0], form[1]))
	return fault(record.ConfidenceEscalation, h.Receiver, "confidence")
}
