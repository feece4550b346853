package input

import (
	"bytes"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/pdata/ptrace/ptraceotlp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

func requestOf(span string) ptraceotlp.ExportRequest {
	td := ptrace.NewTraces()
	td.ResourceSpans().AppendEmpty().ScopeSpans().AppendEmpty().Spans().AppendEmpty().SetName(span)
	return ptraceotlp.NewExportRequestFromTraces(td)
}

func TestOnePortTakesBothProtocols(t *testing.T) {
	var sent strings.Builder
	address, stop, err := OnePort(t.Context(), &recorder{out: &sent}, componenttest.NewNopTelemetrySettings())
	require.NoError(t, err)

	idle, err := net.Dial("tcp", address)
	require.NoError(t, err)
	defer idle.Close()

	conn, err := grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()))
	require.NoError(t, err)
	defer conn.Close()
	_, err = ptraceotlp.NewGRPCClient(conn).Export(t.Context(), requestOf("by gRPC"))
	require.NoError(t, err)

	body, err := requestOf("by HTTP").MarshalProto()
	require.NoError(t, err)
	response, err := http.Post("http://"+address+"/v1/traces", "application/x-protobuf", bytes.NewReader(body))
	require.NoError(t, err)
	response.Body.Close()

	require.NoError(t, stop(), "connections that are still open do not hold it up")
	assert.Regexp(t, `^.*"by gRPC".*\n.*"by HTTP".*\n$`, sent.String())
}

func TestACommandSendsNothingToTheUsersBackend(t *testing.T) {
	t.Setenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "https://backend.invalid")
	t.Setenv("OTEL_EXPORTER_OTLP_HEADERS", "key=backend")
	t.Setenv("OTEL_EXPORTER_OTLP_PROTOCOL", "grpc")
	t.Setenv("OTEL_TRACES_SAMPLER", "always_off")
	var output strings.Builder
	command := Command{Args: []string{"sh", "-c", "env | grep ^OTEL_"}, Output: &output}
	result, err := Run(t.Context(), command, new(bytes.Buffer), componenttest.NewNopTelemetrySettings())
	require.NoError(t, err)
	assert.Zero(t, result)
	assert.NotContains(t, output.String(), "backend")
	for _, want := range []string{"OTLP_ENDPOINT=http://127.0.0.1:", "OTLP_PROTOCOL=grpc", "SAMPLER=always_on"} {
		assert.Contains(t, output.String(), want)
	}
}
