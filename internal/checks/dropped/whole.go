package dropped

import (
	"regexp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
)

// whole finds a brief or an answer of which the receiver got little or nothing.
func (h handoff) whole() {
	if len(h.Passed.Docs) == 0 || slices.ContainsFunc(h.Passed.Docs[len(h.Passed.Docs)-1:], h.Received.Messages.Holds) {
		return
	}
	sent := slices.MaxFunc(h.Passed.Docs, func(a, b *facts.Doc) int { return len(a.Text) - len(b.Text) })
	var longest *facts.Statement
	lost, total, lostValues := 0, 0, 0
	for i := range sent.Statements[:min(len(sent.Statements), 64)] {
		s := &sent.Statements[i]
		size := facts.CountTopical(s.Tokens) + len(s.Values)
		m := h.Received.Match(h.Stated(s, nil))
		if total += size; m.Grade >= diff.Changed || m.Cover >= surely {
			continue
		}
		if lost += size; longest == nil || len(s.Tokens) > len(longest.Tokens) {
			longest = s
		}
		for j := range s.Values {
			if v := &s.Values[j]; v.Distinctive() && diff.Grounds(v, h.Received.Messages).Grade == diff.Absent {
				lostValues++
			}
		}
	}
	slot := h.emptySlot()
	if longest == nil || slot == nil && (2*lost <= total || total <= 2 && lostValues == 0) {
		return
	}
	words, m := facts.Topic(sent.Words()), h.remarksOf(h.Receiver)
	var e checks.Evidence
	e.Telling(lost == total, "no sentence of it arrives")
	e.Telling(slot != nil, "the graph's state has an empty place for it")
	e.Telling(lostValues > 0, "figures or codes are lost with it")
	e.Telling(h.Kind == chain.Delegate || h.Kind == chain.Return, "it was written for this receiver")
	e.For(len(h.Receiver.In) > 1 && h.Kind == chain.Sequence, "other branches' answers arrive")
	e.For(len(m.misses.Docs)+len(m.assumes.Docs) > 0, "the receiver asks for more, or assumes it")
	e.Telling(lostValues > 0 && len(m.misses.Docs)+len(m.assumes.Docs) > 0, "figures are lost, and the receiver shows that it lacks something")
	e.For(h.Receiver.Acted(), "the receiver acts without it")
	e.For(slices.ContainsFunc(h.Before(), diff.Entry.Work), "the sender had used tools for it")
	e.For(len(h.sentences(sent)) > 0 && slices.ContainsFunc(h.sentences(sent), func(f *diff.Field) bool { return f.Salience() >= strong }), "it holds a caveat")
	e.Degree(-wording.Share(words, h.Received.Messages), "its words arrive in other texts")
	e.Against(total < 6, "it is only a few words, such as a route or a verdict")
	e.Against(h.Kind == chain.Transfer, "a transfer's remark is not meant to be passed on")
	e.Excuse(slices.ContainsFunc(h.Before(), func(e diff.Entry) bool {
		return e.Kind == chain.Returned && e.Work() && len(e.Doc.Statements) > 0 && h.Received.Match(h.Stated(&e.Doc.Statements[0], nil)).Arrived()
	}), "the results behind it arrive")
	e.Telling(h.leftBare(), "the receiver is given next to nothing")
	e.Excuse(slot == nil && slices.ContainsFunc(h.downstream[1:], func(t *diff.Turn) bool { return t.Blind != nil || t.Saw.Match(h.Stated(longest, nil)).Arrived() }), "an agent further on sees it")
	e.Against(len(h.Turns) > 12, "the run has many turns")
	h.yield(checks.Candidate{Model: "dropped_field whole", Evidence: e, Describe: func() checks.Finding {
		name, quoted := map[bool]string{true: "its brief", false: "its answer"}[h.Kind == chain.Delegate], false
		if longest.Form == facts.Structured && lost < total {
			slot = longest
		}
		if slot != nil {
			name, quoted = h.Stated(slot, nil).Name()
		}
		f := h.finding("whole", name, quoted, "", h.Receiver, true)
		f.Field, f.Before = strings.TrimPrefix(name, "its "), longest.Text
		if lost == total {
			f.Before = sent.Text
		}
		return f
	}})
}

// misprinted is what a program leaves in a template when it fills in the wrong thing, or nothing.
var misprinted = regexp.MustCompile(`\[object \w+\]|<[\w. ]+ at 0x[0-9a-f]+>|\{\{? ?[a-z_.]+ ?\}\}?\s*$|:\s*(undefined|None|null)\s*$`)

// leftBare reports whether the text in the place of the sender's is no more than a stand-in such as "None", or holds one.
func (h handoff) leftBare() bool {
	const fewWords = 2
	at := slices.IndexFunc(h.Receiver.Log, func(e diff.Entry) bool {
		return e.Kind == chain.Returned && h.Kind == chain.Return && e.Call == h.Call || e.Kind == chain.Given && h.Kind != chain.Return && !h.Request.Holds(e.Doc)
	})
	if at < 0 {
		return false
	}
	given := h.Receiver.Log[at].Doc
	return len(given.Words()) <= fewWords && len(given.Values) == 0 || misprinted.MatchString(given.Text)
}

// emptySlot finds a key of a graph's state that is named like the sender, whose answer never entered the state.
func (h handoff) emptySlot() *facts.Statement {
	if h.Kind != chain.Sequence || slices.ContainsFunc(h.Read(h.From.StateOut).Statements, func(s facts.Statement) bool { return !s.Empty() }) {
		return nil
	}
	for slot := range h.Read(h.To.StateIn).All() {
		if slot.Empty() && facts.Shared(facts.Topic(slot.KeyTokens), h.VerbOf(h.Sender.Agent).Words) > 0 {
			return slot
		}
	}
	return nil
}
