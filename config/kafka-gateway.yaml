# scale-gateway.yaml through Kafka (docs/deployment.md). It reads what kafka-sidecar.yaml writes.
receivers:
  kafka:
    brokers: ["${env:KAFKA_BROKER:-localhost:9092}"]
    group_id: batondiff
    # Spans and logs are read by two consumers. Range assignment orders consumers by this name, which
    # must differ between gateways, and so gives a gateway the same partitions of both topics.
    client_id: ${env:HOSTNAME:-batondiff}
    group_rebalance_strategies: [range]
    initial_offset: earliest
    message_marking: {after: true, on_permanent_error: true}
    error_backoff: {enabled: true, initial_interval: 1s, max_interval: 10s, multiplier: 2}

processors:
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
    traces: {receivers: [kafka], processors: [handoff], exporters: [otlp_grpc/backend, findings]}
    logs: {receivers: [kafka], processors: [handoff], exporters: [otlp_grpc/backend]}
    traces/findings: {receivers: [findings], exporters: [otlp_grpc/history]}
