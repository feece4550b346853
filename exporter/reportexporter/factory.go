//go:generate go tool mdatagen metadata.yaml

// Package reportexporter prints batondiff's findings for a person at a terminal.
package reportexporter

import (
	"context"
	"os"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"

	"github.com/batondiff/batondiff/exporter/reportexporter/internal/metadata"
)

// NewFactory returns the factory of the report exporter.
func NewFactory() exporter.Factory {
	return exporter.NewFactory(metadata.Type, createDefaultConfig, exporter.WithTraces(createTraces, metadata.TracesStability))
}

func createDefaultConfig() component.Config {
	return &Config{SummaryInterval: time.Minute}
}

func createTraces(ctx context.Context, set exporter.Settings, cfg component.Config) (exporter.Traces, error) {
	e := newReportExporter(set.ID, cfg.(*Config), os.Stdout, clockwork.NewRealClock(), set.Logger)
	return exporterhelper.NewTraces(ctx, set, cfg, e.consume,
		exporterhelper.WithStart(e.start),
		exporterhelper.WithShutdown(e.shutdown),
		exporterhelper.WithCapabilities(consumer.Capabilities{MutatesData: false}),
	)
}
