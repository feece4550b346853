# The second of three tiers (docs/deployment.md). Run as many as the load needs. Each sends everything
# to the backend, and a copy of the spans that it added to the one collector that runs scale-history.yaml.
receivers:
  otlp:
    protocols:
      grpc: {endpoint: "${env:BATONDIFF_HOST:-localhost}:4317", max_recv_msg_size_mib: 64}
      http: {endpoint: "${env:BATONDIFF_HOST:-localhost}:4318", max_request_body_size: 67108864}

processors:
  transform/unroute:
    trace_statements:
      - delete_key(span.attributes, "batondiff.route")
    log_statements:
      - delete_key(log.attributes, "batondiff.route")
  handoff:
    max_memory_mib: 1024
    # Every gateway needs the same key, or history cannot compare their values. None starts without it.
    hash_key: ${env:BATONDIFF_HASH_KEY:-}

connectors:
  findings:
    # History and the ledger need your values. Only the history tier may get this output.
    traces: {include_values: true}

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
  # Behind the connector, so that history being down never holds up the spans.
  otlp_grpc/history:
    endpoint: ${env:HISTORY_ENDPOINT:-localhost:24317}
    tls: {insecure: true}
    compression: none
    timeout: 30s
    retry_on_failure: {initial_interval: 250ms, max_interval: 2s, max_elapsed_time: 0}
    sending_queue: {storage: state, block_on_overflow: true, sizer: bytes, queue_size: 67108864}

extensions:
  state:
    directory: ${env:BATONDIFF_STATE:-}
  health_check:
    endpoint: ${env:BATONDIFF_HOST:-localhost}:13133

service:
  extensions: [state, health_check]
  telemetry:
    metrics:
      readers:
        - pull: {exporter: {prometheus: {host: "${env:BATONDIFF_HOST:-localhost}", port: 8888}}}
  pipelines:
    traces: {receivers: [otlp], processors: [transform/unroute, handoff], exporters: [otlp_grpc/backend, findings]}
    logs: {receivers: [otlp], processors: [transform/unroute, handoff], exporters: [otlp_grpc/backend]}
    traces/findings: {receivers: [findings], exporters: [otlp_grpc/history]}
