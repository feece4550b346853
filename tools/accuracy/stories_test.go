package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/tools/story"
)

// A healthy story that the engine could not read would count as quiet.
func TestTheEngineSeesEveryAgent(t *testing.T) {
	stories, err := story.LoadDir("../../testdata/stories/tuning")
	require.NoError(t, err)
	for _, s := range stories {
		var agents []string
		for _, chain := range engine.Analyze(engine.Options{}, s.Traces(), nil) {
			agents = append(agents, chain.Agents...)
			for _, handoff := range chain.Handoffs {
				assert.True(t, handoff.Checked, "%s: %s to %s: %s", s.Name, handoff.From, handoff.To, handoff.Why)
			}
		}
		assert.Subset(t, agents, agentsOf(s.Turns), s.Name)
	}
}

func agentsOf(turns []story.Turn) []string {
	var agents []string
	for _, turn := range turns {
		agents = append(agents, turn.Agent)
		for _, step := range turn.Steps {
			if step.Delegate != nil {
				agents = append(agents, agentsOf([]story.Turn{*step.Delegate})...)
			}
		}
	}
	return agents
}
