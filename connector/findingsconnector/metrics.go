package findingsconnector

import (
	"context"
	"sync"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/pdata/pmetric"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// metricsOutput counts records, and reports the totals at an interval.
type metricsOutput struct {
	cfg       MetricsConfig
	telemetry component.TelemetrySettings
	clock     clockwork.Clock
	next      consumer.Metrics
	resent    *record.ResendFilter

	incidents *incident.Tracker
	reporting delivery.Loop

	mu          sync.Mutex
	instruments *instruments
	open        openIncidents
}

func newMetricsOutput(cfg MetricsConfig, telemetry component.TelemetrySettings, clock clockwork.Clock, next consumer.Metrics) *metricsOutput {
	return &metricsOutput{cfg: cfg, telemetry: telemetry, clock: clock, next: next, resent: record.NewResendFilter(), instruments: newInstruments(cfg.Fields)}
}

func (o *metricsOutput) start(_ context.Context, host component.Host) error {
	o.incidents = incident.SharedOrNew(host.GetExtensions(), o.clock)
	// Reported from the start, so that a collector that gets no agent traces shows a zero.
	o.instruments.chains.add(measurement{}, o.clock.Now(), o.cfg.MaxSeries)
	o.reporting.Start(o.clock, o.cfg.Interval, func(ctx context.Context) { o.report(ctx, false) })
	return nil
}

func (o *metricsOutput) shutdown(ctx context.Context) error {
	if !o.reporting.Stop() {
		return nil
	}
	ctx, cancel := clockwork.WithTimeout(ctx, o.clock, delivery.ShutdownGrace)
	defer cancel()
	o.report(ctx, true)
	return nil
}

func (o *metricsOutput) consume(_ context.Context, td ptrace.Traces) error {
	records := o.resent.Fresh(record.FromSpans(td))
	records = silenced(records, membersByID(o.incidents.Add(records)))
	now := o.clock.Now()
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, r := range records {
		o.instruments.measure(r, func(in *instrument, m measurement) { in.add(m, now, o.cfg.MaxSeries) })
	}
	return nil
}

func (o *metricsOutput) report(ctx context.Context, last bool) {
	metrics := pmetric.NewMetrics()
	resource := metrics.ResourceMetrics().AppendEmpty()
	scope := resource.ScopeMetrics().AppendEmpty()
	describeSource(resource.Resource(), scope.Scope())
	// Without it, the totals of several collectors would overwrite each other.
	if instance, ok := o.telemetry.Resource.Attributes().Get(attrInstance); ok {
		resource.Resource().Attributes().PutStr(attrInstance, instance.AsString())
	}
	o.mu.Lock()
	now := o.clock.Now()
	for _, in := range o.instruments.all {
		in.report(scope.Metrics(), now, last)
	}
	o.open.report(scope.Metrics(), o.incidents.Openers(), o.instruments.fieldNames, o.cfg.MaxSeries, now)
	o.mu.Unlock()
	if err := o.next.ConsumeMetrics(ctx, metrics); err != nil {
		o.telemetry.Logger.Warn("The metrics pipeline refused a report. The next one has the same totals.", zap.Error(err))
	}
}
