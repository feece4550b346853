//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/batondiff/batondiff/tools/loadgen"
)

// jaeger is a real Jaeger with an in-memory store.
type jaeger struct {
	otlpAddr, queryAddr string
}

func startJaeger(t *testing.T) jaeger {
	t.Helper()
	path, err := exec.LookPath("jaeger")
	require.NoError(t, err, `put Jaeger on PATH: PATH="$(.ci/install):$PATH"`)
	j := jaeger{otlpAddr: freeAddr(t), queryAddr: freeAddr(t)}
	config := writeTemp(t, "jaeger.yaml", fmt.Sprintf(`
receivers:
  otlp: {protocols: {grpc: {endpoint: %q}}}
exporters:
  jaeger_storage_exporter: {trace_storage: memory}
extensions:
  jaeger_storage: {backends: {memory: {memory: {max_traces: 1000}}}}
  jaeger_query: {storage: {traces: memory}, http: {endpoint: %q}, grpc: {endpoint: %q}}
service:
  extensions: [jaeger_storage, jaeger_query]
  telemetry: {metrics: {level: none}, logs: {level: warn}}
  pipelines:
    traces: {receivers: [otlp], exporters: [jaeger_storage_exporter]}
`, j.otlpAddr, freeAddr(t), j.queryAddr))
	cmd := exec.Command(path, "--config", config)
	// Jaeger would otherwise export traces of its own queries to port 4317.
	cmd.Env = append(cmd.Environ(), "OTEL_TRACES_SAMPLER=always_off")
	startProcess(t, cmd, j.otlpAddr, j.queryAddr)
	return j
}

func (j jaeger) forward() []string { return []string{"BATONDIFF_FORWARD=grpc://" + j.otlpAddr} }

// jaegerQuery is what the search form of Jaeger's UI asks for.
type jaegerQuery struct {
	service, operation string
	tags               map[string]string
}

// encode writes a FindTracesRequest, whose Go types Jaeger keeps in an internal package.
func (q jaegerQuery) encode() []byte {
	field := func(b []byte, number protowire.Number, value []byte) []byte {
		return protowire.AppendBytes(protowire.AppendTag(b, number, protowire.BytesType), value)
	}
	integer := func(b []byte, number protowire.Number, value int64) []byte {
		return protowire.AppendVarint(protowire.AppendTag(b, number, protowire.VarintType), uint64(value))
	}
	const service, operation, attributes, earliest, latest, depth = 1, 2, 3, 4, 5, 8
	b := field(field(nil, service, []byte(q.service)), operation, []byte(q.operation))
	for key, value := range q.tags {
		b = field(b, attributes, field(field(nil, 1, []byte(key)), 2, []byte(value)))
	}
	b = field(field(b, earliest, integer(nil, 1, 1)), latest, integer(nil, 1, time.Now().AddDate(10, 0, 0).Unix()))
	return field(nil, 1, integer(b, depth, 100))
}

// search uses API v3 over gRPC, since this version's HTTP gateway ignores tags. It gives the spans by trace.
func (j jaeger) search(t require.TestingT, query jaegerQuery) map[pcommon.TraceID][]ptrace.Span {
	conn, err := grpc.NewClient(j.queryAddr, grpc.WithTransportCredentials(insecure.NewCredentials()))
	require.NoError(t, err)
	defer conn.Close()
	stream, err := conn.NewStream(context.Background(), &grpc.StreamDesc{ServerStreams: true}, "/jaeger.api_v3.QueryService/FindTraces")
	require.NoError(t, err)
	// An empty message carries any other as its unknown fields.
	var message emptypb.Empty
	message.ProtoReflect().SetUnknown(query.encode())
	require.NoError(t, errors.Join(stream.SendMsg(&message), stream.CloseSend()))
	found := map[pcommon.TraceID][]ptrace.Span{}
	for {
		err := stream.RecvMsg(&message)
		if errors.Is(err, io.EOF) {
			return found
		}
		require.NoError(t, err)
		traces, err := new(ptrace.ProtoUnmarshaler).UnmarshalTraces(message.ProtoReflect().GetUnknown())
		require.NoError(t, err)
		for span := range loadgen.Spans(traces) {
			found[span.TraceID()] = append(found[span.TraceID()], span)
		}
	}
}
