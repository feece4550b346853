package webhookexporter

import (
	"context"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/config/confighttp"
	"go.opentelemetry.io/collector/config/configoptional"
	"go.opentelemetry.io/collector/config/configretry"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"

	"github.com/batondiff/batondiff/exporter/webhookexporter/internal/metadata"
)

// NewFactory returns the factory of the webhook exporter.
func NewFactory() exporter.Factory { return newFactory(clockwork.NewRealClock()) }

func newFactory(clock clockwork.Clock) exporter.Factory {
	create := func(ctx context.Context, set exporter.Settings, cfg component.Config) (exporter.Traces, error) {
		return newExporter(ctx, set, cfg.(*Config), clock)
	}
	return exporter.NewFactory(metadata.Type, createDefaultConfig, exporter.WithTraces(create, metadata.TracesStability))
}

func createDefaultConfig() component.Config {
	client := confighttp.NewDefaultClientConfig()
	client.Timeout = 15 * time.Second
	retry := configretry.NewDefaultBackOffConfig()
	retry.MaxInterval, retry.MaxElapsedTime = 5*time.Minute, time.Hour
	queue := exporterhelper.NewDefaultQueueConfig()
	queue.NumConsumers = 1 // A resolution must not overtake its opening.
	queue.Batch = configoptional.Default(*queue.Batch.GetOrInsertDefault())
	return &Config{
		Client: client, Queue: configoptional.Some(queue), Retry: retry,
		Format: formatJSON, GroupWait: 5 * time.Second,
	}
}
