package ledgerexporter

import (
	"context"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/config/configoptional"
	"go.opentelemetry.io/collector/config/configretry"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"

	"github.com/batondiff/batondiff/exporter/ledgerexporter/internal/metadata"
)

// NewFactory returns the factory of the ledger exporter.
func NewFactory() exporter.Factory { return newFactory(clockwork.NewRealClock()) }

func newFactory(clock clockwork.Clock) exporter.Factory {
	create := func(ctx context.Context, set exporter.Settings, cfg component.Config) (exporter.Traces, error) {
		return newExporter(ctx, set, cfg.(*Config), clock)
	}
	return exporter.NewFactory(metadata.Type, createDefaultConfig, exporter.WithTraces(create, metadata.TracesStability))
}

func createDefaultConfig() component.Config {
	queue := exporterhelper.NewDefaultQueueConfig()
	queue.Sizer, queue.QueueSize = exporterhelper.RequestSizerTypeBytes, 64<<20
	// The chain has one end, so there is one writer. Batches spare it a flush to disk for each chain.
	queue.NumConsumers = 1
	queue.Batch.GetOrInsertDefault().MinSize = 500
	retry := configretry.NewDefaultBackOffConfig()
	retry.InitialInterval, retry.MaxElapsedTime = time.Second, 0
	return &Config{
		Timeout: exporterhelper.TimeoutConfig{Timeout: time.Minute}, Queue: configoptional.Some(queue), Retry: retry,
		Retention: Retention{MaxAge: 90 * 24 * time.Hour, MaxSizeMiB: 2048},
	}
}
