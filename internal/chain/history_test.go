package chain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

func TestHistoryThatTheProviderKeepsIsRebuilt(t *testing.T) {
	for _, name := range []string{"oa-oi-previd", "oa-otel-convid", "pyd-nohistory"} {
		c := build(t, "sdks/modes/"+name)
		require.Len(t, c.Handoffs, 1, name)
		assert.Nil(t, c.Handoffs[0].Blind, name)
		assert.Contains(t, outline(c.Turns[1]), "inherited result read_chart", name)
	}
}

func TestHistoryThatIsNotHereIsMarked(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 30)
	s.agent("surveyor", root, 0, 9, "Is the roof sound?", survey)
	s.agent("roofer", root, 10, 19, "Go ahead.", quote)
	s.steps[len(s.steps)-1].Previous = "resp_elsewhere"
	c := s.build()
	assert.Contains(t, c.Handoffs[0].Blind.Why, "provider keeps")
	assert.Equal(t, c.Handoffs[0].Blind, c.Turns[1].Unrecorded)
	assert.True(t, c.Turns[1].Media)
}

func TestToolsThatTheProviderRunsAreCalls(t *testing.T) {
	for name, tool := range map[string]string{
		"oa-oi-mcpdrop-faulty": "read_chart", "oa-otel-mcpdrop-faulty": "read_chart", "maf-mcp": "find_order", "syn-server-tool-response": "find_order",
	} {
		turn := build(t, "sdks/modes/"+name).Turns[0]
		assert.Equal(t, []string{"given", "called " + tool, "returned " + tool}, outline(turn)[:3], name)
		assert.NotContains(t, outline(turn)[3:], "inherited result", name)
		assert.Nil(t, turn.Unrecorded, name)
	}
}

func TestUnrecordedSourcesAreNamed(t *testing.T) {
	for name, want := range map[string]string{
		"oa-oi-filesearch":         "file_search_call.results",
		"adk-thought":              "ADK_EXPERIMENTAL_TELEMETRY_FEATURES=reasoning",
		"syn-hosted-agents-faulty": "host's own traces",
	} {
		turn := build(t, "sdks/modes/"+name).Turns[0]
		assert.Nil(t, turn.Blind, name)
		require.NotNil(t, turn.Unrecorded, name)
		assert.Contains(t, turn.Unrecorded.Fix, want)
	}
}
