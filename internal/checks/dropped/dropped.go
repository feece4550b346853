// Package dropped finds a field, a rule or a whole text that mattered and never reached the next agent, or the answer.
package dropped

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/record"
)

// Check yields what each hop lost, and what the answer leaves out.
func Check(f checks.Facts, yield func(checks.Candidate)) {
	r := &run{Chain: f.Chain, yield: yield, caveats: map[*facts.Doc][]*diff.Field{}, warnings: map[*facts.Doc][]*diff.Field{}, arguments: facts.NewSet(), said: map[*diff.Turn]*remarks{}}
	for _, t := range r.Turns {
		for _, e := range t.Log {
			if e.Kind == chain.Called && e.Work() {
				r.arguments.Add(e.Doc)
			}
		}
	}
	r.asked = subjects(r.Request)
	for _, h := range r.Hops {
		if h.Unseen == nil && h.Receiver.Unseen == nil {
			hop{r, h, h.Downstream()}.check()
		}
	}
	r.answer()
}

// run is the check of one chain.
type run struct {
	*diff.Chain
	yield func(checks.Candidate)
	// arguments are those of every tool call, and asked the words that the user's request asks about.
	arguments         *facts.Set
	asked             []facts.Token
	caveats, warnings map[*facts.Doc][]*diff.Field
	said              map[*diff.Turn]*remarks
}

// hop is the check of one handoff.
type hop struct {
	*run
	*diff.Hop
	downstream []*diff.Turn
}

// loss is a field that a hop did not carry, or not surely.
type loss struct {
	hop
	field *diff.Field
	match diff.Match
	// words are the field's, and missedBy the first turn that acts or answers without it.
	words    []facts.Token
	missedBy *diff.Turn
	checks.Evidence
}

// A text is compared sentence by sentence while it is among the sender's latest. Its fields are, always.
const latestTexts = 32

func (h hop) check() {
	h.whole()
	done := map[*facts.Statement]bool{}
	for _, row := range h.Rows {
		if row.Of != nil {
			continue
		}
		for _, f := range row.Leaves() {
			done[f.Statement] = done[f.Statement] || f.Value == nil || f.Keyed()
			if f != row.Field {
				row.Match = h.Received.Match(f)
			}
			h.consider(f, row.Match)
		}
	}
	docs := h.Held.Docs
	if len(docs) > latestTexts {
		docs = slices.Concat(docs[:1], docs[len(docs)-latestTexts:])
	}
	for _, d := range docs {
		if h.Received.Messages.Holds(d) {
			continue
		}
		for _, f := range h.caveatsOf(d) {
			if !done[f.Statement] || f.Value != nil && !f.Keyed() {
				h.consider(f, h.Received.Match(f))
			}
		}
	}
}

// surely is the cover from which a field is taken to have arrived.
const surely = 0.8

func (h hop) consider(f *diff.Field, m diff.Match) {
	if m.Grade >= diff.Changed || m.Cover >= surely || m.Value != nil && m.Arrived() {
		return
	}
	l := &loss{hop: h, field: f, match: m, words: f.Words()}
	if f.Source().Origin == diff.User && len(f.Doc.Text) > caseBytes && !f.Keyed() {
		return
	}
	fromUser, caveat := f.Source().Origin == diff.User, f.Salience() >= faint && (f.Value == nil || f.Keyed())
	if len(l.words) == 0 && f.Value == nil {
		return
	}
	if l.missedBy = l.actor(); l.missedBy == nil {
		return
	}
	consequence := l.consequences()
	if !fromUser && !caveat && !consequence {
		return
	}
	l.excuses()
	switch {
	case fromUser:
		l.wish()
		l.offer("requested")
	case caveat:
		l.caveat()
		l.offer("risk")
	default:
		l.data()
		l.offer("needed")
	}
}

// actor returns the first turn downstream that acts, else the receiver. It is nil when that one saw the field after all.
func (l *loss) actor() *diff.Turn {
	for _, t := range l.downstream {
		if t.Unseen != nil || t != l.Receiver && t.Saw.Match(l.field).Arrived() {
			break
		}
		if t.Acted() {
			return t
		}
	}
	return l.Receiver
}

func (l *loss) offer(reason string) {
	l.yield(checks.Candidate{Model: "dropped_field " + reason, Evidence: l.Evidence, Describe: func() checks.Finding {
		name, quoted := l.FieldAt(l.field.Statement, l.field.Value).Name()
		f := l.finding(reason, name, quoted, l.origin(), l.missedBy, l.field.In(l.Passed).Arrived())
		f.About, f.Before = l.field, l.field.Wording()
		return f
	}})
}

func (h hop) finding(reason, name string, quoted bool, origin string, missedBy *diff.Turn, inTransit bool) checks.Finding {
	sender := h.Sender.Agent
	f := checks.Finding{Turn: h.Sender, Hop: h.Hop, Finding: record.Finding{
		Kind: record.DroppedField, Reason: reason, Field: name, Quoted: quoted, FailureMode: checks.Withheld,
		Message:  fmt.Sprintf("%s had %s%s; %s never saw it", sender, name, origin, missedBy.Agent),
		NextStep: fmt.Sprintf("Tell %s in its prompt to always pass on %s, or add it to its output schema.", sender, name),
	}}
	switch {
	case inTransit:
		f.FailureMode = checks.LostHistory
		f.Message = fmt.Sprintf("%s passed on %s, but %s never saw it", sender, name, missedBy.Agent)
		f.NextStep = fmt.Sprintf("Check the code or filter that builds the input of %s from the output of %s.", h.Receiver.Agent, sender)
	case h.Kind == chain.Compaction:
		f.FailureMode = checks.LostHistory
		f.Message = fmt.Sprintf("%s had %s%s, and the summary of its history left it out", sender, name, origin)
		f.NextStep = fmt.Sprintf("Tell the prompt that sums up the history of %s to keep %s.", sender, name)
	}
	if h.Kind == chain.Sequence || h.Kind == chain.Transfer {
		f.Until = missedBy
	}
	return f
}

// origin says where the sender got the field, as in " from intake".
func (l *loss) origin() string {
	switch source := l.field.Source(); {
	case source.Origin == diff.User:
		return " from the user"
	case source.Turn == l.Sender && source.Origin == diff.Tool:
		return " from " + source.Name
	}
	for _, h := range slices.Backward(l.Sender.In) {
		if !h.Time.After(l.Time) && l.field.In(h.Passed).Arrived() {
			return " from " + h.Sender.Agent
		}
	}
	return ""
}
