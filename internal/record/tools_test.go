package record

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestARevisionCountsOnlyItsNewCalls(t *testing.T) {
	s := Summary{Turns: []Turn{{Agent: "agent-b8a5", Tools: []ToolCall{{Name: "find", Cause: "timeout"}, {Name: "find"}, {Name: "find"}}}}}
	counted := s.CallsBeyond(nil)
	assert.Equal(t, []Calls{{"agent-b8a5", "find", "timeout", 1}, {"agent-b8a5", "find", "", 2}}, counted)
	s.Turns[0].Agent, s.Turns[0].Tools = "clerk", append(s.Turns[0].Tools, ToolCall{Name: "find"})
	assert.Equal(t, []Calls{{"clerk", "find", "", 1}}, s.CallsBeyond(counted))
}
