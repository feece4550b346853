# One collector beside one application: it analyses what the application sends, and passes all of it
# to a backend with the findings added. It prints no findings, which keeps content out of the pod's log.
receivers:
  otlp:
    protocols:
      # Spans that carry prompts pass the usual limits of 4 and 20 MiB.
      grpc: {endpoint: "localhost:4317", max_recv_msg_size_mib: 64}
      http: {endpoint: "localhost:4318", max_request_body_size: 67108864}

processors:
  handoff:
    max_memory_mib: 128
    hash_key: ${env:BATONDIFF_HASH_KEY:-}
  # It knows only this pod's chains. docs/deployment.md shows one for all pods.
  history:
    max_memory_mib: 32
    storage: state

exporters:
  otlp_grpc:
    endpoint: ${env:BACKEND_ENDPOINT:-localhost:14317}
    tls: {insecure: true}
    # Gzip costs several times the CPU of forwarding.
    compression: none
    # A request that times out is sent again, and a slow backend may then store it twice.
    timeout: 30s
    retry_on_failure: {initial_interval: 250ms, max_interval: 2s, max_elapsed_time: 0}
    sending_queue:
      storage: state
      # A full queue slows the application's exporter down instead of dropping its data.
      block_on_overflow: true
      sizer: bytes
      queue_size: 134217728
      # Just under the 4 MiB that a backend usually takes. A single span that is larger goes alone.
      batch: {flush_timeout: 200ms, min_size: 0, max_size: 4190208}

extensions:
  state:
    directory: ${env:BATONDIFF_STATE:-}
  health_check:
    endpoint: ${env:BATONDIFF_HOST:-localhost}:13133

service:
  extensions: [state, health_check]
  pipelines:
    traces: {receivers: [otlp], processors: [handoff, history], exporters: [otlp_grpc]}
    # Some SDKs send their messages as logs. The same name makes it the same analysis.
    logs: {receivers: [otlp], processors: [handoff], exporters: [otlp_grpc]}
    metrics: {receivers: [otlp], exporters: [otlp_grpc]}
