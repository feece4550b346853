package judge

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/batondiff/batondiff/internal/record"
)

var narrowTasks = map[record.Kind]string{
	record.DroppedField: `An agent knew the facts in "source". The next agent got only what is in "written".
Question: is one of these facts missing there, and would the next agent decide or answer wrongly without it? Leaving out detail is normal.`,
	record.MutatedValue: `An agent was given the statements in "source", and put them as in "written".
Question: has the meaning of one of them changed in a way that matters? Other words for the same thing are fine.`,
	record.UnfaithfulWrite: `An agent was told what is in "source", and saved what is in "written" to a memory that other agents trust.
Question: would a later reader be misled about what was said? A shorter or reworded note is fine.`,
}

const opinionTask = `
Reply as {"evidence": "...", "reasoning": "one sentence", "verdict": "yes" or "no"}. Say "no" when unsure.
For "yes", evidence is the one item of "source" that shows it, copied exactly.`

var opinionSchema = objectSchema(map[string]schema{
	"evidence": textSchema, "reasoning": textSchema, "verdict": {"type": "string", "enum": []string{"yes", "no"}},
})

func newDoubt(kind record.Kind, suspects []suspect, data map[string]any) doubt {
	var source []string
	for _, s := range suspects {
		source = append(source, s.text)
	}
	data["source"] = source
	return doubt{question{topic: "second_opinion", task: narrowTasks[kind] + opinionTask, data: quoted(data), schema: opinionSchema}, suspects}
}

// settle returns a warning if the model says yes and quotes a suspect. The checks' own finding stays as it is.
func (j *Judge) settle(ctx context.Context, d doubt) (*record.Finding, *failure) {
	var opinion struct{ Evidence, Verdict string }
	if f := j.ask(ctx, d.question, &opinion); f != nil {
		return nil, f
	}
	switch strings.ToLower(strings.TrimSpace(opinion.Verdict)) {
	case "no":
		return nil, nil
	case "yes":
	default:
		return nil, badReply("its verdict is neither yes nor no")
	}
	// One suspect may be part of another, so a whole quote goes first.
	evidence := bareWords(opinion.Evidence)
	i := slices.IndexFunc(d.suspects, func(s suspect) bool { return evidence != "" && bareWords(s.text) == evidence })
	if i < 0 {
		i = slices.IndexFunc(d.suspects, func(s suspect) bool {
			return len(evidence) >= leastQuoteBytes && strings.Contains(bareWords(s.text), evidence)
		})
	}
	if i < 0 {
		return nil, badReply("its evidence does not occur in the trace")
	}
	f := d.suspects[i].finding
	f.ID, f.Severity, f.ModelJudged, f.CausedBy = record.ID("judged", f.ID), record.Warning, true, ""
	f.Before = record.Excerpt(d.suspects[i].text)
	return &f, nil
}

// leastQuoteBytes keeps a word or two from passing for a quote.
const leastQuoteBytes = 16

// bareWords lets a quote differ from its source in letter case, spacing and punctuation alone.
func bareWords(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), " ")
}
