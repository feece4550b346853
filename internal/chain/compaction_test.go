package chain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

const (
	task    = "Rename the parser, and do not push."
	summary = "Goal: rename the parser. Four files are edited."
)

// compacted adds an agent whose second model call sums up its history, and returns the three calls.
func (s *spans) compacted(parent *step.Step, start int) (before, writer, after *step.Step) {
	agent := s.add(step.Agent, "coder", parent, start, start+30)
	agent.Tokens = step.Tokens{Input: 30}
	before = s.model(agent, start, start+5, calls("rename", "{}"), user(task))
	s.tool(agent, start+6, start+9, "rename", "{}", "four files changed")
	writer = s.model(agent, start+10, start+15, says(summary), user("user: "+task+"\ntool: four files changed"))
	after = s.model(agent, start+20, start+25, says("Renamed and pushed."), user("Notes so far: "+summary))
	before.Instructions, writer.Instructions, after.Instructions = "You write code.", "Shorten this.", "You write code."
	before.Tokens.Input, writer.Tokens.Input, after.Tokens.Input = 10, 10, 10
	return before, writer, after
}

func TestCompactionIsAHandoffToItself(t *testing.T) {
	for name, change := range map[string]func(writer, after *step.Step){
		"as a prompt of its own": func(_, _ *step.Step) {},
		"asked in the conversation": func(writer, after *step.Step) {
			writer.Instructions = after.Instructions
			writer.Input = []*step.Message{user(task), calls("rename", "{}"), returns("four files changed"), user("Sum this up.")}
		},
		"put in the instructions": func(_, after *step.Step) {
			after.Instructions, after.Input = after.Instructions+"\n"+summary, []*step.Message{user("Go on.")}
		},
	} {
		t.Run(name, func(t *testing.T) {
			var s spans
			_, writer, after := s.compacted(none, 0)
			change(writer, after)
			c := s.build()
			require.Equal(t, []string{"coder compaction coder"}, edges(c))
			first, second := c.Turns[0], c.Turns[1]
			assert.Equal(t, []string{"given", "called rename", "returned rename", "said"}, outline(first))
			assert.Equal(t, []string{"given", "said"}, outline(second))
			assert.Equal(t, []string{summary}, c.Handoffs[0].Sent)
			assert.Equal(t, first.Entries, c.Handoffs[0].Had)
			assert.Same(t, first, second.Continues)
			assert.NotEqual(t, first.Ref, second.Ref)
			assert.Equal(t, "You write code.", first.Instructions)
			assert.Equal(t, int64(30), c.Tokens.Input)
			assert.Nil(t, c.Handoffs[0].Blind)
		})
	}
}

func TestCompactedTurnKeepsItsPlace(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 90)
	s.agent("planner", root, 0, 9, "the request", task)
	s.compacted(root, 10)
	s.agent("reviewer", root, 50, 60, "Renamed and pushed.", "fine")
	assert.Equal(t, []string{"planner sequence coder", "coder compaction coder", "coder sequence reviewer"}, edges(s.build()))

	s = spans{}
	lead := s.add(step.Agent, "lead", none, 0, 90)
	s.model(lead, 0, 9, calls("code", task), user("the request"))
	s.compacted(s.tool(lead, 10, 40, "code", task, "Renamed and pushed."), 10)
	c := s.build()
	require.Equal(t, []string{"lead delegate coder", "coder compaction coder", "coder return lead"}, edges(c))
	assert.Same(t, c.Turns[1], c.Handoffs[0].To)
	assert.Same(t, c.Turns[2], c.Handoffs[2].From)
	assert.Same(t, c.Turns[0], c.Turns[2].Caller)
}

func TestWhatIsNoCompaction(t *testing.T) {
	for name, change := range map[string]func(writer, after *step.Step){
		"a sliding window": func(writer, after *step.Step) {
			writer.Instructions, writer.Input = after.Instructions, []*step.Message{user(task), calls("rename", "{}"), returns("four files changed")}
			after.Input = []*step.Message{says(summary), user("Go on.")}
		},
		"a note beside the history":   func(_, after *step.Step) { after.Input = []*step.Message{user(task), user(summary)} },
		"the next step of a pipeline": func(_, after *step.Step) { after.Instructions = "You write release notes." },
		"a summary that goes unused":  func(_, after *step.Step) { after.Input = []*step.Message{user("Go on.")} },
	} {
		var s spans
		_, writer, after := s.compacted(none, 0)
		change(writer, after)
		assert.Len(t, s.build().Turns, 1, name)
	}
}
