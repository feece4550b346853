package values

import (
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// inTransit finds a value that left one agent as one thing, and stands as another in the next one's copy.
func (r *run) inTransit() {
	const latestQuoting = 64
	for _, h := range r.Handoffs {
		for _, sent := range h.Passed.Docs {
			quotes := func(d *facts.Doc) bool { return strings.Contains(d.Text, strings.TrimSpace(sent.Text)) }
			if got := h.Received.Messages; h.Blind != nil || got.Holds(sent) || slices.ContainsFunc(got.Docs[max(0, len(got.Docs)-latestQuoting):], quotes) {
				continue
			}
			for _, row := range h.Rows {
				if was := row.In(facts.NewSet(sent)); row.InTransit && was.Grade >= diff.Equivalent && !row.KeyTags.Has(lexicon.Confidence) {
					r.received(h, row, was)
				}
			}
		}
	}
}

func (r *run) received(h *diff.Handoff, row diff.Row, was diff.Match) {
	got := row.Match
	if got.Grade != diff.Changed {
		got = twin(was, h)
	}
	if got.In == nil || got.Rounded || h.Held.Holds(got.In.Doc) || r.SourceOf(got.In.Doc).Origin == diff.Tool {
		return
	}
	var e checks.Evidence
	e.Degree(wording.Share(facts.Topic(was.In.Doc.Words()), facts.NewSet(got.In.Doc)), "the receiver's text is a copy of what was sent")
	e.For(got.In.KeyID() == was.In.KeyID() && got.In.Key != "", "it stands under the same key")
	e.For(got.Value != nil && was.Value != nil && slipOf(was.Value, got.Value) != unlike, "it is a near copy")
	r.yield(checks.Candidate{Model: "mutated_value transit", Evidence: e, Describe: func() checks.Finding {
		name, quoted := row.Name()
		return checks.Finding{Turn: h.Sender, Handoff: h, About: row.Field, Until: h.Receiver, Finding: record.Finding{
			Kind: record.MutatedValue, Reason: "transit", Field: name, Quoted: quoted, Before: was.Wording(), After: got.Wording(),
			Message:  fmt.Sprintf("%s passed on %s, and %s received another value", h.Sender.Agent, name, h.Receiver.Agent),
			NextStep: fmt.Sprintf("Check the code that converts the output of %s into the input of %s.", h.Sender.Agent, h.Receiver.Agent),
		}}
	}})
}

// twin returns the value that stands in the place of a sent one, in a received sentence that is otherwise the same.
func twin(was diff.Match, h *diff.Handoff) diff.Match {
	words := facts.Topic(was.In.KeyTokens, was.In.Tokens)
	if was.Value == nil || len(words) == 0 {
		return diff.Match{}
	}
	for s := range h.Received.Messages.With(words[0].Stem) {
		at := slices.IndexFunc(s.Values, func(v facts.Value) bool { return v.At == was.Value.At && v.Kind == was.Value.Kind })
		if at >= 0 && len(s.Tokens) == len(was.In.Tokens) && facts.Shared(words, s.KeyTokens, s.Tokens) == len(words) && diff.Grounds(&s.Values[at], h.Passed).Grade == diff.Absent {
			return diff.Match{In: s, Value: &s.Values[at]}
		}
	}
	return diff.Match{}
}

// altered finds an argument that reached a tool otherwise than the model wrote it.
func (r *run) altered(t *diff.Turn, e diff.Entry) {
	recorded := r.Read(e.Call.Arguments)
	for asked := range r.Read(e.Call.Asked).All() {
		at := slices.IndexFunc(recorded.Statements, func(s facts.Statement) bool { return s.Path() == asked.Path() && s.Whole && asked.Whole })
		f := r.Stated(asked, nil)
		if at < 0 || f.Value == nil || len(recorded.Statements[at].Values) == 0 || diff.Grounds(f.Value, facts.NewSet(recorded)).Grade > diff.Related {
			continue
		}
		got := &recorded.Statements[at].Values[0]
		var evidence checks.Evidence
		evidence.Degree(1, "the receiver's text is a copy of what was sent")
		evidence.For(true, "it stands under the same key")
		evidence.For(commonPrefix(f.Value.Code, got.Code) >= len(got.Code)/2 || slipOf(f.Value, got) != unlike, "it is a near copy")
		// A result that gives the new value tells the model of the edit, as a reviewer's does.
		if diff.Grounds(got, facts.NewSet(r.Read(e.Call.Result))).Grade > diff.Related && got.Kind == facts.ID && !strings.HasSuffix(got.Code, "00") {
			continue
		}
		r.yield(checks.Candidate{Model: "mutated_value transit", Evidence: evidence, Describe: func() checks.Finding {
			name, quoted := f.Name()
			return checks.Finding{Turn: t, At: e.Call.Ref, When: e.Call.Start, Until: t, Finding: record.Finding{
				Kind: record.MutatedValue, Reason: "transit", Field: name, Quoted: quoted, Before: f.Wording(), After: got.Text,
				Message:  fmt.Sprintf("%s asked for one %s, and %s was called with another", t.Agent, name, e.Call.Name),
				NextStep: fmt.Sprintf("Check the code that converts the arguments of %s.", e.Call.Name),
			}}
		}})
	}
}
