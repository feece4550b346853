package findingsconnector

import (
	"context"
	"path"
	"sync"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/connector"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/pipeline"

	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/record"
)

// findingsConnector copies the added spans of each batch into a queue that feeds one output.
type findingsConnector struct {
	queue exporter.Traces
	limit *delivery.ShutdownLimit
	clock clockwork.Clock

	mu sync.Mutex
	// hole is what the queue has refused since it last took a batch. The next one tells the ledger.
	hole record.Hole
}

func newConnector(ctx context.Context, set connector.Settings, cfg *Config, clock clockwork.Clock,
	signal pipeline.Signal, output consumer.ConsumeTracesFunc, options ...exporterhelper.Option,
) (connector.Traces, error) {
	limit := delivery.NewShutdownLimit(clock)
	queueSettings := exporter.Settings{
		// Each output needs an id of its own, which names its storage and its telemetry.
		ID:                component.NewIDWithName(set.ID.Type(), path.Join(set.ID.Name(), signal.String())),
		TelemetrySettings: set.TelemetrySettings,
		BuildInfo:         set.BuildInfo,
	}
	queue, err := exporterhelper.NewTraces(ctx, queueSettings, cfg, delivery.Bound(limit, output), append(options,
		exporterhelper.WithQueue(cfg.Queue),
		// No timeout: while an output is slow, its spans are better off in the queue than dropped.
		exporterhelper.WithTimeout(exporterhelper.TimeoutConfig{}),
	)...)
	if err != nil {
		return nil, err
	}
	return &findingsConnector{queue: queue, limit: limit, clock: clock}, nil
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
	added := record.AddedSpans(td)
	spans := added.SpanCount()
	if spans == 0 {
		return nil
	}
	record.Enclose(added) // The queue counts their bytes, and may be on disk.
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.hole.Spans > 0 {
		record.PutHole(added, c.hole)
	}
	if c.queue.ConsumeTraces(ctx, added) == nil {
		c.hole = record.Hole{}
	} else {
		c.hole.Widen("the findings connector's queue was full", spans, c.clock.Now())
	}
	return nil
}
