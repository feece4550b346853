package doctor

import (
	"bytes"
	"net"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/input"
)

func readStrands(t *testing.T, run string, visit func(ptrace.Traces)) {
	path := "../../../testdata/traces/strands-py/" + run + ".otlp.jsonl.gz"
	require.NoError(t, input.ReadFiles(t.Context(), []string{path}, input.FileOptions{}, func(b input.Batch) error {
		visit(b.Traces)
		return nil
	}))
}

func TestABlindSpotIsPutOnItsServiceWithItsFix(t *testing.T) {
	e := New(engine.Options{})
	readStrands(t, "claims-clean", e.Traces)
	readStrands(t, "airline-clean-nocontent", e.Traces)
	d := e.Finish()
	require.Len(t, d.Services, 2)
	blind, seeing := d.Services[0], d.Services[1]

	assert.Equal(t, "airline-app", blind.Name)
	assert.Equal(t, [2]int{3, 0}, [2]int{blind.Handoffs, blind.Checked})
	require.Len(t, blind.Problems, 1)
	assert.Contains(t, blind.Problems[0].Fix, "OTEL_SPAN_EVENT_COUNT_LIMIT")

	assert.Empty(t, seeing.Problems)
	assert.Contains(t, d.String(), "  SDKs:   Strands Agents\n  agents: intake, recommender, summarizer\n")
	assert.Contains(t, d.String(), "1 blind spot; 2 of 5 handoffs can be checked (40%).\n")
}

func TestTrafficWithoutAgentsIsNotCalledHealthy(t *testing.T) {
	traces := ptrace.NewTraces()
	resource := traces.ResourceSpans().AppendEmpty()
	resource.Resource().Attributes().PutStr("service.name", "shop\x1b[2J")
	scope := resource.ScopeSpans().AppendEmpty()
	scope.Scope().SetName("home.made")
	scope.Spans().AppendEmpty()
	e := New(engine.Options{})
	e.Traces(traces)
	d := e.Finish()
	assert.Equal(t, []step.Blind{noAgents}, d.Problems)
	assert.Contains(t, d.String(), "scopes: home.made")
	assert.NotContains(t, d.String(), "\x1b")

	logs := plog.NewLogs()
	logs.ResourceLogs().AppendEmpty().ScopeLogs().AppendEmpty().LogRecords().AppendEmpty()
	e = New(engine.Options{})
	e.Logs(logs)
	assert.Equal(t, []step.Blind{noSpans}, e.Finish().Problems)
}

func TestListeningSeesWhatReadingDoes(t *testing.T) {
	live, saved := New(engine.Options{}), New(engine.Options{})
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	address := taken.Addr().String()
	_, err = input.Listen(t.Context(), live, "127.0.0.1:0", address, componenttest.NewNopTelemetrySettings())
	require.ErrorContains(t, err, address)
	require.NoError(t, taken.Close())

	stop, err := input.Listen(t.Context(), live, "127.0.0.1:0", address, componenttest.NewNopTelemetrySettings())
	require.NoError(t, err)
	readStrands(t, "claims-clean", func(traces ptrace.Traces) {
		saved.Traces(traces)
		body, err := new(ptrace.ProtoMarshaler).MarshalTraces(traces)
		require.NoError(t, err)
		response, err := http.Post("http://"+address+"/v1/traces", "application/x-protobuf", bytes.NewReader(body))
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
	})
	require.NoError(t, stop())
	d := live.Finish()
	assert.Equal(t, 2, d.Checked)
	assert.Equal(t, saved.Finish(), d)
}
