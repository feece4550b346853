# Tells the application at once about each run that loops or spends more than its budget.
receivers:
  otlp:
    protocols:
      grpc:
      http:

processors:
  handoff:

connectors:
  findings:

exporters:
  webhook:
    endpoint: http://127.0.0.1:${env:OFFSWITCH_PORT:-8787}/
    secret: ${env:WEBHOOK_SECRET}
    include:
      kinds: [loop, budget_exceeded]
    # Every run must be stopped, so none may wait in a group.
    group_wait: 0s
    cool_down: 0s

service:
  telemetry:
    metrics:
      level: none
  pipelines:
    traces:
      receivers: [otlp]
      processors: [handoff]
      exporters: [findings]
    traces/findings:
      receivers: [findings]
      exporters: [webhook]
