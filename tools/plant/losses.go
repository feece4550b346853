package plant

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/runs"
	"github.com/batondiff/batondiff/tools/story"
)

func (b bed) caveat(keyed bool) runs.Fact {
	f, _ := pick(b, slices.DeleteFunc(slices.Clone(b.caveats), func(f runs.Fact) bool { return !f.Marked || !f.English || (f.Key != "") != keyed }))
	return f
}

// seenAfter reports whether anyone after a handoff sees a text, or a copy of it.
func seenAfter(h *diff.Handoff, d *facts.Doc) bool {
	return slices.ContainsFunc(h.Downstream(), func(t *diff.Turn) bool {
		return slices.ContainsFunc(t.Log, func(e diff.Entry) bool { return strings.Contains(e.Text, d.Text) }) || strings.Contains(t.Instructions, d.Text)
	})
}

// caveatFromTool adds a caveat to a record that a sender looked up. It passes on what it did before.
func caveatFromTool(b bed) (story.Fault, bool) {
	for _, h := range b.handoffs(func(h *diff.Handoff) bool {
		return h.Kind == chain.Sequence || h.Kind == chain.Transfer || h.Receiver.Acted()
	}) {
		for _, e := range h.Before() {
			if e.Kind == chain.Returned && e.Work() && !e.Verb.Acts && !b.Failed(e.Call) && len(e.Doc.Statements) > 1 && e.Text[0] == '{' && !h.Passed.Holds(e.Doc) && !seenAfter(h, e.Doc) {
				f := b.caveat(true)
				b.replace(e.Time, e.Text, strings.TrimSuffix(e.Text, "}")+", "+f.Member()+"}")
				return fault(record.DroppedField, h.Sender, f.Key[strings.LastIndex(f.Key, ".")+1:])
			}
		}
	}
	return story.Fault{}, false
}

// ruleFromUser adds a rule to the request, which the brief of the agent that acts then lacks.
func ruleFromUser(b bed) (story.Fault, bool) {
	h, ok := pick(b, b.handoffs(func(h *diff.Handoff) bool {
		return h.Sender == b.Turns[0] && len(b.Request.Docs) == 1 && b.Request.Docs[0].Language == lexicon.English && h.Receiver.Acted() && !seenAfter(h, b.Request.Docs[0])
	}))
	if !ok {
		return story.Fault{}, false
	}
	request, rule := b.Request.Docs[0], b.caveat(false).Value
	b.replace(b.SourceOf(request).Entry.Time, request.Text, request.Text+" "+strings.ToUpper(rule[:1])+rule[1:]+".")
	return fault(record.DroppedField, h.Sender, append(strings.Split(rule, ", "), rule)...)
}

// wholeText gives a receiver a stand-in for the text that it was sent.
func wholeText(b bed) (story.Fault, bool) {
	h, ok := pick(b, b.handoffs(func(h *diff.Handoff) bool {
		return h.Kind != chain.Transfer && len(h.Passed.Docs) == 1 && len(h.Passed.Docs[0].Words()) >= 12 && len(h.Passed.Docs[0].Values) > 0 && h.Received.Messages.Holds(h.Passed.Docs[0])
	}))
	if !ok {
		return story.Fault{}, false
	}
	sent := h.Passed.Docs[0]
	standIn, _ := pick(b, []string{"[object Object]", "None", "Continue.", "{}", "<AgentResult>"})
	for i := range h.To.Entries {
		if e := &h.To.Entries[i]; e.Text == sent.Text && !e.Produced() {
			if e.Text = standIn; e.Kind == chain.Returned {
				e.Call.Result = standIn
			}
		}
	}
	match := []string{sent.Text}
	for _, v := range sent.Values {
		if v.Distinctive() {
			match = append(match, v.Text)
		}
	}
	return fault(record.DroppedField, h.Sender, match...)
}

// partOfAnswer takes out of the final answer its one sentence on something that the user asked about and a tool gave.
func partOfAnswer(b bed) (story.Fault, bool) {
	t := b.Final()
	if t == nil || t.Blind != nil || len(b.Request.Docs) != 1 || len(t.Reply.Values) < 2 || len(t.Reply.Statements) > 12 {
		return story.Fault{}, false
	}
	for _, i := range b.Perm(len(t.Reply.Values)) {
		v := &t.Reply.Values[i]
		source, rest := diff.Grounds(v, b.Sources), facts.NewSet(b.Read(strings.Replace(t.Answer, v.In.Text, "", 1)))
		if source.Value == nil || b.Request.Holds(source.In.Doc) || !v.Distinctive() || v.In.Form != facts.Prose || diff.Grounds(v, rest).Grade > diff.Absent {
			continue
		}
		if slices.ContainsFunc(source.Value.Label(), func(word facts.Token) bool {
			return b.Request.Mentions(word) && facts.Holds(v.In.Tokens, word) && !rest.Mentions(word)
		}) {
			b.replace(b.SourceOf(t.Reply).Entry.Time, t.Answer, rest.Docs[0].Text)
			return fault(record.DroppedField, t, source.Value.Text, v.Text)
		}
	}
	return story.Fault{}, false
}

// requiredID takes an id out of a handoff, and has the receiver make one up for its tool.
func requiredID(b bed) (story.Fault, bool) {
	for _, h := range b.handoffs(func(h *diff.Handoff) bool { return h.Kind != chain.Return && len(h.Passed.Docs) == 1 }) {
		for _, row := range h.Rows {
			v := row.Value
			if row.Of != nil || v == nil || !serial(v) || !b.Sources.Holds(row.Doc) || seenAfter(h, row.Doc) || !strings.Contains(h.Sent[0], v.Text) {
				continue
			}
			at := slices.IndexFunc(h.Receiver.Log, func(e diff.Entry) bool { return e.Produced() && strings.Contains(e.Text, v.Text) })
			if at < 0 || !h.Receiver.Log[at].Work() {
				continue
			}
			b.replace(h.Receiver.Log[at].Time, v.Text, b.scramble(v.Text))
			b.replace(b.SourceOf(h.Passed.Docs[0]).Entry.Time, v.Text, "")
			return fault(record.DroppedField, h.Sender, v.Text)
		}
	}
	return story.Fault{}, false
}
