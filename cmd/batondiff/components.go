//go:build !demo

package main

import (
	"errors"

	"github.com/open-telemetry/opentelemetry-collector-contrib/exporter/fileexporter"
	"github.com/open-telemetry/opentelemetry-collector-contrib/exporter/kafkaexporter"
	"github.com/open-telemetry/opentelemetry-collector-contrib/exporter/loadbalancingexporter"
	"github.com/open-telemetry/opentelemetry-collector-contrib/exporter/prometheusexporter"
	"github.com/open-telemetry/opentelemetry-collector-contrib/extension/bearertokenauthextension"
	"github.com/open-telemetry/opentelemetry-collector-contrib/extension/healthcheckextension"
	"github.com/open-telemetry/opentelemetry-collector-contrib/extension/pprofextension"
	"github.com/open-telemetry/opentelemetry-collector-contrib/extension/storage/filestorage"
	"github.com/open-telemetry/opentelemetry-collector-contrib/processor/filterprocessor"
	"github.com/open-telemetry/opentelemetry-collector-contrib/processor/redactionprocessor"
	"github.com/open-telemetry/opentelemetry-collector-contrib/processor/tailsamplingprocessor"
	"github.com/open-telemetry/opentelemetry-collector-contrib/processor/transformprocessor"
	"github.com/open-telemetry/opentelemetry-collector-contrib/receiver/kafkareceiver"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/connector/forwardconnector"
	"go.opentelemetry.io/collector/exporter/debugexporter"
	"go.opentelemetry.io/collector/exporter/nopexporter"
	"go.opentelemetry.io/collector/exporter/otlpexporter"
	"go.opentelemetry.io/collector/exporter/otlphttpexporter"
	"go.opentelemetry.io/collector/otelcol"
	"go.opentelemetry.io/collector/processor"
	"go.opentelemetry.io/collector/processor/batchprocessor"
	"go.opentelemetry.io/collector/processor/memorylimiterprocessor"
	"go.opentelemetry.io/collector/receiver/otlpreceiver"
	"go.opentelemetry.io/collector/service/telemetry/otelconftelemetry"

	"github.com/batondiff/batondiff/connector/findingsconnector"
	"github.com/batondiff/batondiff/exporter/ledgerexporter"
	"github.com/batondiff/batondiff/exporter/reportexporter"
	"github.com/batondiff/batondiff/exporter/webhookexporter"
	"github.com/batondiff/batondiff/extension/guardextension"
	"github.com/batondiff/batondiff/extension/incidentsextension"
	"github.com/batondiff/batondiff/extension/stateextension"
	"github.com/batondiff/batondiff/extension/uiextension"
	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/processor/handoffprocessor"
	"github.com/batondiff/batondiff/processor/historyprocessor"
)

// buildConverters are what this build adds to the Collector's reading of a configuration.
var buildConverters []confmap.ConverterFactory

// components lists what is compiled in. builder-config.yaml must list the same.
func components() (otelcol.Factories, error) {
	receivers, receiverErr := otelcol.MakeFactoryMap(
		kafkareceiver.NewFactory(),
		otlpreceiver.NewFactory(),
	)
	processors, processorErr := otelcol.MakeFactoryMap[processor.Factory](
		handoffprocessor.NewFactory(),
		historyprocessor.NewFactory(),
		batchprocessor.NewFactory(),
		filterprocessor.NewFactory(),
		memorylimiterprocessor.NewFactory(),
		redactionprocessor.NewFactory(),
		tailsamplingprocessor.NewFactory(),
		transformprocessor.NewFactory(),
	)
	connectors, connectorErr := otelcol.MakeFactoryMap(
		findingsconnector.NewFactory(),
		forwardconnector.NewFactory(),
	)
	exporters, exporterErr := otelcol.MakeFactoryMap(
		ledgerexporter.NewFactory(),
		reportexporter.NewFactory(),
		webhookexporter.NewFactory(),
		debugexporter.NewFactory(),
		fileexporter.NewFactory(),
		delivery.WrapStored(kafkaexporter.NewFactory()),
		delivery.WrapStored(loadbalancingexporter.NewFactory()),
		nopexporter.NewFactory(),
		delivery.Wrap(otlpexporter.NewFactory()),
		delivery.Wrap(otlphttpexporter.NewFactory()),
		prometheusexporter.NewFactory(),
	)
	extensions, extensionErr := otelcol.MakeFactoryMap(
		guardextension.NewFactory(),
		incidentsextension.NewFactory(),
		stateextension.NewFactory(),
		uiextension.NewFactory(),
		bearertokenauthextension.NewFactory(),
		filestorage.NewFactory(),
		healthcheckextension.NewFactory(),
		pprofextension.NewFactory(),
	)
	return otelcol.Factories{
		Receivers:  receivers,
		Processors: processors,
		Connectors: connectors,
		Exporters:  exporters,
		Extensions: extensions,
		Telemetry:  otelconftelemetry.NewFactory(),
	}, errors.Join(receiverErr, processorErr, connectorErr, exporterErr, extensionErr)
}
