package judge

import (
	"context"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	draftTask = `Many runs of an agent go wrong in the way that "problem" and "examples" describe. "instructions" is its prompt, if known.
Draft the smallest edit to that prompt that would prevent it, in the prompt's own language and style.
Reply as {"add": "the sentences to add", "remove": "a sentence of the prompt that must go, copied exactly, or an empty string"}.`

	instructionsBytes = 6000
)

// Edit is a change to an agent's prompt that a model drafted. No one has tried it.
type Edit struct {
	Add    string `json:"add"`
	Remove string `json:"remove,omitempty"`
}

// Draft asks for an edit to an agent's instructions, which may be unknown, that would cure a problem.
func (j *Judge) Draft(ctx context.Context, instructions, problem string, examples []string) (Edit, error) {
	var edit Edit
	f := j.ask(ctx, question{
		topic: "prompt_edit", task: draftTask, schema: objectSchema(map[string]schema{"add": textSchema, "remove": textSchema}),
		data: quoted(map[string]any{"instructions": clip(instructions, instructionsBytes), "problem": problem, "examples": examples}),
	}, &edit)
	if f == nil && bareWords(edit.Add) == "" {
		f = badReply("it adds nothing")
	}
	if j.tally.count(f, 1); f != nil {
		return Edit{}, f
	}
	if remove := bareWords(edit.Remove); remove == "" || !strings.Contains(bareWords(instructions), remove) {
		edit.Remove = ""
	}
	return Edit{Add: record.Explanation(edit.Add), Remove: record.Explanation(edit.Remove)}, nil
}
