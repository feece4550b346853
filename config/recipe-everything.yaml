# Traces to Jaeger, metrics for Prometheus and Grafana, findings on the terminal and in a ledger.
# deploy/prometheus and deploy/grafana hold the other side. Jaeger's own OTLP port must not be
# this collector's: name it in BACKEND_ENDPOINT.
receivers:
  otlp:
    protocols:
      grpc: {endpoint: "${env:BATONDIFF_HOST:-localhost}:4317", max_recv_msg_size_mib: 64}
      http: {endpoint: "${env:BATONDIFF_HOST:-localhost}:4318", max_request_body_size: 67108864}

processors:
  handoff:
    hash_key: ${env:BATONDIFF_HASH_KEY:-}
  history:
    storage: state

connectors:
  findings:

exporters:
  otlp_grpc:
    endpoint: ${env:BACKEND_ENDPOINT:-localhost:14317}
    tls: {insecure: true}
    retry_on_failure: {initial_interval: 250ms, max_interval: 2s, max_elapsed_time: 0}
    sending_queue: {storage: state, block_on_overflow: true, sizer: bytes, queue_size: 134217728}
  prometheus:
    endpoint: ${env:BATONDIFF_HOST:-localhost}:8889
    # Exemplars, which lead from a graph to a trace, need OpenMetrics.
    enable_open_metrics: true
    without_scope_info: true
  report:
  ledger:
    path: ${env:BATONDIFF_LEDGER:-batondiff.db}
    sending_queue: {storage: state}
  nop:

extensions:
  state:
    directory: ${env:BATONDIFF_STATE:-}

service:
  extensions: [state]
  telemetry:
    metrics:
      readers:
        - pull:
            exporter:
              prometheus:
                host: ${env:BATONDIFF_HOST:-localhost}
                port: ${env:TELEMETRY_PORT:-8888}
  pipelines:
    traces:
      receivers: [otlp]
      processors: [handoff, history]
      exporters: [otlp_grpc, findings]
    # Some SDKs send their messages as logs. Jaeger takes none: name a log backend here to keep them.
    logs:
      receivers: [otlp]
      processors: [handoff]
      exporters: [nop]
    traces/findings:
      receivers: [findings]
      exporters: [report, ledger]
    metrics/findings:
      receivers: [findings]
      exporters: [prometheus]
