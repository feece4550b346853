package findingsconnector

import (
	"context"
	"path"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/connector"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/pipeline"

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/patience"
)

// findingsConnector copies the added spans of each batch into a queue that feeds one output.
type findingsConnector struct {
	queue exporter.Traces
	limit *patience.Limit
}

func newConnector(ctx context.Context, set connector.Settings, cfg *Config, clock clockwork.Clock,
	signal pipeline.Signal, output consumer.ConsumeTracesFunc, options ...exporterhelper.Option,
) (connector.Traces, error) {
	limit := patience.NewLimit(clock)
	queueSettings := exporter.Settings{
		// Each output needs an id of its own, which names its storage and its telemetry.
		ID:                component.NewIDWithName(set.ID.Type(), path.Join(set.ID.Name(), signal.String())),
		TelemetrySettings: set.TelemetrySettings,
		BuildInfo:         set.BuildInfo,
	}
	queue, err := exporterhelper.NewTraces(ctx, queueSettings, cfg, patience.Bound(limit, output), append(options,
		exporterhelper.WithQueue(cfg.Queue),
		// No timeout: while an output is slow, its spans are better off in the queue than dropped.
		exporterhelper.WithTimeout(exporterhelper.TimeoutConfig{}),
	)...)
	if err != nil {
		return nil, err
	}
	return &findingsConnector{queue: queue, limit: limit}, nil
}

func (c *findingsConnector) Start(ctx context.Context, host component.Host) error {
	return c.queue.Start(ctx, host)
}

func (c *findingsConnector) Shutdown(ctx context.Context) error {
	return c.limit.Shutdown(ctx, c.queue.Shutdown)
}

func (*findingsConnector) Capabilities() consumer.Capabilities { return consumer.Capabilities{} }

// ConsumeTraces never fails, because the sender would resend the user's spans along with ours.
// The queue logs and counts what it refuses.
func (c *findingsConnector) ConsumeTraces(ctx context.Context, td ptrace.Traces) error {
	if added := emit.Added(td); added.SpanCount() > 0 {
		_ = c.queue.ConsumeTraces(ctx, added)
	}
	return nil
}
