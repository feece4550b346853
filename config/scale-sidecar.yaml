# The first of three tiers (docs/deployment.md). It analyses nothing: it sends all spans and logs of a
# trace to the same one of the gateways that run scale-gateway.yaml.
receivers:
  otlp:
    protocols:
      grpc: {endpoint: "localhost:4317", max_recv_msg_size_mib: 64}
      http: {endpoint: "localhost:4318", max_request_body_size: 67108864}

processors:
  # With routing_key: traceID, load_balancing v0.164.1 hashes a span's id as bytes and a log's as hex,
  # so logs miss their spans. An attribute is hashed alike for both. The gateways remove it again.
  transform/route:
    trace_statements:
      - set(span.attributes["batondiff.route"], span.trace_id.string)
    log_statements:
      - set(log.attributes["batondiff.route"], log.trace_id.string)
      - set(log.attributes["batondiff.route"], UUID()) where log.trace_id == TraceID(0x00000000000000000000000000000000)

exporters:
  load_balancing:
    routing_key: attributes
    routing_attributes: [batondiff.route]
    resolver:
      dns:
        hostname: ${env:GATEWAY_HOSTNAME:-batondiff-gateway}
    # Queue and retry out here, not for each gateway, so that what a dead one refused goes to its successor.
    timeout: 10s
    retry_on_failure: {enabled: true, initial_interval: 1s, max_interval: 5s, multiplier: 1.5, max_elapsed_time: 0}
    sending_queue: {storage: state, block_on_overflow: true, sizer: bytes, queue_size: 134217728}
    protocol:
      otlp:
        tls: {insecure: true}
        compression: none
        retry_on_failure: {enabled: false}
        sending_queue: {enabled: false}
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
    traces: {receivers: [otlp], processors: [transform/route], exporters: [load_balancing]}
    logs: {receivers: [otlp], processors: [transform/route], exporters: [load_balancing]}
    metrics: {receivers: [otlp], exporters: [otlp_grpc/backend]}
