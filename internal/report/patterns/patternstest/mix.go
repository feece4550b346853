// Package patternstest makes the traces of a help desk, healthy or with three planted causes of bad runs.
package patternstest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/tools/story"
)

// desks are the specialists, each with its tool and the kinds of request that belong to it.
var desks = []struct {
	agent, tool string
	requests    []string
}{
	{"billing", "send_invoice", []string{"Where is my invoice?", "My invoice looks odd.", "I would like a refund.", "Can I have a refund for last month?"}},
	{"shipping", "track_parcel", []string{"Where is my parcel?", "My parcel seems late.", "When will the courier come?"}},
	{"sales", "list_plans", []string{"Which plan suits a small team?", "I would like an upgrade.", "Is there a yearly plan?"}},
}

var greetings = []string{"", "Hello. ", "Good morning. ", "Sorry to bother you. ", "Quick question. "}

const storyFormat = `{name: run-%d-%d, domain: desk, language: en, request: %q, expect: [], turns: [
 {agent: triage, instructions: %q, steps: [{call: get_customer, result: %s}, {say: %q}]},
 {agent: %s, instructions: "You serve the customer at your desk. Mind the support_tier.", sees: [request, previous], steps: [{call: %s, %s}, {say: %q}]}]}
`

// Mix returns n seeded traces. An evaluator fails 3 in 100 of them at random, and triage has two prompt versions.
// With planted, version v2 mostly drops support_tier, track_parcel is at times denied, and refunds often go to sales.
func Mix(t testing.TB, seed uint64, n int, planted bool) []ptrace.Traces {
	random := rand.New(rand.NewPCG(seed, 0))
	chance := func(p float64) bool { return random.Float64() < p }
	var traces []ptrace.Traces
	for i := range n {
		desk := desks[random.IntN(len(desks))]
		request := greetings[random.IntN(len(greetings))] + desk.requests[random.IntN(len(desk.requests))]
		poor, version := chance(0.03), "v1"
		customer := fmt.Sprintf(`{"support_tier": %q}`, []string{"gold", "silver", "bronze"}[random.IntN(3)])
		note, result, answer := customer, `result: {found: "one entry"}`, "I found one entry for you."
		if chance(0.1) {
			if version = "v2"; planted && chance(0.7) {
				note = "A customer needs help."
			}
		}
		switch {
		case planted && desk.agent == "shipping" && chance(0.15):
			result, answer, poor = `error: "PermissionError: access denied"`, "Sorry, the lookup failed, so I cannot tell.", chance(0.9)
		case planted && strings.Contains(request, "refund") && chance(0.3):
			desk, poor = desks[2], chance(0.85)
		}
		stories, err := story.Parse("mix", fmt.Appendf(nil, storyFormat,
			seed, i, request, "You pass the customer to the right desk.", customer, note, desk.agent, desk.tool, result, answer))
		require.NoError(t, err)
		td := stories[0].Traces()[0]
		annotate(td, version, poor)
		traces = append(traces, td)
	}
	return traces
}

// annotate declares the prompt version of triage, and scores the run on its root span.
func annotate(td ptrace.Traces, version string, poor bool) {
	for _, span := range td.ResourceSpans().At(0).ScopeSpans().At(0).Spans().All() {
		if span.Name() == "invoke_agent triage" {
			span.Attributes().PutStr("gen_ai.prompt.version", version)
		}
		if span.ParentSpanID().IsEmpty() {
			event := span.Events().AppendEmpty()
			event.SetName("gen_ai.evaluation.result")
			event.Attributes().PutStr("gen_ai.evaluation.name", "helpfulness")
			event.Attributes().PutDouble("gen_ai.evaluation.score.value", map[bool]float64{true: 0.2, false: 0.9}[poor])
		}
	}
}
