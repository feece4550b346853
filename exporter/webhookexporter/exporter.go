package webhookexporter

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/patience"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/resent"
)

// tick is how often groups are looked at while no spans arrive.
const tick = time.Second

// webhookExporter groups the findings that alert, and queues a message whenever a group is due.
type webhookExporter struct {
	cfg    *Config
	logger *zap.Logger
	clock  clockwork.Clock
	queue  exporter.Logs
	limit  *patience.Limit
	resent *resent.Filter

	stop    context.CancelFunc
	ticking sync.WaitGroup

	mu     sync.Mutex
	groups groups
}

func newExporter(ctx context.Context, set exporter.Settings, cfg *Config, clock clockwork.Clock) (exporter.Traces, error) {
	limit := patience.NewLimit(clock)
	s := &sender{cfg: cfg, telemetry: set.TelemetrySettings, clock: clock}
	queue, err := exporterhelper.NewLogs(ctx, set, cfg, patience.Bound(limit, s.push),
		exporterhelper.WithStart(s.start),
		exporterhelper.WithQueue(cfg.Queue),
		exporterhelper.WithRetry(cfg.Retry),
		exporterhelper.WithTimeout(exporterhelper.TimeoutConfig{}), // the HTTP client has its own
	)
	if err != nil {
		return nil, err
	}
	return &webhookExporter{
		cfg: cfg, logger: set.Logger, clock: clock, queue: queue, limit: limit, resent: resent.NewFilter(), stop: func() {},
		groups: groups{wait: cfg.GroupWait, coolDown: cfg.CoolDown, open: map[groupKey]*group{}},
	}, nil
}

func (e *webhookExporter) Start(ctx context.Context, host component.Host) error {
	if err := e.queue.Start(ctx, host); err != nil {
		return err
	}
	running, stop := context.WithCancel(context.Background())
	e.stop = stop
	ticker := e.clock.NewTicker(tick)
	e.ticking.Go(func() {
		defer ticker.Stop()
		for {
			select {
			case <-ticker.Chan():
				e.send(context.Background(), false)
			case <-running.Done():
				return
			}
		}
	})
	return nil
}

// Shutdown tells of everything that was still waiting or cooling down.
func (e *webhookExporter) Shutdown(ctx context.Context) error {
	return e.limit.Shutdown(ctx, func(ctx context.Context) error {
		e.stop()
		e.ticking.Wait()
		e.send(ctx, true)
		return e.queue.Shutdown(ctx)
	})
}

func (*webhookExporter) Capabilities() consumer.Capabilities { return consumer.Capabilities{} }

func (e *webhookExporter) ConsumeTraces(ctx context.Context, td ptrace.Traces) error {
	records := emit.Records(td)
	alerts := e.resent.Fresh(slices.DeleteFunc(slices.Clone(records), func(r record.Record) bool {
		return r.Finding == nil || !r.Finding.Alerts() || !e.cfg.selects(*r.Finding)
	}))
	e.mu.Lock()
	for _, r := range alerts {
		e.groups.add(r, e.clock.Now())
	}
	for _, r := range records {
		if r.Summary != nil && r.Summary.Flagged {
			e.groups.closed(r.ChainID, r.Summary.Agents)
		}
	}
	e.mu.Unlock()
	if len(alerts) > 0 {
		e.send(ctx, false)
	}
	return nil
}

// send queues a message for each group that is due. The queue logs and counts what it refuses.
func (e *webhookExporter) send(ctx context.Context, all bool) {
	e.mu.Lock()
	due := e.groups.take(e.clock.Now(), all)
	e.mu.Unlock()
	for _, g := range due {
		body, err := e.encode(newIncident(g, e.cfg))
		if err != nil {
			e.logger.Error("An incident could not be encoded.", zap.Error(err))
			continue
		}
		// A finding is the first of at most one message, so its id serves the receiver as the idempotency key.
		_ = e.queue.ConsumeLogs(ctx, newMessage("msg_"+record.ID(g.first.TraceID, g.first.ID()), body))
	}
}

func (e *webhookExporter) encode(in incident) ([]byte, error) {
	if e.cfg.Format == formatSlack {
		return json.Marshal(newSlackMessage(in))
	}
	return json.Marshal(event{Type: "batondiff.incident", Timestamp: in.LastSeen, Data: in})
}
