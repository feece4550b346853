package chain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

const (
	survey = "The survey found two cracked tiles."
	quote  = "The repair will cost forty pounds."
)

func TestContentGivesTheOrderThatTheClocksGetWrong(t *testing.T) {
	for _, skew := range []int{-50, -8, 8, 50} {
		var s spans
		root := s.add(step.Plain, "", none, 0, 30)
		s.agent("surveyor", root, 0, 9, "Is the roof sound?", survey)
		s.agent("roofer", root, 10+skew, 19+skew, survey, quote)
		s.agent("clerk", root, 20, 29, quote, "Booked.")
		c := s.build()
		require.Equal(t, []string{"surveyor sequence roofer", "roofer sequence clerk"}, edges(c), "off by %d", skew)
		assert.Nil(t, c.Blind)
		assert.Nil(t, c.Handoffs[0].Blind)
		assert.Nil(t, c.Handoffs[1].Blind)
	}
}

func TestAnAnswerThatRepeatsItsOwnToolStillGivesTheOrder(t *testing.T) {
	var s spans
	root := s.add(step.Plain, "", none, 0, 50)
	surveyor := s.add(step.Agent, "surveyor", root, 0, 20)
	s.model(surveyor, 0, 5, calls("inspect", "{}"), user("Is the roof sound?"))
	s.tool(surveyor, 6, 9, "inspect", "{}", survey)
	s.model(surveyor, 10, 19, says(survey), user("Is the roof sound?"), calls("inspect", "{}"), returns(survey))
	s.agent("roofer", root, 12, 25, survey, quote)
	s.agent("clerk", root, 40, 49, quote, "Booked.")
	assert.Equal(t, []string{"surveyor sequence roofer", "roofer sequence clerk"}, edges(s.build()))
}

func TestAServerIsMovedIntoTheCallThatWaitedForIt(t *testing.T) {
	for _, skew := range []int{-50, 50} {
		var s spans
		root := s.add(step.Plain, "", none, 0, 30)
		s.agent("surveyor", root, 0, 9, "Is the roof sound?", survey)
		s.agent("roofer", s.add(step.Plain, "", root, 10, 20), 11+skew, 19+skew, "some tiles", quote).Entry = true
		s.agent("clerk", root, 21, 29, "some money", "Booked.")
		c := s.build()
		require.Equal(t, []string{"surveyor sequence roofer", "roofer sequence clerk"}, edges(c))
		assert.Nil(t, c.Handoffs[0].Blind)
	}
}

func TestOrderAloneIsNotTrustedOnAWrongClock(t *testing.T) {
	var s spans
	root := s.add(step.Plain, "", none, 0, 30)
	s.agent("surveyor", root, 0, 9, "Is the roof sound?", survey)
	s.agent("roofer", root, -40, -31, "some tiles", quote)
	c := s.build()
	require.Len(t, c.Handoffs, 1)
	assert.Contains(t, c.Handoffs[0].Blind.Why, "clocks")
}

func TestLostAgentSpanIsMarkedAndNotGivenToAnother(t *testing.T) {
	var s spans
	lead := s.add(step.Agent, "lead", none, 0, 30)
	s.model(lead, 0, 9, says("Roofer, look at it."), user("Is the roof sound?")).Instructions = "You lead."
	lost := s.agent("roofer", lead, 10, 19, "look at it.", survey)
	c := s.build()
	require.Nil(t, c.Handoffs[0].Blind)

	s.steps = append(s.steps[:2], s.steps[3:]...)
	c = s.build()
	require.Len(t, c.Turns, 2)
	assert.Equal(t, lost.Ref, c.Turns[1].Ref)
	assert.Contains(t, c.Handoffs[0].Blind.Why, "never arrived")
}

func TestALostSpanInsideAnAgentMayBeItsOwnRound(t *testing.T) {
	var s spans
	lead := s.add(step.Agent, "lead", none, 0, 30)
	s.model(lead, 0, 9, says("Let me look."), user("Is the roof sound?")).Instructions = "You lead."
	round := s.add(step.Cycle, "", lead, 10, 29)
	s.model(round, 11, 28, says(survey), user("Is the roof sound?")).Instructions = "You lead. Answer now."
	s.steps = append(s.steps[:2], s.steps[3:]...)
	assert.Contains(t, s.build().Turns[0].Blind.Why, "never arrived")
}

func TestALostSpanAroundANodeMayHaveHeldTheState(t *testing.T) {
	var s spans
	outer := s.add(step.Node, "surveyor", s.add(step.Workflow, "", none, 0, 30), 1, 20)
	s.model(s.add(step.Node, "surveyor", outer, 2, 19), 3, 18, says(survey), user("Is the roof sound?"))
	require.Nil(t, s.build().Blind)
	s.steps = append(s.steps[:1], s.steps[2:]...)
	assert.Contains(t, s.build().Blind.Why, "never arrived")
}
