package chain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

func TestConductorDelegatesInText(t *testing.T) {
	var s spans
	lead := s.add(step.Agent, "lead", none, 0, 90)
	request, first, answer := user("Is the roof sound?"), says("Surveyor: inspect the roof."), user("The surveyor says: two tiles are cracked")
	second := says("Roofer: price this. two tiles are cracked\nPainter: price the gutters.")
	s.model(lead, 0, 9, first, request)
	s.agent("Surveyor", lead, 10, 19, "inspect the roof.", "two tiles are cracked")
	s.model(lead, 20, 29, second, request, first, answer)
	s.agent("Roofer", lead, 30, 39, "price this. two tiles are cracked", "forty pounds")
	s.agent("Painter", lead, 40, 49, "price the gutters.", "ninety pounds")
	s.model(lead, 50, 59, says("It needs work."), request, first, answer, second, user("forty pounds; ninety pounds"))
	c := s.build()
	assert.Equal(t, []string{
		"lead delegate Surveyor", "Surveyor return lead", "lead delegate Roofer", "Roofer return lead", "lead delegate Painter", "Painter return lead",
	}, edges(c))
	assert.Equal(t, []string{"price this. two tiles are cracked"}, c.Handoffs[2].Sent)
	assert.Len(t, c.Handoffs[2].Had, 4)
	assert.Equal(t, []string{"given", "said", "inherited", "said", "inherited", "said"}, outline(c.Turns[0]), "an expert's answer is not the user's word")
}

func TestAgentsThatPassWorkOnInsideACallerStayASequence(t *testing.T) {
	var s spans
	lead := s.add(step.Agent, "lead", none, 0, 90)
	s.model(lead, 0, 9, says("I will have it looked at."), user("Is the roof sound?"))
	s.agent("surveyor", lead, 10, 19, "Is the roof sound?", "two tiles are cracked")
	s.agent("roofer", lead, 20, 29, "some tiles", "forty pounds")
	s.model(lead, 50, 59, says("It needs work."), user("forty pounds"))
	assert.Equal(t, []string{"lead delegate surveyor", "surveyor sequence roofer", "roofer return lead"}, edges(s.build()))
}

func TestAgentRecordedBesideItsCallerRunsInTheTool(t *testing.T) {
	for given, want := range map[string][]string{
		"the price of tiles": {"lead delegate buyer", "buyer return lead"},
		"some other work":    nil,
	} {
		var s spans
		root := s.add(step.Workflow, "", none, 0, 50)
		lead := s.add(step.Agent, "lead", root, 0, 50)
		s.model(lead, 0, 9, calls("ask", `{"query":"the price of tiles"}`), user("What will it cost?"))
		s.tool(lead, 10, 20, "ask", `{"query":"the price of tiles"}`, "40")
		s.agent("buyer", root, 11, 19, given, "They are 40.")
		assert.Equal(t, want, edges(s.build()))
	}
}

func TestSignatureNamesTheCallsBeforeIt(t *testing.T) {
	var s spans
	root := s.add(step.Plain, "", none, 0, 50)
	s.model(s.add(step.Plain, "", root, 0, 9), 0, 9, says("two tiles are cracked"), user("Is the roof sound?"))
	s.add(step.Signature, "surveyor", root, 9, 10)
	s.model(s.add(step.Plain, "", root, 11, 19), 11, 19, says("forty pounds"), user("two tiles are cracked"))
	s.add(step.Signature, "roofer", root, 19, 20)
	assert.Equal(t, []string{"surveyor sequence roofer"}, edges(s.build()))
}

func TestHandingBackIsAReturnUntilItRepeats(t *testing.T) {
	var s spans
	root := s.add(step.Plain, "", none, 0, 90)
	for i, pair := range [][2]string{{"lead", "loans"}, {"loans", "lead"}, {"lead", "loans"}, {"loans", "lead"}, {"lead", "nobody"}} {
		transfer := calls("transfer_to_"+pair[1], "{}")
		transfer.Parts[0].Steer = step.Transfer
		s.model(root, 10*i, 10*i+9, transfer, user("when?")).Owner = pair[0]
	}
	assert.Equal(t, []string{"lead transfer loans", "loans return lead", "lead transfer loans", "loans transfer lead"}, edges(s.build()))
}

func TestRouterNodeGetsControlBack(t *testing.T) {
	var s spans
	graph := s.add(step.Workflow, "", none, 0, 90)
	router := s.add(step.Node, "router", graph, 0, 9)
	router.StateOut = `{"next":"loan_desk"}`
	s.model(router, 0, 9, says(router.StateOut), user("when?"))
	s.agent("loans", s.add(step.Node, "loan_desk", graph, 10, 19), 10, 19, "when?", "On Friday.")
	s.model(s.add(step.Node, "router", graph, 20, 29), 20, 29, says("done"), user("On Friday."))
	assert.Equal(t, []string{"router sequence loans", "loans return router"}, edges(s.build()))
}
