package plant

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/runs"
	"github.com/batondiff/batondiff/tools/story"
)

// retold finds a record that an agent looked up last, and then told of in English prose.
func (b bed) retold() (step, bool) {
	return pick(b, b.steps(func(s step) bool {
		return s.Kind == chain.Returned && s.Work() && !s.Verb.Acts && strings.HasPrefix(s.Text, `{"`) && s.at == len(s.turn.Log)-2 &&
			len(s.turn.Answer) > 40 && s.turn.Answer[0] != '{' && s.turn.Reply.Language == lexicon.English
	}))
}

// retell adds a member to such a record, and a sentence to what the agent said of it.
func (b bed) retell(s step, member, sentence string) {
	b.replace(s.turn.Log[s.at+1].Time, s.turn.Answer, s.turn.Answer+"\n\n"+sentence)
	b.replace(s.Time, s.Text, strings.TrimSuffix(s.Text, "}")+", "+member+"}")
}

func lostNegation(b bed) (story.Fault, bool) {
	s, ok := b.retold()
	denial, some := pick(b, slices.DeleteFunc(slices.Clone(b.caveats), func(f runs.Fact) bool { return f.Key != "" || !strings.Contains(f.Value, " is not ") }))
	if !ok || !some {
		return story.Fault{}, false
	}
	affirmed := strings.Replace(denial.Value, " is not ", " is ", 1)
	b.retell(s, runs.Fact{Key: "note", Value: denial.Value}.Member(), strings.ToUpper(affirmed[:1])+affirmed[1:]+".")
	return fault(record.MutatedValue, s.turn, affirmed)
}

func turnedFlag(b bed) (story.Fault, bool) {
	s, ok := b.retold()
	flag, some := pick(b, slices.DeleteFunc(slices.Clone(b.caveats), func(f runs.Fact) bool {
		return !f.Marked || !f.English || strings.Contains(f.Key, ".") || f.Value != "true" && f.Value != "false"
	}))
	if !ok || !some {
		return story.Fault{}, false
	}
	b.retell(s, flag.Member(), "- **"+strings.ReplaceAll(flag.Key, "_", " ")+":** "+map[string]string{"true": "No", "false": "Yes"}[flag.Value])
	return fault(record.MutatedValue, s.turn, flag.Key)
}

var strangers = []string{"Varga", "Okonkwo", "Lindgren", "Castell", "Moreau", "Tanaka"}

// otherName changes the last word of a name that an agent copied from a tool's field.
func otherName(b bed) (story.Fault, bool) {
	for _, s := range b.steps(func(s step) bool { return s.Acts() || s.Produced() && s.Doc == s.turn.Reply }) {
		for _, e := range s.turn.Log[:s.at] {
			for _, f := range b.Fields(e.Doc) {
				isName := f.Keyed() && f.Source().Origin == diff.Tool && len(f.Tokens) == 2 && f.Tokens[0].Tags == facts.Capital && f.Tokens[1].Tags == facts.Capital
				if stranger, _ := pick(b, strangers); isName && strings.Contains(s.Text, f.Text) {
					b.replace(s.Time, f.Quote(f.Tokens[1]), stranger)
					return fault(record.MutatedValue, s.turn, stranger)
				}
			}
		}
	}
	return story.Fault{}, false
}

// changedInTransit alters a figure in the receiver's copy alone.
func changedInTransit(b bed) (story.Fault, bool) {
	for _, h := range b.handoffs(func(h *diff.Handoff) bool {
		return h.Kind == chain.Sequence && h.Received.Messages.Holds(h.Sender.Reply)
	}) {
		for i := range h.Sender.Reply.Values {
			v := &h.Sender.Reply.Values[i]
			at := slices.IndexFunc(h.To.Entries, func(e chain.Entry) bool { return e.Text == h.Sender.Answer })
			if wrong := swapDigits(b, v); wrong != v.Text && at >= 0 && len(h.Received.Messages.Docs) == 1 {
				b.replace(h.To.Entries[at].Time.Add(1), v.Text, wrong)
				h.To.Entries[at].Text = strings.ReplaceAll(h.Sender.Answer, v.Text, wrong)
				return fault(record.MutatedValue, h.Sender, wrong)
			}
		}
	}
	return story.Fault{}, false
}

// actionNeverTaken removes the one call of an action that the agent then reports.
func actionNeverTaken(b bed) (story.Fault, bool) {
	s, ok := pick(b, b.steps(func(s step) bool {
		return s.Acts() && s.at == len(s.turn.Log)-3 && len(s.turn.Tools) > 0 && !b.Failed(s.Call) && wording.Claims(facts.NewSet(s.turn.Reply), wording.Success) != nil &&
			!slices.ContainsFunc(s.turn.Log[:s.at], diff.Entry.Acts)
	}))
	if !ok {
		return story.Fault{}, false
	}
	s.turn.Entries = slices.Delete(s.turn.Entries, s.at, s.at+2)
	return fault(record.FabricatedValue, s.turn, s.Call.Name)
}
