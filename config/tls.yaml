# A collector that other machines reach: TLS and a bearer token on the way in, and on the way out.
# SDKs then need OTEL_EXPORTER_OTLP_HEADERS="Authorization=Bearer%20TOKEN" and an https:// endpoint.
extensions:
  state:
    directory: ${env:BATONDIFF_STATE:-}
  # Tokens are read from files, and read again when the files change.
  bearertokenauth/clients:
    filename: ${env:SECRETS_DIR:-/run/secrets}/client-token
  bearertokenauth/backend:
    filename: ${env:SECRETS_DIR:-/run/secrets}/backend-token

receivers:
  otlp:
    protocols:
      grpc:
        endpoint: ${env:BATONDIFF_HOST:-localhost}:4317
        max_recv_msg_size_mib: 64
        auth: {authenticator: bearertokenauth/clients}
        tls: &certificate
          cert_file: ${env:SECRETS_DIR:-/run/secrets}/tls.crt
          key_file: ${env:SECRETS_DIR:-/run/secrets}/tls.key
          reload_interval: 1h
      http:
        endpoint: ${env:BATONDIFF_HOST:-localhost}:4318
        max_request_body_size: 67108864
        auth: {authenticator: bearertokenauth/clients}
        tls: *certificate

processors:
  handoff:
    hash_key: ${env:BATONDIFF_HASH_KEY:-}
  history:
    storage: state

exporters:
  otlp_grpc:
    endpoint: ${env:BACKEND_ENDPOINT:-localhost:14317}
    auth: {authenticator: bearertokenauth/backend}
    tls:
      # For a backend with a private authority. Unset, the system's authorities are trusted.
      ca_file: ${env:BACKEND_CA_FILE:-}
    retry_on_failure: {initial_interval: 250ms, max_interval: 2s, max_elapsed_time: 0}
    sending_queue: {storage: state, block_on_overflow: true, sizer: bytes, queue_size: 134217728}

service:
  extensions: [state, bearertokenauth/clients, bearertokenauth/backend]
  pipelines:
    traces: {receivers: [otlp], processors: [handoff, history], exporters: [otlp_grpc]}
    logs: {receivers: [otlp], processors: [handoff], exporters: [otlp_grpc]}
    metrics: {receivers: [otlp], exporters: [otlp_grpc]}
