package loadgen

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

func TestASpanIsHeldUntilItHasEndedAndItsProcessExportsAgain(t *testing.T) {
	running, td := map[int]ptrace.Traces{}, Reviews(1)(1)
	var start pcommon.Timestamp
	for span := range Spans(td) {
		start = span.StartTimestamp() // The root comes last.
	}
	var sent []int
	for now := start.AsTime(); len(sent) < 3; td = ptrace.NewTraces() {
		now = now.Add(BatchDelay)
		holdRunning(td, running, 0, now)
		sent = append(sent, td.SpanCount())

		other := ptrace.NewTraces()
		holdRunning(other, running, 1, now.Add(time.Hour))
		require.Zero(t, other.SpanCount())
	}
	assert.Equal(t, []int{4, 4, 3}, sent)
	assert.Empty(t, running)
}
