# Prints findings and saves what arrives, content included, for `batondiff analyze traces.jsonl logs.jsonl`.
# Only you can read the files.
receivers:
  otlp:
    protocols:
      grpc: {endpoint: "${env:BATONDIFF_HOST:-localhost}:4317", max_recv_msg_size_mib: 64}
      http: {endpoint: "${env:BATONDIFF_HOST:-localhost}:4318", max_request_body_size: 67108864}

processors:
  handoff:
  history:

exporters:
  # The spans that batondiff added are saved too. The file commands ignore them and analyse afresh.
  file/traces: {path: traces.jsonl, append: true}
  file/logs: {path: logs.jsonl, append: true}
  report:

service:
  telemetry:
    metrics: {level: none}
  pipelines:
    traces: {receivers: [otlp], processors: [handoff, history], exporters: [file/traces, report]}
    logs: {receivers: [otlp], processors: [handoff], exporters: [file/logs]}
