//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

func TestFieldLostOverA2A(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		flags  []string
		traces int
	}{
		"with trace context":    {flags: []string{"--faulty", "--propagate"}, traces: 1},
		"without trace context": {flags: []string{"--faulty"}, traces: 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			backend := startSink(t)
			c := startCollector(t, backend.forward())
			content := []string{"OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY"}
			c.runExample(content, append([]string{"strands", "-m", "clinic.with_a2a"}, tc.flags...)...)
			c.stop()

			chains := backend.chains()
			require.Len(t, chains, 1)
			assert.Equal(t, []string{"triage", "prescriber"}, chains[0].Agents)
			assert.Len(t, chains[0].TraceIDs, tc.traces)
			var flagged [][3]string
			for _, f := range chains[0].Findings {
				if f.Flagged() {
					flagged = append(flagged, [3]string{string(f.Kind), f.Field, f.Agent})
				}
			}
			assert.Equal(t, [][3]string{{string(record.DroppedField), "allergies", "triage"}}, flagged)
		})
	}
}
