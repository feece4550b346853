package chain_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
)

func TestBranchWhoseTextIsLostKeepsItsEdge(t *testing.T) {
	for name, change := range map[string]func(branch, model *step.Step){
		"lost":         func(_, _ *step.Step) {},
		"failed":       func(branch, model *step.Step) { branch.Failure, model.Output = &step.Failure{Type: "Timeout"}, nil },
		"ended last":   func(branch, _ *step.Step) { branch.End = at(25) },
		"about titles": func(branch, _ *step.Step) { branch.Name = "title_checker" },
	} {
		t.Run(name, func(t *testing.T) {
			var s spans
			root := s.add(step.Workflow, "", none, 0, 50)
			branch := s.agent("soil", root, 0, 10, "the request", "clay with gravel")
			change(branch, s.steps[2])
			s.agent("water", root, 0, 20, "the request", "a high water table")
			s.agent("report", root, 30, 40, "a high water table", "done")
			c := s.build()
			require.Equal(t, []string{"water sequence report", branch.Name + " sequence report"}, edges(c))
			assert.Equal(t, chain.ByBranch, c.Handoffs[1].Basis)
		})
	}
}

func TestLongerBranchJoinsWhereItWasAwaited(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 50)
	s.agent("soil", root, 0, 10, "the request", "clay with gravel")
	s.agent("water", root, 0, 12, "the request", "a high water table")
	s.agent("drains", root, 13, 20, "clay with gravel", "two land drains")
	s.agent("report", root, 30, 40, "a high water table", "done")
	assert.ElementsMatch(t, []string{"soil sequence drains", "water sequence report", "drains sequence report"}, edges(s.build()))
}

func TestEveryBranchOfAWideFanInIsLinked(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 50)
	for i := range 300 {
		s.agent("worker", root, 0, 10, fmt.Sprint("take plot ", i), fmt.Sprint("plot ", i, " is dry"))
	}
	s.agent("report", root, 30, 40, "plot 299 is dry", "done")
	assert.Len(t, s.build().Handoffs, 300)
}

func TestOnlookersAreNoBranches(t *testing.T) {
	for name, add := range map[string]func(s *spans, root *step.Step){
		"guardrail": func(s *spans, root *step.Step) { s.agent("Input guardrail", root, 0, 10, "the request", "it is safe") },
		"title writer": func(s *spans, root *step.Step) {
			s.agent("title_generator", root, 0, 10, "the request", "A wet garden")
		},
		"known by its prompt": func(s *spans, root *step.Step) {
			s.agent("labeller", root, 0, 10, "the request", "A wet garden")
			s.steps[len(s.steps)-1].Instructions = "Write a short title for this conversation."
		},
		"bare model call": func(s *spans, root *step.Step) { s.model(root, 0, 10, says("it is safe"), user("the request")) },
		"earlier step":    func(s *spans, root *step.Step) { s.agent("water", root, -20, -10, "another request", "a dry garden") },
	} {
		for _, given := range []string{"a high water table", "reworded on the way"} {
			var s spans
			root := s.add(step.Workflow, "", none, -20, 50)
			add(&s, root)
			s.agent("water", root, 0, 20, "the request", "a high water table")
			s.agent("report", root, 30, 40, given, "done")
			assert.Equal(t, []string{"water sequence report"}, edges(s.build()), name)
		}
	}
}

func TestPipelinesOfABatchAreNoBranches(t *testing.T) {
	var s spans
	root := s.add(step.Workflow, "", none, 0, 90)
	s.agent("reader", root, 0, 5, "letter zero", "nothing to answer")
	for i := range 3 {
		s.agent("reader", root, 0, 10+20*i, fmt.Sprint("letter ", i), fmt.Sprint("the gist of ", i))
		s.agent("writer", root, 11+20*i, 15+20*i, fmt.Sprint("the gist of ", i), fmt.Sprint("the reply to ", i))
		s.agent("sender", root, 16+20*i, 20+20*i, fmt.Sprint("the reply to ", i), "sent")
	}
	c := s.build()
	assert.Len(t, c.Handoffs, 6)
	for _, h := range c.Handoffs {
		assert.Equal(t, "content", h.Basis)
	}
}
