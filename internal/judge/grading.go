package judge

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/judge/score"
	"github.com/batondiff/batondiff/internal/record"
)

var builtInRubrics = map[string]string{
	"helpfulness":     "Does the final answer give the user what they needed, in a form that they can use?",
	"correctness":     "Does what the agents stated and did agree with the request and with the tool results?",
	"goal_completion": "Was all that the user asked for done, or rightly declined?",
	"tool_choice":     "Did each step go to the right tool or agent for this request?",
}

func (c Config) rubrics() map[string]string {
	rubrics := maps.Clone(builtInRubrics)
	maps.Copy(rubrics, c.Rubrics)
	maps.DeleteFunc(rubrics, func(_, question string) bool { return strings.TrimSpace(question) == "" })
	return rubrics
}

// Models grade more steadily on a few named steps than on a fraction.
const (
	cannotTell = 0
	worstGrade = 1
	bestGrade  = 5
)

const gradingTask = `Grade the run on each rubric below. "` + gapMark + `" marks text that was left out for length; do not hold that against the agents.
Reply as {"RUBRIC": {"reasoning": "one or two sentences", "score": N, "turn": N}, ...} with every rubric.
score: 5 fully, 4 mostly, 3 partly, 2 mostly not, 1 not at all, 0 if the rubric does not apply or the recording cannot show it.
turn: the number of the turn that is most responsible for the score.
Rubrics:
`

// grading is the one question that scores a chain on every rubric.
type grading struct {
	question
	chainID string
	rubrics []string
	// subjects are the transcript's turns, as a score would name each.
	subjects []record.Score
}

func newGrading(c *diff.Chain, summary record.Chain, rubrics map[string]string, maxBytes int) *grading {
	g := &grading{question: question{topic: "scores", task: gradingTask}, chainID: summary.ID, rubrics: slices.Sorted(maps.Keys(rubrics))}
	var turns []*diff.Turn
	g.data, turns = transcript(c, maxBytes)
	for _, t := range turns {
		g.subjects = append(g.subjects, record.Score{Agent: t.Agent, TraceID: t.Ref.Trace.String(), SpanID: t.Ref.Span.String(), Time: summary.End})
	}
	grade := objectSchema(map[string]schema{"reasoning": textSchema, "score": rangeSchema(cannotTell, bestGrade), "turn": rangeSchema(1, len(turns))})
	grades := map[string]schema{}
	for _, name := range g.rubrics {
		g.task += name + ": " + strings.TrimSpace(rubrics[name]) + "\n"
		grades[name] = grade
	}
	g.schema = objectSchema(grades)
	return g
}

// grade returns the scores and the findings for the poor ones. One bad grade discredits the whole reply.
func (j *Judge) grade(ctx context.Context, g *grading) (scores []record.Score, low []record.Finding, _ *failure) {
	var grades map[string]struct {
		Reasoning string
		Score     *float64
		Turn      int
	}
	if f := j.ask(ctx, g.question, &grades); f != nil {
		return nil, nil, f
	}
	for _, name := range g.rubrics {
		grade := grades[name]
		switch {
		case grade.Score != nil && *grade.Score == cannotTell:
			continue
		case grade.Score == nil || *grade.Score < worstGrade || *grade.Score > bestGrade:
			return nil, nil, badReply("a rubric has no score from 0 to 5")
		case bareWords(grade.Reasoning) == "":
			return nil, nil, badReply("a score has no reasoning")
		case grade.Turn < 1 || grade.Turn > len(g.subjects):
			return nil, nil, badReply("a score names no turn of the chain")
		}
		s := g.subjects[grade.Turn-1]
		s.ID, s.Name, s.Judge = record.ID("judged", g.chainID, name), name, j.cfg.Model
		s.Value, s.Explanation = new((*grade.Score-worstGrade)/(bestGrade-worstGrade)), record.Explanation(grade.Reasoning)
		s.Poor, s.Label = *s.Value < score.PassMark, "pass"
		if _, chosen := j.limits.Of(name); chosen {
			s.Poor = j.limits.Poor(name, s.Value, "")
		}
		if s.Poor {
			s.Label = "fail"
			low = append(low, score.Finding(s))
		}
		scores = append(scores, s)
	}
	return scores, low, nil
}
