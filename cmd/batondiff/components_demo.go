//go:build demo

package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/exporter/nopexporter"
	"go.opentelemetry.io/collector/exporter/otlpexporter"
	"go.opentelemetry.io/collector/exporter/otlphttpexporter"
	"go.opentelemetry.io/collector/otelcol"
	"go.opentelemetry.io/collector/receiver/otlpreceiver"
	"go.opentelemetry.io/collector/service/telemetry/otelconftelemetry"

	"github.com/batondiff/batondiff/connector/findingsconnector"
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

var buildConverters = []confmap.ConverterFactory{converter(missingComponentGuard{})}

// components lists what the built-in configuration needs without a ledger or metrics, so that `make demo` compiles little.
func components() (otelcol.Factories, error) {
	receivers, receiverErr := otelcol.MakeFactoryMap(otlpreceiver.NewFactory())
	processors, processorErr := otelcol.MakeFactoryMap(handoffprocessor.NewFactory(), historyprocessor.NewFactory())
	connectors, connectorErr := otelcol.MakeFactoryMap(findingsconnector.NewFactory())
	exporters, exporterErr := otelcol.MakeFactoryMap(reportexporter.NewFactory(), webhookexporter.NewFactory(),
		nopexporter.NewFactory(), delivery.Wrap(otlpexporter.NewFactory()), delivery.Wrap(otlphttpexporter.NewFactory()))
	extensions, extensionErr := otelcol.MakeFactoryMap(guardextension.NewFactory(), incidentsextension.NewFactory(),
		stateextension.NewFactory(), uiextension.NewFactory())
	return otelcol.Factories{
		Receivers: receivers, Processors: processors, Connectors: connectors, Exporters: exporters, Extensions: extensions,
		Telemetry: otelconftelemetry.NewFactory(),
	}, errors.Join(receiverErr, processorErr, connectorErr, exporterErr, extensionErr)
}

// missingComponentGuard says how to get a component that this build lacks, which the Collector would only call unknown.
type missingComponentGuard struct{}

func (missingComponentGuard) Convert(_ context.Context, conf *confmap.Conf) error {
	built, err := components()
	if err != nil {
		return err
	}
	lacked := slices.Concat(
		missing(conf, "receivers", built.Receivers),
		missing(conf, "processors", built.Processors),
		missing(conf, "connectors", built.Connectors),
		missing(conf, "exporters", built.Exporters),
		missing(conf, "extensions", built.Extensions),
	)
	if len(lacked) == 0 {
		return nil
	}
	slices.Sort(lacked)
	return fmt.Errorf("the demo's build lacks %s; `make build` writes bin/batondiff, with every component", strings.Join(lacked, ", "))
}

func missing[F any](conf *confmap.Conf, section string, built map[component.Type]F) (keys []string) {
	configured, _ := conf.Get(section).(map[string]any)
	for name := range configured {
		var id component.ID
		if id.UnmarshalText([]byte(name)) != nil {
			continue // The Collector says what is wrong with it.
		}
		if _, ok := built[id.Type()]; !ok {
			keys = append(keys, section+"."+name)
		}
	}
	return keys
}
