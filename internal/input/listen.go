package input

import (
	"context"
	"errors"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/pmetric"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/receiver"
	"go.opentelemetry.io/collector/receiver/otlpreceiver"
)

const maxRequestMiB = 64

// Sink is called from several goroutines.
type Sink interface {
	Traces(ptrace.Traces)
	Logs(plog.Logs)
}

// Listen gives a sink what arrives at two addresses, until stop is called. Metrics are accepted and dropped.
func Listen(ctx context.Context, sink Sink, grpc, http string, telemetry component.TelemetrySettings) (stop func() error, err error) {
	factory := otlpreceiver.NewFactory()
	cfg := factory.CreateDefaultConfig()
	err = confmap.NewFromStringMap(map[string]any{
		"protocols::grpc": map[string]any{"endpoint": grpc, "max_recv_msg_size_mib": maxRequestMiB},
		"protocols::http": map[string]any{"endpoint": http, "max_request_body_size": maxRequestMiB << 20},
	}).Unmarshal(cfg)
	if err != nil {
		return nil, err
	}

	// The constructors of consumers fail only for a nil function.
	traces, _ := consumer.NewTraces(func(_ context.Context, td ptrace.Traces) error { sink.Traces(td); return nil })
	logs, _ := consumer.NewLogs(func(_ context.Context, ld plog.Logs) error { sink.Logs(ld); return nil })
	metrics, _ := consumer.NewMetrics(func(context.Context, pmetric.Metrics) error { return nil })

	// The three signals share one receiver, because they share cfg.
	set := receiver.Settings{ID: component.NewID(factory.Type()), TelemetrySettings: telemetry}
	otlp, tracesErr := factory.CreateTraces(ctx, set, cfg, traces)
	_, logsErr := factory.CreateLogs(ctx, set, cfg, logs)
	_, metricsErr := factory.CreateMetrics(ctx, set, cfg, metrics)
	if err := errors.Join(tracesErr, logsErr, metricsErr); err != nil {
		return nil, err
	}
	stop = func() error { return otlp.Shutdown(context.WithoutCancel(ctx)) }
	if err := otlp.Start(ctx, noExtensions{}); err != nil {
		return nil, errors.Join(err, stop())
	}
	return stop, nil
}

type noExtensions struct{}

func (noExtensions) GetExtensions() map[component.ID]component.Component { return nil }
