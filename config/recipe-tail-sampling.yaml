# Keeps a tenth of all traces, and every flagged trace that ends within the sampler's wait.
# Analysis comes before the sampler, and the added spans go around it, so no finding is sampled away.
receivers:
  otlp:
    protocols:
      grpc: {endpoint: localhost:4317, max_recv_msg_size_mib: 64}
      http: {endpoint: localhost:4318, max_request_body_size: 67108864}

processors:
  handoff:
  tail_sampling:
    # Counted from a trace's first span. Allow for your longest runs, and 15 s for batching and analysis.
    decision_wait: 60s
    # Traces a second times the wait, with room to spare: the sampler drops what does not fit.
    num_traces: 50000
    policies:
      - name: flagged
        type: boolean_attribute
        boolean_attribute: {key: batondiff.flagged, value: true}
      - name: share
        type: probabilistic
        probabilistic: {sampling_percentage: "${env:SAMPLING_PERCENTAGE:-10}"}
  # The sampler has seen the added spans, and they have left by the other way.
  filter/added:
    trace_conditions:
      - scope.name == "github.com/batondiff/batondiff"

connectors:
  findings:
  forward:

exporters:
  otlp_grpc:
    endpoint: ${env:BACKEND_ENDPOINT:-localhost:14317}
    tls: {insecure: true}
    retry_on_failure: {initial_interval: 250ms, max_interval: 2s, max_elapsed_time: 0}
    sending_queue: {storage: state, block_on_overflow: true, sizer: bytes, queue_size: 134217728}
  nop:

extensions:
  state:
    directory: ${env:BATONDIFF_STATE:-}

service:
  extensions: [state]
  pipelines:
    traces:
      receivers: [otlp]
      processors: [handoff]
      exporters: [forward, findings]
    traces/sampled:
      receivers: [forward]
      processors: [tail_sampling, filter/added]
      exporters: [otlp_grpc]
    traces/findings:
      receivers: [findings]
      exporters: [otlp_grpc]
    # Some SDKs send their messages as logs. Name a log backend here to keep them.
    logs:
      receivers: [otlp]
      processors: [handoff]
      exporters: [nop]
