// Package delivery sends data on without losing it or hanging at shutdown. It also makes stock exporters keep what they
// have acknowledged: it moves the queue one step outward, and between the two splits requests and names what is refused.
package delivery

import (
	"context"
	"reflect"
	"sync/atomic"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/config/configoptional"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/collector/exporter/xexporter"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/pmetric"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

type queueConfig = configoptional.Optional[exporterhelper.QueueBatchConfig]

// Wrap returns a factory with the name and the options of an OTLP exporter's.
func Wrap(stock exporter.Factory) exporter.Factory {
	return wrap(&factory{stock: stock, clock: clockwork.NewRealClock()})
}

// WrapStored is Wrap for an exporter that batches in a way of its own. It takes over only a stored queue without batches.
func WrapStored(stock exporter.Factory) exporter.Factory {
	return wrap(&factory{stock: stock, clock: clockwork.NewRealClock(), onlyStored: true})
}

func wrap(f *factory) exporter.Factory {
	stock := f.stock
	return xexporter.NewFactory(stock.Type(), stock.CreateDefaultConfig,
		xexporter.WithDeprecatedTypeAlias(stock.(interface{ DeprecatedAlias() component.Type }).DeprecatedAlias()),
		xexporter.WithTraces(f.createTraces, stock.TracesStability()),
		xexporter.WithLogs(f.createLogs, stock.LogsStability()),
		xexporter.WithMetrics(f.createMetrics, stock.MetricsStability()))
}

type factory struct {
	stock      exporter.Factory
	clock      clockwork.Clock
	onlyStored bool
	// waited is how long this shutdown has drained. Exporters stop one after another, and share the time.
	waited atomic.Int64
}

// withoutQueue returns a copy of a stock configuration that sends at once, and the queue that it had.
// The queue has no value if the exporter is to be left as it is.
func (f *factory) withoutQueue(cfg component.Config) (direct component.Config, queue queueConfig) {
	copied := reflect.New(reflect.TypeOf(cfg).Elem())
	copied.Elem().Set(reflect.ValueOf(cfg).Elem())
	for _, field := range copied.Elem().Fields() {
		if field.Type() == reflect.TypeFor[queueConfig]() {
			queue = field.Interface().(queueConfig)
			field.SetZero()
		}
	}
	if q := queue.Get(); q != nil && f.onlyStored && (q.StorageID == nil || q.Batch.HasValue()) {
		return cfg, queueConfig{}
	}
	return copied.Interface(), queue
}

func (f *factory) createTraces(ctx context.Context, set exporter.Settings, cfg component.Config) (exporter.Traces, error) {
	direct, queue := f.withoutQueue(cfg)
	if !queue.HasValue() {
		return f.stock.CreateTraces(ctx, set, cfg)
	}
	s, err := newSender(f, set, traces, queue)
	if err != nil {
		return nil, err
	}
	stock, err := f.stock.CreateTraces(ctx, s.stockSettings(set), direct)
	if err != nil {
		return nil, err
	}
	queued, err := exporterhelper.NewTraces(ctx, s.queueSettings(set), cfg, s.push, s.options(stock, stock.ConsumeTraces)...)
	if err != nil {
		return nil, err
	}
	return tracesExporter{draining[ptrace.Traces]{queued, queued.ConsumeTraces, s}}, nil
}

func (f *factory) createLogs(ctx context.Context, set exporter.Settings, cfg component.Config) (exporter.Logs, error) {
	direct, queue := f.withoutQueue(cfg)
	if !queue.HasValue() {
		return f.stock.CreateLogs(ctx, set, cfg)
	}
	s, err := newSender(f, set, logs, queue)
	if err != nil {
		return nil, err
	}
	stock, err := f.stock.CreateLogs(ctx, s.stockSettings(set), direct)
	if err != nil {
		return nil, err
	}
	queued, err := exporterhelper.NewLogs(ctx, s.queueSettings(set), cfg, s.push, s.options(stock, stock.ConsumeLogs)...)
	if err != nil {
		return nil, err
	}
	return logsExporter{draining[plog.Logs]{queued, queued.ConsumeLogs, s}}, nil
}

func (f *factory) createMetrics(ctx context.Context, set exporter.Settings, cfg component.Config) (exporter.Metrics, error) {
	direct, queue := f.withoutQueue(cfg)
	if !queue.HasValue() {
		return f.stock.CreateMetrics(ctx, set, cfg)
	}
	s, err := newSender(f, set, metrics, queue)
	if err != nil {
		return nil, err
	}
	stock, err := f.stock.CreateMetrics(ctx, s.stockSettings(set), direct)
	if err != nil {
		return nil, err
	}
	queued, err := exporterhelper.NewMetrics(ctx, s.queueSettings(set), cfg, s.push, s.options(stock, stock.ConsumeMetrics)...)
	if err != nil {
		return nil, err
	}
	return metricsExporter{draining[pmetric.Metrics]{queued, queued.ConsumeMetrics, s}}, nil
}

// queued is what the exporters of all signals share.
type queued interface {
	component.Component
	Capabilities() consumer.Capabilities
}

type (
	tracesExporter  struct{ draining[ptrace.Traces] }
	logsExporter    struct{ draining[plog.Logs] }
	metricsExporter struct{ draining[pmetric.Metrics] }
)

func (e tracesExporter) ConsumeTraces(ctx context.Context, td ptrace.Traces) error {
	return e.take(ctx, td)
}

func (e logsExporter) ConsumeLogs(ctx context.Context, ld plog.Logs) error { return e.take(ctx, ld) }

func (e metricsExporter) ConsumeMetrics(ctx context.Context, md pmetric.Metrics) error {
	return e.take(ctx, md)
}
