// Package dropped finds a field, a rule or a whole text that mattered and never reached the next agent, or the answer.
package dropped

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/confidence"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Check yields what each handoff lost, and what the answer leaves out.
func Check(f checks.Facts, yield func(checks.Candidate)) {
	r := &run{
		Chain: f.Chain, yield: yield, arguments: facts.NewSet(), written: facts.NewSet(), caveats: map[*facts.Doc][]*diff.Field{}, warnings: map[*facts.Doc][]*diff.Field{},
		clauses: map[*facts.Doc][]*facts.Statement{}, said: map[*diff.Turn]*remarks{}, briefs: map[*diff.Turn]*facts.Set{}, added: map[*diff.Handoff]*additions{},
	}
	for _, t := range r.Turns {
		for _, e := range t.Log {
			if e.Kind == chain.Called && e.Work() {
				r.arguments.Add(e.Doc)
			}
			if e.Produced() {
				r.written.Add(e.Doc)
			}
		}
	}
	r.spoken = slices.DeleteFunc(slices.Clone(r.Sources.Docs), func(d *facts.Doc) bool { return r.SourceOf(d).Origin != diff.User || len(d.Text) > requestBytes })
	for _, h := range r.Handoffs {
		if h.Blind == nil && h.Receiver.Blind == nil {
			surer := sync.OnceValue(func() bool {
				gain, stated := confidence.Gain(h.Receiver, []*diff.Handoff{h})
				return stated && gain.Size() >= 0.15
			})
			handoff{r, h, h.Downstream(), surer}.check()
		}
	}
	r.answer()
}

// run is the check of one chain.
type run struct {
	*diff.Chain
	yield func(checks.Candidate)
	// arguments are those of every tool call, and written is all that any agent wrote.
	arguments, written *facts.Set
	// spoken are the user's messages.
	spoken []*facts.Doc
	// The rest is kept once it is worked out.
	caveats, warnings map[*facts.Doc][]*diff.Field
	clauses           map[*facts.Doc][]*facts.Statement
	said              map[*diff.Turn]*remarks
	briefs            map[*diff.Turn]*facts.Set
	added             map[*diff.Handoff]*additions
}

// handoff is the check of one handoff.
type handoff struct {
	*run
	*diff.Handoff
	downstream []*diff.Turn
	// surer reports whether the receiver states more confidence than the sender.
	surer func() bool
}

// loss is a field that a handoff did not carry, or not surely.
type loss struct {
	handoff
	field *diff.Field
	match diff.Match
	// words are the field's, gone those that the receiver never saw, and missedBy the first turn that acts or answers without it.
	words, gone []facts.Token
	missedBy    *diff.Turn
	// reworded is how much some sentence of the handoff reads as the field in other words.
	reworded float64
	// akin is set when that sentence has one of its words or figures.
	akin bool
	// defied is set when the receiver calls a tool that is named for what it rules out.
	defied bool
	// literal is set for a name or a value of the user's, which no one rewords.
	literal bool
	// inTransit is set when the sender passed it on, and asks when the receiver says that it lacks it.
	inTransit, asks bool
	checks.Evidence
}

// A text is compared sentence by sentence while it is among the sender's latest. Its fields are, always.
const latestTexts = 32

func (h handoff) check() {
	h.whole()
	h.wishes()
	done := map[*facts.Statement]bool{}
	for _, row := range h.Rows {
		if row.Of != nil {
			continue
		}
		for _, f := range row.Leaves() {
			done[f.Statement] = done[f.Statement] || f.Value == nil || f.Keyed()
			if f == row.Field {
				h.consider(f, row.Match)
			} else if row.List() || f.Salience() >= faint || statesRisk(f) || f.Source().Origin == diff.User {
				h.consider(f, h.Arrival(f))
			}
		}
	}
	for _, v := range h.wanted() {
		if f := h.FieldAt(v.In, v); !done[f.Statement] {
			h.consider(f, h.Arrival(f))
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
				h.consider(f, h.Arrival(f))
			}
		}
	}
}

// surely is the cover from which a field is taken to have arrived.
const surely = 0.8

func (h handoff) consider(f *diff.Field, m diff.Match) {
	fromUser := f.Source().Origin == diff.User
	if fromUser && m.In != nil && m.Grade == diff.Related && !h.told().Holds(m.In.Doc) {
		m = f.In(h.told())
	}
	if m.Grade >= diff.Changed || m.Cover >= surely || m.Value != nil && m.Arrived() || fromUser && (f.Form != facts.Structured || !f.Keyed() || f.Value == nil && len(f.Tokens) > 2) {
		return
	}
	l := &loss{handoff: h, field: f, match: m, words: f.Words()}
	if len(l.words) == 0 && f.Value == nil || f.KeyTags.Has(lexicon.Confidence) {
		return
	}
	least := map[bool]float64{false: faint, true: remarked}[f.Source().Origin == diff.Agent && !f.Keyed()]
	caveat := (f.Salience() >= least || statesRisk(f)) && (f.Value == nil && (len(f.Tokens) == 1 || facts.CountTopical(f.Tokens) > 0) || f.Value != nil && f.Keyed() && !f.Value.Identifies())
	if h.Envelope(f.Statement) && (!caveat || f.Salience() < strong) {
		return
	}
	seen := h.Received.Messages
	if fromUser {
		seen = h.told()
	}
	if !caveat && !fromUser && !f.Keyed() && f.Value == nil {
		return
	}
	l.missedBy, l.gone = l.actor(), slices.DeleteFunc(slices.Clone(l.words), seen.Mentions)
	consequence := l.consequences()
	if !fromUser && (!caveat || l.cleared()) && !consequence || fromUser && l.oneOfMany() {
		return
	}
	if l.settled() {
		return
	}
	felt := l.felt()
	switch {
	case caveat && l.warns():
		l.caveat()
		l.offer("risk", "warning")
	case fromUser && f.Value != nil:
		l.literal = true
		l.wish(f.Statement)
		l.offer("requested", map[bool]string{true: "requested and missed", false: "requested value"}[felt])
	case fromUser:
		l.wish(f.Statement)
		l.offer("requested", "requested words")
	case caveat && (!consequence || f.Salience() >= 0.5):
		l.caveat()
		l.offer("risk", map[bool]string{true: "risk and missed", false: "risk"}[felt])
	default:
		l.place()
		l.offer("needed", "needed")
	}
}

// felt reports whether the receiver shows that it lacked the field. That is evidence of another order than wording, and is weighed apart.
func (l *loss) felt() bool {
	return slices.ContainsFunc(l.Evidence, func(e checks.Feature) bool { return e.Telling }) || l.exceeded()
}

// told returns what the receiver was shown, less its own results. That an option is on offer does not say that the user wants it.
func (h handoff) told() *facts.Set {
	if h.briefs[h.Receiver] == nil {
		h.briefs[h.Receiver] = facts.NewSet(slices.DeleteFunc(slices.Clone(h.Received.Messages.Docs), func(d *facts.Doc) bool {
			source := h.SourceOf(d)
			return source.Origin == diff.Tool && source.Turn == h.Receiver
		})...)
	}
	return h.briefs[h.Receiver]
}

// oneOfMany reports whether the sender splits the work among several runs of the receiver, each of which needs only its part.
func (h handoff) oneOfMany() bool {
	out := h.Sender.Out[:min(len(h.Sender.Out), 16)]
	return h.Kind != chain.Return && slices.ContainsFunc(out, func(other *diff.Handoff) bool {
		return other.Receiver != h.Receiver && other.Receiver.Agent == h.Receiver.Agent
	})
}

// settled reports whether the field reaches the work after all, or may. It also notes whether the sender passed it on.
func (l *loss) settled() bool {
	f := l.field
	sent := f.In(l.Passed)
	l.inTransit = sent.Grade >= diff.Equivalent || sent.Cover > l.match.Cover+0.3
	l.reworded, l.akin = l.newCaveat(l.ownWords())
	return l.forAnother() || slices.ContainsFunc(l.downstream[1:], func(t *diff.Turn) bool {
		return t.Blind != nil || t != l.Sender && t.Saw.Match(f).Arrived() && (t.Changes() || !l.missedBy.Acted())
	}) ||
		f.Value != nil && (diff.Grounds(f.Value, l.Passed).Grade > diff.Related && !l.inTransit || f.Value.Distinctive() && diff.Grounds(f.Value, l.missedBy.Wrote()).Grade > diff.Absent) ||
		f.Value == nil && slices.ContainsFunc(f.Values, func(v facts.Value) bool {
			return v.Distinctive() && !v.Identifies() && diff.Grounds(&v, l.missedBy.Wrote()).Grade > diff.Related && diff.Grounds(&v, l.Received.Messages).Grade == diff.Absent
		}) ||
		f.Value == nil && f.Keyed() && len(f.Tokens) == 1 && f.Tags.Has(facts.Capital|facts.Valued) && l.Received.Messages.Mentions(f.Tokens[0])
}

// forAnother reports whether the field's figure goes to another of the sender's helpers, and this one has no use for it.
func (l *loss) forAnother() bool {
	values := l.field.Values
	if l.field.Value != nil {
		values = []facts.Value{*l.field.Value}
	}
	return l.Kind == chain.Delegate && !l.Receiver.Acted() && !l.asks && slices.ContainsFunc(l.Sender.Out[:min(len(l.Sender.Out), 16)], func(h *diff.Handoff) bool {
		return h != l.Handoff && h.Kind == chain.Delegate && slices.ContainsFunc(values, func(v facts.Value) bool { return diff.Grounds(&v, h.Passed).Grade > diff.Related })
	})
}

// actor returns the first turn downstream that acts without the field, else the first that may have, else the receiver.
func (l *loss) actor() *diff.Turn {
	var perhaps *diff.Turn
	for _, t := range l.downstream {
		if t.Blind != nil || t != l.Receiver && t.Saw.Match(l.field).Arrived() {
			break
		}
		if t.Acted() {
			return t
		}
		if perhaps == nil && t.Changes() {
			perhaps = t
		}
	}
	return cmp.Or(perhaps, l.Receiver)
}

func (l *loss) offer(reason, model string) {
	l.absence()
	l.yield(checks.Candidate{Model: "dropped_field " + model, Evidence: l.Evidence, Doubts: l.excuses, Describe: func() checks.Finding {
		name, quoted := l.FieldAt(l.field.Statement, l.field.Value).Name()
		f := l.finding(reason, name, quoted, l.origin(), l.missedBy, l.inTransit)
		f.About, f.Before = l.field, l.field.Wording()
		return f
	}})
}

func (h handoff) finding(reason, name string, quoted bool, origin string, missedBy *diff.Turn, inTransit bool) checks.Finding {
	sender := h.Sender.Agent
	f := checks.Finding{Turn: h.Sender, Handoff: h.Handoff, Finding: record.Finding{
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
