package webhookexporter

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// tick is how often groups and events are looked at while no spans arrive.
const tick = time.Second

// webhookExporter queues a message for each event of the incidents whose findings it selects.
type webhookExporter struct {
	id      component.ID
	cfg     *Config
	logger  *zap.Logger
	clock   clockwork.Clock
	queue   exporter.Logs
	limit   *delivery.ShutdownLimit
	resent  *record.ResendFilter
	ticking delivery.Loop

	incidents *incident.Tracker
	feed      *incident.Feed

	// mu is held from reading an event until it is marked as told.
	mu     sync.Mutex
	groups groups
}

func newExporter(ctx context.Context, set exporter.Settings, cfg *Config, clock clockwork.Clock) (exporter.Traces, error) {
	limit := delivery.NewShutdownLimit(clock)
	s := &sender{cfg: cfg, telemetry: set.TelemetrySettings, clock: clock}
	queue, err := exporterhelper.NewLogs(ctx, set, cfg, delivery.Bound(limit, s.push),
		exporterhelper.WithStart(s.start),
		exporterhelper.WithQueue(cfg.Queue),
		exporterhelper.WithRetry(cfg.Retry),
		exporterhelper.WithTimeout(exporterhelper.TimeoutConfig{}), // the HTTP client has its own
	)
	if err != nil {
		return nil, err
	}
	return &webhookExporter{
		id: set.ID, cfg: cfg, logger: set.Logger, clock: clock, queue: queue, limit: limit, resent: record.NewResendFilter(),
		groups: groups{wait: cfg.GroupWait, coolDown: cfg.CoolDown, open: map[string]*group{}},
	}, nil
}

func (e *webhookExporter) Start(ctx context.Context, host component.Host) error {
	if err := e.queue.Start(ctx, host); err != nil {
		return err
	}
	e.incidents = incident.SharedOrNew(host.GetExtensions(), e.clock)
	e.feed = e.incidents.Feed(e.id.String())
	e.ticking.Start(e.clock, tick, func(ctx context.Context) { e.send(context.WithoutCancel(ctx), false) })
	return nil
}

// Shutdown tells of everything that was still waiting or cooling down.
func (e *webhookExporter) Shutdown(ctx context.Context) error {
	return e.limit.Shutdown(ctx, func(ctx context.Context) error {
		if e.ticking.Stop() {
			e.send(ctx, true)
		}
		return e.queue.Shutdown(ctx)
	})
}

func (*webhookExporter) Capabilities() consumer.Capabilities { return consumer.Capabilities{} }

func (e *webhookExporter) ConsumeTraces(ctx context.Context, td ptrace.Traces) error {
	records := record.FromSpans(td)
	e.mu.Lock()
	members := slices.DeleteFunc(e.incidents.Add(records), func(m incident.Member) bool {
		f := *m.Record.Finding
		return m.Folded || m.State == incident.Muted || !f.Flagged() || !e.cfg.selects(f) || len(e.resent.Fresh([]record.Record{m.Record})) == 0
	})
	e.feed.Follow(members)
	for _, m := range members {
		e.groups.add(m, e.clock.Now())
	}
	for _, r := range records {
		if r.Summary != nil && r.Summary.Flagged {
			e.groups.closed(r.ChainID, r.Summary.Agents)
		}
	}
	e.mu.Unlock()
	if len(members) > 0 {
		e.send(ctx, false)
	}
	return nil
}

// send queues each message that is due. The queue logs and counts what it refuses, and such an event is offered again.
func (e *webhookExporter) send(ctx context.Context, all bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, n := range e.groups.take(e.feed.Untold(), e.clock.Now(), all) {
		if n.notice == nil {
			_ = e.remind(ctx, n)
			continue
		}
		if admits(e.cfg.Events, string(n.notice.Type)) && errors.Is(e.tell(ctx, n), exporterhelper.ErrQueueIsFull) {
			return
		}
		e.feed.Told(*n.notice)
	}
}

// tell and remind give a message the same id each time, which serves the receiver as the idempotency key.
func (e *webhookExporter) tell(ctx context.Context, n news) error {
	id := record.ID(n.incident, strconv.Itoa(n.notice.Number), n.notice.TraceID, n.notice.Time.String())
	return e.post(ctx, id, describeEvent(n, e.cfg))
}

func (e *webhookExporter) remind(ctx context.Context, n news) error {
	in, err := e.incidents.Get(n.incident)
	if err != nil {
		return err
	}
	return e.post(ctx, record.ID(n.first.TraceID, n.first.ID()), describeReminder(in, n.group, e.cfg))
}

func (e *webhookExporter) post(ctx context.Context, id string, m envelope) error {
	var payload any = m
	if e.cfg.Format == formatSlack {
		payload = newSlackMessage(m.Data)
	}
	body, err := json.Marshal(payload)
	if err != nil {
		e.logger.Error("An incident could not be encoded.", zap.Error(err))
		return err
	}
	return e.queue.ConsumeLogs(ctx, newMessage("msg_"+id, body))
}
