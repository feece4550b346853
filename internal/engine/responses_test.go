package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/record"
)

func TestAConversationThatItsProviderKeepsGoesOnInTheNextTrace(t *testing.T) {
	turn := func(n int, tenant, given, previous, id string) spans {
		s := newScript(n)
		s.tenant = tenant
		run := s.agentOf("nurse", s.chat(given, "Noted."), s.tool("place_order", `{"patient_id":"P-20417"}`, "accepted"))()
		spanOf(run[0]).Attributes().PutStr("gen_ai.response.id", id)
		spanOf(run[0]).Attributes().PutStr("gen_ai.request.previous_response.id", previous)
		return run
	}
	for name, tc := range map[string]struct {
		tenant string
		pause  time.Duration
		known  bool
	}{
		"while it is held":  {"a", time.Minute, true},
		"once it is gone":   {"a", time.Hour, false},
		"of another tenant": {"b", time.Minute, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(Options{TenantAttribute: "tenant.id"})
			r.send(turn(0, "a", "Patient P-20417 has a fever.", "", "resp_1"))
			r.send(turn(1, "a", "Is there more to do?", "resp_1", "resp_2"))
			r.wait(tc.pause)
			r.send(turn(2, tc.tenant, "Yes, go ahead.", "resp_2", "resp_3"))
			chains := record.Fold(r.wait(time.Minute))
			require.Len(t, chains, 1)
			assert.False(t, chains[0].Flagged, "the patient's id was not invented")
			assert.Equal(t, tc.known, chains[0].FullyChecked())
			r.wait(time.Hour)
			assert.Empty(t, r.responses.traces)
		})
	}
}

func TestAnEvaluationFindsItsTraceByTheResponseAlone(t *testing.T) {
	run, logs := readRun(t, "../../testdata/sdks/modes/syn-eval-response-id-only.otlp.jsonl.gz")
	for _, first := range []bool{true, false} {
		r := newRig(Options{})
		if !first {
			r.send(run)
			r.wait(time.Minute)
		}
		for _, ld := range logs {
			r.Add(assemble.TakeLogs(r.opts.Reader, ld), r.now)
		}
		r.send(run)
		chains := r.finish()
		require.Len(t, chains, 1)
		require.Len(t, chains[0].Scores, 1)
		assert.Equal(t, "prescriber", chains[0].Scores[0].Agent)
	}
}
