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

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/patience"
	"github.com/batondiff/batondiff/internal/resent"
)

// metricsOutput counts records, and reports the totals at an interval.
type metricsOutput struct {
	cfg       MetricsConfig
	telemetry component.TelemetrySettings
	clock     clockwork.Clock
	next      consumer.Metrics
	resent    *resent.Filter

	stop      context.CancelFunc
	reporting sync.WaitGroup

	mu          sync.Mutex
	instruments *instruments
}

func newMetricsOutput(cfg MetricsConfig, telemetry component.TelemetrySettings, clock clockwork.Clock, next consumer.Metrics) *metricsOutput {
	return &metricsOutput{cfg: cfg, telemetry: telemetry, clock: clock, next: next, resent: resent.NewFilter(), instruments: newInstruments(cfg.Fields)}
}

func (o *metricsOutput) start(context.Context, component.Host) error {
	ctx, stop := context.WithCancel(context.Background())
	o.stop = stop
	// Reported from the start, so that a collector that gets no agent traces shows a zero.
	o.instruments.chains.add(measurement{}, o.clock.Now(), o.cfg.MaxSeries)
	ticker := o.clock.NewTicker(o.cfg.Interval)
	o.reporting.Go(func() {
		defer ticker.Stop()
		for {
			select {
			case <-ticker.Chan():
				o.report(ctx, false)
			case <-ctx.Done():
				return
			}
		}
	})
	return nil
}

func (o *metricsOutput) shutdown(ctx context.Context) error {
	if o.stop == nil {
		return nil
	}
	o.stop()
	o.reporting.Wait()
	ctx, cancel := clockwork.WithTimeout(ctx, o.clock, patience.Grace)
	defer cancel()
	o.report(ctx, true)
	return nil
}

func (o *metricsOutput) consume(_ context.Context, td ptrace.Traces) error {
	records := o.resent.Fresh(emit.Records(td))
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
	o.mu.Unlock()
	if err := o.next.ConsumeMetrics(ctx, metrics); err != nil {
		o.telemetry.Logger.Warn("The metrics pipeline refused a report. The next one has the same totals.", zap.Error(err))
	}
}
