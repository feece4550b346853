package historyprocessor

import (
	"context"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/processor"
	"go.opentelemetry.io/collector/processor/processorhelper"

	"github.com/batondiff/batondiff/internal/history"
	"github.com/batondiff/batondiff/processor/historyprocessor/internal/metadata"
)

// NewFactory returns the factory of the history processor.
func NewFactory() processor.Factory { return newFactory(clockwork.NewRealClock()) }

func newFactory(clock clockwork.Clock) processor.Factory {
	create := func(ctx context.Context, set processor.Settings, cfg component.Config, next consumer.Traces) (processor.Traces, error) {
		p, err := newProcessor(set, cfg.(*Config), next, clock)
		if err != nil {
			return nil, err
		}
		return processorhelper.NewTraces(ctx, set, cfg, next, p.processTraces,
			processorhelper.WithCapabilities(consumer.Capabilities{MutatesData: false}),
			processorhelper.WithStart(p.start), processorhelper.WithShutdown(p.shutdown))
	}
	return processor.NewFactory(metadata.Type,
		func() component.Config { return new(history.DefaultConfig()) },
		processor.WithTraces(create, metadata.TracesStability))
}
