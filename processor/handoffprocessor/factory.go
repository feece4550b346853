package handoffprocessor

import (
	"context"
	"fmt"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/processor"
	"go.opentelemetry.io/collector/processor/processorhelper"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/processor/handoffprocessor/internal/metadata"
)

// NewFactory returns the factory of the handoff processor.
func NewFactory() processor.Factory { return newFactory(clockwork.NewRealClock()) }

func newFactory(clock clockwork.Clock) processor.Factory {
	f := &factory{clock: clock}
	return processor.NewFactory(metadata.Type,
		func() component.Config { return new(engine.DefaultConfig()) },
		processor.WithTraces(f.createTraces, metadata.TracesStability),
		processor.WithLogs(f.createLogs, metadata.LogsStability))
}

type factory struct {
	clock    clockwork.Clock
	registry registry
}

var readOnly = processorhelper.WithCapabilities(consumer.Capabilities{MutatesData: false})

func (f *factory) createTraces(ctx context.Context, set processor.Settings, cfg component.Config, next consumer.Traces) (processor.Traces, error) {
	if c := cfg.(*Config); c.Storage != nil && len(f.registry.get(c)) > 0 {
		return nil, fmt.Errorf("%s has a storage and stands in two traces pipelines; give each a processor of its own name", set.ID)
	}
	h, err := newHandoff(set, cfg.(*Config), next, f.clock)
	if err != nil {
		return nil, err
	}
	f.registry.add(h)
	return processorhelper.NewTraces(ctx, set, cfg, next, h.processTraces, readOnly,
		processorhelper.WithStart(h.start),
		processorhelper.WithShutdown(func(ctx context.Context) error {
			f.registry.remove(h)
			return h.shutdown(ctx)
		}))
}

func (f *factory) createLogs(ctx context.Context, set processor.Settings, cfg component.Config, next consumer.Logs) (processor.Logs, error) {
	l := &logFeed{registry: &f.registry, cfg: cfg.(*Config), logger: set.Logger}
	return processorhelper.NewLogs(ctx, set, cfg, next, l.processLogs, readOnly, processorhelper.WithStart(l.start))
}
