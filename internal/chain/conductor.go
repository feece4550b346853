package chain

import (
	"slices"
	"sort"
	"strings"
)

// replyBefore finds the last model call that ended before a callee began, and what it wrote.
func (t *draftTurn) replyBefore(callee *draftTurn) (model *node, text string) {
	i := sort.Search(len(t.models), func(i int) bool { return t.models[i].End.After(callee.Start.Add(rounding)) })
	if i == 0 {
		return nil, ""
	}
	for _, m := range t.models[i-1].Output {
		for _, part := range m.Parts {
			text += part.Text
		}
	}
	return t.models[i-1], text
}

// unconducted keeps the earlier turns that may have fed a callee. A conductor that delegates in text has its
// experts directly under its own span, one after another, and yet each hears only from the conductor.
func unconducted(callee, conductor *draftTurn, earlier []*draftTurn) []*draftTurn {
	if conductor == nil || callee.via != nil || len(earlier) == 0 {
		return earlier
	}
	model, reply := conductor.replyBefore(callee)
	if model == nil {
		return earlier
	}
	addressed := callee.group == conductor.origin() && strings.Contains(plainName(reply), plainName(callee.Agent))
	return filter(earlier, func(e *draftTurn) bool {
		between := !model.Start.Before(e.End.Add(-rounding))
		return e == conductor || !between && !addressed || e.transferTo(callee) != nil || callee.read(e) && !holds(reply, e.Answer)
	})
}

// noteReturn marks the message in which a conductor is shown a callee's answer, which would pass for the user's.
func (t *draftTurn) noteReturn(callee *draftTurn) {
	from := len(t.entriesUntil(callee.End.Add(-2 * rounding)))
	shown := t.Entries[from:min(len(t.Entries), from+window)]
	if end := slices.IndexFunc(shown, Entry.Produced); end >= 0 {
		shown = shown[:end]
	}
	for i, e := range shown {
		if e.Kind == Given && from > 0 && holds(e.Text, callee.Answer) {
			shown[i].Kind, shown[i].Author = Inherited, callee.Agent
		}
	}
}
