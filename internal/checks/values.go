package checks

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// wrongValues checks every value that a model wrote against what it had been shown.
func wrongValues(p *Pass) {
	hasOtherSources := map[string]bool{}
	eachWriting(p, func(w writing) {
		unknown, novel := w.unknownValues()
		if w.entry.Kind == chain.Said && (hasOtherSources[w.turn.Agent] || w.composes(novel)) {
			hasOtherSources[w.turn.Agent] = !slices.ContainsFunc(w.turn.Log, diffed.Entry.Work)
			return
		}
		for _, v := range unknown {
			source, likeness := w.original(v.Value, novel)
			switch {
			case likeness == transposition && v.Kind == facts.Number, source != nil && !v.explained:
				w.reportMutated(diff.Fact{Statement: source.In, Value: source}, v.In, v.Text, v.Value)
			case !v.explained && !w.turn.Media:
				w.invented(v.Value)
			}
		}
		w.ignoredCorrection()
		w.changedPeriods()
		w.swappedFields()
		w.swappedNames()
	})
	changedInTransit(p)
}

// unknownValue is a value that the agent had not been shown.
type unknownValue struct {
	*facts.Value
	// explained is set when it is a known one in other terms.
	explained bool
}

// unknownValues also counts those that are novel: not explained, and more than a small number in prose.
func (w writing) unknownValues() (unknown []unknownValue, novel int) {
	const maxUnknown = 32
	for i := 0; i < len(w.entry.Doc.Values) && len(unknown) < maxUnknown; i++ {
		v := &w.entry.Doc.Values[i]
		if v.Spelled || v.In.KeyTags.Has(lexicon.Confidence) || w.known.Has(v) ||
			slices.ContainsFunc(unknown, func(u unknownValue) bool { return v.Equal(u.Value) }) {
			continue
		}
		explained := v.Kind == facts.Number && w.restated(v) || v.Kind == facts.Date && w.userNamedDay(v)
		if unknown = append(unknown, unknownValue{v, explained}); !explained && (v.Distinctive() || v.Alone()) {
			novel++
		}
	}
	return unknown, novel
}

// composes reports whether so much of a text is new that the agent is writing from knowledge or
// from a source that the trace does not show. Its values are then no copies of known ones.
func (w writing) composes(novelValues int) bool {
	const manyValues, manyWords = 8, 60
	if novelValues > manyValues {
		return true
	}
	words := w.entry.Doc.Words()
	if novelValues < 3 || len(words) < 2*manyWords {
		return false
	}
	topic := facts.Topic(words)
	fresh := len(topic) - w.known.Count(topic)
	return fresh > manyWords && 3*fresh > len(topic)
}

// where says where a text went, as in "in its call to book_room".
func (w writing) where() string {
	switch {
	case w.hop != nil:
		return "in its handoff to " + w.hop.Receiver.Agent
	case w.entry.Kind == chain.Called:
		return "in its call to " + w.entry.Call.Name
	}
	return "in its answer"
}

func (w writing) finding(kind record.Kind) Finding {
	f := Finding{Turn: w.turn, Hop: w.hop, At: w.entry.Ref, When: w.entry.Time, Until: w.turn}
	f.Kind = kind
	// A second wrong value in one turn is most often worked out from the first.
	f.Cause = w.earlier(func(other *Finding) bool {
		return other.Turn == w.turn && other.Kind != record.Loop || other.Kind == record.EmptyResponse && other.Hop != nil && other.Hop.Receiver == w.turn
	})
	return f
}

func (w writing) reportMutated(source diff.Fact, in *facts.Statement, after string, wrong *facts.Value) {
	f := w.finding(record.MutatedValue)
	f.Fact, f.Before, f.After = source, source.Wording(), after
	if f.Field, f.Quoted = w.Name(source); in.Form == facts.Structured && in.Whole && !source.IsField() && diff.FactOf(in).IsField() && len(in.Tokens) < 6 {
		f.Field, f.Quoted = diff.FactOf(in).Name()
	}
	from := ""
	if name := sourceOf(w.Pass, w.turn, source); name != "" {
		from = " from " + name
	}
	f.Message = fmt.Sprintf("%s had %s%s, and changed it %s", w.turn.Agent, f.Field, from, w.where())
	f.NextStep = fmt.Sprintf("Pass %s by code or structured output, so that %s does not retype it.", f.Field, w.turn.Agent)
	f.FailureMode = actionMismatch
	if w.corrected(source, wrong) {
		f.Severity = record.Info
	}
	w.consequences(w.Report(f), wrong)
}

// corrected reports whether the turn mended its own slip: it made the same call again with the right value.
func (w writing) corrected(source diff.Fact, wrong *facts.Value) bool {
	if w.entry.Kind != chain.Called || wrong == nil || !w.entry.Work() {
		return false
	}
	failed := false
	for _, e := range w.around() {
		switch {
		case e.Kind == chain.Returned && e.Call == w.entry.Call:
			failed = w.failureOf(e) != nil
		case w.sameTool(e) && (failed || e.Verb.Looks) && diff.Survives(source, facts.NewSet(e.Doc)):
			return true
		}
	}
	return false
}

// consequences reports the actions and the answer that a wrong value went on to reach.
func (w writing) consequences(cause *Finding, wrong *facts.Value) {
	if wrong == nil || !cause.Flagged() || cause.Cause != nil {
		return
	}
	reached := func(t *diffed.Turn, e diffed.Entry, place, message string) {
		f := Finding{Turn: t, At: e.Ref, When: e.Time, Cause: cause, Finding: record.Finding{
			Kind: cause.Kind, Reason: "reached", Field: cause.Field, Quoted: cause.Quoted, Before: cause.Before, After: cause.After,
			Reached: []string{place}, Message: message,
		}}
		w.Report(f)
	}
	final := w.Final()
	for _, t := range w.Turns {
		for _, e := range t.Log {
			acts, answers := e.Acts(), t == final && e.Kind == chain.Said && e.Doc == t.Reply
			if !acts && !answers || e.Doc == w.entry.Doc || e.Time.Before(w.entry.Time) || facts.NewSet(e.Doc).Find(wrong) == nil {
				continue
			}
			if acts {
				reached(t, e, e.Call.Name, fmt.Sprintf("%s called %s with the wrong %s", t.Agent, e.Call.Name, cause.Field))
			} else {
				reached(t, e, "answer", fmt.Sprintf("the answer of %s gives the wrong %s", t.Agent, cause.Field))
			}
		}
	}
}

// changedInTransit finds a field that left one agent with one value and reached the next with another.
func changedInTransit(p *Pass) {
	for _, h := range p.Hops {
		for _, row := range h.Rows {
			if row.Fate != record.Changed || !row.InTransit || row.KeyTags.Has(lexicon.Confidence) || !handedOver(h, row.After.Doc) {
				continue
			}
			name, quoted := p.Name(row.Fact)
			p.Report(Finding{Turn: h.Sender, Hop: h, Fact: row.Fact, Until: h.Receiver, Finding: record.Finding{
				Kind: record.MutatedValue, Reason: "transit", Field: name, Quoted: quoted, Before: row.Wording(), After: row.After.Text,
				Message:  fmt.Sprintf("%s passed on %s, and %s received another value", h.Sender.Agent, name, h.Receiver.Agent),
				NextStep: fmt.Sprintf("Check the code that converts the output of %s into the input of %s.", h.Sender.Agent, h.Receiver.Agent),
			}})
		}
	}
}

// handedOver reports whether a text is the receiver's copy of what was sent, and not some other input.
func handedOver(h *diffed.Hop, text *facts.Doc) bool {
	words := facts.Topic(text.Words())
	return !h.Held.Holds(text) && 4*h.Passed.Count(words) >= 3*len(words) && slices.ContainsFunc(h.Receiver.Log, func(e diffed.Entry) bool {
		return e.Doc == text && (e.Kind == chain.Given || e.Kind == chain.Returned && e.Call == h.Call)
	})
}
