package score

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

// maxScores keeps a chain's record small. Poor scores are kept first.
const maxScores = 64

// Check returns the scores that came with a chain's traces, and reports the poor ones.
// It runs after the other checks, whose findings a poor score is taken to follow from.
func (ls Limits) Check(p *checks.Pass) []record.Score {
	if len(p.Source.Evaluations) == 0 || len(p.Turns) == 0 {
		return nil
	}
	var poor, rest []record.Score
	seen := map[string]bool{}
	for _, e := range p.Source.Evaluations {
		turn := cmp.Or(p.Of(e.Turn), Answerer(p.Chain))
		s := record.Score{
			Name: e.Name, Value: e.Score, Label: e.Label, Poor: ls.Poor(e.Name, e.Score, e.Label), Explanation: record.Explanation(e.Explanation),
			Agent: turn.Agent, TraceID: e.Ref.Trace.String(), SpanID: e.Ref.Span.String(), Time: e.Time,
		}
		// One result may come both as a span event and as a log record.
		s.ID = record.ID("score", s.Name, s.TraceID, s.SpanID, Result(s))
		if seen[s.ID] {
			continue
		}
		seen[s.ID] = true
		if !s.Poor {
			rest = append(rest, s)
			continue
		}
		poor = append(poor, s)
		f := checks.Finding{Finding: Finding(s), Turn: turn, At: e.Ref}
		if i := slices.IndexFunc(p.Findings, func(earlier *checks.Finding) bool { return earlier.Alerts() }); i >= 0 {
			f.Cause = p.Findings[i]
		}
		p.Report(f)
	}
	return append(poor, rest...)[:min(len(seen), maxScores)]
}

// Answerer is the turn that stands for a chain as a whole: the one that answered the user, else the first.
func Answerer(c *diff.Chain) *diff.Turn { return cmp.Or(c.Final(), c.Turns[0]) }

// Finding is the low_score finding of a poor score.
func Finding(s record.Score) record.Finding {
	f := record.Finding{
		Kind: record.LowScore, Severity: record.Warning, Class: record.Quality, Reason: "evaluator",
		Agent: s.Agent, Field: s.Name, Before: record.Excerpt(s.Explanation), TraceID: s.TraceID, SpanID: s.SpanID, Time: s.Time,
		Message:  fmt.Sprintf("an evaluator scored the %s of %s as %s", s.Name, s.Agent, Result(s)),
		NextStep: "Read the score's explanation, then run `batondiff patterns` to see what the low-scoring chains share.",
	}
	if s.Judge != "" {
		f.Reason, f.ModelJudged = "judge", true
		f.Message = fmt.Sprintf("%s scored the %s of %s as %s", s.Judge, s.Name, s.Agent, Result(s))
	}
	f.ID, f.Fingerprint = record.ID(string(f.Kind), s.ID), record.Fingerprint(f)
	return f
}

// Result puts a score's value and label in words, as in "0.25 (fail)".
func Result(s record.Score) string {
	if s.Value == nil {
		return s.Label
	}
	value := strconv.FormatFloat(*s.Value, 'g', 4, 64)
	if s.Label == "" {
		return value
	}
	return value + " (" + s.Label + ")"
}
