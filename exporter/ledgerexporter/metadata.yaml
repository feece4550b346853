type: ledger
display_name: Ledger Exporter

sending_queue:
  support: has_overrides
  overrides:
    enabled: true
    sizer: bytes
    queue_size: 67108864
    num_consumers: 1
    batch:
      enabled: true
      min_size: 500

status:
  disable_codecov_badge: true
  class: exporter
  stability:
    alpha: [traces]

tests:
  config:
    # No file can be made here, so the generated tests leave none and show that a failing ledger harms nothing.
    path: metadata.yaml/ledger.db
