# Analyses prompts and answers beside the application, and lets none of them leave.
# The user's spans keep their names, timing, status codes and the attributes listed below.
# Everything else goes, because a list of what to remove would miss the next SDK's attributes.
receivers:
  otlp:
    protocols:
      grpc: {endpoint: localhost:4317, max_recv_msg_size_mib: 64}
      http: {endpoint: localhost:4318, max_request_body_size: 67108864}

processors:
  handoff:
    evidence: none
    hash_key: ${env:BATONDIFF_HASH_KEY:-}
  transform/strip:
    # A batch that could not be stripped is refused, never passed on.
    error_mode: propagate
    trace_statements:
      - statements:
          - delete_matching_keys(resource.attributes, "^process\\.command")
      - conditions:
          - scope.name != "github.com/batondiff/batondiff"
        statements:
          - >-
            keep_keys(span.attributes, [
            "gen_ai.operation.name", "gen_ai.provider.name", "gen_ai.system", "gen_ai.agent.name", "gen_ai.tool.name",
            "gen_ai.request.model", "gen_ai.response.model", "gen_ai.response.finish_reasons",
            "gen_ai.usage.input_tokens", "gen_ai.usage.output_tokens", "openinference.span.kind",
            "error.type", "http.request.method", "http.response.status_code", "http.route",
            "rpc.method", "db.system.name", "server.address", "server.port"])
          - set(span.status.message, "")
          - set(span.trace_state, "")
          # A link's attributes cannot be edited, so the links go too.
          - set(span.links, nil)
      - conditions:
          - scope.name != "github.com/batondiff/batondiff"
        statements:
          - keep_keys(spanevent.attributes, ["exception.type"])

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
  telemetry:
    logs:
      # At debug, the transform processor writes whole spans to the log before it strips them.
      level: info
  pipelines:
    traces:
      receivers: [otlp]
      processors: [handoff, transform/strip]
      exporters: [otlp_grpc]
    # Some SDKs send their messages as logs. They are analysed, and end here.
    logs:
      receivers: [otlp]
      processors: [handoff]
      exporters: [nop]
