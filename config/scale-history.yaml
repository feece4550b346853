# The last of three tiers (docs/deployment.md). Run exactly one. It gets only the spans that the gateways
# added, compares chains with each other, and keeps the ledger and the metrics of all findings.
receivers:
  otlp:
    protocols:
      grpc: {endpoint: "${env:BATONDIFF_HOST:-localhost}:4317", max_recv_msg_size_mib: 64}
      http: {endpoint: "${env:BATONDIFF_HOST:-localhost}:4318", max_request_body_size: 67108864}

processors:
  history:
    max_memory_mib: 256
    storage: state
  # The gateways have sent their spans to the backend already. These two send on only those that history adds.
  transform/mark:
    trace_statements:
      - set(resource.attributes["from_gateway"], true)
  filter/marked:
    trace_conditions:
      - resource.attributes["from_gateway"] == true

connectors:
  findings:
  forward:

exporters:
  otlp_grpc/backend:
    endpoint: ${env:BACKEND_ENDPOINT:-localhost:14317}
    tls: {insecure: true}
    compression: none
    timeout: 30s
    retry_on_failure: {initial_interval: 250ms, max_interval: 2s, max_elapsed_time: 0}
    sending_queue:
      storage: state
      block_on_overflow: true
      sizer: bytes
      queue_size: 134217728
      batch: {flush_timeout: 200ms, min_size: 0, max_size: 4190208}
  ledger:
    path: ${env:BATONDIFF_LEDGER:-batondiff.db}
    sending_queue: {storage: state}
  prometheus:
    endpoint: ${env:BATONDIFF_HOST:-localhost}:8889
    enable_open_metrics: true
    without_scope_info: true

extensions:
  health_check:
    endpoint: ${env:BATONDIFF_HOST:-localhost}:13133
  state:
    directory: ${env:BATONDIFF_STATE:-state}

service:
  extensions: [health_check, state]
  telemetry:
    metrics:
      readers:
        - pull: {exporter: {prometheus: {host: "${env:BATONDIFF_HOST:-localhost}", port: 8888}}}
  pipelines:
    traces: {receivers: [otlp], processors: [transform/mark, history], exporters: [forward, findings]}
    traces/backend: {receivers: [forward], processors: [filter/marked], exporters: [otlp_grpc/backend]}
    traces/findings: {receivers: [findings], exporters: [ledger]}
    metrics/findings: {receivers: [findings], exporters: [prometheus]}
