//go:build e2e

package e2e

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/receiver/otlpreceiver"
	"go.opentelemetry.io/collector/receiver/receivertest"

	"github.com/batondiff/batondiff/internal/record"
)

// sink is a backend that keeps what it gets: the stock OTLP receiver, over gRPC without TLS.
type sink struct {
	addr    string
	traces  consumertest.TracesSink
	logs    consumertest.LogsSink
	metrics consumertest.MetricsSink
	// gate, if set before listen, may delay or refuse each request of spans.
	gate func() error
}

func startSink(t *testing.T) *sink {
	t.Helper()
	s := &sink{addr: freeAddr(t)}
	s.listen(t)
	return s
}

func (s *sink) listen(t *testing.T) {
	t.Helper()
	factory := otlpreceiver.NewFactory()
	settings := receivertest.NewNopSettings(factory.Type())
	config := factory.CreateDefaultConfig()
	require.NoError(t, confmap.NewFromStringMap(map[string]any{"protocols::grpc::endpoint": s.addr}).Unmarshal(config))

	gated, err := consumer.NewTraces(func(ctx context.Context, td ptrace.Traces) error {
		if s.gate != nil {
			if err := s.gate(); err != nil {
				return err
			}
		}
		return s.traces.ConsumeTraces(ctx, td)
	})
	require.NoError(t, err)
	traces, err := factory.CreateTraces(t.Context(), settings, config, gated)
	require.NoError(t, err)
	logs, err := factory.CreateLogs(t.Context(), settings, config, &s.logs)
	require.NoError(t, err)
	metrics, err := factory.CreateMetrics(t.Context(), settings, config, &s.metrics)
	require.NoError(t, err)
	for _, receiver := range []component.Component{traces, logs, metrics} {
		require.NoError(t, receiver.Start(t.Context(), componenttest.NewNopHost()))
		t.Cleanup(func() { require.NoError(t, receiver.Shutdown(context.Background())) })
	}
}

// forward is the environment that makes the default configuration send everything here.
func (s *sink) forward() []string { return []string{"BATONDIFF_FORWARD=grpc://" + s.addr} }

// chains reads the analysis from the added spans that have arrived so far.
func (s *sink) chains() []record.Chain {
	var records []record.Record
	for _, td := range s.traces.AllTraces() {
		records = append(records, record.FromSpans(td)...)
	}
	return record.Fold(records)
}

// arrivals counts how often each of the user's spans, or each added span, has come.
func (s *sink) arrivals(added bool) map[string]int {
	counts := map[string]int{}
	for _, td := range s.traces.AllTraces() {
		for _, resource := range td.ResourceSpans().All() {
			for _, scope := range resource.ScopeSpans().All() {
				for _, span := range scope.Spans().All() {
					if record.IsAdded(scope.Scope()) == added {
						counts[span.TraceID().String()+span.SpanID().String()]++
					}
				}
			}
		}
	}
	return counts
}

// awaitSpans waits for n different spans of the user's.
func (s *sink) awaitSpans(t *testing.T, n int) {
	t.Helper()
	require.Eventually(t, func() bool { return s.traces.SpanCount() >= n && len(s.arrivals(false)) == n }, patience, poll)
}

// repeats counts the spans that came again.
func (s *sink) repeats() int {
	return s.traces.SpanCount() - len(s.arrivals(false)) - len(s.arrivals(true))
}
