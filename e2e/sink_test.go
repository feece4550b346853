//go:build e2e

package e2e

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/receiver/otlpreceiver"
	"go.opentelemetry.io/collector/receiver/receivertest"

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/record"
)

// sink is a backend that keeps what it gets: the stock OTLP receiver, over gRPC without TLS.
type sink struct {
	addr    string
	traces  consumertest.TracesSink
	logs    consumertest.LogsSink
	metrics consumertest.MetricsSink
}

func startSink(t *testing.T) *sink {
	t.Helper()
	s := &sink{addr: freeAddr(t)}
	factory := otlpreceiver.NewFactory()
	settings := receivertest.NewNopSettings(factory.Type())
	config := factory.CreateDefaultConfig()
	require.NoError(t, confmap.NewFromStringMap(map[string]any{"protocols::grpc::endpoint": s.addr}).Unmarshal(config))

	traces, err := factory.CreateTraces(t.Context(), settings, config, &s.traces)
	require.NoError(t, err)
	logs, err := factory.CreateLogs(t.Context(), settings, config, &s.logs)
	require.NoError(t, err)
	metrics, err := factory.CreateMetrics(t.Context(), settings, config, &s.metrics)
	require.NoError(t, err)
	for _, receiver := range []component.Component{traces, logs, metrics} {
		require.NoError(t, receiver.Start(t.Context(), componenttest.NewNopHost()))
		t.Cleanup(func() { require.NoError(t, receiver.Shutdown(context.Background())) })
	}
	return s
}

// forward is the environment that makes the default configuration send everything here.
func (s *sink) forward() []string { return []string{"BATONDIFF_FORWARD=grpc://" + s.addr} }

// chains reads the analysis from the added spans that have arrived so far.
func (s *sink) chains() []record.Chain {
	var records []record.Record
	for _, td := range s.traces.AllTraces() {
		records = append(records, emit.Records(td)...)
	}
	return record.Fold(records)
}
