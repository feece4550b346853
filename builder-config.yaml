# The same components as cmd/batondiff, for the OpenTelemetry Collector Builder: `make builder`.
# The result is a plain collector, without the embedded configuration and the subcommands, and with the stock exporters.
dist:
  name: batondiff-collector
  description: batondiff
  output_path: dist/builder

receivers:
  - gomod: go.opentelemetry.io/collector/receiver/otlpreceiver v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/receiver/kafkareceiver v0.165.0

processors:
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/processor/handoffprocessor
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/processor/historyprocessor
  - gomod: go.opentelemetry.io/collector/processor/batchprocessor v0.165.0
  - gomod: go.opentelemetry.io/collector/processor/memorylimiterprocessor v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/processor/filterprocessor v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/processor/redactionprocessor v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/processor/tailsamplingprocessor v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/processor/transformprocessor v0.165.0

connectors:
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/connector/findingsconnector
  - gomod: go.opentelemetry.io/collector/connector/forwardconnector v0.165.0

exporters:
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/exporter/ledgerexporter
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/exporter/reportexporter
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/exporter/webhookexporter
  - gomod: go.opentelemetry.io/collector/exporter/debugexporter v0.165.0
  - gomod: go.opentelemetry.io/collector/exporter/nopexporter v0.165.0
  - gomod: go.opentelemetry.io/collector/exporter/otlpexporter v0.165.0
  - gomod: go.opentelemetry.io/collector/exporter/otlphttpexporter v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/exporter/fileexporter v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/exporter/kafkaexporter v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/exporter/loadbalancingexporter v0.164.1
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/exporter/prometheusexporter v0.165.0

extensions:
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/extension/guardextension
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/extension/incidentsextension
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/extension/stateextension
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/extension/uiextension
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/extension/bearertokenauthextension v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/extension/healthcheckextension v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/extension/pprofextension v0.165.0
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/extension/storage/filestorage v0.165.0

providers:
  - gomod: go.opentelemetry.io/collector/confmap/provider/envprovider v1.71.0
  - gomod: go.opentelemetry.io/collector/confmap/provider/fileprovider v1.71.0
  - gomod: go.opentelemetry.io/collector/confmap/provider/httpprovider v1.71.0
  - gomod: go.opentelemetry.io/collector/confmap/provider/httpsprovider v1.71.0
  - gomod: go.opentelemetry.io/collector/confmap/provider/yamlprovider v1.71.0

replaces:
  # This checkout, as seen from output_path.
  - github.com/batondiff/batondiff => ../..
