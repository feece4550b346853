package chain_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
)

// shapes are runs of about n spans, each of which tempts a quadratic search.
var shapes = map[string]func(s *spans, n int){
	"pipeline": func(s *spans, n int) {
		root := s.add(step.Workflow, "", none, 0, n)
		for i := range n / 2 {
			s.agent(fmt.Sprint("agent", i%7), root, i, i+1, fmt.Sprint("answer number ", i), fmt.Sprint("answer number ", i+1))
		}
	},
	"two parallel waves": func(s *spans, n int) {
		root := s.add(step.Workflow, "", none, 0, n)
		for i := range n / 2 {
			s.agent(fmt.Sprint("agent", i), root, i%2*10, i%2*10+9, "the same task", "the same answer")
		}
	},
	"nested agents": func(s *spans, n int) {
		parent := none
		for i := range n / 2 {
			parent = s.agent(fmt.Sprint("agent", i%2), parent, i, n, "a task", "an answer")
		}
	},
	"nested under one name": func(s *spans, n int) {
		parent := none
		for i := range n / 2 {
			parent = s.agent("agent", parent, i, n, "a task", "an answer")
		}
	},
	"nested wrappers": func(s *spans, n int) {
		parent := s.add(step.Tool, "run", none, 0, n)
		for i := range n / 3 {
			parent = s.add(step.Agent, "wrapper", parent, i, n)
			s.agent(fmt.Sprint("agent", i%2), parent, i, i+1, "a task", "an answer")
		}
	},
	"one long turn": func(s *spans, n int) {
		agent := s.add(step.Agent, "agent", none, 0, n)
		for i := range n / 2 {
			s.model(agent, 2*i, 2*i+1, calls("get", fmt.Sprint(i)), user("go"), returns(fmt.Sprint(i-1))).Instructions = fmt.Sprint("It is now ", i)
			s.tool(agent, 2*i+1, 2*i+2, "get", fmt.Sprint(i), fmt.Sprint(i))
		}
	},
	"many delegates": func(s *spans, n int) {
		agent := s.agent("lead", none, 0, n, "go", "done")
		for i := range n / 3 {
			s.agent("worker", s.tool(agent, i+1, i+2, "ask", fmt.Sprint(i), "ok"), i+1, i+2, fmt.Sprint(i), "ok")
		}
	},
	"flat": func(s *spans, n int) {
		root := s.add(step.Plain, "", none, 0, n)
		for i := range n / 2 {
			s.model(root, 2*i, 2*i+1, calls("get", "{}"), user(fmt.Sprint(i))).Instructions = fmt.Sprint("prompt ", i)
			s.tool(root, 2*i+1, 2*i+2, "get", "{}", fmt.Sprint(i))
		}
	},
	"orphans": func(s *spans, n int) {
		s.add(step.Agent, "agent", none, 0, n)
		for i := range n {
			s.model(none, i, i+1, says("x"), user("y")).Parent = pcommon.SpanID{1, byte(i >> 16), byte(i >> 8), byte(i)}
		}
	},
}

// BenchmarkBuild shows near-linear time: ns/span should hardly differ between the sizes.
func BenchmarkBuild(b *testing.B) {
	for name, shape := range shapes {
		for _, n := range []int{1000, 10000} {
			var s spans
			shape(&s, n)
			steps := s.values()
			b.Run(fmt.Sprintf("%s/%d", name, n), func(b *testing.B) {
				for b.Loop() {
					chain.Build(steps, nil, nil)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(steps)), "ns/span")
			})
		}
	}
}

func TestLargeRuns(t *testing.T) {
	for name, shape := range shapes {
		t.Run(name, func(t *testing.T) {
			var s spans
			shape(&s, 3000)
			c := s.build()
			requireSound(t, c)
			assert.LessOrEqual(t, len(c.Handoffs), 4*len(s.steps))
		})
	}
}

// requireSound checks what every reader of a chain relies on.
func requireSound(t *testing.T, c *chain.Chain) {
	place := map[*chain.Turn]int{}
	for i, turn := range c.Turns {
		require.NotEmpty(t, turn.Agent)
		if _, earlier := place[turn.Caller]; turn.Caller != nil && !earlier {
			t.Fatalf("%s stands before its caller", turn.Agent)
		}
		place[turn] = i
		if slices.ContainsFunc(turn.Entries, func(e chain.Entry) bool {
			return (e.Kind == chain.Called || e.Kind == chain.Returned) != (e.Call != nil)
		}) {
			t.Fatalf("%s has an entry whose kind and call disagree", turn.Agent)
		}
	}
	for _, h := range c.Handoffs {
		_, from := place[h.From]
		_, to := place[h.To]
		require.True(t, from && to && h.From != h.To && len(h.Had) <= len(h.From.Entries), "%s by %s", h.Kind, h.Basis)
	}
	for _, e := range c.Evaluations {
		_, listed := place[e.Turn]
		require.True(t, listed || e.Turn == nil)
	}
}

func FuzzBuild(f *testing.F) {
	f.Add([]byte{2, 1, 0, 0, 9, 1, 3, 2, 1, 1, 2, 3, 4, 3, 1, 3, 4, 5})
	f.Add([]byte{2, 1, 2, 0, 9, 1, 2, 2, 1, 9, 0, 2, 3, 3, 3, 0, 0, 3})
	f.Add([]byte{3, 0, 0, 5, 1, 7, 4, 0, 0, 0, 0, 7, 0x82, 1, 0, 3, 4, 200})
	f.Fuzz(buildFromBytes)
}

func TestRandomForests(t *testing.T) {
	source := rand.NewChaCha8([32]byte{})
	for i := range 3000 {
		data := make([]byte, 6*(1+i%24))
		_, _ = source.Read(data)
		buildFromBytes(t, data)
	}
}

// buildFromBytes makes a span of every six bytes: any kind, parent and times, with circles and zero ids among them.
func buildFromBytes(t *testing.T, data []byte) {
	var s spans
	var joins []chain.Join
	replies := []*step.Message{says("a long answer"), calls("get", "{}"), calls("transfer_to_b", "{}"), returns("a long answer")}
	for b := range slices.Chunk(data[:len(data)/6*6], 6) {
		s.trace = b[0] >> 7
		st := s.add(step.Kind(b[0]&7%7), []string{"", "a", "b", "get"}[b[5]&3], none, int(b[3]), int(b[4]))
		st.Ref.Span, st.Parent, st.Remote = pcommon.SpanID{b[1] & 15}, pcommon.SpanID{b[2] & 15}, b[0]&8 != 0
		st.Evaluations = []step.Evaluation{{Name: "score"}}
		if b[0]&16 == 0 {
			st.Input, st.Output = []*step.Message{user("a long answer"), replies[b[5]>>2&3]}, []*step.Message{replies[b[5]>>4&3]}
		}
		if b[5]&128 != 0 {
			joins = append(joins, chain.Join{From: s.steps[int(b[2]>>4)%len(s.steps)].Ref, To: st.Ref, Basis: "link"})
		}
	}
	if c := s.build(joins...); c != nil {
		requireSound(t, c)
	}
}
