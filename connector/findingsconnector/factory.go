package findingsconnector

import (
	"context"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/config/configoptional"
	"go.opentelemetry.io/collector/connector"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/pipeline"

	"github.com/batondiff/batondiff/connector/findingsconnector/internal/metadata"
	"github.com/batondiff/batondiff/internal/record"
)

// NewFactory returns the factory of the findings connector.
func NewFactory() connector.Factory { return newFactory(clockwork.NewRealClock()) }

func newFactory(clock clockwork.Clock) connector.Factory {
	f := factory{clock}
	return connector.NewFactory(metadata.Type, createDefaultConfig,
		connector.WithTracesToTraces(f.createTraces, metadata.TracesToTracesStability),
		connector.WithTracesToLogs(f.createLogs, metadata.TracesToLogsStability),
		connector.WithTracesToMetrics(f.createMetrics, metadata.TracesToMetricsStability),
	)
}

func createDefaultConfig() component.Config {
	queue := exporterhelper.NewDefaultQueueConfig()
	// One consumer keeps the order. The size is in bytes because records vary a hundredfold.
	queue.NumConsumers, queue.Sizer, queue.QueueSize = 1, exporterhelper.RequestSizerTypeBytes, 64<<20
	return &Config{
		Metrics: MetricsConfig{Interval: 15 * time.Second, MaxSeries: 2000},
		Queue:   configoptional.Some(queue),
	}
}

type factory struct{ clock clockwork.Clock }

func (f factory) createTraces(ctx context.Context, set connector.Settings, cfg component.Config, next consumer.Traces) (connector.Traces, error) {
	c := cfg.(*Config)
	return newConnector(ctx, set, c, f.clock, pipeline.SignalTraces, func(ctx context.Context, td ptrace.Traces) error {
		if !c.Traces.IncludeValues {
			td = record.Withheld(td)
		}
		return next.ConsumeTraces(ctx, td)
	})
}

func (f factory) createLogs(ctx context.Context, set connector.Settings, cfg component.Config, next consumer.Logs) (connector.Traces, error) {
	c := cfg.(*Config)
	out := newLogsOutput(set.ID, c.Logs, f.clock, next)
	return newConnector(ctx, set, c, f.clock, pipeline.SignalLogs, out.consume,
		exporterhelper.WithStart(out.start), exporterhelper.WithShutdown(out.shutdown))
}

func (f factory) createMetrics(ctx context.Context, set connector.Settings, cfg component.Config, next consumer.Metrics) (connector.Traces, error) {
	c := cfg.(*Config)
	out := newMetricsOutput(c.Metrics, set.TelemetrySettings, f.clock, next)
	return newConnector(ctx, set, c, f.clock, pipeline.SignalMetrics, out.consume,
		exporterhelper.WithStart(out.start), exporterhelper.WithShutdown(out.shutdown))
}
