# scale-sidecar.yaml through Kafka (docs/deployment.md). Give otlp_spans and otlp_logs the same number
# of partitions, and a max.message.bytes as large as max_message_bytes below.
receivers:
  otlp:
    protocols:
      grpc: {endpoint: "localhost:4317", max_recv_msg_size_mib: 64}
      http: {endpoint: "localhost:4318", max_request_body_size: 67108864}

exporters:
  kafka:
    brokers: ["${env:KAFKA_BROKER:-localhost:9092}"]
    partition_traces_by_id: true
    partition_logs_by_trace_id: true
    producer:
      required_acks: -1
      compression: zstd
      # One trace's share of a request is one message, and prompts easily pass the usual 1 MB.
      max_message_bytes: 67108864
    retry_on_failure: {initial_interval: 250ms, max_interval: 2s, max_elapsed_time: 0}
    sending_queue: {storage: state, block_on_overflow: true, sizer: bytes, queue_size: 134217728}
  otlp_grpc/backend:
    endpoint: ${env:BACKEND_ENDPOINT:-localhost:14317}
    tls: {insecure: true}

extensions:
  state:
    directory: ${env:BATONDIFF_STATE:-}
  health_check:
    endpoint: ${env:BATONDIFF_HOST:-localhost}:13133

service:
  extensions: [state, health_check]
  pipelines:
    traces: {receivers: [otlp], exporters: [kafka]}
    logs: {receivers: [otlp], exporters: [kafka]}
    metrics: {receivers: [otlp], exporters: [otlp_grpc/backend]}
