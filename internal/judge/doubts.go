package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/record"
)

// The room for each part of a narrow question.
const (
	maxSuspects  = 8
	suspectBytes = 200
	contextBytes = 400
	outcomeBytes = 800
)

// doubt is one narrow question about something that the checks did not flag.
type doubt struct {
	question
	suspects []suspect
}

// suspect is a piece of the trace, and the finding that stands if the judge quotes it.
type suspect struct {
	text    string
	finding record.Finding
}

// doubtsOf returns up to limit questions: first about info findings, the likeliest first, then about rewording and drops that raised none.
func doubtsOf(p *checks.Pass, limit int) []doubt {
	var doubts []doubt
	likeliest := slices.SortedStableFunc(slices.Values(p.Findings), func(a, b *checks.Finding) int { return cmp.Compare(b.Score, a.Score) })
	for _, f := range likeliest {
		if _, narrow := narrowTasks[f.Kind]; narrow && len(doubts) < limit && f.Severity == record.Info && f.Muted == "" && f.Before != "" {
			doubts = append(doubts, doubtOfFinding(p, f))
		}
	}
	for _, kind := range []record.Kind{record.MutatedValue, record.DroppedField} {
		for _, h := range p.Handoffs {
			if len(doubts) == limit {
				return doubts
			}
			if d := doubtOfHandoff(p, h, kind); len(d.suspects) > 0 {
				doubts = append(doubts, d)
			}
		}
	}
	return doubts
}

func doubtOfFinding(p *checks.Pass, f *checks.Finding) doubt {
	source, about := strings.TrimSuffix(f.Before, "…"), focusOn(p.Read(f.Before), p.Read(f.After))
	if f.About != nil {
		source = f.About.String()
	}
	suspects := []suspect{{clip(source, suspectBytes), f.Finding}}
	if f.Kind == record.DroppedField && f.Handoff != nil {
		return newDoubt(f.Kind, suspects, handoffContext(p, f.Handoff, about))
	}
	var seen []*facts.Doc
	for _, e := range f.Turn.Log {
		if !e.Produced() {
			seen = append(seen, e.Doc)
		}
	}
	return newDoubt(f.Kind, suspects, map[string]any{"context": about.excerpts(seen, outcomeBytes), "written": f.After})
}

// doubtOfHandoff suspects what a handoff reworded, or dropped. A handoff with a finding has had its attention.
func doubtOfHandoff(p *checks.Pass, h *diff.Handoff, kind record.Kind) doubt {
	if slices.ContainsFunc(p.Findings, func(f *checks.Finding) bool { return f.Handoff == h }) {
		return doubt{}
	}
	rows := slices.DeleteFunc(slices.Clone(h.Rows), func(row diff.Row) bool {
		if kind == record.MutatedValue {
			return !reworded(h, row)
		}
		// A delegate gets a task of its own, and is not meant to learn all that its caller knows.
		return row.Fate != record.Dropped || row.Of != nil || row.Listed || h.Kind == chain.Delegate
	})
	if len(rows) == 0 {
		return doubt{}
	}
	task := focusOn(append(slices.Clip(p.Request.Docs), h.Receiver.Prompt)...)
	weight := func(row diff.Row) float64 { return row.Salience() + float64(task.bearing(row.Statement))/10 }
	slices.SortStableFunc(rows, func(a, b diff.Row) int { return cmp.Compare(weight(b), weight(a)) })
	var suspects []suspect
	about := focus{}
	for _, row := range rows[:min(len(rows), maxSuspects)] {
		text := clip(row.String(), suspectBytes)
		if !slices.ContainsFunc(suspects, func(s suspect) bool { return s.text == text }) {
			suspects = append(suspects, suspect{text, findingOfRow(h, row, kind)})
			about.add(row.Statement)
		}
	}
	return newDoubt(kind, suspects, handoffContext(p, h, about))
}

// reworded reports whether a field changed, or a sentence arrived in other words.
func reworded(h *diff.Handoff, row diff.Row) bool {
	return row.Fate == record.Changed || row.Fate == record.Kept && row.Value == nil && !row.Keyed() && row.Of == nil &&
		!slices.ContainsFunc(h.Received.Messages.Docs, func(d *facts.Doc) bool { return d == row.Doc || strings.Contains(d.Text, row.Text) })
}

func findingOfRow(h *diff.Handoff, row diff.Row, kind record.Kind) record.Finding {
	sender, receiver := h.Sender.Agent, h.Receiver.Agent
	name, isQuoted := row.Name()
	f := record.Finding{
		Kind: kind, Reason: "judge", Field: strings.Clone(name), Quoted: isQuoted, Before: row.Wording(), FailureMode: checks.Withheld,
		Message:  fmt.Sprintf("%s had %s; %s never saw it", sender, name, receiver),
		NextStep: fmt.Sprintf("Tell %s in its prompt to always pass on %s, or add it to its output schema.", sender, name),
	}
	if kind == record.MutatedValue {
		about := focus{}
		about.add(row.Statement)
		f.After, f.FailureMode = strings.Join(about.excerpts(h.Passed.Docs, suspectBytes), gap), ""
		f.Message = fmt.Sprintf("%s passed %s on to %s in words that mean something else", sender, name, receiver)
		f.NextStep = fmt.Sprintf("Tell %s in its prompt to pass on %s word for word.", sender, name)
	}
	return checks.Finding{Finding: f, Turn: h.Sender, Handoff: h}.Complete().Finding
}

func handoffContext(p *checks.Pass, h *diff.Handoff, about focus) map[string]any {
	return map[string]any{
		"user_request":            about.excerpts(p.Request.Docs, contextBytes),
		"next_agent_instructions": about.excerpt(h.Receiver.Prompt, contextBytes),
		"written":                 about.excerpts(h.Received.Messages.Docs, outcomeBytes),
	}
}
