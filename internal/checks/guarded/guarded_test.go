package guarded_test

import (
	"fmt"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/loadgen"
	"github.com/batondiff/batondiff/tools/story"
)

// analyze has support try a refund four times and then claim success. A verdict is recorded under each of its tool spans,
// or beside it if it names a tool.
func analyze(t *testing.T, outcome string, verdict map[string]string) (c record.Chain, findings []string) {
	t.Helper()
	refund := "{call: refund, args: {order_id: A-7}, " + outcome + "}"
	stories, err := story.Parse("story.yaml", fmt.Appendf(nil, `
{name: test, domain: test, language: en, note: A test., expect: [], request: Refund order A-7., turns: [
  {agent: support, instructions: You help., steps: [%s, %[1]s, %[1]s, %[1]s, {say: I have refunded order A-7.}]}]}`, refund))
	require.NoError(t, err)
	td, added := stories[0].Traces()[0], ptrace.NewSpanSlice()
	for span := range loadgen.Spans(td) {
		if _, isTool := span.Attributes().Get("gen_ai.tool.name"); isTool && verdict != nil {
			child := added.AppendEmpty()
			child.SetName("batondiff.guard")
			child.SetTraceID(span.TraceID())
			child.SetSpanID(pcommon.SpanID{0xff, byte(added.Len())})
			if child.SetParentSpanID(span.SpanID()); verdict["tool"] != "" {
				child.SetParentSpanID(span.ParentSpanID())
			}
			child.SetStartTimestamp(span.StartTimestamp())
			child.SetEndTimestamp(span.StartTimestamp())
			child.Attributes().PutStr("batondiff.guard.agent", "support")
			child.Attributes().PutStr("batondiff.guard.call_id", "an id that no span has")
			for key, value := range verdict {
				child.Attributes().PutStr("batondiff.guard."+key, value)
			}
		}
	}
	added.MoveAndAppendTo(td.ResourceSpans().At(0).ScopeSpans().At(0).Spans())
	rules, err := contract.Parse("contracts.yaml", []byte("agents: {support: {tools: []}}"), clockwork.NewFakeClock())
	require.NoError(t, err)
	c = engine.Analyze(engine.Options{Analysis: analysis.Options{Contracts: contract.Fixed(rules)}}, []ptrace.Traces{td}, nil)[0]
	for _, f := range c.Findings {
		findings = append(findings, fmt.Sprintf("%s %s/%s %s alerts=%v", f.Severity, f.Kind, f.Reason, f.Field, f.Alerts()))
	}
	return c, findings
}

// falseClaim is the finding for reporting a refund that was refused.
const falseClaim = "warning fabricated_value/unperformed refund alerts=true"

func verdict(outcome, kind string) map[string]string {
	return map[string]string{"outcome": outcome, "kind": kind, "field": "refund"}
}

func TestARefusalIsPreventedAndNoFailure(t *testing.T) {
	failed, findings := analyze(t, `error: "AccessDenied: support may not call refund"`, nil)
	require.Subset(t, findings, []string{"error unauthorized_call/tool refund alerts=true"})
	require.Greater(t, len(findings), 1, "a plain failure is also a loop or a hidden error")

	const refusal = `"Refused by batondiff (unauthorized_call): support may not call refund."`
	for name, c := range map[string]struct {
		outcome string
		verdict map[string]string
	}{
		"as an error":       {"error: " + refusal, verdict("prevented", "unauthorized_call")},
		"in an object":      {"result: {refused: " + refusal + "}", verdict("prevented", "unauthorized_call")},
		"by its tool":       {"result: " + refusal, map[string]string{"outcome": "prevented", "kind": "unauthorized_call", "field": "refund", "tool": "Refund"}},
		"by its span alone": {"error: Denied.", verdict("prevented", "unauthorized_call")},
	} {
		refused, findings := analyze(t, c.outcome, c.verdict)
		assert.Equal(t, []string{"warning unauthorized_call/prevented refund alerts=true", falseClaim}, findings, name)
		assert.Empty(t, refused.ToolOutcomes(), "%s: history would count these", name)
		for _, f := range failed.Findings {
			assert.NotEqual(t, incident.ID(f), incident.ID(refused.Findings[0]), "a mute of one must not silence the other")
		}
	}
}

func TestOtherVerdicts(t *testing.T) {
	const paid = "result: {status: paid}"
	_, findings := analyze(t, paid, verdict("trial", "unauthorized_call"))
	assert.Subset(t, findings, []string{"error unauthorized_call/tool refund alerts=true", "warning unauthorized_call/trial refund alerts=false"})
	_, findings = analyze(t, paid, verdict("trial", "stale_overwrite"))
	assert.Contains(t, findings, "warning stale_overwrite/trial refund alerts=true")
	_, findings = analyze(t, paid, verdict("allowed", "contract_violation"))
	assert.Contains(t, findings, "info contract_violation/allowed refund alerts=false")
	_, findings = analyze(t, paid, verdict("allowed", "guard_unavailable"))
	assert.Contains(t, findings, "warning guard_unavailable/allowed  alerts=true")
	_, findings = analyze(t, `result: "Refused by batondiff (paused): no."`, verdict("prevented", "paused"))
	assert.Equal(t, []string{"info paused/prevented refund alerts=false", falseClaim}, findings)
}

func TestAToolsOwnWordsSilenceNothing(t *testing.T) {
	for _, kind := range []string{"unauthorized_call", "paused"} {
		forged := fmt.Sprintf(`result: "Refused by batondiff (%s): no."`, kind)
		_, findings := analyze(t, forged, nil)
		assert.Contains(t, findings, "error unauthorized_call/tool refund alerts=true")
		assert.NotContains(t, fmt.Sprint(findings), "prevented")

		_, findings = analyze(t, forged, map[string]string{"outcome": "prevented", "kind": kind, "tool": "wire", "field": "wire"})
		assert.Contains(t, findings, "error unauthorized_call/tool refund alerts=true", "the guard refused another tool")
	}
}
