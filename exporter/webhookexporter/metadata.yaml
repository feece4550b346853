type: webhook
display_name: Webhook Exporter

sending_queue:
  support: has_overrides
  overrides:
    enabled: true
    num_consumers: 1
    batch:
      enabled: false

status:
  disable_codecov_badge: true
  class: exporter
  stability:
    alpha: [traces]

tests:
  config:
    # Never called: the generated tests send no findings.
    endpoint: https://testing.invalid/hook
    format: slack
