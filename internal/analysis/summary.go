package analysis

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Caps that keep a chain's record small.
const (
	maxTurns     = 200
	maxToolCalls = 50
	maxIDs       = 24
	maxValues    = 8
)

func (w *writer) summary() record.Summary {
	root := w.Source.Root
	id := record.ID("chain", root.Trace.String())
	s := record.Summary{
		ID: id, Revision: id, RootSpanID: root.Span.String(), TraceIDs: []string{root.Trace.String()},
		Tokens: record.Tokens(w.Source.Tokens), KeyID: w.keyID, Topics: topics(w.Request),
	}
	if session := w.Source.Conversation; session != "" {
		s.Session = record.Value{Excerpt: record.Excerpt(session), Hash: w.hash(session)}
	}
	s.Turns = slices.Grow(s.Turns, min(len(w.Turns), maxTurns))
	seen := map[string]bool{s.TraceIDs[0]: true}
	for _, t := range w.Turns {
		side := w.side(t)
		if !seen[t.Agent] {
			s.Agents = append(s.Agents, t.Agent)
		}
		if !seen[side.TraceID] {
			s.TraceIDs = append(s.TraceIDs, side.TraceID)
		}
		seen[t.Agent], seen[side.TraceID] = true, true
		if s.Start.IsZero() || t.Start.Before(s.Start) {
			s.Start = t.Start
		}
		if t.End.After(s.End) {
			s.End = t.End
		}
		if len(s.Turns) < maxTurns {
			s.Turns = append(s.Turns, w.turn(t))
		} else {
			last := &s.Turns[maxTurns-1]
			last.Usage = addUsage(last.Usage, t)
		}
	}
	s.Agents = slices.Clip(s.Agents) // Readers share the summary, and one adds to this list.
	return s
}

func (w *writer) turn(t *diff.Turn) record.Turn {
	side := w.side(t)
	r := record.Turn{
		Agent: t.Agent, Service: t.Service, Environment: t.Environment, TraceID: side.TraceID, SpanID: side.SpanID, Start: t.Start, End: t.End,
		Prompt: side.Prompt, Confidence: side.Confidence, Usage: addUsage(nil, t), Given: w.values(t.Saw.Messages.Docs...),
	}
	var said []*facts.Doc
	for _, e := range t.Log {
		switch {
		case e.Kind == chain.Called && e.Work() && len(r.Tools) < maxToolCalls:
			var failure diff.Failure
			if w.Failed(e.Call) {
				failure = *w.FailureOf(e.Call)
			}
			gave, got := w.pieces(t, e)
			r.Tools = append(r.Tools, record.ToolCall{
				Name: e.Call.Name, SpanID: e.Call.Ref.Span.String(), Time: e.Call.Start,
				Failed: failure.Cause != "", Cause: failure.Cause, Error: record.Value{Excerpt: record.Excerpt(failure.Text)},
				Action: e.Verb.Acts, Arguments: w.values(e.Doc), Gave: gave, Got: got,
			})
		case e.Produced() && !e.Work():
			said = append(said, e.Doc)
		}
	}
	r.Said, r.Accesses = w.values(said...), w.uses.Accesses(w.Chain, t, w.hasher)
	return r
}

// addUsage adds a turn's tokens by model. What its model calls do not account for has no model.
func addUsage(usage []record.Usage, t *diff.Turn) []record.Usage {
	add := func(model string, input, output int64) {
		i := slices.IndexFunc(usage, func(u record.Usage) bool { return u.Agent == t.Agent && u.Model == model })
		if i < 0 {
			i, usage = len(usage), append(usage, record.Usage{Agent: t.Agent, Model: model})
		}
		usage[i].Tokens.Input += input
		usage[i].Tokens.Output += output
	}
	rest, model := t.Tokens, ""
	for _, call := range t.ModelCalls {
		add(call.Model, call.Tokens.Input, call.Tokens.Output)
		rest.Input, rest.Output, model = rest.Input-call.Tokens.Input, rest.Output-call.Tokens.Output, call.Model
	}
	if rest.Input > 0 || rest.Output > 0 {
		add(model, max(rest.Input, 0), max(rest.Output, 0))
	}
	return usage
}

// values lists the identifiers of some texts, which audits look up, then their first few short fields.
func (w *writer) values(docs ...*facts.Doc) []record.Value {
	ids, fields := make([]record.Value, 0, maxIDs), make([]record.Value, 0, maxValues)
	seen := make([]lexicon.Stem, 0, maxIDs+maxValues)
	for _, d := range docs {
		for s := range d.All() {
			if len(ids) == maxIDs && len(fields) == maxValues {
				break
			}
			identifies := false
			for i := range s.Values {
				if v := &s.Values[i]; v.Identifies() {
					identifies = v.Alone()
					if len(ids) < maxIDs && !slices.Contains(seen, v.Identity()) {
						seen, ids = append(seen, v.Identity()), append(ids, w.value(w.FieldAt(s, v), v.Text))
					}
				}
			}
			if len(fields) == maxValues || s.Key == "" || !s.Whole || identifies || s.Empty() {
				continue
			}
			if id := s.KeyID()*31 + lexicon.Literal(s.Text); !slices.Contains(seen, id) {
				seen, fields = append(seen, id), append(fields, w.value(w.Stated(s, nil), s.Text))
			}
		}
	}
	return slices.Concat(ids, fields)
}
